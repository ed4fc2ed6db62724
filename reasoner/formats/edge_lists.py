"""Lists of edges: two columns of names, perhaps under a header and beside weights or types."""

import re
from collections.abc import Sequence

from reasoner.errors import InputError
from reasoner.formats.draft import CIRCLES, MARKS, TYPES, Draft
from reasoner.formats.sheets import Row, is_number, number
from reasoner.graphs.graph import Mark

_NODE = r"(?:name|node|vertex|var|variable|id)"
_TAILS = re.compile(rf"(?:from|source|src|cause|parents?|tail|start)(?:[ _.]?{_NODE})?", re.IGNORECASE)
_HEADS = re.compile(rf"(?:to|target|dst|effect|child|head|end)(?:[ _.]?{_NODE})?", re.IGNORECASE)
_EITHER = re.compile(rf"{_NODE}[ _.]?[12ab]?|V[12]|[uvw01]", re.IGNORECASE)
_WEIGHT = re.compile(r"weight|score|strength|value|edge|present", re.IGNORECASE)
_CIRCLE = re.compile(r"[o@]-[->o@]?|<?-[o@]")
_MISSING = "", "NA"


def _matching(words: re.Pattern[str], header: Sequence[str]) -> list[int]:
    return [i for i, cell in enumerate(header) if words.fullmatch(cell)]


def names_its_ends(header: Sequence[str]) -> bool:
    tails, heads, either = (_matching(words, header) for words in (_TAILS, _HEADS, _EITHER))
    return bool(tails and (heads or either)) or sum(len(header[i]) > 2 for i in either) > 1


def _layout(rows: list[Row]) -> tuple[list[str] | None, int, int, bool]:
    """The header if there is one, the columns of the two ends, and whether their names give a direction."""
    header = rows[0].cells
    tails, heads, either = (_matching(words, header) for words in (_TAILS, _HEADS, _EITHER))
    if tails and (heads or either):
        return header, tails[0], (heads or either)[0], True
    first, second = either[:2] if len(either) > 1 else (0, 1) if header[0] else (1, 2)
    # Names that occur again are nodes, however much they look like headings.
    is_new = set(header[:2]).isdisjoint(cell for _, cells in rows[1:] for cell in cells[:2])
    titles_weights = (
        len(header) > 2
        and header[2] not in _MISSING
        and not is_number(header[2])
        and is_number(rows[-1].cells[-1])
    )
    is_header = not header[0] or (is_new and (len(either) > 1 or titles_weights))
    return (header, first, second, False) if is_header else (None, 0, 1, False)


def _marks(header: list[str] | None, rows: list[Row], ends: tuple[int, int]) -> list[Mark | None]:
    """Each row's own type of edge, from a column that holds nothing else."""
    for column in (i for i in range(len(rows[0].cells)) if i not in ends):
        words = [cells[column].lower() for _, cells in rows]
        if header and header[column].lower() == "directed" and set(words) <= {"0", "1"}:
            return ["->" if word == "1" else "--" for word in words]
        if any(word in MARKS or word in TYPES or _CIRCLE.fullmatch(word) for word in words):
            for (line, cells), word in zip(rows, words, strict=True):
                if word not in MARKS and word not in TYPES and all(cells[i] not in _MISSING for i in ends):
                    cause = CIRCLES if _CIRCLE.fullmatch(word) else f"{word!r} is no type of edge"
                    raise InputError(f"line {line}: {cause}.")
            return [MARKS.get(word) or TYPES.get(word) for word in words]
    return [None] * len(rows)


def _evened(header: list[str] | None, rows: list[Row]) -> list[Row]:
    width, evened = max(len(header or rows[0].cells), 2), []
    for line, cells in rows:
        if header and len(cells) == width + 1:
            cells = cells[1:]  # R writes no heading above its row names.
        # Without a header, longer and shorter rows are a list of neighbours, which is not read.
        if len(cells) > width or (not header and 1 < len(cells) < width):
            raise InputError(f"line {line}: this row has {len(cells)} cells, and the first has {width}.")
        evened.append(Row(line, cells + [""] * (width - len(cells))))
    return evened


def parse_edge_list(rows: list[Row], mark: Mark | None) -> Draft:
    """`mark` is that of the edges that have no type of their own, if the user has said."""
    header, first, second, is_directed = _layout(rows)
    if header and second >= len(header):
        raise InputError(f"line {rows[0].line}: the header names only one end of an edge.")
    rows = _evened(header, rows[bool(header) :] or rows)
    marks, draft, listed = _marks(header, rows, (first, second)), Draft(), []
    weights = _matching(_WEIGHT, header) if header else range(2, len(rows[0].cells))
    for (line, cells), its_mark in zip(rows, marks, strict=True):
        ends = [name for name in (cells[first], cells[second]) if name not in _MISSING]
        for name in ends:
            if name.endswith(":") or name.count("(") != name.count(")") or name.count("[") != name.count("]"):
                raise InputError(
                    f"line {line}: {name!r} looks like a part of a name. Give two plain names a line."
                )
        if len(set(ends)) < len(ends):
            raise InputError(f"line {line}: the edge at {ends[0]!r} is a loop, which no graph may have.")
        for cell in (cells[i] for i in weights if cells[i] not in _MISSING and its_mark is None):
            if is_number(cell) and not number(cell, line):
                raise InputError(
                    f"line {line}: a weight of 0 may mean no edge. Remove such rows, or the column."
                )
            if not header and not is_number(cell):
                raise InputError(f"line {line}: expected two names and perhaps a weight, but found {cell!r}.")
        draft.nodes.update(dict.fromkeys(ends))
        listed += [(ends[0], its_mark, ends[1])] if len(ends) == 2 else []
    if not listed:
        raise InputError(
            "there is no edge in this list. Write a -> b, or two names a line; for lone nodes, a; b."
        )
    pairs = {(u, v) for u, its_mark, v in listed if its_mark is None}
    mark = mark or ("--" if all((v, u) in pairs for u, v in pairs) else "->" if is_directed else None)
    if mark is None:
        raise InputError(
            "this list does not say whether its edges are directed. Give --coding directed or undirected."
        )
    for u, its_mark, v in listed:
        draft.join(u, its_mark or mark, v)
    return draft
