import pytest
from hypothesis import given

from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.orders import default_order
from reasoner.errors import InputError
from reasoner.graphs.markov import properties_of
from tests import oracles
from tests.oracles import PROPERTIES, S1_TO_S6, Sketch, triple
from tests.strategies import as_graph, as_statement, decoded, sketches

COLLIDER = Sketch("dag", ("a", "b", "c"), (("a", "c"), ("b", "c")))


def properties(sketch):
    graph = as_graph(sketch)
    return [Property(graph, name, default_order(graph)) for name in PROPERTIES[sketch.kind]]


def assert_properties_are_as_defined(sketch):
    for p in properties(sketch):
        listed, expected = decoded(p.graph, p.statements(elementary=False)), oracles.markov(sketch, p.name)
        assert (set(listed), len(listed)) == (expected, len(expected)), p.name


@pytest.mark.parametrize("kind", PROPERTIES)
def test_the_oracle_knows_each_property(kind):
    assert properties_of(kind) == PROPERTIES[kind]


@pytest.mark.parametrize("kind", PROPERTIES)
def test_each_statement_is_listed_once_on_the_lectures_graph_and_all_of_four_nodes(kind):
    for sketch in [S1_TO_S6[kind], *oracles.unlabelled(kind, 4)]:
        assert_properties_are_as_defined(sketch)


@given(sketches(fewest=1))
def test_each_statement_is_listed_once_on_random_graphs(sketch):
    assert_properties_are_as_defined(sketch)


@given(sketches(most=4))
def test_parts_and_strangers(sketch):
    everything = oracles.all_triples(sketch.nodes)
    for p in properties(sketch):
        expected = oracles.markov(sketch, p.name)
        parts = set(map(oracles.unordered, decoded(p.graph, p.parts(elementary=True))))
        assert parts == set().union(*map(oracles.elementary_parts, expected))
        non_members = p.non_members(p.graph.universe.encode(as_statement(t)) for t in everything)
        assert set(decoded(p.graph, non_members)) == set(everything) - expected


@given(sketches(most=8, kinds=["dag"]))
def test_the_default_order_takes_the_least_name_whose_parents_are_placed(sketch):
    assert list(default_order(as_graph(sketch))) == oracles.least_order(sketch)


@pytest.mark.parametrize(("order", "expected"), [("abc", triple("b", "a")), ("bac", triple("a", "b"))])
def test_ordered_local_follows_the_order(order, expected):
    graph = as_graph(COLLIDER)
    assert decoded(graph, Property(graph, "ordered-local", tuple(order)).statements()) == [expected]


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        ("ab", "leaves out c"),
        ("abac", "has a twice"),
        ("acb", "c before its parent b"),
        ("abcd", "variable d"),
    ],
)
def test_an_order_that_is_not_topological_is_refused(order, cause):
    with pytest.raises(InputError, match=cause):
        Property(as_graph(COLLIDER), "ordered-local", tuple(order))


@pytest.mark.parametrize(
    ("name", "cause"), [("ordered-local", "not defined for the kind ug"), ("pairwize", "mean 'pairwise'")]
)
def test_a_property_that_the_graph_lacks_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        Property(as_graph(S1_TO_S6["ug"]), name)
