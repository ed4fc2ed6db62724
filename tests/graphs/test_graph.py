import networkx as nx
import pytest
from hypothesis import given

from reasoner.engines.graphs.orders import sweep
from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from tests.strategies import as_graph, sketches


def named(graph, numbers):
    return {graph.nodes[number] for number in numbers}


@given(sketches(most=8))
def test_neighbours_parents_and_ancestors(sketch):
    graph = as_graph(sketch)
    for number, node in enumerate(graph.nodes):
        assert named(graph, graph.adjacent(number)) == sketch.adjacent(node)
        assert named(graph, graph.along["<-"][number]) == sketch.parents(node)
        assert named(graph, graph.reach([number], ["<-"])) == sketch.ancestors(node)


@given(sketches(most=8, kinds=["ug"]))
def test_lines_reach_a_component(sketch):
    graph, theirs = as_graph(sketch), nx.Graph(list(sketch.edges))
    theirs.add_nodes_from(sketch.nodes)
    assert named(graph, graph.reach([0], ["--"])) == nx.node_connected_component(theirs, graph.nodes[0])


@given(sketches(most=8, kinds=["dag"]))
def test_the_sweep_of_a_dag_is_a_topological_order(sketch):
    order = [sketch.nodes[number] for number in sweep(as_graph(sketch))]
    assert sorted(order) == sorted(sketch.nodes)
    assert all(order.index(u) < order.index(v) for u, v in sketch.edges)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"nodes": ("a", "a")}, "same name"),
        ({"nodes": ("a", "")}, "is empty"),
        ({"nodes": ("a", "b\x1b")}, "control character"),
        ({"edges": (("a", "->", "a"),)}, "a -> a is a loop"),
        ({"edges": (("a", "->", "c"),)}, "no variable c"),
        ({"latent": ("c",)}, "no variable c"),
        ({"selected": ("c",)}, "no variable c"),
    ],
)
def test_a_malformed_graph_is_refused(fields, cause):
    with pytest.raises(InputError, match=cause):
        Graph(**{"kind": "dag", "nodes": ("a", "b"), "edges": (), **fields})
