"""Pages, in a browser at a phone's width."""

from pathlib import Path

import pytest

import reasoner as r
from tests.views.answers import ANSWERS, NAMES

EXAMPLES = Path(__file__).parents[2] / "examples"
LECTURE = EXAMPLES / "lecture-ug.txt"


@pytest.fixture(scope="module")
def by_intersection():
    return r.prove("1 _||_ 7 | 3,4,5", graph=LECTURE, from_="pairwise", axioms="graphoid")


def said(locator):
    return " ".join(locator.inner_text().split())


def chosen(page):
    return page.locator(".row[aria-current]")


def is_in_view(locator):
    box = locator.bounding_box()
    return 0 <= box["y"] <= 700 - box["height"]


def test_every_page_fits_a_phone_and_keeps_names_as_text(opened):
    for name, ask in ANSWERS.items():
        page = opened(ask())
        faults = page.evaluate("""() => ({
            tooWide: document.documentElement.scrollWidth > 360,
            ownMarkup: allOf("main i, :is(header, main) script").length,
            deadLinks: allOf("a").filter((a) => !document.getElementById(readAddress(a.hash).at)).length,
            forTerminals: /--[a-z]|PREMISES|_\\|\\|_|[\\ufdd0-\\ufdef]/.exec(
                allOf("header, main, .question > :not(.note)").map((each) => each.innerText))?.[0],
        })""")
        assert not any(faults.values()), (name, faults)
    assert NAMES[0] in opened(ANSWERS["proof"]()).locator("h1").inner_text()


def test_a_step_shows_the_sets_of_its_letters_and_its_symmetry(opened, by_intersection):
    page = opened(by_intersection)
    for _ in range(7):
        page.keyboard.press("ArrowDown")
    assert said(chosen(page)).startswith("7. 6, 7 ⊥ 1, 2 | 3, 4, 5") and is_in_view(chosen(page))
    assert page.locator(".letters span").all_inner_texts() == ["A = 6, 7", "B = 2", "C = 1", "D = 3, 4, 5"]
    detail = said(page.locator("#detail"))
    assert "A ⊥ B | C, D 6, 7 ⊥ 2 | 1, 3, 4, 5 step 3, sides swapped by symmetry" in detail
    assert "strictly positive" in detail
    assert page.locator(".cited .number").all_inner_texts() == ["3.", "6."]
    assert [sorted(page.locator(f"svg .set{i} text").all_text_contents()) for i in range(3)] == [
        ["6", "7"],
        ["1", "2"],
        ["3", "4", "5"],
    ]


def test_back_and_reload_keep_the_place(opened, by_intersection):
    page = opened(by_intersection)
    page.locator("#step-7 .statement").click()
    page.locator("#step-7 .reason a").first.click()
    assert page.url.endswith("#step-3") and chosen(page).get_attribute("id") == "step-3"
    page.go_back()
    assert chosen(page).get_attribute("id") == "step-7"
    page.reload()
    assert chosen(page).get_attribute("id") == "step-7" and is_in_view(chosen(page))


def test_a_statement_of_a_check_shows_only_its_steps(opened):
    page = opened(r.check(LECTURE, "pairwise", axioms="graphoid"))
    search, every = page.get_by_role("searchbox"), page.locator(".step").count()
    search.fill("7 _||_ 1 | 5 4 3")
    search.press("Enter")
    page.reload()
    assert "1 ⊥ 7 | 3, 4, 5" in said(chosen(page))
    numbers = {text[:-1] for text in page.locator(".step:visible .number").all_inner_texts()}
    cited = set(page.locator(".step:visible .reason a").all_inner_texts())
    assert len(numbers) < 20 and numbers - cited == {said(chosen(page)).split(".")[0]} and cited < numbers
    search.fill("1 _||_ 7 | 3, 4")
    assert "No step of this proof is 1 ⊥ 7 | 3, 4" in said(page.locator(".tools"))
    search.fill("1, 2, 3 ⊥ 7 | 4, 5, 6")
    assert "equivalent" in said(page.locator(".tools")) and page.locator(".found a").count() == 3
    page.emulate_media(media="print")
    assert page.locator(".step:visible").count() == every


def test_a_search_takes_whole_names_and_assumes_no_symmetry(opened):
    page = opened(r.check("H -- HR -- HRBP -- BP -- B", "pairwise", to="local", axioms="S2,S3,S4,S5"))
    search = page.get_by_role("searchbox")
    search.fill("(H is independent of HRB")
    assert page.locator(".found a").count() > 0
    assert all("HRBP" in text for text in page.locator(".found a").all_text_contents())
    search.fill("HRBP, BP, B _||_ H | HR.")
    assert "No step of this proof is" in said(page.locator(".tools"))


def test_what_a_picture_says_goes_with_its_statement(opened):
    page = opened(r.equivalent("a -> b -> c -> d", "a -> b <- c -> d", all=True))
    assert "Not separated: a from c" in said(page.locator("#figures"))
    page.get_by_role("link", name="a ⊥ c | b").click()
    assert (
        "first graph" in said(page.locator("#figures"))
        and "separate" not in said(page.locator("#figures")).lower()
    )


def test_a_long_proof_is_followed_back_from_its_goal(opened):
    goal = "MINVOLSET _||_ BP | VENTLUNG, INTUBATION, KINKEDTUBE"
    page = opened(r.prove(goal, graph=EXAMPLES / "alarm.txt", from_="local"))
    assert is_in_view(page.locator(".goal"))
    assert page.locator(".shape circle").count() == page.locator(".steps .step").count() > 40
    page.keyboard.press("ArrowDown")
    assert "MINVOLSET ⊥ BP" in said(chosen(page))
    for _ in range(7):  # Deeper than a phone has levels.
        source = chosen(page).locator(".reason a").first
        number = source.inner_text()
        source.click()
        assert said(chosen(page).locator(".number")) == f"{number}." and is_in_view(chosen(page))


def test_cases_have_labels_and_their_rule(opened):
    page = opened(ANSWERS["cases"]())
    assert page.locator(".case").all_inner_texts() == ["Case 1", "Case 2"]
    assert "⇒ a ⊥ c | L or b ⊥ c | L" in said(page.locator(".row .rule"))
    question = said(page.locator(".question"))
    assert "no picture" in question and said(page.locator(".question .statement").last) == "not a ⊥ c"


def test_each_set_of_axioms_opens_its_evidence(opened):
    answer = r.sufficiency(LECTURE, "pairwise")
    page = opened(answer)
    assert (page.locator(".choice").count(), page.locator(".choice.yes").count()) == (64, 8)
    page.get_by_role("link", name="✓ S1 S2 S5 S6", exact=True).click()
    assert "Enough: S1, S2, S5" in said(page.locator(".trial[open] > summary"))
    page.keyboard.press("ArrowDown")
    assert chosen(page).count() == 1
    page.get_by_role("link", name="✗ S1 S2 S3 S4", exact=True).press("Enter")
    assert "the larger set S1 S2 S3 S4 S6" in said(page.locator("#why"))
    [trial] = [each for each in answer.evidence.trials if "S5" not in each.axioms]
    listed = page.locator(".trial[open] .list li")
    assert listed.count() == len(trial.evidence.model.statements)
    assert [set(page.locator(f"svg .set{i} text").all_text_contents()) for i in range(3)] == list(
        trial.missing.sets
    )
    page.emulate_media(media="print")
    assert page.locator(".trial .list li:visible").count() == page.locator(".trial .list li").count()


def test_paper_has_every_column(opened):
    page = opened(r.represent(" -> ".join(f"variable_{i}" for i in range(9))))
    page.set_viewport_size({"width": 700, "height": 1000})
    page.emulate_media(media="print")
    assert {*page.locator("th:visible").all_inner_texts()} == {"", *(f"variable_{i}" for i in range(9))}
    assert page.evaluate("document.documentElement.scrollWidth") <= 700


def test_a_notebook_shows_a_short_answer_as_text_and_a_long_one_as_a_page(opened, by_intersection):
    page = opened(ANSWERS["walk"]())
    page.goto("about:blank")
    page.set_content(ANSWERS["walk"]()._repr_html_())
    assert NAMES[0] in page.locator("pre").inner_text()
    assert (
        page.locator("details").bounding_box()["y"] < 200 > page.locator("details").bounding_box()["height"]
    )
    page.set_content(by_intersection._repr_html_())
    page.get_by_text("Explore").click()
    frame = page.frame_locator("iframe")
    frame.locator("#step-7 .reason a").first.click()
    assert frame.locator("[aria-current]").get_attribute("id") == "step-3" and page.url == "about:blank"
    assert r.draw("a -> b")._repr_html_().startswith("<img")
    assert r.markov(LECTURE, "global")._repr_html_().startswith("<iframe")
