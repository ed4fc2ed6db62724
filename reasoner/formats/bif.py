"""The Bayesian Interchange Format. Only the structure is read: the tables are skipped."""

import re

from reasoner.errors import error_at, suggestion
from reasoner.formats.draft import Draft
from reasoner.logic.names import QUOTED, unquote

_COMMENT = r"//.*|/\*(?s:.*?)\*/"
_NAME = rf'{QUOTED}|[^\s,|(){{}}"]+'
_GAP = re.compile(rf"(?:[\s;]+|{_COMMENT})*+")
_BLOCK = re.compile(
    rf"""(?: network \b [^{{}}]*
           | variable \s+ (?P<variable>{_NAME})
           | probability \s* \( (?P<family>(?:{QUOTED}|[^()"])*+) \)
         ) (?:\s|{_COMMENT})*+ \{{""",
    re.VERBOSE | re.IGNORECASE,
)
_BRACE = re.compile(rf"[{{}}]|{QUOTED}|{_COMMENT}")
_POSITION = re.compile(r"\bposition\s*+=\s*+\(([^()]*+)\)")

OPENING = re.compile(
    rf"^[ \t]*(?:network\b[^{{}};<>\n]*+\s*+\{{|variable\s+(?:{_NAME})\s*+\{{\s*+(?:type|property)\b)",
    re.IGNORECASE | re.MULTILINE,
)


def parse_bif(text: str, place: int) -> Draft:
    """Read from the first block, which starts at `place`."""
    draft = Draft(declared_dag=True)
    families: list[tuple[int, list[str]]] = []
    while (gap := _GAP.match(text, place)) and (place := gap.end()) < len(text):
        block = _BLOCK.match(text, place)
        if block is None:
            raise error_at(text, place, "expected a network, variable or probability block")
        end = _end_of_block(text, block.end())
        if block["variable"]:
            if (variable := unquote(block["variable"])) in draft.nodes:
                raise error_at(text, place, "this variable is declared twice")
            draft.nodes[variable] = None
            if position := _POSITION.search(text, block.end(), end):
                draft.place(variable, position[1])
        elif block["family"] is not None:
            words = re.findall(rf"{_COMMENT}|({_NAME})", block["family"])
            families.append((place, [unquote(name) for name in words if name]))
        place = end
    tabled = set()
    for place, names in families:
        for name in names:
            if name not in draft.nodes:
                raise error_at(text, place, f"{name!r} is not declared.{suggestion(name, draft.nodes)}")
        if not names or names[0] in tabled:
            raise error_at(text, place, "each probability block needs a variable of its own")
        tabled.add(names[0])
        for parent in names[1:]:
            draft.join(parent, "->", names[0])
    if untabled := [name for name in draft.nodes if name not in tabled]:
        # Its parents are not known, as in a file that was cut short.
        raise error_at(text, len(text.rstrip()), f"there is no probability block for {untabled[0]!r}")
    return draft


def _end_of_block(text: str, start: int) -> int:
    depth = 1
    for token in _BRACE.finditer(text, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.end()
    raise error_at(text, start - 1, "this brace is never closed")
