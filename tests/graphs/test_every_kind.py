"""Each criterion against its oracle, on all simple graphs of four nodes and on random larger ones."""

import random

import pytest

import reasoner as r
from reasoner.engines.graphs.separation import elementary_separations
from tests import mixed_oracles as oracle
from tests.oracles import subsets

WITH_CRITERION = [kind for kind in oracle.MARKS if kind != "dual-amp"]


def public(sketch):
    return r.Graph.parse(str(sketch), sketch.kind)


def assert_separates_as_the_oracle(sketch, evidence_for):
    graph, queries, expected = public(sketch), oracle.elementary_queries(sketch.nodes), oracle.model(sketch)
    assert [graph.separated(*query) for query in queries] == expected, sketch
    assert graph.separated_many(queries) == expected, sketch
    assert len(list(elementary_separations(graph.plain))) == sum(expected), sketch
    for place in evidence_for:
        statement = r.Statement(*map(frozenset, queries[place % len(queries)]))
        assert bool(r.separated(graph, statement)) == expected[place % len(queries)], sketch


@pytest.mark.parametrize(
    ("kind", "count"),
    [("bidirected", 11), ("admg", None), ("lwf", 104), ("amp", 104), ("mvr", 104), ("mixed", 785)],
)
def test_all_simple_graphs_on_four_nodes(kind, count):
    sketches = list(oracle.unlabelled(kind, "abcd"))
    assert count in (None, len(sketches))
    for number, sketch in enumerate(sketches):
        assert_separates_as_the_oracle(sketch, [number, number + 7])


@pytest.mark.parametrize("kind", ["admg", "lwf", "amp", "mvr", "mixed"])
def test_random_graphs_with_parallel_edges(kind):
    chance = random.Random(kind)
    for _ in range(60 if kind == "mixed" else 12):
        assert_separates_as_the_oracle(oracle.random_graph(kind, 6, chance), chance.sample(range(240), 20))


def test_matching_finds_the_paths_of_larger_mixed_graphs_between_sets():
    chance = random.Random(1)
    for _ in range(150):
        sketch = oracle.random_graph("mixed", 11, chance, density=1.6)
        graph = public(sketch)
        for _ in range(8):
            names = chance.sample(sketch.nodes, chance.randint(3, 6))
            query = names[:1], names[1:3], names[3:]
            answer = r.separated(graph, r.Statement(*map(frozenset, query)))
            assert bool(answer) == oracle.separated(sketch, *query), (sketch, query)


def test_a_ribbon_in_a_long_ladder_takes_no_visit_to_each_path():
    ladder = "; ".join(f"{{l{i} r{i}}} -> {{l{i + 1} r{i + 1}}}" for i in range(500))
    graph = r.Graph.parse(f"a -> l0; {ladder}; l500 -> c <- b; c -- d", "mixed")
    assert (graph.separated("a", "b"), graph.separated("a", "b", "c")) == (True, False)


@pytest.mark.parametrize(("kind", "count"), [("lwf", 200), ("amp", 224), ("mvr", 224)])
def test_the_number_of_distinct_chain_graph_models(kind, count):
    graphs = list(map(public, oracle.simple_graphs(kind, "abcd")))
    assert len(graphs) == 1688
    assert len({frozenset(elementary_separations(graph.plain)) for graph in graphs}) == count


@pytest.mark.parametrize("kind", oracle.MARKS)
def test_separators(kind):
    chance = random.Random(kind)
    for _ in range(60 if kind == "mixed" else 25):
        sketch = oracle.random_graph(kind, 7, chance)
        graph, (a, b, c, d, *rest) = public(sketch), chance.sample(sketch.nodes, 7)
        side, include = chance.choice([({b}, set()), ({b}, {c}), ({b, c}, set())])
        among = {*rest, *chance.choice([[], [d]])}
        if kind == "dual-amp":
            model = r.derive(graph=graph, from_="block-recursive", engine="z3")
            holding = [s for s in subsets(graph.nodes) if not s & {a, *side}]
            holding = {s for s in holding if r.Statement(frozenset(a), frozenset(side), s) in model}
        else:
            holding = {s for s in subsets(among | include) if oracle.separated(sketch, {a}, side, s)}
        expected = oracle.minimal_separators(holding.__contains__, among, frozenset(include))
        found, one, smallest = (
            [
                frozenset(s)
                for s in r.separators(graph, a, side, include=include, among=among, **how).separators
            ]
            for how in ({"all": True}, {}, {"smallest": True})
        )
        assert (set(found), len(found)) == (expected, len(expected)), sketch
        assert set(one + smallest) <= expected and len(one) == len(smallest) == bool(expected), sketch
        assert [len(s) for s in smallest] == sorted(map(len, expected))[:1], sketch


def assert_maximality(sketch):
    graph, nodes = public(sketch), set(sketch.nodes)
    gaps = [(i, j) for i in nodes for j in nodes - {v for _, v in sketch.at(i)} if i < j]
    stuck = [(i, j) for i, j in gaps if not any(graph.separated(i, j, s) for s in subsets(nodes - {i, j}))]
    answer = r.inspect(graph)
    assert answer.maximal == (not stuck), sketch
    if "ribbonless" in answer.classes:
        assert sorted(tuple(sorted([u, v])) for u, _, v in answer.completion) == sorted(stuck), sketch
        completed = sketch._replace(edges=sketch.edges + answer.completion)
        assert not stuck or oracle.model(completed) == oracle.model(sketch), sketch
    return answer


def test_maximality_of_all_simple_mixed_graphs_on_four_nodes():
    answers = list(map(assert_maximality, oracle.unlabelled("mixed", "abcd")))
    assert sum(answer.maximal and "ribbonless" not in answer.classes for answer in answers) == 203


@pytest.mark.parametrize("kind", ["admg", "mixed"])
def test_maximality_of_random_graphs(kind):
    chance = random.Random(kind)
    for _ in range(100):
        assert_maximality(oracle.random_graph(kind, 6, chance, density=1.8))


@pytest.mark.parametrize("marked", [False, True])
def test_equivalence_within_and_across_kinds(marked):
    chance = random.Random(marked)
    hidden, selected = (["d"], ["e"]) if marked else ([], [])
    marks = "d [latent]; e [selected]" if marked else ""
    sketches = [oracle.random_graph(kind, 5 if marked else 4, chance) for kind in WITH_CRITERION * 7]
    graphs = [(r.Graph.parse(f"{s} {marks}", s.kind), oracle.model(s, hidden, selected)) for s in sketches]
    verdicts = []
    for first, its_model in graphs:
        for second, other_model in [g for g in graphs if g[1] == its_model][:4] + chance.sample(graphs, 6):
            verdicts.append(bool(r.equivalent(first, second)))
            assert verdicts[-1] == (its_model == other_model), (first, second)
    assert 60 < sum(verdicts) < len(verdicts) - 60


def test_equivalence_of_all_dags_on_four_nodes_with_a_few():
    graphs = [(public(s), oracle.model(s)) for s in oracle.simple_graphs("dag", "abcd")]
    for first, its_model in graphs[::45]:
        assert [bool(r.equivalent(first, g)) for g, _ in graphs] == [
            model == its_model for _, model in graphs
        ]


@pytest.mark.parametrize("kind", ["ug", "dag", "bidirected", "admg", "mvr"])
def test_a_projection_separates_as_the_graph_does(kind):
    chance = random.Random(kind)
    for _ in range(20):
        sketch = oracle.random_graph(kind, 7, chance)
        projected = public(sketch).projection(["a", "b", "c"])
        assert projected.separated_many(oracle.elementary_queries("defg")) == oracle.model(sketch, "abc"), (
            sketch
        )


@pytest.mark.parametrize("kind", ["ug", "dag", "admg", "lwf", "amp", "mvr"])
def test_the_moral_graph_joins_the_pairs_that_all_other_nodes_do_not_separate(kind):
    chance = random.Random(kind)
    for _ in range(20):
        sketch = oracle.random_graph(kind, 6, chance)
        full = [query for query in oracle.elementary_queries(sketch.nodes) if len(query[2]) == 4]
        assert public(sketch).moral_graph().separated_many(full) == [
            oracle.separated(sketch, *q) for q in full
        ]
