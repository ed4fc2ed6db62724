"""Files of statements or of rules: one a line, with `#` comments."""

import re
from collections.abc import Container
from typing import NamedTuple

from reasoner.errors import InputError, error_at
from reasoner.formats.files import PathLike, located, read_text
from reasoner.formats.sheets import DECORATION
from reasoner.formats.titles import is_prose, is_title, skipped
from reasoner.logic.encodings import content_lines
from reasoner.logic.rules import Rule
from reasoner.syntax.axioms import chosen_axioms
from reasoner.syntax.rules import parse_rules
from reasoner.syntax.statements import parse_claims

_SPREADSHEET_CELL = re.compile(r'[,;\s]*+"((?:[^"]|"")*)"[,;\s]*')


class Lines(NamedTuple):
    """The lines of a text, each with its number."""

    #: The first ones, as far as they are plain words. `notes` decides whether they may be skipped.
    titles: list[tuple[int, str]]
    statements: list[tuple[int, str]]

    def notes(self, variables: Container[str]) -> list[str]:
        """The note that names the titles. Raises InputError if one may be a statement on the variables."""
        for number, line in self.titles:
            if re.search(r"\w\"?[,;\t]\"?\w", line):
                cause = "this seems to head a table, but a line may hold only a statement"
                raise error_at(line, 0, cause, first_line=number)
            if not is_title(line, variables):
                cause = "this may be a title, or a statement that lacks its _||_. Start a title with #"
                raise error_at(line, 0, cause, first_line=number)
        return skipped(self.titles) if self.statements else ["There is no statement in it."]


def statement_lines(text: str) -> Lines:
    lines = [(number, _out_of_its_cell(line)) for number, line in content_lines(DECORATION.sub("", text))]
    start = next((i for i, (_, line) in enumerate(lines) if not is_prose(line) or _is_chain(line)), 0)
    return Lines(lines[:start], lines[start:])


def _out_of_its_cell(line: str) -> str:
    """A spreadsheet puts quotes around a cell that has commas, and a separator for each empty cell."""
    if cell := _SPREADSHEET_CELL.fullmatch(line):
        return cell[1].replace('""', '"')
    return line.lstrip(",;").rjust(len(line))


def _is_chain(line: str) -> bool:
    """`rain - wet - slip` is plain words too. A title with dashes has several words between them."""
    if re.search(r"\w\s+\w", line):
        return False
    try:
        return bool(parse_claims(line))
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
