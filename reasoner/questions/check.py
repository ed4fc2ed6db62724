"""Does one Markov property of a graph give another?"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from msgspec import structs

from reasoner.engines.choice import choose, close
from reasoner.engines.closure import Closure, Problem
from reasoner.engines.countermodels import READABLE, graph_countermodel, listed_countermodel
from reasoner.engines.focus import FEW, Decision, decide, whole
from reasoner.engines.graph_model import computable
from reasoner.engines.notebook import Notebook
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Countermodel
from reasoner.kernel.certificate import Check, Count
from reasoner.kernel.question import Comparison
from reasoner.logic.axioms import LECTURE, Axioms
from reasoner.logic.evidence import Computation, Proof
from reasoner.logic.triples import Triple, by_size
from reasoner.questions.common import answered, problem_of

#: A yes on a graph with at most this many nodes carries a proof of every statement.
PROVED_UP_TO = 8


def check(question: Comparison, engine: str) -> Check:
    chosen = choose(engine, question.rules)

    def work() -> dict[str, Any]:
        target = computable(question.target)
        closure = close(problem_of(question), chosen)
        derived, required, missing = closure.tally(target)
        evidence: Proof | Countermodel | None = None
        if missing is not None and question.is_checkable:
            evidence = _countermodel(question, closure, missing)
        elif len(question.universe) <= PROVED_UP_TO and question.is_checkable:
            evidence = _proofs(question, closure)
        return {
            "verdict": "yes" if missing is None else "no",
            "evidence": evidence or Computation(chosen),
            "derived": Count(derived),
            "required": Count(required),
            "missing": missing and question.universe.decode(missing),
        }

    answer = answered(Check, question, work, engine=chosen)
    if answer.missing is not None:
        # The verdict stands even if no time is left for the advice.
        with suppress(Undecided):
            missing = question.universe.encode(answer.missing)
            return structs.replace(answer, closing=_closing(question, problem_of(question), missing, engine))
    return answer


def _proofs(question: Comparison, closure: Closure) -> Proof:
    goals = sorted(set(question.target.parts(elementary=question.rules.is_semigraphoid)), key=by_size)
    notebook = Notebook()
    closure.explain(goals, notebook)
    return notebook.proof(goals, question.universe)


def _countermodel(question: Comparison, closure: Closure, missing: Triple) -> Countermodel | None:
    problem, universe = closure.problem, question.universe
    if problem.size > FEW and (model := graph_countermodel(problem, missing, universe, question.graph)):
        return model
    if closure.count() <= READABLE:
        return listed_countermodel(Decision(False, whole(problem), closure), missing, universe)
    return listed_countermodel(decide(problem, missing, closure.engine), missing, universe)


def _closing(
    question: Comparison, problem: Problem, missing: Triple, engine: str
) -> tuple[tuple[str, ...], ...]:
    """Each further axiom that closes the gap alone; failing that, one set from which none can be spared."""

    def closes(further: Sequence[str]) -> bool:
        stronger = replace(problem, axioms=Axioms.named([*question.axioms, *further]))
        return (
            decide(stronger, missing, engine).follows
            and close(stronger, engine).tally(computable(question.target)).missing is None
        )

    absent = [name for name in LECTURE if name not in question.rules.names]
    if alone := tuple((name,) for name in absent if closes([name])):
        return alone
    if len(absent) < 2 or not closes(absent):
        return ()
    for name in absent[::-1]:
        fewer = [other for other in absent if other != name]
        if len(fewer) > 1 and closes(fewer):
            absent = fewer
    return (tuple(absent),)
