"""Access to the data in `encodings/`, which is shipped inside the package."""

from pathlib import Path

# importlib.resources would find it too, but takes longer to import than a small question to answer.
_FOLDER = Path(__file__).parents[1] / "encodings"


def read_encoding(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def content_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are neither blank nor comments, with their numbers."""
    lines = enumerate(text.splitlines(), start=1)
    return [(number, line) for number, line in lines if line.strip(" \t\xa0,;") and line.lstrip()[:1] != "#"]
