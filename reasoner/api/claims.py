"""Premises or queries, from wherever a caller has them."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from reasoner.api.arguments import ClaimLike, ClaimsLike, as_claim
from reasoner.errors import InputError
from reasoner.formats.files import located, read_text
from reasoner.formats.runs import refuse_runs
from reasoner.formats.statements import Lines, statement_lines
from reasoner.graphs.graph import Graph
from reasoner.logic.claims import Claim, encode_claim, options_of
from reasoner.syntax.statements import parse_claims

DEFAULT_ALPHA = 0.05


class Claims:
    """Premises or queries, read from a collection, from a text with one on each line, or from files."""

    def __init__(
        self, values: ClaimsLike, noun: str, graph: Graph | None, alpha: float | None = None
    ) -> None:
        if alpha is not None and not 0 < alpha < 1:
            raise InputError(f"Alpha is a level between 0 and 1, such as 0.05, so it cannot be {alpha}.")
        self.claims: list[Claim] = []
        #: One for each claim, if any table has weights.
        self.weights: list[float] | None = None
        self._graph, self._alpha = graph, alpha
        #: The number of each claim in its source; and where each source starts, with its words for a place.
        self._numbers: list[int] = []
        self._sources: list[tuple[int, str]] = []
        self._typed: list[str] = []
        self._texts: list[tuple[str, Lines]] = []
        if isinstance(values, str) and values:
            self._read_lines(values, "the text")
            return
        if hasattr(values, "get_assertions"):  # pgmpy's Independencies
            values = values.get_assertions()
        for number, value in enumerate(values if isinstance(values, Iterable) else [values], start=1):
            place = f"{noun} {number}"
            if isinstance(value, os.PathLike):
                self._read_lines(read_text(value), os.fspath(value))
            elif isinstance(value, str):
                self._typed.append(value)
                with located(place):
                    found = parse_claims(value)
                self._add(noun, found, [number] * len(found))
            else:
                self._add(noun, [as_claim(value, place)], [number])

    def place(self, index: int) -> str:
        """Where a claim came from, such as "log.csv, line 12" or "premise 3"."""
        _, words = self._sources[bisect_right(self._sources, index, key=lambda source: source[0]) - 1]
        return f"{words} {self._numbers[index]}"

    def _add(self, words: str, claims: Sequence[Claim], numbers: Sequence[int]) -> None:
        if not self._sources or self._sources[-1][1] != words:
            self._sources.append((len(self.claims), words))
        self.claims += claims
        self._numbers += numbers

    def _read_lines(self, text: str, source: str) -> None:
        lines = statement_lines(text)
        self._texts.append((source, lines))
        with located(source):
            for number, line in lines.statements:
                self._typed.append(line)
                found = parse_claims(line, line=number)
                self._add(f"{source}, line", found, [number] * len(found))

    def notes(self, goal: ClaimLike | None = None) -> list[str]:
        """The notes on what was skipped. Raises InputError where, beside the goal, a text is ambiguous."""
        claims, wanted = self.claims, as_claim(goal, "the goal") if goal else ()
        if self._graph is None:
            refuse_runs(claims, wanted, [*self._typed, goal] if isinstance(goal, str) else self._typed)
        else:
            for index, claim in enumerate(claims):
                with located(self.place(index)):
                    encode_claim(claim, self._graph.universe)
        if not any(lines.titles for _, lines in self._texts):
            variables = set[str]()  # Only a title is compared with them.
        elif self._graph is None:
            variables = {v for c in [*claims, wanted] for o in options_of(c) for v in o.statement.variables}
        else:
            variables = set(self._graph.nodes)
        notes = []
        for source, lines in self._texts:
            with located(source):
                notes += [f"{source}: {note}" for note in lines.notes(variables)]
        if self._alpha is not None:
            notes.append("Alpha has no effect, since no table has p-values.")
        return notes
