"""Access to the data in `encodings/`, which is shipped inside the package."""

from importlib.resources import files


def read_encoding(name: str) -> str:
    return (files("reasoner") / "encodings" / name).read_text(encoding="utf-8")


def content_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are neither blank nor comments, with their numbers."""
    lines = enumerate(text.splitlines(), start=1)
    return [(number, line) for number, line in lines if line.strip(" \t\xa0,;") and line.lstrip()[:1] != "#"]
