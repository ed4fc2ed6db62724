"""Input just past a stated limit is refused, by a message that names the limit."""

import pytest

import reasoner as r
from reasoner.formats.graphs import tabular
from reasoner.formats.graphs.edge_layout import HEADER_WITHIN


@pytest.mark.parametrize(
    "graph", ["dag { a -> b }", "graph LR\n a --> b", "graph [ directed 1 node [ id 0 ] ]"]
)
def test_the_text_above_a_graph(graph):
    remark = "# " + "x" * 997 + "\n"
    assert r.Graph.parse(remark * 99 + graph) == r.Graph.parse(graph)
    with pytest.raises(r.InputError, match="at most 100,000 characters"):
        r.Graph.parse(remark * 101 + graph)
    with pytest.raises(r.InputError, match="at most 100,000 characters"):
        r.Graph.parse("Some prose here.\n" * 7000 + "dag { a -> b }")


def test_rows_are_counted_before_they_are_read(monkeypatch):
    monkeypatch.setattr(tabular, "MAX_EDGES", 10)
    assert len(r.Graph.parse("from,to\n" + "a,b\n" * 10 + "# so\n,\n\n" * 100).nodes) == 2
    with pytest.raises(r.InputError, match="limit of 10 rows"):
        r.Graph.parse("from,to\n" + "a,b\n" * (11 + HEADER_WITHIN))


def test_a_long_cell():
    with pytest.raises(r.InputError, match=r"line 2: .* limit of 131,072 characters"):
        r.fit("a; b", table=f"a,b,p\n0,{'x' * 140_000},1\n")
