import Markov.Definitions.Sets

/-!
Independence models, and the lecture's axioms S1–S6.

The axioms are those of `encodings/axioms.rules`. They apply only to disjoint sets that leave no side empty,
so no theorem assumes anything of other triples.
-/

namespace Markov

variable {V : Type}

/-- An independence model. Read `M A B C` as: `A` is independent of `B` given `C`. -/
abbrev Model (V : Type) := Set V → Set V → Set V → Prop

structure IsStatement (A B C : Set V) : Prop where
  left : A.Nonempty
  right : B.Nonempty
  disjoint : Disjoint A B ∧ Disjoint A C ∧ Disjoint B C

/-- `M` has each statement of `P`, which is mostly a Markov property. -/
def Has (M P : Model V) : Prop := ∀ A B C, IsStatement A B C → P A B C → M A B C

/-- The four sets are disjoint, and the first two are not empty. -/
structure AreApart (A B C D : Set V) : Prop extends IsStatement A B C where
  fourth : Disjoint A D ∧ Disjoint B D ∧ Disjoint C D

/-- Symmetry -/
def S1 (M : Model V) : Prop := ∀ A B C, IsStatement A B C →
  M A B C → M B A C

/-- Decomposition. The lecture's second conclusion is this one with `B` and `D` exchanged. -/
def S2 (M : Model V) : Prop := ∀ A B C D, AreApart A B C D →
  M A (B ∪ D) C → M A B C

/-- Weak union -/
def S3 (M : Model V) : Prop := ∀ A B C D, AreApart A B C D →
  M A (B ∪ D) C → M A B (C ∪ D)

/-- Contraction -/
def S4 (M : Model V) : Prop := ∀ A B C D, AreApart A B C D → D.Nonempty →
  M A B C → M A D (B ∪ C) → M A (B ∪ D) C

/-- Intersection -/
def S5 (M : Model V) : Prop := ∀ A B C D, AreApart A B C D → C.Nonempty →
  M A B (C ∪ D) → M A C (B ∪ D) → M A (B ∪ C) D

/-- Composition -/
def S6 (M : Model V) : Prop := ∀ A B C D, AreApart A B C D → D.Nonempty →
  M A B C → M A D C → M A (B ∪ D) C

structure Semigraphoid (M : Model V) : Prop where
  s1 : S1 M
  s2 : S2 M
  s3 : S3 M
  s4 : S4 M

end Markov
