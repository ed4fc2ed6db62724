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
from reasoner.formats.graphs.draft import Draft
from reasoner.formats.graphs.links import MARKS_OF, WITH_MARKS, Link
from reasoner.formats.numerals import is_number, number
from reasoner.graphs.edges import EdgeType, Mark
from reasoner.logic.names import spell

MARKS: dict[str, Link] = {
    **dict.fromkeys(["->", "-->", "→"], "->"),
    **dict.fromkeys(["<-", "<--", "←"], "<-"),
    **dict.fromkeys(["--", "---"], "--"),
    **dict.fromkeys(["<->", "<-->", "↔"], "<->"),
    **dict.fromkeys(["@->", "@-->", "o->", "o-->"], "@->"),
    **dict.fromkeys(["<-@", "<--@", "<-o", "<--o"], "<-@"),
    **dict.fromkeys(["@-@", "@--@", "o-o", "o--o"], "@-@"),
    **dict.fromkeys(["@--", "o--"], "@--"),
    **dict.fromkeys(["--@", "--o"], "--@"),
}
TYPES: dict[str, EdgeType] = {"directed": "->", "undirected": "--", "bidirected": "<->"}

#: Graphviz's `dir`, by whether the near end and the far end have a shape.
DIRECTIONS = {(False, True): "forward", (True, False): "back", (True, True): "both", (False, False): "none"}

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
_CIRCLES = re.compile(r"[o@]|(?:transparent_?)?circle")


@lru_cache(maxsize=1024)
def looks_like_a_type(value: str) -> bool:
    text = lowered(value)
    return text in MARKS or bool(_LIKE_A_TYPE.fullmatch(text))


def names_an_end(key: str) -> bool:
    return _END_KEY.fullmatch(word(key)) is not None


def names_a_type(value: str) -> bool:
    return word(value) in _TYPE_WORDS


@lru_cache(maxsize=1024)
def may_hold_a_type(key: str) -> bool:
    name = word(key)
    is_named = name in (*TYPES, "bidirectional", "edgestyle", "dir", "arrowhead", "arrowtail")
    return bool(name) and (is_named or any(p.fullmatch(name) for p in (_TYPE_KEY, _END_KEY, _UNCLEAR_FLAG)))


def edge_type(draft: Draft, attributes: Attributes, plain: Link | None) -> Link | None:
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
def _type_from(attributes: Iterable[tuple[str, object]], plain: Link | None) -> Link | None:
    said: dict[Link, str] = {}
    ends: dict[bool, Mark] = {}  # The near end's mark is under True.
    drawing: dict[str, str] = {}
    denied: dict[Link, str] = {}
    for key, value in attributes:
        name, text = word(key), lowered(value)
        if name in ("dir", "arrowhead", "arrowtail"):
            if text:
                drawing[name] = text
        elif (end := _END_KEY.fullmatch(name)) and text:
            ends[bool(end["near"] or end["first"])] = _named_end(key, text)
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
        said[WITH_MARKS[ends.get(True, "-"), ends.get(False, ">" if plain == "->" else "-")]] = (
            "the ends' marks"
        )
    if drawing:
        said[_drawn(drawing, plain)] = "dir"
    if "->" in denied and not said:
        return "--"
    if said.get("->", "").lower().endswith("directed") and said.keys() - {"->", "--"}:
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


def _named_type(key: str, text: str) -> Link:
    if mark := MARKS.get(text) or _TYPE_WORDS.get(word(text)):
        return mark
    raise InputError(
        f"{text[:40]!r}, under {key}, is no type of edge. Write ->, -- or <->, "
        f"or remove {key} if it does not give the type"
    )


def _named_end(key: str, text: str) -> Mark:
    if _CIRCLES.fullmatch(text):
        return "@"
    if not _HEADS.fullmatch(word(text) or text) and not _TAILS.fullmatch(text):
        raise InputError(f"{text[:40]!r}, under {key}, is no end of an edge. Write arrow, tail or circle")
    return "-" if _TAILS.fullmatch(text) else ">"


def _drawn(drawing: Mapping[str, str], plain: Link | None) -> Link:
    """The edge as Graphviz draws it: `dir` says which ends may have a shape, and the others what it is."""
    near, far = MARKS_OF[plain or "->"]
    direction = drawing.get("dir", DIRECTIONS[near != "-", far != "-"])
    if direction not in DIRECTIONS.values():
        raise InputError(f"dir is forward, back, both or none, not {direction[:40]!r}")
    return WITH_MARKS[
        _drawn_end(drawing, "arrowtail", near, is_drawn=direction in ("back", "both")),
        _drawn_end(drawing, "arrowhead", far, is_drawn=direction in ("forward", "both")),
    ]


def _drawn_end(drawing: Mapping[str, str], key: str, plain: Mark, *, is_drawn: bool) -> Mark:
    shape = drawing.get(key, "odot" if plain == "@" else "normal")
    if not is_drawn:
        if drawing.get(key) == "odot" and "dir" not in drawing:
            raise InputError(f"{key}=odot may be a circle, but is not drawn. Add dir=both, or remove it")
        return "-"
    if "dot" in shape and shape != "odot":
        raise InputError(f"{key}={shape[:40]} may be a circle or an arrowhead. Write odot or normal")
    return "-" if shape == "none" else "@" if shape == "odot" else ">"


def may_be_ornament(attributes: Attributes) -> bool:
    """Of an edge with a circle at its far end: whether that is just the shape of its one arrowhead."""
    keys = {word(key) for key in attributes}
    return "targetarrow" in keys or ("arrowhead" in keys and "arrowtail" not in keys)


def at_edge(u: str, v: str, error: InputError) -> InputError:
    return placed(f"between {spell(u)} and {spell(v)}", error)
