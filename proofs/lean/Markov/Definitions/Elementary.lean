import Markov.Definitions.Models

/-!
Elementary statements, whose sides are single variables, with the rules of `encodings/elementary.rules`; and
the extension of a model by constants. A countermodel is listed in these terms.
-/

namespace Markov

variable {U V : Type}

/-- A set of elementary statements. Read `E a b L` as: `a` is independent of `b` given `L`. -/
abbrev Elementary (V : Type) := V → V → Set V → Prop

def Model.elementary (M : Model V) : Elementary V := fun a b L => M {a} {b} L

/-- The second statement is the first with variables of its sides dropped, or moved behind the bar. -/
def Covers (A B C A' B' C' : Set V) : Prop := A' ⊆ A ∧ B' ⊆ B ∧ C ⊆ C' ∧ C' ⊆ A ∪ B ∪ C

namespace Elementary

/-- The statements all of whose elementary parts are in `E` -/
def model (E : Elementary V) : Model V := fun A B C =>
  ∀ a ∈ A, ∀ b ∈ B, ∀ L, C ⊆ L → L ⊆ (A ∪ B ∪ C) \ {a, b} → E a b L

/-- The statements for which `E` has one part for each pair: that in which the variables before `a` and `b`
on their own sides are given -/
def chained (E : Elementary V) (place : V → Nat) : Model V := fun A B C =>
  ∀ a ∈ A, ∀ b ∈ B, E a b (C ∪ { v | v ∈ A ∧ place v < place a } ∪ { v | v ∈ B ∧ place v < place b })

def Symmetric (E : Elementary V) : Prop := ∀ a b L, IsStatement {a} {b} L →
  E a b L → E b a L

/-- Three distinct variables outside `L` -/
def AreOutside (a b c : V) (L : Set V) : Prop := a ≠ b ∧ a ≠ c ∧ b ≠ c ∧ a ∉ L ∧ b ∉ L ∧ c ∉ L

def RuleS4 (E : Elementary V) : Prop := ∀ a b c L, AreOutside a b c L →
  E a b L → E a c ({b} ∪ L) → E a c L ∧ E a b ({c} ∪ L)

def RuleS5 (E : Elementary V) : Prop := ∀ a b c L, AreOutside a b c L →
  E a b ({c} ∪ L) → E a c ({b} ∪ L) → E a b L ∧ E a c L

def RuleS6 (E : Elementary V) : Prop := ∀ a b c L, AreOutside a b c L →
  E a b L → E a c L → E a b ({c} ∪ L) ∧ E a c ({b} ∪ L)

end Elementary

/-- What is left of `A` without the constants. The variables that vary are `name u`, for each `u` of `U`. -/
def Set.varying (A : Set V) (name : U → V) : Set U := { u | name u ∈ A }

/-- A model on `U`, extended to `V` by constants: a statement holds iff deleting them empties a side, or
leaves a statement of `M`. -/
def Model.withConstants (M : Model U) (name : U → V) : Model V := fun A B C =>
  (A.varying name).Nonempty → (B.varying name).Nonempty →
    M (A.varying name) (B.varying name) (C.varying name)

end Markov
