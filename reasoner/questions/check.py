"""Does one Markov property of a graph give another?"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from msgspec import structs

from reasoner.answers.check import CheckAnswer
from reasoner.engines.bases import Comparison
from reasoner.engines.cases import settle
from reasoner.engines.choice import choose, close
from reasoner.engines.closure import Closure, problem_of
from reasoner.engines.countermodels import READABLE, graph_countermodel, listed_countermodel
from reasoner.engines.focus import FEW, Decision, decide, whole
from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.engines.small_failures import Failure
from reasoner.engines.theorems import theorem
from reasoner.errors import InputError, Undecided
from reasoner.graphs.deterministic import function_of_parents
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import GoalEvidence, Number
from reasoner.kernel.premise_questions import CheckQuestion, Premises
from reasoner.limits import share_of_time
from reasoner.logic.axioms import S1_TO_S6, SEMIGRAPHOID, Axioms
from reasoner.logic.claims import independence
from reasoner.logic.evidence import Computation, Proof, Theorem, has_nothing_to_check
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, by_size
from reasoner.questions.common import answered
from reasoner.questions.truth import with_truth

#: A yes on a graph with at most this many nodes carries a proof of every statement.
PROVED_UP_TO = 8
#: On more nodes than this, `auto` does not try whether a closure or a count is cheap.
COMPUTED_UP_TO = 120
#: Of the time, for work that the verdict can do without. One operation may overrun it by as much again.
_SHARE_FOR_EXTRAS = 0.2

T = TypeVar("T")

_D_SEPARATION = Theorem(
    "with each deterministic node a function of its parents, the local property gives every D-separation "
    "under S1–S4",
    "Geiger, Verma and Pearl 1990",
)


def check(question: CheckQuestion, engine: str, *, counts: bool = False) -> CheckAnswer:
    form = partial(CheckAnswer, question=question, engine=choose(engine, question.rules))
    wants_counts = counts or engine != "auto"
    comparison = None if question.graph.deterministic else comparison_of(question)
    answer = answered(form, lambda: _counted_if_cheap(question, comparison, engine))
    if wants_counts and answer.verdict != "unknown" and answer.required is None:
        answer = answered(form, partial(_counted, answer, engine), otherwise=answer)
    if comparison is None or (missing := answer.missing) is None:
        return answer
    # The verdict stands even if no time is left for the advice.
    with suppress(Undecided):
        closing = _closing(comparison, answer, engine, is_patient=wants_counts)
        answer = structs.replace(answer, closing=closing)
    return with_truth(answer, missing)


def _if_cheap(question: CheckQuestion, work: Callable[[], T]) -> T | None:
    """The result of work that the verdict can do without, unless its diagrams prove costly."""
    if len(question.universe) <= COMPUTED_UP_TO:
        from reasoner.engines.diagrams.families import only_if_cheap

        with suppress(Undecided), share_of_time(_SHARE_FOR_EXTRAS), only_if_cheap():
            return work()
    return None


def _counted_if_cheap(question: CheckQuestion, comparison: Comparison | None, engine: str) -> CheckAnswer:
    """There is no comparison if the graph has deterministic nodes."""
    if comparison is None:
        answer = CheckAnswer(question=question, verdict="yes", evidence=_D_SEPARATION)
    elif engine == "auto" and len(question.universe) <= PROVED_UP_TO:
        closed = _if_cheap(question, partial(compare, question, engine))
        return decided(question, comparison, engine) if closed is None else _with_evidence(closed, comparison)
    else:
        answer = decided(question, comparison, engine)
    is_by_diagrams = question.rules.is_semigraphoid and (
        answer.verdict == "yes" or choose(engine, question.rules) == "diagram"
    )
    if answer.required is not None or engine != "auto" or not is_by_diagrams:
        return answer
    counted = _if_cheap(question, partial(_counted, answer, engine))
    return answer if counted is None else counted


def _counted(answer: CheckAnswer, engine: str) -> CheckAnswer:
    """After a yes, all that is required is derived. After a no, the closure also has a smallest gap."""
    from reasoner.engines.diagrams.diagram_closure import count_of

    question = answer.question
    if answer.verdict == "no":
        return compare(question, engine)
    if question.graph.deterministic:
        count = close(problem_of(_with_functions_stated(question.graph)), engine).count()
    elif question.rules.is_semigraphoid:
        count = count_of(Property.of(question.target))
    else:
        count = close(problem_of(question), engine).tally(Property.of(question.target)).required
    return structs.replace(answer, derived=Number(count), required=Number(count))


def _with_functions_stated(graph: Graph) -> Premises:
    """By the theorem, what S1–S4 give from these premises is just what D-separation has."""
    stated = (function_of_parents(graph, node).statement(graph.nodes) for node in graph.deterministic)
    return Premises(
        axioms=SEMIGRAPHOID,
        premises=tuple(filter(None, stated)),
        graph=structs.replace(graph, deterministic=()),
        start="local",
    )


def decided(question: CheckQuestion, comparison: Comparison, engine: str) -> CheckAnswer:
    """The answer, with a closure as the last resort. The kernel has yet to check it."""
    if engine != "auto":
        return _with_evidence(compare(question, engine), comparison)
    found = comparison.decide(question.rules)
    if found is None:
        return compare(question, engine)
    if not isinstance(found, Failure):
        return CheckAnswer(
            question=question, verdict="yes", evidence=comparison.best_evidence(found, question.rules)
        )
    return CheckAnswer(
        question=question,
        verdict="no",
        evidence=found.evidence(),
        missing=question.universe.decode(found.missing),
        engine=choose(engine, question.rules),
    )


def _with_evidence(answer: CheckAnswer, comparison: Comparison) -> CheckAnswer:
    """A theorem that is proved in Lean, or the proofs of a basis, say more than a bare computation."""
    axioms = answer.question.rules
    if answer.verdict == "yes" and isinstance(answer.evidence, Computation):
        with suppress(Undecided), share_of_time(_SHARE_FOR_EXTRAS):
            found = comparison.by_proof(axioms)
            if found is not None and not isinstance(found, Failure):
                evidence = comparison.best_evidence(found, axioms)
                return (
                    answer if has_nothing_to_check(evidence) else structs.replace(answer, evidence=evidence)
                )
    return answer


def comparison_of(question: CheckQuestion) -> Comparison:
    if question.source is None:
        raise InputError("A check needs a property to start from (--from).")
    return Comparison(Property.of(question.source), Property.of(question.target))


def compare(question: CheckQuestion, engine: str) -> CheckAnswer:
    """The answer by a closure, which the kernel has yet to check."""
    target = Property.of(question.target)
    closure = close(problem_of(question), engine)
    derived, required, missing = closure.tally(target)
    evidence: GoalEvidence | None = None
    if question.is_checkable:
        evidence = proofs(question, closure) if missing is None else _countermodel(question, closure, missing)
    return CheckAnswer(
        question=question,
        verdict="yes" if missing is None else "no",
        evidence=evidence or Computation(closure.engine),
        engine=choose(engine, question.rules),
        derived=Number(derived),
        required=Number(required),
        missing=None if missing is None else question.universe.decode(missing),
    )


def proofs(question: CheckQuestion, closure: Closure) -> Proof | None:
    """Of every statement of the target, if the graph is small and none of them takes cases."""
    if len(question.universe) > PROVED_UP_TO:
        return None
    goals = sorted(
        set(Property.of(question.target).parts(elementary=question.rules.is_semigraphoid)), key=by_size
    )
    builder = ProofBuilder()
    try:
        closure.explain(goals, builder)
        return builder.proof(goals, question.universe)
    except NoProof:
        return None


def _countermodel(question: CheckQuestion, closure: Closure, missing: Triple) -> GoalEvidence | None:
    problem, universe = closure.problem, question.universe
    if problem.axioms.is_among_s1_to_s6:
        if problem.size > FEW and (model := graph_countermodel(problem, missing, universe, question.graph)):
            return model
        if closure.count() <= READABLE:
            return listed_countermodel(problem, {missing: Decision(False, whole(problem), closure)}, universe)
    return settle(problem, independence(missing), universe, closure.engine)[1]


def _closing(
    comparison: Comparison, answer: CheckAnswer, engine: str, *, is_patient: bool
) -> tuple[tuple[str, ...], ...] | None:
    """Each further axiom that closes the gap alone; failing that, one set from which none can be spared."""
    question = answer.question
    target = Property.of(question.target)

    def closes(further: Sequence[str]) -> bool:
        axioms = Axioms.named([*question.axioms, *further], question.rules.own)
        if len(question.universe) > FEW and (found := comparison.decide(axioms)):
            return not isinstance(found, Failure)
        if theorem(comparison.source, axioms):
            return True
        if answer.derived is not None and answer.missing is not None:
            work = partial(by_closure, axioms, answer.missing)
            if (result := work() if is_patient else _if_cheap(question, work)) is not None:
                return result
        raise Undecided("no closure is within reach")

    def by_closure(axioms: Axioms, missing: Statement) -> bool:
        stronger = replace(problem_of(question), axioms=axioms)
        if not decide(stronger, question.universe.encode(missing), engine).follows:
            return False
        return close(stronger, engine).tally(target).missing is None

    absent = [name for name in S1_TO_S6 if name not in question.rules.names]
    if alone := tuple((name,) for name in absent if closes([name])):
        return alone
    if len(absent) < 2 or not closes(absent):
        return ()
    for name in absent[::-1]:
        fewer = [other for other in absent if other != name]
        if len(fewer) > 1 and closes(fewer):
            absent = fewer
    return (tuple(absent),)
