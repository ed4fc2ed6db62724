"""The text above and below a graph that has a clear start and end. It is skipped only if it is prose."""

import re
from collections.abc import Iterator

from reasoner.errors import error_at
from reasoner.formats.graphs.draft import Draft
from reasoner.formats.titles import names_a_variable, skipped

_COMMENT = re.compile(r"/\*(?s:.*?)\*/|(?:^|(?<=\s))(?:\#|//|%).*", re.MULTILINE)
_CONTENT = re.compile(r"->|<-|\w\s*--\s*\w|[→←↔~{}]|\[\w|(?i:\b(?:latent|unobserved|selected)\b)")
_FEW_WORDS = 3


def blanked(text: str) -> str:
    """Spaces in place of the text, so that all else keeps its line and column."""
    return re.sub(".", " ", text)


def account_for(draft: Draft, text: str, start: int, end: int) -> Draft:
    """Refuse what may be a part of the graph outside `text[start:end]`, and name the rest in a note."""
    prose = []
    for number, offset, line in (*_lines(text, 0, start), *_lines(text, end, len(text))):
        found, is_short = _CONTENT.search(line), len(line.split()) <= _FEW_WORDS
        names_a_node = names_a_variable(line, draft.nodes)
        if found and (is_short and names_a_node if found[0].isalpha() else is_short or names_a_node):
            cause = "this stands outside the graph, but may be a part of it. Move it in, or start it with #"
            raise error_at(text, offset + found.start(), cause)
        prose.append((number, line))
    draft.notes += skipped(prose, "as prose")
    return draft


def _lines(text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    """The number, the offset and the text of each line that holds more than a comment."""
    part = _COMMENT.sub(lambda comment: blanked(comment[0]), text[start:end])
    for number, line in enumerate(part.split("\n"), start=text.count("\n", 0, start) + 1):
        if line.strip(" \t;,"):
            yield number, start, line
        start += len(line) + 1
