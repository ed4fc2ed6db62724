"""Sets of axioms: rules from `encodings/`, chosen by name, and users' own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from reasoner.errors import InputError, suggestion
from reasoner.logic.encodings import read_encoding
from reasoner.logic.evidence import RESERVED
from reasoner.logic.rules import Clause, Rule, parse_rules

SEMIGRAPHOID = ("S1", "S2", "S3", "S4")
S1_TO_S6 = (*SEMIGRAPHOID, "S5", "S6")

FAMILIES = {
    "none": (),
    "semigraphoid": SEMIGRAPHOID,
    "graphoid": (*SEMIGRAPHOID, "S5"),
    "compositional-semigraphoid": (*SEMIGRAPHOID, "S6"),
    "compositional-graphoid": S1_TO_S6,
    "gaussoid": (*S1_TO_S6, "weak-transitivity"),
}


@cache
def load(file: str) -> dict[str, Rule]:
    return {rule.name: rule for rule in parse_rules(read_encoding(f"{file}.rules"))}


def built_in() -> dict[str, Rule]:
    return load("axioms") | load("further")


@dataclass(frozen=True)
class Axioms:
    """The rules that a question may use, the built-in ones first."""

    rules: tuple[Rule, ...]

    @staticmethod
    def named(names: Iterable[str], own: Iterable[Rule] = ()) -> "Axioms":
        """The rules with these names: some of `own`, and built-in ones or families, in any letter case."""
        others: dict[str, Rule] = {}
        for rule in own:
            require_new_name(rule.name)
            if others.setdefault(rule.name, rule) != rule:
                raise InputError(f"Two different rules have the name {rule.name}.")
        chosen = {name for word in names for name in ([word] if word in others else _meaning(word))}
        return Axioms(tuple(rule for name, rule in (built_in() | others).items() if name in chosen))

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


def require_new_name(name: str) -> None:
    if _key(name) in map(_key, [*_vocabulary(), *RESERVED]):
        raise InputError(f"The name {name} is built in, so a rule of your own needs another.")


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
    hint = suggestion(word, (known for known in _vocabulary() if known not in S1_TO_S6))
    choices = ", ".join([*FAMILIES, *load("further")])
    raise InputError(
        f"There is no axiom {word!r}.{hint} Choose from S1 to S6, their names, {choices}, or a .rules file."
    )
