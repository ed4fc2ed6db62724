"""What the attributes of a node, an edge or a graph say. Every format that has attributes reads them here.

Each attribute is used, or is known to be decoration, or is reported: refused if it could change the model,
and otherwise named in a note.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from reasoner.errors import InputError
from reasoner.formats.graphs.draft import CIRCLES, Draft
from reasoner.formats.numerals import is_number, number
from reasoner.graphs.graph import WITH_HEADS, Mark, Role
from reasoner.logic.names import spell

Attributes: TypeAlias = Mapping[str, object]

MARKS: dict[str, Mark] = {
    **dict.fromkeys(["->", "-->", "→"], "->"),
    **dict.fromkeys(["<-", "<--", "←"], "<-"),
    **dict.fromkeys(["--", "---"], "--"),
    **dict.fromkeys(["<->", "<-->", "↔"], "<->"),
}
TYPES: dict[str, Mark] = {"directed": "->", "undirected": "--", "bidirected": "<->"}
ROLE_WORDS: dict[str, Role] = {
    **dict.fromkeys(["latent", "latents", "unobserved", "unmeasured", "hidden"], "latent"),
    **dict.fromkeys(["selected", "selection"], "selected"),
    **dict.fromkeys(["exposure", "exposures"], "exposure"),
    **dict.fromkeys(["outcome", "outcomes"], "outcome"),
    "adjusted": "adjusted",
}

#: Names, looks, layout and strengths, none of which changes a graph's separations.
_DECORATION = re.compile(
    r"""id|key|name|nxname|\w*label\w*|title|comment|description|tooltip|url|href|creator|version
      | \w*colou?r\w*|font\w*|fill|shape|style|size|fixedsize|width|height|penwidth|arrowsize|margin|pad|dpi
      | [xy]|pos|positions?|[xt]?lp|bb|rank\w*|nodesep|layout|splines|overlap|ratio|group|constraint
      | len|minlen|(?:head|tail)port|concentrate|graphics|multigraph
      | weights?|beta|eps|score|strength|value|coef\w*""",
    re.VERBOSE,
)
_ROLE_KEY = re.compile(r"(?:node|variable)?(?:type|roles?|status|kind|class)")
_TYPE_KEY = re.compile(
    r"""(?:edge|link|arc|connection)?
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
    r"latent|hidden|unobserved|confound\w*|mutual|reciprocal|reversed?|(?:time)?lag|tau"
)
_CIRCLE = re.compile(r"[o@]-[->o@]?|<?--?[o@]|[o@]--[>o@]?")
_LIKE_A_TYPE = re.compile(
    r"[<ox*@][-=~?]{1,3}[>ox*@]?|[-=~?]{1,3}[>ox*@]|~~|=~|[⇄⇆⟷⟶⟵—]|\S*(?:directed|directional)\S*|confound(?:ed|ing)"
)
_TYPE_WORDS: dict[str, Mark] = {
    **TYPES,
    **dict.fromkeys(["arrow", "causes", "causal", "forward"], "->"),
    **dict.fromkeys(["back", "backward"], "<-"),
    "line": "--",
    "bidirectional": "<->",
}
_HEADS = re.compile(r">|<|arrow|arrowhead|head|standard|(?:white)?delta|plain|short|concave|convex")
_TAILS = re.compile(r"-|tail|line|none")
_TRUTHS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1", "1.0"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0", "0.0"], False),
}
_MISSING = frozenset(["", "none", "null", "na", "nan"])


@lru_cache(maxsize=1024)
def word(key: str) -> str:
    """One spelling for `edge_type`, `Edge Type` and `edgeType`, and for `is_latent` and `latent`."""
    return re.sub(r"[\W_]", "", re.sub(r"^is(?=[_A-Z. ])", "", key).lower())


def _text(value: object) -> str:
    return str(value).strip(" \n\"'").lower()


def truth(value: object) -> bool | None:
    return _TRUTHS.get(_text(value))


def _flag(key: str, value: object) -> bool:
    if (found := truth(value)) is None:
        raise InputError(f"{key} is true or false, not {str(value)[:40]!r}")
    return found


@lru_cache(maxsize=1024)
def is_decoration(key: str) -> bool:
    return _DECORATION.fullmatch(word(key)) is not None


@lru_cache(maxsize=1024)
def mistyped_role(text: str) -> str | None:
    """The mark that the text seems to be a slip for."""
    from difflib import get_close_matches

    near = get_close_matches(word(text), [*ROLE_WORDS, "observed"], n=1, cutoff=0.8)
    return near[0] if near else None


def describe_node(draft: Draft, node: str, attributes: Attributes, *, upwards: bool = False) -> None:
    """Take a node's marks and its position. Its y grows downwards, unless the format says `upwards`."""
    for key, value in attributes.items():
        name = word(key)
        if name in ("pos", "position"):
            draft.place(node, str(value), upwards=upwards)
        elif name == "x" and "y" in attributes:
            draft.place(node, f"{value},{attributes['y']}", upwards=upwards)
        elif not is_decoration(key) and _text(value) not in _MISSING:
            for role in _roles(draft, key, value):
                draft.mark(node, role)


def _roles(draft: Draft, key: str, value: object) -> list[Role]:
    name = word(key)
    if name in ROLE_WORDS:
        return [ROLE_WORDS[name]] if _flag(key, value) else []
    if name in ("observed", "measured", "observable"):
        return [] if _flag(key, value) else ["latent"]
    if near := mistyped_role(key):
        raise InputError(f"there is no mark {key!r}. Did you mean {near!r}?")
    values = [_text(each) for each in (value if isinstance(value, list | set | tuple) else [value])]
    is_role = _ROLE_KEY.fullmatch(name)
    for text in values:
        if text in ROLE_WORDS and is_role:
            continue
        is_plain = text in ("observed", "measured")
        if not is_plain and (
            ROLE_WORDS.get(text) in ("latent", "selected") or (is_role and mistyped_role(text))
        ):
            raise InputError(f"{key}={text} may be a mark. Write latent=true or selected=true, or remove it")
        if not is_plain:
            draft.ignored[key] = None
    return [ROLE_WORDS[text] for text in values if is_role and text in ROLE_WORDS]


def describe_graph(draft: Draft, attributes: Attributes) -> None:
    """Take the kind, and lists of nodes such as `latent`."""
    for key, value in attributes.items():
        if word(key) == "kind":
            draft.kind = str(value)
        elif role := ROLE_WORDS.get(word(key)):
            for node in value if isinstance(value, list | set | tuple) else [value]:
                draft.mark(str(node), role)
        elif not is_decoration(key):
            draft.ignored[key] = None


@lru_cache(maxsize=1024)
def looks_like_a_type(value: str) -> bool:
    text = _text(value)
    return text in MARKS or bool(_CIRCLE.fullmatch(text) or _LIKE_A_TYPE.fullmatch(text))


def names_a_type(value: str) -> bool:
    return word(value) in _TYPE_WORDS


@lru_cache(maxsize=1024)
def may_hold_a_type(key: str) -> bool:
    name = word(key)
    is_named = name in (*TYPES, "bidirectional", "dir", "arrowhead", "arrowtail")
    return bool(name) and (is_named or any(p.fullmatch(name) for p in (_TYPE_KEY, _END_KEY, _UNCLEAR_FLAG)))


def edge_type(draft: Draft, attributes: Attributes, plain: Mark | None) -> Mark | None:
    """The edge that the attributes describe. `plain` is the edge that the file has where they do not say."""
    telling = []
    for key, value in attributes.items():
        if may_hold_a_type(key) or (isinstance(value, str) and looks_like_a_type(value)):
            telling.append((key, tuple(map(str, value)) if isinstance(value, list | tuple) else str(value)))
        elif not is_decoration(key):
            draft.ignored[key] = None
    return _type_from(tuple(telling), plain) if telling else plain


@lru_cache(maxsize=1024)
def _type_from(attributes: Iterable[tuple[str, object]], plain: Mark | None) -> Mark | None:
    said: dict[Mark, str] = {}
    ends: dict[bool, bool] = {}  # For the near end and for the far end, whether it has an arrowhead.
    drawing: dict[str, str] = {}
    denied: dict[Mark, str] = {}
    for key, value in attributes:
        name, text = word(key), _text(value)
        if name in ("dir", "arrowhead", "arrowtail"):
            drawing.update({name: text} if text else {})
        elif (end := _END_KEY.fullmatch(name)) and text:
            ends[bool(end["near"] or end["first"])] = _has_head(key, text)
        elif text in _MISSING and value != "none":
            continue
        elif name in (*TYPES, "bidirectional"):
            (said if _flag(key, value) else denied)[_TYPE_WORDS[name]] = key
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


def _named_type(key: str, text: str) -> Mark:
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


def _drawn(drawing: Mapping[str, str], plain: Mark | None) -> Mark:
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
    return InputError(f"between {spell(u)} and {spell(v)}: {sentence(error)}")


def sentence(error: InputError) -> str:
    return str(error) + "." * (str(error)[-1] not in ".?")
