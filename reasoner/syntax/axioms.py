"""The names by which users choose axioms: labels, titles and families, in any letter case."""

from collections.abc import Iterable, Sequence
from functools import cache

from reasoner.errors import InputError, suggestion
from reasoner.logic.axioms import GAUSSOID, S1_TO_S6, SEMIGRAPHOID, Axioms, built_in, load, name_is_taken
from reasoner.logic.evidence import RESERVED
from reasoner.logic.rules import Rule

FAMILIES = {
    "none": (),
    "semigraphoid": SEMIGRAPHOID,
    "graphoid": (*SEMIGRAPHOID, "S5"),
    "compositional-semigraphoid": (*SEMIGRAPHOID, "S6"),
    "compositional-graphoid": S1_TO_S6,
    "gaussoid": GAUSSOID,
}


def chosen_axioms(words: Iterable[str], own: Sequence[Rule]) -> Axioms:
    """The built-in rules and families that the words name, and all of the user's own rules."""
    for rule in own:
        if name_key(rule.name) in map(name_key, [*_vocabulary(), *RESERVED]):
            raise name_is_taken(rule.name)
    names = [rule.name for rule in own]
    return Axioms.named(
        [*names, *(name for word in words if word not in names for name in _meaning(word))], own
    )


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
