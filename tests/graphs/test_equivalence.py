"""Graphs on one skeleton, where only colliders, complexes and discriminating paths tell the models apart."""

import random
from itertools import combinations, pairwise

import pytest

import reasoner as r
from reasoner.engines.graphs.equivalence import difference
from reasoner.engines.graphs.mags import mag_of
from tests import mixed_oracles as oracle


def oriented(kind, nodes, skeleton, chance):
    level = {node: chance.random() if kind == "admg" else chance.randrange(3) for node in nodes}

    def mark(u, v):
        if level[u] == level[v] or (kind == "admg" and chance.random() < 0.4):
            return "--" if kind in ("lwf", "amp") else "<->"
        return "->" if level[u] < level[v] else "<-"

    edges = tuple((u, mark(u, v), v) for u, v in skeleton)
    return r.Graph.parse(str(oracle.Mixed(kind, tuple(chance.sample(nodes, len(nodes))), edges)), kind)


def test_graphs_on_one_skeleton_differ_iff_some_statement_does():
    chance, nodes, verdicts = random.Random(0), "abcde", []
    queries = oracle.elementary_queries(nodes)
    for _ in range(12):
        skeleton = chance.sample(list(combinations(nodes, 2)), chance.randint(4, 8))
        graphs = [oriented(kind, nodes, skeleton, chance) for kind in ["lwf", "amp", "mvr", "admg"] * 15]
        # Sorting brings equal and nearly equal models together.
        models = sorted(
            ((graph.separated_many(queries), graph) for graph in graphs), key=lambda both: both[0]
        )
        for (one, first), (other, second) in pairwise(models):
            found = difference(first.plain, second.plain)
            verdicts.append(found is None)
            assert verdicts[-1] == (one == other), (first.plain, second.plain)
            assert found is None or first.separated(*found.sets) != second.separated(*found.sets)
    assert 100 < sum(verdicts) < len(verdicts) - 100


@pytest.mark.parametrize(
    ("first", "second", "kinds", "missing"),
    [
        ("a -> v -- w -- x <- b", "a -> v -- w -- x -> b", "lwf,lwf", "a _||_ b"),
        ("a -> v -- w <- b", "a -> v -> w -> b", "lwf,dag", "a _||_ b"),
        ("a -> v -- w <- b", "a -> v <-> w <- b", "amp,admg", None),
        ("x -> q <-> b <-> y; q -> y", "x -> q <-> b -> y; q -> y", "admg,admg", "x _||_ y | q"),
        ("x -> q <-> b <-> y; q -> y", "x -> q -- b -> y; q -> y", "admg,amp", "x _||_ y | q"),
        ("x -> q <-> b; b -> y; q -> y", "x -> q -- b -> y; q -> y", "admg,amp", None),
        ("a -> b <-> c; a <-> c", "a -- b -- c -- a", "admg,lwf", None),
    ],
)
def test_each_way_to_differ_beyond_adjacencies_and_colliders(first, second, kinds, missing):
    answer = r.equivalent(*map(r.Graph.parse, (first, second), kinds.split(",")))
    assert (answer.verdict, answer.missing and str(answer.missing)) == ("no" if missing else "yes", missing)


def test_a_mag_joins_just_the_pairs_that_their_anteriors_do_not_separate():
    chance, nodes = random.Random(0), [f"n{i}" for i in range(16)]
    for _ in range(40):
        pairs = chance.sample(list(combinations(nodes, 2)), chance.randint(14, 30))
        text = ";".join(nodes + [f"{u} {chance.choice(['->', '<->'])} {v}" for u, v in pairs])
        graph = r.Graph.parse(text, "admg", latent=nodes[5], selected=nodes[8 : 8 + chance.randrange(2)])
        expected = set()
        for u, v in combinations(graph.observed, 2):
            given = graph.ancestors([u, v, *graph.selected]) - {u, v, *graph.latent}
            if not graph.separated(u, v, given):
                at_u, at_v = (
                    end not in graph.ancestors([far, *graph.selected]) for end, far in [(u, v), (v, u)]
                )
                expected.add((v, "->", u) if at_u > at_v else (u, ["--", "->", "<->"][at_u + at_v], v))
        assert set(mag_of(graph.plain).edges) == expected


def test_long_chains_take_neither_recursion_nor_a_statement_for_each_pair():
    arrows, lines = (mark.join(f"n{i}" for i in range(5000)) for mark in (" -> ", " -- "))
    assert r.equivalent(arrows, r.Graph.parse(lines, "lwf"))
    answer = r.equivalent(f"a -> {lines} <- b", f"a -> {arrows} -> b")
    assert answer.checked and str(answer.missing) == "a _||_ b"
