"""What was asked, for a reader who did not type it: premises, edges, and the statements of a property."""

from collections.abc import Iterator, Sequence
from itertools import islice

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import MarkovProperty
from reasoner.kernel.premise_questions import CheckQuestion, Premises
from reasoner.logic.claims import Claim
from reasoner.views import markup
from reasoner.views.distributions import distribution_part
from reasoner.views.functions import MOST_FUNCTIONS, spell_function
from reasoner.views.phrases import counted, lone_nodes, spell_edge
from reasoner.views.report import Listed, Part

_STATEMENTS = 1_000
#: Nodes, for a property with a statement for each node or pair; and for one that goes through subsets.
_NODES, _NODES_FOR_SUBSETS = 200, 12


def graph_part(graph: Graph, owner: str = "The graph") -> Part:
    text: list[str | Listed] = [Listed.of(graph.shown_edges, spell_edge)] if graph.shown_edges else []
    if lone := lone_nodes(graph):
        text.append(f"With no edge: {markup.names(lone)}.")
    text += [f"Marked {role}: {markup.names(names)}." for role, names in graph.roles.items() if names]
    size = counted(len(graph.shown_edges), "edge") if graph.shown_edges else counted(len(lone), "node")
    return Part(text, title=f"{owner}'s {size}", is_drawn=True)


def titled_distribution(distribution: Distribution | Covariance) -> Part:
    title = "The table" if isinstance(distribution, Distribution) else "The covariance matrix"
    return distribution_part(distribution)._replace(title=title)


def claims_part(claims: Sequence[Claim], *columns: Sequence[str], noun: str = "premise") -> Part:
    """Each further column has a cell for each claim, or else is empty."""
    rows = zip(map(markup.claim, claims), *filter(any, columns), strict=True)
    return Part([Listed(rows, len(claims))], title=counted(len(claims), noun))


def restriction_parts(include: frozenset[str], among: frozenset[str] | None) -> Iterator[Part]:
    """Which nodes the sets that are asked for must have, and which they may have."""
    lines = [f"Each has {markup.names(include)}."] if include else []
    if among is not None:
        lines.append(f"The nodes to choose from: {markup.names(among) or 'none'}.")
    if lines:
        yield Part(lines, title="The sets that are allowed")


def premise_parts(question: Premises, *columns: Sequence[str]) -> Iterator[Part]:
    if question.premises:
        yield claims_part(question.premises, *columns)
    if len(functions := question.functions) > MOST_FUNCTIONS:
        yield Part([Listed.of(functions, spell_function)], title=counted(len(functions), "function"))
    if question.start is not None and question.source is not None:
        yield from _property_parts(question.source)
    if isinstance(question, CheckQuestion) and question.to != question.start:
        yield from _property_parts(question.target)


def _property_parts(stated: MarkovProperty) -> Iterator[Part]:
    graph, name = stated.graph, stated.name
    if name == "global":
        return
    has_subsets = stated.row.owner == "first" or (name == "ordered-local" and graph.kind != "dag")
    if len(graph.nodes) > (_NODES_FOR_SUBSETS if has_subsets else _NODES):
        return
    triples = list(islice(stated.statements(), _STATEMENTS + 1))
    size = (
        counted(len(triples), "statement")
        if len(triples) <= _STATEMENTS
        else f"first {_STATEMENTS:,} statements"
    )
    if triples:
        listed = Listed.of(triples[:_STATEMENTS], lambda t: markup.statement(graph.universe.decode(t)))
        yield Part([listed], title=f"The {name} property's {size}")
