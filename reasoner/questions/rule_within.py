"""Does a rule hold in all graphs of a kind, whatever their size?"""

from contextlib import suppress
from functools import partial

from reasoner.answers.implies import ImpliesAnswer
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Invariant
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.certificate import Instances
from reasoner.kernel.premise_questions import Implication
from reasoner.limits import checkpoint
from reasoner.logic.evidence import Theorem
from reasoner.questions.all_graphs import Open, Refuted, decided
from reasoner.questions.common import answered
from reasoner.questions.prove import in_parts

#: For each table, where it is shown that some regular Gaussian is faithful to each of its acyclic graphs.
_FAITHFUL_GAUSSIANS = {
    "m": "Richardson and Spirtes 2002",
    "lwf": "Peña 2011",
    "amp": "Levitz, Perlman and Madigan 2001",
}


def rule_within(question: Implication) -> ImpliesAnswer:
    form, clauses = partial(ImpliesAnswer, question=question), question.clauses

    def work() -> ImpliesAnswer:
        if cited := _weak_transitivity(question):
            return form(verdict="yes", evidence=cited)
        has_table = clauses[0].has_tables  # Without one, each small graph takes a closure, which is slow.
        if not has_table and (proofs := _by_axioms(question)):
            return form(verdict="yes", evidence=proofs)
        match decided(clauses):
            case Invariant() as invariant:
                return form(verdict="yes", evidence=invariant)
            case Refuted(graph, shown, smallest, walks):
                return form(verdict="no", evidence=shown, graph=graph, smallest=smallest, walks=walks)
            case Open() as searched:
                if has_table and (proofs := _by_axioms(question)):
                    return form(verdict="yes", evidence=proofs)
                raise Undecided(
                    f"{searched}. All sizes are decided only for a rule with capitals and no 'or', "
                    "in a kind that has a criterion"
                )

    return answered(form, work)


def _weak_transitivity(question: Implication) -> Theorem | None:
    """The theorem, if the rule asked is weak transitivity. That has `or`, so no invariant shows it."""
    known = {rule.name: rule.body for rule in question.by_axioms.rules.rules}
    table = KINDS[question.readings()[0].kind].table
    if table is None or known.get("weak-transitivity") != question.schema.body:
        return None
    result = "some regular Gaussian is faithful to each such graph, and those obey weak transitivity"
    return Theorem(result, _FAITHFUL_GAUSSIANS[table])


def _by_axioms(question: Implication) -> Instances | None:
    with suppress(Undecided):
        follows, proofs = in_parts(question.by_axioms, "auto")
        return proofs if follows and isinstance(proofs, Instances) else None
    checkpoint()
    return None
