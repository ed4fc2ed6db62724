"""A graph with at most one edge for each pair, as the marks at the ends of its edges."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from reasoner.errors import InputError
from reasoner.graphs.edges import ENDS, Mark, MarkedEdge, marked_edge
from reasoner.graphs.graph import Original
from reasoner.limits import checkpoint
from reasoner.logic.names import spell


@dataclass
class Marks:
    nodes: Sequence[str]
    #: `at[v][u]` is the mark at v, on the edge that joins it to u.
    at: list[dict[int, Mark]]

    @classmethod
    def of(cls, nodes: Sequence[str], edges: Iterable[MarkedEdge]) -> Self:
        marks, index = cls(nodes, [{} for _ in nodes]), {name: node for node, name in enumerate(nodes)}
        for each in edges:
            u, v = index[each[0]], index[each[2]]
            if v in marks.at[u]:
                pair = f"{spell(each[0])} and {spell(each[2])}"
                raise InputError(
                    f"A PDAG or a PAG has one edge for a pair of nodes, but several join {pair}."
                )
            marks.at[u][v], marks.at[v][u] = ENDS[each[1]]
        return marks

    @classmethod
    def of_original(cls, nodes: Sequence[str], original: Original) -> Self:
        """A PDAG's line leaves both of its ends open."""
        if original.kind == "pag":
            return cls.of(nodes, original.edges)
        return cls.of(nodes, ((u, "@-@" if own == "--" else own, v) for u, own, v in original.edges))

    def edge(self, u: int, v: int) -> MarkedEdge:
        return marked_edge(self.nodes[u], self.at[u][v], self.at[v][u], self.nodes[v])

    def edges_like(self, edges: Iterable[MarkedEdge]) -> list[MarkedEdge]:
        """Its own edges between the same nodes, in the same order."""
        index = {name: node for node, name in enumerate(self.nodes)}
        return [self.edge(index[u], index[v]) for u, _, v in edges]

    def having(self, node: int, mark: Mark) -> set[int]:
        """The other ends of the edges that have this mark at the node."""
        return {other for other, own in self.at[node].items() if own == mark}

    def apart_from(self, node: int, others: Iterable[int]) -> bool:
        """Whether one of the others is neither the node nor adjacent to it."""
        near = self.at[node]
        return any(other not in near and other != node for other in others)

    def is_arrow(self, u: int, v: int) -> bool:
        return self.at[u].get(v) == "-" and self.at[v][u] == ">"

    def discriminating(self, c: int) -> Iterator[tuple[int, int]]:
        """Each (a, b) for which a discriminating path ends in a, b, c. Marks may be set while this runs.

        Such a path starts at a node that is not adjacent to c, and up to a, its inner nodes are colliders
        and parents of c. So b is a collider on it iff b is in no set that separates its ends.
        """
        parents = {a for a in self.at[c] if self.is_arrow(a, c)}
        colliders = [a for a in sorted(parents) if self.apart_from(c, self.having(a, ">"))]
        parents.difference_update(colliders)
        for a in colliders:
            checkpoint()
            for b in sorted(self.having(a, ">") & self.at[c].keys()):
                yield a, b
                if b in parents and self.at[b][a] == ">":
                    parents.remove(b)
                    colliders.append(b)


def undecided_ends(member: Marks, known: Marks) -> Iterator[tuple[int, int]]:
    """Each (b, c) that ends a discriminating path, with a circle at b. `known` is filled in on the way.

    All members that agree at those ends have the same colliders with order, so they separate alike
    (Ali, Richardson and Spirtes 2009).
    """
    due = dict.fromkeys(range(len(known.at)))

    def copy(*ends: tuple[int, int]) -> None:
        for node, other in ends:
            if known.at[node][other] == "@":
                known.at[node][other] = member.at[node][other]
                due[node] = None

    while due:
        while due:
            checkpoint()
            b, _ = due.popitem()
            if heads := known.having(b, ">"):
                for c in member.having(b, "-"):
                    if known.apart_from(c, heads):  # No member has a new unshielded collider.
                        copy((b, c), (c, b))
        for c in range(len(known.at)):
            for a, b in known.discriminating(c):
                if known.at[b][c] == "@":
                    yield b, c
                copy((b, c), (c, b), *[(b, a)] * (member.at[b][c] == ">"))
