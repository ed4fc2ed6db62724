import Markov.Evaluation.Paths
import Markov.Evaluation.Properties
import Markov.Theorems

/-!
The hypotheses of each Markov theorem can be met together, by a model that does not have everything. And S5
and S6 are not idle. The variables are 0, 1 and 2.
-/

namespace Markov.Examples

/-- Lean's kernel tries all nodes and sets. -/
local macro "checked" : term => `(by (try unfold Has); decide +kernel)

/-- The graph with these edges from 0 to 1, and no others -/
def graph (edges : List Edge) : Graph (Fin 3) where
  arrow u v := .forward ∈ edges ∧ u = 0 ∧ v = 1 ∨ .backward ∈ edges ∧ u = 1 ∧ v = 0
  line u v := .line ∈ edges ∧ (u = 0 ∧ v = 1 ∨ u = 1 ∧ v = 0)
  arc u v := .arc ∈ edges ∧ (u = 0 ∧ v = 1 ∨ u = 1 ∧ v = 0)
  line_symm := by grind
  arc_symm := by grind
  no_loop := by grind

instance {edges : List Edge} : (graph edges).DecidableEdges := by
  constructor <;> unfold graph <;> infer_instance

theorem graph_has_and_lacks (e : Edge) (more : List Edge) :
    (graph (e :: more)).Adjacent 0 1 ∧ ¬ (graph (e :: more)).Adjacent 1 2 := by
  cases e <;> simp [Graph.Adjacent, graph]

/-! ## Each theorem applies -/

/-- 0 and 1 are dependent, and 2 is independent of the pair. -/
def model : Model (Fin 3) := fun A B _ => A ⊆ {2} ∨ B ⊆ {2}

instance : DecidableModel model := fun _ _ _ _ _ _ => by unfold model; infer_instance

theorem model_has_and_lacks : model {0, 1} {2} ∅ ∧ ¬ model {0} {1} ∅ := checked

theorem sg : Semigraphoid model := by constructor <;> grind [S1, S2, S3, S4, model]
theorem s5 : S5 model := by grind [S5, model]
theorem s6 : S6 model := by grind [S6, model]

/-! Each is given all of its hypotheses: the kind, any order, the axioms, and last the property. -/

example := ug_pairwise (G := graph [.line]) checked sg.s1 sg.s2 s5 checked
example := ug_local (G := graph [.line]) checked sg.s1 sg.s2 sg.s3 s5 checked
example := dag_ordered_local (G := graph [.forward]) (place := Fin.val) checked checked sg checked
example := dag_local (G := graph [.forward]) checked sg checked
example := dag_pairwise (G := graph [.forward]) checked sg s5 s6 checked
example := dag_pairwise_nondescendant (G := graph [.forward]) checked sg s5 checked
example := bidirected_pairwise (G := graph [.arc]) checked sg.s1 sg.s3 s6 checked
example := bidirected_local (G := graph [.arc]) checked sg.s1 sg.s2 sg.s3 s6 checked
example := bidirected_connected_set (G := graph [.arc]) checked sg checked
example := admg_ordered_local (G := graph [.forward, .arc]) (place := Fin.val) checked checked sg checked
example := admg_pairwise (G := graph [.forward, .arc]) checked sg s5 s6 checked
example := lwf_local (G := graph [.line]) checked sg s5 checked
example := lwf_pairwise (G := graph [.line]) checked sg s5 s6 checked
example := lwf_pairwise_nondescendant (G := graph [.line]) checked sg s5 checked
example := mvr_local (G := graph [.arc]) checked sg s6 checked
example := mvr_pairwise (G := graph [.arc]) checked sg s5 s6 checked
example := mixed_pairwise (G := graph [.forward, .line, .arc]) checked sg s5 s6 checked

/-! ## S5 and S6 are not idle

In the graph with no edge, each of these models has the pairwise property, and lacks the global one.
-/

/-- Three copies of a coin: any copy that is given fixes the others. -/
def copies : Model (Fin 3) := fun _ _ C => C.Nonempty

instance : DecidableModel copies := fun _ _ _ _ _ _ => by unfold copies; infer_instance

theorem copies_axioms : Semigraphoid copies ∧ S6 copies := by
  refine ⟨⟨?_, ?_, ?_, ?_⟩, ?_⟩ <;> simp only [S1, S2, S3, S4, S6, copies, nonempty_iff, mem_union] <;> grind

theorem ug_needs_intersection :
    (graph []).IsUG ∧ Has copies (graph []).pairwiseGivenRest ∧ ¬ Has copies (graph []).mSeparation :=
  checked

/-- Two coins and their parity: a statement holds iff it leaves out a variable. -/
def parity : Model (Fin 3) := fun A B C => ∃ v, v ∉ A ∪ B ∪ C

instance : DecidableModel parity := fun _ _ _ _ _ _ => by unfold parity; infer_instance

theorem parity_axioms : Semigraphoid parity ∧ S5 parity := by
  refine ⟨⟨?_, ?_, ?_, ?_⟩, ?_⟩ <;> simp only [S1, S2, S3, S4, S5, parity, mem_union] <;> grind

theorem bidirected_needs_composition :
    (graph []).IsBidirected ∧ Has parity (graph []).pairwise ∧ ¬ Has parity (graph []).mSeparation :=
  checked

end Markov.Examples
