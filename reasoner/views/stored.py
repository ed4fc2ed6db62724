"""Adding marks to the sentences that an answer stores without them, since they go into its JSON too.

In such a sentence "a" may be a name or a word, so names are found by the wording around them. What fits no
pattern stays plain text. tests/views/test_markup.py has an answer for each wording, and fails if one changes.
"""

import re
from collections.abc import Sequence

from reasoner.logic.names import BARE
from reasoner.logic.rules import RULE_HEADER, read_rule
from reasoner.syntax.names import QUOTED
from reasoner.views import markup

_NAME = f"(?:{QUOTED}|{BARE})"
_WALK = rf"{_NAME}(?: (?:<->|->|<-|--) {_NAME})+"
#: The places at which the reasons of `inspect` and of `fit` name nodes.
_PLACES = (
    rf"^{_NAME}(?= is constant| is collinear| has too many)",
    rf"(?:(?<=an arc joins )|(?<=all but determine )|(?<=given the latent )){_NAME}(?:, {_NAME})*",
    rf"(?<=no set separates ){_NAME}",
    rf"(?<= and ){_NAME}$",
)
_ADVICE = r" \(--[a-z][^()]*\)|: --[a-z][\w -]*|\. 'reasoner .*"
#: The letters of a Markov property's definition, and its sign.
_NOTATION = r"(?:\bi )?_\|\|_(?: j\b)?|(?<!')\b[ijvsPTW]\b"


def _with_names(text: str) -> str:
    return re.sub(_NAME, lambda found: markup.spelt(found[0]), text)


def reason(text: str) -> str:
    """Why a graph is not in a class, or why an implication has no test."""

    def marked(found: re.Match[str]) -> str:
        return markup.formula(_with_names(found[0])) if found["walk"] else _with_names(found[0])

    return limit(re.sub("|".join([f"(?P<walk>{_WALK})", *_PLACES]), marked, text))


def limit(text: str) -> str:
    """Why a verdict is unknown, with any advice on options as a hint."""
    return re.sub(_ADVICE, lambda found: markup.hint(found[0]), text)


def graph(text: str) -> str:
    """A graph that a census lists. Its nodes have no semicolon in their names."""
    return "; ".join((markup.formula if " " in each else str)(_with_names(each)) for each in text.split("; "))


def definition(text: str) -> str:
    return re.sub(_NOTATION, lambda found: markup.formula(found[0]), text)


def assumption(text: str) -> str:
    """A user's rule, or the rows of a user's table."""
    if not RULE_HEADER.match(text):
        return markup.words(text)
    rule = read_rule(text)
    return f"rule {rule.label}: {markup.rule(rule)}"


def factorization(text: str, nodes: Sequence[str]) -> str:
    """As SymPy prints it: names have no quotes, and the node 1 may have the variable x1."""
    symbols = [f"x{node}" for node in nodes] if all(map(str.isdecimal, nodes)) else nodes
    longest_first = "|".join(map(re.escape, sorted(symbols, key=len, reverse=True)))
    argument = rf"(?:(?<=[fZi\d]\()|(?<=[,|] ))(?:{longest_first})(?=[,)]| \|)"
    return markup.formula(re.sub(argument, lambda found: markup.spelt(found[0]), text))
