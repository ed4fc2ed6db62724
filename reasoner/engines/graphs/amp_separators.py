"""The minimal sets, or a smallest set, that separate two sets of nodes in an AMP chain graph.

A set separates iff it cuts the augmented graph of the ancestors of the two sides and of the set itself (see
augmented.py). Among the ancestors of the sides and the included nodes, that graph is fixed, so the separators
there are its cuts (see cuts.py). Any other minimal separator has a *blocker*: a node outside those ancestors,
on a path of lines, that is given with all its parents. Its ancestors add edges, which may need further cuts.

So the listing of cuts is run on a graph that grows with the nodes that are kept in the separator. Each step
takes the cut nearest to the first side, and branches on which of its nodes are kept. A branch ends when no
blocker that may still come could make each kept node necessary. If many steps find nothing, Z3 lists the rest
(see amp_clauses.py). No method is polynomial in general, unless P = NP. A path of lines with several possible
blockers is a clause, and colliders among their ancestors can forbid pairs of them. So with latent nodes it is
NP-complete whether there is a separator. Blockers that share parents make a smallest one a vertex cover.

Example. In a -- b -- c with p -> b, the ancestors of a and c are those two, and the cut nearest to a is {b}.
Keeping b makes it an ancestor, which joins p to a and to c. The nearest cut is then {b, p}, which separates.

Source: the steps are those of Takata 2010. Their use on a growing graph is particular to this project.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from reasoner.engines.graphs.augmented import Augmented
from reasoner.engines.graphs.cuts import Cuts, SeparatorTask
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import mask_of, members, singletons

#: The search hands over to Z3 after branching so many times in a row without finding a separator.
PATIENCE = 200


def minimal(graph: Graph, task: SeparatorTask) -> Iterator[frozenset[int]]:
    """Each separator that has no smaller one inside it."""
    # The first cut needs no search, and most callers want no other.
    first = next(_cuts_among_ancestors(graph, task).minimal(), None)
    if first is not None:
        yield first
    if first != task.include:
        found = (task.include.union(members(cut)) for cut in _Search(graph, task).minimal())
        yield from (separator for separator in found if separator != first)


def smallest(graph: Graph, task: SeparatorTask) -> frozenset[int] | None:
    ancestors = graph.reach(task.a | task.b | task.include, ["<-"])
    # Each separator cuts the least augmented graph, so none is smaller than its smallest cut.
    bound = Cuts(graph, ancestors, task).smallest()
    if bound is None or bound <= ancestors:
        return bound
    found = _cuts_among_ancestors(graph, task).smallest()
    if found is not None and len(found) == len(bound):
        return found

    from reasoner.engines.graphs.amp_clauses import SeparatorClauses

    chosen = SeparatorClauses(graph, task).smallest()
    return None if chosen is None else task.include | chosen


def _cuts_among_ancestors(graph: Graph, task: SeparatorTask) -> Cuts:
    ancestors = graph.reach(task.a | task.b | task.include, ["<-"])
    return Cuts(graph, ancestors, task._replace(among=task.among & ancestors))


class _Branch(NamedTuple):
    """The separators that have all of `kept`, and leave `side` connected to the first side."""

    augmented: Augmented
    side: int
    kept: int
    is_put_off: bool = False


class _Search:
    """Sets of nodes are bit masks here, and a separator is written without the included nodes."""

    def __init__(self, graph: Graph, task: SeparatorTask) -> None:
        self._graph, self._task = graph, task
        self._a, self._b, self._include = mask_of(task.a), mask_of(task.b), mask_of(task.include)
        self._usable = mask_of(task.among - task.a - task.b - task.include)
        self._least = Augmented.of(graph, task.a | task.b | task.include)

    def minimal(self) -> Iterator[int]:
        found, idle = [], 0
        for cut in self._steps(self._usable):
            if cut is not None and self._inside(cut) is None:
                found.append(cut)
                idle = 0
                yield cut
            elif (idle := idle + 1) > PATIENCE:
                yield from self._by_z3(found)
                return

    def _by_z3(self, known: list[int]) -> Iterator[int]:
        """The other minimal separators."""
        from reasoner.engines.graphs.amp_clauses import SeparatorClauses

        clauses = SeparatorClauses(self._graph, self._task)
        clauses.exclude(map(members, known))
        while (some := clauses.some()) is not None:
            cut = self._trimmed(mask_of(some))
            while (smaller := self._inside(cut)) is not None:
                cut = smaller
            yield cut
            clauses.exclude([members(cut)])

    def _trimmed(self, separator: int) -> int:
        """A part of it that is a minimal cut of its own augmented graph."""
        while True:
            augmented = self._least.widened(separator)
            near = augmented.flood(self._a, separator | self._include)[1]
            cut = augmented.flood(self._b, near | self._include)[1] & separator
            if cut == separator:
                return cut
            separator = cut

    def _steps(self, usable: int) -> Iterator[int | None]:
        """For each branching, a separator or None. All minimal separators within `usable` come, each once.

        Others may come too, but each is a minimal cut of its own augmented graph.
        """
        waiting = deque([_Branch(self._least, self._a, 0)])
        while waiting:
            checkpoint()
            augmented, side, kept, is_put_off = waiting.pop()
            augmented = augmented.widened(kept)
            side, border = augmented.flood(side, usable | self._include)
            if side & self._b:
                continue
            cut = augmented.flood(self._b, border | self._include)[1] & usable
            if kept & ~cut:
                # Such branches are mostly empty, so all others go first. They wait without their graph,
                # to save memory.
                if not is_put_off:
                    waiting.appendleft(_Branch(self._least, side, kept, is_put_off=True))
                    continue
                if not self._may_be_needed(kept, augmented, side | border, usable & ~side):
                    continue
            # Nodes outside the ancestors are decided first, since keeping them changes the graph.
            outside = cut & ~augmented.ancestors
            yield None if outside or kept & ~cut else cut
            branches = []
            for node in singletons(outside or cut & ~kept):
                branches.append(_Branch(augmented, side | node, kept))
                kept |= node
            waiting += reversed(branches)
            if outside:
                waiting.append(_Branch(augmented, side, kept))

    def _may_be_needed(self, kept: int, augmented: Augmented, walls: int, usable: int) -> bool:
        """Whether the second side touches each kept node, with the edges of all blockers in its reach."""
        parents = self._graph.along["<-"]
        while True:
            far, touched = augmented.flood(self._b, walls | self._include)
            more = 0
            for node in members((far | touched) & usable & augmented.between_ancestors):
                own = mask_of(parents[node])
                if own & ~(usable | self._include):
                    continue
                if far >> node & 1:
                    more |= 1 << node
                else:
                    # As an ancestor, it would join its parents to the first side. So no path from the second
                    # side goes on through them, and only their own ancestors' edges count.
                    touched |= own
                    more |= own
            if not kept & ~touched:
                return True
            if not more & ~augmented.ancestors:
                return False
            augmented = augmented.widened(more)

    def _inside(self, cut: int) -> int | None:
        """A smaller separator inside a minimal cut of its own augmented graph, if there is one."""
        augmented, walls = self._least, cut | self._include
        while cut & ~augmented.ancestors:
            # A node that both sides touch is in each separator inside the cut, and so are its edges.
            needed = augmented.flood(self._a, walls)[1] & augmented.flood(self._b, walls)[1]
            if not needed & ~augmented.ancestors:
                return next((other for other in self._steps(cut) if other not in (None, cut)), None)
            augmented = augmented.widened(needed)
        return None
