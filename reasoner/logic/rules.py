"""Inference rules, and the one plain spelling in which certificates and `encodings/` hold them."""

import re
from dataclasses import dataclass
from functools import cached_property

from reasoner.errors import InputError
from reasoner.logic.statement import Statement

MAX_LETTERS, MAX_STATEMENTS = 12, 16

RULE_HEADER = re.compile(r"\s*rule\s+(?P<name>\w[\w.-]*)(?:\s+(?P<title>\w[\w -]*?))?\s*:", re.IGNORECASE)
LETTER = re.compile(r"[A-Za-z][0-9]*")
_LETTERS = rf"({LETTER.pattern}(?:, {LETTER.pattern})*)"
_STATEMENT = re.compile(rf"{_LETTERS} _\|\|_ {_LETTERS}(?: \| {_LETTERS})?")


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

    def __post_init__(self) -> None:
        if len(self.letters) > MAX_LETTERS or len(self.statements) > MAX_STATEMENTS:
            raise InputError(f"a rule has at most {MAX_LETTERS} letters and {MAX_STATEMENTS} statements")

    @property
    def statements(self) -> tuple[Statement, ...]:
        return self.premises + self.alternatives

    @cached_property
    def letters(self) -> list[str]:
        return sorted({letter for statement in self.statements for letter in statement.variables})

    @cached_property
    def capitals(self) -> list[str]:
        return [letter for letter in self.letters if not is_single(letter)]

    @cached_property
    def carried(self) -> list[str]:
        """The sets that are given in every statement, as L is in the usual elementary form."""
        return [letter for letter in self.capitals if all(letter in s.given for s in self.statements)]

    @cached_property
    def places(self) -> list[tuple[list[int], list[int], int, bool]]:
        """The letters, in groups that occur in exactly the same sets.

        Number the sets of all the statements in a row, three for each. A group is given by the numbers of
        the sets that have it, those of the others, its count of small letters, and whether it has a capital.
        """
        sets = [letters for statement in self.statements for letters in statement.sets]
        groups: dict[tuple[int, ...], list[bool]] = {}
        for letter in self.letters:
            inside = tuple(place for place, letters in enumerate(sets) if letter in letters)
            groups.setdefault(inside, []).append(is_single(letter))
        return [
            (list(inside), sorted({*range(len(sets))} - {*inside}), sum(singles), not all(singles))
            for inside, singles in groups.items()
        ]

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
        return f"{premises}  =>  {'  and  '.join(conclusions)}".lstrip()

    @property
    def is_horn(self) -> bool:
        return len(self.clauses[0].alternatives) == 1

    @property
    def is_over_sets(self) -> bool:
        return all(clause.letters == clause.capitals for clause in self.clauses)

    @property
    def label(self) -> str:
        return f"{self.name} {self.title}".strip()

    def __str__(self) -> str:
        return f"rule {self.label}: {self.body}"


def read_rule(text: str) -> Rule:
    """Read back what `str` makes of a rule, and no other notation.

    >>> print(read_rule("rule S1 symmetry: A _||_ B | C => B _||_ A | C").clauses[0].alternatives)
    (<B _||_ A | C>,)
    """
    header = RULE_HEADER.match(text)
    if header is None or text.count("=>") != 1:
        raise InputError("A rule has the form 'rule NAME: premises => conclusions'.")
    before, after = text[header.end() :].split("=>")
    premises = _read_statements(before, " and ") if before.strip() else ()
    if " or " in after:
        conclusions = [_read_statements(after, " or ")]
    else:
        conclusions = [(conclusion,) for conclusion in _read_statements(after, " and ")]
    clauses = tuple(Clause(header["name"], premises, alternatives) for alternatives in conclusions)
    return Rule(header["name"], header["title"] or "", clauses)


def _read_statements(text: str, joiner: str) -> tuple[Statement, ...]:
    statements = []
    for part in text.split(joiner):
        found = _STATEMENT.fullmatch(part.strip())
        if found is None:
            raise InputError(f"{part.strip()!r} is no statement on letters, such as 'A _||_ B, D | C'.")
        statements.append(Statement(*(frozenset(LETTER.findall(side)) for side in found.groups(""))))
    return tuple(statements)
