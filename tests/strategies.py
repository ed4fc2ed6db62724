"""Random problems in the oracles' terms, and their translation to and from the product's."""

from itertools import combinations

from hypothesis import strategies as st

from reasoner.engines.graphs.building import build
from reasoner.logic.statement import Statement
from tests import oracles

#: Every subset of S1–S6. S1–S4 would be a rare draw, so the sets that have them all come half the time.
axiom_sets = st.sampled_from(oracles.EXTENSIONS) | st.sampled_from(
    [tuple(sorted(chosen)) for chosen in oracles.subsets(oracles.AXIOMS)]
)


@st.composite
def triples(draw, variables):
    first, second, *others = draw(st.permutations(variables))
    a, b, given, absent = [first], [second], [], []
    for variable in others:
        [absent, given, a, b][draw(st.integers(0, 3))].append(variable)
    return oracles.triple(a, b, given)


@st.composite
def premise_lists(draw, fewest=3, most=5):
    """Premises on between `fewest` and `most` variables, of which some may not occur."""
    variables = "abcdefghijkl"[: draw(st.integers(fewest, most))]
    return draw(st.lists(triples(variables), min_size=1, max_size=5))


@st.composite
def sketches(draw, fewest=2, most=5, kinds=("ug", "dag")):
    """A graph whose names, order of nodes and topological order have nothing to do with each other."""
    names = "abcdefghijkl"[: draw(st.integers(fewest, most))]
    pairs = combinations(draw(st.permutations(names)), 2)
    edges = tuple(pair for pair in pairs if draw(st.booleans()))
    return oracles.Sketch(draw(st.sampled_from(kinds)), tuple(draw(st.permutations(names))), edges)


def variables_of(statements):
    return sorted({name for statement in statements for side in statement for name in side})


def as_statement(triple):
    return Statement(*triple)


def as_triple(statement):
    return statement.a, statement.b, statement.given


def as_graph(sketch):
    return build(sketch.nodes, sketch.marked_edges, kind=sketch.kind)


def decoded(graph, triples):
    """Triples of bit masks, as triples of names."""
    return [as_triple(graph.universe.decode(triple)) for triple in triples]
