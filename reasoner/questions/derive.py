"""Which statements does a model have, and how does it lie to another?"""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from msgspec import structs

from reasoner.answers.derive import Comparison, DeriveAnswer, DeriveQuestion, Operation, Relation
from reasoner.engines.closure import Selection
from reasoner.engines.exploration import DAG_UP_TO, graph_of, strongest_among
from reasoner.engines.operations import Minor, difference
from reasoner.errors import Undecided
from reasoner.kernel.certificate import Number
from reasoner.logic.evidence import Computation
from reasoner.logic.statement import Statement
from reasoner.logic.triples import members
from reasoner.questions.common import answered
from reasoner.questions.models.axioms import Derivation
from reasoner.questions.models.derived import Intersection, MinorOf, aligned
from reasoner.questions.models.source import Source

#: By whether only this model has some statement, and whether only the other has one.
_RELATIONS: dict[tuple[bool, bool], Relation] = {
    (False, False): "equal",
    (False, True): "smaller",
    (True, False): "larger",
    (True, True): "incomparable",
}


def source_of(question: DeriveQuestion, engine: str) -> Source:
    source: Source
    if question.distribution is not None:
        from reasoner.questions.models.distribution import OfDistribution

        source = OfDistribution(question)
    elif question.within is not None:
        from reasoner.questions.models.throughout import Throughout

        source = Throughout(question, question.within)
    else:
        source = Derivation(question, engine)
    for operation in question.operations:
        source = applied(operation, source)
    return source


def applied(operation: Operation, source: Source, other: Source | None = None) -> Source:
    """`other` is the source of an intersection's other model, if it has one already."""
    if operation.other is not None:
        return Intersection(source, other or source_of(operation.other, "auto"))
    named, everything = source.universe.mask(operation.variables), source.universe.everything
    if operation.name == "marginal":
        return MinorOf(source, Minor(tuple(members(named))))
    return MinorOf(source, Minor(tuple(members(everything ^ named)), named, dual=operation.name == "dual"))


def statements(source: Source, asked: DeriveQuestion) -> Iterator[Statement]:
    """The statements that are asked for, of those that are sure to hold."""
    selection, sure = Selection(source.universe.mask(asked.sides), asked.size), source.bounds().sure
    found = strongest_among(sure, selection) if asked.strongest else sure.statements(selection)
    return map(source.universe.decode, found)


def outside(mine: Source, theirs: Source) -> Statement | None:
    """A member that the other model lacks. Raises Undecided if only undecided statements may be such."""
    same = aligned(theirs, mine.universe, "compared")
    if isinstance(mine, Derivation) and isinstance(theirs, Derivation) and mine.is_bound_by(theirs):
        return mine.premise_outside(theirs)
    here, there = mine.bounds(), same.bounds()
    if (found := next(difference(here.sure, there.possible), None)) is not None:
        return mine.universe.decode(found)
    is_open = here.undecided_count() or there.undecided_count()
    if is_open and (found := next(difference(here.possible, there.sure), None)) is not None:
        doubtful = mine if here.status(found) is None else theirs
        raise doubtful.undecided(f"the comparison turns on {mine.universe.decode(found)}, which is")
    return None


def derive(source: Source, asked: DeriveQuestion, limit: int, other: Source | None = None) -> DeriveAnswer:
    """With another model, the verdict is whether the two are equal."""
    form, universe = partial(DeriveAnswer, question=asked, engine=source.engine), source.universe

    def work() -> DeriveAnswer:
        selection, bounds = Selection(universe.mask(asked.sides), asked.size), source.bounds()
        listed = tuple(islice(statements(source, asked), limit + 1))
        answer = form(
            verdict="yes",
            evidence=Computation(source.engine),
            engine=source.engine,
            variables=universe.names,
            count=Number(bounds.sure.count()),
            statements=listed[:limit],
            complete=len(listed) <= limit,
            notes=(*source.notes(), *(source.doubts() if bounds.undecided_count() else ())),
        )
        if source.doubts():
            undecided = map(universe.decode, filter(selection.admits, bounds.undecided()))
            answer = structs.replace(
                answer,
                undecided=tuple(islice(undecided, limit)),
                undecided_count=Number(bounds.undecided_count()),
            )
        if other is not None:
            here, there = outside(source, other), outside(other, source)
            relation = _RELATIONS[here is not None, there is not None]
            answer = structs.replace(
                answer,
                verdict="yes" if relation == "equal" else "no",
                comparison=Comparison(relation, here, there),
            )
        return answer if bounds.undecided_count() else _with_graph(answer, source)

    return answered(form, work)


def _with_graph(answer: DeriveAnswer, source: Source) -> DeriveAnswer:
    try:
        graph = graph_of(source.bounds().sure, source.universe)
    except Undecided as reason:
        note = f"Whether this is the model of a graph is unknown: {reason}."
        return structs.replace(answer, notes=(*answer.notes, note))
    return structs.replace(
        answer, graph=graph, searched=("ug", "dag") if len(source.universe) <= DAG_UP_TO else ("ug",)
    )
