"""Which judge takes a question, and what it settles for the commands that have a goal."""

from contextlib import suppress

from reasoner.distributions.classes import Within, is_kind
from reasoner.engines.chaining.supports import Support
from reasoner.engines.choice import fits_z3
from reasoner.engines.consistency.diagnosis import shrunk
from reasoner.engines.focus import FEW, FEW_WHOLE
from reasoner.errors import InputError, Undecided
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.kernel.certificate import AnyEvidence
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import share_of_time
from reasoner.logic.claims import Claim, spell_claim
from reasoner.logic.evidence import Listing
from reasoner.questions.common import refuse_functions
from reasoner.questions.judges.axioms import ByAxioms
from reasoner.questions.judges.judge import Judge
from reasoner.views.phrases import SEE_CONSISTENT

#: From this many premises on, they are taken for test results.
_MANY = 100
#: Of the time, for making sure that the premises do not contradict each other.
_SHARE_FOR_A_CONFLICT = 0.5


def judge_of(question: Premises, goal: Claim, within: Within | None, engine: str = "auto") -> Judge:
    """Within a class, the question's axioms must be those of the class."""
    refuse_functions(question, within)
    if within is None:
        return ByAxioms(question, goal, engine)
    if is_kind(within):
        from reasoner.questions.judges.graphs import WithinKind

        return WithinKind(question, goal, within)
    from reasoner.questions.judges.distributions import WithinClass

    return WithinClass(question, goal, within)


def is_a_log(question: Premises) -> bool:
    return len(question.premises) >= _MANY and question.graph is None and bool(question.disjunctions)


def suits_chaining(question: Premises, engine: str) -> bool:
    """Whether the premises are many, or their rules are such that Z3 would have to write them all out."""
    axioms, size = question.rules, len(question.universe)
    if engine == "diagram" or size <= (FEW if axioms.is_elementary else FEW_WHOLE):
        return False
    if engine == "z3" and fits_z3(size, axioms):
        return False
    is_sparse = (
        len(question.premises) >= _MANY
        and size > 2 * FEW
        and question.graph is None
        and "S6" not in axioms.names
    )
    return is_a_log(question) or is_sparse or not axioms.is_among_s1_to_s6


def _conflict(question: Premises, within: Within | None, engine: str) -> tuple[Judge, Support] | None:
    # Without a dependence, the model of all statements has every premise.
    if any(claim.premises for claim in question.claims):
        judge = judge_of(question, (), within, engine)
        if conflicts := judge.examine(range(len(question.premises))).conflicts:
            return judge, shrunk(min(conflicts, key=len), judge.conflicts_in)[0]
    return None


def conflict(question: Premises, within: Within | None, engine: str) -> tuple[Judge, Support] | None:
    """Premises that contradict each other and the graph's, with none to spare, if any are found in time."""
    with suppress(Undecided), share_of_time(_SHARE_FOR_A_CONFLICT):
        return _conflict(question, within, engine)
    return None


def refuse_contradiction(question: Premises, engine: str) -> None:
    """Raises Undecided too, unless the premises are sure to have a model."""
    if found := _conflict(question, None, engine):
        listed = "; ".join(map(spell_claim, found[0].premises(found[1])))
        raise InputError(f"The premises contradict each other: {listed}. {SEE_CONSISTENT}")


def judged(judge: Judge) -> tuple[bool, AnyEvidence]:
    """Whether the judge's goal follows, and the evidence, which the kernel has yet to check."""
    witness, conflicts = judge.examine(range(len(judge.question.premises)))
    if witness is None:
        used = min(conflicts, key=len)
        # Where the method names all the premises, its own proof will pick those that it needs.
        is_all = len(used) == len(judge.question.premises) and not is_a_log(judge.question)
        return True, judge.refutation(used if is_all else shrunk(used, judge.conflicts_in)[0])
    witness = judge.simplified(witness)
    return False, Countermodel(witness) if isinstance(witness, Listing | Separations) else witness
