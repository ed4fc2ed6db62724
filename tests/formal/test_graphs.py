"""The kind, order, property and separation in each theorem's statement are Python's, on small graphs."""

from functools import cache
from itertools import combinations, permutations, product
from random import Random

import pytest

from reasoner.errors import InputError
from reasoner.graphs.definitions import DEFINITIONS, NodeSets
from reasoner.graphs.edges import edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import anterior_graph, ribbon
from reasoner.graphs.theorems import proved_theorems
from reasoner.graphs.validity import misfit
from reasoner.kernel.separation import PlainProperty, separates
from reasoner.logic.triples import mask_of
from tests import rule_oracles
from tests.lean_sources import stated_theorems
from tests.mixed_oracles import random_graph
from tests.oracles import all_triples, subsets

SIZES = range(1, 6)
THEOREMS = pytest.mark.parametrize("theorem", proved_theorems(), ids=lambda theorem: theorem.name)
#: Of the theorems on one kind that end in the same words, one stands for all.
BY_CONCLUSION = {(each.kind, stated_theorems()[each.name].separation): each for each in proved_theorems()}


@cache
def graphs(kind, size):
    """Up to 4 nodes: all, up to isomorphism, but only a sample of mixed ones on 4 with parallel edges.

    On 5 nodes: a sample. Mixed graphs may have directed cycles and ribbons.
    """
    chance = Random(f"{kind} {size}")
    if size == 5:
        found = [random_graph(kind, size, chance, density=1.8) for _ in range(40)]
    elif (kind, size) == ("admg", 4):
        arcs = subsets([(u, "<->", v) for u, v in combinations("abcd", 2)])
        dags = rule_oracles.graphs("dag", size)
        found = [dag._replace(edges=(*dag.edges, *sorted(more))) for more in arcs for dag in dags]
    elif (kind, size) == ("mixed", 4):
        sample = [random_graph(kind, size, chance, density=2.5) for _ in range(300)]
        found = [*rule_oracles.graphs(kind, size), *sample]
    else:
        found = rule_oracles.graphs(kind, size)
    return [Graph(kind, each.nodes, tuple(dict.fromkeys(edge(*e) for e in each.edges))) for each in found]


def edge_masks(graph):
    edge_types = {"arrows": "->", "lines": "--", "arcs": "<->"}
    return {key: list(map(mask_of, graph.along[edge_type])) for key, edge_type in edge_types.items()}


def drawing(graph, order=()):
    return edge_masks(graph) | {"places": [order.index(node) for node in graph.nodes] if order else []}


def assert_same(cases, in_lean, in_python):
    for case, leans, pythons in zip(cases, in_lean, in_python, strict=True):
        assert leans == pythons, case


def as_sets(answers):
    return [set(map(tuple, triples)) for triples in answers]


def is_order(graph, order):
    try:
        PlainProperty(graph, "ordered-local", order)
    except InputError:
        return False
    return True


@cache
def orders(graph):
    return [order for order in permutations(graph.nodes) if is_order(graph, order)]


def ordered_graphs(kind, size):
    """The graphs with each of their orders, up to isomorphism of the two together."""
    found = {}
    for graph in graphs(kind, size):
        for order in orders(graph):
            # Arrows point forward in the order, so the places of an edge's ends say all.
            form = ((edge_type, mask_of(map(order.index, (u, v)))) for u, edge_type, v in graph.edges)
            found[frozenset(form)] = graph, order
    return list(found.values())


@cache
def graphs_of_any_kind(size):
    found = [graph for kind, row in KINDS.items() if row.proved for graph in graphs(kind, size)]
    return found, list(map(drawing, found))


@cache
def fits(kind, size):
    return [
        not misfit(graph, kind) and not (KINDS[kind].may_have_ribbons and ribbon(graph))
        for graph in graphs_of_any_kind(size)[0]
    ]


@THEOREMS
def test_the_kind(theorem, evaluate):
    for size in SIZES:
        cases, drawings = graphs_of_any_kind(size)
        assert_same(cases, evaluate("kind", size, drawings, theorem.name), fits(theorem.kind, size))
    assert set(fits(theorem.kind, 4)) == set(fits(theorem.kind, 5)) == {True, False}


@THEOREMS
def test_the_order(theorem, evaluate):
    """Only ordered-local asks anything of the order, even that no two nodes share a place."""
    is_ordered = theorem.property == "ordered-local"
    for size in SIZES if is_ordered else [3]:
        cases = [
            (graph, order) for graph in graphs(theorem.kind, size) for order in permutations(graph.nodes)
        ]
        in_lean = evaluate("order", size, [drawing(*case) for case in cases], theorem.name)
        assert_same(cases, in_lean, [not is_ordered or order in orders(graph) for graph, order in cases])
    places = list(product(range(3), repeat=3))
    drawings = [drawing(Graph(theorem.kind, tuple("abc"), ())) | {"places": each} for each in places]
    in_lean = evaluate("order", 3, drawings, theorem.name)
    assert_same(places, in_lean, [not is_ordered or len(set(each)) == 3 for each in places])


@THEOREMS
def test_the_property(theorem, evaluate):
    row = DEFINITIONS[theorem.property, theorem.kind]

    def listed(graph, order):
        sets = NodeSets(graph, order)
        return {t for node in range(len(graph.nodes)) for t in row.of_node(sets, node, None) if t[1]}

    for size in SIZES:
        if theorem.property == "ordered-local":
            cases = ordered_graphs(theorem.kind, size)
        else:
            cases = [(graph, ()) for graph in graphs(theorem.kind, size)]
        in_lean = evaluate("property", size, [drawing(*case) for case in cases], theorem.name)
        assert_same(cases, as_sets(in_lean), [listed(*case) for case in cases])
    assert any(in_lean)


@pytest.mark.parametrize("theorem", BY_CONCLUSION.values(), ids=lambda theorem: theorem.name)
def test_the_separation(theorem, evaluate):
    for size in SIZES:
        statements = [tuple(map(mask_of, triple)) for triple in all_triples(range(size))]
        cases = graphs(theorem.kind, size)
        in_lean = evaluate("separation", size, list(map(drawing, cases)), theorem.name)
        assert_same(cases, as_sets(in_lean), [{t for t in statements if separates(g, t)} for g in cases])
    assert any(in_lean)


def test_the_anterior_graph(evaluate):
    for size in SIZES:
        cases = graphs("mixed", size)
        in_lean = evaluate("anterior graph", size, list(map(drawing, cases)))
        assert_same(cases, in_lean, [edge_masks(anterior_graph(graph)) for graph in cases])
