"""The parser of a path, as its nodes in order, with or without the marks of the edges between them."""

import re
from collections.abc import Container

from reasoner.errors import InputError
from reasoner.graphs.edges import EdgeType
from reasoner.syntax.names import QUOTED
from reasoner.syntax.statements import parse_names

_MARKS: dict[str, EdgeType] = {
    "<->": "<->",
    "->": "->",
    "<-": "<-",
    "--": "--",
    "↔": "<->",
    "→": "->",
    "←": "<-",
    "—": "--",
}
_MARK = re.compile(rf"{QUOTED}|(?P<mark>{'|'.join(_MARKS)})")


def parse_path(text: str, known: Container[str] = ()) -> tuple[list[str], list[EdgeType | None]]:
    """The nodes, and the mark between each two if there is one. A `known` name needs no quotes beside a mark.

    >>> parse_path("(4 <- 2, 5)")
    (['4', '2', '5'], ['<-', None])
    """
    text = text.strip()
    text = text[1:-1] if text.startswith("(") and text.endswith(")") else text
    found = [match for match in _MARK.finditer(text) if match["mark"]]
    nodes: list[str] = []
    marks: list[EdgeType | None] = []
    for before, after in zip([None, *found], [*found, None], strict=True):
        piece = text[before.end() if before else 0 : after.start() if after else None].strip()
        names = [piece] if piece in known else parse_names(piece)
        if not names:
            raise InputError(
                "write it as 'a, c, b' or as 'a -> c <- b', with a node on both sides of each mark."
            )
        nodes += names
        marks += [None] * (len(names) - 1)
        if after:
            marks.append(_MARKS[after["mark"]])
    return nodes, marks
