"""Three small formats of lines: Tetrad's text, bnlearn's model strings, and dagitty's old adjacency form."""

import re
from urllib.parse import unquote

from reasoner.errors import InputError, error_at, suggestion
from reasoner.formats.draft import CIRCLES, MARKS, Draft
from reasoner.logic.syntax import content_lines

TETRAD = re.compile(r"^[ \t]*Graph Nodes:[ \t]*$", re.MULTILINE | re.IGNORECASE)
_TETRAD_EDGE = re.compile(r"\s*+(?:\d+\.\s+)?(\S+)\s+([-<o]-[->o])\s+(\S+)(?:\s.*)?")

_FAMILY = re.compile(r"\s*\[([^][|]+)(?:\|([^][|]+))?\]")
# R prints [1] in front of it.
MODEL_STRING = re.compile(r"^[ \t]*+(?:\[1\] (?=\")|\w+: )?\"?(?=\[[^][|]++(?:\|[^][|]++)?\])", re.MULTILINE)

_POSITION = r"@(-?[\d.]+),(-?[\d.]+)"
_OLD_NODE = re.compile(rf"\s*+(\S++)\s++([1EOAUS]+)(?:\s+{_POSITION})?\s*")


def _declared(draft: Draft, name: str, line: int) -> str:
    if name not in draft.nodes:
        raise InputError(f"line {line}: {name!r} is not among the nodes.{suggestion(name, draft.nodes)}")
    return name


def parse_tetrad(text: str) -> Draft:
    draft, section = Draft(), ""
    for number, line in content_lines(text):
        if line.strip().lower() == "graph nodes:" and draft.nodes:
            raise InputError(f"line {number}: there are several graphs in this file. Save each by itself.")
        if line.strip().endswith(":"):
            section = line.strip().lower()
        elif section == "graph nodes:":
            for word in re.findall(r"[^;,\s]+", line):
                is_latent = word[0] + word[-1] == "()"
                draft.nodes[name := word[1:-1] if is_latent else word] = None
                draft.latent.update({name: None} if is_latent else {})
        elif section == "graph edges:":
            found = _TETRAD_EDGE.fullmatch(line)
            if found is None or found[2] not in MARKS:
                cause = CIRCLES if found else "expected an edge, such as 1. a --> b"
                raise error_at(line, found.start(2) if found else 0, cause, first_line=number)
            draft.join(
                _declared(draft, found[1], number), MARKS[found[2]], _declared(draft, found[3], number)
            )
    if not re.search(r"Graph Edges:", text, re.IGNORECASE):
        raise InputError("the line 'Graph Edges:' is missing.")
    return draft


def parse_model_string(text: str) -> Draft:
    """`[A][B|A][C|A:B]`."""
    opening = MODEL_STRING.search(text)
    draft, families, place = Draft(declared_dag=True), [], opening.end() if opening else 0
    while family := _FAMILY.match(text, place):
        if family[1].strip() in draft.nodes:
            raise error_at(text, family.start(1), "this node is listed twice")
        draft.nodes[family[1].strip()] = None
        families.append(family)
        place = family.end()
    if rest := text[place:].strip('" \t\n'):
        raise error_at(text, text.index(rest, place), "expected [NODE] or [NODE|PARENT:PARENT]")
    for family in families:
        for parent in map(str.strip, family[2].split(":") if family[2] else ()):
            if parent not in draft.nodes:
                raise error_at(text, family.start(2), f"{parent!r} is not among the nodes")
            draft.join(parent, "->", family[1].strip())
    return draft


def is_old_dagitty(text: str) -> bool:
    """Lines of a name and its flag: with positions, or with an exposure, an outcome and a blank line."""
    head, gap, _ = text[:100_000].strip().partition("\n\n")
    found = [_OLD_NODE.fullmatch(line) for line in text[:100_000].splitlines()[:20]]
    nodes = [_OLD_NODE.fullmatch(line) for line in head.splitlines()]
    return any(node and node[3] for node in found) or bool(
        gap and all(nodes) and {"E", "O"} <= {n[2] for n in nodes if n}
    )


def parse_old_dagitty(text: str) -> Draft:
    """A line for each node; then lines of a node and its children. Names are percent-encoded."""
    draft = Draft(declared_dag=True)
    for number, line in content_lines(text):
        node = None if draft.edges else _OLD_NODE.fullmatch(line)
        if node and (name := unquote(node[1])) not in draft.nodes:
            draft.nodes[name] = None
            draft.latent.update({name: None} if "U" in node[2] else {})
            draft.selected.update({name: None} if "S" in node[2] else {})
            draft.place(name, f"{node[3]},{node[4]}")
        elif draft.nodes:
            words = [_declared(draft, unquote(word), number) for word in line.split() if word[0] != "@"]
            for child in words[1:]:
                draft.join(words[0], "->", child)
    return draft
