"""How many models on some variables are there, and which?"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from reasoner.answers.count import CountAnswer, CountQuestion, ListedModel
from reasoner.distributions.classes import Within, member_of
from reasoner.errors import InputError, Undecided
from reasoner.kernel.certificate import Number
from reasoner.limits import progress, share_of_time
from reasoner.logic.evidence import Computation, Limit
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, is_elementary, unordered
from reasoner.questions.common import answered, spelling_notes
from reasoner.syntax.axioms import STRUCTURAL_RULES

if TYPE_CHECKING:
    from reasoner.engines.counting.families import Family

#: The most variables. The models of distributions are known on no more, and graphs become too many.
REACH: dict[Within, int] = {
    "discrete": 4,
    "positive": 4,
    "gaussian": 4,
    "ug": 6,
    "dag": 6,
    "bidirected": 6,
    "admg": 5,
    "lwf": 6,
    "amp": 6,
    "mvr": 6,
    "mixed": 4,
}
#: The most variables for which all renamings are tabled.
MAX_RENAMED = 6
#: The most variables in a list, of elementary statements and of whole triples: under 5,000 to choose from.
MAX_LISTED, MAX_LISTED_WHOLE = 9, 6
#: In all the models of a list that is kept, since it must fit in memory.
MAX_STATEMENTS = 10_000_000
#: Of the time that is left, for counting all the models when just the first few were asked for.
_SHARE_AFTER_A_CUT_LIST = 0.1

_NOT_COUNTED = (
    "The models are not counted, since a cut list leaves little time for that. To count, drop --list."
)
_PROBABLE = "The counter, Ganak, compares subproblems by hashes, so the count is right with high probability."
_WITHOUT_GANAK = "The counter pyganak is not installed here. Without it, count reaches about 4 variables."
_OWN_RULES = (
    "Stored positive tables give each model that is counted. That there are no more rests in part on "
    "rules that are proved in encodings/positive.rules, and not all taken from a publication."
)
_NOT_STRUCTURAL = (
    "On more than 4 variables, Shannon's inequalities give more than E1–E5 do, "
    "so a model that obeys those need not be structural."
)


class ListRequest(NamedTuple):
    limit: int | None
    #: If there is one, it gets each model, and the answer keeps none.
    on_model: Callable[[ListedModel], object] | None


def count(question: CountQuestion, listing: ListRequest | None = None) -> CountAnswer:
    """If time runs out, the answer is unknown, and has the models that were found."""
    _validate(question)
    from reasoner.engines.counting.families import Unsettled, family_of
    from reasoner.engines.sat.counting import has_ganak

    names, kept = question.universe.names, list[tuple[Statement, ...]]()
    notes = spelling_notes(names)
    if question.variables > 4 and set(STRUCTURAL_RULES) <= set(question.axioms):
        notes.append(_NOT_STRUCTURAL)
    if question.variables == 4 and question.within == "positive":
        notes.append(_OWN_RULES)
    form = partial(
        CountAnswer,
        question=question,
        variables=names if listing or question.has_premises else None,
        models=kept if listing and not listing.on_model else None,
        complete=False if listing else None,
    )

    def done(number: int, engine: str, complete: bool | None) -> CountAnswer:
        said = (*notes, *[_PROBABLE] * (engine == "ganak"))
        return form(
            verdict="yes", evidence=Computation(engine), count=Number(number), complete=complete, notes=said
        )

    def work() -> CountAnswer:
        _require_reach(question, is_listed=listing is not None)
        try:
            family = family_of(question, question.within, question.up_to)
        except Unsettled as bounds:
            least, most = map(Number, bounds.args)
            reason = (
                f"the count is from {least:,} to {most:,}. For {most - least:,} of the models that obey the "
                f"known rules, no {member_of('positive')} is known"
            )
            return form(verdict="unknown", evidence=Limit(reason), bounds=(least, most), notes=tuple(notes))
        if listing and (listed := _listed(question, family, listing, kept)) is not None:
            return done(listed, "search", True)
        if not listing:
            return done(*family.count(), None)
        with suppress(Undecided), share_of_time(_SHARE_AFTER_A_CUT_LIST):
            return done(*family.count(), False)
        return form(verdict="yes", evidence=Computation("search"), notes=(*notes, _NOT_COUNTED))

    # These notes are for an unknown, since a count brings its own.
    lacks_counter = question.within is None and not has_ganak()
    return answered(partial(form, notes=(*notes, *[_WITHOUT_GANAK] * lacks_counter)), work)


def _validate(question: CountQuestion) -> None:
    if question.functions:
        raise InputError(
            f"count takes no function, such as {question.functions[0]}: a model has only independences."
        )
    if question.up_to == "duality" and not question.rules.is_semigraphoid:
        raise InputError(
            "The dual is defined by a model's elementary statements, so --up-to duality needs all of S1–S4."
        )
    _ = question.universe, question.claims, question.source  # Each raises for bad input, before any limit.


def _require_reach(question: CountQuestion, *, is_listed: bool) -> None:
    limits = {f"a count within {question.within}": REACH[question.within]} if question.within else {}
    if question.up_to:
        limits[f"a count up to {question.up_to}"] = MAX_RENAMED
    if is_listed:
        limits["a list under these axioms"] = MAX_LISTED if question.rules.is_elementary else MAX_LISTED_WHOLE
    for job, most in limits.items():
        if question.variables > most:
            raise Undecided(f"{job} has a limit of {most} variables")


def _listed(
    question: CountQuestion, family: "Family", listing: ListRequest, kept: list[tuple[Statement, ...]]
) -> int | None:
    """Pass on or keep each model. Their number, or None if the limit cuts the list short."""
    number = statements = 0
    for model in _named(question, family.models()):
        if number == listing.limit:
            return None
        if listing.on_model:
            listing.on_model(model)
        elif (statements := statements + len(model)) > MAX_STATEMENTS:
            raise Undecided(f"the list passes the limit of {MAX_STATEMENTS:,} statements")
        else:
            kept.append(model)
        number += 1
        progress.stage = f"{number:,} models listed"
    return number


def _named(question: CountQuestion, models: Iterator[list[Triple]]) -> Iterator[ListedModel]:
    decode = cache(question.universe.decode)
    if question.rules.is_semigraphoid and not question.rules.is_elementary:
        # Some rule needed whole triples, but the elementary ones still fix the rest.
        models = ([t for t in model if is_elementary(t) and t == unordered(t)] for model in models)
    return (ListedModel(map(decode, model)) for model in models)
