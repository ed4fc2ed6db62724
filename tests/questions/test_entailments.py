"""Known entailments and non-entailments, among them those that other tools were reported to get wrong."""

import pytest

import reasoner as r
from tests import oracles
from tests.answers import verified


@pytest.mark.parametrize("engine", ["z3", "diagram"])
@pytest.mark.parametrize(
    ("premises", "goal", "axioms", "follows"),
    [
        pytest.param("p _||_ q r | s; q _||_ r", "p _||_ q", "semigraphoid", False, id="a condition stays"),
        pytest.param("p _||_ q; p _||_ r | q", "p _||_ q r", "semigraphoid", True, id="nothing is given"),
        pytest.param("p _||_ q; p _||_ r; q _||_ r", "p q _||_ r", "+S5", False, id="pairwise, not joint"),
        pytest.param("p _||_ q; p _||_ r; q _||_ r", "p q _||_ r", "+S6", True, id="composition"),
        pytest.param("p _||_ q | r; p _||_ r | q", "p _||_ q r", "+S6", False, id="copies of a coin"),
        pytest.param("p _||_ q | r; p _||_ r | q", "p _||_ q r", "+S5", True, id="intersection"),
        pytest.param("p _||_ q; p _||_ q | r", "p _||_ r", "+S5,S6", False, id="weak transitivity, left"),
        pytest.param("p _||_ q; p _||_ q | r", "q _||_ r", "+S5,S6", False, id="weak transitivity, right"),
        pytest.param("a _||_ b d | c; b _||_ d | c", "a d _||_ b | c", "semigraphoid", True, id="mixing"),
        pytest.param("a _||_ b | c; a c _||_ d | b", "a _||_ d | c", "semigraphoid", True, id="chaining"),
        pytest.param("a _||_ b | c", "a _||_ b | c d", "semigraphoid", False, id="strong union"),
        pytest.param(
            "a _||_ b | c; a _||_ c | d; a _||_ d | b", "a _||_ c | b", "semigraphoid", False, id="Studeny"
        ),
    ],
)
def test_an_entailment(premises, goal, axioms, follows, engine):
    assert bool(verified(r.prove(goal, premises.split(";"), axioms=axioms, engine=engine))) == follows


@pytest.mark.parametrize(
    ("axiom", "premises", "goal"),
    [
        ("S1", ["a _||_ b"], "b _||_ a"),
        ("S2", ["a _||_ b, c"], "a _||_ b"),
        ("S3", ["a _||_ b, c"], "a _||_ b | c"),
        ("S4", ["a _||_ b", "a _||_ c | b"], "a _||_ b, c"),
        ("S5", ["a _||_ b | c", "a _||_ c | b"], "a _||_ b, c"),
        ("S6", ["a _||_ b", "a _||_ c"], "a _||_ b, c"),
    ],
)
def test_each_axiom_is_independent_of_the_other_five(axiom, premises, goal):
    assert not verified(r.prove(goal, premises, axioms=set(oracles.AXIOMS) - {axiom}))
    steps = verified(r.prove(goal, premises, axioms=axiom)).evidence.steps
    assert [step.rule for step in steps] == ["premise"] * len(premises) + [axiom]


def test_a_separation_that_no_short_list_has_still_follows():
    graph = r.Graph.parse("m <- k -> h <- n -> t")
    assert verified(r.prove("m _||_ t | n", graph=graph, from_="local"))
