"""How an answer about all graphs is shown."""

from collections.abc import Iterator, Sequence

from reasoner.graphs.criterion import criterion_name, goes_by_paths
from reasoner.graphs.evidence import Counterexample, Invariant, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.readings import GraphClause, Reading, instance
from reasoner.logic.rules import is_single
from reasoner.views import markup
from reasoner.views.phrases import IN_JSON, counted, has_but_lacks, spell_graph
from reasoner.views.report import Part, Picture
from reasoner.views.walks import active_role, walk_lines


def spell_reading(reading: Reading) -> str:
    return reading.kind if reading.criterion is None else f"{reading.kind} by your table"


def reading_line(reading: Reading) -> str:
    return f"Graphs: {reading.kind}, of any size, read by {criterion_name(reading.blank)}."


def invariant_part(invariant: Invariant, clauses: Sequence[GraphClause]) -> Part:
    states = counted(sum(map(len, invariant.states)), "state")
    lines = [
        "If any graph were a counterexample, then so would be some graph that is a single path.",
        f"The kernel has checked that no path is, by an invariant of {states}{IN_JSON}.",
    ]
    if any(KINDS[c.giving.kind].may_have_ribbons and goes_by_paths(c.giving.blank) for c in clauses):
        lines.append("That covers ribbons too: a counterexample with a ribbon would hold one without.")
    return Part(lines, title="Proof")


def graph_lines(graph: Graph, smallest: bool | None) -> list[str]:
    size = counted(len(graph.nodes), "node")
    heading = f"A smallest counterexample has {size}:" if smallest else f"This counterexample has {size}:"
    doubt = [] if smallest else ["Not all smaller graphs were tried."]
    return [heading, f"  {spell_graph(graph)}", *doubt]


def _value(letter: str, nodes: frozenset[str]) -> str:
    value = markup.names(nodes) if is_single(letter) else "{" + markup.names(nodes) + "}"
    return markup.formula(f"{markup.name(letter)} = {value}")


def instance_lines(asked: GraphClause, shown: Counterexample) -> Iterator[str]:
    values = (_value(letter, nodes) for letter, nodes in shown.sets.items())
    premises, alternatives = (
        [instance(statement, shown.sets) for statement in statements]
        for statements in (asked.clause.premises, asked.clause.alternatives)
    )
    yield f"Take {', '.join(values)}."
    yield f"It {has_but_lacks('separates', premises, alternatives)}."


def connection_lines(
    asked: GraphClause, graph: Graph, shown: Counterexample, walks: Sequence[Walk]
) -> Iterator[str]:
    if not asked.has_tables:
        yield "With no criterion, a closure gave these separations, and verify cannot re-check them."
    for walk, statement in zip(walks, asked.clause.alternatives, strict=False):
        yield from walk_lines(
            walk, asked.giving.of(graph.nodes, graph.edges), instance(statement, shown.sets)
        )


def counterexample_picture(
    asked: GraphClause, graph: Graph, shown: Counterexample, walks: Sequence[Walk]
) -> Picture:
    lacking = instance(asked.clause.alternatives[0], shown.sets)
    read = asked.giving.of(graph.nodes, graph.edges)
    walk, role = next(iter(walks), None), active_role(read)
    return Picture(read, lacking, walk, title="The counterexample", walk_role=role, is_connected=True)
