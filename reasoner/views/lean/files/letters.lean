/-! The masks of a rule's letters

Letter i has two bits: 2i for one of its variables, which a small letter may take, and 2i + 1 for the others.
-/

section
variable {V : Type} {number : V → Nat} {A : Set V} {points a i : Nat}

def maskOfName (name : String) : Nat := (if name.front.isUpper then 3 else 1) <<< (2 * names.idxOf name)

structure Numbers (number : V → Nat) (i : Nat) (A : Set V) : Prop where
  whole : A = set number (bit (2 * i) ⊔ bit (2 * i + 1))
  point : A.Nonempty → IsPoint number (2 * i)

theorem exists_number (letters : List (Set V)) (apart : Disjoint letters) :
    ∃ number : V → Nat, ∀ i A, letters[i]? = some A → Numbers number i A := by
  classical
  let place v := letters.findIdx (v ∈ ·)
  let IsChosen v := ∃ some : ∃ u, place u = place v, v = some.choose
  refine ⟨fun v => 2 * place v + if IsChosen v then 0 else 1, fun i A found => ?_⟩
  obtain ⟨below, rfl⟩ := List.getElem?_eq_some_iff.1 found
  have placed v : place v = i ↔ v ∈ letters[i] := by
    have := List.pairwise_iff_getElem.1 apart
    simp only [place, List.findIdx_eq below]
    grind
  refine ⟨ext fun v => ?_, fun ⟨v, inside⟩ => ?_⟩
  · simp only [mem_or, mem_bit, ← placed]
    split <;> omega
  · have some : ∃ u, place u = i := ⟨v, (placed v).2 inside⟩
    have chosen u (here : place u = i) : IsChosen u ↔ u = some.choose := by simp [IsChosen, here]
    refine ⟨some.choose, fun u => ⟨fun even => ?_, fun same => ?_⟩⟩
    · dsimp only at even
      split at even
      next is => exact (chosen u (by omega)).1 is
      next => omega
    · have here : place u = i := same ▸ some.choose_spec
      simp only [(chosen u here).2 same, here, if_true, Nat.add_zero]

/-- The same with gaps for the letters of other rules, so that a letter keeps its bits throughout a file -/
theorem exists_number_with_gaps (letters : List (Option (Set V))) (apart : Disjoint (letters.filterMap id)) :
    ∃ number : V → Nat, ∀ i A, letters[i]? = some (some A) → Numbers number i A := by
  refine (exists_number (letters.map (·.getD ∅)) ?_).imp fun _ all i A found => all i A (by simp [found])
  refine List.pairwise_map.2 ((List.pairwise_filterMap.1 apart).imp fun {first second} apart => ?_)
  match first, second with
  | none, _ => exact fun _ => False.elim
  | _, none => exact fun _ _ => id
  | some A, some B => exact apart A rfl B rfl

theorem Numbers.of_nonempty (numbers : Numbers number i A) (filled : A.Nonempty) :
    A = set number (bit (2 * i) ⊔ bit (2 * i + 1)) ∧ IsPoint number (2 * i) :=
  ⟨numbers.whole, numbers.point filled⟩

theorem Numbers.of_single (numbers : Numbers number i A) (one : A.IsSingle) :
    A = set number (bit (2 * i)) ∧ IsPoint number (2 * i) := by
  have ⟨v, only⟩ := one
  have point := numbers.point ⟨v, (only v).2 rfl⟩
  refine ⟨ext fun u => ?_, point⟩
  have ⟨w, first⟩ := point
  have inside : w ∈ A := numbers.whole ▸ mem_or.2 (.inl (mem_bit.2 ((first w).2 rfl)))
  rw [mem_bit, first, only, (only w).1 inside]

theorem Numbers.of_any (numbers : Numbers number i A) :
    A = set number 0 ∨ A = set number (bit (2 * i) ⊔ bit (2 * i + 1)) ∧ IsPoint number (2 * i) :=
  (Classical.em A.Nonempty).symm.imp
    (fun none => ext fun v => iff_of_false (fun inside => none ⟨v, inside⟩) not_mem_zero) numbers.of_nonempty

theorem no_points : Points number 0 := by simp [Points]

theorem Points.add (known : Points number points) (point : IsPoint number i) :
    Points number (points ⊔ bit i) := fun j inside =>
  ((mem_or (number := id) (v := j)).1 inside).elim (known j) fun new =>
    (testBit_bit.1 new : j = i) ▸ point

theorem is_empty (filled : A.Nonempty) (same : A = set number a := by find_mask)
    (zero : a = 0 := by eq_refl) : False :=
  filled.elim fun _ inside => not_mem_zero (zero ▸ same ▸ inside)
end
