"""Text that is legal in dagitty's language or in DOT, but more likely a slip."""

import re
from collections import Counter
from itertools import pairwise

from reasoner.errors import InputError, error_at, suggestion
from reasoner.formats.graphs.draft import Draft
from reasoner.formats.graphs.node_marks import ROLE_WORDS, mistyped_role
from reasoner.syntax.names import QUOTED

_WORD = r"[^\W\d_]{3,}"


def count_words(text: str) -> Counter[object]:
    """How often each word occurs, and each pair of words with only spaces between."""
    phrases = [phrase.split() for phrase in re.findall(r"\w+(?: +\w+)*", text)]
    return Counter(item for words in phrases for item in (*words, *pairwise(words)))


def never_part(first: str, second: str, uses: Counter[object]) -> bool:
    are_words = re.fullmatch(f"{_WORD} {_WORD}", f"{first} {second}")
    return bool(are_words) and uses[first, second] == uses[first] == uses[second]


def split_name(text: str, offset: int, first: str, second: str) -> InputError:
    return error_at(text, offset, f'write "{first} {second}" if this is one name, or put ; between the two')


def refuse_split_names(draft: Draft, text: str) -> None:
    """In `age -> birth weight`, DOT sees the nodes birth and weight."""
    pattern = rf"(?:--|->)\s*+({_WORD}) ++({_WORD})\b|\b({_WORD}) ++({_WORD})\s*+(?:--|->)"
    code = re.sub(QUOTED, "", text) if re.search(r"[^\W\d_]{3} ++[^\W\d_]{3}", text) else ""
    pairs = [[word for word in words if word] for words in re.findall(pattern, code)]
    uses = count_words(code) if pairs else Counter[object]()
    for first, second in pairs:
        if first in draft.nodes and second in draft.nodes and never_part(first, second, uses):
            raise split_name(text, max(text.find(f"{first} {second}"), 0), first, second)


def refuse_other_formats(text: str) -> None:
    """In a list of arrows, a header without its braces or a row of a table would be read as lone nodes."""
    if header := re.match(r"\s*(?:graph|digraph|flowchart|dag)[ \t]*\n", text):
        raise error_at(text, header.end() - 1, "this may be a header, but it lacks its { or its direction")
    first_edge = re.search(r"->|<-|--|@-@|\so-o\s", text)
    pairs = re.compile(r"^[ \t]*+\w++[ \t,]++\w++[ \t]*+$", re.MULTILINE)
    if first_edge and (row := pairs.search(text, first_edge.end())) and "{" not in text:
        raise error_at(text, row.start(), "this may be an edge without its mark. Put ; between lone nodes")


def refuse_node_like_circle(text: str, *, is_pag: bool) -> None:
    """In a graph with a node called o, `a o-> b` and `a<-o b` can be read in two ways."""
    mark = r"(?<![\w.])o-[->]|-o(?![\w.])" if is_pag else r"(?<=\w)[ \t]++o-[->]|-o[ \t]++\w"
    found = re.finditer(rf"{QUOTED}|\#.*|({mark})", text, re.IGNORECASE if is_pag else 0)
    if doubtful := next((each for each in found if each[1]), None):
        cause = "this o may be a circle, or the node o. Write @ for a circle, or put spaces around the node"
        raise error_at(text, doubtful.start() + doubtful[1].lower().index("o"), cause)


def refuse_slips(draft: Draft, text: str, short_marks: dict[str, int]) -> None:
    """`short_marks` has the place of each bracket of one letter that was read as a mark, as in X[s]."""
    odd = [name for name in draft.nodes if name[-1] in ".])"]
    joined = {name for u, _, v in draft.edges for name in (u, v)} if odd else set()
    for name in odd:
        if name[-1] == "]" and short_marks and not name[-2].isspace():
            cause = f"beside {name}, this may be an index or a mark. Spell the mark out"
            place = min(short_marks.values())
        elif doubt := _doubt(name, draft, joined):
            cause, place = doubt, text.find(name)
        else:
            continue
        if f'"{name}"' not in text:
            raise error_at(text, place, f"{cause}, or put the whole name in quotes")


def _doubt(name: str, draft: Draft, joined: set[str]) -> str | None:
    if name[-1] == ".":
        return "this full stop makes another name. Remove it" if name[:-1] in draft.nodes else None
    stem, _, index = name[:-1].rpartition("[" if name[-1] == "]" else "(")
    first_word = re.match(r"[^\W\d_]*", index)
    word = first_word[0] if first_word else ""
    if (
        len(word) > 3
        and ROLE_WORDS.get(mistyped_role(word) or "") in ("latent", "selected")
        and stem in draft.nodes
    ):
        return (
            f"there is no mark {index!r}.{suggestion(word, ROLE_WORDS)} Write {stem} [latent] or [selected]"
        )
    if name[-1] == "]" and len(word) > 3 and mistyped_role(word):
        return f"there is no mark {index!r}.{suggestion(word, ROLE_WORDS)} Correct it"
    # Y[0] and X[t] may well stand beside Y and X. A word in the bracket is rather a mark, or a label.
    if name[-1] == "]" and stem in draft.nodes and (len(word) > 1 or index in "ULS" or name not in joined):
        return f"{name} and {stem} would be two nodes, since {index!r} is no mark. Remove the bracket"
    return None
