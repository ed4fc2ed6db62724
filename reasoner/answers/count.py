"""The question and the answer of `count`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import count, islice
from string import ascii_lowercase
from typing import Literal, TypeAlias

from reasoner.answers.answer import Answer
from reasoner.answers.lists import HEADER
from reasoner.distributions.classes import Within, member_of
from reasoner.errors import InputError
from reasoner.kernel.certificate import Number
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.claims import variables_of
from reasoner.logic.names import natural, spell, spell_all
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe
from reasoner.views import markup
from reasoner.views.phrases import AT_LIMIT, counted, unit
from reasoner.views.report import Listed, Part, Report
from reasoner.views.saving import DOCUMENT_SUFFIXES

UpTo: TypeAlias = Literal["renaming", "duality"]

MAX_VARIABLES = 20
_PREMISES_SHOWN = 8

_spelt = lru_cache(maxsize=1 << 13)(Statement.__str__)  # The models of a list share their statements.


class ListedModel(tuple[Statement, ...]):
    """The statements of one model. It is the plain tuple, but prints as one line."""

    __slots__ = ()

    def __str__(self) -> str:
        return _on_one_line(map(_spelt, self))


def _on_one_line(statements: Iterable[str]) -> str:
    return "; ".join(statements) or "(no statement)"


class CountQuestion(Premises, frozen=True, kw_only=True):
    """How many models on this many variables have the premises, under the axioms or `within` a class?

    With `up_to`: how many classes of models have a member that does?
    """

    variables: int
    within: Within | None = None
    up_to: UpTo | None = None

    @cached_property
    def universe(self) -> Universe:
        """The premises' variables, and further ones: numbers beside numbers, and otherwise letters."""
        if not 0 <= self.variables <= MAX_VARIABLES:
            raise InputError(f"The number of variables is from 0 to {MAX_VARIABLES}, not {self.variables}.")
        named = variables_of(self.premises) if self.graph is None else self.graph.universe.names
        if len(named) > self.variables:
            listed = ", ".join(map(spell, sorted(named, key=natural)[: MAX_VARIABLES + 1]))
            raise InputError(
                f"The number of variables is {self.variables}, but the premises have {len(named):,}: "
                f"{listed}{', …' * (len(named) > MAX_VARIABLES + 1)}."
            )
        pool = map(str, count(1)) if named and all(map(str.isdecimal, named)) else iter(ascii_lowercase)
        taken = set(map(str.lower, named))
        names = [*named, *islice((name for name in pool if name not in taken), self.variables - len(named))]
        # A graph's statements come with the numbers that its nodes have there.
        return Universe(sorted(names, key=natural) if self.graph is None else names)

    @property
    def has_premises(self) -> bool:
        return bool(self.premises) or self.graph is not None


class CountAnswer(Answer, frozen=True, kw_only=True):
    """The number of models, or of classes. If `models` lists them, they are all there if it is `complete`."""

    question: CountQuestion
    count: Number | None = None
    #: The names of the variables, where there are premises or a list.
    variables: tuple[str, ...] | None = None
    models: list[tuple[Statement, ...]] | None = None
    complete: bool | None = None
    #: Where the count is open, the least and the most that it can be.
    bounds: tuple[Number, Number] | None = None

    suffixes = (*DOCUMENT_SUFFIXES, ".csv")

    def report(self) -> Report:
        report = super().report()
        if self.complete is None:
            return report
        lines = [str(ListedModel(model)) for model in self.models or ()]
        listed = Listed.of(self.models or (), lambda model: _on_one_line(map(markup.statement, model)))
        return report._replace(
            statements=(),
            graph_text=lines,
            in_place_of_text=Part([listed]),
            rows=self._rows(),
            is_cut=not self.complete,
        )

    def _rendered(self, suffix: str) -> str | bytes:
        if suffix == ".csv" and self.models is None:
            raise InputError("A .csv file holds the list of models (--list), and this answer has none.")
        return super()._rendered(suffix)

    def _rows(self) -> Iterator[Sequence[str | int]]:
        yield "model", *HEADER
        for number, model in enumerate(self.models or (), start=1):
            for cells in [list(map(spell_all, statement.sets)) for statement in model] or [["", "", ""]]:
                yield number, *cells

    def _asking(self) -> str:
        return f"{self._subject()}: how many?"

    def _headline(self) -> str:
        return f"{self._subject()}: {'more than are listed' if self.count is None else f'{self.count:,}'}."

    def _subject(self) -> str:
        asked = self.question
        family = f"belong to some {member_of(asked.within)}" if asked.within else f"obey {asked.rules}"
        up_to = {None: "", "renaming": ", up to renaming", "duality": ", up to renaming and duality"}
        return (
            f"Models on {counted(asked.variables, 'variable')} that {family}"
            f"{' and have the premises' * asked.has_premises}{up_to[asked.up_to]}"
        )

    def _definitions(self) -> Iterator[str]:
        asked = self.question
        if self.variables:
            yield f"Variables: {markup.names(self.variables)}."
        if asked.premises:
            more = len(asked.premises) - _PREMISES_SHOWN
            listed = "; ".join(map(markup.claim, asked.premises[:_PREMISES_SHOWN]))
            yield markup.hint(f"Premises: {listed}{f'; and {more:,} more' * (more > 0)}.")
        yield from super()._definitions()
        if asked.up_to == "duality" or (asked.up_to and asked.has_premises):
            yield "A class counts if any of its members is such a model, though others may not be."
        if self.complete is not None and self.verdict == "yes":
            role = ", which stands for its class" if asked.up_to else ""
            yield f"Each line has all the {unit(asked)}s of one model{role}."
        if self.complete is False:
            yield f"The list is not complete{AT_LIMIT * (self.verdict == 'yes')}."
