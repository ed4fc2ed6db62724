"""What a reader finds in a graph file, before the graph's kind is settled."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec import structs

from reasoner.errors import InputError
from reasoner.graphs.classes import not_ancestral
from reasoner.graphs.graph import Edge, Graph, Mark, edge
from reasoner.graphs.kinds import build

MAX_NODES = 2_000_000
MAX_EDGES = 5_000_000
MAX_NESTING = 100

CIRCLES = "circle marks make this a PAG, which stands for many graphs. Give one of them, such as a MAG"

MARKS: dict[str, Mark] = {
    **dict.fromkeys(["->", "-->", "→"], "->"),
    **dict.fromkeys(["<-", "<--", "←"], "<-"),
    **dict.fromkeys(["--", "---"], "--"),
    **dict.fromkeys(["<->", "<-->", "↔"], "<->"),
}
TYPES: dict[str, Mark] = {"directed": "->", "undirected": "--", "bidirected": "<->"}


@dataclass
class Draft:
    #: An ordered set, as are `latent` and `selected`.
    nodes: dict[str, None] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    latent: dict[str, None] = field(default_factory=dict)
    selected: dict[str, None] = field(default_factory=dict)
    positions: dict[str, tuple[float, float]] = field(default_factory=dict)
    declared_dag: bool = False
    declared_mag: bool = False

    def join(self, u: str, mark: Mark, v: str) -> None:
        self.nodes[u] = self.nodes[v] = None
        self.edges.append(edge(u, mark, v))

    def describe(self, node: str, attributes: Mapping[str, object], *, upwards: bool = False) -> None:
        """Take a node's attributes. Its y grows downwards, unless the format says `upwards`."""
        for key, value in attributes.items():
            word, is_set = str(key).lower(), str(value).lower() not in ("false", "no", "0", "none", "")
            if (word in ("latent", "unobserved") and is_set) or (word == "observed" and value and not is_set):
                self.latent[node] = None
            elif word == "selected" and is_set:
                self.selected[node] = None
            elif word == "pos":
                self.place(node, str(value), upwards=upwards)

    def place(self, node: str, position: str, *, upwards: bool = False) -> None:
        with suppress(ValueError):  # A position is only a hint for pictures.
            x, y = map(float, position.strip("()[]!").split(","))
            if math.isfinite(x + y):
                self.positions[node] = x, -y if upwards else y

    def require_room(self, more_edges: int = 0) -> None:
        if len(self.nodes) > MAX_NODES or len(self.edges) + more_edges > MAX_EDGES:
            raise InputError(f"The graph passes the limit of {MAX_NODES:,} nodes or {MAX_EDGES:,} edges.")

    def graph(self, kind: str | None, any_cycles: bool = False) -> Graph:
        if not self.nodes:
            raise InputError("There is no node in this graph.")
        self.require_room()
        graph = build(
            self.nodes,
            self.edges,
            kind=kind,
            declared_dag=self.declared_dag,
            any_cycles=any_cycles,
            latent=self.latent,
            selected=self.selected,
        )
        # For an ancestral graph the two criteria agree.
        if self.declared_mag and kind is None and graph.kind == "lwf" and (reason := not_ancestral(graph)):
            raise InputError(f"The graph is no MAG: {reason}. Give --kind mixed to read it by m-separation.")
        # Nodes that were saved before any layout all lie on one spot.
        if len(set(self.positions.values())) == len(self.nodes):
            return structs.replace(graph, positions=tuple(map(self.positions.__getitem__, graph.nodes)))
        return graph
