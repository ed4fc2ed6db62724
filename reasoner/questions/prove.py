"""Does a goal follow from premises by the axioms?"""

from typing import Any

from reasoner.engines import proofs
from reasoner.engines.choice import choose
from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import graph_countermodel, listed_countermodel
from reasoner.engines.focus import FEW, decide
from reasoner.engines.notebook import Notebook, ProofTooLong
from reasoner.kernel.certificate import AnyEvidence, Prove, Verdict
from reasoner.kernel.question import Entailment
from reasoner.logic.evidence import Computation
from reasoner.logic.names import lookalikes, spell_all
from reasoner.logic.triples import Triple, support
from reasoner.questions.common import answered, problem_of


def prove(question: Entailment, engine: str) -> Prove:
    engine = choose(engine, question.rules)
    goal = question.universe.encode(question.goal)

    def work() -> dict[str, Any]:
        problem = problem_of(question)
        verdict, evidence = _settle(question, problem, goal, engine)
        return {
            "verdict": verdict,
            "evidence": evidence if question.is_checkable else Computation(engine),
            "notes": _likely_slips(question, problem, goal) if verdict == "no" else (),
        }

    return answered(Prove, question, work, engine=engine)


def _settle(question: Entailment, problem: Problem, goal: Triple, engine: str) -> tuple[Verdict, AnyEvidence]:
    universe, source = question.universe, question.source
    if goal in problem.premises or (
        source is not None and source.is_separation and not source.strangers([goal])
    ):
        notebook = Notebook()
        return "yes", notebook.proof([notebook.premise(goal)], universe)
    if problem.size > FEW and (model := graph_countermodel(problem, goal, universe, question.graph)):
        return "no", model

    decision = decide(problem, goal, engine)
    if not decision.follows:
        return "no", listed_countermodel(decision, goal, universe) or Computation(engine)
    try:
        return "yes", proofs.prove(problem, goal, decision).proof([goal], universe)
    except ProofTooLong:
        return "yes", Computation(engine)


def _likely_slips(question: Entailment, problem: Problem, goal: Triple) -> tuple[str, ...]:
    """Reasons to suspect that a no comes from a typing slip."""
    notes = [f"{spell_all(group)} are different variables." for group in lookalikes(question.universe.names)]
    unmentioned = support(goal) if problem.graph is None else 0
    for premise in problem.premises:
        unmentioned &= ~support(premise)
    if unmentioned:
        notes.insert(0, f"No premise mentions {spell_all(question.universe.named(unmentioned))}.")
    return tuple(notes)
