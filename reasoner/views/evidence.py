"""How each kind of evidence about a goal is shown."""

from collections.abc import Iterator, Sequence
from typing import cast

from reasoner.distributions.classes import CLASSES, member_of
from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Failure
from reasoner.graphs.basis import Basis, is_shown_to_read_alike
from reasoner.graphs.evidence import (
    Backdoor,
    Bias,
    Blocked,
    Branching,
    Counterexample,
    Countermodel,
    Cut,
    Difference,
    Forbidden,
    Invariant,
    SatisfyingModel,
    Separations,
    Walk,
)
from reasoner.kernel.certificate import AnyEvidence, Conflicts, Instances, Lattice, Trials, Truth
from reasoner.kernel.parts import Place, part, spared
from reasoner.kernel.premise_questions import ConsistencyQuestion, Entailment, Implication, Premises
from reasoner.logic.claims import Claim, options_of
from reasoner.logic.evidence import (
    Cases,
    Computation,
    Inequality,
    Limit,
    Listing,
    Proof,
    Step,
    Theorem,
    Violation,
)
from reasoner.logic.triples import support
from reasoner.views import markup, stored
from reasoner.views.distributions import algebra_lines, distribution_part, inequality_lines
from reasoner.views.illustrations import evidence_picture
from reasoner.views.models import countermodel_part, graph_model_lines, listing_lines
from reasoner.views.phrases import (
    IN_JSON,
    SEE_CONSISTENT,
    counted,
    steps_in_all,
)
from reasoner.views.proofs import outline
from reasoner.views.questions import graph_part
from reasoner.views.report import Listed, Part
from reasoner.views.steps import triple_of
from reasoner.views.theorems import theorem_lines

#: A page shows the proof of a basis up to this many steps, with this many names in all.
_STEPS, _NAMES = 10_000, 500_000


def evidence_part(
    evidence: AnyEvidence,
    question: Premises,
    goal: Claim,
    truth: Truth | None = None,
    *,
    having: str = "every premise",
) -> Part:
    """`having` is what a model that bears the premises out is said to have."""
    match evidence:
        case Proof() | Cases():
            return Part(proof=outline(evidence, question), title="Proof")
        case Countermodel(Separations(graph)) if isinstance(question, Implication):
            lines = graph_model_lines(graph, question.within, f"{having}, and not {markup.claim(goal)}")
            return Part(list(lines), title="Counterexample")
        case SatisfyingModel(Separations(graph)):
            within = question.within if isinstance(question, ConsistencyQuestion) else None
            return Part(list(graph_model_lines(graph, within, having)), title="Example")
        case SatisfyingModel(model):
            start = f"This model is closed under {question.rules}, and has {having}:"
            return Part([start, *listing_lines(cast(Listing, model), question)], title="Example")
        case Branching(splits):
            cases = counted(splits.count(None), "case")
            checked = f"The kernel has checked {cases} on which edges there are, and each fails{IN_JSON}."
            return Part([checked])
        case Countermodel():
            return countermodel_part(evidence, question, goal, truth)
        case Distribution() | Covariance():
            table = distribution_part(evidence, (o.statement for o in options_of(goal) if o.holds))
            holding = (f"{markup.statement(o.statement)} holds." for o in options_of(goal) if not o.holds)
            return Part(
                [f"This {evidence.kind} has {having}:"],
                cells=table.cells,
                remarks=[*table.remarks, *holding],
                title="Counterexample" if goal else "Example",
            )
        case Inequality():
            return Part(list(inequality_lines(evidence, options_of(goal)[0].statement)), title="Proof")
        case Algebra():
            return Part(list(algebra_lines(evidence)), title="Proof")
        case Basis():
            return Part(list(_basis_lines(evidence, question)))
        case Theorem(lean=str()):
            return Part(list(theorem_lines(evidence, question)))
        case Computation() | Theorem():
            return Part([last_resort(evidence)])
        case (
            Conflicts()
            | Instances()
            | Lattice()
            | Trials()
            | Invariant()
            | Counterexample()
            | Walk()
            | Blocked()
            | Cut()
            | Difference()
            | Backdoor()
            | Forbidden()
            | Bias()
            | Violation()
            | Failure()
            | Limit()
        ):
            return Part()  # These are about more than a goal, so their own commands show them.


def full_part(evidence: AnyEvidence, question: Premises, goal: Claim, heading: str) -> Part:
    """For one of several pieces of evidence: with its own picture, and with all that a page has room for."""
    shown = evidence_part(evidence, question, goal)
    if isinstance(evidence, Basis):
        steps = basis_proof(evidence, question)
        shown = steps._replace(text=[*shown.text, *steps.text])
    picture, inner = evidence_picture(evidence, question, goal), tuple(edge_parts(evidence, question))
    return shown._replace(heading=heading, title="", picture=picture, inner=inner)


def edge_parts(evidence: AnyEvidence, question: Premises) -> Iterator[Part]:
    """The edges of a graph that is a countermodel under axioms. The main text gives only its size."""
    is_described = isinstance(evidence, Countermodel) and not isinstance(question, Implication)
    if is_described and (picture := evidence_picture(evidence, question, ())):
        yield graph_part(picture.graph, "The countermodel")


def goal_parts(evidence: AnyEvidence, question: Entailment, truth: Truth | None = None) -> Iterator[Part]:
    """The evidence for one goal, for several, or for a rule."""
    if isinstance(evidence, Instances):
        yield from _instance_parts(evidence, question)
    else:
        yield evidence_part(evidence, question, question.goal, truth)


def trial_part(evidence: AnyEvidence, question: Premises, goal: Claim, heading: str) -> Part:
    """The answer under one set of axioms."""
    if isinstance(evidence, Limit):
        return Part([f"Unknown: {stored.limit(evidence.reason)}."], heading=heading)
    if isinstance(evidence, Instances) and isinstance(question, Entailment):
        inner = tuple(_instance_parts(evidence, question))
        return Part(heading=heading, inner=inner, picture=inner[0].picture if inner else None)
    return full_part(evidence, question, goal, heading)


def truth_parts(truth: Truth | None, question: Premises, goal: Claim) -> Iterator[Part]:
    """The evidence on whether a goal that does not follow is true all the same."""
    if truth is not None and truth.verdict != "unknown":
        noun = CLASSES[truth.within].noun
        heading = f"Why it is {'true of every' if truth.verdict == 'yes' else 'false for some'} {noun}"
        asked = question.asking_within(question.premises, goal, truth.within)
        yield full_part(truth.evidence, asked, goal, heading)


def _instance_parts(evidence: Instances, question: Entailment) -> Iterator[Part]:
    for each in evidence.instances:
        asked = part(question, each.place)
        heading = f"{_setting_of(each.place, question)} {markup.claim(asked.goal)}:"
        yield full_part(each.evidence, asked, asked.goal, heading)
    if question.rule is not None and isinstance(question, Implication):
        yield Part(list(_why_letters_suffice(question, evidence)))


def _setting_of(place: Place, question: Entailment) -> str:
    if question.rule is None or not question.schema.clauses[place.conclusion].capitals:
        return "For"
    empty = f"{markup.names(place.empty)} empty" if place.empty else "no set empty"
    doubled = "".join(f" and two variables for {markup.name(letter)}" for letter in place.doubled)
    return f"With {empty}{doubled}, for"


def _why_letters_suffice(question: Implication, evidence: Instances) -> Iterator[str]:
    if any(isinstance(each.evidence, Distribution | Covariance) for each in evidence.instances):
        return
    clauses = question.schema.clauses
    if letters := set[str]().union(*(spared(question, clause) for clause in clauses)):
        yield (
            f"It is enough to take {markup.names(letters)} empty: given any of its values, "
            f"a {member_of(question.within)} is one again."
        )


def last_resort(evidence: Computation | Theorem) -> str:
    """What is said of evidence that the kernel cannot check."""
    if isinstance(evidence, Theorem):
        return (
            f"This rests on a theorem, which verify cannot re-check: {evidence.result} ({evidence.source})."
        )
    return (
        f"The {evidence.engine} engine computed this. With no small certificate, verify cannot re-check it."
    )


def _basis_lines(basis: Basis, question: Premises) -> Iterator[str]:
    [graph] = question.graphs()
    if is_read_anew := graph.kind != basis.reading:
        doubt = "" if is_shown_to_read_alike(graph, basis.reading) else ", which verify cannot re-check"
        yield f"Read as the kind {basis.reading}, this graph has the same separations{doubt}."
    stated = f"each statement of {'that kind' if is_read_anew else 'the graph'}'s {basis.name} property"
    steps = steps_in_all(len(basis.steps))
    checked = f"a proof of {stated}{steps}" if basis.steps else f"that {stated} is a premise"
    yield f"The kernel has checked {checked}."
    yield from theorem_lines(basis, question, "From there, the yes")
    if (cited := basis.theorem) and cited.lean is None:
        yield f"The rest is a theorem, which verify cannot re-check: {cited.result} ({cited.source})."


def basis_proof(basis: Basis, question: Premises) -> Part:
    """All its steps in one proof, unless they are too many. A terminal has no room for them."""
    masks = [triple_of(step, question.universe) for step in basis.steps[:_STEPS]]
    if len(basis.steps) > _STEPS or sum(support(triple).bit_count() for triple in masks) > _NAMES:
        most = f"{_STEPS:,} steps, or {_NAMES:,} names in all"
        return Part([f"The steps are left out, since they pass the limit of {most}{IN_JSON}."])
    steps = (
        Step(question.universe.decode(triple), step.rule, step.sources)
        for triple, step in zip(masks, basis.steps, strict=True)
    )
    return Part(proof=outline(Proof(tuple(steps)), question))


def conflict_part(conflict: Sequence[Claim] | None) -> Part:
    if not conflict:
        return Part()
    return Part(
        ["The smallest conflict found:", Listed.of(conflict, markup.claim), markup.hint(SEE_CONSISTENT)]
    )
