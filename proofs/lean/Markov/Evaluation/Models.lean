import Markov.Definitions.Models
import Markov.Evaluation.Sets

/-! Deciding whether a model on `Fin n` obeys an axiom, by trying all sets. -/

namespace Markov

variable {n : Nat}

abbrev DecidableModel (M : Model (Fin n)) :=
  ∀ A B C [DecidableSet A] [DecidableSet B] [DecidableSet C], Decidable (M A B C)

instance : DecidableModel (n := n) IsStatement := fun A B C _ _ _ =>
  decidable_of_iff (A.Nonempty ∧ B.Nonempty ∧ Disjoint A B ∧ Disjoint A C ∧ Disjoint B C)
    (by grind [IsStatement])

instance {A B C D : Set (Fin n)} [DecidableSet A] [DecidableSet B] [DecidableSet C] [DecidableSet D] :
    Decidable (AreApart A B C D) :=
  decidable_of_iff (IsStatement A B C ∧ Disjoint A D ∧ Disjoint B D ∧ Disjoint C D)
    ⟨fun h => ⟨h.1, h.2⟩, fun h => ⟨h.1, h.2⟩⟩

/-- For speed, the fourth set is tried only beside a statement. -/
instance {A B C : Set (Fin n)} [DecidableSet A] [DecidableSet B] [DecidableSet C] {P : Set (Fin n) → Prop}
    [∀ mask, Decidable (P (.ofMask mask))] : Decidable (∀ D, AreApart A B C D → P D) :=
  decidable_of_iff (IsStatement A B C → ∀ D, AreApart A B C D → P D)
    ⟨fun all D apart => all apart.1 D apart, fun all _ => all⟩

abbrev Triple := Nat × Nat × Nat

/-- The triples of masks that are statements -/
def statementsOn (n : Nat) : List Triple :=
  let masks := List.range (2 ^ n)
  (masks.flatMap fun a => masks.flatMap fun b => masks.map (a, b, ·)).filter fun (a, b, c) =>
    IsStatement (V := Fin n) (.ofMask a) (.ofMask b) (.ofMask c)

/-- The model that has just these triples, whether or not they are statements -/
def Model.ofTriples (n : Nat) (triples : List Triple) : Model (Fin n) := fun A B C =>
  ∃ t ∈ triples, A = .ofMask t.1 ∧ B = .ofMask t.2.1 ∧ C = .ofMask t.2.2

instance {triples : List Triple} : DecidableModel (.ofTriples n triples) := fun _ _ _ _ _ _ => by
  unfold Model.ofTriples; infer_instance

variable {triples others : List Triple}

instance : Decidable (Has (.ofTriples n triples) (.ofTriples n others)) := by unfold Has; infer_instance
instance : Decidable (S1 (.ofTriples n triples)) := by unfold S1; infer_instance
instance : Decidable (S2 (.ofTriples n triples)) := by unfold S2; infer_instance
instance : Decidable (S3 (.ofTriples n triples)) := by unfold S3; infer_instance
instance : Decidable (S4 (.ofTriples n triples)) := by unfold S4; infer_instance
instance : Decidable (S5 (.ofTriples n triples)) := by unfold S5; infer_instance
instance : Decidable (S6 (.ofTriples n triples)) := by unfold S6; infer_instance

end Markov
