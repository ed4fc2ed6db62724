"""Z3 gives the same answers when it gets only the instances that its models break."""

from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reasoner as r
from reasoner.engines.sat import models
from tests import oracles
from tests.answers import verified
from tests.strategies import as_statement, as_triple, axiom_sets, premise_lists, triples


def lazily():
    return patch.object(models, "AT_ONCE", 0)


@settings(max_examples=25)
@given(premise_lists(), axiom_sets)
def test_the_closure_is_the_naive_one(premises, axioms):
    with lazily():
        listed = list(map(as_triple, r.derive(map(as_statement, premises), axioms=axioms, engine="z3")))
    assert oracles.counted(listed, axioms) == oracles.counted(oracles.closure(premises, axioms), axioms)


@settings(max_examples=20)
@given(st.lists(triples("abcd"), max_size=2), triples("abcd"))
def test_a_rule_with_or_gives_what_it_gives_with_all_its_instances(more, goal):
    premises = ["a _||_ b", "a _||_ b | c", "not b _||_ c", *map(as_statement, more)]
    for wanted in as_statement(goal), "a _||_ c | b":
        with lazily():
            answer = r.prove(wanted, premises, axioms="+weak-transitivity", engine="z3")
        assert r.verify(answer).verdict == "yes"
        assert answer.verdict == r.prove(wanted, premises, axioms="+weak-transitivity", engine="z3").verdict


@pytest.mark.parametrize(("axioms", "verdict"), [("+S5", "yes"), ("semigraphoid", "no")])
def test_the_halves_of_a_chain_with_too_many_instances_to_load(axioms, verdict):
    chain, goal = " -- ".join("abcdefghij"), "a, b, c, d _||_ f, g, h, i, j | e"
    assert (
        verified(r.prove(goal, graph=chain, from_="pairwise", axioms=axioms, engine="z3")).verdict == verdict
    )
