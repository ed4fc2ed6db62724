import Markov.Definitions.Separation
import Markov.Evaluation.Graphs
import Markov.Evaluation.Models

/-!
Deciding c-separation. There are infinitely many walks, but how one may go on depends only on its position,
and there are four positions at each node. So it is enough to search those.
-/

namespace Markov

open Walk

/-- A node, and what is known of its section so far -/
structure Position (n : Nat) where
  node : Fin n
  /-- Whether the section was entered by an arrowhead -/
  byHead : Bool
  /-- Whether one of its earlier nodes is given -/
  met : Bool
  deriving DecidableEq

variable {n : Nat} (G : Graph (Fin n)) (B C : Set (Fin n)) [DecidableSet C]

namespace Position

def all : List (Position n) := (List.finRange n).flatMap fun v =>
  [⟨v, false, false⟩, ⟨v, false, true⟩, ⟨v, true, false⟩, ⟨v, true, true⟩]

theorem mem_all (p : Position n) : p ∈ all := by
  rcases p with ⟨v, _ | _, _ | _⟩ <;> simp [all]

/-- A line stays in the section. Another edge ends it, and it must then be a collider iff it has met `C`. -/
def Step (p q : Position n) : Prop := ∃ e, G.HasEdge p.node e q.node ∧
  if e = .line then q.byHead = p.byHead ∧ q.met = (p.met || p.node ∈ C)
  else (p.byHead && e.headAtStart) = (p.met || p.node ∈ C) ∧ q.byHead = e.headAtEnd ∧ q.met = false

/-- The last section is no collider. -/
def IsEnd (p : Position n) : Prop := p.node ∈ B ∧ p.node ∉ C ∧ p.met = false

end Position

/-- The walk is an active way on to `B`, from within a section. -/
def Walk.Finishes (walk : Walk (Fin n)) (byHead : Bool) (begun : List (Fin n)) : Prop :=
  walk.IsIn G ∧ walk.last ∈ B ∧ ∀ s ∈ walk.sectionsFrom byHead begun, s.isCollider ↔ ∃ v ∈ s.nodes, v ∈ C

variable {G B C}

theorem Walk.Finishes.reach {walk : Walk (Fin n)} {byHead begun} (h : walk.Finishes G B C byHead begun) :
    ∃ q, Reach (Position.Step G C) ⟨walk.first, byHead, begun.any (· ∈ C)⟩ q ∧ q.IsEnd B C := by
  induction walk generalizing byHead begun with
  | single v => exact ⟨_, .refl _, by simp_all [Finishes, sectionsFrom, Position.IsEnd, first, last]⟩
  | cons v e rest ih =>
    by_cases line : e = .line
    · obtain ⟨q, way, stop⟩ := @ih byHead (v :: begun) (by simp_all [Finishes, sectionsFrom, IsIn, last])
      refine ⟨q, .head ?_ way, stop⟩
      exact ⟨e, h.1.1, by grind [first]⟩
    · obtain ⟨q, way, stop⟩ := @ih e.headAtEnd [] (by simp_all [Finishes, sectionsFrom, IsIn, last])
      have closed := h.2.2 ⟨v :: begun, byHead && e.headAtStart⟩ (by simp [sectionsFrom])
      refine ⟨q, .head ?_ way, stop⟩
      exact ⟨e, h.1.1, by grind [first]⟩

theorem Position.exists_walk {p q : Position n} (way : Reach (Step G C) p q) (stop : q.IsEnd B C)
    (begun : List (Fin n)) (met : p.met = begun.any (· ∈ C)) :
    ∃ walk : Walk (Fin n), walk.first = p.node ∧ walk.Finishes G B C p.byHead begun := by
  induction way generalizing begun with
  | refl p => exact ⟨single p.node, rfl, trivial, stop.1, by grind [sectionsFrom, IsEnd]⟩
  | @head p next _ step _ ih =>
    obtain ⟨e, edge, step⟩ := step
    obtain ⟨rest, start, inside, ends, active⟩ :=
      ih stop (if e = .line then p.node :: begun else []) (by grind)
    refine ⟨cons p.node e rest, rfl, ⟨start ▸ edge, inside⟩, ends, ?_⟩
    by_cases line : e = .line
    · simp_all [sectionsFrom]
    · simp only [sectionsFrom, List.forall_mem_cons]; grind

theorem Graph.cSeparation_iff {A : Set (Fin n)} : G.cSeparation A B C ↔
    ∀ u ∈ A, ∀ q, Reach (Position.Step G C) ⟨u, false, false⟩ q → ¬ q.IsEnd B C := by
  constructor
  · intro separated u hu q way stop
    obtain ⟨walk, start, inside, ends, active⟩ := Position.exists_walk way stop [] rfl
    exact separated walk inside (start ▸ hu) ends active
  · intro unreached walk inside start ends active
    obtain ⟨q, way, stop⟩ := Finishes.reach (G := G) (B := B) (C := C) ⟨inside, ends, active⟩
    exact unreached _ start q way stop

variable [G.DecidableEdges]

instance : DecidableRel (Position.Step G C) := by unfold Position.Step; infer_instance
instance [DecidableSet B] : DecidablePred (Position.IsEnd B C) := by unfold Position.IsEnd; infer_instance

instance : DecidableModel G.cSeparation := fun A B C _ _ _ =>
  decidable_of_iff
    (∀ u, u ∈ A → ∀ q ∈ reached (Position.Step G C) Position.all [⟨u, false, false⟩], ¬ q.IsEnd B C)
    (by simp [Graph.cSeparation_iff, mem_reached Position.mem_all])

end Markov
