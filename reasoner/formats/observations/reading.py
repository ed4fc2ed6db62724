"""A graph's observed nodes in a file or a data frame: a row for each observation, or with a count."""

import math
import os
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from reasoner.engines.observations.sample import Array, Column, Sample
from reasoner.errors import InputError, suggestion
from reasoner.formats.headers import node_columns, refuse_selected
from reasoner.formats.observations.cells import Cells
from reasoner.formats.observations.columns import ColumnReader, Kind, meaning
from reasoner.formats.observations.count_tables import are_distinct, is_grid, likely_counts
from reasoner.formats.observations.margins import refuse_counted_totals, refuse_margins
from reasoner.graphs.graph import Graph
from reasoner.logic.names import spell

_COUNT = re.compile(r"n|counts?|cases|freq|frequency|frequencies", re.IGNORECASE)
_MOST_COUNTED = 2**53
_HOW = "Give --count {} if it says how often each row was observed, or else --count none"


class Observations(NamedTuple):
    sample: Sample
    #: The columns of whole numbers, whose kind is a guess.
    guessed: list[str]
    notes: list[str]


def read_observations(
    source: object,
    graph: Graph,
    kinds: Mapping[str, Kind],
    count: str | bool | None,
    array_names: Sequence[str] | None,
) -> Observations:
    """`count` names the column of counts; False says that there is none, and None that nobody has said."""
    reader = _Reader(graph, count)
    if isinstance(source, str | os.PathLike):
        from reasoner.formats.observations.delimited import read_file, read_text

        if isinstance(source, str) and "\n" in source:
            return reader.read(read_text(source, graph.observed, reader.pick), kinds)
        return reader.read(read_file(source, graph.observed, reader.pick), kinds)
    from reasoner.formats.observations.in_memory import read_object

    return reader.read(read_object(source, array_names, reader.pick), kinds)


class _Reader:
    def __init__(self, graph: Graph, count: str | bool | None) -> None:
        self._graph, self._count = graph, count

    def pick(self, header: list[str], place: str) -> list[int]:
        graph, self._header_place = self._graph, place
        try:
            self._nodes = dict(zip(graph.observed, node_columns(header, graph.observed, place), strict=True))
        except InputError as error:
            raise InputError(
                f"{error}{' If it was not measured, give --latent.' * ('no column' in str(error))}"
            ) from None
        others = {i: cell for i, cell in enumerate(header) if i not in self._nodes.values()}
        selected = {name.casefold() for name in graph.selected}
        self._selected = [i for i, cell in others.items() if cell.casefold() in selected]
        self._others = {i: cell for i, cell in others.items() if cell and i not in self._selected}
        if isinstance(self._count, str):
            named = [i for i, cell in self._others.items() if cell.casefold() == self._count.casefold()]
            if len(named) != 1:
                cause = f"--count needs one column {self._count!r} that is no node"
                raise InputError(
                    f"{place}: {cause}.{suggestion(self._count, self._others.values()) * (not named)}"
                )
        else:
            free = {i: cell for i, cell in self._others.items() if cell not in graph.nodes}
            named = [i for i, cell in free.items() if self._count is None and _COUNT.fullmatch(cell)]
        self._counting = named
        return [*self._nodes.values(), *self._selected, *named]

    def read(self, cells: Cells, kinds: Mapping[str, Kind]) -> Observations:
        if not len(next(iter(cells.columns.values()))):
            raise InputError(f"{self._header_place}: there are no rows below the headings.")
        columns, guessed, notes = {}, [], list(cells.notes)
        for name, i in self._nodes.items():
            reader = ColumnReader(name, cells.place, cells.separator, has_counts=bool(self._counting))
            columns[name] = reader.read(cells.columns.pop(i), kinds.get(name))
            guessed += [name] * reader.is_guess
            notes += reader.notes
            pa.default_memory_pool().release_unused()  # so that the floats can take the place of the texts
        for i in self._selected:
            column = ColumnReader(cells.header[i], cells.place, "").read(cells.columns[i], "categorical")
            if len(set(map(meaning, column.levels or ()))) + (column.present is not None) > 1:
                refuse_selected(cells.header, self._header_place, [cells.header[i]])
        sample, at = Sample(columns), self._count_column(Sample(columns), cells)
        if at is not None:
            refuse_counted_totals(columns, counts := _counts(cells, at), cells)
            sample = _counted(columns, counts)
            notes.append(f"The column {spell(cells.header[at])} says how often each row was observed.")
        else:
            refuse_margins(sample, cells)
        if unused := [spell(cell) for i, cell in self._others.items() if i != at]:
            notes.append(f"Columns that are not used: {', '.join(unused[:12])}{', …' * (len(unused) > 12)}.")
        return Observations(sample, guessed, notes)

    def _count_column(self, sample: Sample, cells: Cells) -> int | None:
        """Unasked, a column holds counts only if its name says so, and no row repeats another's values."""
        if self._count is not None:
            return next(iter(self._counting), None)
        columns = sample.columns
        sizes = [len(its.levels) + (its.present is not None) for its in columns.values() if its.levels]
        is_table = len(sizes) == len(columns) and are_distinct(sample)
        if len(self._counting) == 1 and ((is_table and len(self._others) == 1) or is_grid(sample)):
            return self._counting[0]
        if self._counting:
            name = spell(cells.header[self._counting[0]])
            raise InputError(
                f"{self._header_place}: {name} may hold counts, or be a variable. {_HOW.format(name)}."
            )
        at = likely_counts(sample, cells, list(self._others))
        if at is None and is_table and 2 * sample.length > math.prod(sizes):
            at = max(self._others, default=None)
        if at is not None:
            cause = "no row repeats another's values, as in a table of counts"
            name = spell(cells.header[at])
            raise InputError(
                f"{self._header_place}: {cause}. {_HOW.format(name)}. Probabilities go with --table."
            )
        return None


def _counts(cells: Cells, at: int) -> Array:
    name, column = spell(cells.header[at]), cells.columns[at]
    found = ColumnReader(cells.header[at], cells.place, cells.separator).counts(column)
    with np.errstate(invalid="ignore"):
        is_wrong = ~((found >= 0) & (found % 1 == 0))
    if is_wrong.any():
        cause = f"{name} needs a whole number, from 0 up. Probabilities go with --table"
        raise InputError(f"{cells.place(int(np.argmax(is_wrong)))}: {cause}.")
    if not 0 < found.sum() <= _MOST_COUNTED:
        raise InputError(f"the counts in {name} must add up to at least 1, and at most 2^53.")
    return found


def _counted(columns: dict[str, Column], counts: Array) -> Sample:
    kept = np.flatnonzero(counts)
    return Sample(
        {
            name: Column(values[kept], levels, None if present is None else present[kept])
            for name, (values, levels, present) in columns.items()
        },
        counts[kept],
    )
