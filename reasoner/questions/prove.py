"""Does a goal follow from premises by the axioms? Does a rule, for all sets?"""

from functools import partial

from msgspec import structs

from reasoner.answers.prove import ProveAnswer
from reasoner.engines.choice import choose
from reasoner.engines.focus import FEW
from reasoner.errors import Undecided
from reasoner.kernel.certificate import AnyEvidence, Instance, Instances
from reasoner.kernel.premise_questions import Entailment
from reasoner.logic.evidence import Computation, Theorem
from reasoner.questions.common import answered
from reasoner.questions.entailment import from_graph, likely_slips, outcome
from reasoner.questions.judges.axioms import ByAxioms
from reasoner.questions.judges.choice import conflict, judged, suits_chaining
from reasoner.questions.truth import with_truth


def prove(question: Entailment, engine: str) -> ProveAnswer:
    chosen = choose(engine, question.rules)
    form = partial(
        ProveAnswer, question=question, engine="chaining" if suits_chaining(question, engine) else chosen
    )

    def work() -> ProveAnswer:
        if question.rule is not None:
            holds, instances = for_all_sets(question, engine)
            return form(verdict="yes" if holds else "no", evidence=instances)
        if found := conflict(question, None, engine):
            judge, claims = found[0], found[0].premises(found[1])
            # The judge builds the proof of a separation that a premise denies, on a graph of any size.
            is_large = question.graph is not None and len(question.universe) > FEW
            refutation = (
                judge.refutation(found[1]) if is_large else _decided(question.asking(claims, ()), engine)[1]
            )
            return form(verdict="yes", evidence=refutation, conflict=claims)
        follows, evidence = _decided(question, engine)
        if follows:
            return form(verdict="yes", evidence=evidence)
        return form(verdict="no", evidence=evidence, notes=likely_slips(question))

    return with_truth(answered(form, work), question.goal)


def _decided(question: Entailment, engine: str) -> tuple[bool, AnyEvidence]:
    if suits_chaining(question, engine):
        return from_graph(question, engine) or judged(ByAxioms(question, question.goal, engine))
    return outcome(question, engine)


def for_all_sets(question: Entailment, engine: str) -> tuple[bool, Instances]:
    shown, is_lifted = [], True
    for empty, number, asked in question.instances(question.lifting):
        follows, evidence = outcome(asked, engine)
        if not follows and question.lifting != question.rules:
            follows, evidence = outcome(structs.replace(asked, axioms=question.axioms), engine)
            is_lifted = False
        if isinstance(evidence, Computation | Theorem):
            raise Undecided("the evidence for one case of the rule is too large to keep")
        if not follows:
            return False, Instances((Instance(empty, number, evidence),))
        shown.append(Instance(empty, number, evidence))
    if not is_lifted:
        raise Undecided("it holds for single variables, but by rules that do not carry over to sets")
    return True, Instances(tuple(shown))
