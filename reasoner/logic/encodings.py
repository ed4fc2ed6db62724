"""Access to the data in `encodings/`, which is shipped inside the package."""

from importlib.resources import files


def read_encoding(name: str) -> str:
    return (files("reasoner") / "encodings" / name).read_text(encoding="utf-8")
