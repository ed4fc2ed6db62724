"""Adjacency matrices, in the codings of several programs."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import get_args

from reasoner.errors import InputError, suggestion
from reasoner.formats.graphs.draft import Coding, Draft, Options
from reasoner.formats.graphs.edge_types import TYPES, at_edge
from reasoner.formats.graphs.links import WITH_MARKS, Link
from reasoner.formats.graphs.squares import Number, Square, entry
from reasoner.formats.numerals import is_number
from reasoner.formats.sheets import Row
from reasoner.formats.titles import skipped
from reasoner.graphs.edges import WITH_HEADS, Mark


def _zero_one(forward: Number, backward: Number) -> list[Link]:
    if forward and backward and abs(Fraction(forward, backward) - 1) > 1e-6:
        raise InputError(
            "the two entries differ, so they may be no line. "
            "Make them equal for a line. For feedback, give --kind sigma, or a list of edges"
        )
    return ["--" if forward and backward else "->" if forward else "<-"]


def _arrows(forward: Number, backward: Number) -> list[Link]:
    has: dict[Link, Number] = {"->": forward, "<-": backward}
    return [link for link, is_there in has.items() if is_there]


def _ends(near: Number, far: Number, tail: int, head: int, circle: int) -> list[Link]:
    marks: dict[Number, Mark] = {tail: "-", head: ">", circle: "@"}
    if near not in marks or far not in marks:
        raise InputError(f"the entries {near} and {far} are no edge in this coding")
    return [WITH_MARKS[marks[near], marks[far]]]


def _causal_learn(near: Number, far: Number) -> list[Link]:
    """Beside an arc, 4 is the tail of a second edge, and 5 its head."""
    if {near, far} in ({4}, {4, 5}):
        return ["<->", WITH_HEADS[near == 5, far == 5]]
    return _ends(near, far, tail=-1, head=1, circle=2)


def _ggm(forward: Number, backward: Number) -> list[Link]:
    if not {forward, backward} <= {0, 1, 10, 11, 100, 101, 110, 111}:
        raise InputError(f"the entries {forward} and {backward} are no sums of 1, 10 and 100")
    has: dict[Link, object] = {
        "->": forward % 10,
        "<-": backward % 10,
        "--": forward // 10 % 10 or backward // 10 % 10,
        "<->": forward // 100 or backward // 100,
    }
    return [mark for mark, is_there in has.items() if is_there]


#: From the entries [i, j] and [j, i], of which one is not zero, the edges between i and j.
_CODINGS: dict[str, Callable[[Number, Number], list[Link]]] = {
    "0/1": _zero_one,
    "pcalg": lambda forward, backward: _zero_one(backward, forward),
    "pcalg-mag": lambda forward, backward: _ends(backward, forward, tail=3, head=2, circle=1),
    "ggm": _ggm,
    "causal-learn": _causal_learn,
    "undirected": lambda _forward, _backward: ["--"],
    "bidirected": lambda _forward, _backward: ["<->"],
}
#: The kind sigma has no lines, so entries both ways are two arrows.
_WITH_FEEDBACK = _CODINGS | {"0/1": _arrows, "pcalg": lambda forward, backward: _arrows(backward, forward)}
CODINGS = get_args(Coding)
_EACH_CODING = (
    "--coding 0/1 for weights of arrows from row to column, pcalg for the reverse, undirected for weights "
    "of lines, or pcalg-mag, causal-learn or ggm for the marks of those programs"
)
_BY_DIRECTION = (
    "Give --coding 0/1 if an entry is an arrow from its row to its column, "
    "or --coding pcalg if it is one from its column to its row"
)


def coding_named(word: str) -> str:
    name = word.strip().lower().replace("_", "-")
    name = {"01": "0/1", "adjacency": "0/1", "causallearn": "causal-learn"}.get(name, name)
    if name not in CODINGS:
        raise InputError(
            f"There is no coding {word!r}.{suggestion(name, CODINGS)} Choose from {', '.join(CODINGS)}."
        )
    return name


def is_matrix_coding(coding: str | None) -> bool:
    return coding is not None and coding not in TYPES


def read_matrix(square: Square, options: Options) -> Draft:
    size, rows = len(square.rows), square.rows
    names = square.names or [f"X{i + 1}" for i in range(size)]
    entries = [list(map(entry, row.cells)) for row in rows]
    draft = Draft(dict.fromkeys(names))
    draft.notes += skipped([(row.line, row.text) for row in square.titles if row.cells[0][:1] != "#"])
    for i, name in enumerate(names):
        if entries[i][i]:
            raise InputError(
                f"line {rows[i].line}: the diagonal gives {name!r} a loop, which no graph may have."
            )
    coding = options.coding
    if coding == "directed":
        raise InputError(f"this is a matrix. {_BY_DIRECTION}.")
    if coding is None:
        coding = _only_coding(square, entries, options.kind)
        if coding not in ("0/1", "bidirected"):
            draft.notes.append(f"The matrix is read in the coding {coding}, which its entries suggest.")
    elif coding == "pcalg" and (options.kind == "pag" or _has_marks_of_pcalg(entries)):
        coding = "pcalg-mag"
    join_by_entries(draft, entries, coding, options.kind)
    draft.is_learnt = coding in ("pcalg", "causal-learn")
    if coding == "pcalg-mag" and not any("@" in edge_type for _, edge_type, _ in draft.edges):
        draft.declared = "mag"
    return draft


def _opposite_entries(entries: Sequence[Sequence[Number]]) -> set[tuple[Number, Number]]:
    """Each entry that is not zero, with its mirror image."""
    return {(x, entries[j][i]) for i, row in enumerate(entries) for j, x in enumerate(row) if x}


def _has_marks_of_pcalg(entries: Sequence[Sequence[Number]]) -> bool:
    """Whether each edge has a mark at both ends, from 1 to 3, and not all are 1."""
    pairs = _opposite_entries(entries)
    return all({x, y} <= {1, 2, 3} for x, y in pairs) and any(x > 1 for x, _ in pairs)


def join_by_entries(
    draft: Draft, entries: Sequence[Sequence[Number]], coding: str, kind: str | None = None
) -> None:
    """Add the edges of a matrix whose rows are the draft's nodes."""
    names, marks = list(draft.nodes), (_WITH_FEEDBACK if kind == "sigma" else _CODINGS)[coding]
    for i, (row, column) in enumerate(zip(entries, zip(*entries, strict=True), strict=True)):
        for j in range(i + 1, len(names)):
            try:
                for mark in marks(row[j], column[j]) if row[j] or column[j] else ():
                    draft.join(names[i], mark, names[j])
            except InputError as error:
                raise at_edge(names[i], names[j], error) from None


def _only_coding(square: Square, entries: list[list[Number]], kind: str | None) -> str:
    pairs = _opposite_entries(entries)
    values, is_symmetric = {x for x, _ in pairs}, all(x == y for x, y in pairs)
    if len(entries) == 2 and all(map(is_number, square.names or ())) and values - {1, -1}:
        raise InputError(
            "this may be a list of edges, or a matrix. For a list, put the header from,to above it. "
            f"For a matrix, give {_EACH_CODING}."
        )
    if values and values <= {1, 2} and all(y for _, y in pairs) and (kind == "pag" or not is_symmetric):
        raise InputError(
            "this may be a PAG, but programs differ on its marks. Give --coding pcalg-mag if 1 is a circle "
            "and 2 an arrowhead, or --coding causal-learn if 1 is an arrowhead and 2 a circle."
        )
    if values <= {1} and is_symmetric:
        return "bidirected" if kind == "bidirected" else "0/1"
    if values <= {1}:
        half = ", or --coding undirected if only half of it is filled in" if _is_half(square.rows) else ""
        raise InputError(f"this matrix can be read in two ways. {_BY_DIRECTION}{half}.")
    if values <= {1, 10, 11, 100, 101, 110, 111} and any(x >= 10 and y >= 10 for x, y in pairs):
        return "ggm"
    # A symmetric matrix of weights or of signs may have the same values as one of end marks.
    if all(y for _, y in pairs) and (not is_symmetric or len(values) == 1):
        if values <= {-1, 1, 2, 4, 5} and (-1 in values or (4, 5) in pairs):
            return "causal-learn"
        if values <= {1, 2, 3} and 3 in values:
            return "pcalg-mag"
    raise InputError(f"the entries do not show this matrix's coding. Give {_EACH_CODING}.")


def _is_half(rows: list[Row]) -> bool:
    sides = [
        [row.cells[:i] for i, row in enumerate(rows)],
        [row.cells[i + 1 :] for i, row in enumerate(rows)],
    ]
    return any(not any(map(any, side)) for side in sides)
