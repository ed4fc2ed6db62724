import Markov.Definitions.Sets

/-! Mixed graphs, and their kinds. -/

namespace Markov

/-- A mixed graph, with arrows `u → v`, lines `u — v` and arcs `u ↔ v`. A pair may have several edges. -/
structure Graph (V : Type) where
  (arrow line arc : V → V → Prop)
  line_symm : ∀ u v, line u v → line v u
  arc_symm : ∀ u v, arc u v → arc v u
  no_loop : ∀ v, ¬ arrow v v ∧ ¬ line v v ∧ ¬ arc v v

/-- The type of an edge, as it is seen on the way from its start to its end: `→`, `←`, `—` or `↔`. -/
inductive Edge | forward | backward | line | arc
  deriving DecidableEq

def Edge.headAtStart : Edge → Bool
  | backward | arc => true
  | forward | line => false

def Edge.headAtEnd : Edge → Bool
  | forward | arc => true
  | backward | line => false

/-- Two edges, one after the other, meet head to head. -/
def Collide (e f : Edge) : Prop := e.headAtEnd ∧ f.headAtStart

namespace Graph

variable {V : Type} (G : Graph V)

def HasEdge (u : V) : Edge → V → Prop
  | .forward, v => G.arrow u v
  | .backward, v => G.arrow v u
  | .line, v => G.line u v
  | .arc, v => G.arc u v

def Adjacent (u v : V) : Prop := G.arrow u v ∨ G.arrow v u ∨ G.line u v ∨ G.arc u v

def parents (A : Set V) : Set V := { u | ∃ v ∈ A, G.arrow u v }

/-- `A` and its ancestors -/
def ancestors (A : Set V) : Set V := { u | ∃ v ∈ A, Reach G.arrow u v }

/-- A path along arrows and `tie`, which is the lines or the arcs, on which each arrow points forward -/
def SemiDirected (tie : V → V → Prop) : V → V → Prop := Reach fun u v => G.arrow u v ∨ tie u v

/-- `A` and its anteriors -/
def anteriors (A : Set V) : Set V := { u | ∃ v ∈ A, G.SemiDirected G.line u v }

/-! The kinds, by their names in `reasoner/graphs/kinds.py` -/

def NoEdges (edge : V → V → Prop) : Prop := ∀ u v, ¬ edge u v

def OnCycle (v : V) : Prop := ∃ u, G.arrow u v ∧ Reach G.arrow v u

def NoSemiDirectedCycle (tie : V → V → Prop) : Prop := ∀ u v, G.arrow u v → ¬ G.SemiDirected tie v u

def IsUG : Prop := NoEdges G.arrow ∧ NoEdges G.arc
def IsBidirected : Prop := NoEdges G.arrow ∧ NoEdges G.line
def IsADMG : Prop := NoEdges G.line ∧ ∀ v, ¬ G.OnCycle v
def IsDAG : Prop := NoEdges G.arc ∧ G.IsADMG
def IsLWF : Prop := NoEdges G.arc ∧ G.NoSemiDirectedCycle G.line
def IsMVR : Prop := NoEdges G.line ∧ G.NoSemiDirectedCycle G.arc

/-! Ribbons (Sadeghi and Lauritzen 2012) -/

/-- The ends of lines, and their ancestors -/
def aboveLines : Set V := G.ancestors { v | ∃ w, G.line v w }

/-- A collider `h`, `i`, `j` above a line or a directed cycle is a ribbon, unless an edge from `h` to `j` has
the same end marks. -/
def IsRibbonless : Prop := ∀ h e i f j, G.HasEdge h e i → G.HasEdge i f j → Collide e f → h ≠ j →
  i ∈ G.aboveLines ∪ G.ancestors { v | G.OnCycle v } →
  ∃ g, G.HasEdge h g j ∧ g.headAtStart = e.headAtStart ∧ g.headAtEnd = f.headAtEnd

/-- What is left after removing, again and again, each arrowhead at an end of a line. Those are the
arrowheads above lines. -/
def anteriorGraph : Graph V where
  arrow u v := (G.arrow u v ∨ G.arc u v ∧ u ∈ G.aboveLines) ∧ v ∉ G.aboveLines
  line u v := G.Adjacent u v ∧ u ∈ G.aboveLines ∧ v ∈ G.aboveLines
  arc u v := G.arc u v ∧ u ∉ G.aboveLines ∧ v ∉ G.aboveLines
  line_symm := by grind [Adjacent, G.line_symm, G.arc_symm]
  arc_symm := by grind [G.arc_symm]
  no_loop v := by grind [Adjacent, G.no_loop v]

end Graph

end Markov
