"""Premises or queries, from wherever a caller has them."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from numbers import Real
from typing import TYPE_CHECKING

from reasoner.api.arguments import ClaimLike, ClaimsLike, as_claim, as_goals
from reasoner.errors import InputError
from reasoner.formats.files import located, read_text, with_plain_line_ends
from reasoner.formats.runs import refuse_runs
from reasoner.formats.statements import LineParser, Lines, opens_with_a_statement, statement_lines
from reasoner.graphs.graph import Graph
from reasoner.logic.claims import Claim, encode_claim, variables_of
from reasoner.logic.functions import Function
from reasoner.logic.statement import Statement
from reasoner.syntax.statements import parse_claims, parse_premises

if TYPE_CHECKING:
    from reasoner.formats.sheets import Sheet

DEFAULT_ALPHA = 0.05


def as_alpha(alpha: object) -> float:
    if alpha is None:
        return DEFAULT_ALPHA
    if not isinstance(alpha, Real) or not 0 < float(alpha) < 1:
        raise InputError(f"Alpha is a level between 0 and 1, such as 0.05, so it cannot be {alpha!r}.")
    return float(alpha)


def is_frame(value: object) -> bool:
    return hasattr(type(value), "columns")


class Claims:
    """Premises or queries: from a collection, or from texts, files and data frames that list them."""

    def __init__(
        self,
        values: ClaimsLike,
        noun: str,
        graph: Graph | None,
        alpha: float | None = None,
        *,
        beside: Iterable[str] | None = None,
        marked: Sequence[Function] = (),
    ) -> None:
        """`beside` are the question's other variables. Without them, a function is refused.

        `marked` are the functions of the graph's deterministic nodes, which come last.
        """
        #: A function stands here as the statement that it gives.
        self.claims: list[Claim] = []
        self.functions: tuple[Function, ...] = ()
        #: One for each claim, if any table has weights.
        self.weights: list[float] | None = None
        #: Whether any table has the results of tests.
        self.has_results = False
        self._graph, self._alpha, self._is_alpha_idle = graph, as_alpha(alpha), alpha is not None
        #: The number of each claim in its source; and where each source starts, with its words for a place.
        self._numbers: list[int] = []
        self._sources: list[tuple[int, str]] = []
        self._typed: list[str] = []
        self._texts: list[tuple[str, Lines]] = []
        self._notes: list[str] = []
        self._parse: LineParser = parse_claims if beside is None else parse_premises
        #: The functions, by their places among the claims.
        self._functions: dict[int, Function] = {}
        self._read(values, noun)
        self._add("deterministic node", marked, range(1, len(marked) + 1))
        if self._functions:
            self._state_functions(beside or ())

    def _read(self, values: ClaimsLike, noun: str) -> None:
        if isinstance(values, str) and values:
            self._read_text(with_plain_line_ends(values), "the text")
            return
        if not is_frame(values) and hasattr(values, "get_assertions"):  # pgmpy's Independencies
            values = values.get_assertions()
        items = values if isinstance(values, Iterable) and not is_frame(values) else [values]
        for number, value in enumerate(items, start=1):
            if isinstance(value, str):
                self._read_item(value, noun, number)
            elif isinstance(value, os.PathLike):
                self._read_text(read_text(value), os.fspath(value))
            elif is_frame(value):
                self._read_frame(value, "the data" if value is values else f"{noun} {number}")
            else:
                self._add(noun, [as_claim(value, f"{noun} {number}")], [number])

    def place(self, index: int) -> str:
        """Where a claim came from, such as "log.csv, line 12" or "premise 3"."""
        _, words = self._sources[bisect_right(self._sources, index, key=lambda source: source[0]) - 1]
        function = f": {self._functions[index]}" if index in self._functions else ""
        return f"{words} {self._numbers[index]}{function}"

    def _add(
        self,
        words: str,
        claims: Sequence[Claim | Function],
        numbers: Sequence[int],
        weights: list[float] | None = None,
    ) -> None:
        if not self._sources or self._sources[-1][1] != words:
            self._sources.append((len(self.claims), words))
        if weights is not None and self.weights is None:
            self.weights = [1.0] * len(self.claims)
        if self.weights is not None:
            self.weights += weights or [1.0] * len(claims)
        for claim in claims:
            if isinstance(claim, Function):
                self._functions[len(self.claims)] = claim
            self.claims.append(() if isinstance(claim, Function) else claim)
        self._numbers += numbers

    def _state_functions(self, beside: Iterable[str]) -> None:
        """Fill in the statement of each function, now that all the variables are known."""
        self.functions = tuple(dict.fromkeys(self._functions.values()))
        if self._graph is None:
            variables = variables_of(self.claims).union(beside, *(f.variables for f in self.functions))
        else:
            variables = set(self._graph.nodes)
            for index, function in self._functions.items():
                with located(self.place(index)):
                    self._graph.universe.numbers(function.variables)
        for index, function in reversed(list(self._functions.items())):
            if (statement := function.statement(variables)) is not None:
                self.claims[index] = statement
            else:
                self._notes.append(f"{function} gives no statement, since there is no other variable.")
                self._remove(index)

    def _remove(self, index: int) -> None:
        del self.claims[index], self._numbers[index], (self.weights or [])[index : index + 1]
        self._sources = [(start - (start > index), words) for start, words in self._sources]
        self._functions = {i - (i > index): each for i, each in self._functions.items() if i != index}

    def _as_typed(self) -> list[Claim]:
        """The claims, each function with its own variables alone."""
        claims = list(self.claims)
        for index, function in self._functions.items():
            value = frozenset([function.value])
            claims[index] = Statement(value, function.of, frozenset()) if function.of else ()
        return claims

    def _read_item(self, text: str, noun: str, number: int) -> None:
        self._typed.append(text)
        try:
            found = self._parse(text)
        except InputError:
            with located(f"{noun} {number}"):  # Entering it for each item would take longer than reading.
                raise
        self._add(noun, found, [number] * len(found))

    def _read_text(self, text: str, source: str) -> None:
        if not opens_with_a_statement(text):
            from reasoner.formats.logs import log_sheet

            with located(source):
                sheet = log_sheet(text)
            if sheet is not None:
                self._read_table(sheet, source, "line")
                return
        lines = statement_lines(text)
        self._texts.append((source, lines))
        self._typed += [line for _, line in lines.statements]
        with located(source):
            self._add(f"{source}, line", *lines.claims(self._parse))

    def _read_frame(self, frame: object, source: str) -> None:
        from reasoner.formats.frames import sheet_of

        if (sheet := sheet_of(frame)) is None:
            raise InputError(f"{source}: expected a data frame, but got a {type(frame).__name__}.")
        self._read_table(sheet, source, "row")

    def _read_table(self, sheet: "Sheet", source: str, unit: str) -> None:
        from reasoner.formats.logs import read_log

        with located(source):
            log = read_log(sheet, self._alpha, () if self._graph is None else self._graph.nodes)
        self._add(f"{source}, {unit}", log.claims, log.numbers, log.weights)
        self._notes += [f"{source}: {note}" for note in log.notes]
        self.has_results |= log.columns.has_results
        self._is_alpha_idle &= log.columns.p is None

    def notes(self, goal: ClaimLike | None = None) -> list[str]:
        """The notes on what was skipped. Raises InputError where, beside the goal, a text is ambiguous."""
        wanted, claims = as_goals(goal) if goal else [], self._as_typed()
        mentioned = variables_of(claims).union(*(function.variables for function in self.functions))
        if self._graph is None:
            typed = [*self._typed, goal] if isinstance(goal, str) else self._typed
            refuse_runs(claims, mentioned, wanted, typed)
            variables = mentioned | variables_of(wanted)
        else:
            variables = set(self._graph.nodes)
            for index, claim in enumerate(() if mentioned <= variables else self.claims):
                with located(self.place(index)):
                    encode_claim(claim, self._graph.universe)
        notes = []
        for source, lines in self._texts:
            with located(source):
                notes += [f"{source}: {note}" for note in lines.notes(variables)]
        idle = ["Alpha has no effect, since no table has p-values."] * self._is_alpha_idle
        return [*notes, *self._notes, *idle]
