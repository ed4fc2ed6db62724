"""The structure of Bayesian networks in BIF, DSC and Hugin's NET. Their tables are skipped.

The three have one shape: a block that declares each variable, and a block that is headed by each
variable with its parents, as in `probability ( wet | rain, hose ) { … }`.
"""

import re
from typing import NamedTuple

from reasoner.errors import InputError, error_at
from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.node_marks import describe_node
from reasoner.formats.graphs.openings import VARIABLE
from reasoner.formats.graphs.surroundings import account_for
from reasoner.syntax.names import QUOTED, unquote

ONLY_CHANCE = "Only a Bayesian network is read, with no decisions, utilities or time slices"

_MARK = re.compile(r"[\s{;](latent|unobserved|hidden)\s*+=\s*+\"?(\w+)")
_POSITION = re.compile(r"\bposition\s*+=\s*+\(([^()]*+)\)")


class _Dialect(NamedTuple):
    opening: str
    comment: str
    #: The patterns of the file's header, of the words before a variable, and of the word before a family.
    header: str
    variable: str
    family: str
    #: Whether the y of a position grows upwards.
    upwards: bool = False


_AS_IN_C = r"//.*|/\*(?s:.*?)\*/"


def read_bif(text: str, _: Options) -> Draft:
    return _read(text, _Dialect(openings.BIF, _AS_IN_C, r"network\b[^{}]*", "variable", "probability"))


def read_dsc(text: str, _: Options) -> Draft:
    return _read(
        text, _Dialect(openings.DSC, _AS_IN_C, rf"belief\s+network\s*{QUOTED}", "node", "probability")
    )


def read_hugin(text: str, _: Options) -> Draft:
    node = r"(?:(?:discrete|continuous)\s+)?node"
    return _read(text, _Dialect(openings.HUGIN, "%.*", r"net\b", node, "potential", upwards=True))


def _read(text: str, dialect: _Dialect) -> Draft:
    gap = re.compile(rf"(?:[\s;]+|{dialect.comment})*+")
    braces = re.compile(rf'[^{{}}"/%]*+(?:([{{}}])|{QUOTED}|{dialect.comment}|(?s:.)|\Z)')
    heading = re.compile(
        rf"(?i){dialect.header}|{dialect.variable}\s+(?P<variable>{VARIABLE})"
        rf'|{dialect.family}\s*\((?P<family>(?:{QUOTED}|[^()"])*+)\)'
    )

    def after_gap(place: int) -> int:
        return found.end() if (found := gap.match(text, place)) else place

    opening = openings.find(dialect.opening, text)
    start = opening.start() if opening else 0
    draft, families = Draft(declared="dag"), {}
    end = start
    while (place := after_gap(end)) < len(text):
        block = heading.match(text, place)
        if block is None:
            is_other = re.match(
                r"(?:discrete\s+)?(?:decision|utility|function|instance|temporal)\b", text[place : place + 40]
            )
            raise error_at(
                text, place, ONLY_CHANCE if is_other else f"expected a variable, or its {dialect.family}"
            )
        end = _end_of_block(text, after_gap(block.end()), braces)
        if block["variable"]:
            if (variable := unquote(block["variable"])) in draft.nodes:
                raise error_at(text, place, "this variable is declared twice")
            draft.nodes[variable] = None
            for key, value in _MARK.findall(text, block.end(), end):
                describe_node(draft, variable, {key: value})
            if position := _POSITION.search(text, block.end(), end):
                draft.place(variable, position[1], upwards=dialect.upwards)
        elif block["family"] is not None:
            words = [
                word for word in re.findall(rf"{dialect.comment}|({VARIABLE}|\|)", block["family"]) if word
            ]
            if not words or words[0] == "|" or "|" in words[2:] or unquote(words[0]) in families:
                raise error_at(text, place, f"each {dialect.family} block needs one variable of its own")
            families[unquote(words[0])] = place, [unquote(word) for word in words[1:] if word != "|"]
    for child, (place, parents) in families.items():
        try:
            add_family(draft, child, parents)
        except InputError as error:
            raise error_at(text, place, str(error)) from None
    if untabled := [name for name in draft.nodes if name not in families]:
        # Its parents are not known, as in a file that was cut short.
        raise error_at(text, len(text.rstrip()), f"there is no {dialect.family} block for {untabled[0]!r}")
    return account_for(draft, text, start, len(text))


def add_family(draft: Draft, child: str, parents: list[str]) -> None:
    draft.known(child)
    for parent in parents:
        draft.join(draft.known(parent), "->", child)


def _end_of_block(text: str, start: int, braces: re.Pattern[str]) -> int:
    """Where the braces that open at `start` close. A heading may also stand without any."""
    if not text.startswith("{", start):
        return start
    depth = 0
    for token in braces.finditer(text, start):
        depth += (token[1] == "{") - (token[1] == "}")
        if not depth:
            return token.end()
    raise error_at(text, start, "this brace is never closed")
