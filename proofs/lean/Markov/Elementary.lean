import Markov.Proofs.Constants
import Markov.Proofs.Rules

/-!
What `reasoner verify` relies on when it puts elementary statements in the place of all statements, and when
it takes the variables that a countermodel leaves out to be constant.
-/

namespace Markov

variable {V : Type} {M P : Model V} {E : Elementary V} {A B C A' B' C' L : Set V} {a b : V}

/-! ## A semi-graphoid is fixed by its elementary statements -/

/-- Matúš's lemma: a statement holds iff all its elementary parts do. -/
theorem matus [Finite V] (sg : Semigraphoid M) (st : IsStatement A B C) :
    M A B C ↔ M.elementary.model A B C :=
  ⟨fun h => (st.ind h).parts sg, sg.of_parts st⟩

/-- So one semi-graphoid has all of another, such as a graph's separations, if it has the elementary ones. -/
theorem elementary_suffice [Finite V] (sg : Semigraphoid M) (other : Semigraphoid P) :
    (∀ a b L, IsStatement {a} {b} L → P {a} {b} L → M {a} {b} L) → Has M P :=
  sg.has_of_elementary other

/-- It also has each statement that one of its own covers. -/
theorem covered_holds (sg : Semigraphoid M) (st : IsStatement A B C) (st' : IsStatement A' B' C') :
    Covers A B C A' B' C' → M A B C → M A' B' C' :=
  sg.covered st st'

/-! ## The elementary rules say just what the axioms do -/

theorem rules_of_axioms (sg : Semigraphoid M) :
    M.elementary.Symmetric ∧ M.elementary.RuleS4 ∧
    (S5 M → M.elementary.RuleS5) ∧ (S6 M → M.elementary.RuleS6) :=
  ⟨sg.s1.symmetric, sg.ruleS4, sg.ruleS5, sg.ruleS6⟩

theorem axioms_of_rules [Finite V] (symm : E.Symmetric) (rule : E.RuleS4) :
    Semigraphoid E.model ∧ (E.RuleS5 → S5 E.model) ∧ (E.RuleS6 → S6 E.model) :=
  ⟨E.semigraphoid symm rule, (·.s5), (·.s6)⟩

/-- The elementary statements of that model are just those of `E`. -/
theorem elementary_of_model (st : IsStatement {a} {b} L) : E.model.elementary a b L ↔ E a b L :=
  E.model_single st

/-- The chain rule: to see whether that model has a statement, look up one part for each pair. -/
theorem chain_rule [Finite V] (symm : E.Symmetric) (rule : E.RuleS4) {place : V → Nat}
    (distinct : place.Injective) (st : IsStatement A B C) : E.model A B C ↔ E.chained place A B C :=
  ⟨(·.chained st), E.model_of_chained symm rule distinct st⟩

/-! ## Constants -/

/-- Each axiom is kept without help from the others, so any set of them is kept. -/
theorem constants_keep {U : Type} (M : Model U) (name : U → V) :
    let M' := M.withConstants name
    (S1 M → S1 M') ∧ (S2 M → S2 M') ∧ (S3 M → S3 M') ∧ (S4 M → S4 M') ∧ (S5 M → S5 M') ∧ (S6 M → S6 M') :=
  ⟨S1.withConstants, S2.withConstants, S3.withConstants, S4.withConstants, S5.withConstants, S6.withConstants⟩

end Markov
