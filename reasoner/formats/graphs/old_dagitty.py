"""dagitty's old form: a line for each node with its flag, and then lines of a node and its children."""

import re
from urllib.parse import unquote

from reasoner.errors import InputError
from reasoner.formats.files import located
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.openings import HEAD
from reasoner.formats.titles import is_title, skipped
from reasoner.graphs.graph import Role
from reasoner.logic.encodings import content_lines

_NODE = re.compile(r"\s*+(\S++)\s++([1EOAUS]+)(?:\s+@(-?[\d.]+,-?[\d.]+))?\s*")
_FLAGS: dict[str, Role] = {"E": "exposure", "O": "outcome", "A": "adjusted", "U": "latent", "S": "selected"}


def is_old_dagitty(text: str) -> bool:
    """Lines of a name and its flag: with positions, or above an empty line and lines of those names."""
    if "@" in text[:HEAD] and any(
        (node := _NODE.fullmatch(line)) and node[3] for line in text[:HEAD].split("\n")[:20]
    ):
        return True
    head, _, tail = text.strip().partition("\n\n")
    if not all(map(_NODE.fullmatch, head.split("\n", 20)[:20])):
        return False
    names = {node and node[1] for node in map(_NODE.fullmatch, head.split("\n"))} if tail else {None}
    return None not in names and len(names) > 1 and names.issuperset(tail[:HEAD].split()[:100])


def read(text: str, _: Options) -> Draft:
    """Names are percent-encoded, and two nodes that list each other are joined by an arc."""
    draft, titles = Draft(declared="dag"), []
    arrows: dict[tuple[str, str], None] = {}
    for number, line in content_lines(text):
        node = None if arrows else _NODE.fullmatch(line)
        if node and (name := unquote(node[1])) not in draft.nodes:
            draft.nodes[name] = None
            for flag in node[2].replace("1", ""):
                draft.mark(name, _FLAGS[flag])
            draft.place(name, node[3] or "")
        elif not draft.nodes:
            titles.append((number, line))
        else:
            with located(f"line {number}"):
                words = [draft.known(unquote(word)) for word in line.split() if word[0] != "@"]
            arrows.update(dict.fromkeys((words[0], child) for child in words[1:]))
    for number, line in titles:
        if not is_title(line, draft.nodes):
            raise InputError(f"line {number}: expected a node and its flag, such as 'x E @1,2'.")
    for u, v in arrows:
        draft.join(u, "<->" if (v, u) in arrows else "->", v)
    draft.notes += skipped(titles)
    return draft
