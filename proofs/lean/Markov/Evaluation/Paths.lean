import Markov.Definitions.Separation
import Markov.Evaluation.Graphs
import Markov.Evaluation.Models

/-! Deciding m-separation, by listing the paths. -/

namespace Markov.Graph

open Walk

variable {n : Nat} (G : Graph (Fin n)) [G.DecidableEdges]

/-- The paths from `u` that have at most `size` nodes, and go on to none of `seen` -/
def pathsFrom (size : Nat) (seen : List (Fin n)) (u : Fin n) : List (Walk (Fin n)) :=
  match size with
  | 0 => []
  | size + 1 =>
    single u :: ((List.finRange n).filter (· ∉ u :: seen)).flatMap fun v =>
      (Edge.all.filter (G.HasEdge u · v)).flatMap fun e => (pathsFrom size (u :: seen) v).map (cons u e)

variable {G}

theorem mem_pathsFrom {size seen u path} (new : u ∉ seen) : path ∈ G.pathsFrom size seen u ↔
    path.first = u ∧ path.IsIn G ∧ path.IsPath ∧ path.nodes.length ≤ size ∧ ∀ v ∈ path.nodes, v ∉ seen := by
  induction size generalizing seen u path with
  | zero => cases path <;> simp [pathsFrom, nodes]
  | succ size ih =>
    cases path with
    | single => simp [pathsFrom, IsPath, IsIn, nodes, first]; grind
    | cons v e rest =>
      have : rest.first ∈ rest.nodes := by cases rest <;> simp [first, nodes]
      simp [pathsFrom, IsPath, IsIn, nodes, first.eq_2]
      grind [IsPath]

theorem mem_paths {u path} : path ∈ G.pathsFrom n [] u ↔ path.first = u ∧ path.IsIn G ∧ path.IsPath := by
  have short (h : path.IsPath) : path.nodes.length ≤ n := by
    simpa using List.Nodup.length_le_of_subset h fun v _ => List.mem_finRange v
  grind [mem_pathsFrom]

instance {C : Set (Fin n)} [DecidableSet C] {path : Walk (Fin n)} : Decidable (path.IsMActive G C) :=
  decidable_of_iff
    (∀ x ∈ path.inner, (Collide x.1 x.2.2 → x.2.1 ∈ G.ancestors C) ∧ (¬ Collide x.1 x.2.2 → x.2.1 ∉ C))
    (by simp only [IsMActive, Prod.forall])

instance : DecidableModel G.mSeparation := fun A B C _ _ _ =>
  decidable_of_iff (∀ u, u ∈ A → ∀ path ∈ G.pathsFrom n [] u, path.last ∈ B → ¬ path.IsMActive G C)
    (by simp only [mSeparation, mem_paths]; grind)

end Markov.Graph
