"""Separation in graphs with all three types of edge, by other routes than the product's tables.

Paths are enumerated for m, the graph is moralized for lwf, and augmented for amp.
"""

from functools import lru_cache
from itertools import combinations, groupby, pairwise, permutations, product
from typing import NamedTuple

from tests.oracles import subsets

FLIP = {"->": "<-", "<-": "->", "--": "--", "<->": "<->"}
MARKS = {
    "ug": ["--"],
    "dag": ["->", "<-"],
    "bidirected": ["<->"],
    "admg": ["->", "<-", "<->"],
    "lwf": ["->", "<-", "--"],
    "amp": ["->", "<-", "--"],
    "dual-amp": ["->", "<-", "--"],
    "mvr": ["->", "<-", "<->"],
    "mixed": ["->", "<-", "--", "<->"],
}


class Mixed(NamedTuple):
    kind: str
    nodes: tuple[str, ...]
    edges: tuple[tuple[str, str, str], ...]

    def __str__(self):
        return "".join(f"{line}; " for line in [*self.nodes, *map(" ".join, self.edges)])

    @lru_cache(maxsize=4096)  # noqa: B019
    def at(self, node):
        """Each edge at the node, as its mark from there and its other end."""
        both_ways = [*self.edges, *((v, FLIP[mark], u) for u, mark, v in self.edges)]
        return frozenset((mark, v) for u, mark, v in both_ways if u == node)

    def step(self, nodes, *marks):
        return {other for node in nodes for mark, other in self.at(node) if mark in marks}

    def reach(self, nodes, *marks):
        found = set(nodes)
        while more := self.step(found, *marks) - found:
            found |= more
        return found

    def fits(self):
        """Whether it has no cycle that its kind forbids."""
        forward = ["->", {"mvr": "<->", "admg": "->"}.get(self.kind, "--")]
        return self.kind == "mixed" or not any(
            v in self.reach(self.step([v], "->"), *forward) for v in self.nodes
        )


def simple_graphs(kind, nodes):
    pairs = list(combinations(nodes, 2))
    for marks in product([None, *MARKS[kind]], repeat=len(pairs)):
        graph = Mixed(
            kind, tuple(nodes), tuple((u, m, v) for (u, v), m in zip(pairs, marks, strict=True) if m)
        )
        if graph.fits():
            yield graph


def unlabelled(kind, nodes):
    seen = set()
    for graph in simple_graphs(kind, nodes):
        if frozenset(graph.edges) not in seen:
            yield graph
            for order in permutations(nodes):
                new = dict(zip(nodes, order, strict=True))
                moved = ((new[u], m, new[v]) for u, m, v in graph.edges)
                seen.add(frozenset((u, m, v) if u < v else (v, FLIP[m], u) for u, m, v in moved))


def random_graph(kind, size, chance, density=1.3):
    """Edges are drawn with replacement, so a pair may have several where the kind allows."""
    nodes = tuple(chance.sample("abcdefghijkl"[:size], size))
    graph = Mixed(kind, nodes, ())
    for _ in range(chance.randint(size - 2, round(size * density) + 1)):
        u, v = chance.sample(nodes, 2)
        larger = graph._replace(edges=(*graph.edges, (u, chance.choice(MARKS[kind]), v)))
        graph = larger if larger.fits() else graph
    return graph


def _by_paths(graph, a, b, given):
    opened = graph.reach(given, "<-")

    def continues(path, by_head):
        node = path[-1]
        return node in b or any(
            continues([*path, other], mark.endswith(">"))
            for mark, other in graph.at(node)
            if other not in path
            and (node in opened if by_head and mark.startswith("<") else node not in given)
        )

    return not any(continues([start], False) for start in a)


def _cut(cliques, a, b, given):
    lines = tuple((u, "--", v) for clique in cliques for u, v in combinations(clique - set(given), 2))
    return Mixed("ug", (), lines).reach(a, "--").isdisjoint(b)


def _by_moralizing(graph, a, b, given):
    kept = graph.reach({*a, *b, *given}, "<-", "--")
    edges = [{u, v} for u, _, v in graph.edges if {u, v} <= kept]
    return _cut(edges + [graph.step(graph.reach([v], "--"), "<-") for v in kept], a, b, given)


def _by_augmenting(graph, a, b, given):
    """Andersson, Madigan and Perlman: the arrows among the ancestors, and the lines of their components."""
    ancestors = graph.reach({*a, *b, *given}, "<-")
    kept = graph.reach(ancestors, "--")
    family = {v: {v} | (graph.step([v], "<-") if v in ancestors else set()) for v in kept}
    lines = [family[u] | family[v] for u in kept for v in graph.step([u], "--")]
    return _cut([*family.values(), *lines], a, b, given)


def separated(graph, a, b, given):
    return {"lwf": _by_moralizing, "amp": _by_augmenting}.get(graph.kind, _by_paths)(graph, a, b, given)


def blocking(graph, nodes, marks, given):
    """The places at which the definition of the graph's kind blocks the walk."""
    if graph.kind == "lwf":
        numbers = [sum(mark != "--" for mark in marks[:place]) for place in range(len(nodes))]
        found = []
        for _, group in groupby(range(len(nodes)), key=numbers.__getitem__):
            places = list(group)
            is_collider = [None, *marks][places[0]] == "->" and [*marks, None][places[-1]] == "<-"
            found += places if is_collider != any(nodes[place] in given for place in places) else []
        return found
    turns = enumerate(pairwise(marks), start=1)
    if graph.kind == "amp":
        triplexes = [("->", "<-"), ("->", "--"), ("--", "<-")]
        return [place for place, turn in turns if (turn in triplexes) != (nodes[place] in given)]
    opened = graph.reach(given, "<-")
    return [
        place
        for place, (before, after) in turns
        if (nodes[place] not in opened if before[-1] + after[0] == "><" else nodes[place] in given)
    ]


def elementary_queries(nodes):
    return [
        ({i}, {j}, given) for i, j in combinations(sorted(nodes), 2) for given in subsets(set(nodes) - {i, j})
    ]


def model(graph, hidden=(), selected=()):
    observed = set(graph.nodes) - {*hidden, *selected}
    return [separated(graph, a, b, given | set(selected)) for a, b, given in elementary_queries(observed)]


def minimal_separators(separates, among, include=frozenset()):
    found = [include | chosen for chosen in subsets(among) if separates(include | chosen)]
    return {one for one in found if not any(other < one for other in found)}
