"""How each kind of evidence about a goal is shown."""

import shlex
from collections.abc import Iterator, Sequence
from typing import cast

from reasoner.distributions.classes import CLASSES, Within, is_kind, member_of
from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Failure
from reasoner.graphs.basis import Basis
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
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.certificate import AnyEvidence, Conflicts, Instances, Lattice, Trials, Truth
from reasoner.kernel.parts import Place, part, spared
from reasoner.kernel.premise_questions import ConsistencyQuestion, Entailment, Implication, Premises
from reasoner.logic.claims import Claim, options_of, spell_claim
from reasoner.logic.evidence import Cases, Computation, Inequality, Limit, Listing, Proof, Theorem, Violation
from reasoner.logic.names import spell_all
from reasoner.views.distributions import algebra_lines, distribution_part, inequality_lines
from reasoner.views.phrases import SEE_CONSISTENT, and_more, counted, describe_graph, spell_graph
from reasoner.views.proofs import outline
from reasoner.views.report import Part

_SHOWN = 12
_NAMED = 20


def evidence_part(evidence: AnyEvidence, question: Premises, goal: Claim, truth: Truth | None = None) -> Part:
    match evidence:
        case Proof() | Cases():
            return Part(proof=outline(evidence, question))
        case Countermodel(Separations(graph)) if isinstance(question, Implication):
            return Part(
                list(_graph_lines(graph, question.within, f"every premise, and not {spell_claim(goal)}"))
            )
        case SatisfyingModel(Separations(graph)):
            within = question.within if isinstance(question, ConsistencyQuestion) else None
            return Part(list(_graph_lines(graph, within, "every premise")))
        case SatisfyingModel(model):
            return Part(
                [
                    f"This model is closed under {question.rules}, and has every premise:",
                    *_listing_lines(cast(Listing, model), question),
                ]
            )
        case Branching(splits):
            cases = counted(splits.count(None), "case")
            return Part(
                [f"The kernel has checked {cases} on which edges there are, and each fails (--json)."]
            )
        case Countermodel():
            lines = list(_countermodel_lines(evidence, question, goal))
            if isinstance(evidence.model, Listing) and (truth is None or truth.verdict != "no"):
                lines.append("So these axioms do not give it. That is not to say that it is false.")
            return Part([*lines, _truth_line(truth, question, goal)] if truth else lines)
        case Distribution() | Covariance():
            table = distribution_part(evidence, (o.statement for o in options_of(goal) if o.holds))
            holding = (f"{o.statement} holds." for o in options_of(goal) if not o.holds)
            return Part(
                [f"This {evidence.kind} has every premise:"],
                cells=table.cells,
                remarks=[*table.remarks, *holding],
            )
        case Inequality():
            return Part(list(inequality_lines(evidence, options_of(goal)[0].statement)))
        case Algebra():
            return Part(list(algebra_lines(evidence)))
        case Basis():
            return Part(list(_basis_lines(evidence, question)))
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


def goal_parts(evidence: AnyEvidence, question: Entailment, truth: Truth | None = None) -> Iterator[Part]:
    """The evidence for one goal, for several, or for a rule."""
    if not isinstance(evidence, Instances):
        yield evidence_part(evidence, question, question.goal, truth)
        return
    for each in evidence.instances:
        asked = part(question, each.place)
        heading = f"{_setting_of(each.place, question)} {spell_claim(asked.goal)}:"
        yield evidence_part(each.evidence, asked, asked.goal)._replace(heading=heading)
    if question.rule is not None and isinstance(question, Implication):
        yield Part(list(_why_letters_suffice(question, evidence)))


def _setting_of(place: Place, question: Entailment) -> str:
    if question.rule is None or not question.schema.clauses[place.conclusion].capitals:
        return "For"
    empty = f"{spell_all(place.empty)} empty" if place.empty else "no set empty"
    return f"With {empty}{''.join(f' and two variables for {x}' for x in place.doubled)}, for"


def _why_letters_suffice(question: Implication, evidence: Instances) -> Iterator[str]:
    if any(isinstance(each.evidence, Distribution | Covariance) for each in evidence.instances):
        return
    clauses = question.schema.clauses
    if letters := set[str]().union(*(spared(question, clause) for clause in clauses)):
        yield (
            f"It is enough to take {spell_all(letters)} empty: given any of its values, "
            f"a {member_of(question.within)} is one again."
        )


def last_resort(evidence: Computation | Theorem) -> str:
    if isinstance(evidence, Theorem):
        return (
            f"This rests on a theorem, which verify cannot re-check: {evidence.result} ({evidence.source})."
        )
    return (
        f"The {evidence.engine} engine computed this. With no small certificate, verify cannot re-check it."
    )


def _basis_lines(basis: Basis, question: Premises) -> Iterator[str]:
    is_read_anew = question.graph is not None and question.graph.kind != basis.reading
    if is_read_anew:
        yield f"Read as the kind {basis.reading}, this graph has the same separations."
    stated = f"each statement of {'that kind' if is_read_anew else 'the graph'}'s {basis.name} property"
    steps = counted(len(basis.steps), "step")
    checked = (
        f"a proof of {stated}, {steps} in all (--json)" if basis.steps else f"that {stated} is a premise"
    )
    yield f"The kernel has checked {checked}."
    if cited := basis.theorem:
        yield f"The rest is a theorem, which verify cannot re-check: {cited.result} ({cited.source})."


def conflict_part(conflict: Sequence[Claim] | None) -> Part:
    lines = (f"  {spell_claim(claim)}" for claim in conflict or ())
    return Part(["The smallest conflict found:", *lines, SEE_CONSISTENT] if conflict else ())


def _countermodel_lines(evidence: Countermodel, question: Premises, goal: Claim) -> Iterator[str]:
    model = evidence.model
    yield f"Countermodel, closed under {question.rules}, with every premise and {_lacking(goal)}:"
    if isinstance(model, Separations):
        own = question.graph is not None and model.graph.edges == question.graph.edges
        yield f"the separations of {'the graph itself' if own else 'a ' + describe_graph(model.graph)}."
    else:
        yield from _listing_lines(model, question)


def _lacking(goal: Claim) -> str:
    options = options_of(goal)
    return (
        f"with {options[0].statement}"
        if len(options) == 1 and not options[0].holds
        else f"without {spell_claim(goal)}"
    )


def _graph_lines(graph: Graph, within: Within | None, what: str) -> Iterator[str]:
    yield from [f"This {KINDS[graph.kind].title} has {what}:", f"  {spell_graph(graph)}"]
    if within is not None and not is_kind(within):
        yield f"Some {member_of(within)} has exactly its separations (Meek 1995)."


def _listing_lines(model: Listing, question: Premises) -> Iterator[str]:
    if not model.variables:
        yield "Every variable is constant, so every statement holds."
        return
    rest = ", and the other variables constant" if len(model.variables) < len(question.universe) else ""
    size = len(model.variables)
    names = spell_all(model.variables) if size <= _NAMED else counted(size, "variable")
    noun = "elementary statement" if model.lists == "elementary" else "ordered triple"
    yield f"{counted(len(model.statements), noun)} on {names}{rest}."
    yield from (f"  {statement}" for statement in model.statements[:_SHOWN])
    if len(model.statements) > _SHOWN:
        yield and_more(len(model.statements) - _SHOWN)


def _truth_line(truth: Truth, question: Premises, goal: Claim) -> str:
    noun = CLASSES[truth.within].noun
    sources = [f"--graph GRAPH --from {question.start}"] * bool(question.graph) + ["PREMISES"] * bool(
        question.premises or question.functions
    )
    command = " ".join(
        ["reasoner implies", shlex.quote(spell_claim(goal)), *sources, "--within", truth.within]
    )
    match truth.verdict:
        case "no":
            return f"It is false too: a {noun} breaks it. To see it: {command}"
        case "yes":
            return f"Yet it is true of every {noun}. To see why: {command}"
        case "unknown":
            return f"A quick search found no {noun} that breaks it. To search further: {command}"
