"""The ways in which queries are cut short, each against the kernel's plain search."""

import pickle
import random

import networkx as nx
import pytest

import reasoner as r
from reasoner.engines.graphs import lookahead, separation
from reasoner.kernel.separation import separates
from tests import mixed_oracles as oracle

KINDS = [kind for kind in oracle.MARKS if kind != "dual-amp"]
#: It is not symmetric, and a walk may pass a given node in its first state.
ODD_TABLE = "start s\nend t\ns -> t free\ns <-> s given\nt <- -- s any\nt -> t given\n"


def random_queries(nodes, chance, count):
    drawn = (chance.sample(nodes, chance.randint(3, min(len(nodes), 14))) for _ in range(count))
    return [(names[:1], names[1:cut], names[cut:]) for names in drawn for cut in [chance.choice([2, 2, 3])]]


def by_the_kernel(graph, queries):
    encode = graph.plain.universe.encode
    return [separates(graph.plain, encode(r.Statement(*map(frozenset, query)))) for query in queries]


def assert_prepared_as_the_kernel(graph, queries):
    separation.searcher(graph.plain).prepare()
    expected = by_the_kernel(graph, queries)
    assert [graph.separated(*query) for query in queries] == expected, graph.plain
    return expected


@pytest.mark.parametrize("groups", [None, 5])
@pytest.mark.parametrize("kind", [*KINDS, "own"])
def test_looking_ahead_changes_no_answer(kind, groups, monkeypatch, tmp_path):
    if groups:
        monkeypatch.setattr(lookahead, "MOST_EXACT", 0)
        monkeypatch.setattr(lookahead, "_GROUPS", groups)
    chance, answers = random.Random(kind), []
    (tmp_path / "odd.walk").write_text(ODD_TABLE)
    for _ in range(12):
        sketch = oracle.random_graph("mixed" if kind == "own" else kind, 12, chance)
        graph = r.Graph.parse(str(sketch), sketch.kind)
        graph = graph.with_criterion(tmp_path / "odd.walk") if kind == "own" else graph
        answers += assert_prepared_as_the_kernel(graph, random_queries(sketch.nodes, chance, 60))
    assert 30 < sum(answers) < len(answers) - 30


@pytest.mark.parametrize("kind", ["dag", "admg", "lwf", "amp"])
def test_a_large_graph_whose_nodes_have_few_anteriors(kind):
    chance = random.Random(kind)
    sketches = [oracle.random_graph(kind, 12, chance) for _ in range(6)]
    parts = [[f"{node}{part}" for node in sketches[0].nodes] for part in range(180)]
    edges = [f"{u}{part} {mark} {v}{part}" for part in range(180) for u, mark, v in sketches[part % 6].edges]
    graph = r.Graph.parse(";".join([node for part in parts for node in part] + edges), kind)
    assert len(graph.nodes) > lookahead.MOST_EXACT
    queries = [query for part in parts for query in random_queries(part, chance, 4)]
    answers = assert_prepared_as_the_kernel(graph, queries)
    assert 30 < sum(answers) < len(answers) - 30


def test_a_graph_that_was_asked_often_answers_alike_and_still_pickles():
    graph, queries = r.Graph.parse("a -> c <- b; c -> d -> e"), oracle.elementary_queries("abcde")
    expected = by_the_kernel(graph, queries)
    assert [graph.separated(*query) for query in queries * 3] == expected * 3
    copy = pickle.loads(pickle.dumps(graph))
    assert [copy.separated(*query) for query in queries] == expected


@pytest.mark.parametrize(
    "queries",
    [
        [("a", "b"), ("a", "b", ["s"]), ("a", "s", []), ("a", "d", ("c",)), ("b", "d", frozenset("c"))],
        [("a", "d", "c"), ("a", "b", "d"), ("a", "d", "b")],
        [(["a", "a"], {"d"}, ["c", "c"]), (["a", "b"], {"d"}, [])],
        [("a", ["d"], None), (["a"], "d", "c")],
    ],
)
def test_a_batch_takes_each_form_of_query_that_one_call_does(queries):
    graph = r.Graph.parse("a -> s <- b; a -> c -> d; b -> d", selected="s")
    assert graph.separated_many(iter(queries * 5)) == [graph.separated(*query) for query in queries] * 5


def test_a_batch_takes_a_tuple_that_is_a_node_as_one_node_and_by_either_name():
    graph = r.Graph.from_networkx(nx.DiGraph([(0, (1, 2)), ((1, 2), 3), (1, 2)]))
    assert (
        graph.separated_many([(0, 3, (1, 2)), ("0", 3, "(1, 2)"), (0, 3, 1)] * 3) == [True, True, False] * 3
    )


@pytest.mark.parametrize(
    "query",
    [("a", "a", []), ("a", "c", ["a"]), ("a", "c", ["c"]), ("a", "x", []), ("a", "c", ["x"]), ("a",), 7],
)
@pytest.mark.parametrize("as_sets", [False, True])
def test_one_bad_query_in_a_batch_is_refused(query, as_sets):
    queries = [("a", "c", ["b"])] * 9 + [query]
    if as_sets:
        queries = [(["a"], ["c"], [])] * 9 + [([], ["c"], []) if query == 7 else ([query[0]], *query[1:])]
    with pytest.raises(r.InputError):
        r.Graph.parse("a -> b -> c").separated_many(queries)
