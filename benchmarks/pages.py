"""How long large pages take to save, to open in Chromium, and to answer a key. There is no peer here.

Run `python -m benchmarks.pages`, with `chromium` on the path.
"""

import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import reasoner as r
from benchmarks.timing import duration

EXAMPLES = Path(__file__).parents[1] / "examples"
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def chain(size: int, edge_type: str) -> str:
    return f" {edge_type} ".join(f"x{i}" for i in range(1, size + 1))


def answers() -> Iterator[tuple[str, r.Answer]]:
    goal = "MINVOLSET _||_ BP | VENTLUNG, INTUBATION, KINKEDTUBE"
    yield "`prove` on ALARM", r.prove(goal, graph=EXAMPLES / "alarm.txt", from_="local")
    yield "`check`, an undirected chain of 8", r.check(chain(8, "--"), "pairwise", axioms="graphoid")
    yield "`prove`, a chain of 1,700", r.prove("x1 _||_ x1700 | x2", graph=chain(1700, "->"), from_="local")


def open_and_press(browser: Browser, path: Path) -> tuple[float, float, int]:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    start = time.perf_counter()
    page.goto(path.as_uri())
    page.evaluate(_PAINTED)
    opened = time.perf_counter()
    for _ in range(10):
        page.keyboard.press("ArrowDown")
        page.evaluate(_PAINTED)
    pressed, steps = time.perf_counter(), page.locator(".steps .step").count()
    page.close()
    return opened - start, (pressed - opened) / 10, steps


def main() -> None:
    print("| page | steps | size | saved in | opens in | an arrow key |\n|---|---|---|---|---|---|")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        path = Path(folder) / "answer.html"
        for title, answer in answers():
            start = time.perf_counter()
            answer.save(path)
            saved = time.perf_counter() - start
            runs = [open_and_press(browser, path) for _ in range(5)]
            opened, pressed, steps = map(statistics.median, zip(*runs, strict=True))
            times = " | ".join(map(duration, (saved, opened, pressed)))
            print(f"| {title} | {steps:,} | {path.stat().st_size / 1e6:.1f} MB | {times} |", flush=True)


if __name__ == "__main__":
    main()
