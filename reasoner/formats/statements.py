"""Files of statements or of rules: one a line, with `#` comments."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple, Protocol

from reasoner.errors import InputError, error_at
from reasoner.formats.files import PathLike, located, read_text
from reasoner.formats.sheets import DECORATION
from reasoner.formats.titles import is_prose, is_title, skipped
from reasoner.logic.claims import Claim
from reasoner.logic.encodings import content_lines
from reasoner.logic.functions import Function
from reasoner.logic.rules import Rule
from reasoner.syntax.axioms import chosen_axioms
from reasoner.syntax.rules import parse_rules
from reasoner.syntax.statements import parse_premises

_SPREADSHEET_CELL = re.compile(r'[,;\s]*+"((?:[^"]|"")*)"[,;\s]*')


class LineParser(Protocol):
    def __call__(self, text: str, *, line: int = 1) -> Sequence[Claim | Function]: ...


class Lines(NamedTuple):
    """The lines of a text, each with its number."""

    #: The first ones, as far as they are plain words. `notes` decides whether they may be skipped.
    titles: list[tuple[int, str]]
    statements: list[tuple[int, str]]

    def claims(self, parse: LineParser) -> tuple[list[Claim | Function], list[int]]:
        """What the statements say, and the line of each claim."""
        claims, numbers = [], []
        for number, line in self.statements:
            for claim in parse(line, line=number):
                claims.append(claim)
                numbers.append(number)
        return claims, numbers

    def notes(self, variables: Container[str]) -> list[str]:
        """The note that names the titles. Raises InputError if one may be a statement on the variables."""
        for number, line in self.titles:
            if re.search(r"\w\"?[,;\t]\"?\w", line):
                cause = "this seems to head a table, but tests need the columns x, y, given and p"
                raise error_at(line, 0, cause, first_line=number)
            if not is_title(line, variables):
                cause = "this may be a title, or a statement that lacks its _||_. Start a title with #"
                raise error_at(line, 0, cause, first_line=number)
        return skipped(self.titles) if self.statements else ["There is no statement in it."]


def opens_with_a_statement(text: str) -> bool:
    """A quick sign that the text is no table."""
    first = re.search(r"(?m)^[^#\n].*", text)
    return first is not None and is_statement(first[0])


def statement_lines(text: str) -> Lines:
    lines = [(number, _out_of_its_cell(line)) for number, line in content_lines(DECORATION.sub("", text))]
    start = next((i for i, (_, line) in enumerate(lines) if not is_prose(line) or _is_chain(line)), 0)
    return Lines(lines[:start], lines[start:])


def _out_of_its_cell(line: str) -> str:
    """A spreadsheet puts quotes around a cell that has commas, and a separator for each empty cell."""
    if line[0].isalnum():
        return line
    if cell := _SPREADSHEET_CELL.fullmatch(line):
        return cell[1].replace('""', '"')
    return line.lstrip(",;").rjust(len(line))


def _is_chain(line: str) -> bool:
    """`rain - wet - slip` is plain words too. A title with dashes has several words between them."""
    return not re.search(r"\w\s+\w", line) and is_statement(line)


def is_statement(line: str) -> bool:
    try:
        return bool(parse_premises(line))
    except InputError:
        return False


def read_rules(path: PathLike) -> list[Rule]:
    text = read_text(path)
    with located(path):
        rules = parse_rules(text)
        if not rules:
            raise InputError("there is no rule in this file.")
        for count, (number, _) in enumerate(content_lines(text), start=1):
            with located(f"line {number}"):
                chosen_axioms([], [rule for rule in rules[:count] if rule.name == rules[count - 1].name])
    return rules
