"""The claims of Lauritzen's Wald Lecture, and values around them that were found by brute force."""

from itertools import combinations
from pathlib import Path

import pytest

import reasoner as r
from tests import oracles
from tests.answers import assert_is_a_proof, public_graph, verified
from tests.oracles import EXTENSIONS, S1_TO_S6, triple

ROOT = Path(__file__).parents[2]

engines = pytest.mark.parametrize("engine", ["z3", "diagram"])


@pytest.mark.parametrize("kind", S1_TO_S6)
def test_the_examples_hold_the_lectures_graphs(kind):
    graph = r.read_graph(ROOT / "examples" / f"lecture-{kind}.txt")
    assert (graph.kind, set(graph.edges)) == (kind, set(S1_TO_S6[kind].marked_edges))


@engines
@pytest.mark.parametrize(
    ("kind", "start", "axioms", "derived", "required"),
    [
        ("ug", "pairwise", "semigraphoid", 11, 107),
        ("ug", "local", "semigraphoid", 95, 107),
        ("ug", "pairwise", "graphoid", 107, 107),
        ("ug", "local", "graphoid", 107, 107),
        ("dag", "pairwise", "semigraphoid", 72, 94),
        ("dag", "local", "semigraphoid", 94, 94),
        ("dag", "pairwise", "graphoid", 94, 94),
        ("dag", "local", "graphoid", 94, 94),
    ],
)
def test_what_each_property_gives(kind, start, axioms, derived, required, engine):
    answer = verified(r.check(public_graph(S1_TO_S6[kind]), start, axioms=axioms, engine=engine))
    assert (bool(answer), answer.derived, answer.required) == (derived == required, derived, required)
    assert answer or ("S5",) in answer.closing


@engines
def test_the_lectures_separation_follows_from_pairwise_only_with_intersection(engine):
    question = {"graph": public_graph(S1_TO_S6["ug"]), "from_": "pairwise", "engine": engine}
    assert not verified(r.prove("1 _||_ 7 | 3,4,5", **question))
    proof = verified(r.prove("1 _||_ 7 | 3,4,5", axioms="+S5", **question)).evidence
    premises = oracles.markov(S1_TO_S6["ug"], "pairwise")
    assert_is_a_proof(proof, triple("1", "7", "345"), premises, (*oracles.SEMIGRAPHOID, "S5"))


@engines
@pytest.mark.parametrize(
    ("kind", "start", "counts"),
    [  # under S1–S4, with S5, with S6, and with both
        ("ug", "pairwise", [3, 11, 3, 11]),
        ("ug", "local", [10, 11, 10, 11]),
        ("dag", "pairwise", [22, 25, 28, 31]),
        ("dag", "pairwise-nondescendant", [18, 31, 18, 31]),
        ("dag", "local", [31, 31, 31, 31]),
    ],
)
def test_the_census_of_graphs_on_four_nodes(kind, start, counts, engine):
    graphs = list(map(public_graph, oracles.unlabelled(kind, 4)))
    assert counts == [
        sum(bool(r.check(graph, start, axioms=axioms, engine=engine)) for graph in graphs)
        for axioms in EXTENSIONS
    ]


def has_two_disjoint_edges_alone(sketch):
    """Whether some four nodes induce exactly two disjoint edges."""
    fours = map(set, combinations(sketch.nodes, 4))
    return any(all(len(sketch.adjacent(v) & four) == 1 for v in four) for four in fours)


@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_conditions_of_matus_for_undirected_graphs(size):
    for sketch in oracles.unlabelled("ug", size):
        graph = public_graph(sketch)
        most_non_neighbours = max(size - 1 - len(sketch.adjacent(v)) for v in sketch.nodes)
        assert bool(r.check(graph, "pairwise", "local")) == (most_non_neighbours < 2), sketch
        assert bool(r.check(graph, "local")) != has_two_disjoint_edges_alone(sketch), sketch
