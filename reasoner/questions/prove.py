"""Does a goal follow from premises by the axioms? Does a rule, for all sets?"""

from functools import partial

from reasoner.answers.prove import ProveAnswer
from reasoner.engines.choice import choose
from reasoner.engines.focus import FEW
from reasoner.kernel.certificate import AnyEvidence, Instances
from reasoner.kernel.premise_questions import Entailment
from reasoner.logic.evidence import Computation, Theorem
from reasoner.questions.common import answered
from reasoner.questions.entailment import from_graph, likely_slips, outcome
from reasoner.questions.judges.axioms import ByAxioms
from reasoner.questions.judges.choice import conflict, judged, suits_chaining
from reasoner.questions.parts import by_parts
from reasoner.questions.truth import with_truth


def prove(question: Entailment, engine: str) -> ProveAnswer:
    chosen = choose(engine, question.rules)
    form = partial(
        ProveAnswer, question=question, engine="chaining" if suits_chaining(question, engine) else chosen
    )

    def work() -> ProveAnswer:
        if question.rule is not None:
            holds, instances = in_parts(question, engine)
            return form(verdict="yes" if holds else "no", evidence=instances)
        if found := conflict(question, None, engine):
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
        return from_graph(question, engine) or judged(ByAxioms(question, question.goal, engine))
    return outcome(question, engine)


def in_parts(question: Entailment, engine: str) -> tuple[bool, Instances | Computation | Theorem]:
    """For a rule, or for a goal with `and`."""
    return by_parts(question, lambda asked: _decided(asked, engine))
