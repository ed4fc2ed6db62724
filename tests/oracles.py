"""The definitions, written as naively as possible. Nothing here may import the product.

A statement is a tuple of three frozensets of names. A graph is a `Sketch`.
"""

from collections import defaultdict
from itertools import combinations, permutations, product
from typing import NamedTuple

SEMIGRAPHOID = ("S1", "S2", "S3", "S4")
AXIOMS = (*SEMIGRAPHOID, "S5", "S6")
#: The sets of axioms under which a model is fixed by its elementary statements.
EXTENSIONS = [SEMIGRAPHOID, (*SEMIGRAPHOID, "S5"), (*SEMIGRAPHOID, "S6"), AXIOMS]

PROPERTIES = {
    "ug": ["pairwise", "local", "global"],
    "dag": ["pairwise", "pairwise-nondescendant", "local", "ordered-local", "global"],
}


def triple(a, b, given=()):
    """Takes any collections of names, so `triple("ab", "c")` is a, b _||_ c."""
    return frozenset(a), frozenset(b), frozenset(given)


def subsets(items):
    items = sorted(items)
    return [frozenset(chosen) for size in range(len(items) + 1) for chosen in combinations(items, size)]


def spell(statement):
    a, b, given = (", ".join(sorted(side)) for side in statement)
    return f"{a} _||_ {b} | {given}".removesuffix(" | ")


def read(text):
    """The reverse of `spell`."""
    return triple(*(side.replace(",", " ").split() for side in text.replace("_||_", "|").split("|")))


def least(sets):
    """Those with no other inside them."""
    sets = set(map(frozenset, sets))
    return {one for one in sets if not any(other < one for other in sets)}


def all_triples(variables):
    everything = frozenset(variables)
    return [
        (a, b, c)
        for a in subsets(everything)[1:]
        for b in subsets(everything - a)[1:]
        for c in subsets(everything - a - b)
    ]


def closure(premises, axioms=SEMIGRAPHOID):
    """All ordered triples that follow by these of S1–S6."""
    model = set(premises)
    while fresh := set(consequences(model, axioms)) - model:
        model |= fresh
    return model


def consequences(model, axioms):
    """What one use of one axiom gives."""
    about = defaultdict(list)
    for a, b, c in model:
        about[a].append((b, c))
    for a, b, c in model:
        if "S1" in axioms:
            yield b, a, c
        for part in subsets(b)[1:]:
            if "S2" in axioms:
                yield a, part, c
            if "S3" in axioms:
                yield a, part, c | (b - part)
        for d, e in about[a]:  # a second statement, a _||_ d | e
            if "S4" in axioms and e == b | c:
                yield a, b | d, c
            if "S5" in axioms and d <= c and b <= e and c - d == e - b:
                yield a, b | d, c - d
            if "S6" in axioms and e == c and not b & d:
                yield a, b | d, c


def unordered(statement):
    a, b, c = statement
    return (a, b, c) if min(a) < min(b) else (b, a, c)


def elementary(statements):
    """Those with one variable a side, in one orientation."""
    return {unordered((a, b, c)) for a, b, c in statements if len(a) == len(b) == 1}


def elementary_parts(statement):
    """The elementary statements with which a statement stands or falls under S1–S4 (Matúš)."""
    a, b, c = statement
    return {unordered(triple([i], [j], c | more)) for i in a for j in b for more in subsets((a | b) - {i, j})}


def elementary_closure(premises, variables, axioms=SEMIGRAPHOID):
    """The elementary part of `closure`, by Matúš's rules, which reach more variables. It needs S1–S4."""
    model = set()
    waiting = [(*a, *b, c) for premise in premises for a, b, c in elementary_parts(premise)]
    while waiting:
        if (new := waiting.pop()) in model:
            continue
        i, j, given = new
        model.add(new)
        waiting.append((j, i, given))
        for k in set(variables) - {i, j}:
            rest = given - {k}
            four = (i, j, rest), (i, k, rest | {j}), (i, k, rest), (i, j, rest | {k})
            j_alone, k_after, k_alone, j_after = (each in model for each in four)
            if (
                (j_alone and k_after)
                or (k_alone and j_after)
                or ("S5" in axioms and j_after and k_after)
                or ("S6" in axioms and j_alone and k_alone)
            ):
                waiting += four
    return {triple([i], [j], given) for i, j, given in model if i < j}


def counted(model, axioms):
    """The members of a closed model that an answer counts and lists."""
    return elementary(model) if set(SEMIGRAPHOID) <= set(axioms) else set(model)


class Sketch(NamedTuple):
    """An undirected graph or a DAG. In a DAG, the edge (u, v) is u -> v."""

    kind: str
    nodes: tuple[str, ...]
    edges: tuple[tuple[str, str], ...]

    @property
    def marked_edges(self):
        return [(u, "->" if self.kind == "dag" else "--", v) for u, v in self.edges]

    def adjacent(self, v):
        return {u for u in self.nodes if (u, v) in self.edges or (v, u) in self.edges}

    def parents(self, v):
        return {u for u in self.nodes if self.kind == "dag" and (u, v) in self.edges}

    def ancestors(self, v):
        """The node itself is one."""
        return {v}.union(*map(self.ancestors, self.parents(v)))

    def nondescendants(self, v):
        return {u for u in self.nodes if v not in self.ancestors(u)}


_LECTURE_EDGES = tuple((u, v) for u, v in ["12", "13", "24", "25", "35", "36", "56", "47", "57", "67"])
S1_TO_S6 = {kind: Sketch(kind, tuple("1234567"), _LECTURE_EDGES) for kind in ("ug", "dag")}


def path_graph(kind, size):
    nodes = tuple(str(i + 1) for i in range(size))
    return Sketch(kind, nodes, tuple((nodes[i], nodes[i + 1]) for i in range(size - 1)))


def unlabelled(kind, size):
    """One graph of each isomorphism class. Every DAG has a labelling in which all arrows go up."""
    nodes = tuple("abcdefg"[:size])
    ends = tuple if kind == "dag" else sorted
    classes = {}
    for edges in subsets(combinations(nodes, 2)):
        renamings = (dict(zip(nodes, order, strict=True)) for order in permutations(nodes))
        form = min(sorted(ends([new[u], new[v]]) for u, v in edges) for new in renamings)
        classes.setdefault(str(form), Sketch(kind, nodes, tuple(sorted(edges))))
    return list(classes.values())


def paths(graph, path, end):
    """Every way to continue `path` to `end` without repeating a node."""
    if path[-1] == end:
        yield path
        return
    for node in graph.adjacent(path[-1]) - set(path):
        yield from paths(graph, [*path, node], end)


def is_active(graph, path, given):
    """Whether each collider is an ancestor of a given node, and no other inner node is given."""
    for before, node, after in zip(path, path[1:], path[2:], strict=False):
        if {before, after} <= graph.parents(node):
            if not any(node in graph.ancestors(other) for other in given):
                return False
        elif node in given:
            return False
    return True


def separated(graph, a, b, given):
    return not any(is_active(graph, path, given) for i, j in product(a, b) for path in paths(graph, [i], j))


def separations(graph):
    """Every ordered triple that the graph separates. Each pair's paths are looked at once for each set."""
    apart = {
        (i, j, c)
        for i, j in permutations(graph.nodes, 2)
        for c in subsets(set(graph.nodes) - {i, j})
        if separated(graph, [i], [j], c)
    }
    return {(a, b, c) for a, b, c in all_triples(graph.nodes) if set(product(a, b, [c])) <= apart}


def least_order(graph):
    order = []
    while waiting := set(graph.nodes) - set(order):
        order.append(min(v for v in waiting if graph.parents(v) <= set(order)))
    return order


def markov(graph, name, order=None):
    """The ordered triples of a Markov property."""
    nodes = set(graph.nodes)
    gaps = [(i, j) for i, j in permutations(nodes, 2) if j not in graph.adjacent(i)]
    pa, nd = graph.parents, graph.nondescendants
    match graph.kind, name:
        case _, "global":
            return separations(graph)
        case "ug", "pairwise":
            found = [({i}, {j}, nodes - {i, j}) for i, j in gaps]
        case "dag", "pairwise":
            found = [({i}, {j}, (graph.ancestors(i) | graph.ancestors(j)) - {i, j}) for i, j in gaps]
        case "dag", "pairwise-nondescendant":
            found = [({i}, {j}, nd(i) - {j}) for i, j in gaps if j in nd(i)]
            found += [(b, a, c) for a, b, c in found]
        case "ug", "local":
            found = [({v}, nodes - {v} - graph.adjacent(v), graph.adjacent(v)) for v in nodes]
        case "dag", "local":
            found = [({v}, nd(v) - pa(v), pa(v)) for v in nodes]
        case "dag", "ordered-local":
            order = order or least_order(graph)
            found = [({v}, set(order[:place]) - pa(v), pa(v)) for place, v in enumerate(order)]
    return {triple(a, b, c) for a, b, c in found if b}
