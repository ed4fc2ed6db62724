import Markov.Proofs.Listed

/-!
The converses of `Theorems.lean`: each statement of a property is a separation of its graph.

So the global property gives each of the others, under no axiom, and each theorem gives them too.
-/

namespace Markov.Converse

open Graph

variable {V : Type} {G : Graph V} {place : V → Nat}

theorem ug_pairwise (kind : G.IsUG) : Has G.mSeparation G.pairwiseGivenRest :=
  has_mSeparation_of_components (.inr kind) kind.lists_pairwise

theorem ug_local (kind : G.IsUG) : Has G.mSeparation G.localWithLines :=
  has_mSeparation_of_components (.inr kind) kind.isLWF.lists_local

theorem dag_ordered_local (kind : G.IsDAG) (order : G.IsOrder place) :
    Has G.mSeparation (G.orderedLocal place) :=
  has_mSeparation (kind.lists_orderedLocal order)

theorem dag_local (kind : G.IsDAG) : Has G.mSeparation G.localWithLines :=
  has_mSeparation_of_components (.inl kind) kind.isLWF.lists_local

theorem dag_pairwise (kind : G.IsDAG) : Has G.mSeparation G.pairwise :=
  has_mSeparation kind.isMVR.lists_pairwise

theorem dag_pairwise_nondescendant (kind : G.IsDAG) : Has G.mSeparation G.pairwiseNondescendant :=
  has_mSeparation_of_components (.inl kind) kind.isLWF.lists_nondescendant

theorem bidirected_pairwise (kind : G.IsBidirected) : Has G.mSeparation G.pairwise :=
  has_mSeparation kind.isMVR.lists_pairwise

theorem bidirected_local (kind : G.IsBidirected) : Has G.mSeparation G.localWithArcs :=
  has_mSeparation kind.isMVR.lists_local

theorem bidirected_connected_set (kind : G.IsBidirected) : Has G.mSeparation G.connectedSet :=
  has_mSeparation kind.lists_connectedSet

theorem admg_ordered_local (kind : G.IsADMG) (order : G.IsOrder place) :
    Has G.mSeparation (G.orderedLocalInEachSet place) :=
  has_mSeparation (kind.lists_orderedLocal order)

theorem admg_pairwise (kind : G.IsADMG) (maximal : G.IsMaximal) : Has G.mSeparation G.pairwise :=
  has_mSeparation (by simpa only [anteriorGraph_eq kind.1] using kind.ribbonless.lists_pairwise maximal)

theorem lwf_local (kind : G.IsLWF) : Has G.cSeparation G.localWithLines :=
  kind.has_cSeparation kind.lists_local

theorem lwf_pairwise (kind : G.IsLWF) : Has G.cSeparation G.pairwise :=
  kind.has_cSeparation kind.lists_pairwise

theorem lwf_pairwise_nondescendant (kind : G.IsLWF) : Has G.cSeparation G.pairwiseNondescendant :=
  kind.has_cSeparation kind.lists_nondescendant

theorem mvr_local (kind : G.IsMVR) : Has G.mSeparation G.localWithArcs :=
  has_mSeparation kind.lists_local

theorem mvr_pairwise (kind : G.IsMVR) : Has G.mSeparation G.pairwise :=
  has_mSeparation kind.lists_pairwise

theorem mixed_pairwise (kind : G.IsRibbonless) (maximal : G.IsMaximal) :
    Has G.mSeparation G.anteriorGraph.pairwise :=
  has_mSeparation (kind.lists_pairwise maximal)

end Markov.Converse
