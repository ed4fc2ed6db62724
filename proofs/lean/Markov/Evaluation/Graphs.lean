import Markov.Definitions.Graphs
import Markov.Evaluation.Reach
import Markov.Evaluation.Sets

/-! Deciding what is said of graphs on `Fin n`. Each instance unfolds its definition. -/

namespace Markov

def Edge.all : List Edge := [forward, backward, line, arc]

@[simp] theorem Edge.mem_all (e : Edge) : e ∈ all := by cases e <;> decide

instance {P : Edge → Prop} [DecidablePred P] : Decidable (∀ e, P e) :=
  decidable_of_iff (∀ e ∈ Edge.all, P e) (by simp)

instance {P : Edge → Prop} [DecidablePred P] : Decidable (∃ e, P e) :=
  decidable_of_iff (∃ e ∈ Edge.all, P e) (by simp)

instance : DecidableRel Collide := by unfold Collide; infer_instance

namespace Graph

variable {n : Nat}

class DecidableEdges (G : Graph (Fin n)) where
  arrow : DecidableRel G.arrow := by infer_instance
  line : DecidableRel G.line := by infer_instance
  arc : DecidableRel G.arc := by infer_instance

variable {G : Graph (Fin n)} [edges : G.DecidableEdges] {A : Set (Fin n)} [DecidableSet A]
  {tie : Fin n → Fin n → Prop} [DecidableRel tie] {u v : Fin n}

instance : DecidableRel G.arrow := edges.arrow
instance : DecidableRel G.line := edges.line
instance : DecidableRel G.arc := edges.arc

instance {e : Edge} : Decidable (G.HasEdge u e v) := by cases e <;> unfold HasEdge <;> infer_instance
instance : DecidableRel G.Adjacent := by unfold Adjacent; infer_instance
instance : DecidableSet (G.parents A) := by unfold parents; infer_instance
instance : DecidableSet (G.ancestors A) := by unfold ancestors; infer_instance
instance : DecidableRel (G.SemiDirected tie) := by unfold SemiDirected; infer_instance
instance : DecidableSet (G.anteriors A) := by unfold anteriors; infer_instance

instance : Decidable (NoEdges tie) := by unfold NoEdges; infer_instance
instance : DecidablePred G.OnCycle := by unfold OnCycle; infer_instance
instance : Decidable (G.NoSemiDirectedCycle tie) := by unfold NoSemiDirectedCycle; infer_instance

instance : Decidable G.IsUG := by unfold IsUG; infer_instance
instance : Decidable G.IsBidirected := by unfold IsBidirected; infer_instance
instance : Decidable G.IsADMG := by unfold IsADMG; infer_instance
instance : Decidable G.IsDAG := by unfold IsDAG; infer_instance
instance : Decidable G.IsLWF := by unfold IsLWF; infer_instance
instance : Decidable G.IsMVR := by unfold IsMVR; infer_instance

instance : DecidableSet G.aboveLines := by unfold aboveLines; infer_instance
instance : Decidable G.IsRibbonless := by unfold IsRibbonless; infer_instance

/-- For speed, the nodes above lines are found once, and not for each edge. -/
instance : G.anteriorGraph.DecidableEdges :=
  let above := G.aboveLines.mask
  let : DecidableSet G.aboveLines := fun v =>
    decidable_of_iff (v ∈ Set.ofMask above) (by rw [Set.ofMask_mask])
  by constructor <;> unfold anteriorGraph <;> infer_instance

end Graph

end Markov
