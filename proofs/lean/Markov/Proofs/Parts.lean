import Markov.Definitions.Elementary
import Markov.Proofs.Calculus

/-!
From a semi-graphoid to its elementary statements. S1–S3 take a statement apart, and S4 puts it together
again, one variable at a time.
-/

namespace Markov

variable {V : Type} {M P : Model V} {A B C A' B' C' L : Set V} {a b c : V} {place : V → Nat}

theorem isStatement_single : IsStatement {a} {b} L ↔ a ≠ b ∧ a ∉ L ∧ b ∉ L :=
  ⟨fun h => by have := h.disjoint; grind, fun _ => ⟨⟨a, rfl⟩, ⟨b, rfl⟩, by grind⟩⟩

theorem IsStatement.ind (st : IsStatement A B C) (h : M A B C) : Ind M A B C :=
  ⟨by have := st.disjoint; grind, fun _ _ => h⟩

theorem Ind.single (h : M.elementary a b L) (apart : a ≠ b ∧ a ∉ L ∧ b ∉ L := by grind) : Ind M {a} {b} L :=
  (isStatement_single.mpr apart).ind h

theorem Ind.elementary (h : Ind M {a} {b} L) : M.elementary a b L := h.holds ⟨a, rfl⟩ ⟨b, rfl⟩

/-! Taking a statement apart -/

theorem Semigraphoid.covered (sg : Semigraphoid M) (st : IsStatement A B C) (st' : IsStatement A' B' C')
    (covers : Covers A B C A' B' C') (h : M A B C) : M A' B' C' :=
  have := st'.disjoint
  ((st.ind h).narrow sg (by grind [Covers])).holds st'.left st'.right

theorem Ind.parts (sg : Semigraphoid M) (h : Ind M A B C) : M.elementary.model A B C :=
  fun _ _ _ _ _ _ _ => (h.narrow sg).elementary

theorem Elementary.model.chained {E : Elementary V} (h : E.model A B C) (st : IsStatement A B C) :
    E.chained place A B C :=
  have := st.disjoint
  fun a ha b hb => h a ha b hb _ (by grind) (by grind)

/-! The rules. Each joins its premises into one statement, and takes two other parts of it. -/

section
open Elementary

theorem S1.symmetric (s1 : S1 M) : M.elementary.Symmetric := fun _ _ _ => s1 _ _ _

theorem Semigraphoid.ruleS4 (sg : Semigraphoid M) : M.elementary.RuleS4 := by
  intro a b c L ⟨_, _⟩ h₁ h₂
  have joined := Ind.contraction sg.s4 (.single h₁) (.single h₂)
  exact ⟨(joined.drop sg.s2).elementary, (joined.move sg.s3).elementary⟩

theorem Semigraphoid.ruleS5 (sg : Semigraphoid M) (s5 : S5 M) : M.elementary.RuleS5 := by
  intro a b c L ⟨_, _⟩ h₁ h₂
  have joined := Ind.intersection s5 (.single h₁) (.single h₂)
  exact ⟨(joined.drop sg.s2).elementary, (joined.drop sg.s2).elementary⟩

theorem Semigraphoid.ruleS6 (sg : Semigraphoid M) (s6 : S6 M) : M.elementary.RuleS6 := by
  intro a b c L ⟨_, _⟩ h₁ h₂
  have joined := Ind.composition s6 (.single h₁) (.single h₂)
  exact ⟨(joined.move sg.s3).elementary, (joined.move sg.s3).elementary⟩

end

/-! Putting a statement together -/

variable [Finite V]

theorem exists_injective_place : ∃ place : V → Nat, place.Injective := by
  classical
  obtain ⟨all, listed⟩ := Finite.listed (V := V)
  refine ⟨all.idxOf, fun u v same => ?_⟩
  have at_place (w : V) := List.getElem_idxOf (List.idxOf_lt_length_of_mem (listed w))
  grind [at_place u, at_place v]

theorem Set.exists_bound (place : V → Nat) (B : Set V) : ∃ n, ∀ v ∈ B, place v < n := by
  induction B using Set.induction with
  | empty => exact ⟨0, by grind⟩
  | add b B _ ih => exact have ⟨n, _⟩ := ih; ⟨n + place b + 1, by grind⟩

/-- S4, from the single nodes of the right side in their order -/
theorem Ind.contraction_all (s4 : S4 M) (distinct : place.Injective) (ac : Disjoint A C)
    (each : ∀ b ∈ B, Ind M A {b} (C ∪ { v | v ∈ B ∧ place v < place b })) : Ind M A B C := by
  suffices before : ∀ n, Ind M A { v | v ∈ B ∧ place v < n } C from
    have ⟨n, _⟩ := B.exists_bound place
    (before n).congr
  intro n
  induction n with
  | zero => exact empty
  | succ n ih =>
    by_cases h : ∃ b ∈ B, place b = n
    · obtain ⟨b, hb, rfl⟩ := h
      have (v : V) : place v = place b → v = b := @distinct v b
      exact (contraction s4 ih (D := {b}) (each b hb).congr).congr
    · exact ih.congr

theorem Semigraphoid.of_chained (sg : Semigraphoid M) (distinct : place.Injective) (st : IsStatement A B C)
    (h : M.elementary.chained place A B C) : M A B C := by
  have := st.disjoint
  have row (a : V) (ha : a ∈ A) : Ind M {a} B (C ∪ { v | v ∈ A ∧ place v < place a }) :=
    .contraction_all sg.s4 distinct (by grind) fun b hb => .single (h a ha b hb)
  have all : Ind M B A C := .contraction_all sg.s4 distinct (by grind) fun a ha => (row a ha).symm sg.s1
  exact (all.symm sg.s1).holds st.left st.right

theorem Semigraphoid.of_parts (sg : Semigraphoid M) (st : IsStatement A B C) (h : M.elementary.model A B C) :
    M A B C :=
  have ⟨_, distinct⟩ := exists_injective_place (V := V)
  sg.of_chained distinct st (h.chained st)

theorem Semigraphoid.has_of_elementary (sg : Semigraphoid M) (other : Semigraphoid P)
    (each : ∀ a b L, IsStatement {a} {b} L → P {a} {b} L → M {a} {b} L) : Has M P :=
  fun _ _ _ st h => sg.of_parts st fun a ha b hb L above below =>
    have := st.disjoint
    each a b L (isStatement_single.mpr (by grind)) ((st.ind h).parts other a ha b hb L above below)

end Markov
