"""Does a goal follow from premises by the axioms?"""

from reasoner.engines import proofs
from reasoner.engines.choice import choose
from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import graph_countermodel, listed_countermodel
from reasoner.engines.focus import FEW, decide
from reasoner.engines.notebook import Notebook, ProofTooLong
from reasoner.errors import Undecided
from reasoner.kernel.certificate import AnyEvidence, Prove, Verdict
from reasoner.kernel.question import Entailment
from reasoner.logic.evidence import Computation, Limit
from reasoner.logic.names import lookalikes, spell_all
from reasoner.logic.triples import Triple, support
from reasoner.questions.common import certified, problem_of


def prove(question: Entailment, engine: str) -> Prove:
    engine = choose(engine, question.rules)
    goal = question.universe.encode(question.goal)
    try:
        problem = problem_of(question)
        verdict, evidence = _settle(question, problem, goal, engine)
        notes = _likely_slips(question, problem, goal) if verdict == "no" else ()
        return certified(
            Prove(question=question, verdict=verdict, evidence=evidence, engine=engine, notes=notes)
        )
    except Undecided as limit:
        return Prove(question=question, verdict="unknown", evidence=Limit(str(limit)), engine=engine)


def _settle(question: Entailment, problem: Problem, goal: Triple, engine: str) -> tuple[Verdict, AnyEvidence]:
    universe, source = question.universe, question.source
    if goal in problem.premises or (source is not None and source.is_global and not source.strangers([goal])):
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
