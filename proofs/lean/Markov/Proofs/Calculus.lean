import Markov.Definitions.Models
import Markov.Proofs.Sets

/-!
S1–S6 in a form that is easy to apply. A side may be empty, and the sets of a conclusion need only have the
right members, which `grind` sees.
-/

namespace Markov

variable {V : Type} {M P : Model V} {A B C D A' B' C' : Set V}

/-- The sets are disjoint, and `M` has the statement unless a side is empty. -/
structure Ind (M : Model V) (A B C : Set V) : Prop where
  disjoint : ∀ v, (v ∈ A → v ∉ B ∧ v ∉ C) ∧ (v ∈ B → v ∉ C)
  holds : A.Nonempty → B.Nonempty → M A B C

theorem Has.ind (has : Has M P) (h : P A B C)
    (disjoint : ∀ v, (v ∈ A → v ∉ B ∧ v ∉ C) ∧ (v ∈ B → v ∉ C) := by grind) : Ind M A B C :=
  ⟨disjoint, fun a b => has A B C ⟨a, b, by grind⟩ h⟩

theorem Has.of_ind (h : ∀ A B C, Disjoint A B → Disjoint A C → Disjoint B C → P A B C → Ind M A B C) :
    Has M P :=
  fun A B C ⟨a, b, ab, ac, bc⟩ p => (h A B C ab ac bc p).holds a b

namespace Ind

theorem congr (h : Ind M A B C)
    (same : ∀ v, (v ∈ A' ↔ v ∈ A) ∧ (v ∈ B' ↔ v ∈ B) ∧ (v ∈ C' ↔ v ∈ C) := by grind) : Ind M A' B' C' := by
  rwa [Set.ext fun v => (same v).1, Set.ext fun v => (same v).2.1, Set.ext fun v => (same v).2.2]

theorem empty (h : ∀ v, v ∉ B ∧ (v ∈ A → v ∉ C) := by grind) : Ind M A B C := ⟨by grind, by grind⟩

theorem symm (s1 : S1 M) (h : Ind M A B C) : Ind M B A C :=
  have := h.disjoint
  ⟨by grind, fun b a => s1 A B C ⟨a, b, by grind⟩ (h.holds a b)⟩

/-- S2 -/
theorem drop (s2 : S2 M) (h : Ind M A B C) (sub : ∀ v ∈ B', v ∈ B := by grind) : Ind M A B' C :=
  have := h.disjoint
  ⟨by grind, fun a b => s2 A B' C (B \ B') ⟨⟨a, b, by grind⟩, by grind⟩
    ((h.congr (A' := A) (C' := C)).holds a (b.imp fun _ => .inl))⟩

/-- S3 -/
theorem move (s3 : S3 M) (h : Ind M A B C)
    (moved : ∀ v, (v ∈ B' → v ∈ B) ∧ (v ∈ C' ↔ v ∈ C ∨ v ∈ B ∧ v ∉ B') := by grind) : Ind M A B' C' :=
  have := h.disjoint
  have moved : Ind M A B' (C ∪ (B \ B')) :=
    ⟨by grind, fun a b => s3 A B' C (B \ B') ⟨⟨a, b, by grind⟩, by grind⟩
      ((h.congr (A' := A) (C' := C)).holds a (b.imp fun _ => .inl))⟩
  moved.congr

/-- S4, S5 and S6 each join two right sides, and say nothing new if one of those is empty. -/
private theorem join {C₁ C₂ : Set V} (h₁ : Ind M A B C₁) (h₂ : Ind M A D C₂)
    (between : ∀ v, (v ∈ C → v ∈ C₁ ∧ v ∈ C₂) ∧ (v ∈ C₁ → v ∈ C ∨ v ∈ D) ∧ (v ∈ C₂ → v ∈ C ∨ v ∈ B))
    (rule : A.Nonempty → B.Nonempty → D.Nonempty → M A (B ∪ D) C) : Ind M A (B ∪ D) C := by
  have := h₁.disjoint; have := h₂.disjoint
  by_cases b : B.Nonempty
  · by_cases d : D.Nonempty
    · exact ⟨by grind, fun a _ => rule a b d⟩
    · exact h₁.congr
  · exact h₂.congr

theorem contraction (s4 : S4 M) (h₁ : Ind M A B C) (h₂ : Ind M A D (B ∪ C)) : Ind M A (B ∪ D) C :=
  have := h₁.disjoint; have := h₂.disjoint
  join h₁ h₂ (by grind) fun a b d => s4 A B C D ⟨⟨a, b, by grind⟩, by grind⟩ d (h₁.holds a b) (h₂.holds a d)

theorem intersection (s5 : S5 M) (h₁ : Ind M A B (C ∪ D)) (h₂ : Ind M A C (B ∪ D)) : Ind M A (B ∪ C) D :=
  have := h₁.disjoint; have := h₂.disjoint
  join h₁ h₂ (by grind) fun a b c => s5 A B C D ⟨⟨a, b, by grind⟩, by grind⟩ c (h₁.holds a b) (h₂.holds a c)

theorem composition (s6 : S6 M) (h₁ : Ind M A B C) (h₂ : Ind M A D C)
    (apart : ∀ v ∈ B, v ∉ D := by grind) : Ind M A (B ∪ D) C :=
  have := h₁.disjoint; have := h₂.disjoint
  join h₁ h₂ (by grind) fun a b d => s6 A B C D ⟨⟨a, b, by grind⟩, by grind⟩ d (h₁.holds a b) (h₂.holds a d)

/-- By S1 and S2, both sides may lose nodes. -/
theorem shrink (s1 : S1 M) (s2 : S2 M) (h : Ind M A B C) (a : A' ⊆ A) (b : B' ⊆ B) : Ind M A' B' C :=
  (((h.drop s2 b).symm s1).drop s2 a).symm s1

/-- By S1–S3, the sides may lose nodes, and any of those may become given. -/
theorem narrow (sg : Semigraphoid M) (h : Ind M A B C)
    (within : ∀ v, (v ∈ A' → v ∈ A) ∧ (v ∈ B' → v ∈ B) ∧ (v ∈ C → v ∈ C') ∧
      (v ∈ C' → v ∉ A' ∧ v ∉ B' ∧ (v ∈ A ∨ v ∈ B ∨ v ∈ C)) := by grind) : Ind M A' B' C' :=
  have := h.disjoint
  have right : Ind M A (B \ C') (C' \ A) := h.move sg.s3
  have left : Ind M (B \ C') (A \ C') C' := (right.symm sg.s1).move sg.s3
  (left.symm sg.s1).shrink sg.s1 sg.s2 (by grind) (by grind)

variable [Finite V]

/-- S5, from the single nodes of the right side -/
theorem intersection_all (s5 : S5 M) (ac : Disjoint A C)
    (each : ∀ b ∈ B, Ind M A {b} (B \ {b} ∪ C)) (bc : Disjoint B C) : Ind M A B C := by
  induction B using Set.induction generalizing C with
  | empty => exact empty
  | add b B _ ih =>
    have last : Ind M A {b} (B ∪ C) := (each b (by grind)).congr
    have := last.disjoint b
    exact intersection s5 (ih (by grind) (fun x hx => (each x (by grind)).congr) (by grind)) last

/-- S6, from the single nodes of the right side -/
theorem composition_all (s6 : S6 M) (ac : Disjoint A C) (each : ∀ b ∈ B, Ind M A {b} C) : Ind M A B C := by
  induction B using Set.induction with
  | empty => exact empty
  | add b B _ ih => exact composition s6 (ih (by grind)) (each b (by grind))

end Ind

end Markov
