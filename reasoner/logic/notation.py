"""Other ways to write a statement, from papers, LaTeX and other tools, put into the parser's own.

Each is replaced by text of the same length, so that an error still points at the right column.
"""

import re
import unicodedata

from reasoner.logic.names import QUOTED

INDEPENDENT, DEPENDENT = "⊥", "∦"

_SPACE = r"\\[,;:! ]"
_SIGN = rf"""(?:
    (?: _\|\|?_ | [⊥⟂⫫]\u0338?(?:(?:{_SPACE})*[⊥⟂])? | \\perp(?:(?:\s|{_SPACE})*\\perp)? )
  | \\(?:indep|independent|ci|CI|bigCI|Perp|upmodels|Vbar|bot)(?![A-Za-z])
)"""
_NEGATED = r"_/\|\|?_|_\|/\|?_|_\|\|/_|\\(?:nperp|nindep|notindep|nci|nbigCI|dep)(?![A-Za-z])"
_SUBSCRIPT = r"(?:(?<!_)_(?:\{(?:[^{}]|\{[^{}]*\})*\}|\\?[^\W_]+(?=\s)))?"
_OTHER = re.compile(
    rf"""(?P<quoted> {QUOTED} | \#.* )
      | (?P<sign> (?P<negation> (?:\\not|\\centernot|!)(?:\s|{_SPACE})* )? {_SIGN} \u0338? {_SUBSCRIPT} )
      | (?P<negated> {_NEGATED} )
      | \\(?:math(?:bf|rm|it|sf|cal)|text(?:it|rm|bf)?|bm|boldsymbol) \{{ (?P<styled> \w+ ) \}}
      | (?P<brace> \\[{{}}] )
      | (?P<blank> \$ | {_SPACE} | \\[()\[\]] | \\\\ )
      | \\(?P<command> [A-Za-z]+ )
      | (?P<symbol> [∣∪∅¬∨∧⇒⟹] )""",
    re.VERBOSE,
)
_INFORMATION = re.compile(
    r"(?<![\w\"])I\s?\((?P<a>[^;]{1,9999});(?P<b>[^;]{1,9999}?)\)\s*(?P<sign>=|>|≠|!=|\\neq?)\s*0(?![\w.])"
)
_WORDS = {
    **dict.fromkeys(["mid", "vert", "given", "∣"], "|"),
    **dict.fromkeys(["cup", "∪"], ","),
    **dict.fromkeys(["emptyset", "varnothing", "∅"], "∅"),
    **dict.fromkeys(["left", "right", "big", "Big", "bigl", "bigr", "quad", "qquad"], ""),
    **dict.fromkeys(["neg", "lnot", "¬"], "¬"),
    **dict.fromkeys(["lor", "vee", "∨"], "∨"),
    **dict.fromkeys(["land", "wedge", "∧"], "∧"),
    **dict.fromkeys(["implies", "Rightarrow", "⇒", "⟹"], "⇒"),
}


def _greek(command: str) -> str | None:
    letter = command.removeprefix("var").upper().replace("LAMBDA", "LAMDA")
    try:
        return unicodedata.lookup(f"GREEK {'CAPITAL' if command[0].isupper() else 'SMALL'} LETTER {letter}")
    except KeyError:
        return None


def _plain(match: re.Match[str]) -> str:
    if match["sign"] or match["negated"]:
        is_denied = match["negated"] or match["negation"] or "\u0338" in match[0]
        return (DEPENDENT if is_denied else INDEPENDENT).ljust(len(match[0]))
    word = match["command"] or match["symbol"]
    found = _WORDS.get(word, _greek(word)) if word else match["styled"] or (match["brace"] or "")[1:]
    # A name is padded in front, so that a subscript still touches it.
    return match[0] if match["quoted"] or found is None else found.rjust(len(match[0]))


def _from_information(match: re.Match[str]) -> str:
    sign = INDEPENDENT if match["sign"] == "=" else DEPENDENT
    return f"{' ' * (match.start('a') - match.start())}{match['a']}{sign}{match['b']}".ljust(len(match[0]))


def normalized(text: str) -> str:
    r"""
    >>> normalized(r"$\alpha \perp\!\!\!\perp \{b, c\} \mid d$").split()
    ['α', '⊥', '{b,', 'c', '}', '|', 'd']
    """
    return _OTHER.sub(_plain, _INFORMATION.sub(_from_information, text) if ";" in text else text)
