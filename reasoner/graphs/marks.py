"""A graph with at most one edge for each pair, as the marks at the ends of its edges."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from reasoner.errors import InputError
from reasoner.graphs.edges import ENDS, Mark, MarkedEdge, marked_edge
from reasoner.graphs.graph import Original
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

    def having(self, node: int, mark: Mark) -> set[int]:
        """The other ends of the edges that have this mark at the node."""
        return {other for other, own in self.at[node].items() if own == mark}

    def apart_from(self, node: int, others: Iterable[int]) -> bool:
        """Whether one of the others is neither the node nor adjacent to it."""
        near = self.at[node]
        return any(other not in near and other != node for other in others)
