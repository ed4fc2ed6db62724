"""Graphs from text or files, in whichever format the text shows."""

import re
import unicodedata
from typing import NamedTuple

from reasoner.formats import bif, dagitty, plain_lists
from reasoner.formats.draft import Draft
from reasoner.formats.files import PathLike, located, read_text
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import kind_named

_IS_TEXT = re.compile(r"->|<-|--|@-|-@|\so-o\s|[;{→←↔]")
_GRAPHML = re.compile(r"\s*+<(?:\?xml|!--|graphml)")
_GML = re.compile(r"^[ \t]*graph\s*+\[\s*+(?=\w+[\s\[])", re.MULTILINE)
_ONLY_IN_DOT = re.compile(
    r"\b(?i:node|edge|graph)\s*+\[|\bsubgraph\b|//|/\*|\b(?:dir|arrowhead|style)\s*+=|\w:\w"
)
_ONLY_IN_DAGITTY = re.compile(r"<-|@|\[\s*+\w+\s*+[,\]]")
_HAS_EDGES = re.compile(r"\A(?:\#.*|\"[^\"\n]*\"|[^#\"\-<@{\[→←↔]++|[\"<@]|-(?![->@]|o\s))*+[^#]")
_MARK_IN_CELL = re.compile(r"[,;\t]\"?(?:<?--?>?|o-[o>])\"?[,;\t]?[ \t]*$", re.MULTILINE)
# As networkx writes one, or with a header.
_LIST_OF_EDGES = re.compile(
    r"(?:\s|\#.*)*+(?:[^\s{]++ [^\s{<>-]++ \{(?:\}|')"
    r"|(?:\"\",)?\"?(?i:from|source)\"?[,;\t].*\b(?i:to|target)\b.*\n)"
)


class Options(NamedTuple):
    kind: str | None = None
    #: Whether a graph with a cycle may be taken as mixed, as it may where it is only shown.
    any_cycles: bool = False
    #: How a matrix or a list of edges is to be read.
    coding: str | None = None


def parse_graph(text: str, options: Options) -> Graph:
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff").replace("\r\n", "\n"))
    kind = options.kind and kind_named(options.kind)
    if (draft := _by_its_marks(text, has_coding=options.coding is not None)) is None:
        from reasoner.formats.edge_tables import coding_named, parse_edge_table

        draft = parse_edge_table(text, options.coding and coding_named(options.coding), kind)
    return draft.graph(kind, options.any_cycles)


def _by_its_marks(text: str, *, has_coding: bool) -> Draft | None:
    """The graph, if the text is in a format that says what it is."""
    if _GRAPHML.match(text):
        from reasoner.formats.networks import parse_graphml

        return parse_graphml(text)
    if opening := bif.OPENING.search(text):
        return bif.parse_bif(text, opening.start())
    if headers := dagitty.headers(text):
        start = dagitty.only(headers, text)
        if _is_dot(headers[0]["type"].lower(), text[start:]):
            from reasoner.formats.dot import parse_dot

            return parse_dot("\n" * text.count("\n", 0, start) + text[start:])
        return dagitty.parse_dagitty(text, headers[0])
    if opening := _GML.search(text):
        from reasoner.formats.networks import parse_gml

        return parse_gml("\n" * text.count("\n", 0, opening.start()) + text[opening.start() :])
    if plain_lists.TETRAD.search(text):
        return plain_lists.parse_tetrad(text)
    if plain_lists.is_old_dagitty(text):
        return plain_lists.parse_old_dagitty(text)
    if _LIST_OF_EDGES.match(text):
        return None
    has_edges = re.search(r"->|<-|--|[→←↔]", text)
    if not has_edges and plain_lists.MODEL_STRING.search(text):
        return plain_lists.parse_model_string(text)
    is_table = (has_coding or "\n" in text.strip()) and (
        not _HAS_EDGES.match(text) or _MARK_IN_CELL.search(text)
    )
    return None if is_table else dagitty.parse_dagitty(text, None)


def _is_dot(header: str, text: str) -> bool:
    """The two languages share the headers `graph` and `digraph`."""
    if header not in ("graph", "digraph"):
        return False
    bare = dagitty.without_strings(text)
    if _ONLY_IN_DOT.search(bare):
        return True
    return header == "digraph" and not _ONLY_IN_DAGITTY.search(bare) and "--" not in bare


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
