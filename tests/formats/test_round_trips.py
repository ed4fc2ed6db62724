"""Any graph, written by us, by networkx or by igraph, reads back equal or is refused."""

import json
import os
import threading
import warnings
from itertools import combinations

import igraph
import networkx as nx
import pygraphviz
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reasoner as r
from reasoner.engines.graphs.building import build
from reasoner.graphs.graph import ROLES
from reasoner.graphs.kinds import KINDS

PLAIN = st.from_regex(r"[a-zA-Z][a-z0-9_]{0,4}", fullmatch=True) | st.integers(0, 12).map(str)
ODD = st.text("ab1 \"'\\#;,{}[]()<->&%_|^=~é雨\xa0", min_size=1, max_size=6).filter(lambda s: s == s.strip())
WORDS = st.sampled_from(
    ["graph", "node", "edge", "dag", "from", "to", "α", "X[t-1]", "X[u]", "1.0", "a -> b"]
)


@st.composite
def plain_graphs(draw, names):
    """Of every kind. Arrows go from one block of nodes to a later one, so that there is no cycle."""
    kind = draw(st.sampled_from(list(KINDS)))
    nodes = draw(st.lists(names, min_size=2, max_size=6, unique=True))
    info, block = KINDS[kind], {node: draw(st.integers(0, 2)) for node in nodes}
    edges = []
    for u, v in combinations(sorted(nodes, key=block.get), 2):
        is_chain = info.component_edge and len(info.edge_types) > 1
        marks = [info.component_edge if block[u] == block[v] else "->"] if is_chain else info.edge_types
        edges += [(u, mark, v) for mark in marks if draw(st.booleans())]
    chosen = {node: draw(st.sampled_from([None, None, *ROLES])) for node in nodes}
    roles = {role: [node for node in nodes if chosen[node] == role] for role in ROLES}
    places = [(i * 1e-7, -2.5 * i) for i in range(len(nodes))] * draw(st.booleans())
    return r.Graph(build(nodes, edges, kind=kind, positions=places, **roles))


#: Each has a member, whatever its nodes are called. The first PDAG and PAG would be taken for other kinds.
SHAPES = [
    ("pdag", "a -> b -> c; d"),
    ("pdag", "a -- b -> c -> a; c -- d"),
    ("pag", "a -- b -> c <-> d"),
    ("pag", "a @-> b <-@ c; c @-@ d"),
    ("pag", "a -- b --@ c; d"),
    ("sigma", "a -> b -> c -> b; c <-> d; a <-> b"),
    ("sigma", "a; b; c; d"),
    ("mag", "a; b; c; d"),
    ("mag", "a -> b -> c; d"),
    ("mag", "a -- b -> c; d"),
    ("mag", "a <-> b <-> c; d"),
    ("mag", "a -- b -> c <-> d"),
]


@st.composite
def causal_graphs(draw, names):
    kind, text = draw(st.sampled_from(SHAPES))
    nodes = draw(st.lists(names | st.just("o"), min_size=4, max_size=4, unique=True))
    new = dict(zip("abcd", nodes, strict=True))
    edges = [(new[u], mark, new[v]) for u, mark, v in r.Graph.parse(text, kind).edges]
    places = [(i, -2.5 * i) for i in range(4)] * draw(st.booleans())
    return r.Graph(build(nodes, edges, kind=kind, positions=places, exposure=nodes[:1], outcome=nodes[3:]))


def graphs(names=PLAIN | ODD | WORDS):
    return plain_graphs(names) | causal_graphs(names)


def skeleton(graph):
    return {
        (u, mark, v) if mark in ("->", "@->", "@--") else (min(u, v), mark, max(u, v))
        for u, mark, v in graph.edges
    }


def model(graph):
    return graph.kind, graph.nodes, skeleton(graph), graph.plain.roles, graph.plain.is_mag


@settings(max_examples=300)
@given(graphs())
def test_what_we_write_reads_back_equal(graph):
    assert r.Graph.parse(str(graph)) == graph
    assert r.Graph.parse(graph.to_dot()) == graph
    copy = r.Graph.from_networkx(graph.to_networkx())
    assert (model(copy), copy.plain.positions) == (model(graph), graph.plain.positions)


@settings(max_examples=200)
@given(graphs())
def test_what_networkx_writes_reads_back_equal(graph):
    network = graph.to_networkx()
    documents = nx.node_link_data(network), nx.adjacency_data(network), nx.cytoscape_data(network)
    texts = "\n".join(nx.generate_gml(network)), "\n".join(nx.generate_graphml(network))
    for text in *texts, *map(json.dumps, documents), repr(documents[0]):
        assert model(r.Graph.parse(text)) == model(graph), text


def read_or_none(path, **options):
    try:
        return r.read_graph(path, **options)
    except r.InputError:
        return None


@settings(max_examples=150)
@given(graph=graphs(PLAIN | WORDS))
def test_a_list_of_edges_reads_back_equal_or_is_refused(graph, tmp_path_factory):
    path, network = tmp_path_factory.mktemp("lists") / "g", graph.to_networkx()
    for write in (
        lambda: nx.write_edgelist(network, path),
        lambda: nx.write_edgelist(network, path, data=["mark"], delimiter=","),
        lambda: nx.to_pandas_edgelist(network).to_csv(path),
        lambda: nx.write_adjlist(network, path),
        lambda: nx.write_multiline_adjlist(network, path),
        lambda: nx.write_gexf(network, path),
        lambda: nx.write_pajek(nx.MultiDiGraph(network.edges()), path),
    ):
        write()
        copy = read_or_none(path, kind=graph.kind)
        assert copy is None or skeleton(copy) == skeleton(graph), path.read_text()


@settings(max_examples=150)
@given(graph=graphs())
def test_what_igraph_writes_reads_back_equal_or_is_refused(graph, tmp_path_factory):
    path, index = tmp_path_factory.mktemp("igraph") / "g", graph.plain.universe.index
    other = igraph.Graph(len(graph.nodes), [(index[u], index[v]) for u, _, v in graph.edges], directed=True)
    other["kind"], other.vs["name"] = graph.kind, graph.nodes
    other["is_mag"] = int(graph.plain.is_mag)
    other.es["mark"] = [mark for _, mark, _ in graph.edges]
    for role, nodes in graph.plain.roles.items():
        other.vs[role] = [node in nodes for node in graph.nodes]
    for format in "graphml", "gml", "dot", "pajek", "leda":
        with warnings.catch_warnings(action="ignore"):
            other.write(str(path), format)
        copy = read_or_none(path)
        # igraph leaves a name such as - without quotes, which is no DOT.
        may_refuse = format in ("pajek", "leda") or (format == "dot" and "name=-" in path.read_text())
        assert model(copy) == model(graph) if copy else may_refuse, path.read_text()


@given(graphs(PLAIN | WORDS))
def test_dot_is_read_as_graphviz_reads_it(graph):
    laid_out = pygraphviz.AGraph(string=graph.to_dot())
    laid_out.layout("dot")
    copy = r.Graph.parse(laid_out.string())
    assert (set(copy.nodes), skeleton(copy), copy.kind) == (
        set(laid_out.nodes()),
        skeleton(graph),
        graph.kind,
    )


def test_a_saved_graph_keeps_its_kind_and_roles_and_quotes_what_dagitty_needs(tmp_path):
    graph = r.Graph.parse("α -> c -- d <- b; α [exposure]; d [outcome]", "amp")
    r.draw(graph, output=tmp_path / "g.dagitty")
    assert '"α" [exposure]' in (tmp_path / "g.dagitty").read_text(encoding="utf-8")
    copy = r.read_graph(tmp_path / "g.dagitty")
    assert copy == graph and copy.separated("α", "d")
    assert not r.read_graph(tmp_path / "g.dagitty", "lwf").separated("α", "d", "c")


@pytest.mark.parametrize(
    "work", [lambda g: r.Graph.parse(g.to_dot()), r.Graph._repr_svg_], ids=["read", "draw"]
)
def test_standard_error_is_left_alone(work, capfd):
    graph, results = r.Graph.parse("a -> b -> c"), []

    def loop():
        for _ in range(20):
            os.write(2, b"log\n")
            results.append(work(graph))

    threads = [threading.Thread(target=loop) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(results) == 80 and capfd.readouterr().err.count("log\n") == 80
