import Markov.Proofs.Bidirected
import Markov.Proofs.Chain
import Markov.Proofs.Directed
import Markov.Proofs.Ribbonless
import Markov.Proofs.Undirected

/-!
The Markov theorems, for every finite graph `G` and every independence model `M`: if `M` obeys the axioms and
has the property, then it has every separation of `G`.

Each is named after a kind and a property. `reasoner verify` accepts these, and no other theorem.
-/

namespace Markov

variable {V : Type} [Finite V] {G : Graph V} {M : Model V} {place : V → Nat}

/-! ## Undirected graphs -/

theorem ug_pairwise (kind : G.IsUG) (s1 : S1 M) (s2 : S2 M) (s5 : S5 M) :
    Has M G.pairwiseGivenRest → Has M G.mSeparation :=
  kind.global_of_pairwise s1 s2 s5

theorem ug_local (kind : G.IsUG) (s1 : S1 M) (s2 : S2 M) (s3 : S3 M) (s5 : S5 M) :
    Has M G.localWithLines → Has M G.mSeparation :=
  kind.global_of_pairwise s1 s2 s5 ∘ kind.pairwise_of_local s3

/-! ## DAGs -/

theorem dag_ordered_local (kind : G.IsDAG) (order : G.IsOrder place) (sg : Semigraphoid M) :
    Has M (G.orderedLocal place) → Has M G.mSeparation :=
  kind.global_of_orderedLocal order sg

theorem dag_local (kind : G.IsDAG) (sg : Semigraphoid M) :
    Has M G.localWithLines → Has M G.mSeparation :=
  kind.global_of_local sg

theorem dag_pairwise (kind : G.IsDAG) (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M) :
    Has M G.pairwise → Has M G.mSeparation :=
  kind.2.global_of_pairwise sg s5 s6

theorem dag_pairwise_nondescendant (kind : G.IsDAG) (sg : Semigraphoid M) (s5 : S5 M) :
    Has M G.pairwiseNondescendant → Has M G.mSeparation :=
  kind.global_of_local sg ∘ kind.isLWF.local_of_nondescendant s5

/-! ## Bidirected graphs -/

theorem bidirected_pairwise (kind : G.IsBidirected) (s1 : S1 M) (s3 : S3 M) (s6 : S6 M) :
    Has M G.pairwise → Has M G.mSeparation :=
  kind.global_of_pairs s1 s3 s6 ∘ kind.pairs_of_pairwise

theorem bidirected_local (kind : G.IsBidirected) (s1 : S1 M) (s2 : S2 M) (s3 : S3 M) (s6 : S6 M) :
    Has M G.localWithArcs → Has M G.mSeparation :=
  kind.global_of_pairs s1 s3 s6 ∘ kind.pairs_of_local s2

theorem bidirected_connected_set (kind : G.IsBidirected) (sg : Semigraphoid M) :
    Has M G.connectedSet → Has M G.mSeparation :=
  kind.global_of_connectedSet sg

/-! ## Acyclic directed mixed graphs -/

theorem admg_ordered_local (kind : G.IsADMG) (order : G.IsOrder place) (sg : Semigraphoid M) :
    Has M (G.orderedLocalInEachSet place) → Has M G.mSeparation :=
  kind.global_of_orderedLocal order sg

theorem admg_pairwise (kind : G.IsADMG) (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M) :
    Has M G.pairwise → Has M G.mSeparation :=
  kind.global_of_pairwise sg s5 s6

/-! ## Chain graphs -/

theorem lwf_local (kind : G.IsLWF) (sg : Semigraphoid M) (s5 : S5 M) :
    Has M G.localWithLines → Has M G.cSeparation :=
  kind.global_of_local sg s5

theorem lwf_pairwise (kind : G.IsLWF) (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M) :
    Has M G.pairwise → Has M G.cSeparation :=
  kind.global_of_pairwise sg s5 s6

theorem lwf_pairwise_nondescendant (kind : G.IsLWF) (sg : Semigraphoid M) (s5 : S5 M) :
    Has M G.pairwiseNondescendant → Has M G.cSeparation :=
  kind.global_of_local sg s5 ∘ kind.local_of_nondescendant s5

theorem mvr_local (kind : G.IsMVR) (sg : Semigraphoid M) (s6 : S6 M) :
    Has M G.localWithArcs → Has M G.mSeparation :=
  kind.global_of_local sg s6

theorem mvr_pairwise (kind : G.IsMVR) (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M) :
    Has M G.pairwise → Has M G.mSeparation :=
  kind.isADMG.global_of_pairwise sg s5 s6

/-! ## The lecture's closing theorem

The graph need not be maximal. If it is not, its pairwise property claims more than it separates.
-/

theorem mixed_pairwise (kind : G.IsRibbonless) (sg : Semigraphoid M) (s5 : S5 M) (s6 : S6 M) :
    Has M G.anteriorGraph.pairwise → Has M G.mSeparation :=
  kind.global_of_pairwise sg s5 s6

end Markov
