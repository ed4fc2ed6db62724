"""The names by which users choose axioms: labels, titles and families, in any letter case."""

from collections.abc import Iterable, Sequence
from functools import cache

from reasoner.errors import InputError, suggestion
from reasoner.logic.axioms import GAUSSOID, S1_TO_S6, SEMIGRAPHOID, Axioms, built_in, load, name_is_taken
from reasoner.logic.evidence import RESERVED
from reasoner.logic.rules import Rule

#: Rules of encodings/discrete.rules. With S1–S4 they give all that Shannon's inequalities do, on four
#: variables but not on more. They count as the user's own, so a certificate has their text.
STRUCTURAL_RULES = "E1", "E2", "E3", "E4", "E5"

FAMILIES = {
    "none": (),
    "semigraphoid": SEMIGRAPHOID,
    "graphoid": (*SEMIGRAPHOID, "S5"),
    "compositional-semigraphoid": (*SEMIGRAPHOID, "S6"),
    "compositional-graphoid": S1_TO_S6,
    "gaussoid": GAUSSOID,
    "structural": (*SEMIGRAPHOID, *STRUCTURAL_RULES),
}


def chosen_axioms(words: Iterable[str], own: Sequence[Rule]) -> Axioms:
    """The built-in rules and families that the words name, and all of the user's own rules."""
    for rule in own:
        if name_key(rule.name) in map(name_key, {*_vocabulary(), *RESERVED} - {"structural"}):
            raise name_is_taken(rule.name)
    names = [rule.name for rule in own]
    named = [name for word in words if word not in names for name in _meaning(word)]
    published = [load("discrete")[name] for name in STRUCTURAL_RULES if name in named]
    return Axioms.named([*names, *named], [*published, *own])


def name_key(word: str) -> str:
    return "".join(filter(str.isalnum, word)).casefold()


@cache
def _vocabulary() -> dict[str, tuple[str, ...]]:
    rules = built_in().values()
    return {**FAMILIES, **{word: (rule.name,) for rule in rules for word in (rule.name, rule.title) if word}}


def _meaning(word: str) -> tuple[str, ...]:
    for known, names in _vocabulary().items():
        if name_key(known) == name_key(word):
            return names
    hint = suggestion(word, (known for known in _vocabulary() if known not in S1_TO_S6))
    choices = ", ".join([*FAMILIES, *load("further")])
    raise InputError(
        f"There is no axiom {word!r}.{hint} Choose from S1 to S6, their names, {choices}, or a .rules file."
    )
