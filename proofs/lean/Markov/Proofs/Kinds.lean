import Markov.Proofs.Districts

/-! How the kinds of graph lie in each other, and what it means to have no lines or no cycles. -/

namespace Markov.Graph

variable {V : Type} {G : Graph V} {W : Set V} {u v : V} {tie : V → V → Prop}

theorem not_aboveLines (none : NoEdges G.line) : v ∉ G.aboveLines := fun ⟨u, ⟨w, line⟩, _⟩ => none u w line

theorem before_eq_arrow (none : NoEdges G.line) : G.districts.step = G.arrow := by
  ext u v; simp [districts, Before, not_aboveLines none]

theorem anteriorGraph_eq (none : NoEdges G.line) : G.anteriorGraph = G := by
  have above (v) := not_aboveLines (v := v) none
  unfold anteriorGraph
  congr <;> ext u v <;> simp [above, none u v]

theorem IsUG.ribbonless (kind : G.IsUG) : G.IsRibbonless := by
  intro h e i f j edge _ collide
  cases e <;> grind [Collide, kind.1 h i, kind.2 h i]

theorem IsADMG.ribbonless (kind : G.IsADMG) : G.IsRibbonless := by
  rintro h e i f j - - - - (above | ⟨v, cycle, -⟩)
  · exact (not_aboveLines kind.1 above).elim
  · exact (kind.2 v cycle).elim

theorem IsMVR.isADMG (kind : G.IsMVR) : G.IsADMG :=
  ⟨kind.1, fun v ⟨u, arrow, back⟩ => kind.2 u v arrow (back.mono fun _ _ => .inl)⟩

theorem IsBidirected.isMVR (kind : G.IsBidirected) : G.IsMVR := ⟨kind.2, fun u v arrow _ => kind.1 u v arrow⟩

theorem IsBidirected.ribbonless (kind : G.IsBidirected) : G.IsRibbonless := kind.isMVR.isADMG.ribbonless

/-- No node of a bidirected graph is anterior to another. -/
theorem IsBidirected.closed (kind : G.IsBidirected) : Closed G.districts.step W :=
  before_eq_arrow kind.2 ▸ fun u v arrow => (kind.1 u v arrow).elim

theorem IsUG.isLWF (kind : G.IsUG) : G.IsLWF := ⟨kind.2, fun u v arrow _ => kind.1 u v arrow⟩

theorem IsADMG.acyclic (kind : G.IsADMG) (none : NoEdges tie) : G.NoSemiDirectedCycle tie :=
  fun u v arrow back => kind.2 v ⟨u, arrow, Reach.mono back fun x y step => step.resolve_right (none x y)⟩

theorem IsDAG.isLWF (kind : G.IsDAG) : G.IsLWF := ⟨kind.1, kind.2.acyclic kind.2.1⟩

theorem IsDAG.isMVR (kind : G.IsDAG) : G.IsMVR := ⟨kind.2.1, kind.2.acyclic kind.1⟩

/-- Nodes that lead to each other are in one chain component. -/
theorem NoSemiDirectedCycle.tied (acyclic : G.NoSemiDirectedCycle tie) (there : G.SemiDirected tie u v)
    (back : G.SemiDirected tie v u) : Reach tie u v := by
  induction there with
  | refl => exact .refl _
  | head step onward ih =>
    exact .head (step.resolve_left fun arrow => acyclic _ _ arrow (onward.trans back))
      (ih (Reach.tail back step))

/-- A node that leads to `v` is not after it. -/
theorem NoSemiDirectedCycle.notAfter (acyclic : G.NoSemiDirectedCycle tie)
    (back : G.SemiDirected tie v u → G.SemiDirected tie u v) : u ∈ G.notAfter tie v :=
  Classical.or_iff_not_imp_right.2 fun there =>
    have there := Classical.not_not.1 there
    acyclic.tied there (back there)

theorem NoSemiDirectedCycle.not_child (acyclic : G.NoSemiDirectedCycle tie) (symm : ∀ u v, tie u v → tie v u)
    (hu : u ∈ G.notAfter tie v) : ¬ G.arrow v u := fun arrow =>
  hu.elim (fun tied => acyclic v u arrow (Reach.reverse tied fun x y h => .inr (symm x y h)))
    (· (.one (.inl arrow)))

end Markov.Graph
