import Markov.Definitions.Separation

/-!
The Markov properties of `reasoner/graphs/definitions.py`, each as the statements that it lists.
The global property is the graph's separation itself.
-/

namespace Markov.Graph

variable {V : Type} (G : Graph V)

/-- The nodes that are neither `v` nor next to it -/
def apartFrom (v : V) : Set V := { u | u ≠ v ∧ ¬ G.Adjacent v u }

/-- The chain component of `v`, which `tie` holds together, and the non-descendants of that component -/
def notAfter (tie : V → V → Prop) (v : V) : Set V := { u | Reach tie v u ∨ ¬ G.SemiDirected tie v u }

/-- Two nodes with no edge are independent given all others. -/
def pairwiseGivenRest : Model V := fun A B C => ∃ i, ∃ j ∈ G.apartFrom i,
  A = {i} ∧ B = {j} ∧ C = everything \ {i, j}

/-- The lecture's form: two nodes with no edge are independent given their other anteriors. -/
def pairwise : Model V := fun A B C => ∃ i, ∃ j ∈ G.apartFrom i,
  A = {i} ∧ B = {j} ∧ C = G.anteriors {i, j} \ {i, j}

/-- Frydenberg's form, with either node on the left -/
def pairwiseNondescendant : Model V := fun A B C => ∃ i, ∃ j ∈ G.notAfter G.line i ∩ G.apartFrom i,
  (A = {i} ∧ B = {j} ∨ A = {j} ∧ B = {i}) ∧ C = G.notAfter G.line i \ {i, j}

/-- Given its parents and neighbours, a node is independent of the other nodes that are not after it. -/
def localWithLines : Model V := fun A B C => ∃ v,
  A = {v} ∧ B = G.notAfter G.line v ∩ G.apartFrom v ∧ C = G.parents {v} ∪ { u | G.line v u }

/-- The same where arcs join the chain components. The spouses are left out, and are not given. -/
def localWithArcs : Model V := fun A B C => ∃ v,
  A = {v} ∧ B = G.notAfter G.arc v ∩ G.apartFrom v ∧ C = G.parents {v}

/-- Each node has its own place, after those of its parents. -/
def IsOrder (place : V → Nat) : Prop :=
  (∀ u v, place u = place v → u = v) ∧ ∀ u v, G.arrow u v → place u < place v

/-- Given its parents, a node is independent of its other predecessors. -/
def orderedLocal (place : V → Nat) : Model V := fun A B C => ∃ v,
  A = {v} ∧ B = { u | place u < place v } \ G.parents {v} ∧ C = G.parents {v}

/-- The nodes that arcs inside `W` join to `v` -/
def district (W : Set V) (v : V) : Set V := { u | Reach (fun x y => G.arc x y ∧ y ∈ W) v u }

/-- That district and its parents, with `v` among them -/
def blanket (W : Set V) (v : V) : Set V := G.district W v ∪ G.parents (G.district W v)

/-- Richardson's form for ADMGs: in each ancestral set `W` whose last node is `v`, that node is independent
of the others given its blanket. -/
def orderedLocalInEachSet (place : V → Nat) : Model V := fun A B C => ∃ W : Set V, ∃ v ∈ W,
  G.parents W ⊆ W ∧ (∀ u ∈ W, place u ≤ place v) ∧
  A = {v} ∧ B = W \ G.blanket W v ∧ C = G.blanket W v \ {v}

/-- A connected set is independent of all nodes that are neither in it nor next to it. -/
def connectedSet : Model V := fun A B C => ∃ v ∈ A,
  A ⊆ G.district A v ∧ B = { u | ∀ a ∈ A, u ∈ G.apartFrom a } ∧ C = ∅

end Markov.Graph
