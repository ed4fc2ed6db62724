"""A list of edges as networkx writes it: on each line two names, and a dictionary of attributes."""

import ast
import re
import warnings
from functools import cache

from reasoner.errors import InputError
from reasoner.formats.graphs.attributes import placed, with_text_keys
from reasoner.formats.graphs.draft import Draft, Options
from reasoner.formats.graphs.edge_lists import plain_mark
from reasoner.formats.graphs.edge_types import edge_type
from reasoner.formats.graphs.links import Link
from reasoner.logic.encodings import content_lines

_EDGE = re.compile(r"[ \t]*+([^\s,;]++)[ \t,;]([^\s,;]++)[ \t,;](\{(?:['\"].*)?\})\s*")


def read(text: str, options: Options) -> Draft:
    draft, listed = Draft(both_ways="a line"), []
    own_mark = cache(lambda attributes: edge_type(draft, _dictionary(attributes), None))
    for number, line in content_lines(text):
        try:
            if (edge := _EDGE.fullmatch(line)) is None:
                raise InputError("expected two names without spaces and a dictionary, such as a b {}")
            mark: Link | None = own_mark(edge[3])
        except InputError as error:
            raise placed(f"line {number}", error) from None
        listed.append((edge[1], mark, edge[2]))
    plain = plain_mark(((u, v) for u, mark, v in listed if mark is None), False, options)
    for u, mark, v in listed:
        draft.join(u, mark or plain, v)
    return draft


def _dictionary(text: str) -> dict[str, object]:
    try:  # NumPy prints its scalars as np.float64(0.5).
        with warnings.catch_warnings(action="ignore"):  # such as that on an unknown escape
            return with_text_keys(ast.literal_eval(re.sub(r"\bnp\.\w+(?=\()", "", text)))
    except (ValueError, SyntaxError, TypeError, AttributeError, RecursionError, MemoryError):
        raise InputError("the attributes are no plain dictionary") from None
