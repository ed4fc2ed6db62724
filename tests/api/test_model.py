import pytest
from hypothesis import given

import reasoner as r
from tests import oracles
from tests.answers import public_graph
from tests.strategies import as_statement, axiom_sets, premise_lists, sketches


@given(premise_lists(), axiom_sets)
def test_the_strongest_statements(premises, axioms):
    closure = oracles.closure(premises, axioms)
    weakening = ["S1", "S2", "S3"] if axioms in oracles.EXTENSIONS else ["S2", "S3"]
    weaker = {w for t in closure for w in oracles.closure([t], weakening) - {t, (t[1], t[0], t[2])}}
    listed = {s.sets for s in r.derive(map(as_statement, premises), axioms=axioms).statements(strongest=True)}
    assert oracles.closure(listed, set(weakening) & {"S1"}) == closure - weaker


@pytest.mark.parametrize("engine", ["z3", "diagram"])
def test_filters(engine):
    model = r.derive(graph="a -> b -> c -> d", from_="local", engine=engine)
    assert set(map(str, model.statements("a, c"))) == {"a _||_ c | b", "a _||_ c | b, d"}
    assert set(map(str, model.statements("d", size=1))) == {"a _||_ d | b", "a _||_ d | c", "b _||_ d | c"}


@given(sketches(most=6))
def test_a_graphs_closure_is_recognized_and_compares_equal(sketch):
    graph = public_graph(sketch)
    model = r.derive(graph=graph, from_="local", axioms="graphoid")
    assert r.equivalent(model.graph(), graph)
    assert model == graph and model == r.derive(graph=model.graph(), from_="global")


def test_differences_and_explanations():
    path = r.Graph.parse("a -- b -- c -- d")
    weak, strong = (r.derive(graph=path, from_="pairwise", axioms=a) for a in ("semigraphoid", "graphoid"))
    assert weak.graph() is None
    assert weak <= strong and weak != strong and weak != path
    only_here, only_there = weak.compare(path)
    assert only_here is None and only_there in strong and only_there not in weak
    assert strong.explain(only_there) and not weak.explain(only_there)
