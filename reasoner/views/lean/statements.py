"""What a reader of the file must trust: its rules, its variables, and the statements of its theorems."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from reasoner.limits import checkpoint
from reasoner.logic.rules import Clause, Rule, is_single
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe
from reasoner.views.lean.arguments import Formula
from reasoner.views.lean.text import chain, comment, identifier, in_groups, letter_identifier, rule_identifier

#: A set with more names than this is written as its complement, if that is shorter.
_FEW = 12
#: Lean recurses along a list, so a larger set is a union.
_LISTED = 64
#: Lean takes quadratic time over the hypotheses of a theorem. Beyond this many, each has several premises.
_HYPOTHESES = 100

_BRACES = """\
/-- `{a, b}` is the set of the variables `name.a` and `name.b`, so that no name can mean anything else. -/
macro (priority := high) "{" names:rawIdent,+ "}" : term =>
  `(Set.of [$(names.getElems.map fun each => Lean.mkIdent (`name ++ each.getId)),*])"""


class Condition(NamedTuple):
    """That the union of some letters is not empty, or that a small letter is one variable."""

    letters: tuple[str, ...]
    is_single: bool = False

    def __str__(self) -> str:
        return f"{union(self.letters)}.{'IsSingle' if self.is_single else 'Nonempty'}"


def conditions(clause: Clause) -> list[Condition]:
    """All that an instance needs, besides disjoint sets. None of them follows from another."""
    singles = [Condition((letter,), is_single=True) for letter in clause.letters if is_single(letter)]
    sides = {side for s in clause.statements for side in (s.a, s.b) if not any(map(is_single, side))}
    least = sorted(tuple(sorted(side)) for side in sides if not any(other < side for other in sides))
    return [*singles, *map(Condition, least)]


def in_order(letters: Iterable[str]) -> list[str]:
    """Small letters first, as rules are written."""
    return sorted(letters, key=lambda letter: (not is_single(letter), letter))


def union(letters: Iterable[str]) -> str:
    spelt = list(map(letter_identifier, in_order(letters)))
    return f"({' ∪ '.join(spelt)})" if len(spelt) > 1 else "".join(spelt) or "∅"


def _on_letters(statement: Statement) -> str:
    return " ".join(["M", *map(union, statement.sets)])


def _clause(clause: Clause, indent: str) -> str:
    letters = list(map(letter_identifier, in_order(clause.letters)))
    needs = " → ".join([f"Disjoint [{', '.join(letters)}]", *map(str, conditions(clause))])
    body = " → ".join([*map(_on_letters, clause.premises), " ∨ ".join(map(_on_letters, clause.alternatives))])
    return f"∀ {' '.join(letters)} : Set V, {needs} →\n{indent}  {body}"


def rule_statement(clauses: Sequence[Clause], indent: str) -> str:
    """Each conclusion stands alone, since each may let other sets be empty."""
    spelt = [_clause(clause, indent) for clause in clauses]
    return indent + (chain([f"({each})" for each in spelt], f" ∧\n{indent}") if spelt[1:] else spelt[0])


def rule_definition(rule: Rule) -> str:
    return (
        f"{comment(' '.join(str(rule).split()))}\n"
        f"def {rule_identifier(rule.name)} {{V : Type}} (M : Model V) : Prop :=\n"
        f"{rule_statement(rule.clauses, '  ')}"
    )


def variable_definitions(universe: Universe) -> Iterator[str]:
    yield "\n".join(
        [
            f"abbrev Variable := Fin {len(universe)}",
            *(
                f"def name.{identifier(name)} : _root_.Variable := {i}"
                for i, name in enumerate(universe.names)
            ),
        ]
    )
    yield _BRACES


def spelt_out(mask: int, universe: Universe) -> int:
    """The variables that are named where this set is written: its own, or else the others."""
    return universe.everything ^ mask if mask.bit_count() > max(_FEW, len(universe) // 2) else mask


def _set(mask: int, universe: Universe) -> str:
    shown = spelt_out(mask, universe)
    names = list(map(identifier, universe.named(shown)))
    lists = ["{" + ", ".join(group) + "}" for group in in_groups(names, _LISTED)]
    spelt = f"({chain(lists, ' ∪ ')})" if lists[1:] else "".join(lists) or "∅"
    return spelt if shown == mask else f"(allBut {spelt})"


def on_variables(triple: Triple, universe: Universe) -> str:
    checkpoint()
    return " ".join(["M", *(_set(mask, universe) for mask in triple)])


class Hypothesis(NamedTuple):
    name: str
    formulas: Sequence[Formula]


def hypotheses_of(formulas: Sequence[Formula], word: str) -> list[Hypothesis]:
    groups = in_groups(formulas, max(ceil(len(formulas) / _HYPOTHESES), 1))
    return [Hypothesis(f"{word}{number}", group) for number, group in enumerate(groups, start=1)]


def disjunction(formula: Formula, spell: Callable[[Triple], str]) -> str:
    return " ∨ ".join("¬ " * (not holds) + spell(triple) for triple, holds in formula) or "False"


def conjunction(formulas: Sequence[Formula], spell: Callable[[Triple], str]) -> str:
    """With a line for each."""
    spelt = [
        ("({})" if each[1:] and formulas[1:] else "{}").format(disjunction(each, spell)) for each in formulas
    ]
    return chain(spelt or ["True"], " ∧\n    ")
