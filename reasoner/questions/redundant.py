"""Which premises do the earlier ones already settle? One that contradicts the earlier ones is passed over."""

from reasoner.engines.chaining.incremental import Incremental
from reasoner.engines.chaining.matching import has_fresh_letters
from reasoner.kernel.premise_questions import ConsistencyQuestion
from reasoner.limits import checkpoint
from reasoner.questions.judges.choice import judge_of
from reasoner.questions.judges.judge import Judge


def redundant_premises(question: ConsistencyQuestion, judge: Judge) -> tuple[list[int], bool]:
    """Their numbers, and whether it is certain that there are no more."""
    found, is_all = _settled(question, judge)
    # No statements give a function, even where they give its statement.
    of_functions = {function.statement(question.universe.names) for function in question.functions}
    return [number for number in found if question.premises[number] not in of_functions], is_all


def _settled(question: ConsistencyQuestion, judge: Judge) -> tuple[list[int], bool]:
    if question.within is not None or question.graph is not None or has_fresh_letters(question.rules):
        return _by_judges(question, judge), True
    known, found = Incremental(question.rules), []
    for number, claim in enumerate(question.claims):
        checkpoint("looking for redundant results")
        if known.implies(claim):
            found.append(number)
        else:
            known.add(claim)
    return found, known.is_exact


def _by_judges(question: ConsistencyQuestion, judge: Judge) -> list[int]:
    kept, found = list[int](), []
    for number, claim in enumerate(question.premises):
        checkpoint("looking for redundant results")
        earlier = judge_of(question.asking(judge.premises(kept), claim), claim, question.within)
        if earlier.examine(range(len(kept))).conflicts:
            found.append(number)
        elif not judge.examine([*kept, number]).conflicts:
            kept.append(number)
    return found
