"""What a reader finds in a graph file, before the graph's kind is settled."""

import math
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import structs

from reasoner.engines.graphs.building import NeedsKind, build, kind_named
from reasoner.errors import InputError, suggestion
from reasoner.formats.graphs import unoriented
from reasoner.formats.graphs.links import AS_EDGE, Link
from reasoner.graphs.edges import MarkedEdge, MarkedType, spell_edge
from reasoner.graphs.graph import Graph, Role
from reasoner.graphs.kinds import KINDS, KindName
from reasoner.graphs.validity import not_a_mag, not_ancestral
from reasoner.logic.names import spell

MAX_NODES = 2_000_000
MAX_EDGES = 5_000_000
MAX_NESTING = 100

SEVERAL_GRAPHS = "there are several graphs in this file. Save each by itself"

_MOST_NAMED = 6

Coding: TypeAlias = Literal[
    "0/1", "pcalg", "pcalg-mag", "ggm", "causal-learn", "undirected", "bidirected", "directed"
]
Declared: TypeAlias = Literal["dag", "mag", "pdag", "pag"]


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
    edges: list[MarkedEdge] = field(default_factory=list)
    roles: defaultdict[Role, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))
    positions: dict[str, tuple[float, float]] = field(default_factory=dict)
    #: The kind that the file names.
    kind: str | None = None
    #: What the file's header or its format promises.
    declared: Declared | None = None
    #: Whether it comes from a program for causal discovery, whose lines are edges that are not oriented.
    is_learnt: bool = False
    #: An edge that is drawn with a circle at its far end, which people also use as an ornament.
    ornament: MarkedEdge | None = None
    #: What arrows both ways stand for. In a format that has no lines of its own, they may be one.
    both_ways: Literal["a cycle", "a line", "either"] = "a cycle"
    #: The attributes, columns and keys that were not used, and are not known to be mere decoration.
    ignored: dict[str, None] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def join(self, u: str, link: Link, v: str) -> None:
        self.nodes[u] = self.nodes[v] = None
        edge_type, is_turned = AS_EDGE[link]
        self.edges.append((v, edge_type, u) if is_turned else (u, edge_type, v))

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
        types = {edge_type for _, edge_type, _ in self.edges}
        kind = self._kind(options, types)
        pairs = self._pairs_both_ways()
        are_lines = bool(pairs) and self._makes_lines(kind)
        build_as = partial(self._build, self._with_lines(pairs) if are_lines else self.edges, options)
        notes = [*self.notes, *self._note_on(pairs, are_lines=are_lines)]
        if kind is None and self.is_learnt and types == {"->", "--"}:
            graph, more = unoriented.learnt_graph(build_as, is_only_shown=options.any_cycles)
            notes += more
        else:
            try:
                graph = build_as(kind)
            except NeedsKind as cycle:
                raise InputError(f"{cycle}{self._advice(pairs)}") from None
        if kind is None and ((are_lines and graph.kind == "lwf") or (self.is_learnt and types == {"--"})):
            notes += unoriented.doubts(graph)
        if kind is None and self.is_learnt and "<->" in types and not graph.original and not not_a_mag(graph):
            # FCI may leave no circle, and `adjust` must not take its arrows for unconfounded ones.
            graph = structs.replace(graph, is_mag=True)
            notes.append(
                "This is read as a MAG, as from FCI. If its arrows are direct causes, give --kind admg."
            )
        # For an ancestral graph the two criteria agree.
        if (
            self.declared == "mag"
            and kind is None
            and graph.kind == "lwf"
            and (reason := not_ancestral(graph))
        ):
            raise InputError(f"The graph is no MAG: {reason}. Give --kind mixed to read it by m-separation.")
        if self.ignored:
            notes.append(f"These parts of the graph's file are not used: {some(list(self.ignored))}.")
        return graph, notes

    def _kind(self, options: Options, types: set[MarkedType]) -> KindName | None:
        """The kind that the user or the file names, if one does."""
        if word := options.kind or self.kind:
            return kind_named(word)
        if self.ornament and types.isdisjoint(["@->", "@-@"]):
            raise InputError(
                f"The circle on {spell_edge(self.ornament)} may be an ornament, or the mark of a PAG. "
                "Draw an arrowhead there, or give --kind pag."
            )
        if self.declared == "pdag" and "<->" in types:
            # dagitty allows arcs in a pdag, for latent causes. With no line to orient, they are plain arcs.
            if "--" not in types:
                return None
            u, _, v = arc = next(each for each in self.edges if each[1] == "<->")
            raise InputError(
                f"A PDAG with both lines and arcs, such as {spell_edge(arc)}, has no agreed members. Write a "
                f"latent node with arrows to {spell(u)} and {spell(v)}, or give a PAG. "
                "With --kind mixed, a line is two tails."
            )
        if self.declared in ("dag", "mag") and (circled := [each for each in self.edges if "@" in each[1]]):
            raise InputError(
                f"A {self.declared.upper()} has no circles, but this has {spell_edge(circled[0])}. "
                "Call it a pag, or give --kind pag."
            )
        return "pdag" if self.declared == "pdag" else "pag" if self.declared == "pag" else None

    def _build(self, edges: list[MarkedEdge], options: Options, kind: KindName | None) -> Graph:
        return build(
            self.nodes,
            edges,
            kind=kind,
            declared_dag=self.declared == "dag",
            is_mag=self.declared == "mag" and options.kind is None,
            any_cycles=options.any_cycles,
            **self._fields(),
        )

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

    def _pairs_both_ways(self) -> list[MarkedEdge]:
        """Of each two opposite arrows, the one that is listed first."""
        seen: set[MarkedEdge] = set()
        pairs: dict[MarkedEdge, None] = {}
        for arrow in self.edges if self.both_ways != "a cycle" else ():
            u, mark, v = arrow
            if mark != "->":
                return []  # The file has a way to write other edges, so its arrows are arrows.
            if (v, mark, u) in seen and arrow not in seen:
                pairs[v, mark, u] = None
            seen.add(arrow)
        return list(pairs)

    def _makes_lines(self, kind: KindName | None) -> bool:
        if kind is None:
            return self.both_ways == "a line"
        return kind == "pdag" or (kind in KINDS and KINDS[kind].component_edge is not None)

    def _with_lines(self, pairs: list[MarkedEdge]) -> list[MarkedEdge]:
        paired = {*pairs, *((v, mark, u) for u, mark, v in pairs)}
        return [(arrow[0], "--", arrow[2]) if arrow in paired else arrow for arrow in self.edges]

    def _advice(self, pairs: list[MarkedEdge]) -> str:
        """What a user must know of opposite arrows before choosing a kind with feedback."""
        if not pairs:
            return ""
        u, v = spell(pairs[0][0]), spell(pairs[0][2])
        return (
            f" But {u} and {v} are listed both ways, and as mixed or sigma that is feedback. "
            f"If it stands for the line {u} -- {v}, as in a CPDAG, give --kind pdag instead."
        )

    def _note_on(self, pairs: list[MarkedEdge], *, are_lines: bool) -> list[str]:
        if not pairs or (are_lines and 2 * len(pairs) == len(set(self.edges))):
            return []
        lines = some([spell_edge((u, "--", v)) for u, _, v in pairs])
        if are_lines:
            return [
                f"Pairs listed both ways are read as lines: {lines}. "
                "With --kind mixed or sigma, each is feedback."
            ]
        return [f"Pairs listed both ways are read as feedback, not as the lines {lines}."]
