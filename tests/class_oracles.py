"""Classes of graphs by enumeration, and σ-separation by its definition on paths."""

from collections import defaultdict
from itertools import combinations, product

import reasoner as r
from tests import mixed_oracles
from tests.mixed_oracles import Mixed
from tests.oracles import subsets

#: The marks at the first node and at the second, for each way to write an edge.
ENDS = {
    "->": "->",
    "<-": ">-",
    "--": "--",
    "<->": ">>",
    "@->": "@>",
    "<-@": ">@",
    "@-@": "@@",
    "@--": "@-",
    "--@": "-@",
}
SPELLING = {ends: edge for edge, ends in ENDS.items()}


def marks(edges):
    """For each (u, v), the mark at u on its edge to v."""
    return {end: mark for u, edge, v in edges for end, mark in zip([(u, v), (v, u)], ENDS[edge], strict=True)}


def text_of(nodes, at):
    edges = (f"{u} {SPELLING[at[u, v] + at[v, u]]} {v}" for u, v in at if u < v)
    return "; ".join([*nodes, *edges]) + ";"


def model(graph, observed=None, selected=(), separates=mixed_oracles.separated):
    observed = sorted(graph.nodes if observed is None else observed)
    return frozenset(
        (a, b, frozenset(given))
        for a, b in combinations(observed, 2)
        for given in subsets([v for v in observed if v not in (a, b)])
        if separates(graph, {a}, {b}, {*given, *selected})
    )


def is_ancestral(graph):
    return not any(
        (graph.step([v], "--") and graph.step([v], "<-", "<->"))
        or graph.step([v], "<-", "<->") & graph.reach([v], "->")
        for v in graph.nodes
    )


def mags_by_model(nodes, pairs, edges=("->", "<-", "<->", "--")):
    """The marks of all MAGs with these adjacencies."""
    classes = defaultdict(list)
    for chosen in product(edges, repeat=len(pairs)):
        graph = Mixed("mixed", nodes, tuple((u, edge, v) for (u, v), edge in zip(pairs, chosen, strict=True)))
        if is_ancestral(graph):
            statements = model(graph)
            if len({s[:2] for s in statements}) + len(pairs) == len(nodes) * (len(nodes) - 1) // 2:
                classes[statements].append(marks(graph.edges))
    return classes


def shared(members):
    return {end: mark if all(m[end] == mark for m in members) else "@" for end, mark in members[0].items()}


def colliders(at):
    """The unshielded ones."""
    heads = [end for end, mark in at.items() if mark == ">"]
    return {(a, b, c) for b, a in heads for other, c in heads if other == b and a < c and (a, c) not in at}


def is_member(member, drawn):
    return all(drawn[end] in (mark, "@") for end, mark in member.items()) and colliders(member) == colliders(
        drawn
    )


def sigma_blocks(graph, path, edges, given):
    for place, node in enumerate(path[1:-1], start=1):
        before, after = edges[place - 1], edges[place]
        if before.endswith(">") and after.startswith("<"):
            if node not in graph.reach(given, "<-"):
                return True
        elif node in given:
            children = [path[place - 1]] * (before == "<-") + [path[place + 1]] * (after == "->")
            if any(node not in graph.reach([child], "->") for child in children):
                return True
    return False


def paths_from(graph, path, edges=()):
    yield path, edges
    for edge, other in sorted(graph.at(path[-1])):
        if other not in path:
            yield from paths_from(graph, (*path, other), (*edges, edge))


def sigma_separates(graph, a, b, given):
    paths = (found for start in a for found in paths_from(graph, (start,)))
    return all(sigma_blocks(graph, path, edges, given) for path, edges in paths if path[-1] in b)


def random_feedback(size, chance):
    graph = mixed_oracles.random_graph("mixed", size, chance, density=1.6)
    return graph._replace(edges=tuple((u, "->" if edge == "--" else edge, v) for u, edge, v in graph.edges))


def model_of(graph):
    """That of the product's graph, in the form of `model`."""
    return model(graph, graph.observed, separates=r.Graph.separated)
