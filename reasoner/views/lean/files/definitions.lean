set_option autoImplicit false
set_option maxHeartbeats 0
set_option maxRecDepth 10000
-- The proof need not use each axiom and each premise.
set_option linter.unusedVariables false
set_option linter.unusedSectionVars false

structure Set (V : Type) where
  has : V → Prop

section
variable {V : Type}

instance : Membership V (Set V) := ⟨Set.has⟩
instance : EmptyCollection (Set V) := ⟨⟨fun _ => False⟩⟩
instance : Union (Set V) := ⟨fun A B => ⟨fun v => v ∈ A ∨ v ∈ B⟩⟩

def Set.of (listed : List V) : Set V := ⟨fun v => v ∈ listed⟩
def allBut (A : Set V) : Set V := ⟨fun v => v ∉ A⟩
def Set.Nonempty (A : Set V) : Prop := ∃ v, v ∈ A
def Set.IsSingle (A : Set V) : Prop := ∃ v, ∀ u, u ∈ A ↔ u = v
def Disjoint (sets : List (Set V)) : Prop := sets.Pairwise fun A B => ∀ v, v ∈ A → v ∉ B
end

/-- An independence model. Read `M A B C` as: `A` is independent of `B` given `C`. -/
abbrev Model (V : Type) := Set V → Set V → Set V → Prop
