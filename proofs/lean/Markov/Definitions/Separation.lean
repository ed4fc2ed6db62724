import Markov.Definitions.Graphs
import Markov.Definitions.Models

/-! Separation as the lecture defines it: m-separation by paths, and c-separation by walks. -/

namespace Markov

variable {V : Type}

/-- A list of nodes, with an edge between each and the next -/
inductive Walk (V : Type)
  | single (v : V)
  | cons (v : V) (e : Edge) (rest : Walk V)

/-- A longest part of a walk that has only lines. It may be a single node. -/
structure Section (V : Type) where
  nodes : List V
  /-- Whether an arrowhead points at each of its ends -/
  isCollider : Bool

namespace Walk

def first : Walk V → V
  | single v | cons v _ _ => v

def last : Walk V → V
  | single v => v
  | cons _ _ rest => rest.last

def nodes : Walk V → List V
  | single v => [v]
  | cons v _ rest => v :: rest.nodes

def IsIn (G : Graph V) : Walk V → Prop
  | single _ => True
  | cons v e rest => G.HasEdge v e rest.first ∧ rest.IsIn G

def IsPath (walk : Walk V) : Prop := walk.nodes.Nodup

/-- Each inner node, between its two edges -/
def inner : Walk V → List (Edge × V × Edge)
  | cons _ e (cons v f rest) => (e, v, f) :: (cons v f rest).inner
  | _ => []

/-- Its colliders are in `C` or are ancestors of `C`, and none of its other inner nodes is in `C`. -/
def IsMActive (G : Graph V) (C : Set V) (path : Walk V) : Prop :=
  ∀ e v f, (e, v, f) ∈ path.inner → (Collide e f → v ∈ G.ancestors C) ∧ (¬ Collide e f → v ∉ C)

/-- The sections, if the first has begun with the nodes `begun`, and `byHead` tells how it was entered -/
def sectionsFrom (byHead : Bool) (begun : List V) : Walk V → List (Section V)
  | single v => [⟨v :: begun, false⟩]
  | cons v .line rest => rest.sectionsFrom byHead (v :: begun)
  | cons v e rest => ⟨v :: begun, byHead && e.headAtStart⟩ :: rest.sectionsFrom e.headAtEnd []

def sections (walk : Walk V) : List (Section V) := walk.sectionsFrom false []

/-- Its collider sections meet `C`, and its other sections do not. -/
def IsCActive (C : Set V) (walk : Walk V) : Prop :=
  ∀ s ∈ walk.sections, s.isCollider ↔ ∃ v ∈ s.nodes, v ∈ C

end Walk

/-- No path from `A` to `B` is active. In a DAG this is d-separation. In an undirected graph, which has no
colliders, it says that each path meets `C`. -/
def Graph.mSeparation (G : Graph V) : Model V := fun A B C =>
  ∀ path : Walk V, path.IsIn G → path.IsPath → path.first ∈ A → path.last ∈ B → ¬ path.IsMActive G C

/-- Each two nodes with no edge have a separator. -/
def Graph.IsMaximal (G : Graph V) : Prop := ∀ i j, i ≠ j → ¬ G.Adjacent i j →
  ∃ C, i ∉ C ∧ j ∉ C ∧ G.mSeparation {i} {j} C

/-- No walk from `A` to `B` is active (Studený 1998). -/
def Graph.cSeparation (G : Graph V) : Model V := fun A B C =>
  ∀ walk : Walk V, walk.IsIn G → walk.first ∈ A → walk.last ∈ B → ¬ walk.IsCActive C

end Markov
