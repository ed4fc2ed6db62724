"""Sets of axioms: rules from `encodings/`, chosen by name, and users' own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from reasoner.errors import InputError
from reasoner.logic.encodings import content_lines, read_encoding
from reasoner.logic.evidence import RESERVED
from reasoner.logic.rules import Clause, Rule, read_rule

SEMIGRAPHOID = ("S1", "S2", "S3", "S4")
S1_TO_S6 = (*SEMIGRAPHOID, "S5", "S6")
GAUSSOID = (*S1_TO_S6, "weak-transitivity")


@cache
def load(file: str) -> dict[str, Rule]:
    rules = (read_rule(line) for _, line in content_lines(read_encoding(f"{file}.rules")))
    return {rule.name: rule for rule in rules}


def built_in() -> dict[str, Rule]:
    return load("axioms") | load("further")


@dataclass(frozen=True)
class Axioms:
    """The rules that a question may use, the built-in ones first."""

    rules: tuple[Rule, ...]

    @staticmethod
    def named(names: Iterable[str], own: Iterable[Rule] = ()) -> "Axioms":
        """The rules with exactly these names: built-in ones, and some of `own`."""
        known, chosen = built_in(), set(names)
        for rule in own:
            if rule.name in built_in() or rule.name in RESERVED:
                raise name_is_taken(rule.name)
            if known.setdefault(rule.name, rule) != rule:
                raise InputError(f"Two different rules have the name {rule.name}.")
        if unknown := chosen - known.keys():
            raise InputError(f"There is no axiom {min(unknown)!r}.")
        return Axioms(tuple(rule for name, rule in known.items() if name in chosen))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(rule.name for rule in self.rules)

    @cached_property
    def own(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules if rule.name not in built_in())

    @cached_property
    def is_semigraphoid(self) -> bool:
        """Whether S1–S4 are all there, so that a model is fixed by its elementary statements."""
        return set(SEMIGRAPHOID) <= set(self.names)

    @cached_property
    def is_among_s1_to_s6(self) -> bool:
        """Whether all are among S1–S6. Only then may variables be merged, or added as constants."""
        return set(self.names) <= set(S1_TO_S6)

    @cached_property
    def is_elementary(self) -> bool:
        """Whether every rule can be put in elementary statements."""
        further = (clause for rule in self.rules if rule.name not in S1_TO_S6 for clause in rule.clauses)
        return self.is_semigraphoid and all(clause.is_elementary for clause in further)

    def where(self, test: Callable[[Rule], bool]) -> "Axioms":
        return Axioms(tuple(filter(test, self.rules)))

    def clauses(self, *, elementary: bool) -> tuple[Clause, ...]:
        """The rules as they apply to whole ordered triples or, if they allow, to elementary statements."""
        rules = self.rules
        if elementary:
            forms = [rule for name, rule in load("elementary").items() if name in self.names]
            rules = (*forms, *(rule for rule in rules if rule.name not in S1_TO_S6))
        return tuple(clause for rule in rules for clause in rule.clauses)

    def __str__(self) -> str:
        return spell_axioms(self.names)


def spell_axioms(names: Iterable[str]) -> str:
    listed = list(names)
    if set(SEMIGRAPHOID) <= set(listed):
        listed = ["S1–S4", *(name for name in listed if name not in SEMIGRAPHOID)]
    return ", ".join(listed) or "no axioms"


def name_is_taken(name: str) -> InputError:
    return InputError(f"The name {name} is built in, so a rule of your own needs another.")
