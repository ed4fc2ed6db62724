"""Take the README's picture of a page. Run `python -m tools.make_screenshot`, with `chromium` on the path."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import reasoner as r

ROOT = Path(__file__).parents[1]


def main() -> None:
    graph = ROOT / "examples" / "lecture-ug.txt"
    answer = r.prove("1 _||_ 7 | 3, 4, 5", graph=graph, from_="pairwise", axioms="graphoid")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        answer.save(path := Path(folder) / "proof.html")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1240, "height": 800})
        page.goto(path.as_uri())
        page.locator("#step-7 .statement").click()
        page.screenshot(path=ROOT / "docs" / "explorer.png")


if __name__ == "__main__":
    main()
