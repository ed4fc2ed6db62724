import Markov.Proofs.Sets

/-! Deciding `Reach`, by a search that sees each node once. -/

namespace Markov

variable {V : Type} (step : V → V → Prop) [DecidableRel step]

set_option wf.preprocess false in
/-- The nodes of the stack, and those that they reach through unseen ones -/
def reached (unseen : List V) : List V → List V
  | [] => []
  | u :: stack => u :: reached (unseen.filter (¬ step u ·)) (unseen.filter (step u ·) ++ stack)
termination_by stack => unseen.length + stack.length
decreasing_by
  have := List.length_eq_countP_add_countP (step u ·) (l := unseen)
  simp [List.countP_eq_length_filter] at this ⊢
  omega

variable {step} {unseen stack : List V} {u w : V}

theorem reach_of_reached (h : w ∈ reached step unseen stack) : ∃ u ∈ stack, Reach step u w := by
  fun_induction reached with
  | case1 => contradiction
  | case2 _ u _ ih =>
    obtain rfl | later := List.mem_cons.mp h
    · exact ⟨w, by simp, .refl w⟩
    obtain ⟨v, hv, way⟩ := ih later
    obtain new | old := List.mem_append.mp hv
    · exact ⟨u, by simp, .head (by grind) way⟩
    · exact ⟨v, by simp [old], way⟩

theorem stack_reached (h : w ∈ stack) : w ∈ reached step unseen stack := by
  fun_induction reached <;> grind

theorem step_reached (h : u ∈ reached step unseen stack) (onward : step u w) (hw : w ∈ unseen) :
    w ∈ reached step unseen stack := by
  fun_induction reached <;> grind [stack_reached]

theorem mem_reached (all : ∀ v, v ∈ unseen) : w ∈ reached step unseen stack ↔ ∃ u ∈ stack, Reach step u w :=
  ⟨reach_of_reached, fun ⟨_, start, way⟩ =>
    way.forward (fun _ y onward h => step_reached h onward (all y)) (stack_reached start)⟩

instance {n : Nat} {step : Fin n → Fin n → Prop} [DecidableRel step] : DecidableRel (Reach step) := fun u w =>
  decidable_of_iff (w ∈ reached step (.finRange n) [u]) (by simp [mem_reached List.mem_finRange])

end Markov
