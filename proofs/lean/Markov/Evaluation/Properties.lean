import Markov.Definitions.Properties
import Markov.Evaluation.Graphs
import Markov.Evaluation.Models

/-! Deciding whether a Markov property lists a statement. -/

namespace Markov.Graph

variable {n : Nat} {G : Graph (Fin n)} [G.DecidableEdges] {W : Set (Fin n)} [DecidableSet W]
  {tie : Fin n → Fin n → Prop} [DecidableRel tie] {place : Fin n → Nat} {v : Fin n}

instance : DecidableSet (G.apartFrom v) := by unfold apartFrom; infer_instance
instance : DecidableSet (G.notAfter tie v) := by unfold notAfter; infer_instance
instance : DecidableSet (G.district W v) := by unfold district; infer_instance
instance : DecidableSet (G.blanket W v) := by unfold blanket; infer_instance
instance : Decidable (G.IsOrder place) := by unfold IsOrder; infer_instance

instance : DecidableModel G.pairwiseGivenRest := fun _ _ _ _ _ _ => by
  unfold pairwiseGivenRest; infer_instance
instance : DecidableModel G.pairwise := fun _ _ _ _ _ _ => by
  unfold pairwise; infer_instance
instance : DecidableModel G.pairwiseNondescendant := fun _ _ _ _ _ _ => by
  unfold pairwiseNondescendant; infer_instance
instance : DecidableModel G.localWithLines := fun _ _ _ _ _ _ => by
  unfold localWithLines; infer_instance
instance : DecidableModel G.localWithArcs := fun _ _ _ _ _ _ => by
  unfold localWithArcs; infer_instance
instance : DecidableModel (G.orderedLocal place) := fun _ _ _ _ _ _ => by
  unfold orderedLocal; infer_instance
instance : DecidableModel G.connectedSet := fun _ _ _ _ _ _ => by
  unfold connectedSet; infer_instance

set_option synthInstance.maxSize 256 in
/-- For speed, only one set is tried: the statement's own nodes. -/
instance : DecidableModel (G.orderedLocalInEachSet place) := fun A B C _ _ _ =>
  let W := A ∪ B ∪ C
  decidable_of_iff (∃ v, A = {v} ∧ G.parents W ⊆ W ∧ (∀ u, u ∈ W → place u ≤ place v) ∧
    B = W \ G.blanket W v ∧ C = G.blanket W v \ {v}) <| by
  refine ⟨fun ⟨v, a, closed, last, b, c⟩ => ⟨W, v, by grind, closed, last, a, b, c⟩, ?_⟩
  intro ⟨U, v, hv, closed, last, a, b, c⟩
  have inside : G.district U v ⊆ U := fun _ way => Reach.forward way (fun _ _ step _ => step.2) hv
  have : W = U := by grind [blanket, parents]
  exact this ▸ ⟨v, a, closed, last, b, c⟩

end Markov.Graph
