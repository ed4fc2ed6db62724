"""Pictures of graphs."""

from xml.etree import ElementTree

import pytest

import reasoner as r
from reasoner.cli.main import run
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
