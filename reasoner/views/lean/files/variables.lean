/-! The masks of listed variables -/

section
variable {n a : Nat} {A : Set (Fin n)}

def maskOf : List (Fin n) → Nat
  | [] => 0
  | v :: others => bit v.val ⊔ maskOf others

def maskOfName (name : String) : Nat := bit (names.idxOf name)

def everything (n : Nat) : Nat := Nat.sub (bit n) 1

theorem testBit_everything {i : Nat} : (everything n).testBit i ↔ i < n := by
  simp [everything, bit, Nat.one_shiftLeft]

theorem all_points : Points (@Fin.val n) (everything n) := fun i inside =>
  ⟨⟨i, testBit_everything.1 inside⟩, by simp [Fin.ext_iff]⟩

theorem listed_is {listed : List (Fin n)} : Set.of listed = set Fin.val (maskOf listed) := ext fun v => by
  show v ∈ listed ↔ _
  induction listed <;> simp only [maskOf, mem_or, mem_bit, not_mem_zero, List.mem_cons, List.not_mem_nil,
    Fin.val_inj, *]

theorem allBut_is (same : A = set Fin.val a) : allBut A = set Fin.val (Nat.xor (everything n) a) :=
  ext fun v => show v ∉ A ↔ _ by simp [same, mem_set, testBit_everything.2 v.isLt]

macro_rules | `(tactic| find_mask) => `(tactic| with_reducible first
  | exact listed_is | (apply allBut_is; find_mask))
end
