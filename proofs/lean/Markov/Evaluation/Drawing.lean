import Markov.Evaluation.Graphs

/-! A graph as Python hands it over, in bit masks. -/

namespace Markov

variable {n : Nat}

/-- For each node: its children, its neighbours, its spouses, and its place in an order -/
structure Drawing where
  (arrows lines arcs places : Array Nat)

namespace Drawing

def Joins (masks : Array Nat) (u v : Fin n) : Prop := u ≠ v ∧ (masks.getD u 0).testBit v

instance {masks : Array Nat} : DecidableRel (Joins (n := n) masks) := by unfold Joins; infer_instance

def graph (drawing : Drawing) (n : Nat) : Graph (Fin n) where
  arrow := Joins drawing.arrows
  line u v := Joins drawing.lines u v ∧ Joins drawing.lines v u
  arc u v := Joins drawing.arcs u v ∧ Joins drawing.arcs v u
  line_symm _ _ := And.symm
  arc_symm _ _ := And.symm
  no_loop := by simp [Joins]

instance {drawing : Drawing} : (drawing.graph n).DecidableEdges := by
  constructor <;> unfold graph <;> infer_instance

def place (drawing : Drawing) (n : Nat) (v : Fin n) : Nat := drawing.places.getD v 0

end Drawing

end Markov
