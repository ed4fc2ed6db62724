"""A graph in a fenced block of Markdown, R Markdown or Quarto."""

import re
from collections.abc import Callable

from reasoner.errors import InputError
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import SEVERAL_GRAPHS
from reasoner.formats.graphs.scripts import find_script

_BLOCK = re.compile(
    r"""^[ \t]*+(?P<fence>`{3,}+|~{3,}+) [ \t{]*+(?P<language>\w*+) [^\n`]*+\n
        (?P<body>(?s:.*?)) (?:^[ \t]*+(?P=fence)|\Z)""",
    re.MULTILINE | re.VERBOSE,
)
#: In these languages, `a <- b` is no edge.
_PROGRAMS = "r", "python", "py", "sh", "bash", "console", "shell"


def fenced_graph(text: str, is_graph: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The block that holds the graph, on the lines that it has in the text, and a note on the rest."""
    blocks = list(_BLOCK.finditer(text))
    if not blocks:
        return text, []

    def line_of(block: re.Match[str]) -> str:
        return str(text.count("\n", 0, block.start()) + 1)

    def holds_graph(block: re.Match[str]) -> bool:
        if find_script(block["body"]):
            return True
        if block["language"].lower() in _PROGRAMS:
            return any(openings.find(start, block["body"]) for start in (openings.PYTHON, openings.BRACES))
        return is_graph(block["body"])

    found = list(filter(holds_graph, blocks)) if len(blocks) > 1 else blocks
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
