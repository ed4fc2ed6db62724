"""Ways to read a drawing as a graph, and what it means for a rule to hold in all graphs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from reasoner.graphs.criterion import Criterion, criterion_of, goes_by_paths, has_criterion
from reasoner.graphs.edges import REVERSED, Edge, EdgeType
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.logic.rules import Clause
from reasoner.logic.statement import Statement


def _takes_lines_for_arcs(kind: Kind) -> bool:
    """A chain graph whose components are joined by arcs is often drawn with lines."""
    return KINDS[kind].is_chain_graph and KINDS[kind].component_edge == "<->"


def edges_as(kind: Kind, edges: Iterable[Edge]) -> Iterable[Edge]:
    if not _takes_lines_for_arcs(kind):
        return edges
    return ((u, "<->" if edge_type == "--" else edge_type, v) for u, edge_type, v in edges)


@dataclass(frozen=True)
class Reading:
    """A kind of graph, with its own table or else the text of a user's."""

    kind: Kind
    criterion: str | None = None

    def of(self, nodes: Iterable[str], edges: Iterable[Edge]) -> Graph:
        return Graph(self.kind, tuple(nodes), tuple(edges_as(self.kind, edges)), criterion=self.criterion)

    @cached_property
    def blank(self) -> Graph:
        """A graph without nodes, which has the criterion of all the others."""
        return self.of((), ())

    def takes(self, edge_type: EdgeType) -> bool:
        own = KINDS[self.kind].edge_types
        return not {edge_type, REVERSED[edge_type]}.isdisjoint(own) or (
            edge_type == "--" and _takes_lines_for_arcs(self.kind)
        )

    @cached_property
    def table(self) -> Criterion:
        """For the edges as they are drawn."""
        table = criterion_of(self.blank)
        if not _takes_lines_for_arcs(self.kind):
            return table
        turns = [turn for turn in table.turns if turn.edge_type != "--"]
        turns += [turn._replace(edge_type="--") for turn in turns if turn.edge_type == "<->"]
        return Criterion(table.start, table.ends, tuple(turns))


@dataclass(frozen=True)
class GraphClause:
    """In each graph that fits both: if `having` separates the premises, `giving` separates a conclusion."""

    clause: Clause
    having: Reading
    giving: Reading

    @cached_property
    def edge_types(self) -> list[EdgeType]:
        """Those that such a graph may have, seen from either end. A line that both take for an arc is one."""
        readings = self.having, self.giving
        shared = [edge_type for edge_type in REVERSED if all(each.takes(edge_type) for each in readings)]
        if all(_takes_lines_for_arcs(each.kind) for each in readings):
            shared.remove("--")
        return shared

    def drawn(self, nodes: Iterable[str], edges: Iterable[Edge]) -> Graph:
        """The graph by a reading that leaves its edges as they are."""
        is_redrawn = _takes_lines_for_arcs(self.having.kind)
        return (self.giving if is_redrawn else self.having).of(nodes, edges)

    @property
    def has_tables(self) -> bool:
        return has_criterion(self.having.blank) and has_criterion(self.giving.blank)

    @property
    def is_about_walks(self) -> bool:
        """Whether it holds in all graphs if it does for the tables' walks. m-separation is about paths.

        Take an active path, and a shortest directed path from each of its colliders to a given node. If one
        of those meets the path or another, a detour through that node is active too, and its colliders are
        nearer to given nodes. So some choice is a tree, and no line touches a descendant of its colliders.
        That tree has no ribbon, so its walks connect what its paths do. And if the graph breaks the clause,
        so does the tree, since fewer edges separate more. This leaves just the case in which the premises
        are read by paths that may have ribbons, and the conclusion is read in another way.
        """
        may_have_ribbons = KINDS[self.having.kind].may_have_ribbons and {"--", "->"} <= set(self.edge_types)
        return self.having == self.giving or not (may_have_ribbons and goes_by_paths(self.having.blank))


def instance(statement: Statement, sets: Mapping[str, frozenset[str]]) -> Statement:
    """The statement on letters, with these sets in their place."""
    return Statement(*(frozenset[str]().union(*(sets[letter] for letter in part)) for part in statement.sets))
