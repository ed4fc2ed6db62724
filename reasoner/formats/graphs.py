"""Graphs from text or files, in whichever format the text shows."""

import re
import unicodedata
from typing import NamedTuple

from reasoner.formats import bif
from reasoner.formats.dagitty import parse_dagitty
from reasoner.formats.files import PathLike, located, read_text
from reasoner.graphs.graph import Graph

_IS_TEXT = re.compile(r"->|<-|--|@-|-@|\so-o\s|[;{→←↔]")


class Options(NamedTuple):
    kind: str | None = None
    #: Whether a graph with a cycle may be taken as mixed, as it may where it is only shown.
    any_cycles: bool = False


def parse_graph(text: str, options: Options) -> Graph:
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    return (bif.parse_bif if bif.OPENING.match(text) else parse_dagitty)(text).graph(
        options.kind, options.any_cycles
    )


def read_graph(path: PathLike, options: Options) -> Graph:
    text = read_text(path)
    with located(path):
        return parse_graph(text, options)


def load_graph(argument: str, options: Options) -> Graph:
    """The argument is the graph's text if it holds an edge mark, `;` or `{`, and otherwise its path."""
    if not _IS_TEXT.search(argument):
        return read_graph(argument, options)
    with located("the graph"):
        return parse_graph(argument, options)
