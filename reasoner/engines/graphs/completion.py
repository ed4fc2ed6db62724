"""The marks that all members of a class share: Meek's rules for DAGs, and Zhang's for MAGs.

Each starts from one member, and from the marks that are known, which include its unshielded colliders.
A rule shows that the other mark at an end would make a cycle, a new unshielded collider, or a graph that
separates otherwise. So the member's own mark is copied there, until no rule applies.

Example. In a -> c <- b with c -> d, the collider c is known. With an arrowhead from d at c, the nodes a, c, d
would be a new collider. So each member has c -> d.

Source: Meek 1995, "Causal inference and causal explanation with background knowledge"; Zhang 2008, "On the
completeness of orientation rules for causal discovery in the presence of latent confounders and selection
bias", whose labels R1 to R10 are used here.
"""

from collections.abc import Collection, Iterator

from reasoner.engines.graphs.orders import sweep
from reasoner.graphs.edges import MarkedEdge
from reasoner.graphs.graph import Graph
from reasoner.graphs.marks import Marks
from reasoner.graphs.structure import strong_components
from reasoner.limits import checkpoint


def completed(graph: Graph) -> list[MarkedEdge]:
    """The edges of a PDAG or a PAG, in their order, with each mark that the rules force."""
    known = Marks.of_original(graph.nodes, graph.original) if graph.original else None
    if graph.shown_kind == "pdag":
        return shared_by_dags(graph, known)
    return shared_by_mags(graph, known)


def _with_colliders(member: Marks) -> Marks:
    """The arrowheads of its unshielded colliders, and circles elsewhere."""
    known = Marks(member.nodes, [dict.fromkeys(marks, "@") for marks in member.at])
    for node, marks in enumerate(known.at):
        heads = member.having(node, ">")
        marks.update((other, ">") for other in heads if member.apart_from(other, heads))
    return known


def colliders_of(member: Graph) -> Marks:
    return _with_colliders(Marks.of(member.nodes, member.edges))


def _has_pair_apart(marks: Marks, nodes: Collection[int]) -> bool:
    return any(marks.apart_from(node, nodes) for node in nodes)


def shared_by_dags(dag: Graph, known: Marks | None = None) -> list[MarkedEdge]:
    """A line for each edge that the equivalent DAGs with the known arrows have in both directions."""
    known = known or colliders_of(dag)
    fixed = [known.having(node, ">") for node in range(len(dag.nodes))]  # the parents in every member

    def is_forced(a: int, b: int) -> bool:
        if known.apart_from(b, fixed[a]):
            return True
        beside = [m for m in fixed[b] if m in known.at[a]]
        if any(a in fixed[m] for m in beside):
            return True
        # If b -> a, then these nodes are parents of a, and so is each of their parents that is next to a.
        beside = [m for m in beside if m not in fixed[a]]
        above = (top for m in beside for top in fixed[m] if top in known.at[a])
        return _has_pair_apart(known, beside) or known.apart_from(b, above)

    order = {node: place for place, node in enumerate(sweep(dag))}
    left = [(a, b) for b in order for a in sorted(dag.along["<-"][b], key=order.__getitem__, reverse=True)]
    while True:
        left = [(a, b) for a, b in left if a not in fixed[b]]
        is_stable = True
        for a, b in left:
            checkpoint()
            if is_forced(a, b):
                fixed[b].add(a)
                is_stable = False
        if is_stable:
            index = dag.universe.index
            return [(u, "->" if index[u] in fixed[index[v]] else "--", v) for u, _, v in dag.edges]


def shared_by_mags(mag: Graph, known: Marks | None = None) -> list[MarkedEdge]:
    """A circle at each end where the equivalent MAGs with the known marks differ."""
    rules = Rules(mag, known)
    rules.copy_lines_on_cycles()
    rules.copy_arrowheads()
    rules.copy_tails()
    return rules.known.edges_like(mag.edges)


class Rules:
    """Zhang's rules, which fill the circles of `known` from a member."""

    def __init__(self, mag: Graph, known: Marks | None = None) -> None:
        self._mag, self._member = mag, Marks.of(mag.nodes, mag.edges)
        self.known = known or _with_colliders(self._member)
        self._due = dict.fromkeys(range(len(mag.nodes)))

    def _copy(self, *ends: tuple[int, int]) -> None:
        for node, other in ends:
            if self.known.at[node][other] == "@":
                self.known.at[node][other] = self._member.at[node][other]
                self._due[node] = self._due[other] = None
                self._due.update(dict.fromkeys(self._common(node, other)))

    def _common(self, u: int, v: int) -> set[int]:
        return self.known.at[u].keys() & self.known.at[v].keys()

    def copy_arrowheads(self) -> None:
        """R1 to R4, R6 and R7. Two MAGs with the same adjacencies are equivalent iff these agree."""
        while self._due:
            while self._due:
                checkpoint()
                due, self._due = self._due, {}
                for node in due:
                    self._copy_at(node)
            for c in sweep(self._mag):
                for a, b in self.known.discriminating(c):  # R4
                    self._copy((b, c), (c, b), *[(b, a)] * (self._member.at[b][c] == ">"))

    def _copy_at(self, b: int) -> None:
        known, heads = self.known, self.known.having(b, ">")
        tails = [a for a in known.at[b] if known.at[a][b] == "-" and known.at[b][a] != ">"]
        has_line = any(known.at[b][a] == "-" for a in tails)
        for c in known.at[b]:
            if known.at[b][c] == "-" and heads:  # No arrowhead meets a line.
                self._copy((c, b))
            elif known.at[b][c] != "@":
                continue
            elif self._member.at[b][c] == ">":
                if heads and (known.at[c][b] == "-" or self._is_head(b, c, heads)):
                    self._copy((b, c))
            elif has_line or known.apart_from(c, heads) or known.apart_from(c, tails):  # R6, R1 and R7
                self._copy((b, c))

    def _is_head(self, b: int, c: int, heads: set[int]) -> bool:
        """R2 and R3: would a tail at b, on its edge to c, make a node an ancestor of an arrowhead at it?"""
        at = self.known.at
        between = heads & at[c].keys()
        if any(self.known.is_arrow(c, m) or (at[m][c] == ">" and self.known.is_arrow(m, b)) for m in between):
            return True
        return _has_pair_apart(self.known, [m for m in between if at[c][m] != ">"])

    def copy_lines_on_cycles(self) -> None:
        """R5. An arrowhead on a closed walk with no collider and no shielded triple would go all round."""
        lines = self._mag.along["--"]
        steps = [(u, v) for u, others in enumerate(lines) for v in others if len(others) > 1 < len(lines[v])]
        number = {step: place for place, step in enumerate(steps)}
        onward = [
            [number[v, w] for w in lines[v] if (v, w) in number and w != u and w not in self.known.at[u]]
            for u, v in steps
        ]
        for block in strong_components(onward):
            if len(block) > 1:
                self._copy(*(steps[place] for place in block))

    def copy_tails(self) -> None:
        """R8 to R10, for each a @-> c: with an arrowhead at a, that node would still be an ancestor of c."""
        known, heights = self.known, self._heights()
        while True:
            for c in sweep(self._mag):
                if doubted := [
                    a for a in self._mag.along["<-"][c] if known.at[a][c] + known.at[c][a] == "@>"
                ]:
                    self._copy(*((a, c) for a in self._sure_ancestors(c, doubted, heights)))
            if not self._due:
                return
            self.copy_arrowheads()

    def _may_precede(self, v: int) -> list[int]:
        """Each u for which u -> v is possible."""
        at = self.known.at
        return [u for u, mark in at[v].items() if mark != "-" and at[u][v] != ">"]

    def _heights(self) -> list[int]:
        """A number for each node, which never rises along a path that may be directed."""
        before = [self._may_precede(v) for v in range(len(self._mag.nodes))]
        heights = [0] * len(before)
        for block in reversed(strong_components(before)):
            height = max(heights[v] for v in block)
            for u in (u for v in block for u in before[v]):
                heights[u] = max(heights[u], height + 1)
            for v in block:
                heights[v] = height
        return heights

    def _sure_ancestors(self, c: int, doubted: Collection[int], heights: list[int]) -> Iterator[int]:
        at, highest = self.known.at, max(heights[a] for a in doubted)
        # `leading[u]` has each v such that u -> v would start a directed path to c, by R1.
        leading: dict[int, list[int]] = {}
        untried: dict[int, set[int]] = {}

        def before(v: int) -> set[int]:
            # No path from a doubted node climbs higher, and in a deep graph most nodes are higher.
            return {u for u in self._may_precede(v) if heights[u] <= highest}

        queue = [(u, v) for v in [c, *(p for p in at[c] if self.known.is_arrow(p, c))] for u in before(v)]
        for u, v in queue:
            checkpoint()
            leading.setdefault(u, []).append(v)
            if u not in untried:
                untried[u] = before(u)
            fresh = untried[u].difference(at[v], [v])
            untried[u] -= fresh
            queue += [(t, u) for t in fresh]
        for a in doubted:
            if any(at[a][v] == "-" for v in leading[a]) or _has_pair_apart(self.known, leading[a]):
                yield a
