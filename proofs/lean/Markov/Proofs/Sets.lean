import Markov.Definitions.Sets

/-! What `grind` needs to know of sets, and induction on finite ones. -/

namespace Markov

variable {V : Type} {A B : Set V} {a u v w : V}

@[simp, grind =] theorem mem_mk {p : V → Prop} : v ∈ Set.mk p ↔ p v := .rfl
@[simp, grind =] theorem mem_empty : v ∈ (∅ : Set V) ↔ False := .rfl
@[simp, grind =] theorem mem_everything : v ∈ (everything : Set V) ↔ True := .rfl
@[simp, grind =] theorem mem_singleton : v ∈ ({a} : Set V) ↔ v = a := .rfl
@[simp, grind =] theorem mem_insert : v ∈ insert a A ↔ v = a ∨ v ∈ A := .rfl
@[simp, grind =] theorem mem_union : v ∈ A ∪ B ↔ v ∈ A ∨ v ∈ B := .rfl
@[simp, grind =] theorem mem_inter : v ∈ A ∩ B ↔ v ∈ A ∧ v ∈ B := .rfl
@[simp, grind =] theorem mem_diff : v ∈ A \ B ↔ v ∈ A ∧ v ∉ B := .rfl
@[grind =] theorem subset_iff : A ⊆ B ↔ ∀ v, v ∈ A → v ∈ B := .rfl
@[grind =] theorem disjoint_iff : Disjoint A B ↔ ∀ v, v ∈ A → v ∉ B := .rfl
@[grind =] theorem nonempty_iff : A.Nonempty ↔ ∃ v, v ∈ A := .rfl

@[ext, grind ext] theorem Set.ext (same : ∀ v, v ∈ A ↔ v ∈ B) : A = B :=
  congrArg Set.mk (funext fun v => propext (same v))

/-- To prove something of each set, assume it of the proper subsets. -/
theorem Set.strongInduction [Finite V] {P : Set V → Prop}
    (step : ∀ W, (∀ U : Set V, U ⊆ W → (∃ v ∈ W, v ∉ U) → P U) → P W) (W : Set V) : P W := by
  classical
  obtain ⟨all, hall⟩ := Finite.listed (V := V)
  suffices ∀ n (nodes : List V) (W : Set V), nodes.length = n → (∀ v ∈ W, v ∈ nodes) → P W from
    this _ all W rfl fun v _ => hall v
  intro n
  induction n using Nat.strongRecOn with | _ n ih
  intro nodes W hn hW
  exact step W fun U hU ⟨v, _, _⟩ => ih _ (by grind) (nodes.erase v) U rfl (by grind)

/-- To prove something of each set, add one member at a time. -/
theorem Set.induction [Finite V] {P : Set V → Prop} (empty : P ∅)
    (add : ∀ v W, v ∉ W → P W → P (W ∪ {v})) (W : Set V) : P W := by
  induction W using Set.strongInduction with | _ W ih
  by_cases h : ∃ v, v ∈ W
  · obtain ⟨v, hv⟩ := h
    rw [show W = W \ {v} ∪ {v} by grind]
    exact add v _ (by grind) (ih _ (by grind) ⟨v, by grind⟩)
  · rwa [show W = ∅ by grind]

namespace Reach

variable {step other : V → V → Prop}

theorem one (h : step u v) : Reach step u v := .head h (.refl v)

theorem trans (h : Reach step u v) (onward : Reach step v w) : Reach step u w := by
  induction h with
  | refl => exact onward
  | head first _ ih => exact .head first (ih onward)

theorem tail (h : Reach step u v) (last : step v w) : Reach step u w := h.trans (one last)

theorem last_step (h : Reach step u w) : u = w ∨ ∃ v, Reach step u v ∧ step v w := by
  induction h with
  | refl => exact .inl rfl
  | head first _ ih =>
    exact .inr (ih.elim (⟨_, .refl _, · ▸ first⟩) fun ⟨v, h, last⟩ => ⟨v, .head first h, last⟩)

/-- What each step hands on is handed on to the end. -/
theorem forward {P : V → Prop} (h : Reach step u v) (keeps : ∀ x y, step x y → P x → P y) (start : P u) :
    P v := by
  induction h <;> grind

theorem backward {P : V → Prop} (h : Reach step u v) (keeps : ∀ x y, step x y → P y → P x) (stop : P v) :
    P u := by
  induction h <;> grind

theorem mono (h : Reach step u v) (sub : ∀ x y, step x y → other x y) : Reach other u v :=
  h.forward (fun x y hxy hx => hx.tail (sub x y hxy)) (.refl u)

theorem reverse (h : Reach step u v) (sub : ∀ x y, step x y → other y x) : Reach other v u :=
  h.forward (P := (Reach other · u)) (fun x y hxy hx => .head (sub x y hxy) hx) (.refl u)

/-- From each node of a finite set, some steps lead to a node that all later ones lead back to. -/
theorem exists_last [Finite V] (W : Set V) (hv : v ∈ W) :
    ∃ l ∈ W, Reach step v l ∧ ∀ x ∈ W, Reach step l x → Reach step x l := by
  induction W using Set.strongInduction generalizing v with | _ W ih
  by_cases h : ∀ x ∈ W, Reach step v x → Reach step x v
  · exact ⟨v, hv, .refl v, h⟩
  obtain ⟨x, hx, hvx, hxv⟩ : ∃ x ∈ W, Reach step v x ∧ ¬ Reach step x v := by grind
  obtain ⟨l, hl, hxl, last⟩ :=
    ih (W ∩ { y | Reach step x y }) (by grind) ⟨v, by grind⟩ (v := x) ⟨hx, .refl x⟩
  exact ⟨l, hl.1, hvx.trans hxl, fun y hy hly => last y ⟨hy, hxl.trans hly⟩ hly⟩

end Reach

/-- `W` has each node from which a step leads into it. -/
def Closed (step : V → V → Prop) (W : Set V) : Prop := ∀ u v, step u v → v ∈ W → u ∈ W

def closure (step : V → V → Prop) (A : Set V) : Set V := { u | ∃ v ∈ A, Reach step u v }

variable {step : V → V → Prop}

theorem mem_closure (hv : v ∈ A) : v ∈ closure step A := ⟨v, hv, .refl v⟩

theorem closed_closure : Closed step (closure step A) := fun _ _ h ⟨w, hw, onward⟩ => ⟨w, hw, .head h onward⟩

theorem Closed.closure_subset (closed : Closed step B) (sub : A ⊆ B) : closure step A ⊆ B :=
  fun _ ⟨v, hv, reach⟩ => reach.backward closed (sub v hv)

end Markov
