"""Files of statements or of rules: one a line, with `#` comments."""

from reasoner.errors import InputError
from reasoner.formats.files import PathLike, located, read_text
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Claim
from reasoner.logic.rules import Rule, parse_rules
from reasoner.logic.syntax import content_lines, parse_claim


def read_claims(path: PathLike) -> list[tuple[int, Claim]]:
    """Each statement, with the number of its line."""
    text = read_text(path)
    with located(path):
        return [(number, parse_claim(line, line=number)) for number, line in content_lines(text)]


def read_rules(path: PathLike) -> list[Rule]:
    text = read_text(path)
    with located(path):
        rules = parse_rules(text)
        if not rules:
            raise InputError("there is no rule in this file.")
        for (number, _), rule in zip(content_lines(text), rules, strict=True):
            with located(f"line {number}"):
                Axioms.named([], rules[: rules.index(rule) + 1])
    return rules
