import Markov.Definitions.Elementary
import Markov.Proofs.Calculus

/-!
Constants keep each of S1–S6. Deleting them turns an instance of an axiom into an instance of the same axiom,
in which a side may be empty. `Ind` allows for that.
-/

namespace Markov

variable {U V : Type} {M : Model U} {name : U → V} {A B C : Set V}

@[grind =] theorem mem_varying {u : U} : u ∈ A.varying name ↔ name u ∈ A := .rfl

private theorem ind (h : M.withConstants name A B C)
    (disjoint : ∀ v, (v ∈ A → v ∉ B ∧ v ∉ C) ∧ (v ∈ B → v ∉ C) := by grind) :
    Ind M (A.varying name) (B.varying name) (C.varying name) :=
  ⟨fun u => disjoint (name u), h⟩

theorem S1.withConstants (s1 : S1 M) : S1 (M.withConstants name) :=
  fun _ _ _ ⟨_, _, _⟩ h => ((ind h).symm s1).holds

theorem S2.withConstants (s2 : S2 M) : S2 (M.withConstants name) :=
  fun _ _ _ _ ⟨⟨_, _, _⟩, _⟩ h => ((ind h).drop s2).holds

theorem S3.withConstants (s3 : S3 M) : S3 (M.withConstants name) :=
  fun _ _ _ _ ⟨⟨_, _, _⟩, _⟩ h => ((ind h).move s3).holds

theorem S4.withConstants (s4 : S4 M) : S4 (M.withConstants name) :=
  fun _ _ _ _ ⟨⟨_, _, _⟩, _⟩ _ h₁ h₂ => (Ind.contraction s4 (ind h₁) (ind h₂)).holds

theorem S5.withConstants (s5 : S5 M) : S5 (M.withConstants name) :=
  fun _ B C D ⟨⟨_, _, _⟩, _⟩ _ h₁ h₂ =>
    (Ind.intersection (B := B.varying name) (C := C.varying name) (D := D.varying name) s5
      (ind h₁) (ind h₂)).holds

theorem S6.withConstants (s6 : S6 M) : S6 (M.withConstants name) :=
  fun _ _ _ _ ⟨⟨_, _, _⟩, _⟩ _ h₁ h₂ => (Ind.composition s6 (ind h₁) (ind h₂)).holds

end Markov
