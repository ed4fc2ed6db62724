"""Does a goal follow from premises by the axioms? Does a rule, for all sets?"""

from contextlib import suppress
from functools import partial

from reasoner.answers.prove import ProveAnswer
from reasoner.engines.choice import choose
from reasoner.engines.focus import FEW
from reasoner.errors import Undecided
from reasoner.kernel.certificate import AnyEvidence, Instances
from reasoner.kernel.premise_questions import Entailment
from reasoner.limits import share_of_time
from reasoner.logic.evidence import Cases, Computation, Theorem
from reasoner.questions.common import answered
from reasoner.questions.entailment import Outcome, from_graph, likely_slips, outcome
from reasoner.questions.judges.axioms import ByAxioms
from reasoner.questions.judges.choice import conflict, is_a_log, judged, suits_chaining
from reasoner.questions.parts import by_parts
from reasoner.questions.truth import with_truth
from reasoner.views.steps import all_steps, triple_of

#: Up to this many premises that assert something, a proof by cases is tried before a search for a graph.
_FEW_ASSERTIONS = 40
_SHARE_FOR_CASES = 0.25


def prove(question: Entailment, engine: str) -> ProveAnswer:
    chosen = choose(engine, question.rules)
    form = partial(
        ProveAnswer, question=question, engine="chaining" if suits_chaining(question, engine) else chosen
    )

    def work() -> ProveAnswer:
        if question.rule is not None:
            holds, instances = in_parts(question, engine)
            return form(verdict="yes" if holds else "no", evidence=instances)
        if found := conflict(_suspects(question, engine), None, engine):
            judge, claims = found[0], found[0].premises(found[1])
            # The judge builds the proof of a separation that a premise denies, on a graph of any size.
            is_large = question.graph is not None and len(question.universe) > FEW
            refutation = (
                judge.refutation(found[1]) if is_large else _decided(question.asking(claims, ()), engine)[1]
            )
            return form(verdict="yes", evidence=refutation, conflict=claims)
        follows, evidence = (in_parts if question.goals else _decided)(question, engine)
        if follows:
            return form(verdict="yes", evidence=evidence)
        return form(verdict="no", evidence=evidence, notes=likely_slips(question))

    return with_truth(answered(form, work), question.goal)


def _decided(question: Entailment, engine: str) -> tuple[bool, AnyEvidence]:
    if suits_chaining(question, engine):
        if (found := _by_cases(question, engine)) and not isinstance(found[1], Computation):
            return found
        return from_graph(question, engine) or judged(ByAxioms(question, question.goal, engine))
    return outcome(question, engine)


def _by_cases(question: Entailment, engine: str) -> Outcome | None:
    """For a log that is nearly all dependences, where too much follows from the rest to chain forward.

    Its judge would look for a graph, which each dependence makes harder. In a case, each is just looked up.
    """
    if engine != "auto" or not (is_a_log(question) and question.rules.is_among_s1_to_s6):
        return None
    assertions = sum(bool(claim.alternatives) for claim in question.claims)
    if assertions <= _FEW_ASSERTIONS and not ByAxioms(question, question.goal).is_quick:
        with suppress(Undecided), share_of_time(_SHARE_FOR_CASES):
            return outcome(question, engine)
    return None


def _suspects(question: Entailment, engine: str) -> Entailment:
    """The question with fewer premises, which contradict each other if all of them do."""
    if (found := _by_cases(question.asking(question.premises, ()), engine)) is None:
        return question
    is_contradictory, evidence = found
    if not isinstance(evidence, Cases):
        return question if is_contradictory else question.asking((), ())
    proved = {triple_of(step, question.universe) for step in all_steps(evidence)}
    pairs = zip(question.premises, question.claims, strict=True)
    return question.asking([each for each, claim in pairs if proved.issuperset(claim.premises)], ())


def in_parts(question: Entailment, engine: str) -> tuple[bool, Instances | Computation | Theorem]:
    """For a rule, or for a goal with `and`."""
    return by_parts(question, lambda asked: _decided(asked, engine))
