"""σ-separation, against its definition on paths."""

import random

import pytest

import reasoner as r
from tests import mixed_oracles
from tests.class_oracles import model, model_of, paths_from, random_feedback, sigma_blocks, sigma_separates

FEEDBACK = "a -> x; b -> y; x -> y; y -> x"


@pytest.mark.parametrize("seed", range(25))
def test_it_separates_as_the_definition_does(seed):
    chance = random.Random(seed)
    sketch = random_feedback(5, chance)
    graph, expected = r.Graph.parse(str(sketch), "sigma"), model(sketch, separates=sigma_separates)
    assert model_of(graph) == expected
    minimal = {(a, b, z) for a, b, z in expected if not any((a, b) == s[:2] and s[2] < z for s in expected)}
    assert {(*sorted(s.a | s.b), s.given) for s in graph.markov()} == minimal
    for a, b, given in chance.sample(mixed_oracles.elementary_queries(sketch.nodes), 4):
        statement = r.Statement(*map(frozenset, (a, b, given)))
        answer = r.separated(graph, statement)
        assert r.verify(answer.to_json()).verdict == "yes"
        paths = [found for found in paths_from(sketch, tuple(a)) if found[0][-1] in b]
        assert answer or (answer.evidence.nodes, answer.evidence.edges) in paths
        for nodes, edges in paths[:3]:
            text = nodes[0] + "".join(f" {edge} {node}" for edge, node in zip(edges, nodes[1:], strict=True))
            assert bool(r.separated(graph, statement, path=text)) == sigma_blocks(sketch, nodes, edges, given)


def test_a_cycle_is_offered_both_kinds():
    for text in FEEDBACK, f"dag {{ {FEEDBACK} }}":
        with pytest.raises(r.InputError, match=r"--kind sigma .* nonlinear.*--kind mixed .* linear"):
            r.Graph.parse(text)
    linear, any_system = (
        r.separated(r.Graph.parse(FEEDBACK, k), "a _||_ b | x, y") for k in ("mixed", "sigma")
    )
    assert linear and "--kind sigma" in linear.notes[0]
    assert not any_system and any_system.criterion == "σ-separation" and not any_system.notes
    assert "x is given but does not block" in str(any_system)


def test_users_see_their_own_edges():
    graph = r.Graph.parse(FEEDBACK, "sigma")
    found = r.inspect(graph)
    assert (found.kind, found.edges) == ("sigma", r.Graph.parse(FEEDBACK, "mixed").edges)
    assert (found.loops, found.maximal, graph.spouses("x")) == ((("x", "y"),), False, frozenset())


def test_a_long_cycle_takes_one_arc_for_each_arrow():
    graph = r.Graph.parse("a -> " + " -> ".join(f"x{i % 3000}" for i in range(3001)) + "; x9 -> b", "sigma")
    assert len(graph.plain.edges) == 2 * 3000 + 2
    assert graph.separated("a", "b", "x9") and not graph.separated("a", "b", ["x1", "x8"])
