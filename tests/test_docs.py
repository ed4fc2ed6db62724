"""The commands in the docs print what the docs say, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

from reasoner.cli.main import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), *sorted((ROOT / "proofs").glob("*.md"))]
EXAMPLES = [
    example
    for page in PAGES
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    for example in re.findall(r"^\$ reasoner (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE)
]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command[:40] for command, _ in EXAMPLES])
def test_an_example(command, shown, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    statuses = {"reasoner": (2,), "Unknown": (3,)}.get(shown.partition(":")[0], (0, 1))
    assert run(shlex.split(command)) in statuses
    # A line that is only an ellipsis stands for lines that are left out.
    pattern = ".*".join(map(re.escape, re.split(r"(?m)^…\n?", shown.strip())))
    printed = "".join(capsys.readouterr()).strip()
    assert re.fullmatch(pattern, printed, re.DOTALL), printed


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_quoted_files(page):
    text = page.read_text(encoding="utf-8")
    for link, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text):
        target = page.parent / link if link else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), f"{link}#{anchor}"
    for link, quoted in re.findall(r"\]\(([\w./-]+)\):\n\n```text\n(.*?)```", text, re.DOTALL):
        assert quoted in (page.parent / link).read_text(encoding="utf-8")
