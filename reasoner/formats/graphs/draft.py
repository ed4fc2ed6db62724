"""What a reader finds in a graph file, before the graph's kind is settled."""

import math
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from reasoner.engines.graphs.building import NeedsKind, build, kind_named
from reasoner.engines.graphs.classes import not_ancestral
from reasoner.errors import InputError, suggestion
from reasoner.graphs.edges import Edge, EdgeType, edge, spell_edge
from reasoner.graphs.graph import Graph, Role
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.logic.names import spell

MAX_NODES = 2_000_000
MAX_EDGES = 5_000_000
MAX_NESTING = 100

CIRCLES = "circle marks make this a PAG, which stands for many graphs. Give one of them, such as a MAG"
SEVERAL_GRAPHS = "there are several graphs in this file. Save each by itself"

_MOST_NAMED = 6

Coding: TypeAlias = Literal[
    "0/1", "pcalg", "pcalg-mag", "ggm", "causal-learn", "undirected", "bidirected", "directed"
]


class Options(NamedTuple):
    """What the user says of a graph, beside its file."""

    kind: str | None = None
    #: Whether a graph with a cycle may be taken as mixed, as it may where it is only shown.
    any_cycles: bool = False
    #: How a matrix or a list of edges is to be read.
    coding: str | None = None
    format: str | None = None


def some(names: list[str]) -> str:
    """The first few, for a note."""
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


@dataclass
class Draft:
    #: An ordered set, as are `ignored` and the values of `roles`.
    nodes: dict[str, None] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    roles: defaultdict[Role, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    positions: dict[str, tuple[float, float]] = field(default_factory=dict)
    #: The kind that the file names.
    kind: str | None = None
    #: What the file's header or its format promises.
    declared: Literal["dag", "mag"] | None = None
    #: What arrows both ways stand for. In a format that has no lines of its own, they may be one.
    both_ways: Literal["a cycle", "a line", "either"] = "a cycle"
    #: The attributes, columns and keys that were not used, and are not known to be mere decoration.
    ignored: dict[str, None] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def join(self, u: str, mark: EdgeType, v: str) -> None:
        self.nodes[u] = self.nodes[v] = None
        self.edges.append(edge(u, mark, v))

    def known(self, name: str) -> str:
        if name not in self.nodes:
            raise InputError(f"{name!r} is not among the nodes.{suggestion(name, self.nodes)}")
        return name

    def mark(self, node: str, role: Role) -> None:
        self.roles[role][self.known(node)] = None

    def place(self, node: str, position: str, *, upwards: bool = False) -> None:
        """Take a position such as "1,2". Its y grows downwards, unless the format says `upwards`."""
        with suppress(ValueError):  # A position is only a hint for pictures.
            x, y = map(float, position.strip("()[]!").replace(",", " ").split())
            if math.isfinite(x + y):
                self.positions[node] = x, -y if upwards else y

    def require_room(self, more_edges: int = 0) -> None:
        if len(self.nodes) > MAX_NODES or len(self.edges) + more_edges > MAX_EDGES:
            raise InputError(f"The graph passes the limit of {MAX_NODES:,} nodes or {MAX_EDGES:,} edges.")

    def finish(self, options: Options) -> tuple[Graph, list[str]]:
        """The graph, and the notes on how it was read."""
        if not self.nodes:
            raise InputError("There is no node in this graph.")
        self.require_room()
        self._refuse_twins()
        word = options.kind or self.kind
        kind = kind_named(word) if word else None
        pairs = self._pairs_both_ways()
        edges = self._with_lines(pairs) if pairs and self._makes_lines(kind) else self.edges
        try:
            graph = build(
                self.nodes,
                edges,
                kind=kind,
                declared_dag=self.declared == "dag",
                any_cycles=options.any_cycles,
                **self._fields(),
            )
        except NeedsKind as cycle:
            raise InputError(f"{cycle}{self._advice(pairs)}") from None
        # For an ancestral graph the two criteria agree.
        if (
            self.declared == "mag"
            and kind is None
            and graph.kind == "lwf"
            and (reason := not_ancestral(graph))
        ):
            raise InputError(f"The graph is no MAG: {reason}. Give --kind mixed to read it by m-separation.")
        notes = [*self.notes, *self._note_on(pairs, are_lines=edges is not self.edges)]
        if self.ignored:
            notes.append(f"These parts of the graph's file are not used: {some(list(self.ignored))}.")
        return graph, notes

    def _refuse_twins(self) -> None:
        """Names that differ only in a no-break space or a joiner look the same, and are most likely one."""
        for name in self.nodes:
            if not name.isprintable():
                twin = re.sub(r"\s", " ", re.sub(r"[\xad\u200c\u200d]", "", name))
                if twin != name and twin in self.nodes:
                    raise InputError(f"{name!r} and {twin!r} look alike, but are two names. Respell one.")

    def _fields(self) -> dict[str, Any]:
        """The graph's marks and positions, in the order of its nodes."""
        fields: dict[str, Any] = {
            role: [node for node in self.nodes if node in nodes] for role, nodes in self.roles.items()
        }
        # Nodes that were saved before any layout all lie on one spot.
        if len(set(self.positions.values())) == len(self.nodes):
            fields["positions"] = map(self.positions.__getitem__, self.nodes)
        return fields

    def _pairs_both_ways(self) -> list[Edge]:
        """Of each two opposite arrows, the one that is listed first."""
        seen: set[Edge] = set()
        pairs: dict[Edge, None] = {}
        for arrow in self.edges if self.both_ways != "a cycle" else ():
            u, mark, v = arrow
            if mark != "->":
                return []  # The file has a way to write other edges, so its arrows are arrows.
            if (v, mark, u) in seen and arrow not in seen:
                pairs[v, mark, u] = None
            seen.add(arrow)
        return list(pairs)

    def _makes_lines(self, kind: Kind | None) -> bool:
        return self.both_ways == "a line" if kind is None else KINDS[kind].component_edge is not None

    def _with_lines(self, pairs: list[Edge]) -> list[Edge]:
        paired = {*pairs, *((v, mark, u) for u, mark, v in pairs)}
        return [(arrow[0], "--", arrow[2]) if arrow in paired else arrow for arrow in self.edges]

    def _advice(self, pairs: list[Edge]) -> str:
        """What a user must know of opposite arrows before choosing --kind mixed."""
        if not pairs:
            return ""
        u, v = spell(pairs[0][0]), spell(pairs[0][2])
        remedy = (
            "write each line once, with the type --"
            if self.both_ways == "a line"
            else "give --kind lwf instead"
        )
        return (
            f" But {u} and {v} are listed both ways, and as mixed that is feedback, {u} -> {v} -> {u}. "
            f"If it stands for the line {u} -- {v}, as in a CPDAG, {remedy}."
        )

    def _note_on(self, pairs: list[Edge], *, are_lines: bool) -> list[str]:
        if not pairs or (are_lines and 2 * len(pairs) == len(set(self.edges))):
            return []
        lines = some([spell_edge((u, "--", v)) for u, _, v in pairs])
        if are_lines:
            return [
                f"Pairs listed both ways are read as lines: {lines}. With --kind mixed, each is feedback."
            ]
        return [f"Pairs listed both ways are read as feedback, not as the lines {lines}."]
