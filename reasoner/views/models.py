"""How a model is shown: one that has the premises, or a countermodel to a goal."""

import shlex
from collections.abc import Iterator

from reasoner.distributions.classes import CLASSES, Within, is_kind, member_of
from reasoner.graphs.evidence import (
    Countermodel,
    Separations,
)
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.certificate import Truth
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.claims import Claim, options_of, spell_claim
from reasoner.logic.evidence import (
    Listing,
)
from reasoner.views import markup
from reasoner.views.phrases import (
    counted,
    describe_graph,
    member_noun,
    spell_graph,
)
from reasoner.views.report import Listed, Part

_SHOWN = 12
_NAMED = 20


def countermodel_part(evidence: Countermodel, question: Premises, goal: Claim, truth: Truth | None) -> Part:
    lines = list(_countermodel_lines(evidence, question, goal))
    if isinstance(evidence.model, Listing) and (truth is None or truth.verdict != "no"):
        lines.append("So these axioms do not give it. That is not to say that it is false.")
    if truth is not None:
        lines.append(_truth_line(truth, question, goal))
    return Part(lines, title="Why it does not follow")


def _countermodel_lines(evidence: Countermodel, question: Premises, goal: Claim) -> Iterator[str | Listed]:
    model = evidence.model
    yield f"Countermodel, closed under {question.rules}, with every premise and {_lacking(goal)}:"
    if isinstance(model, Separations):
        own = question.graph is not None and model.graph.edges == question.graph.edges
        yield f"the separations of {'the graph itself' if own else 'a ' + describe_graph(model.graph)}."
    else:
        yield from listing_lines(model, question)


def _lacking(goal: Claim) -> str:
    options = options_of(goal)
    return (
        f"with {markup.statement(options[0].statement)}"
        if len(options) == 1 and not options[0].holds
        else f"without {markup.claim(goal)}"
    )


def graph_model_lines(graph: Graph, within: Within | None, what: str) -> Iterator[str]:
    yield from [f"This {KINDS[graph.kind].title} has {what}:", f"  {spell_graph(graph)}"]
    if within is not None and not is_kind(within):
        yield f"Some {member_of(within)} has exactly its separations (Meek 1995)."


def listing_lines(model: Listing, question: Premises) -> Iterator[str | Listed]:
    if not model.variables:
        yield "Every variable is constant, so every statement holds."
        return
    rest = ", and the other variables constant" if len(model.variables) < len(question.universe) else ""
    size = len(model.variables)
    names = markup.names(model.variables) if size <= _NAMED else counted(size, "variable")
    noun = member_noun(elementary=model.lists == "elementary")
    yield f"{counted(len(model.statements), noun)} on {names}{rest}."
    if model.statements:
        yield Listed.of(model.statements, markup.statement, _SHOWN)


def _truth_line(truth: Truth, question: Premises, goal: Claim) -> str:
    noun = CLASSES[truth.within].noun
    sources = [f"--graph GRAPH --from {question.start}"] if question.graph else []
    if question.premises or question.functions:
        sources.append("PREMISES")
    command = " ".join(
        ["reasoner implies", shlex.quote(spell_claim(goal)), *sources, "--within", truth.within]
    )
    match truth.verdict:
        case "no":
            return f"It is false too: a {noun} breaks it." + markup.hint(f" To see it: {command}")
        case "yes":
            return f"Yet it is true of every {noun}." + markup.hint(f" To see why: {command}")
        case "unknown":
            advice = markup.hint(f" To search further: {command}")
            return f"A quick search found no {noun} that breaks it.{advice}"
