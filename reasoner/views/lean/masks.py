"""A rule once more, on bit masks, and the proof that it follows from the rule on sets.

In this form Lean finds the values of the letters itself, so a step names only the rule and its sources.
"""

from collections.abc import Iterator

from reasoner.logic.rules import Clause, Rule, is_single
from reasoner.views.lean.statements import conditions, in_order
from reasoner.views.lean.text import letter_identifier, projections, rule_identifier

_PLACES = "left", "right", "given"


def clause_identifier(rule: Rule, number: int) -> str:
    return rule_identifier(rule.name, number + 1 if rule.clauses[1:] else None)


def _union(letters: frozenset[str] | tuple[str, ...]) -> str:
    return f"({' ⊔ '.join(map(letter_identifier, in_order(letters))) or 0})"


def _values(clause: Clause, sets: dict[str, frozenset[str]]) -> Iterator[str]:
    """A letter stands for the variables that occur just where it does.

    Of letters that always occur together, the small ones take one variable each, and a capital the rest.
    """
    letters = in_order(clause.letters)
    places = {letter: [place for place, inside in sets.items() if letter in inside] for letter in letters}
    for letter in letters:
        together = [other for other in letters if places[other] == places[letter]]
        lacking = (i for i, s in enumerate(clause.statements, start=1) if letter not in s.variables)
        others = [f"{place}{i}" for i in lacking for place in _PLACES]
        others += map(letter_identifier, together[: together.index(letter)])
        value = " ⊓ ".join(places[letter])
        value = f"without ({value}) ({' ⊔ '.join(others)})" if others else value
        value = f"lowest (points ⊓ ({value}))" if is_single(letter) and together[1:] else value
        yield f"let {letter_identifier(letter)} := {value}"


def clause_on_masks(rule: Rule, number: int) -> str:
    clause, name = rule.clauses[number], f"Mask.{clause_identifier(rule, number)}"
    sets = {
        f"{place}{i}": letters
        for i, statement in enumerate(clause.statements, start=1)
        for place, letters in zip(_PLACES, statement.sets, strict=True)
    }
    holding = [f"Holds left{i} right{i} given{i}" for i in range(1, len(clause.statements) + 1)]
    premises, alternatives = holding[: len(clause.premises)], holding[len(clause.premises) :]
    letters, needs = list(map(letter_identifier, in_order(clause.letters))), conditions(clause)
    tests = [
        *(f"Nat.beq {_union(inside)} {place}" for place, inside in sets.items()),
        f"areDisjoint 0 [{', '.join(letters)}]",
        *(
            f"{'isSingle' if need.is_single else 'isNonempty'} points {_union(need.letters)}"
            for need in needs
        ),
    ]
    sources = [f"source{i}" for i in range(1, len(premises) + 1)]
    passed = [*["rfl"] * len(sets), "apart", *(f"need{i}" for i in range(len(needs)))]
    arguments = [
        *(f"(set number {letter})" for letter in letters),
        "(disjoint apart)",
        *(f"({'single' if need.is_single else 'nonempty'} known need{i})" for i, need in enumerate(needs)),
        *(f"(toSets {source})" for source in sources),
    ]
    return "\n".join(
        [
            f"def {name} (points : Nat) (Holds : MaskModel) : Prop :=",
            f"  ∀ {{{' '.join(sets)} : Nat}},",
            *(f"  {premise} →" for premise in premises),
            *(f"  {value}" for value in _values(clause, sets)),
            f"  ({' && '.join(tests)}) = true →",
            f"  {' ∨ '.join(alternatives)}",
            "",
            f"theorem {name}.ofSets {{V : Type}} {{M : Model V}} {{number : V → Nat}} {{points : Nat}}",
            f"    (known : Points number points) (obeys : _root_.{rule_identifier(rule.name)} M) :",
            f"    {name} points (OnMasks M number) := by",
            f"  intro {' '.join([*sets, *sources, *letters])} ok",
            f"  clear_value {' '.join(reversed(letters))}",
            "  simp only [Bool.and_eq_true, Nat.beq_eq, and_assoc] at ok",
            f"  obtain ⟨{', '.join(passed)}⟩ := ok",
            f"  exact toMasks (obeys{projections(len(rule.clauses))[number]} {' '.join(arguments)})",
        ]
    )
