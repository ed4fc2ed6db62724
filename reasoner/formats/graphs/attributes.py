"""The attributes of nodes, edges and graphs: the spellings of their keys and values, and which are harmless.

Each attribute is used, or is known to be decoration, or is reported: refused if it could change the model,
and otherwise named in a note. `node_marks` and `edge_types` do that for every format.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from reasoner.errors import InputError
from reasoner.formats.numerals import TRUTHS

Attributes: TypeAlias = Mapping[str, object]

#: Names, looks, layout and strengths, none of which changes a graph's separations.
_DECORATION = re.compile(
    r"""id|key|name|nxname|\w*label\w*|title|comment|description|tooltip|url|href|creator|version
      | \w*colou?r\w*|font\w*|fill|shape|style|size|fixedsize|width|height|penwidth|arrowsize|margin|pad|dpi
      | [xy]|pos|positions?|[xt]?lp|bb|rank\w*|nodesep|layout|splines|overlap|ratio|group|constraint
      | len|minlen|(?:head|tail)port|concentrate|graphics|multigraph
      | weights?|beta|eps|score|strength|value|coef\w*""",
    re.VERBOSE,
)
#: The attributes whose values are names or prose, and so never a mark.
NAMING = frozenset(["id", "key", "name", "nxname", "label", "xlabel", "title", "comment", "tooltip", "value"])
UNSET = frozenset(["", "none", "null", "na", "nan"])


@lru_cache(maxsize=1024)
def word(key: str) -> str:
    """One spelling for `edge_type`, `Edge Type` and `edgeType`, and for `is_latent` and `latent`."""
    return re.sub(r"[\W_]", "", re.sub(r"^is(?=[_A-Z. ])", "", key).lower())


def lowered(value: object) -> str:
    return str(value).strip(" \n\"'").lower()


def truth(value: object) -> bool | None:
    return TRUTHS.get(lowered(value))


def flag(key: str, value: object) -> bool:
    if (found := truth(value)) is None:
        raise InputError(f"{key} is true or false, not {str(value)[:40]!r}")
    return found


@lru_cache(maxsize=1024)
def is_decoration(key: str) -> bool:
    return _DECORATION.fullmatch(word(key)) is not None


def flattened(attributes: Attributes) -> Iterator[tuple[str, object]]:
    """Some programs keep attributes in a dictionary of their own, under a key such as `data`."""
    for key, value in attributes.items():
        if isinstance(value, dict) and re.fullmatch(r"(?:meta)?data|attr\w*|prop\w*", word(key)):
            yield from with_text_keys(value).items()
        else:
            yield key, value


def with_text_keys(attributes: Mapping[Any, object]) -> dict[str, object]:
    return {str(key): value for key, value in attributes.items()}


def placed(place: str, error: InputError) -> InputError:
    """The error as a whole sentence, with its place. Unlike `located`, this costs nothing in a long loop."""
    return InputError(f"{place}: {error}" + "." * (str(error)[-1] not in ".?"))
