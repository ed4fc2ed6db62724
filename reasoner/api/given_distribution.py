"""A table or a covariance matrix, from wherever a caller has it."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from reasoner.errors import InputError
from reasoner.formats.files import located, read_text, with_plain_line_ends
from reasoner.graphs.graph import Graph
from reasoner.logic.names import natural

if TYPE_CHECKING:
    from reasoner.formats.distributions import Data
    from reasoner.formats.sheets import Sheet


def read_distribution(
    table: object,
    covariance: object,
    graph: Graph | None,
    array_names: Sequence[str] | None,
    tolerance: float | None,
    kept: Sequence[str] = (),
) -> "Data":
    """The distribution of the graph's observed nodes; or else of those `kept`, or of all in the header."""
    from reasoner.formats.distributions import parse_covariance, parse_table, tidied
    from reasoner.formats.variables import matrix_variables, table_layout

    if tolerance is not None and not 0 <= tolerance < 1:
        raise InputError(f"The tolerance is at least 0 and less than 1, not {tolerance}.")
    is_table = covariance is None
    sheet, place = _as_sheet(table if is_table else covariance, array_names, is_table=is_table)
    sheet, notes = tidied(sheet)
    with located(place):
        names, weights = kept or array_names, None
        if graph is None and not names:
            names, weights = table_layout(sheet) if is_table else (matrix_variables(sheet), None)
            if not names:
                raise InputError("the table has no column for a variable.")
        nodes = graph_without_edges(names or ()) if graph is None else graph
        if is_table:
            data = parse_table(sheet, nodes, tolerance, weights, is_alone=graph is None)
        else:
            data = parse_covariance(sheet, nodes, tolerance)
    return data._replace(notes=[*data.notes, *notes])


def graph_without_edges(names: Sequence[str]) -> Graph:
    return Graph("ug", tuple(sorted(set(names), key=natural)), ())


def _as_sheet(source: object, array_names: Sequence[str] | None, *, is_table: bool) -> "tuple[Sheet, object]":
    """The rows of a distribution, and what to call it in a message."""
    from reasoner.formats import frames, sheets

    if array_names is not None:
        return frames.named_array(source, array_names, is_table=is_table), "the array"
    if isinstance(source, str | os.PathLike):
        is_text = isinstance(source, str) and "\n" in source
        text, place = (
            (with_plain_line_ends(str(source)), "the data") if is_text else (read_text(source), source)
        )
        with located(place):
            return sheets.read_sheet(text), place
    if (sheet := frames.sheet_of(source)) is None:
        raise InputError(
            f"Expected a file, its text, a data frame or an array, but got a {type(source).__name__}."
        )
    return sheet, "the data"
