"""A graph in a fenced block of Markdown, R Markdown or Quarto."""

import re
from collections.abc import Callable

from reasoner.errors import InputError
from reasoner.formats.graphs.draft import SEVERAL_GRAPHS
from reasoner.formats.graphs.scripts import find_script
from reasoner.formats.graphs.table import Format

_BLOCK = re.compile(
    r"""^[ \t]*+(?P<fence>`{3,}+|~{3,}+) [ \t{]*+(?P<language>\w*+) [^\n`]*+\n
        (?P<body>(?s:.*?)) (?:^[ \t]*+(?P=fence)|\Z)""",
    re.MULTILINE | re.VERBOSE,
)
#: In these languages, `a <- b` is no edge.
_PROGRAMS = "r", "python", "py", "sh", "bash", "console", "shell"


def fenced_graph(text: str, format_of: Callable[[str], Format | None]) -> tuple[str, list[str]]:
    """The block that holds the graph, on the lines that it has in the text, and a note on the rest."""
    blocks = list(_BLOCK.finditer(text))
    if not blocks:
        return text, []

    def line_of(block: re.Match[str]) -> str:
        return str(text.count("\n", 0, block.start()) + 1)

    def certainty(block: re.Match[str]) -> int:
        """2 if the block says that it is a graph, 1 if it only has the shape of one, and 0 if neither."""
        if find_script(block["body"]):
            return 2
        row = format_of(block["body"])
        if row is None:
            return 0
        if row.is_by_shape and row.module != "formulas":
            return int(block["language"].lower() not in _PROGRAMS)
        return 1 if row.is_by_shape else 2

    ranks = list(map(certainty, blocks))
    best = max(1, *ranks)
    is_plain = len(blocks) == 1 and blocks[0]["language"].lower() not in _PROGRAMS
    found = [block for block, rank in zip(blocks, ranks, strict=True) if is_plain or rank == best]
    if len(found) != 1:
        cause = SEVERAL_GRAPHS if found else "no fenced block holds a graph"
        raise InputError(
            f"{cause} (see the blocks at lines {', '.join(map(line_of, (found or blocks)[:8]))})."
        )
    (block,) = found
    if find_script(block["body"]):  # The chunks are one script, and a later one may mark a node as latent.
        found = [other for other in blocks if other["language"] == block["language"]]
    pieces, end = [], 0
    for each in found:
        pieces += ["\n" * text.count("\n", end, each.start("body")), each["body"]]
        end = each.end("body")
    note = (
        f"The graph is read from the fenced block at line {line_of(block)}, and not from the text around it."
    )
    has_more = text[: block.start()].strip() or text[block.end() :].strip()
    return "".join(pieces), [note] if has_more else []
