"""Tetrad's text, which causal-learn prints too: a section of nodes, and a section of numbered edges."""

import re

from reasoner.errors import InputError, error_at
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.attributes import placed
from reasoner.formats.graphs.draft import SEVERAL_GRAPHS, Draft, Options
from reasoner.formats.graphs.edge_types import MARKS
from reasoner.formats.graphs.surroundings import account_for
from reasoner.logic.encodings import content_lines

# After an edge come its properties, such as "dd nl", and the shares that bootstrapping gave each type.
_EDGE = re.compile(
    r"\s*+(?:\d+\.\s+)?(\S.*?)\s+([-<o]-[->o])\s+(\S.*?)(?:\s+(?:dd|pd|nl|pl)\b)*(?:\s+\[.*)?\s*"
)


def read(text: str, _: Options) -> Draft:
    opening = openings.find(openings.TETRAD, text)
    if opening is None or not re.search(r"(?i)Graph Edges:", text):
        raise InputError(f"the line 'Graph {'Edges' if opening else 'Nodes'}:' is missing.")
    draft, section = Draft(is_learnt=True), "graph nodes"
    first = text.count("\n", 0, opening.end())
    for number, line in content_lines("\n" * first + text[opening.end() :]):
        edge = _EDGE.fullmatch(line)
        if line.rstrip().endswith(":"):
            section = line.strip(" \t:").lower()
            if section == "graph nodes":
                raise InputError(f"line {number}: {SEVERAL_GRAPHS}.")
        elif section == "graph edges":
            if edge is None:
                raise error_at(line, 0, "expected an edge, such as 1. a --> b", first_line=number)
            try:
                draft.join(draft.known(edge[1]), MARKS[edge[2]], draft.known(edge[3]))
            except InputError as error:
                raise placed(f"line {number}", error) from None
        elif edge:
            raise InputError(f"line {number}: this edge is not under 'Graph Edges:'.")
        elif section == "graph nodes":
            _declare(draft, line)
        else:
            draft.ignored[section.partition(" (")[0]] = None
    return account_for(draft, text, opening.start(), len(text))


def _declare(draft: Draft, line: str) -> None:
    """Tetrad has put semicolons, commas and spaces between its nodes, and parentheses around latent ones."""
    for word in filter(None, map(str.strip, line.split(next((c for c in ";," if c in line), None)))):
        is_latent = word[0] + word[-1] == "()"
        draft.nodes[name := word[1:-1] if is_latent else word] = None
        if is_latent:
            draft.mark(name, "latent")
