"""The way from a file, a text or another library's object to a graph, and to the notes on how it was read."""

import os
import re
import unicodedata

from reasoner.engines.graphs.building import kind_named
from reasoner.errors import InputError, one_line
from reasoner.formats.files import PathLike, located, read_text, with_plain_line_ends
from reasoner.formats.graphs import openings, table
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.graphs.graph import Graph

_IS_TEXT = re.compile(r"->|<-|--|@-|-@|\so-o\s|[;{→←↔]")
#: A model string of bnlearn, a formula, a Python list, or several lines: hardly the name of a file.
_LOOKS_LIKE_TEXT = re.compile(r"\A\s*\[.*\]\s*\Z|\w\s*(?:=~|~~|~\s)|\A\w+~\w+(?:\+\w+)*\Z|\n")
_COMMENTS = re.compile(r"(?:\s|(?:#|%|//).*)*+(?=\w|[\[{<])")
#: A script has a line that starts by assigning or passing a string, or that calls dagify.
_MAY_BE_SCRIPT = (
    r"(?:^|;)[ \t]*+[\w.:]++[ \t]*+(?:<-|=|\()(?:\s|\#.*|[\w.:]++\s*+[(=])*+r?[\"']|\bdagify\s*\("
)


def _checked(options: Options) -> Options:
    """The options in their usual spellings. Raises InputError for a value that does not exist."""
    if options.coding is not None:
        from reasoner.formats.graphs.matrices import coding_named

        options = options._replace(coding=coding_named(options.coding))
    return options._replace(
        kind=options.kind and kind_named(options.kind),
        format=options.format and table.format_named(options.format)[1],
    )


def parse_graph(text: str, options: Options) -> tuple[Graph, list[str]]:
    options = _checked(options)
    return _from_text(unicodedata.normalize("NFC", with_plain_line_ends(text)), options).finish(options)


def _from_text(text: str, options: Options) -> Draft:
    if not re.search(r"(?m)^[ \t]*(?:```|~~~)", text[: openings.HEAD]):
        return _from_code(text, options)
    from reasoner.formats.graphs.markdown import fenced_graph

    block, notes = fenced_graph(text, lambda block: table.recognized(block, options))
    draft = _from_code(block, options)
    draft.notes += notes
    return draft


def _from_code(text: str, options: Options) -> Draft:
    if openings.find(_MAY_BE_SCRIPT, text) and not _starts_with_graph(text):
        from reasoner.formats.graphs.scripts import find_script

        if script := find_script(text):
            draft = _from_graph(script.graph, options._replace(format=options.format or script.format))
            script.account_for(draft)
            return draft
    return _from_graph(text, options)


def _starts_with_graph(text: str) -> bool:
    """In such a text, a line like `label = "y ~ x"` is an attribute."""
    header = openings.find(openings.BRACES, text)
    return bool(openings.xml_root(text) or (header and not re.search("[\"']", text[: header.start()])))


def _from_graph(text: str, options: Options) -> Draft:
    row = table.format_named(options.format)[0] if options.format else table.recognized(text, options)
    if not options.format and (above := _COMMENTS.match(text)) and above.end() > openings.HEAD:
        raise InputError(f"{openings.TOO_LATE}.")  # What shows its format has not been seen.
    if row is None:
        raise table.unrecognized(text)
    return row.read(text, options)


def read_graph(path: PathLike, options: Options) -> tuple[Graph, list[str]]:
    text = read_text(path)
    with located(path):
        return parse_graph(text, options)


def load_graph(argument: str, options: Options) -> tuple[Graph, list[str]]:
    """The argument is the graph's text if it holds an edge mark, `;` or `{`, and otherwise its path."""
    if not _IS_TEXT.search(argument):
        if _LOOKS_LIKE_TEXT.search(argument) and not os.path.lexists(argument):
            shown = one_line(argument if len(argument) < 60 else argument[:50] + "…")
            raise InputError(
                f"{shown}: there is no such file. An argument is a graph's text only if it has an edge such "
                "as ->, a ; or a {. Save this in a file, or give it on standard input, with - as the graph."
            )
        return read_graph(argument, options)
    with located("the graph"):
        return parse_graph(argument, options)


def convert_graph(value: object, options: Options) -> tuple[Graph, list[str]]:
    """From a graph of another library, a data frame or an array."""
    from reasoner.formats.graphs.objects import from_object

    options = _checked(options)
    try:
        return from_object(value, options).finish(options)
    except InputError as error:
        hint = " In Python, Graph.parse takes these options." * bool(
            re.search(r" --(?:coding|kind)", str(error))
        )
        raise InputError(f"{error}{hint}") from None
