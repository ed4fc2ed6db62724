"""The kernel's own search agrees with the oracles and with the engines, and catches a fault in theirs."""

import random
from functools import partial

import pytest

import reasoner as r
from reasoner.engines.graphs import separation as engines
from reasoner.engines.graphs.model import Property
from reasoner.errors import Rejected
from reasoner.graphs.criterion import has_ribbon
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.separation import PlainProperty, separates
from reasoner.logic.triples import members
from tests import mixed_oracles, oracles
from tests.kernel.certificates import EDITS
from tests.mixed_oracles import Mixed
from tests.strategies import as_statement, decoded

WITH_TABLES = [kind for kind, row in KINDS.items() if row.table is not None]


def as_graph(sketch):
    return r.Graph.parse(str(sketch), sketch.kind).plain


def with_ribbon(size, chance):
    while not has_ribbon(as_graph(sketch := mixed_oracles.random_graph("mixed", size, chance))):
        pass
    return sketch


def samples(family, sizes):
    chance = random.Random(family)
    draw = with_ribbon if family == "ribbons" else partial(mixed_oracles.random_graph, family)
    return [draw(size, chance) for size in sizes]


def assert_all_agree(sketch):
    graph = as_graph(sketch)
    asked = {graph.universe.encode(as_statement(t)): t for t in oracles.all_triples(sketch.nodes)}
    expected = {masks for masks, t in asked.items() if mixed_oracles.separated(sketch, *t)}
    assert {masks for masks in asked if separates(graph, masks)} == expected, sketch
    for source in PlainProperty(graph, "global"), Property(graph, "global"):
        assert source.non_members(asked) == asked.keys() - expected, sketch
        assert sorted(source.statements(elementary=False)) == sorted(expected), sketch
        # Each pair once, with the earlier node on the left.
        pairs = [(a, b, given) for a, b, given in expected if (a | b).bit_count() == 2 and a < b]
        assert sorted(source.statements()) == sorted(pairs), sketch


@pytest.mark.parametrize("kind", WITH_TABLES)
def test_every_graph_on_three_nodes(kind):
    for sketch in mixed_oracles.unlabelled(kind, "abc"):
        assert_all_agree(sketch)


@pytest.mark.parametrize("family", [*WITH_TABLES, "ribbons"])
def test_every_statement_of_random_graphs(family):
    for sketch in samples(family, [4] * 8 + [5] * 3):
        assert_all_agree(sketch)


@pytest.mark.parametrize("family", [*WITH_TABLES, "ribbons"])
def test_random_sets_in_larger_graphs(family):
    chance, verdicts = random.Random(0), set()
    for sketch in samples(family, [7, 8, 9] * 5):
        graph = as_graph(sketch)
        for _ in range(20):
            nodes = chance.sample(sketch.nodes, len(sketch.nodes))
            i, j, k = chance.randint(1, 2), chance.randint(1, 2), chance.randint(0, 3)
            triple = oracles.triple(nodes[:i], nodes[i : i + j], nodes[i + j : i + j + k])
            masks = graph.universe.encode(as_statement(triple))
            expected = mixed_oracles.separated(sketch, *triple)
            assert separates(graph, masks) == expected, (sketch, triple)
            assert engines.separated(graph, tuple(map(members, masks))) == expected, (sketch, triple)
            verdicts.add(expected)
    assert verdicts == {True, False}


def test_at_a_ribbon_a_walk_connects_what_no_path_does():
    sketch = Mixed("mixed", tuple("abcd"), (("a", "->", "c"), ("b", "->", "c"), ("c", "--", "d")))
    graph = as_graph(sketch)
    masks = graph.universe.encode(r.parse_statement("a _||_ b"))
    assert engines.search(graph, tuple(map(members, masks)))[0]
    assert separates(graph, masks)
    assert_all_agree(sketch)


def test_a_table_that_is_not_symmetric_is_listed_in_whole():
    graph = r.Graph.parse("a -> b <- c <- d").with_criterion(EDITS / "turn.walk").plain
    listed = decoded(graph, PlainProperty(graph, "global").statements())
    assert oracles.triple("a", "d") in listed and oracles.triple("d", "a") not in listed
    assert len(listed) == len(set(listed))
    assert set(listed) == set(decoded(graph, Property(graph, "global").statements()))


def test_a_fault_in_the_engines_search_is_caught(monkeypatch):
    text, false = "a -> c <- b", "a _||_ b | c"
    assert not r.prove(false, graph=text, from_="global")
    spread = engines.spread

    def no_collider_opens(graph, sources, given, free, never, *rest):
        return spread(graph, sources, [never] * len(given), free, never, *rest)

    monkeypatch.setattr(engines, "spread", no_collider_opens)
    assert false in map(str, r.markov(text, "global").statements)
    with pytest.raises(Rejected, match=r"a _\|\|_ b \| c is not one of the question's premises"):
        r.prove(false, graph=text, from_="global", engine="z3")
