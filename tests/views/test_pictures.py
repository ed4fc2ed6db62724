"""Pictures of graphs."""

import math
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import reasoner as r
from reasoner.cli.main import run
from reasoner.views.pictures import layout
from reasoner.views.plots import plot_html
from reasoner.views.report import Dot, Plot
from tests.views.answers import NAMES, ODD, QUOTED


def test_a_picture_has_its_names_as_text_and_its_walk_in_colour(tmp_path):
    r.draw(ODD + "; x <-> y -- z", f"{QUOTED[0]} _||_ {QUOTED[2]}", tmp_path / "g.svg")
    svg = ElementTree.parse(tmp_path / "g.svg")
    assert set(NAMES) <= {text.text for text in svg.iterfind(".//{*}text")}
    assert sum(path.get("stroke") == "#c2185b" for path in svg.iterfind(".//{*}path")) == 2


def places(text):
    svg = ElementTree.fromstring(r.Graph.parse(text)._repr_svg_())
    return [(float(name.get("x")), float(name.get("y"))) for name in svg.iterfind(".//{*}text")]


@pytest.mark.parametrize(
    "text",
    [
        'a [pos="5,9"] b [pos="0,0"] a -> b',
        'graph [ directed 1 node [ id 0 label "a" graphics [ x 5.0 y 9.0 ] ]'
        ' node [ id 1 label "b" graphics [ x 0 y 0 ] ] edge [ source 0 target 1 ] ]',
        '<graphml><key id="x" attr.name="x" attr.type="float"/><key id="y" attr.name="y" attr.type="float"/>'
        '<graph edgedefault="directed"><node id="a"><data key="x">5</data><data key="y">9</data></node>'
        '<node id="b"><data key="x">0</data><data key="y">0</data></node>'
        '<edge source="a" target="b"/></graph></graphml>',
        'variable a { property "position = (5, 9)"; } variable b { property position = (0, 0); }'
        " probability (a) {} probability (b | a) {}",
    ],
    ids=["dagitty", "GML", "GraphML", "BIF"],
)
def test_a_picture_keeps_the_files_positions(text):
    a, b = places(text)
    assert a[0] > b[0] and a[1] > b[1]


def test_nodes_on_one_spot_are_laid_out_anew():
    assert places('a [pos="0,0"] b [pos="0,0"] a -> b') == places("a -> b")


@pytest.mark.parametrize(
    ("suffix", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("dot", b"digraph"), ("dagitty", b"graph")]
)
def test_draw(suffix, start, tmp_path):
    assert run(["draw", "a -> b -> c -> a; c -- d", "a _||_ d", "-o", str(tmp_path / f"g.{suffix}")]) == 0
    assert (tmp_path / f"g.{suffix}").read_bytes().startswith(start)


def test_tooltips_give_names_and_edges():
    svg = ElementTree.fromstring(r.Graph.parse(f"a -> {QUOTED[0]}")._repr_svg_())
    assert {title.text for title in svg.iterfind(".//{*}title")} == {"a", NAMES[0], f"a -> {QUOTED[0]}"}


@pytest.mark.parametrize("edge", ["->", "--"])
def test_a_long_chain_is_folded(edge):
    xs, ys = zip(*places(f" {edge} ".join(f"x{i}" for i in range(30))), strict=True)
    assert len(set(zip(xs, ys, strict=True))) == 30
    assert max(xs) - min(xs) < 300 and max(ys) - min(ys) < 300


def test_each_route_runs_from_its_first_node_to_its_second():
    graph = r.Graph.parse("a -> b; b <-> a; c <-> a; a -> d; b -> d").plain
    centres, sizes, routes = layout(graph)
    assert set(routes) == set(graph.shown_edges)
    for (u, _, v), points in routes.items():
        assert math.dist(points[0], centres[u]) == pytest.approx(sizes[u][0] / 2, abs=1.5)
        assert math.dist(points[-1], centres[v]) == pytest.approx(sizes[v][0] / 2, abs=1.5)


def test_a_page_gets_a_plot_that_is_narrow_enough_for_a_phone():
    statement = r.parse_statement(f"{QUOTED[0]} _||_ b | {', '.join(f'c{i}' for i in range(30))}")
    wide, narrow = ElementTree.fromstring(
        f"<p>{plot_html(Plot([Dot(statement, 0.3, 0.01, True)], 0.05))}</p>"
    )
    assert (
        float(narrow[0].get("width").removesuffix("pt"))
        < 330
        < float(wide[0].get("width").removesuffix("pt"))
    )
    assert NAMES[0] in "".join(narrow.itertext()) and narrow.find(".//{*}title") is None
    assert narrow.find(".//*[@id]") is None


def test_a_folded_chain_leaves_room_between_wide_names():
    centres, sizes, _ = layout(r.Graph.parse(" -> ".join(f"WWWWMMMMWWWW{i}" for i in range(10, 24))).plain)
    first, second = "WWWWMMMMWWWW10", "WWWWMMMMWWWW11"
    assert centres[second][0] - centres[first][0] > sizes[first][0] + 15


def test_graphviz_reports_no_error_on_a_large_graph(tmp_path):
    """It writes past Python, and only once in a process."""
    (tmp_path / "tree.txt").write_text("\n".join(f"v{i // 3} -- v{i + 1}" for i in range(510)))
    command = [sys.executable, "-m", "reasoner", "draw", tmp_path / "tree.txt", "-o", tmp_path / "tree.svg"]
    assert "Error" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr
