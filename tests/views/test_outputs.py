"""Pictures, pages and LaTeX. The tests that need Chromium or pdflatex skip without them."""

import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import reasoner as r
from reasoner.cli.main import run

S1_TO_S6 = Path(__file__).parents[2] / "examples" / "lecture-ug.txt"
NAMES = ["<script>alert(1)</script>", "a_b%", "[red]", "=1+1", "\\input{x}&amp;é中"]
QUOTED = ['"' + name.replace("\\", "\\\\") + '"' for name in NAMES]
ODD = " -> ".join(QUOTED)

ANSWERS = {
    "proof": lambda: r.prove(f"{QUOTED[0]} _||_ {QUOTED[4]} | {QUOTED[2]}", graph=ODD, from_="local"),
    "cases": lambda: r.prove("b _||_ c", ["a _||_ b", "a _||_ b | c", "not a _||_ c"], axioms="gaussoid"),
    "rule": lambda: r.prove(rule="A _||_ B, D | C => D _||_ A | C"),
    "check": lambda: r.check(ODD, "pairwise"),
    "table": lambda: r.implies(
        f"{QUOTED[0]} _||_ {QUOTED[1]}, {QUOTED[2]}", [f"{QUOTED[0]} _||_ {QUOTED[1]}"]
    ),
    "inequality": lambda: r.implies("a _||_ c | b", ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"]),
    "lattice": lambda: r.sufficiency(ODD, "local"),
    "matrix": lambda: r.represent(ODD),
    "fit": lambda: r.fit("a; b", "a,b,n\n<i>,x,1\n$,y,1"),
    "list": lambda: r.markov(ODD),
    "closure": lambda: r.derive(graph=ODD, from_="local").answer(),
    "walk": lambda: r.separated(ODD, f"{QUOTED[0]} _||_ {QUOTED[4]}"),
    "inspect": lambda: r.inspect(ODD),
    "unknown": lambda: r.count(6, timeout=0.01),
}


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


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("name", ANSWERS)
def test_latex_compiles(name, tmp_path):
    ANSWERS[name]().save(tmp_path / "answer.tex")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "answer.tex"]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, errors="replace", check=False
    )
    assert done.returncode == 0, done.stdout[-1500:]


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def opened(browser, tmp_path):
    """Opens an answer's page, offline and at a phone's width. Any script error or dialog fails the test."""
    page, faults = browser.new_page(offline=True, viewport={"width": 360, "height": 700}), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))

    def open_page(answer):
        answer.save(tmp_path / "answer.html")
        page.goto((tmp_path / "answer.html").as_uri())
        return page

    yield open_page
    page.close()
    assert not faults


def test_every_page_fits_a_phone_and_keeps_names_as_text(opened):
    for name, ask in ANSWERS.items():
        page = opened(ask())
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        assert page.locator("script").count() == 1 and not page.locator("main i").count(), name
    assert NAMES[0] in opened(ANSWERS["proof"]()).locator("h1").inner_text()


def test_a_step_shows_its_axiom_its_premises_and_its_sets(opened):
    page = opened(r.prove("1 _||_ 7 | 3,4,5", graph=S1_TO_S6, from_="pairwise", axioms="graphoid"))
    page.locator(".step").first.focus()
    for key in "Enter", "ArrowDown", "ArrowDown":
        page.keyboard.press(key)
    detail = page.locator("#detail").inner_text()
    assert "Step 3." in detail and "S5 intersection: A ⊥ B | C, D" in detail and "From 1." in detail
    assert page.locator(".cited").count() == 2
    page.locator(".step").last.click()
    assert [page.locator(f"svg .set{i} text").all_text_contents() for i in range(3)] == [
        ["1"],
        ["7"],
        ["3", "4", "5"],
    ]


def test_a_long_proof_folds(opened):
    page = opened(r.check(S1_TO_S6, "pairwise", axioms="graphoid"))
    assert page.locator(".step:visible").count() <= 40 < page.locator(".step").count()


def test_each_set_of_axioms_opens_its_evidence(opened):
    page = opened(r.sufficiency("1 -- 2 -- 3 -- 4", "pairwise"))
    assert (page.locator(".choice").count(), page.locator(".choice.yes").count()) == (64, 8)
    page.get_by_role("button", name="✓ S1 S2 S5 S6", exact=True).click()
    assert "S1, S2, S5 suffice" in page.locator(".trial[open] > summary").inner_text()
    page.get_by_role("button", name="✗ S1 S2 S3 S4", exact=True).press("Enter")
    assert "Countermodel" in page.locator(".trial[open]").inner_text()


def test_an_answer_shows_itself_in_a_notebook(opened):
    page = opened(ANSWERS["unknown"]())
    page.goto("about:blank")
    page.set_content(ANSWERS["proof"]()._repr_html_())
    assert page.frame_locator("iframe").locator("h1").inner_text().startswith("Yes")


def test_shell_completion():
    script = subprocess.check_output([sys.executable, "-m", "reasoner", "--completion", "bash"], text=True)
    ask = 'COMP_WORDS=(reasoner check --from pairwise-); COMP_CWORD=3; _shtab_reasoner; echo "$COMPREPLY"'
    assert (
        subprocess.check_output(["bash", "-c", f"{script}\n{ask}"], text=True).strip()
        == "pairwise-nondescendant"
    )
