"""Lists by a table that is not symmetric: a walk may only follow the arrows."""

from itertools import product
from pathlib import Path

import pytest

import reasoner as r


@pytest.fixture
def downstream(tmp_path):
    (tmp_path / "down.walk").write_text("start on\nend on\non -> on free\n")
    return lambda text: r.Graph.parse(text).with_criterion(tmp_path / "down.walk")


def separations(graph):
    found = set()
    for places in product(range(4), repeat=len(graph.nodes)):
        a, b, given = (
            frozenset(v for v, p in zip(graph.nodes, places, strict=True) if p == i) for i in range(3)
        )
        if a and b and graph.separated(a, b, given):
            found.add(r.Statement(a, b, given))
    return found


def test_the_global_list_has_every_statement_once(downstream):
    graph = downstream("a -> b -> c; a -> d")
    listed = graph.markov("global")
    assert set(listed) == separations(graph) and len(set(listed)) == len(listed)
    assert {"a _||_ c | b", "c _||_ a | b", "b, c _||_ a, d"} <= set(map(str, listed))
    assert "a _||_ c" not in map(str, listed)


def test_the_minimal_list_has_each_order_that_holds(downstream):
    listed = downstream("a -> b -> c; d").markov()
    both_ways = {f"{u} _||_ {v}" for x in "abc" for u, v in [(x, "d"), ("d", x)]}
    assert set(map(str, listed)) == {"a _||_ c | b", "c _||_ a", *both_ways}


def test_a_built_in_list_says_that_it_is_elementary_and_gives_the_rest():
    graph = r.Graph.parse("a -> b -> c; a -> d")
    copied = graph.with_criterion(Path(__file__).parents[2] / "encodings" / "m.walk")
    answer = r.markov(graph, "global")
    assert "one variable a side" in answer.definition
    assert "one variable a side" not in r.markov(copied, "global").definition
    model = r.derive(answer.statements)
    assert set(copied.markov("global")) == {s for s in separations(graph) if s in model} == separations(graph)
