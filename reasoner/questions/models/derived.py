"""Models that are made from others."""

from collections.abc import Sequence
from functools import reduce

from msgspec import structs

from reasoner.answers.answer import Answer
from reasoner.engines.operations import Minor, intersection
from reasoner.errors import InputError
from reasoner.logic.names import spell_all
from reasoner.logic.triples import Triple, Universe
from reasoner.questions.models.source import Bounds, Source


class MinorOf(Source):
    """A dual, a marginal or a conditional. Or the same model, with its variables in another order."""

    def __init__(self, base: Source, step: Minor) -> None:
        super().__init__(Universe(base.universe.names[v] for v in step.kept), base.engine, [base])
        self._base, self._step = base, step

    def _find_bounds(self) -> Bounds:
        return self._base.minor([self._step])

    def minor(self, steps: Sequence[Minor]) -> Bounds:
        return self._base.minor([self._step, *steps]) if self._bounds is None else super().minor(steps)

    def status(self, triple: Triple) -> bool | None:
        if self._bounds is not None:
            return self._bounds.status(triple)
        return self._base.status(self._step.original(triple))

    def explain(self, triple: Triple) -> Answer:
        answer = self._base.explain(original := self._step.original(triple))
        here, there = self.universe.decode(triple), self._base.universe.decode(original)
        name = "dual" if self._step.dual else "conditional"
        note = f"The {name} has {here} iff the model that it is made from has {there}."
        return answer if here == there else structs.replace(answer, notes=(note, *answer.notes))


def aligned(source: Source, universe: Universe, verb: str) -> Source:
    """The model with its variables numbered as in the universe."""
    first, other = set(universe.names), set(source.universe.names)
    if first != other:
        alone = {"the first": first - other, "the other": other - first}
        causes = " and ".join(
            f"only {which} has {spell_all(names)}" for which, names in alone.items() if names
        )
        hints = " --marginal keeps fewer in the first." * bool(first - other)
        hints += " --variables adds to the first, and a graph's nodes can be marked latent." * bool(
            other - first
        )
        raise InputError(f"Models are {verb} on the same variables, but {causes}.{hints}")
    if source.universe.names == universe.names:
        return source
    return MinorOf(source, Minor(tuple(source.universe.index[name] for name in universe.names)))


class Intersection(Source):
    def __init__(self, first: Source, second: Source) -> None:
        # A long chain of intersections stays one level deep.
        earlier = first.parts if isinstance(first, Intersection) else [first]
        parts = [*earlier, aligned(second, first.universe, "intersected")]
        super().__init__(first.universe, first.engine, parts)

    def _find_bounds(self) -> Bounds:
        bounds = [part.bounds() for part in self.parts]
        sure = reduce(intersection, (each.sure for each in bounds))
        if all(each.possible is each.sure for each in bounds):
            return Bounds(sure, sure)
        return Bounds(sure, reduce(intersection, (each.possible for each in bounds)))

    def status(self, triple: Triple) -> bool | None:
        found: bool | None = True
        for part in self.parts:
            if (its := part.status(triple)) is False:
                return False
            found = found and its
        return found

    def explain(self, triple: Triple) -> Answer:
        for number, part in enumerate(self.parts, start=1):
            if part.status(triple) is False:
                answer = part.explain(triple)
                note = (
                    f"The intersection lacks {self.universe.decode(triple)}, since its model {number} does."
                )
                return structs.replace(answer, notes=(note, *answer.notes))
        raise InputError(
            f"No one proof shows that an intersection has {self.universe.decode(triple)}. "
            "Have each of its models explain it."
        )
