"""Graphs in delimited text: adjacency matrices in their several codings, or else a list of edges."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations

from reasoner.errors import InputError, suggestion
from reasoner.formats.draft import CIRCLES, TYPES, Draft
from reasoner.formats.edge_lists import names_its_ends, parse_edge_list
from reasoner.formats.sheets import Row, is_number, number, read_rows
from reasoner.graphs.graph import WITH_HEADS, Mark

Number = Fraction | int


def _zero_one(forward: Number, backward: Number) -> list[Mark]:
    return ["--" if forward and backward else "->" if forward else "<-"]


def _ends(near: Number, far: Number, tail: int, head: int, circle: int) -> list[Mark]:
    if circle in (near, far):
        raise InputError(CIRCLES)
    if not {near, far} <= {tail, head}:
        raise InputError(f"the entries {near} and {far} are no edge in this coding")
    return [WITH_HEADS[near == head, far == head]]


def _ggm(forward: Number, backward: Number) -> list[Mark]:
    if not {forward, backward} <= {0, 1, 10, 11, 100, 101, 110, 111}:
        raise InputError(f"the entries {forward} and {backward} are no sums of 1, 10 and 100")
    has: dict[Mark, object] = {
        "->": forward % 10,
        "<-": backward % 10,
        "--": forward // 10 % 10 or backward // 10 % 10,
        "<->": forward // 100 or backward // 100,
    }
    return [mark for mark, is_there in has.items() if is_there]


#: From the entries [i, j] and [j, i], the edges between i and j.
_MATRIX: dict[str, Callable[[Number, Number], list[Mark]]] = {
    "0/1": _zero_one,
    "pcalg": lambda forward, backward: _zero_one(backward, forward),
    "pcalg-mag": lambda forward, backward: _ends(backward, forward, tail=3, head=2, circle=1),
    "ggm": _ggm,
    "causal-learn": lambda forward, backward: _ends(forward, backward, tail=-1, head=1, circle=2),
}
_BY_KIND: dict[str | None, Mark] = {"ug": "--", "dag": "->", "bidirected": "<->"}
_TRUTHS = {"TRUE": "1", "FALSE": "0", "True": "1", "False": "0"}
CODINGS = [*_MATRIX, *TYPES]


def coding_named(word: str) -> str:
    name = word.strip().lower().replace("_", "-")
    name = {"01": "0/1", "adjacency": "0/1", "causallearn": "causal-learn"}.get(name, name)
    if name not in CODINGS:
        raise InputError(
            f"There is no coding {word!r}.{suggestion(name, CODINGS)} Choose from {', '.join(CODINGS)}."
        )
    return name


def parse_edge_table(text: str, coding: str | None, kind: str | None) -> Draft:
    # Comments go, and so do the attributes that networkx writes after an edge.
    text = re.sub(r"(?:^|(?<=[ \t]))\#.*| \{(?:'.*)?\}$", "", text, flags=re.MULTILINE)
    rows = [Row(line, [_TRUTHS.get(cell, cell) for cell in cells]) for line, cells in read_rows(text)]
    square = _square(rows)
    if (
        coding in TYPES
        and square
        and len(square[0]) > 2
        and all(row.cells[i] == "0" for i, row in enumerate(square[1]))
    ):
        raise InputError(f"this is a matrix, so its coding is one of {', '.join(_MATRIX)}.")
    if coding not in TYPES and square:
        return _from_matrix(*square, coding)
    is_numeric = sum(cell in ("0", "1") for cell in rows[-1].cells) > 2 or (
        len(rows[-1].cells) > 3 and all(map(is_number, rows[-1].cells[1:]))
    )
    if coding in _MATRIX or (is_numeric and not names_its_ends(rows[0].cells)):
        odd = (
            row
            for row in rows[1:]
            if len(row.cells) != len(rows[1].cells) or not all(map(is_number, row.cells[1:]))
        )
        raise InputError(
            f"line {next(odd, rows[-1]).line}: the matrix is not square, or has an entry that is no number."
        )
    return parse_edge_list(rows, TYPES.get(coding or "") or _BY_KIND.get(kind))


def _square(rows: list[Row]) -> tuple[list[str], list[Row]] | None:
    """The names and the entries, if this is a matrix: with names above it, beside it, both or neither."""
    width = len(rows[-1].cells)
    for has_header, has_labels in (1, 1), (1, 0), (0, 0), (0, 1):
        body, size = rows[has_header:], width - has_labels
        if len(body) != size or size < 2 or any(len(cells) != width for _, cells in body):
            continue
        header, labels = rows[0].cells[-size:], [cells[0] for _, cells in body]
        if has_header and (len(set(header)) < size or not all(header)):
            continue
        is_numbered = labels in ([str(i + start) for i in range(size)] for start in (0, 1))
        if has_header and has_labels and set(labels) == set(header):
            body = sorted(body, key=lambda row: header.index(row.cells[0]))
        elif has_labels and not (is_numbered if has_header else not any(map(is_number, labels))):
            continue
        if all(map(is_number, {cell for _, cells in body for cell in cells[has_labels:]})):
            names = header if has_header else labels if has_labels else [f"X{i + 1}" for i in range(size)]
            return names, [Row(line, cells[has_labels:]) for line, cells in body]
    return None


def _from_matrix(names: list[str], rows: list[Row], coding: str | None) -> Draft:
    value = cache(lambda cell: int(x) if (x := number(cell, 0)).denominator == 1 else x)
    entries = [list(map(value, cells)) for _, cells in rows]
    values = {entry for row in entries for entry in row} - {0}
    if coding is None:
        coding = _only_coding(values, is_symmetric=entries == list(map(list, zip(*entries, strict=True))))
    elif coding == "pcalg" and values - {1}:
        coding = "pcalg-mag"
    draft = Draft(dict.fromkeys(names))
    for i, name in enumerate(names):
        if entries[i][i]:
            raise InputError(
                f"line {rows[i].line}: the diagonal gives {name!r} a loop, which no graph may have."
            )
    for i, j in combinations(range(len(names)), 2):
        try:
            for mark in (
                _MATRIX[coding](entries[i][j], entries[j][i]) if entries[i][j] or entries[j][i] else ()
            ):
                draft.join(names[i], mark, names[j])
        except InputError as error:
            raise InputError(
                f"line {rows[i].line}, between {names[i]!r} and {names[j]!r}: {error}."
            ) from None
    return draft


def _only_coding(values: set[Number], *, is_symmetric: bool) -> str:
    if values <= {1} and is_symmetric:
        return "0/1"
    if values <= {1}:
        raise InputError(
            "this matrix can be read in two ways. Give --coding 0/1 if a 1 is an arrow from its row to its "
            "column, or --coding pcalg if it is one from its column to its row."
        )
    for coding, marker, allowed in [
        ("ggm", values - {1}, {1, 10, 11, 100, 101, 110, 111}),
        ("causal-learn", values & {-1}, {-1, 1, 2}),
        ("pcalg-mag", values & {3}, {1, 2, 3}),
    ]:
        if marker and values <= allowed:
            return coding
    raise InputError(
        f"the entries do not show this matrix's coding. Give --coding, one of {', '.join(_MATRIX)}."
    )
