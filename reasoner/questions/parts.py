"""A rule, or a goal with `and`, is settled one part at a time."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import cast

from reasoner.engines.closure import problem_of
from reasoner.errors import Rejected, Undecided
from reasoner.kernel.axiomatic import check_entailment, check_implication
from reasoner.kernel.certificate import AnyEvidence, Instance, Instances, PartEvidence
from reasoner.kernel.parts import Place, Q, part, places
from reasoner.kernel.premise_questions import Entailment, Implication
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.evidence import Cases, Computation, Proof, Theorem, has_nothing_to_check

#: Of the time, for a part after which others are still to come.
_SHARE_FOR_A_PART = 0.6


class OnlyForVariables(Undecided):
    """A rule is proved with one variable for each set, and neither proved nor refuted for larger sets."""


def by_parts(
    question: Q, decide: Callable[[Q], tuple[bool, AnyEvidence]]
) -> tuple[bool, Instances | Computation | Theorem]:
    """Whether every part holds, and the evidence, which the kernel has yet to check."""
    wanted, shown, reasons = list(places(question)), {}, []
    # The fewest variables come first, since those are quickest, and give the plainest counterexample.
    order = sorted(wanted, key=lambda place: -len(place.empty))
    for place in order:
        try:
            with nullcontext() if place == order[-1] else share_of_time(_SHARE_FOR_A_PART):
                settled_at, follows, shown[place] = _settled(question, place, decide)
        except Undecided as reason:
            checkpoint()
            reasons.append(reason)  # A later part may still fail.
            continue
        if not follows:
            return False, _together({settled_at: shown[place]})
    if reasons:
        raise reasons[0]
    return True, _together({place: shown[place] for place in wanted})


def _together(shown: dict[Place, AnyEvidence]) -> Instances | Computation | Theorem:
    """A theorem that the kernel checks stays with its own part. Only what it cannot check stands for all."""
    unchecked = [cast(Computation | Theorem, each) for each in shown.values() if has_nothing_to_check(each)]
    instances = (
        Instance(place.empty, place.conclusion, cast(PartEvidence, evidence), place.doubled)
        for place, evidence in shown.items()
    )
    return unchecked[0] if unchecked else Instances(tuple(instances))


def _settled(
    question: Q, place: Place, decide: Callable[[Q], tuple[bool, AnyEvidence]]
) -> tuple[Place, bool, AnyEvidence]:
    asked = part(question, place)
    follows, evidence = decide(asked)
    if not follows or _holds_for_sets(asked, evidence):
        return place, follows, evidence
    with suppress(Undecided), share_of_time(_SHARE_FOR_A_PART):
        if (proof := _proof_for_sets(asked)) is not None:
            return place, True, proof
    for larger in _larger(place, asked.sets):
        with suppress(Undecided), share_of_time(_SHARE_FOR_A_PART):
            follows, evidence = decide(part(question, larger))
            if not follows:
                return larger, False, evidence
    raise OnlyForVariables(
        "it holds where each set is one variable, but by a proof that does not carry over to sets"
    )


def _proof_for_sets(asked: Entailment) -> Proof | Cases | None:
    from reasoner.engines.chaining.proofs import proof_by_chaining

    problem, goal, universe = problem_of(asked), asked.wanted, asked.universe
    proof = proof_by_chaining(problem, goal, universe, is_last_resort=True, set_letters=asked.set_letters)
    if proof is None and asked.has_entropies:  # Of the classes, only the Gaussians get this far.
        from reasoner.engines.distributions.gaussians import by_densities

        on_sets = asked.rules.where(lambda rule: rule.is_over_sets)
        return by_densities(replace(problem, axioms=on_sets), goal, universe)
    return proof


def _larger(place: Place, sets: tuple[str, ...]) -> Iterator[Place]:
    for doubled in dict.fromkeys([*((letter,) for letter in sets), sets]):
        yield place._replace(doubled=doubled)


def _holds_for_sets(asked: Entailment, evidence: AnyEvidence) -> bool:
    """Whether a proof on letters is still one when sets take the place of the capitals."""
    if not asked.sets or all(rule.is_over_sets for rule in asked.rules.rules):
        return True
    try:
        if isinstance(asked, Implication):
            check_implication(asked, "yes", evidence)
        else:
            check_entailment(asked, "yes", evidence)
    except Rejected:
        return False
    return True
