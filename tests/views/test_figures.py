"""The graphs of a page, in a browser."""

import json
import re
from pathlib import Path

import pytest

import reasoner as r
from reasoner.views.page import figures
from reasoner.views.page.edge_words import edge_words
from reasoner.views.report import Picture
from tests.views.answers import NAMES, ODD

ALARM = Path(__file__).parents[2] / "examples" / "alarm.txt"


def chain(length):
    return " -> ".join(f"x{i}" for i in range(1, length + 1))


def names(page, within=""):
    return set(page.locator(f"#figures .drawing:visible .node{within} .name").all_text_contents())


def key(page):
    return page.locator(".figure-key:visible li").all_text_contents()


def label_size(page):
    """In pixels on the screen."""
    return page.locator(".drawing:visible .name").first.evaluate(
        "name => name.getScreenCTM().a * parseFloat(getComputedStyle(name).fontSize)"
    )


def in_view(page):
    return set(
        page.locator(".drawing:visible .name").evaluate_all("""names => names.filter(name => {
            const [own, box] = [name, name.closest(".figure-viewport")].map(e => e.getBoundingClientRect());
            return own.left >= box.left && own.right <= box.right
                && own.top >= box.top && own.bottom <= box.bottom;
        }).map(name => name.textContent)""")
    )


def test_alarm_is_legible_on_a_phone_and_whole_in_print(opened):
    page = opened(r.separated(ALARM, "HYPOVOLEMIA _||_ LVFAILURE | BP"))
    # The collider STROKEVOLUME is opened by way of CO.
    assert in_view(page) == {"HYPOVOLEMIA", "LVFAILURE", "STROKEVOLUME", "CO", "BP"}
    assert label_size(page) > 11.9 and "5 of 37 nodes" in page.inner_text(".figure-note")
    page.emulate_media(media="print")
    assert len(in_view(page)) == 37 and not page.locator("#figures button:visible").count()
    assert names(page, ".set2") == {"BP"} and not any("hidden" in entry for entry in key(page))
    page.emulate_media(media="screen")

    page.evaluate("figures.show([0], [['HISTORY'], ['CVP', 'no node'], ['LVFAILURE']])")
    assert names(page) == {"HISTORY", "LVFAILURE", "LVEDVOLUME", "CVP"}
    page.get_by_role("button", name="Nodes that matter").click()
    assert len(names(page)) == 37 and {"HISTORY", "LVFAILURE"} <= in_view(page) and label_size(page) > 11.9
    assert "Out of view" in page.inner_text(".figure-note")


def test_zoom_pan_and_enlarge(opened):
    page = opened(r.draw(ALARM))
    box, size, seen = page.locator(".figure-viewport"), label_size(page), in_view(page)
    box.hover()
    page.mouse.down()
    page.mouse.move(0, 0)
    page.mouse.up()
    assert in_view(page) != seen
    box.press("+")
    assert label_size(page) > size
    page.get_by_role("button", name="Fit").click()
    assert len(in_view(page)) == 37
    page.get_by_role("button", name="Enlarge").click()
    assert box.bounding_box()["height"] > 500
    page.keyboard.press("Escape")
    page.wait_for_selector(".figure-row .drawing")


def test_a_walk_and_a_caption_stay_with_their_own_statement(opened):
    page = opened(r.separated("u [latent] u -> a; u -> b; b <-> c", "a _||_ b"))
    assert page.inner_text(".figure-caption") == "Not separated: a from b"
    lasting = ["latent (not observed)", "from parent to child", edge_words_of("a -> b <-> c")["<->"]]
    assert key(page) == ["left side", "right side", "active path", *lasting]
    page.evaluate("figures.show([0], [['a'], ['c'], ['b']])")
    assert not page.inner_text(".figure-caption") and not page.locator(".drawing .walk").count()
    assert key(page) == ["left side", "right side", "given", *lasting]
    page.evaluate("figures.show([0], null)")
    assert page.locator(".drawing .walk").count() == 2 and not names(page, ".set2")


def edge_words_of(text, **options):
    return edge_words(r.Graph.parse(text, **options).plain)


def test_the_words_for_a_line_depend_on_the_kind_of_graph():
    words = {edge_words_of("a -- b", kind=kind)["--"] for kind in ("ug", "lwf", "pdag", "mag")}
    assert len(words) == 4


def test_two_graphs_keep_their_names_as_text(opened):
    page = opened(r.equivalent(ODD, ODD))
    page.evaluate("figures.show([0, 0], null)")
    assert page.locator(".drawing:visible").count() == 2 and names(page) == set(NAMES)
    assert f"{NAMES[0]} → {NAMES[1]}" in page.locator(".edge title").all_text_contents()
    assert not page.locator("#figures [id]").count()


def test_a_graph_too_large_to_draw_has_an_excerpt(opened):
    page = opened(r.separated(chain(figures.MOST_NODES + 1), "x1 _||_ x15"))
    assert in_view(page) == {f"x{i}" for i in range(1, 16)} and label_size(page) > 11.9
    page.evaluate("figures.show([0], [[], [], []])")
    assert not names(page) and "too large to draw" in page.inner_text(".figure-note")


@pytest.mark.parametrize(("length", "has_library"), [(3, False), (30, True)])
def test_pictures_share_their_graph_and_only_a_large_one_needs_the_library(length, has_library):
    collected = figures.Figures()
    numbers = [collected.add(Picture(r.Graph.parse(chain(length)).plain))]
    collected.first_shown()
    numbers += [collected.add(Picture(r.Graph.parse(chain(length)).plain)) for _ in range(3)]
    html = collected.html()
    data = json.loads(re.search('json">(.*?)</script>', html)[1])
    assert numbers == [0, 1, 2, 3] and len(data["graphs"]) == 1 and html.count("<img") == 1
    assert ("Permission is hereby granted" in html) == ("var dagre" in html) == has_library
