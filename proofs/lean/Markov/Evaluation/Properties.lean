import Markov.Definitions.Properties
import Markov.Evaluation.Graphs
import Markov.Evaluation.Models

/-! Deciding whether a Markov property lists a statement. Each instance only unfolds its definition. -/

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
instance : DecidableModel (G.orderedLocalInEachSet place) := fun _ _ _ _ _ _ => by
  unfold orderedLocalInEachSet; infer_instance
instance : DecidableModel G.connectedSet := fun _ _ _ _ _ _ => by
  unfold connectedSet; infer_instance

end Markov.Graph
