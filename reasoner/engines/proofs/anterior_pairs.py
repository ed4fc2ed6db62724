"""How the lecture's pairwise property supplies a built proof (see supply.py).

Each premise gives the anteriors of its own two nodes, so premises about one node v mostly give different
sets. Those that pair v with one of its anteriors all give the same nodes, and intersection unites them. The
other nodes are added one at a time, parents first, by composition and contraction. A set that lines hold
together has the same anteriors throughout, and is treated as one node.

With arcs, the anteriors of v's whole district take the place of v's own. A statement that then gives more
than a premise does is proved in the same way from its other side, on fewer nodes.

Example, in a -> b -> v and c -> d. The premise `v _||_ c | a, b` contracts with `v _||_ d | a, b, c` into
`v _||_ c, d | a, b`. Contracting `v _||_ a | b` with that gives `v _||_ a, c, d | b`.

Source: the theorem is that of Sadeghi and Lauritzen 2012 and, for chain graphs, Lauritzen and Sadeghi 2018.
This order of the steps, which shares most of them, is particular to this project.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from reasoner.engines.graphs.model import Property
from reasoner.engines.proofs.supply import Supply
from reasoner.engines.proofs.tactics import Tactics
from reasoner.graphs.definitions import NodeSets
from reasoner.graphs.edges import EdgeType
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import ancestral_form, cycle
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, first, mask_of, members, singletons, support


class AnteriorPairs(Supply):
    def __init__(self, source: Property, proof: Tactics) -> None:
        super().__init__(source, proof)
        self._graph = ancestral_form(source.graph)
        self._plain = NodeSets(self._graph)

    def readings(self) -> list[tuple[Graph, list[EdgeType]]]:
        has_arc_components = "<->" in self._graph.edge_types and not cycle(self._graph, "<->")
        return [(self._graph, ["--", "<->"] if has_arc_components else ["--"])]

    def pieces(self, goal: Triple, others: int) -> Iterator[Triple]:
        """One for each node that no line holds. Each node given costs a premise, so only anteriors are."""
        x, y, given = goal
        if "S6" not in self.proof.allowed:
            yield from super().pieces(goal, others)
            return
        wanted = self._anteriors(y | given)
        for part in [x] if self._graph.along["--"][first(x)] else singletons(x):
            yield part, y, given | others & (wanted | self.sets.ant(first(part)))

    def _anteriors(self, nodes: int) -> int:
        return reduce(or_, map(self.sets.ant, members(nodes)))

    def _block(self, node: int) -> int:
        return mask_of(self._graph.reach([node], ["--"])) if self._graph.along["--"][node] else 1 << node

    def prove(self, goal: Triple) -> Triple:
        if goal in self.proof:
            return goal
        checkpoint()
        x, y, given = goal
        block = self._block(first(x))
        if x & ~block:
            return self.proof.gather("S6", (y, x, given), lambda node, _: self.prove((node, y, given)))
        district = self._plain.spread("<->", block, support(goal))
        home, x = self._anteriors(district), self._plain.spread("--", x, ~given)
        known = x, home & ~(x | given), given & home
        if known[1]:
            self._at_home(known, block, district)
        if away := support(goal) & ~home:
            self.proof.narrow(self._away(block, home, away), new := (x, away, home & ~x))
            known = self.proof.absorb(known, new)
        return self.proof.narrow(known, goal)

    def _at_home(self, goal: Triple, block: int, district: int) -> Triple:
        """The goal has just the anteriors of the district, whose last nodes are taken one at a time."""
        if support(goal) == self.sets.ant(first(block)):
            return self._from_pairs(goal)
        last = district & ~reduce(or_, (self.sets.ant(node) ^ 1 << node for node in members(district)))
        return self.proof.narrow(self.prove((last, goal[1], support(goal) & ~(last | goal[1]))), goal)

    def _away(self, block: int, home: int, away: int) -> Triple:
        """That the block is independent of the nodes `away`, given the rest of `home`."""
        ant, known = self.sets.ant, (block, 0, home & ~block)
        own = ant(first(block))
        for node in sorted(members(away), key=lambda node: ant(node).bit_count()):
            if not known[1] >> node & 1:
                other, nodes = self._block(node), home | ant(node)
                given = nodes & ~(block | other)
                if nodes == own | ant(node):
                    self._from_pairs((block, other, given))
                else:
                    self.prove((other, block, given))
                known = self.proof.absorb(known, (block, other, given))
        return known

    def _from_pairs(self, goal: Triple) -> Triple:
        """Each pair from the two sides has all the goal's nodes as its anteriors."""
        x, y, given = goal
        return self.proof.gather(
            "S5", (y, x, given), lambda node, its: self.from_pairs_of_node((node, y, its))
        )
