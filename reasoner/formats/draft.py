"""What a reader finds in a graph file, before the graph's kind is settled."""

from dataclasses import dataclass, field

from reasoner.errors import InputError
from reasoner.graphs.graph import Edge, Graph, Mark, edge
from reasoner.graphs.kinds import build

MAX_EDGES = 5_000_000

CIRCLES = "circle marks make this a PAG, which stands for many graphs. Give one of them, such as a MAG"


@dataclass
class Draft:
    #: An ordered set, as are `latent` and `selected`.
    nodes: dict[str, None] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    latent: dict[str, None] = field(default_factory=dict)
    selected: dict[str, None] = field(default_factory=dict)
    declared_dag: bool = False

    def join(self, u: str, mark: Mark, v: str) -> None:
        self.nodes[u] = self.nodes[v] = None
        self.edges.append(edge(u, mark, v))

    def require_room(self, more_edges: int) -> None:
        if len(self.edges) + more_edges > MAX_EDGES:
            raise InputError(f"The graph passes the limit of {MAX_EDGES:,} edges.")

    def graph(self, kind: str | None, any_cycles: bool) -> Graph:
        if not self.nodes:
            raise InputError("There is no node in this graph.")
        return build(
            self.nodes,
            self.edges,
            kind=kind,
            declared_dag=self.declared_dag,
            any_cycles=any_cycles,
            latent=self.latent,
            selected=self.selected,
        )
