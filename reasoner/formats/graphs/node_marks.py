"""What the attributes of a node, or of a whole graph, say: marks such as latent, positions, and the kind."""

import re
from collections.abc import Iterable
from functools import lru_cache

from reasoner.errors import InputError
from reasoner.formats.graphs.attributes import (
    NAMING,
    UNSET,
    Attributes,
    flag,
    flattened,
    is_decoration,
    lowered,
    word,
)
from reasoner.formats.graphs.draft import Draft
from reasoner.formats.graphs.edge_types import looks_like_a_type
from reasoner.graphs.graph import Role

ROLE_WORDS: dict[str, Role] = {
    **dict.fromkeys(["latent", "latents", "unobserved", "unmeasured", "hidden"], "latent"),
    **dict.fromkeys(["selected", "selection"], "selected"),
    **dict.fromkeys(["exposure", "exposures"], "exposure"),
    **dict.fromkeys(["outcome", "outcomes"], "outcome"),
    "adjusted": "adjusted",
    "deterministic": "deterministic",
}

_ROLE_KEY = re.compile(r"(?:node|variable)?(?:type|roles?|status|kind|class|group)")


@lru_cache(maxsize=1024)
def mistyped_role(text: str) -> str | None:
    """The mark that the text seems to be a slip for."""
    from difflib import get_close_matches

    near = get_close_matches(word(text), [*ROLE_WORDS, "observed"], n=1, cutoff=0.8)
    return near[0] if near else None


def describe_node(draft: Draft, node: str, attributes: Attributes, *, upwards: bool = False) -> None:
    """Take a node's marks and its position. Its y grows downwards, unless the format says `upwards`."""
    for key, value in flattened(attributes):
        name = word(key)
        if name in ("pos", "position"):
            draft.place(node, str(value), upwards=upwards)
        elif name == "x" and "y" in attributes:
            draft.place(node, f"{value},{attributes['y']}", upwards=upwards)
        elif name in NAMING or lowered(value) in UNSET or (name == "selected" and "SUID" in attributes):
            continue  # In Cytoscape's files, selected only says what the mouse had picked.
        elif not is_decoration(key) or lowered(value) in ROLE_WORDS:
            for role in _roles(draft, key, value):
                draft.mark(node, role)


def _roles(draft: Draft, key: str, value: object) -> list[Role]:
    name = word(key)
    if name in ROLE_WORDS:
        return [ROLE_WORDS[name]] if flag(key, value) else []
    if name in ("observed", "measured", "observable"):
        return [] if flag(key, value) else ["latent"]
    if re.fullmatch("parents?|children|causes|neighbou?rs|spouses|edges", name) and value != []:
        raise InputError(f"{key} may give edges, which are read only from the list of edges")
    if near := mistyped_role(key):
        raise InputError(f"there is no mark {key!r}. Did you mean {near!r}?")
    values = list(map(lowered, _listed(value)))
    is_role = _ROLE_KEY.fullmatch(name)
    for text in values:
        if text in ("observed", "measured") or (is_role and text in ROLE_WORDS):
            continue
        if ROLE_WORDS.get(text) in ("latent", "selected") or (is_role and mistyped_role(text)):
            raise InputError(f"{key}={text} may be a mark. Write latent=true or selected=true, or remove it")
        draft.ignored[key] = None
    return [ROLE_WORDS[text] for text in values if is_role and text in ROLE_WORDS]


def _listed(value: object) -> Iterable[object]:
    return value if isinstance(value, list | set | tuple) else [value]


def describe_graph(draft: Draft, attributes: Attributes) -> None:
    """Take the kind, `is_mag`, and lists of nodes such as `latent`."""
    for key, value in attributes.items():
        if word(key) == "kind":
            draft.kind = str(value)
        elif word(key) in ("mag", "ismag"):  # igraph's GML drops the underscore.
            draft.declared = "mag" if flag(key, value) else draft.declared
        elif role := ROLE_WORDS.get(word(key)):
            for node in _listed(value):
                draft.mark(str(node), role)
        elif isinstance(value, str) and looks_like_a_type(value) and word(key) not in NAMING:
            raise InputError(f"the graph's {key}={value} is not understood. Give each edge its type instead.")
        elif not is_decoration(key):
            draft.ignored[key] = None
