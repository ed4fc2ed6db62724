"""PAGs, PDAGs, MAGs and feedback: each format's marks at the right ends, the kind, and the picture."""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from itertools import combinations
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pygraphviz
import pytest

import reasoner as r
from reasoner.graphs.evidence import Walk
from reasoner.views.pictures import draw
from reasoner.views.report import Picture

#: a o-> b <-o c o-o d, and e o-- f -- g. Turning any end round gives other edges.
PAG = {("a", "@->", "b"), ("c", "@->", "b"), ("c", "@-@", "d"), ("e", "@--", "f"), ("f", "--", "g")}
LINKS = [("a", "o->", "b"), ("b", "<-o", "c"), ("c", "o-o", "d"), ("f", "--o", "e"), ("f", "---", "g")]
WORDS = {"o": "CIRCLE", "<": "ARROW", ">": "ARROW", "-": "TAIL"}
SHAPES = {"o": "odot", "<": "normal", ">": "normal", "-": "none"}


def edges(graph):
    return {
        (u, mark, v) if mark in ("->", "@->", "@--") else (min(u, v), mark, max(u, v))
        for u, mark, v in graph.edges
    }


def each(line):
    return "".join(line(u, link, v) + "\n" for u, link, v in LINKS)


def marks_at_rows(tail, head, circle):
    code, rows = {"-": tail, "<": head, ">": head, "o": circle}, np.zeros((7, 7), int)
    for u, link, v in LINKS:
        i, j = "abcdefg".index(u), "abcdefg".index(v)
        rows[i, j], rows[j, i] = code[link[0]], code[link[-1]]
    return rows


def matrix(rows):
    return "a,b,c,d,e,f,g\n" + "\n".join(",".join(map(str, row)) for row in rows)


def tetrad(nodes, lines):
    return f"Graph Nodes:\n{';'.join(nodes)}\n\nGraph Edges:\n" + lines.replace("; ", "\n")


NETWORK = nx.DiGraph([(u, v, {"mark": link}) for u, link, v in LINKS])
WRITTEN = {
    "dagitty": "pag { a @-> b <-@ c @-@ d; g -- f --@ e }",
    "no spaces": "a@->b<-@c@-@d; e@--f--g",
    "letters": "a o-> b <-o c o-o d; e o-- f -- g",
    "digraph": "digraph { a o-> b; c o-> b; c o-o d; e o-- f; f -- g }",
    "lines": "c o-o d\n" + each(lambda *edge: " ".join(edge)),
    "tetrad": tetrad("abcdefg", each(lambda *edge: f"1. {' '.join(edge)} pd pl")),
    "causal-learn": matrix(marks_at_rows(tail=-1, head=1, circle=2)),
    "pcalg": matrix(marks_at_rows(tail=3, head=2, circle=1).T),
    "dot": "digraph {\n"
    + each(
        lambda u, link, v: f"{u} -> {v} [dir=both arrowtail={SHAPES[link[0]]} arrowhead={SHAPES[link[-1]]}]"
    )
    + "}",
    "mermaid": "graph LR\n a o--> b\n c o--> b\n c o--o d\n f --o e\n f --- g",
    "types": "from,to,type\n" + each(lambda u, link, v: f"{u},{v},{link}"),
    "types between": "node1,edge,node2\n" + each(lambda *edge: ",".join(edge)),
    "endpoints": "node1,endpoint1,node2,endpoint2\n"
    + each(lambda u, link, v: f"{u},{WORDS[link[0]]},{v},{WORDS[link[-1]]}"),
    "endpoints turned": "endpoint2,node2,endpoint1,node1\n"
    + each(lambda u, link, v: f"{WORDS[link[-1]]},{v},{WORDS[link[0]]},{u}"),
    "gml": "\n".join(nx.generate_gml(NETWORK)),
    "graphml": "\n".join(nx.generate_graphml(NETWORK)),
    "json": json.dumps({"edges": LINKS}),
    "triples": LINKS,
    "networkx": NETWORK,
    "pgmpy": nx.Graph(
        [(u, v, {"marks": {u: link[0].replace("<", ">"), v: link[-1]}}) for u, link, v in LINKS]
    ),
}


@pytest.mark.parametrize("name", WRITTEN)
def test_each_mark_is_read_at_its_own_end(name):
    graph = r.Graph.parse(WRITTEN[name])
    assert (graph.kind, edges(graph)) == ("pag", PAG)
    assert graph.separated("a", "d") and not graph.separated("a", "d", given="b")


def test_the_objects_of_causal_learn_and_pywhy():
    measured = SimpleNamespace(name="MEASURED")
    nodes = [SimpleNamespace(get_name=lambda n=n: n, get_node_type=lambda: measured) for n in "abcdefg"]
    learnt = SimpleNamespace(get_graph_edges=None, get_nodes=lambda: nodes, graph=marks_at_rows(-1, 1, 2))
    pywhy = nx.empty_graph("abcdefg")
    pywhy.get_graphs = lambda: {
        "directed": nx.DiGraph(["ab", "cb"]),
        "circle": nx.DiGraph(["ba", "bc", "cd", "dc", "fe"]),
        "undirected": nx.Graph(["fg"]),
    }
    for value in learnt, (learnt, []), {"G": learnt, "score": 1}, pywhy:
        assert edges(r.Graph.parse(value)) == PAG


def test_an_argument_with_only_circles_is_no_path():
    assert r.separated("a o-o b o-o c", "a _||_ c | b") and r.separated("a@-@b@-@c", "a _||_ c | b")


@pytest.mark.parametrize(
    "text", ["dag { a\no-> b }", "a; o-> b", "a -> o-> b", "dag { a o->b }", "a; o -> b"]
)
def test_a_node_called_o_is_no_circle(text):
    assert ("o", "->", "b") in r.Graph.parse(text).edges


CYCLIC = "a --- b; b --> c; c --> a"
MEMBERLESS = "a --> c; c --- d; b --> d"


@pytest.mark.parametrize(
    ("text", "options", "kind", "is_mag"),
    [
        ("pdag { a -> b -- c }", {}, "pdag", False),
        ("pdag { a -> c -- d <- b }", {"kind": "lwf"}, "lwf", False),
        ("pdag { a -> b <-> c }", {}, "admg", False),
        ("pag { a -> b }", {}, "pag", False),
        ("mag { a -> b }", {}, "dag", True),
        ("mag { a -> b }", {"kind": "dag"}, "dag", False),
        ("digraph { kind=mag; a -> b }", {}, "dag", True),
        ("digraph { a o-> b }", {}, "pag", False),
        ("a -> b -- c", {}, "lwf", False),
        ("a,b\n0,2\n3,0", {}, "dag", True),
        ("a,b\n0,1\n1,0", {"kind": "pag", "coding": "pcalg"}, "pag", False),
        ("digraph { a -> b [arrowhead=odot] }", {"kind": "pag"}, "pag", False),
        (tetrad("abc", "a --> b; b --- c"), {}, "lwf", False),
        (tetrad("abc", CYCLIC), {}, "pdag", False),
        (tetrad("abcd", MEMBERLESS), {"kind": "lwf"}, "lwf", False),
        ("a,b,c\n0,1,1\n1,0,0\n0,1,0", {"coding": "pcalg"}, "pdag", False),
        (type("PDAG", (nx.DiGraph,), {})(["ab"]), {}, "pdag", False),
        (type("MAG", (nx.DiGraph,), {})(["ab"]), {}, "dag", True),
    ],
)
def test_the_kind(text, options, kind, is_mag):
    graph = r.Graph.parse(text, **options)
    assert (graph.kind, graph.plain.is_mag) == (kind, is_mag)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("pdag { a -> c -- d <- b }", {}, "no member"),
        ("pdag { a -- b <-> c }", {}, "both lines and arcs, such as b <-> c"),
        ("mag { a @-> b }", {}, "A MAG has no circles"),
        ("a o-> b; o -> c", {}, "a circle, or the node o"),
        ("pag { a o->b }", {}, "a circle, or the node o"),
        ("pag { a O-> b }", {}, "a circle, or the node o"),
        ("pag { a<-o b }", {}, "a circle, or the node o"),
        ("digraph { a -> b; c -> b [arrowhead=odot] }", {}, "may be an ornament"),
        ("graph LR\n dev---ops", {}, "may be an ornament"),
        ("digraph { a -> b [arrowtail=odot] }", {}, "Add dir=both"),
        ("digraph { a -> b [arrowhead=dot] }", {}, "Write odot or normal"),
        ("a,b,c\n0,2,0\n1,0,1\n0,2,0", {}, "pcalg-mag if 1 is a circle"),
        ("a,b\n0,1\n1,0", {"kind": "pag"}, "pcalg-mag if 1 is a circle"),
        ("a,b\n0,3\n1,0", {"coding": "causal-learn"}, "3 and 1 are no edge"),
        ("to,edge,from\nb,o->,a", {}, "Swap the two columns"),
        (nx.Graph([("a", "b", {"mark": "o->"})]), {}, "which way"),
        (tetrad("abcd", MEMBERLESS), {}, "no member.*c -- d.*--kind lwf"),
    ],
)
def test_what_is_refused(text, options, message):
    with pytest.raises(r.InputError, match=message):
        r.Graph.parse(text, **options)


@pytest.mark.parametrize(
    ("text", "coding"),
    [
        ("from,to\na,b\nb,a", None),
        ("a,b\nb,a", None),
        ("digraph { a -> b -> a }", None),
        ("a,b\n0,1\n1,0", "pcalg"),
    ],
)
def test_a_pair_listed_both_ways(text, coding):
    assert edges(r.Graph.parse(text, "pdag", coding=coding)) == {("a", "--", "b")}
    assert edges(r.Graph.parse(text, "sigma", coding=coding)) == {("a", "->", "b"), ("b", "->", "a")}


def test_search_output_with_no_member_is_still_shown_and_a_list_gets_a_note():
    assert "no member" in str(r.inspect(tetrad("abcd", MEMBERLESS)))
    assert "cannot be a CPDAG" in r.Graph.parse("from,to\na,c\nc,d\nd,c\nb,d").notes[-1]
    assert "CPDAG" not in str(r.Graph.parse("from,to\na,c\nc,d\nd,c").notes)


def test_a_chain_graph_from_a_search_is_taken_iff_it_has_a_member_and_then_separates_alike():
    def read(text, kind=None):
        with suppress(r.InputError):
            return r.Graph.parse(text, kind)

    rng, taken = random.Random(0), Counter()
    for _ in range(150):
        block = dict(zip("abcde", sorted(rng.choices(range(3), k=5)), strict=True))
        pairs = [pair for pair in combinations("abcde", 2) if rng.random() < 0.55]
        lines = [f"{u} {'---' if block[u] == block[v] else '-->'} {v}" for u, v in pairs]
        text = tetrad("abcde", "; ".join(lines))
        if "---" in text and "-->" in text:
            learnt, pdag = read(text), read(text, "pdag")
            taken[learnt is not None] += 1
            assert (learnt is None) == (pdag is None), text
            assert learnt is None or r.equivalent(learnt, pdag), text
    assert min(taken[True], taken[False]) > 5


def test_search_output_with_arcs_but_no_circle_may_be_a_pag():
    text = tetrad("abc", "a <-> b; b --> c")
    assert "--kind admg" in r.Graph.parse(text).notes[-1]
    assert r.Graph.parse(text).plain.is_mag and not r.Graph.parse(text, "admg").plain.is_mag


def test_graphviz_draws_the_circles_that_we_write():
    written = pygraphviz.AGraph(string=r.Graph.parse(WRITTEN["dagitty"]).to_dot())
    shapes = {tuple(e): (e.attr["dir"], e.attr["arrowtail"], e.attr["arrowhead"]) for e in written.edges()}
    assert shapes["c", "b"] == ("both", "odot", "normal") and shapes["e", "f"] == ("both", "odot", "none")


def drawn_edges(graph, walk):
    """For each edge in the picture: its ends, its circles, its arrowheads, and whether it is coloured."""
    svg = draw(Picture(graph.plain, walk=walk), "svg").decode()
    return sorted(
        (
            u + v,
            body.count("<ellipse"),
            body.count("<polygon"),
            "c2185b" in body,
        )
        for u, v, body in re.findall(r"(?s)<title>(\w) [^<]* (\w)</title>(.*?)</g>", svg)
    )


def test_a_picture_has_the_original_edges_with_the_walk_on_them():
    pag = r.Graph.parse("a @-> b <-@ c @-@ d")
    walk = Walk(("b", "c", "d"), ("<-", "<-"))
    assert drawn_edges(pag, walk) == [("ab", 1, 1, False), ("cb", 1, 1, True), ("cd", 2, 0, True)]
    feedback = r.Graph.parse("x -> y -> x", "sigma")
    assert drawn_edges(feedback, Walk(("x", "y"), ("<-",))) == [("xy", 0, 1, False), ("yx", 0, 1, True)]
