"""A list of statements as a whole model."""

import json
import random

import pytest
from hypothesis import given, settings

import reasoner as r
from reasoner.logic.triples import Universe, elementary_statements
from tests import oracles
from tests.questions.test_implies import FOUR, has
from tests.strategies import as_statement, as_triple, axiom_sets, premise_lists


def verified(answer):
    assert r.verify(answer.to_json()).verdict == "yes" and answer.drop is None
    return answer


@settings(max_examples=20)
@given(premise_lists(most=4), axiom_sets)
def test_closed_iff_nothing_more_follows(premises, axioms):
    closure = oracles.closure(premises, axioms)
    stood_for = set(premises)
    if axioms in oracles.EXTENSIONS:
        stood_for = oracles.closure(premises, ["S1", "S2", "S3"])
        closure, stood_for = ({t for t in each if len(t[0] | t[1]) == 2} for each in (closure, stood_for))
    answer = verified(r.consistent(map(as_statement, premises), axioms=axioms, whole=True))
    assert bool(answer) == (closure == stood_for)
    assert answer or as_triple(answer.missing) in closure - stood_for
    assert verified(
        r.consistent(r.derive(map(as_statement, premises), axioms=axioms), axioms=axioms, whole=True)
    )


def test_tables_against_the_published_list(data):
    lines, chance = set((data / "models" / "discrete4.txt").read_text().split()), random.Random(1)
    lists = [[FOUR[i] for i in (0, 1, 21, 22)], *(chance.sample(FOUR, 4) for _ in range(6))]
    for model in (set(r.derive(each)) for each in lists):
        answer = verified(r.consistent(model, whole=True, within="discrete", variables="1,2,3,4"))
        assert bool(answer) == ("".join("0" if s in model else "1" for s in FOUR) in lines)
        if answer.evidence.kind == "distribution":
            assert {s for s in FOUR if has(answer.evidence, s)} == model


def test_a_uniform_matroid_has_a_table_but_no_graph():
    model = [Universe("abcd").decode(t) for t in elementary_statements(4) if t[2].bit_count() != 1]
    assert len(verified(r.consistent(model, whole=True, within="discrete")).evidence.rows) >= 9
    assert not verified(r.consistent(model, whole=True, within="admg"))


@pytest.mark.parametrize(
    ("graph", "within", "verdict"),
    [
        ("a -> c <- b; c -> d; e", "dag", "yes"),
        ("a -> c <- b; c -> d; e", "ug", "no"),
        ("a -> c <- b; c -> d; e", "positive", "yes"),
        ("a -- b -- c -- d -- a", "dag", "no"),
        ("a -- b -- c -- d -- a", "gaussian", "yes"),
        ("a -> b <-> c <- d", "admg", "yes"),
    ],
)
def test_the_global_property_of_a_graph(graph, within, verdict):
    answer = verified(r.consistent(r.markov(graph, "global").statements, whole=True, within=within))
    assert (
        answer.verdict
        == verdict
        == r.consistent(graph=graph, from_="global", whole=True, within=within).verdict
    )
    assert answer.graph is None or r.equivalent(answer.graph, graph)
    assert "not " not in str(answer).replace("not listed", "")


def test_variables_that_no_statement_mentions():
    assert r.consistent(["a _||_ b"], whole=True, within="ug")
    assert not r.consistent(["a _||_ b"], whole=True, within="ug", variables="c")
    assert len(r.consistent([], whole=True, within="ug", variables="a, b, c").graph.edges) == 3
    assert "limit of 10" in str(r.consistent([], whole=True, variables=range(11)))


def test_a_written_dependence_is_kept_and_a_choice_is_refused():
    answer = verified(r.consistent(["a _||_ b, c", "not a _||_ b"], whole=True))
    assert not answer and answer.missing is None
    with pytest.raises(r.InputError, match="takes no 'or'"):
        r.consistent(["a _||_ b or a _||_ c"], whole=True)


def test_a_certificate_cannot_pose_as_one_about_a_whole_model():
    certificate = json.loads(r.consistent(["a _||_ b", "a _||_ c | b"]).to_json()) | {"written": 2}
    assert "is closed" not in str(r.verify(json.dumps(certificate)))
