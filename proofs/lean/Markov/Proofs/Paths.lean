import Markov.Definitions.Separation
import Markov.Proofs.Sets

/-!
In a ribbonless graph, an active walk gives an active path.

The walk may have colliders above lines, where a path may not. Its loops are cut out first. Then each such
collider is passed by the edge that keeps it from being a ribbon.
-/

namespace Markov

variable {V : Type} {G : Graph V} {A B C O : Set V} {u v w : V} {e : Edge} {byHead : Bool}

attribute [grind] Walk.first Walk.last Walk.nodes Walk.IsIn Edge.headAtStart Edge.headAtEnd Graph.HasEdge

theorem Walk.first_mem (walk : Walk V) : walk.first ∈ walk.nodes := by cases walk <;> grind

theorem Graph.closed_ancestors : Closed G.arrow (G.ancestors A) := closed_closure

theorem Graph.aboveLines_of_line (line : G.line u v) : u ∈ G.aboveLines := ⟨u, ⟨v, line⟩, .refl u⟩

theorem Graph.closed_aboveLines : Closed G.arrow G.aboveLines := closed_closure

/-- A walk that came to `v`, `byHead` or not, may leave it by `e`. Its colliders must be in `O`. -/
@[grind] def Passes (C O : Set V) (byHead : Bool) (v : V) (e : Edge) : Prop :=
  if byHead ∧ e.headAtStart then v ∈ O else v ∉ C

@[grind] def Walk.Passes (C O : Set V) (byHead : Bool) : Walk V → Prop
  | single _ => True
  | cons v e rest => Markov.Passes C O byHead v e ∧ rest.Passes C O e.headAtEnd

theorem Walk.isMActive_cons {rest : Walk V} :
    (cons u e rest).IsMActive G C ↔ rest.Passes C (G.ancestors C) e.headAtEnd := by
  induction rest generalizing u e with
  | single v => simp [IsMActive, inner, Passes]
  | cons v f rest ih =>
    simp only [Passes, ← @ih v f, IsMActive, inner, List.mem_cons, Markov.Passes, Collide]
    exact ⟨fun h => ⟨by grind [h e v f], by grind⟩, by grind⟩

/-- Where a walk may have its colliders -/
def Graph.opened (G : Graph V) (C : Set V) : Set V := G.ancestors C ∪ G.aboveLines

theorem Graph.closed_opened : Closed G.arrow (G.opened C) :=
  fun u v arrow => Or.imp (closed_ancestors u v arrow) (closed_aboveLines u v arrow)

/-- Where no collider may be, an edge without an arrowhead points away, and to such a node again. -/
theorem Graph.leaves_forward (edge : G.HasEdge u e v) (shut : u ∉ G.opened C) (tail : ¬ e.headAtStart) :
    e.headAtEnd ∧ v ∉ G.opened C := by
  cases e <;> grind [G.closed_opened (C := C) u v, aboveLines_of_line, opened]

/-- A walk from `v`, which it entered `byHead` or not, reaches `B`. -/
inductive Graph.Leads (G : Graph V) (B C : Set V) : Bool → V → Prop
  | stop {byHead : Bool} {v : V} : v ∈ B → Leads G B C byHead v
  | step {byHead : Bool} {v w : V} (e : Edge) : G.HasEdge v e w → Passes C (G.opened C) byHead v e →
    Leads G B C e.headAtEnd w → Leads G B C byHead v

/-- The part of a walk from `v` on. A walk that passes no opened node follows the arrows. -/
private theorem suffix {walk : Walk V} (isIn : walk.IsIn G) (passes : walk.Passes C (G.opened C) byHead)
    (hv : v ∈ walk.nodes) : ∃ (rest : Walk V) (byHead' : Bool), rest.first = v ∧ rest.last = walk.last ∧
      rest.IsIn G ∧ rest.nodes.Sublist walk.nodes ∧ rest.Passes C (G.opened C) byHead' ∧
      (byHead → walk.first ∉ G.opened C → byHead') := by
  induction walk generalizing byHead with
  | single u => exact ⟨.single u, byHead, by grind⟩
  | cons u e walk ih =>
    by_cases here : u = v
    · exact ⟨.cons u e walk, byHead, by grind⟩
    obtain ⟨rest, byHead', _⟩ := ih isIn.2 passes.2 (by grind)
    exact ⟨rest, byHead', by grind [G.leaves_forward (C := C) isIn.1]⟩

theorem Graph.Leads.without_loops (leads : G.Leads B C byHead v) : ∃ path : Walk V,
    path.first = v ∧ path.last ∈ B ∧ path.IsIn G ∧ path.nodes.Nodup ∧ path.Passes C (G.opened C) byHead := by
  induction leads with
  | @stop _ v hv => exact ⟨.single v, by grind⟩
  | @step byHead v w e edge passes _ ih =>
    obtain ⟨path, first, last, isIn, nodup, onward⟩ := ih
    by_cases again : v ∈ path.nodes
    case neg => exact ⟨.cons v e path, by grind⟩
    obtain ⟨rest, byHead', _, _, _, sub, _, _⟩ := suffix isIn onward again
    have := G.leaves_forward (C := C) edge
    exact ⟨rest, ‹_›, by grind, ‹_›, sub.nodup nodup, by cases rest <;> grind⟩

private theorem without_ribbons (ribbonless : G.IsRibbonless) {path : Walk V} (isIn : (path.cons u e).IsIn G)
    (nodup : (u :: path.nodes).Nodup) (passes : path.Passes C (G.opened C) e.headAtEnd) :
    ∃ (g : Edge) (short : Walk V), (short.cons u g).IsIn G ∧ g.headAtStart = e.headAtStart ∧
      short.last = path.last ∧ short.nodes.Sublist path.nodes ∧
      short.Passes C (G.ancestors C) g.headAtEnd := by
  induction path generalizing u e with
  | single v => exact ⟨e, .single v, by grind⟩
  | cons v f path ih =>
    obtain ⟨f', short, isIn', start, last, sub, onward⟩ := ih isIn.2 (by grind) passes.2
    by_cases fine : Passes C (G.ancestors C) e.headAtEnd v f'
    · exact ⟨e, .cons v f' short, by grind⟩
    have := sub.subset short.first_mem
    obtain ⟨g, _⟩ :=
      ribbonless u e v f' _ isIn.1 isIn'.1 (by grind [Collide]) (by grind) (by grind [Graph.opened])
    exact ⟨g, short, by grind⟩

theorem Graph.mSeparation.not_leads (separated : G.mSeparation A B C) (ribbonless : G.IsRibbonless)
    (hv : v ∈ A) : ¬ G.Leads B C false v := by
  intro leads
  obtain ⟨path, rfl, last, isIn, nodup, passes⟩ := leads.without_loops
  cases path with
  | single v => exact separated _ isIn nodup hv last (by simp [Walk.IsMActive, Walk.inner])
  | cons v e path =>
    obtain ⟨g, short, isIn, _, _, sub, active⟩ := without_ribbons ribbonless isIn nodup passes.2
    exact separated _ isIn ((sub.cons_cons v).nodup nodup) hv (by grind) (Walk.isMActive_cons.2 active)

end Markov
