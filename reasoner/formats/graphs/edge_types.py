"""What the attributes of an edge, or the columns beside it, say of its type."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from reasoner.errors import InputError
from reasoner.formats.graphs.attributes import (
    UNSET,
    Attributes,
    flag,
    flattened,
    is_decoration,
    lowered,
    placed,
    truth,
    word,
)
from reasoner.formats.graphs.draft import CIRCLES, Draft
from reasoner.formats.numerals import is_number, number
from reasoner.graphs.edges import WITH_HEADS, EdgeType
from reasoner.logic.names import spell

MARKS: dict[str, EdgeType] = {
    **dict.fromkeys(["->", "-->", "→"], "->"),
    **dict.fromkeys(["<-", "<--", "←"], "<-"),
    **dict.fromkeys(["--", "---"], "--"),
    **dict.fromkeys(["<->", "<-->", "↔"], "<->"),
}
TYPES: dict[str, EdgeType] = {"directed": "->", "undirected": "--", "bidirected": "<->"}

_TYPE_KEY = re.compile(
    r"""(?:edge|e|link|arc|connection)?
        (?:type|kind|class|marks?|relation(?:ship)?|interaction|dependency|direction(?:ality)?|orientation
          |arrows?|endpoints?|symbol|op)? (?:type)?""",
    re.VERBOSE,
)
_END_KEY = re.compile(
    r"(?:(?P<near>source|from|start)|target|to|end)(?:endpoint|arrow|arrowhead|mark)"
    r"|(?:endpoint|mark)(?:(?P<first>[1a])|[2b])"
)
#: An edge that has one of these is not a plain one, but we cannot tell what it is.
_UNCLEAR_FLAG = re.compile(
    r"latent|hidden|unobserved|confound\w*|(?:bi|un)dir|mutual|reciprocal|reversed?|(?:time)?lag|tau|markerstart"
)
_CIRCLE = re.compile(r"[o@]-[->o@]?|<?--?[o@]|[o@]--[>o@]?")
_LIKE_A_TYPE = re.compile(
    r"[<ox*@][-=~?]{1,3}[>ox*@]?|[-=~?]{1,3}[>ox*@]|~~|=~|[⇄⇆⟷⟶⟵—]"
    r"|\S*(?:directed|directional)\S*|(?:bi|un)dir|confound(?:ed|ing)"
)
_TYPE_WORDS: dict[str, EdgeType] = {
    **TYPES,
    **dict.fromkeys(["arrow", "causes", "causal", "forward"], "->"),
    **dict.fromkeys(["back", "backward"], "<-"),
    "line": "--",
    "bidirectional": "<->",
}
_HEADS = re.compile(r">|<|arrow|arrowhead|head|standard|(?:white)?delta|plain|short|concave|convex")
_TAILS = re.compile(r"-|tail|line|none")


@lru_cache(maxsize=1024)
def looks_like_a_type(value: str) -> bool:
    text = lowered(value)
    return text in MARKS or bool(_CIRCLE.fullmatch(text) or _LIKE_A_TYPE.fullmatch(text))


def names_a_type(value: str) -> bool:
    return word(value) in _TYPE_WORDS


@lru_cache(maxsize=1024)
def may_hold_a_type(key: str) -> bool:
    name = word(key)
    is_named = name in (*TYPES, "bidirectional", "edgestyle", "dir", "arrowhead", "arrowtail")
    return bool(name) and (is_named or any(p.fullmatch(name) for p in (_TYPE_KEY, _END_KEY, _UNCLEAR_FLAG)))


def edge_type(draft: Draft, attributes: Attributes, plain: EdgeType | None) -> EdgeType | None:
    """The edge that the attributes describe. `plain` is the edge that the file has where they do not say."""
    telling = []
    for key, value in flattened(attributes):
        if word(key) == "label" and value in ("--", "---") and plain != "--":
            raise InputError(f"the label {value} may make this a line. Give its type, or another label")
        if may_hold_a_type(key) or (isinstance(value, str) and looks_like_a_type(value)):
            telling.append((key, tuple(map(str, value)) if isinstance(value, list | tuple) else str(value)))
        elif not is_decoration(key):
            draft.ignored[key] = None
    return _type_from(tuple(telling), plain) if telling else plain


@lru_cache(maxsize=1024)
def _type_from(attributes: Iterable[tuple[str, object]], plain: EdgeType | None) -> EdgeType | None:
    said: dict[EdgeType, str] = {}
    ends: dict[bool, bool] = {}  # For the near end and for the far end, whether it has an arrowhead.
    drawing: dict[str, str] = {}
    denied: dict[EdgeType, str] = {}
    for key, value in attributes:
        name, text = word(key), lowered(value)
        if name in ("dir", "arrowhead", "arrowtail"):
            if text:
                drawing[name] = text
        elif (end := _END_KEY.fullmatch(name)) and text:
            ends[bool(end["near"] or end["first"])] = _has_head(key, text)
        elif text in UNSET and value != "none":
            continue
        elif name in (*TYPES, "bidirectional"):
            (said if flag(key, value) else denied)[_TYPE_WORDS[name]] = key
        elif _UNCLEAR_FLAG.fullmatch(name):
            if truth(value) is not False:
                raise InputError(f"an edge with {key}={value} is not understood. Write it as ->, -- or <->")
        elif not _is_a_count(name, text):
            said[_named_type(key, text)] = key
    if ends:
        said[WITH_HEADS[ends.get(True, False), ends.get(False, plain == "->")]] = "the ends' marks"
    if drawing:
        said[_drawn(drawing, plain)] = "dir"
    if "->" in denied and not said:
        return "--"
    if said.get("->", "").lower().endswith("directed") and said.keys() & {"<-", "<->"}:
        del said["->"]  # The flag then only says that this is no line.
    if len(said) > 1 or said.keys() & denied.keys():
        raise InputError(
            f"{' and '.join([*said.values(), *denied.values()])} disagree on the type of this edge"
        )
    return next(iter(said), "->" if "--" in denied else plain)


def _is_a_count(name: str, text: str) -> bool:
    """An edge's own number, or bnlearn's share of samples that have the edge in this direction."""
    if not is_number(text):
        return False
    return name in ("edge", "link", "arc") or (name == "direction" and 0 < number(text, 0) <= 1)


def _named_type(key: str, text: str) -> EdgeType:
    if mark := MARKS.get(text) or _TYPE_WORDS.get(word(text)):
        return mark
    if _CIRCLE.fullmatch(text):
        raise InputError(CIRCLES)
    raise InputError(
        f"{text[:40]!r}, under {key}, is no type of edge. Write ->, -- or <->, "
        f"or remove {key} if it does not give the type"
    )


def _has_head(key: str, text: str) -> bool:
    if "circle" in text or text in ("o", "@"):
        raise InputError(CIRCLES)
    if not _HEADS.fullmatch(word(text) or text) and not _TAILS.fullmatch(text):
        raise InputError(f"{text[:40]!r}, under {key}, is no end of an edge. Write arrow or tail")
    return not _TAILS.fullmatch(text)


def _drawn(drawing: Mapping[str, str], plain: EdgeType | None) -> EdgeType:
    """The edge as Graphviz draws it: `dir` says which ends may have a head, and the others what it is."""
    direction = drawing.get("dir", {"--": "none", "<->": "both", "<-": "back"}.get(plain or "", "forward"))
    if direction not in ("forward", "back", "both", "none"):
        raise InputError(f"dir is forward, back, both or none, not {direction[:40]!r}")
    near = drawing.get("arrowtail", "normal") if direction in ("back", "both") else "none"
    far = drawing.get("arrowhead", "normal") if direction in ("forward", "both") else "none"
    if "dot" in near or "dot" in far:
        raise InputError(CIRCLES)
    return WITH_HEADS[near != "none", far != "none"]


def at_edge(u: str, v: str, error: InputError) -> InputError:
    return placed(f"between {spell(u)} and {spell(v)}", error)
