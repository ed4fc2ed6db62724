"""Pages, in a browser."""

from pathlib import Path

import reasoner as r
from tests.views.answers import ANSWERS, NAMES

S1_TO_S6 = Path(__file__).parents[2] / "examples" / "lecture-ug.txt"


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
