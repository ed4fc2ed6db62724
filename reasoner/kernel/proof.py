"""The proof checker: each step is a premise, or a literal instance of a rule."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from reasoner.distributions.imsets import cancels
from reasoner.errors import Rejected
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import checkpoint
from reasoner.logic.evidence import PREMISE, SHANNON, Inequality, Step
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.triples import Triple


def check_steps(
    question: Premises,
    steps: Sequence[Step],
    earlier: Sequence[Triple] = (),
    supposed: Mapping[str, Sequence[Triple]] | None = None,
) -> list[Triple]:
    """Check a proof from the question's premises by its axioms, and return what each step proves.

    In a proof by cases, the steps follow `earlier` ones, and may cite what is `supposed`, by its name.
    """
    rules = {rule.name: rule for rule in question.rules.rules}
    proved = list(earlier)
    claimed = []
    for number, step in enumerate(steps, start=len(earlier)):
        checkpoint()
        triple = question.universe.encode(step.statement)
        if not all(0 <= source < number for source in step.sources):
            raise _fault(number, step, "rests on a step that does not come before it")
        if step.rule == PREMISE and not step.sources:
            claimed.append(triple)
        elif step.rule == SHANNON and step.inequality is not None:
            if check_inequality(question, step.inequality, triple) != [proved[i] for i in step.sources]:
                raise _fault(number, step, "cites other steps than its inequality uses")
        elif supposed and step.rule in supposed:
            if triple not in supposed[step.rule]:
                raise _fault(number, step, f"is no {step.rule} that may be made here")
        elif step.rule not in rules:
            raise _fault(number, step, f"uses {step.rule!r}, which is not among the question's axioms")
        else:
            used = [proved[source] for source in step.sources]
            if not any(is_instance(clause, used, [triple]) for clause in rules[step.rule].clauses):
                raise _fault(number, step, f"is no instance of {rules[step.rule]}")
        proved.append(triple)

    require_premises(question, claimed)
    return proved


def require_premises(question: Premises, claimed: Iterable[Triple]) -> None:
    non_members = set(claimed) - set(question.listed)
    if question.source is not None:
        non_members = question.source.non_members(non_members)
    if non_members:
        raise Rejected(f"{question.universe.decode(min(non_members))} is not one of the question's premises")


def check_inequality(question: Premises, inequality: Inequality, goal: Triple) -> list[Triple]:
    """Check that the goal's information is zero if those of some statements are, and return those."""
    premises, terms = (
        [(question.universe.encode(m.statement), m.multiplier) for m in part]
        for part in (inequality.premises, inequality.terms)
    )
    if not question.has_entropies:
        raise Rejected("Shannon's inequalities hold for distributions, and do not follow from axioms")
    if any(multiplier < 0 for _, multiplier in terms):
        raise Rejected("an inequality has a negative multiplier")
    if not cancels([(goal, 1), *terms, *((triple, -multiplier) for triple, multiplier in premises)]):
        raise Rejected("the informations of an inequality do not add up")
    return [triple for triple, _ in premises]


def is_instance(clause: Clause, premises: Sequence[Triple], alternatives: Sequence[Triple]) -> bool:
    """Whether some disjoint values of the clause's letters give exactly these statements.

    A variable can belong to a letter only if the two occur in exactly the same sets. So the clause fits
    iff every variable has such a letter, and there are just enough variables for the small letters.
    """
    if len(premises) != len(clause.premises) or len(alternatives) != len(clause.alternatives):
        return False
    sets = [mask for triple in (*premises, *alternatives) for mask in triple]
    unexplained = 0
    for mask in sets:
        unexplained |= mask
    for occurs, letters in _letters_by_place(clause).items():
        value = unexplained
        for mask, inside in zip(sets, occurs, strict=True):
            value &= mask if inside else ~mask
        singles = sum(map(is_single, letters))
        if value.bit_count() < singles or (value.bit_count() > singles and singles == len(letters)):
            return False
        unexplained &= ~value
    return not unexplained


@cache
def _letters_by_place(clause: Clause) -> dict[tuple[bool, ...], list[str]]:
    sets = [letters for s in clause.statements for letters in (s.a, s.b, s.given)]
    groups = defaultdict(list)
    for letter in clause.letters:
        groups[tuple(letter in letters for letters in sets)].append(letter)
    return groups


def _fault(number: int, step: Step, cause: str) -> Rejected:
    return Rejected(f"step {number + 1}, {step.statement}, {cause}")
