import Markov.Proofs.Sets

/-!
Deciding what is said of sets on `Fin n`.

This folder lets `tests/formal` run the definitions themselves. Lean checks that each `Decidable` instance
answers just the proposition in its type, so there is no second definition to trust.
-/

namespace Markov

variable {n : Nat}

abbrev DecidableSet (A : Set (Fin n)) := ∀ v, Decidable (v ∈ A)

section
variable {A B : Set (Fin n)} [DecidableSet A] [DecidableSet B] {a : Fin n}

instance {p : Fin n → Prop} [decides : DecidablePred p] : DecidableSet (Set.mk p) := decides
instance : DecidableSet (∅ : Set (Fin n)) := fun _ => isFalse id
instance : DecidableSet (everything : Set (Fin n)) := fun _ => isTrue trivial
instance : DecidableSet {a} := fun _ => decidable_of_iff' _ mem_singleton
instance : DecidableSet (insert a A) := fun _ => decidable_of_iff' _ mem_insert
instance : DecidableSet (A ∪ B) := fun _ => decidable_of_iff' _ mem_union
instance : DecidableSet (A ∩ B) := fun _ => decidable_of_iff' _ mem_inter
instance : DecidableSet (A \ B) := fun _ => decidable_of_iff' _ mem_diff

instance : Decidable (A ⊆ B) := decidable_of_iff' _ subset_iff
instance : Decidable (Disjoint A B) := decidable_of_iff' _ disjoint_iff
instance : Decidable A.Nonempty := decidable_of_iff' _ nonempty_iff
instance : Decidable (A = B) := decidable_of_iff' _ Set.ext_iff

end

/-! Sets as bit masks, which is how Python holds them -/

def Set.ofMask (mask : Nat) : Set (Fin n) := { v | mask.testBit v }

instance {mask : Nat} : DecidableSet (Set.ofMask mask : Set (Fin n)) := by unfold Set.ofMask; infer_instance

def Set.mask (A : Set (Fin n)) [DecidableSet A] : Nat :=
  (BitVec.ofBoolListLE (.ofFn fun v => v ∈ A)).toNat

theorem Set.ofMask_mask (A : Set (Fin n)) [DecidableSet A] : ofMask A.mask = A := by
  ext v
  simp only [ofMask, mask, mem_mk, BitVec.testBit_toNat, BitVec.getLsbD_ofBoolListLE]
  simp

theorem Set.exists_mask (A : Set (Fin n)) : ∃ mask < 2 ^ n, ofMask mask = A := by
  classical
  exact ⟨A.mask, Nat.lt_of_lt_of_eq (BitVec.isLt _) (by simp), A.ofMask_mask⟩

variable {P : Set (Fin n) → Prop} [∀ mask, Decidable (P (.ofMask mask))]

instance : Decidable (∀ A, P A) :=
  decidable_of_iff (∀ mask : Fin (2 ^ n), P (.ofMask mask))
    ⟨fun all A => have ⟨mask, small, same⟩ := A.exists_mask; same ▸ all ⟨mask, small⟩, fun all _ => all _⟩

instance : Decidable (∃ A, P A) := decidable_of_iff (¬ ∀ A, ¬ P A) (by simp)

end Markov
