"""Sets of axioms, chosen by name from the rules in `encodings/`."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from reasoner.errors import InputError, suggestion
from reasoner.logic.encodings import read_encoding
from reasoner.logic.rules import Clause, Rule, parse_rules

SEMIGRAPHOID = ("S1", "S2", "S3", "S4")
LECTURE = (*SEMIGRAPHOID, "S5", "S6")

FAMILIES = {
    "none": (),
    "semigraphoid": SEMIGRAPHOID,
    "graphoid": (*SEMIGRAPHOID, "S5"),
    "compositional-semigraphoid": (*SEMIGRAPHOID, "S6"),
    "compositional-graphoid": LECTURE,
}


@cache
def _load(name: str) -> dict[str, Rule]:
    return {rule.name: rule for rule in parse_rules(read_encoding(f"{name}.rules"))}


def built_in() -> dict[str, Rule]:
    return _load("axioms")


@dataclass(frozen=True)
class Axioms:
    """The rules that a question may use."""

    rules: tuple[Rule, ...]

    @staticmethod
    def named(names: Iterable[str]) -> "Axioms":
        """The built-in rules, or families of them, with these names or titles, in any letter case."""
        chosen = {name for word in names for name in _meaning(word)}
        return Axioms(tuple(rule for name, rule in built_in().items() if name in chosen))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(rule.name for rule in self.rules)

    @cached_property
    def is_semigraphoid(self) -> bool:
        """Whether S1–S4 are all there, so that a model is fixed by its elementary statements."""
        return set(SEMIGRAPHOID) <= set(self.names)

    def clauses(self, *, elementary: bool) -> tuple[Clause, ...]:
        """The rules as they apply to whole ordered triples or, given S1–S4, to elementary statements."""
        rules = self.rules
        if elementary:
            rules = tuple(rule for name, rule in _load("elementary").items() if name in self.names)
        return tuple(clause for rule in rules for clause in rule.clauses)

    def __str__(self) -> str:
        if self.is_semigraphoid:
            return ", ".join(["S1–S4", *self.names[len(SEMIGRAPHOID) :]])
        return ", ".join(self.names) or "no axioms"


def _key(word: str) -> str:
    return "".join(filter(str.isalnum, word)).casefold()


@cache
def _vocabulary() -> dict[str, tuple[str, ...]]:
    rules = built_in().values()
    return {**FAMILIES, **{word: (rule.name,) for rule in rules for word in (rule.name, rule.title) if word}}


def _meaning(word: str) -> tuple[str, ...]:
    for known, names in _vocabulary().items():
        if _key(known) == _key(word):
            return names
    hint = suggestion(word, (known for known in _vocabulary() if known not in LECTURE))
    raise InputError(
        f"There is no axiom {word!r}.{hint} Choose from S1 to S6, their names, {', '.join(FAMILIES)}."
    )
