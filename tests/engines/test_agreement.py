"""Z3, the decision diagrams and the naive closure give the same answers, through the public API."""

from hypothesis import given, settings
from hypothesis import strategies as st

import reasoner as r
from tests import oracles
from tests.answers import assert_is_a_proof, assert_nothing_is_spare, engines_for, public_graph, verified
from tests.strategies import (
    as_statement,
    as_triple,
    axiom_sets,
    premise_lists,
    sketches,
    triples,
    variables_of,
)


def size(triple):
    return sum(map(len, triple))


def goals(model, variables):
    """A random statement seldom follows, so half are drawn from the model."""
    members = sorted(model, key=lambda triple: (-size(triple), list(map(sorted, triple))))
    return st.sampled_from(members) | triples(variables) if members else triples(variables)


def properties(sketch):
    return st.sampled_from(oracles.PROPERTIES[sketch.kind])


def assert_model_is(model, expected, axioms):
    members = oracles.counted(expected, axioms)
    listed = [as_triple(statement) for statement in model]
    assert model.count() == len(listed) == len(members)
    assert oracles.counted(listed, axioms) == members
    assert listed == sorted(listed, key=size)


@settings(max_examples=100)
@given(premise_lists(), axiom_sets, st.data())
def test_derive(premises, axioms, choices):
    expected = oracles.closure(premises, axioms)
    probes = choices.draw(st.lists(goals(expected, variables_of(premises)), min_size=5, max_size=5))
    for engine in engines_for(axioms):
        model = r.derive(map(as_statement, premises), axioms=axioms, engine=engine)
        assert_model_is(model, expected, axioms)
        assert [as_statement(t) in model for t in probes] == [t in expected for t in probes]


@given(sketches(fewest=3), axiom_sets, st.data())
def test_derive_from_a_graph_and_further_premises(sketch, axioms, choices):
    start = choices.draw(properties(sketch))
    further = choices.draw(st.lists(triples(sketch.nodes), max_size=2))
    expected = oracles.closure([*oracles.markov(sketch, start), *further], axioms)
    for engine in engines_for(axioms):
        model = r.derive(
            map(as_statement, further), graph=public_graph(sketch), from_=start, axioms=axioms, engine=engine
        )
        assert_model_is(model, expected, axioms)


def assert_prove_agrees(goal, premises, axioms, follows, /, **question):
    for engine in engines_for(axioms):
        answer = verified(r.prove(as_statement(goal), axioms=axioms, engine=engine, **question))
        assert bool(answer) == follows
        if follows:
            assert_is_a_proof(answer.evidence, goal, premises, axioms)


@settings(max_examples=150)
@given(premise_lists(most=6), axiom_sets, st.data())
def test_prove(premises, axioms, choices):
    expected = oracles.closure(premises, axioms)
    goal = choices.draw(goals(expected - set(premises), [*variables_of(premises), "new"][:6]))
    listed = list(map(as_statement, premises))
    assert_prove_agrees(goal, premises, axioms, goal in expected, premises=listed)


@given(sketches(fewest=3), axiom_sets, st.data())
def test_prove_from_a_graph(sketch, axioms, choices):
    start = choices.draw(properties(sketch))
    premises = oracles.markov(sketch, start)
    goal = choices.draw(goals(oracles.separations(sketch) - premises, sketch.nodes))
    follows = goal in oracles.closure(premises, axioms)
    assert_prove_agrees(goal, premises, axioms, follows, graph=public_graph(sketch), from_=start)


@settings(max_examples=100)
@given(sketches(fewest=3), axiom_sets, st.data())
def test_check(sketch, axioms, choices):
    start, to = choices.draw(properties(sketch)), choices.draw(st.just("global") | properties(sketch))
    premises, required = oracles.markov(sketch, start), oracles.markov(sketch, to)
    if axioms in oracles.EXTENSIONS:
        required = set().union(*map(oracles.elementary_parts, required))
    missing = required - oracles.closure(premises, axioms)

    def closes(further):
        return required <= oracles.closure(premises, [*axioms, *further])

    for engine in engines_for(axioms):
        answer = verified(r.check(public_graph(sketch), start, to, axioms=axioms, engine=engine))
        assert bool(answer) == (not missing)
        assert (answer.derived, answer.required) == (len(required - missing), len(required))
        if answer:
            mirrors = {(b, a, c) for a, b, c in required if axioms in oracles.EXTENSIONS}
            assert_nothing_is_spare(answer.evidence, required | mirrors)
            continue
        assert oracles.counted([as_triple(answer.missing)], axioms) & missing
        assert size(as_triple(answer.missing)) == min(map(size, missing))
        assert bool(answer.closing) == closes(oracles.AXIOMS)
        for further in answer.closing:
            assert closes(further)
            assert not any(closes(set(further) - {spared}) for spared in further)
