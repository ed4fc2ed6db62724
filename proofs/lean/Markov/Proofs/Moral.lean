import Markov.Proofs.Calculus

/-!
What the proofs for all kinds of graph have in common.

Each separation comes from a split of the moral graph of an anterior set `W`: two sides with no edge between
them, given the rest of `W`. So a model is globally Markov once it has all such splits.
-/

namespace Markov

variable {V : Type} {M : Model V} {A B C L U W X Y X' Y' : Set V}

/-- All that the proofs know of a graph -/
structure Moral (V : Type) where
  /-- `u` is next to `v`, and anterior to it. -/
  step : V → V → Prop
  /-- The edges of the moral graph of a set -/
  Joined : Set V → V → V → Prop
  symm : ∀ W x y, Closed step W → Joined W x y → Joined W y x
  mono : ∀ U W x y, U ⊆ W → Joined U x y → Joined W x y

/-- `X` is independent of `Y` given the rest of `W`. -/
abbrev Saturated (M : Model V) (W X Y : Set V) : Prop := Ind M X Y (W \ (X ∪ Y))

theorem Saturated.symm (s1 : S1 M) (h : Saturated M W X Y) : Saturated M W Y X := (Ind.symm s1 h).congr

/-- Intersection makes a saturated statement from those on its pairs. -/
theorem Saturated.of_pairs [Finite V] (s1 : S1 M) (s5 : S5 M) (xw : X ⊆ W) (yw : Y ⊆ W)
    (pairs : ∀ x ∈ X, ∀ y ∈ Y, Saturated M W {x} {y}) : Saturated M W X Y := by
  have row {X Y : Set V} (yw : Y ⊆ W) (each : ∀ y ∈ Y, Saturated M W X {y}) : Saturated M W X Y :=
    .intersection_all s5 (by grind) (bc := by grind) fun y hy =>
      have apart (z) (hz : z ∈ Y) := (each z hz).disjoint z
      (each y hy).congr
  exact row yw fun y hy => (row xw fun x hx => (pairs x hx y hy).symm s1).symm s1

/-- If `L` comes last, a statement on the nodes before it carries over, with `L` on one side or given. -/
theorem Saturated.extend (sg : Semigraphoid M) (xw : X ⊆ W) (_ : L ⊆ W)
    (before : Saturated M (W \ L) (X \ L) Y) (last : Saturated M W L Y) : Saturated M W X Y :=
  have := before.disjoint; have := last.disjoint
  (Ind.contraction sg.s4 (D := L) (before.symm sg.s1) (last.symm sg.s1).congr).symm sg.s1 |>.narrow sg

namespace Moral

variable (m : Moral V)

/-- No edge of the moral graph of the anterior set `W` joins its parts `X` and `Y`. -/
structure Splits (W X Y : Set V) : Prop where
  closed : Closed m.step W
  left : X ⊆ W
  right : Y ⊆ W
  apart : ∀ x ∈ X, ∀ y ∈ Y, x ≠ y ∧ ¬ m.Joined W x y

/-- `C` separates `A` from `B` in the moral graph of their anteriors. -/
def Separates (A B C : Set V) : Prop :=
  ∃ X Y, m.Splits (closure m.step (A ∪ B ∪ C)) X Y ∧ A ⊆ X ∧ B ⊆ Y ∧
    C = closure m.step (A ∪ B ∪ C) \ (X ∪ Y)

def HasSplits (M : Model V) : Prop := ∀ W X Y, m.Splits W X Y → Saturated M W X Y

variable {m}

theorem Splits.symm (h : m.Splits W X Y) : m.Splits W Y X :=
  ⟨h.closed, h.right, h.left, by grind [h.apart, m.symm W _ _ h.closed]⟩

theorem Splits.within (h : m.Splits W X Y) (closed : Closed m.step U)
    (sub : U ⊆ W ∧ X' ⊆ X ∩ U ∧ Y' ⊆ Y ∩ U := by grind) : m.Splits U X' Y' :=
  ⟨closed, by grind, by grind, fun x hx y hy => by grind [h.apart x (by grind) y (by grind), m.mono U W x y]⟩

/-- To separate, it is enough to find the side of `A`: a set that no moral edge leaves but into `C`. -/
theorem Separates.of_side (side : V → Prop) (ac : Disjoint A C) (bc : Disjoint B C)
    (starts : ∀ a ∈ A, side a) (stops : ∀ b ∈ B, ¬ side b)
    (spreads : ∀ x ∈ closure m.step (A ∪ B ∪ C) \ C, ∀ y ∈ closure m.step (A ∪ B ∪ C) \ C,
      m.Joined (closure m.step (A ∪ B ∪ C)) x y → side x → side y) : m.Separates A B C := by
  let W := closure m.step (A ∪ B ∪ C)
  have (v) (hv : v ∈ A ∨ v ∈ B ∨ v ∈ C) : v ∈ W := mem_closure (by grind)
  refine ⟨(W \ C) ∩ { v | side v }, (W \ C) \ { v | side v }, ⟨closed_closure, ?_, ?_, ?_⟩, ?_, ?_, ?_⟩
  all_goals grind

theorem HasSplits.global {separation : Model V} (has : m.HasSplits M) (s1 : S1 M) (s2 : S2 M)
    (moralizes : ∀ A B C, Disjoint A C → Disjoint B C → separation A B C → m.Separates A B C) :
    Has M separation :=
  .of_ind fun A B C _ ac bc separated =>
    have ⟨X, Y, splits, ax, by', given⟩ := moralizes A B C ac bc separated
    given ▸ (has _ X Y splits).shrink s1 s2 ax by'

/-- The induction for S1–S4 alone. Each anterior set has a last part `D`, which is independent of all but a
clique `K` around it. A clique lies on one side of a split, so `D` can be added to that side. -/
theorem HasSplits.of_cliques [Finite V] (sg : Semigraphoid M)
    (last : ∀ W, Closed m.step W → W.Nonempty → ∃ D K : Set V, D.Nonempty ∧ D ⊆ W ∩ K ∧
      Closed m.step (W \ D) ∧ (∀ x ∈ K, ∀ y ∈ K, m.Joined W x y) ∧ Saturated M W D (W \ K)) :
    m.HasSplits M := by
  intro W
  induction W using Set.strongInduction with | _ W ih
  intro X Y splits
  by_cases some : W.Nonempty
  case neg => exact .empty (by grind [splits.right])
  obtain ⟨D, K, ⟨d, hd⟩, sub, closed, clique, known⟩ := last W splits.closed some
  have onOneSide {X Y} (splits : m.Splits W X Y) (misses : Disjoint K Y) : Saturated M W X Y :=
    have := splits.left; have := splits.right
    .extend sg splits.left (by grind) (ih _ (by grind) ⟨d, by grind⟩ _ _ (splits.within closed))
      (known.narrow sg)
  by_cases misses : Disjoint K Y
  · exact onOneSide splits misses
  · exact (onOneSide splits.symm (by grind [splits.apart])).symm sg.s1

end Moral

end Markov
