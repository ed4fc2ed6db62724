"""Inference rules, and the parser of rule files."""

import re
from dataclasses import dataclass
from functools import cached_property

from reasoner.errors import error_at
from reasoner.logic.statement import Statement
from reasoner.logic.syntax import Parser, content_lines

MAX_LETTERS, MAX_STATEMENTS = 12, 16

_HEADER = re.compile(r"\s*rule\s+(?P<name>\w[\w.-]*)(?:\s+(?P<title>\w[\w -]*?))?\s*:", re.IGNORECASE)
_LETTER = re.compile(r"[A-Za-z][0-9]*")


def is_single(letter: str) -> bool:
    """Small letters stand for one variable each, and capitals for sets."""
    return letter[0].islower()


@dataclass(frozen=True)
class Clause:
    """Where all the premises hold, one of the alternatives does.

    The statements are on letters. An instance gives the letters disjoint values that empty no side.
    """

    name: str
    premises: tuple[Statement, ...]
    alternatives: tuple[Statement, ...]

    @property
    def statements(self) -> tuple[Statement, ...]:
        return self.premises + self.alternatives

    @cached_property
    def letters(self) -> list[str]:
        return sorted({letter for statement in self.statements for letter in statement.variables})

    @cached_property
    def is_elementary(self) -> bool:
        sides = [side for statement in self.statements for side in (statement.a, statement.b)]
        return all(len(side) == 1 and is_single(min(side)) for side in sides)


@dataclass(frozen=True)
class Rule:
    """A line of a rule file. Conclusions joined by `and` make one clause each."""

    name: str
    title: str
    clauses: tuple[Clause, ...]

    @property
    def body(self) -> str:
        premises = "  and  ".join(map(str, self.clauses[0].premises))
        conclusions = ("  or  ".join(map(str, clause.alternatives)) for clause in self.clauses)
        return f"{premises}  =>  {'  and  '.join(conclusions)}"

    @property
    def is_horn(self) -> bool:
        return len(self.clauses[0].alternatives) == 1

    @property
    def is_over_sets(self) -> bool:
        return not any(is_single(letter) for clause in self.clauses for letter in clause.letters)

    @property
    def is_over_variables(self) -> bool:
        return all(is_single(letter) for clause in self.clauses for letter in clause.letters)

    @property
    def label(self) -> str:
        return f"{self.name} {self.title}".strip()

    def __str__(self) -> str:
        return f"rule {self.label}: {self.body}"


def parse_rules(text: str) -> list[Rule]:
    """Read a rule file: one rule a line, and `#` comments.

    >>> print(*parse_rules("rule strong-union: A _||_ B | C => A _||_ B | C D"))
    rule strong-union: A _||_ B | C  =>  A _||_ B | C, D
    """
    rules = []
    for number, line in content_lines(text):
        header = _HEADER.match(line)
        if header is None:
            raise error_at(line, 0, "a rule starts with 'rule NAME:'", first_line=number)
        clauses = parse_clauses(header["name"], Parser(line, line=number, start=header.end()))
        rules.append(Rule(header["name"], header["title"] or "", clauses))
    return rules


def parse_rule(text: str) -> Rule:
    """Read one rule, which needs no name."""
    header = _HEADER.match(text)
    return Rule("rule", "", parse_clauses("rule", Parser(text, start=header.end() if header else 0)))


def parse_clauses(name: str, parser: Parser) -> tuple[Clause, ...]:
    """Read `premises => conclusions`."""
    premises = _joined(parser, _pattern(parser), "and")
    parser.expect("=>", "'and' or '=>'")
    first = _pattern(parser)
    if parser.token.kind == "or":
        conclusions = [_joined(parser, first, "or")]
    else:
        conclusions = [(conclusion,) for conclusion in _joined(parser, first, "and")]
    if parser.token.kind in ("and", "or"):
        raise parser.error("conclusions are joined by 'and' or by 'or', not by both; write two rules")
    parser.finish()
    clauses = tuple(Clause(name, premises, alternatives) for alternatives in conclusions)
    if any(
        len(clause.letters) > MAX_LETTERS or len(clause.statements) > MAX_STATEMENTS for clause in clauses
    ):
        raise parser.error(f"a rule has at most {MAX_LETTERS} letters and {MAX_STATEMENTS} statements", 0)
    return clauses


def _joined(parser: Parser, first: Statement, word: str) -> tuple[Statement, ...]:
    patterns = [first]
    while parser.accept(word):
        patterns.append(_pattern(parser))
    return tuple(patterns)


def _pattern(parser: Parser) -> Statement:
    start = parser.token.offset
    if parser.token.kind == "not":
        raise parser.error("a rule has no 'not': move that statement to the other side of '=>'")
    pattern = parser.statement()
    for letter in sorted(pattern.variables):
        if not _LETTER.fullmatch(letter):
            cause = f"{letter!r} is not a letter: use A or A1 for a set, and a or a1 for one variable"
            raise parser.error(cause, start)
    return pattern
