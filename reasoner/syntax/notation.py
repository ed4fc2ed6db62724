"""Other ways to write a statement, from papers, LaTeX and other tools, put into the parser's own.

Each is replaced by text of the same length, so that an error still points at the right column.
"""

import re
import unicodedata

from reasoner.logic.names import BARE
from reasoner.syntax.names import QUOTED

INDEPENDENT, DEPENDENT = "⊥", "∦"

#: Pads a name, of which it counts as a part until the parser takes it out.
FILLER = "\u034f"

_SPACE = r"\\[,;:! ]|\\mkern-?[\d.]+mu"
_GAP = rf"(?:\s|{_SPACE})*+"
_HALF = r"(?:[⊥⟂]\u0338?|\\(?:perp|bot)(?![A-Za-z]))"
_NOT = rf"(?:\\not|\\centernot|!|\u0338){_GAP}"
_SIGN = rf"""(?:
    _\|\|?_ | [⫫∐⨿] | {_HALF} (?:{_GAP} (?:{_NOT})? {_HALF})?
  | \\(?:indep|independent|ci|CI|bigCI|Perp|upmodels|Vbar|amalg|coprod)(?![A-Za-z])
)"""
_NEGATED = r"_/\|\|?_|_\|/\|?_|_\|\|/_|\\(?:nperp|nindep|notindep|nci|nbigCI|dep)(?![A-Za-z])"
_SUBSCRIPT = r"(?:(?<!_)_(?:\{(?:[^{}]|\{[^{}]*\})*\}|\\?[^\W_]+(?=\s)))?"
_OTHER = re.compile(
    # The lookahead passes quickly over letters, spaces and commas, with which none of these starts.
    rf"""(?:(?![a-zA-Z ,])|\A) (?: (?P<quoted> {QUOTED} | \#.* )
      | (?P<sign> (?:{_NOT})? {_SIGN} \u0338? {_SUBSCRIPT} )
      | (?P<negated> {_NEGATED} )
      | \\(?:math(?:bf|rm|it|sf|cal)|text(?:it|rm|bf)?|bm|boldsymbol) \{{ \s* (?P<styled> \w+ ) \s* \}}
      | \\(?P<escaped> [{{}}_] )
      | (?P<blank> \$ | {_SPACE} | \\[()\[\]] | \\\\ | \A\s*+\d+[.)]\s )
      | \\(?P<command> [A-Za-z]+ )
      | (?P<symbol> [∣∪∅¬∨∧⇒⟹] | \bØ\b ) )""",
    re.VERBOSE,
)
_INFORMATION = re.compile(
    r"(?<![\w\"])I\s?\((?P<a>[^;]{1,9999});(?P<b>[^;]{1,9999}?)\)\s*(?P<sign>=|>|≠|!=|\\neq?)\s*0(?:\.0+)?(?![.,]?\d)"
)
# Three levels of brackets, as in H(g(e(X))).
_INSIDE = rf'(?:{QUOTED}|[^()"]|\((?:[^()]|\([^()]*+\))*+\))*+'
#: In normalized text, an entropy that is compared with something. With no comparison, `H(b|a)` is a name.
ENTROPY = re.compile(
    rf"""{FILLER}*+ H \s*+ (?: \( (?P<round> {_INSIDE} ) \) | \[ (?P<square> [^]]*+ ) \] ) \s*+
        (?: (?P<zero> ==? \s*+ 0 (?:\.0++)? (?![.,]?\w) )
          | =(?!>) | [<>≠≤≥] | != | \\(?:[ngl]eq?|[gl]t)\b )""",
    re.VERBOSE,
)
_WORDS = {
    **dict.fromkeys(["mid", "vert", "lvert", "rvert", "given", "∣"], "|"),
    **dict.fromkeys(["to", "rightarrow", "longrightarrow"], "→"),
    "langle": "⟨",
    "rangle": "⟩",
    **dict.fromkeys(["cup", "∪"], ","),
    **dict.fromkeys(["emptyset", "varnothing", "∅", "Ø"], "∅"),
    **dict.fromkeys(["left", "middle", "right", "quad", "qquad"], ""),
    **{size + side: "" for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "m", "r")},
    **dict.fromkeys(["neg", "lnot", "¬"], "¬"),
    **dict.fromkeys(["lor", "vee", "∨"], "∨"),
    **dict.fromkeys(["land", "wedge", "∧"], "∧"),
    **dict.fromkeys(["implies", "Rightarrow", "⇒", "⟹"], "⇒"),
}
ACCENTS = {
    **dict.fromkeys(["bar", "overline"], "\u0304"),
    **dict.fromkeys(["hat", "widehat"], "\u0302"),
    **dict.fromkeys(["tilde", "widetilde"], "\u0303"),
    **dict.fromkeys(["underline", "ubar"], "\u0332"),
    "breve": "\u0306",
    "dot": "\u0307",
    "ddot": "\u0308",
    "check": "\u030c",
    "vec": "\u20d7",
}
_ACCENTED = re.compile(
    rf"""(?P<quoted> {QUOTED} )
      | \\(?P<accent> {"|".join(ACCENTS)} ) (?![A-Za-z]) [\s{FILLER}]*+
        (?: \{{ [\s{FILLER}]*+ (?P<group> \w (?:[^{{}}\s]|\{{[^{{}}]*\}})*+ ) \s*+ \}}
          | (?P<letter> \w ) )""",
    re.VERBOSE,
)
_RAISED = re.compile(rf"{QUOTED} | {BARE} | \^ {FILLER}++ (?P<raised> \w )", re.VERBOSE)


def _raised(match: re.Match[str]) -> str:
    """In Y^\\alpha, the padding goes behind, since a letter must follow `^` at once."""
    return f"^{match['raised']}".ljust(len(match[0]), FILLER) if match["raised"] else match[0]


def _accented(match: re.Match[str]) -> str:
    r"""The accent goes on the first letter, so `\bar{L}_1` and `\overline{L_1}` are one name."""
    if match["quoted"]:
        return match[0]
    name = match["group"] or match["letter"]
    return (name[0] + ACCENTS[match["accent"]] + name[1:]).rjust(len(match[0]), FILLER)


def _greek(command: str) -> str | None:
    letter = command.removeprefix("var").upper().replace("LAMBDA", "LAMDA")
    try:
        return unicodedata.lookup(f"GREEK {'CAPITAL' if command[0].isupper() else 'SMALL'} LETTER {letter}")
    except KeyError:
        return None


def _plain(match: re.Match[str]) -> str:
    if match["sign"] or match["negated"]:
        is_denied = match["negated"] or re.search(r"not|(?<!\\)!|\u0338", match[0])
        return (DEPENDENT if is_denied else INDEPENDENT).ljust(len(match[0]))
    word = match["command"] or match["symbol"]
    found = _WORDS.get(word, _greek(word)) if word else match["styled"] or match["escaped"] or ""
    if match["quoted"] or found is None:
        return match[0]
    return found.rjust(len(match[0]), FILLER if re.fullmatch(r"\w+", found) else " ")


def _from_information(match: re.Match[str]) -> str:
    sign = INDEPENDENT if match["sign"] == "=" else DEPENDENT
    opening = "(".rjust(match.start("a") - match.start())
    return f"{opening}{match['a']}{sign}{match['b']})".ljust(len(match[0]))


def normalized(text: str) -> str:
    r"""
    >>> normalized(r"$a \perp\!\!\!\perp \{b, c\} \mid d$").split()
    ['a', '⊥', '{b,', 'c', '}', '|', 'd']
    """
    has_commands = "\\" in text
    text = _OTHER.sub(_plain, _INFORMATION.sub(_from_information, text) if ";" in text else text)
    return _RAISED.sub(_raised, _ACCENTED.sub(_accented, text)) if has_commands else text
