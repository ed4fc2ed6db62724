"""The proof checker: each step is a premise, or a literal instance of a rule."""

from collections.abc import Iterable, Mapping, Sequence

from reasoner.distributions.imsets import cancels
from reasoner.errors import Rejected
from reasoner.kernel.copy_lemma import with_copies
from reasoner.kernel.log_linear import check_log_linear
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import checkpoint
from reasoner.logic.evidence import COPY_LEMMA, LOG_LINEAR, PREMISE, SHANNON, Inequality, PackedStep, Step
from reasoner.logic.rules import Clause
from reasoner.logic.triples import Triple, Universe


def check_steps(
    question: Premises,
    steps: Sequence[Step | PackedStep],
    earlier: Sequence[Triple] = (),
    supposed: Mapping[str, Sequence[Triple]] | None = None,
) -> list[Triple]:
    """Check a proof from the question's premises by its axioms, and return what each step proves.

    In a proof by cases, the steps follow `earlier` ones, and may cite what is `supposed`, by its name.
    """
    rules = {rule.name: rule for rule in question.rules.rules}
    universe, proved, claimed = question.universe, list(earlier), []

    def fault(cause: str) -> Rejected:
        return Rejected(f"step {number + 1}, {universe.decode(triple)}, {cause}")

    for number, step in enumerate(steps, start=len(earlier)):
        checkpoint()
        triple = universe.encode(step.statement) if isinstance(step, Step) else _unpacked(step, universe)
        if step.sources and not 0 <= min(step.sources) <= max(step.sources) < number:
            raise fault("rests on a step that does not come before it")
        if step.rule == PREMISE and not step.sources:
            claimed.append(triple)
        elif step.rule == SHANNON and isinstance(step, Step) and step.inequality is not None:
            if check_inequality(question, step.inequality, triple) != [proved[i] for i in step.sources]:
                raise fault("cites other steps than its inequality uses")
        elif step.rule == LOG_LINEAR and isinstance(step, Step) and step.multipliers is not None:
            check_log_linear(question, [proved[i] for i in step.sources], step.multipliers, triple)
        elif step.rule == COPY_LEMMA and isinstance(step, Step) and step.copy is not None:
            larger = with_copies(question, step.copy, [universe.decode(proved[i]) for i in step.sources])
            last = map(larger.universe.decode, check_steps(larger, step.copy.steps)[-1:])
            if {step.statement, step.copy.image(step.statement)}.isdisjoint(last):
                raise fault("is not what the steps about its copy end in")
        elif supposed and step.rule in supposed:
            if triple not in supposed[step.rule]:
                raise fault(f"is no {step.rule} that may be made here")
        elif step.rule not in rules:
            raise fault(f"uses {step.rule!r}, which is not among the question's axioms")
        else:
            used = [proved[source] for source in step.sources]
            if not any(
                is_instance(c, used, [triple], question.set_letters) for c in rules[step.rule].clauses
            ):
                raise fault(f"is no instance of {rules[step.rule]}")
        proved.append(triple)

    require_premises(question, claimed)
    return proved


def _unpacked(step: PackedStep, universe: Universe) -> Triple:
    a, b, given = int(step.a, 16), int(step.b, 16), int(step.given, 16)
    if not a or not b or a & b or (a | b) & given or (a | b | given) >> len(universe):
        raise Rejected("a step's sets are not those of a statement on the graph's nodes")
    return a, b, given


def require_premises(question: Premises, claimed: Iterable[Triple]) -> None:
    listed = set(question.listed)
    others = (triple for triple in claimed if triple not in listed)
    non_members = set(others) if question.source is None else question.source.non_members(others)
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


def is_instance(
    clause: Clause, premises: Sequence[Triple], alternatives: Sequence[Triple], set_letters: int = 0
) -> bool:
    """Whether some disjoint values of the clause's letters give exactly these statements.

    A variable can belong to a letter only if the two occur in exactly the same sets. So the clause fits
    iff every variable has such a letter, and there are just enough variables for the small letters.
    The variables `set_letters` stand for sets of any size, so only a capital can take one.
    """
    if len(premises) != len(clause.premises) or len(alternatives) != len(clause.alternatives):
        return False
    sets = [mask for triple in (*premises, *alternatives) for mask in triple]
    unexplained = 0
    for mask in sets:
        unexplained |= mask
    for inside, outside, singles, has_capital in clause.places:
        value = unexplained
        for place in inside:
            value &= sets[place]
        for place in outside:
            value &= ~sets[place]
        if value.bit_count() < singles or (
            not has_capital and (value.bit_count() > singles or value & set_letters)
        ):
            return False
        unexplained ^= value
    return not unexplained
