"""The augmented graphs in which AMP separation is plain separation, as bit masks.

A set S separates A from B iff it cuts them in the augmented graph of the ancestors of A, B and S. That graph
has the lines of the chain graph. Each of those ancestors is also joined to its parents, and those to each
other, to its neighbours, and to the parents of the neighbours that are ancestors too. So more ancestors only
add edges, and each augmented graph is made from a smaller one.

Example. In a -> b -- c, the ancestors of a and c are those two. The only edge is b -- c, so the empty set
separates them. Giving b makes it an ancestor, which joins a to b and to c.

Source: Andersson, Madigan and Perlman 2001, "Alternative Markov properties for chain graphs".
"""

from functools import cached_property

from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import anteriors
from reasoner.logic.triples import mask_of, members


class Augmented:
    """The augmented graph of a set that holds its own parents."""

    def __init__(self, graph: Graph, ancestors: int, links: dict[int, int]) -> None:
        self._graph, self.ancestors, self._links = graph, ancestors, links

    @staticmethod
    def of(graph: Graph, nodes: frozenset[int]) -> "Augmented":
        """That of the ancestors of `nodes`. It can be widened to any of their anteriors."""
        lines = {node: mask_of(graph.along["--"][node]) for node in anteriors(graph, nodes)}
        return Augmented(graph, 0, lines).widened(mask_of(nodes))

    def widened(self, nodes: int) -> "Augmented":
        """That of these nodes' ancestors too."""
        fresh = members(nodes & ~self.ancestors)
        if not fresh:
            return self
        parents, neighbours = self._graph.along["<-"], self._graph.along["--"]
        ancestors, links = self.ancestors | nodes, self._links.copy()
        for node in fresh:
            more = [parent for parent in parents[node] if not ancestors >> parent & 1]
            ancestors |= mask_of(more)
            fresh += more
        for node in fresh:
            # The edges that are new have a parent of the node at one end.
            if own := mask_of(parents[node]):
                near = [node, *neighbours[node]]
                near += [parent for other in near if ancestors >> other & 1 for parent in parents[other]]
                for other in near:
                    links[other] |= own
                joined = mask_of(near)
                for parent in parents[node]:
                    links[parent] |= joined
        return Augmented(self._graph, ancestors, links)

    def flood(self, start: int, walls: int) -> tuple[int, int]:
        """All that `start` reaches without entering a wall, and the walls that it touches."""
        links, seen, waiting = self._links, start, start
        while waiting:
            found = 0
            while waiting:
                node = waiting.bit_length() - 1
                waiting ^= 1 << node
                found |= links[node]
            waiting = found & ~(seen | walls)
            seen |= found
        touched = seen & walls & ~start
        return seen ^ touched, touched

    @cached_property
    def between_ancestors(self) -> int:
        """Nodes that are no ancestors, among them all that are on a path of lines between two ancestors."""
        neighbours, ancestors = self._graph.along["--"], set(members(self.ancestors))
        found, seen = 0, set(ancestors)
        for start in (node for ancestor in ancestors for node in neighbours[ancestor]):
            if start not in seen:
                seen.add(start)
                region, ends = [start], set()
                for node in region:
                    ends |= ancestors.intersection(neighbours[node])
                    region += [other for other in neighbours[node] if other not in seen]
                    seen.update(neighbours[node])
                if len(ends) > 1:
                    found |= mask_of(region)
        return found
