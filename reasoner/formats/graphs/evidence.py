"""What shows that a text is in a format, where no single opening does."""

import re
from collections.abc import Callable
from typing import TypeAlias

import msgspec

from reasoner.formats.graphs import openings
from reasoner.formats.graphs.draft import Options
from reasoner.syntax.names import QUOTED

#: Its result is true if the text is in the format.
Evidence: TypeAlias = Callable[[str, Options], object]

_NODE_WITH_MARK = r'^[ \t]*+(?:\w++|"[^"\n]*+")[ \t]*+\[(?:pos=|latent|unobserved|selected|exposure|outcome)'
_ONLY_IN_DOT = r"(?i:\b(?:node|edge|graph)\s*+\[|\bsubgraph\b)|//|/\*|\b(?:label|name|dir|style)\s*+=|\w:\w"


def opens(opening: str, *hints: str) -> Evidence:
    """An opening. It is looked for only in a text that has one of the `hints`, which saves compiling it."""

    def evidence(text: str, _: Options) -> object:
        head = text[: openings.HEAD].lower()
        return any(hint in head for hint in hints) and openings.find(opening, text)

    return evidence


def xml(root: str) -> Evidence:
    return lambda text, _: openings.xml_root(text) == root


def is_json(text: str, _: Options) -> bool:
    try:
        return text.lstrip()[:1] in ("[", "{") and bool(msgspec.json.decode(text, type=msgspec.Raw))
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return False


def is_dot(text: str, _: Options) -> bool:
    """DOT shares the headers `graph` and `digraph` with dagitty, so what stands under them decides."""
    header = openings.find(openings.BRACES, text) if "{" in text else None
    if header is None or header["type"].lower() not in ("graph", "digraph"):
        return False
    is_directed = header["type"].lower() == "digraph"
    # An edge of the other type, a circle mark, or a bracket that sets nothing.
    other_edge = rf"<-|@|(?<=\w o)-[->o]\s|{'--' if is_directed else '->'}"
    only_in_dagitty = rf"{other_edge}|\[\s*+[^\s\]=\"/][^\]=]*+\]|\[\s*+\w++\s*+,"
    if _outside_strings(only_in_dagitty, r"\-<@\[", text[header.end() : text.rfind("}")]):
        return False
    return is_directed or bool(header["strict"] or re.search(_ONLY_IN_DOT, re.sub(QUOTED, "", text)))


def is_old_dagitty(text: str, _: Options) -> bool:
    if "@" not in text and "\n\n" not in text:
        return False
    from reasoner.formats.graphs import old_dagitty

    return old_dagitty.is_old_dagitty(text)


def is_tabular(text: str, options: Options) -> bool:
    """One line is a table only by the user's word, since `a; b` is two nodes."""
    if ("\n" not in text.strip() and options.coding is None) or openings.find(_NODE_WITH_MARK, text):
        return False
    from reasoner.formats.graphs import tabular

    return tabular.is_tabular(text, has_edge_marks=_has_edge_marks(text))


def has_statements(text: str, _: Options) -> bool:
    """dagitty's language without its header: an edge, a node's mark, braces, or semicolons between nodes."""
    if _has_edge_marks(text) or openings.find(_NODE_WITH_MARK, text):
        return True
    # A list of lone nodes names each once. Prose does not, and nor does a matrix with ; between its rows.
    words = re.findall(r"[^\s;,{}]+", re.sub(rf"{QUOTED}|\#.*|\[.*?\]", " ", text))
    return _outside_strings("[;{]", ";{", text) and len(set(words)) == len(words)


def _has_edge_marks(text: str) -> bool:
    # The dashes that rule a table are no edges.
    unruled = re.sub(r"(?m)^[-|+: ]+$", "", text) if "--" in text else text
    return _outside_strings(r"->|<-|--|[→←↔]|@-|-@|(?<=\so)-o\s", r"\-<@→←↔", unruled)


def _outside_strings(pattern: str, firsts: str, text: str) -> bool:
    """Whether the pattern, which starts with one of `firsts`, occurs outside strings and comments."""
    skipped = rf"{QUOTED}|\#.*|//.*|/\*(?s:.*?)(?:\*/|\Z)|=\s*+<(?:[^<>]++|<[^<>]*+>)*+>"
    found = re.match(rf"(?:[^{firsts}\"\#/=]++|{skipped}|(?!{pattern})(?s:.))*+", text)
    return found is not None and found.end() < len(text)
