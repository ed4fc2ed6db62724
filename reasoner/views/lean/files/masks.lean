/-! Sets as bit masks, with which Lean computes quickly -/

section
variable {V : Type}

/-- Each variable has a number, and bit i of a mask stands for all that have the number i. -/
def set (number : V → Nat) (mask : Nat) : Set V := ⟨fun v => mask.testBit (number v)⟩

abbrev MaskModel := Nat → Nat → Nat → Prop

structure OnMasks (M : Model V) (number : V → Nat) (a b c : Nat) : Prop where
  holds : M (set number a) (set number b) (set number c)

def IsPoint (number : V → Nat) (i : Nat) : Prop := ∃ v, ∀ u, number u = i ↔ u = v

/-- Each bit of `points` stands for exactly one variable. -/
def Points (number : V → Nat) (points : Nat) : Prop := ∀ i, points.testBit i → IsPoint number i

/-- What a case takes for granted -/
class Supposed (statement : Prop) : Prop where
  holds : statement

-- These are quicker to evaluate than `|||` and `&&&`.
scoped infixl:55 " ⊔ " => Nat.lor
scoped infixl:60 " ⊓ " => Nat.land

def bit (i : Nat) : Nat := Nat.shiftLeft 1 i
def without (a b : Nat) : Nat := Nat.xor a (a ⊓ b)
def lowest (a : Nat) : Nat := without a (Nat.sub a 1)
def isNonempty (points a : Nat) : Bool := Nat.ble 1 (a ⊓ points)
def isSingle (points a : Nat) : Bool := Nat.beq a (bit a.log2) && isNonempty points a

def areDisjoint (seen : Nat) : List Nat → Bool
  | [] => true
  | a :: others => Nat.beq (seen ⊓ a) 0 && areDisjoint (seen ⊔ a) others

variable {M : Model V} {number : V → Nat} {A B C : Set V} {v : V} {points a b c i : Nat}

theorem ext (same : ∀ v, v ∈ A ↔ v ∈ B) : A = B := congrArg Set.mk (funext fun v => propext (same v))

theorem mem_set : v ∈ set number a ↔ a.testBit (number v) := Iff.rfl

theorem testBit_bit : (bit i).testBit a ↔ a = i := by
  simp [bit, Nat.one_shiftLeft, Nat.testBit_two_pow, eq_comm]

theorem mem_bit : v ∈ set number (bit i) ↔ number v = i := testBit_bit

theorem mem_or : v ∈ set number (a ⊔ b) ↔ v ∈ set number a ∨ v ∈ set number b := by simp [mem_set]

theorem not_mem_zero : v ∉ set number 0 := by simp [mem_set]

theorem has_point (ok : isNonempty points a) : ∃ i, a.testBit i ∧ points.testBit i := by
  have : a &&& points ≠ 0 := Nat.ne_of_gt (Nat.le_of_ble_eq_true ok)
  simpa using Nat.exists_testBit_of_ne_zero this

theorem single (known : Points number points) (ok : isSingle points a) : (set number a).IsSingle := by
  have ⟨power, filled⟩ := Bool.and_eq_true_iff.1 ok
  have ⟨i, inside, point⟩ := has_point filled
  rw [Nat.eq_of_beq_eq_true power] at inside ⊢
  simpa only [Set.IsSingle, IsPoint, mem_bit, testBit_bit.1 inside] using known i point

theorem apart (zero : a ⊓ b = 0) (first : v ∈ set number a) : v ∉ set number b := by
  simpa [mem_set, mem_set.1 first] using congrArg (Nat.testBit · (number v)) zero

theorem disjoint_from {masks : List Nat} (ok : areDisjoint a masks) :
    Disjoint (set number a :: masks.map (set number)) := by
  induction masks generalizing a with
  | nil => simp [Disjoint]
  | cons b others more =>
    simp only [areDisjoint, Bool.and_eq_true, Nat.beq_eq] at ok
    have rest := more ok.2
    simp only [Disjoint, List.map_cons, List.pairwise_cons, mem_or, List.forall_mem_cons] at rest ⊢
    exact ⟨⟨fun _ => apart ok.1, fun S listed v inside => rest.1 S listed v (.inl inside)⟩,
      fun S listed v inside => rest.1 S listed v (.inr inside), rest.2⟩

theorem disjoint {masks : List Nat} (ok : areDisjoint 0 masks) : Disjoint (masks.map (set number)) :=
  (disjoint_from ok).of_cons

theorem empty_is : ∅ = set number 0 := ext fun _ => ⟨False.elim, not_mem_zero⟩

theorem union_is (first : A = set number a) (second : B = set number b) : A ∪ B = set number (a ⊔ b) :=
  ext fun _ => first ▸ second ▸ mem_or.symm

theorem statement_is {x y z : Nat} (left : A = set number x) (right : B = set number y)
    (given : C = set number z) (same : (x, y, z) = (a, b, c)) : M A B C ↔ OnMasks M number a b c := by
  cases same
  subst left right given
  exact ⟨OnMasks.mk, OnMasks.holds⟩

/-- Finds the mask of a set. -/
syntax "find_mask" : tactic
macro_rules | `(tactic| find_mask) => `(tactic| with_reducible first
  | assumption | exact Eq.refl (set _ _) | exact empty_is | (apply union_is; find_mask; find_mask))

/-- Shows that a formula on sets says the same as one on masks. -/
syntax "compare_with_masks" : tactic
macro_rules | `(tactic| compare_with_masks) => `(tactic| first
  | (with_reducible apply statement_is; find_mask; find_mask; find_mask) <;>
      first | with_reducible eq_refl | decide +kernel
  | (with_reducible first | apply and_congr | apply or_congr | apply not_congr) <;> compare_with_masks
  | exact Iff.refl False | exact Iff.refl True)

theorem nonempty (known : Points number points) (ok : isNonempty points a)
    (same : A = set number a := by find_mask) : A.Nonempty :=
  have ⟨i, inside, point⟩ := has_point ok
  have ⟨v, only⟩ := known i point
  ⟨v, by rwa [same, mem_set, (only v).2 rfl]⟩

theorem toMasks {p q : Prop} (holds : p) (same : p ↔ q := by compare_with_masks) : q := same.1 holds
theorem toSets {p q : Prop} (holds : q) (same : p ↔ q := by compare_with_masks) : p := same.2 holds
end
