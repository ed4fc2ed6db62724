import pytest
from hypothesis import given
from hypothesis import strategies as st

import reasoner as r
from reasoner.engines.graphs.building import build


def edges(text, kind=None):
    return {" ".join(edge) for edge in r.Graph.parse(text, kind).edges}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("k -> m <- n", {"k -> m", "n -> m"}),
        ("dag{a->b->c<-d}", {"a -> b", "b -> c", "d -> c"}),
        ("DAG {\r\n a -> b b -> c # c -> d\r\n}", {"a -> b", "b -> c"}),
        ("{a -> b} -> {c, d}", {"a -> b", "a -> c", "a -> d", "b -> c", "b -> d"}),
        ("rain -> wet wet -> slip", {"rain -> wet", "wet -> slip"}),
        ("dag G { a -> b }", {"a -> b"}),
        ("a -> b, b -> c", {"a -> b", "b -> c"}),
        ('"a -> b" -> \'c d\' [beta="0.3]"]', {"a -> b -> c d"}),
        ("Y(a,m) -- Y^{a=1} -- X[1]", {"Y(a,m) -- Y^{a=1}", "Y^{a=1} -- X[1]"}),
        ('dag { bb="0,0,1,1" o -> graph -> dag }', {"o -> graph", "graph -> dag"}),
        ("\ufeffe\u0301 --> b", {"é -> b"}),
    ],
)
def test_edges(text, expected):
    assert edges(text) == expected


def test_node_marks():
    graph = r.Graph.parse('dag{x[e]y[o]z[u]w[pos="u,1",selected]v[latent=false]x<-z->y->w[beta=1]}')
    assert (graph.nodes, graph.latent, graph.selected) == (tuple("xyzwv"), ("z",), ("w",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("dag{ rain -> crop-yield }", "column 18: a lone hyphen"),
        ("dag {\n a -> b\n b ->\n}", "line 4, column 1: expected a node"),
        ("dag { a -> b", "expected '}'"),
        ('a -> "b', "never closed"),
        ("rain -> wet grass -> slip", 'write "wet grass"'),
        ("blood pressure -> stroke", 'write "blood pressure"'),
        ("Z -> vitamin D -> Y", 'write "vitamin D"'),
        ("dag { rain -> wet grass -> slip }", 'write "wet grass"'),
        ("dag { a -> U [latent] }", "belongs to the edge"),
        ("a => b\nb -> c", "line 1"),
        ("a -> b.\nb -> c.", "full stop"),
        ("mag { a -> c -- d <- b }", "no MAG"),
        (" " * 10**6, "no node"),
        ("\n" * 10**6 + "{", "text above a graph"),
        ("a -> b, c", "two ways"),
        ("a @- b", "Those with circles are @->"),
        ("dag { a o-o b }", "A DAG has no circles"),
        ("a -> a", "loop"),
        ("dag { a -> b -> a }", "cycle a -> b -> a|cycle b -> a -> b"),
        ("dag { }", "no node"),
        ("{" * 10_000, "limit of 100 levels"),
    ],
)
def test_bad_text(text, message):
    with pytest.raises(r.InputError, match=message):
        r.Graph.parse(text)


names = st.text("ab1 \"'\\#;{}[]()<->_|^=é", min_size=1, max_size=6) | st.sampled_from(["dag", "not", "o"])


@given(st.lists(names, min_size=3, max_size=5, unique=True), st.sampled_from(["->", "--"]))
def test_a_written_graph_reads_back(nodes, mark):
    graph = r.Graph(build(nodes, [(nodes[0], mark, nodes[2])], latent=nodes[:1], selected=nodes[1:2]))
    assert r.Graph.parse(str(graph)) == graph


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (r"Y^{\alpha}", "Y^{α}"),
        (r"Y^\alpha", "Y^α"),
        (r"\beta_1", "β_1"),
        (r"\bar{L}_1", "L̄_1"),
        (r"Y^\ast", r"Y^\ast"),
        (r"X_\ell", r"X_\ell"),
        (r'"Y^{\alpha}"', r"Y^{\alpha}"),
    ],
)
def test_a_name_in_latex_is_the_same_as_in_a_statement(typed, name):
    graph = r.Graph.parse(f"{typed}\n{typed} -> b; c")
    assert set(graph.nodes) == {name, "b", "c"}
    assert r.separated(graph, f"{typed} _||_ c").verdict == "yes"


def test_latex_that_is_no_name():
    with pytest.raises(r.InputError, match="column 3: this LaTeX is not known as a name"):
        r.Graph.parse(r"a \to b;")
