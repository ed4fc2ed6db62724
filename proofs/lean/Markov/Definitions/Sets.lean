/-! Sets, as predicates. Lean's own library has none. -/

namespace Markov

variable {V : Type}

structure Set (V : Type) where
  has : V → Prop

instance : Membership V (Set V) := ⟨Set.has⟩

macro "{" v:ident " | " condition:term "}" : term => `(Set.mk fun $v => $condition)

instance : EmptyCollection (Set V) := ⟨{ _v | False }⟩
instance : Singleton V (Set V) := ⟨fun a => { v | v = a }⟩
instance : Insert V (Set V) := ⟨fun a A => { v | v = a ∨ v ∈ A }⟩
instance : Union (Set V) := ⟨fun A B => { v | v ∈ A ∨ v ∈ B }⟩
instance : Inter (Set V) := ⟨fun A B => { v | v ∈ A ∧ v ∈ B }⟩
instance : SDiff (Set V) := ⟨fun A B => { v | v ∈ A ∧ v ∉ B }⟩
instance : HasSubset (Set V) := ⟨fun A B => ∀ v, v ∈ A → v ∈ B⟩

def everything : Set V := { _v | True }

def Set.Nonempty (A : Set V) : Prop := ∃ v, v ∈ A

def Disjoint (A B : Set V) : Prop := ∀ v, v ∈ A → v ∉ B

class Finite (V : Type) : Prop where
  listed : ∃ all : List V, ∀ v, v ∈ all

instance (n : Nat) : Finite (Fin n) := ⟨List.finRange n, List.mem_finRange⟩

/-- `Reach step u w` says that some steps, perhaps none, lead from `u` to `w`. -/
inductive Reach (step : V → V → Prop) : V → V → Prop
  | refl (v : V) : Reach step v v
  | head {u v w : V} : step u v → Reach step v w → Reach step u w

end Markov
