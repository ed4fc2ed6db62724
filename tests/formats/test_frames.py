"""Data frames, arrays, workbooks, and the graphs of causal-learn."""

from types import SimpleNamespace

import networkx as nx
import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pytest

import reasoner as r

CHAIN = (("a", "->", "b"), ("b", "->", "c"))
ADJACENCY = np.array([[0, 1, 0], [0, 0, 1], [0, 0, 0]])
#: Of the chain a, b, c.
COVARIANCE = np.array([[1, 0.5, 0.25], [0.5, 1, 0.5], [0.25, 0.5, 1]])
PARITY = {"a": [0, 0, 1, 1], "b": [0, 1, 0, 1], "c": [0, 1, 1, 0], "count": [5, 5, 5, 5]}


@pytest.mark.parametrize(
    ("value", "coding"),
    [
        (pd.DataFrame(ADJACENCY, list("abc"), list("abc")), "0/1"),
        (pd.DataFrame(ADJACENCY.astype(bool), columns=list("abc")), "0/1"),
        (pd.DataFrame(ADJACENCY.T * 0.7, list("abc"), list("abc")).iloc[::-1], "pcalg"),
        (pl.DataFrame(ADJACENCY, list("abc"), orient="row"), "0/1"),
        (pd.DataFrame({"to": ["b", "c"], "from": ["a", "b"]}, index=[7, 0]), None),
        (pd.DataFrame([("a", "b"), ("b", "c")]), "directed"),
        (pl.LazyFrame({"x": ["a", "b"], "y": ["b", "c"], "type": ["directed", "->"]}), None),
        (np.array([["a", "b"], ["b", "c"]]), "directed"),
    ],
)
def test_a_graph(value, coding):
    assert r.Graph.parse(value, coding=coding).edges == r.read_graph(value, coding=coding).edges == CHAIN


def test_an_array_is_a_graph_wherever_one_is_taken():
    assert r.separated(ADJACENCY + ADJACENCY.T, "X1 _||_ X3 | X2")
    with pytest.raises(r.InputError, match="two ways"):
        r.markov(ADJACENCY)
    with pytest.raises(r.InputError, match=r"but got builtins\.float"):
        r.markov(1.5)


@pytest.mark.parametrize(
    "covariance",
    [
        COVARIANCE,
        COVARIANCE.astype("float32"),
        pd.DataFrame(COVARIANCE, list("abc"), list("abc")).iloc[[2, 0, 1], [1, 2, 0]],
        pl.DataFrame(COVARIANCE, list("abc"), orient="row"),
        "a,b,c\n1\n0.5,1\n0.25,0.5,1",
        "My study\n;a;b;c\na;1;0,5;0,25\nb;;1;0,5\nc;;;1",
    ],
)
def test_a_covariance_matrix(covariance):
    assert r.fit("a -> b -> c", covariance=covariance)
    assert not r.fit("a -> b <- c", covariance=covariance)


def test_an_array_needs_the_order_of_its_variables_unless_that_is_clear():
    with pytest.raises(r.InputError, match="Give columns="):
        r.fit("a -> c -> b", covariance=COVARIANCE)
    assert not r.fit("a -> c -> b", covariance=COVARIANCE, columns=["a", "b", "c"])
    assert r.fit("a -> c -> b", covariance=COVARIANCE, columns="a, c, b")
    assert r.fit("X2 -> X1; X2 -> X3", covariance=COVARIANCE)


@pytest.mark.parametrize(
    "table",
    [
        pd.DataFrame(PARITY),
        pl.DataFrame(PARITY),
        pd.DataFrame(PARITY).groupby(["c", "a", "b"]).size(),
        pd.DataFrame(PARITY).to_records(index=False),
        pd.DataFrame(PARITY).to_numpy(),
        np.array([[[0.25, 0], [0, 0.25]], [[0, 0.25], [0.25, 0]]]),
    ],
)
def test_a_table(table):
    assert r.fit("a; b; a -> c <- b", table=table)
    assert not r.fit("a; b; b -> c", table=table)


def test_a_table_of_two_variables_by_its_axes_or_its_rows():
    assert r.fit("a; b", table=np.array([[10, 20, 30], [20, 40, 60]]))
    assert not r.fit("a; b", table=np.array([[0, 0, 9], [0, 1, 1], [1, 0, 1], [1, 1, 9]]))
    with pytest.raises(r.InputError, match="an axis for each variable, or a column"):
        r.fit("a; b", table=np.array([[0, 0, 5], [1, 1, 5]]))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("a,b,n\n0.5,x,1\n.50,y,2", "0.5 and .50 may be one value or two"),
        ("a,b,n\n1,x,1\n１,y,2", "may be one value or two"),
        ("a,b,n\n0,x,1\n1,y,2\nTotal,Total,3", "line 4: this row seems to hold the total"),
        ("a,b,n\n0,x,1\nNaN,y,2", "line 3: NaN marks a missing value"),
        ("a,b,n\n0,x,1\n0,y,2\n0,All,3", "line 4: this row seems to hold the total"),
        ("a,b,n\n0,0,1,100\n0,1,2,200", "line 2: this row has 4 cells"),
        ("0,x,1\na,b,n\n1,y,2", "line 1: this row stands above the header"),
    ],
)
def test_a_doubtful_table(table, message):
    with pytest.raises(r.InputError, match=message):
        r.fit("a; b", table=table)


def test_what_a_table_leaves_out_is_named():
    notes = r.fit("a; b", table="My counts\na,b,site,n\n0,0,x,1\n0,0,y,1").notes
    assert notes[:2] == (
        'Line 1 is skipped as a title: "My counts".',
        "The columns that are no observed node are summed out: site.",
    )


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook(tmp_path):
    path = tmp_path / "book.xlsx"
    listed = [["My edges"], [], [None, "From", "To"], [None, 1, "b, c"], [None, "b, c", 2.5]]
    assert r.read_graph(workbook(path, listed)).edges == (("1", "->", "b, c"), ("b, c", "->", "2.5"))
    matrix = [
        [None, *"abc"],
        *([name, *(x or None for x in row)] for name, row in zip("abc", ADJACENCY.tolist(), strict=True)),
    ]
    assert r.read_graph(workbook(path, matrix), coding="0/1").edges == CHAIN
    assert not r.fit("a; b; c", table=workbook(path, [list(PARITY), *zip(*PARITY.values(), strict=True)]))
    assert r.prove("a _||_ b", workbook(path, [["Premises"], ['a _||_ b, "c d"']]))
    with pytest.raises(r.InputError, match="several sheets"):
        r.read_graph(workbook(path, listed, matrix))


def test_cells_that_show_a_value_but_have_none(tmp_path):
    with pytest.raises(r.InputError, match="B2 has a formula but no saved value"):
        r.read_graph(workbook(tmp_path / "book.xlsx", [["from", "to"], ["a", "=A1"]]))
    book = openpyxl.load_workbook(workbook(tmp_path / "book.xlsx", [["from", "to"], ["a", "b"], [None, "c"]]))
    book.worksheets[1].merge_cells("A2:A3")
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(r.InputError, match="A2:A3 are merged"):
        r.read_graph(tmp_path / "book.xlsx")


def test_a_selected_node_is_never_summed_out():
    graph = "a <- s -> b; s [selected]"
    assert r.fit(graph, table="a,b,s,n\n0,0,1,1\n0,1,1,1")
    with pytest.raises(r.InputError, match="s is marked selected, but varies"):
        r.fit(graph, table="a,b,s,n\n0,0,1,1\n1,1,0,1")


def test_a_workbook_with_a_cell_far_away_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["ZZ100000"] = "a", "b"
    book.save(tmp_path / "wide.xlsx")
    with pytest.raises(r.InputError, match="limit of 20,000,000 cells"):
        r.read_graph(tmp_path / "wide.xlsx")


def test_causal_learns_graphs_are_read_by_their_attributes():
    def node(name, kind):
        return SimpleNamespace(get_name=lambda: name, get_node_type=lambda: SimpleNamespace(name=kind))

    nodes = [node("a", "LATENT"), node("b", "MEASURED"), node("c", "MEASURED")]
    marks = np.array([[0, -1, 0], [1, 0, -1], [0, -1, 0]])
    general = SimpleNamespace(get_nodes=lambda: nodes, graph=marks, get_graph_edges=list)
    for value in general, SimpleNamespace(G=general):
        answer = r.inspect(value)
        assert (answer.edges, answer.latent) == ((("a", "->", "b"), ("b", "--", "c")), ("a",))


def test_an_undirected_network_cannot_hold_an_arrow():
    with pytest.raises(r.InputError, match="which way the arrow"):
        r.Graph.from_networkx(nx.Graph([("a", "b", {"mark": "->"})]))
