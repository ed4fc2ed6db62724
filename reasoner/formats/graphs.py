"""Graphs from text or files, in whichever format the text shows."""

import re
import unicodedata

from reasoner.formats import bif
from reasoner.formats.dagitty import parse_dagitty
from reasoner.formats.files import PathLike, located, read_text
from reasoner.graphs.graph import Graph

_IS_TEXT = re.compile(r"->|<-|--|@-|-@|\so-o\s|[;{→←↔]")


def parse_graph(text: str, kind: str | None = None) -> Graph:
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    return (bif.parse_bif if bif.OPENING.match(text) else parse_dagitty)(text).graph(kind)


def read_graph(path: PathLike, kind: str | None = None) -> Graph:
    text = read_text(path)
    with located(path):
        return parse_graph(text, kind)


def load_graph(argument: str, kind: str | None = None) -> Graph:
    """The argument is the graph's text if it holds an edge mark, `;` or `{`, and otherwise its path."""
    if not _IS_TEXT.search(argument):
        return read_graph(argument, kind)
    with located("the graph"):
        return parse_graph(argument, kind)
