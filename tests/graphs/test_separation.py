import random
from itertools import combinations, islice, pairwise, product

import networkx as nx
import pytest
from hypothesis import given

from reasoner.engines.graphs import separation
from tests import oracles
from tests.oracles import S1_TO_S6, Sketch, triple
from tests.strategies import as_graph, decoded, sketches


def query(graph, statement):
    return tuple(map(graph.universe.numbers, statement))


@pytest.mark.parametrize(
    ("kind", "statement", "expected"),
    [
        ("ug", triple("1", "7", "345"), True),
        ("ug", triple("1", "7", "45"), False),
        ("dag", triple("3", "4", "1"), True),
        ("dag", triple("4", "6", "35"), True),
        ("dag", triple("4", "6", "5"), False),
        ("dag", triple("4", "6", "7"), False),
    ],
)
def test_the_lectures_examples(kind, statement, expected):
    graph = as_graph(S1_TO_S6[kind])
    assert separation.separated(graph, query(graph, statement)) == expected


@pytest.mark.parametrize(("kind", "count"), [("ug", 107), ("dag", 94)])
def test_the_number_of_separations_in_the_lectures_graphs(kind, count):
    assert len(list(separation.elementary_separations(as_graph(S1_TO_S6[kind])))) == count


@pytest.mark.parametrize("kind", ["ug", "dag"])
def test_one_query_and_a_batch_agree_with_the_paths_on_all_graphs_of_four_nodes(kind):
    for sketch in oracles.unlabelled(kind, 4):
        graph, statements = as_graph(sketch), oracles.all_triples(sketch.nodes)
        queries = [query(graph, statement) for statement in statements]
        expected = [oracles.separated(sketch, *statement) for statement in statements]
        assert [separation.separated(graph, q) for q in queries] == expected
        assert separation.separated_many(graph, queries) == expected


@given(sketches(fewest=1))
def test_the_lists_have_each_separation_once(sketch):
    graph, expected = as_graph(sketch), oracles.separations(sketch)
    whole = decoded(graph, separation.whole_separations(graph))
    elementary = decoded(graph, separation.elementary_separations(graph))
    assert (set(whole), len(whole)) == (expected, len(expected))
    assert set(map(oracles.unordered, elementary)) == oracles.elementary(expected)
    assert len(elementary) == len(oracles.elementary(expected))
    assert elementary == sorted(elementary, key=lambda statement: len(statement[2]))


@pytest.mark.parametrize("kind", ["ug", "dag"])
def test_several_batches_on_a_larger_graph_agree_with_networkx(kind):
    chance = random.Random(0)
    nodes = [f"x{i}" for i in range(30)]
    edges = chance.sample(list(combinations(nodes, 2)), 36)
    graph = as_graph(Sketch(kind, tuple(chance.sample(nodes, 30)), tuple(edges)))
    theirs = nx.DiGraph(edges) if kind == "dag" else nx.Graph(edges)
    theirs.add_nodes_from(nodes)

    def expected(a, b, given):
        if kind == "dag":
            return nx.is_d_separator(theirs, a, b, given)
        rest = nx.restricted_view(theirs, given, [])
        return not any(nx.has_path(rest, i, j) for i, j in product(a, b))

    drawn = [chance.sample(nodes, chance.randint(3, 12)) for _ in range(300)]
    statements = [triple(names[:1], names[1:3], names[3:]) for names in drawn]
    queries, answers = [query(graph, s) for s in statements], [expected(*s) for s in statements]
    assert 30 < sum(answers) < 270
    assert [separation.separated(graph, q) for q in queries] == answers
    assert separation.separated_many(graph, queries * 30) == answers * 30


def test_a_deep_narrow_dag_takes_neither_recursion_nor_a_visit_to_each_path():
    layers = [(f"l{i}", f"r{i}") for i in range(3000)]
    edges = tuple(edge for upper, lower in pairwise(layers) for edge in product(upper, lower))
    graph = as_graph(Sketch("dag", tuple(node for layer in layers[::-1] for node in layer), edges))
    queries = [query(graph, (layers[0], layers[-1], given)) for given in (layers[1500], layers[1500][:1])]
    assert [separation.separated(graph, q) for q in queries] == [True, False]
    assert separation.separated_many(graph, queries) == [True, False]


def test_the_separations_of_a_large_graph_are_streamed():
    graph = as_graph(oracles.path_graph("ug", 60))
    first = decoded(graph, islice(separation.elementary_separations(graph), 1))
    assert first == [triple("1", "3", "2")]
