"""Text as LaTeX that is pure ASCII and needs no package. No character of it can act as a command."""

import re
import unicodedata
from collections.abc import Callable

GREEK = {
    **dict(
        zip(
            "αβγδεϵζηθϑικλμµνξπϖρϱσςτυφϕχψωΓΔΘΛΞΠΣΥΦΨΩ",
            re.findall(
                r"\\\w+",
                r"\alpha\beta\gamma\delta\varepsilon\epsilon\zeta\eta\theta\vartheta\iota\kappa\lambda\mu\mu"
                r"\nu\xi\pi\varpi\rho\varrho\sigma\varsigma\tau\upsilon\phi\phi\chi\psi\omega"
                r"\Gamma\Delta\Theta\Lambda\Xi\Pi\Sigma\Upsilon\Phi\Psi\Omega",
            ),
            strict=True,
        )
    ),
    # TeX sets these as the Latin letters that they look like.
    **{c: rf"\mathrm{{{latin}}}" for c, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧ", "ABEZHIKMNOPTX", strict=True)},
    "ο": "o",
    "ℓ": r"\ell",
}
SYMBOLS = {
    "≤": r"\leq",
    "≥": r"\geq",
    "≠": r"\neq",
    "≈": r"\approx",
    "∈": r"\in",
    "∪": r"\cup",
    "∩": r"\cap",
    "∖": r"\setminus",
    "∅": r"\emptyset",
    "∞": r"\infty",
    "×": r"\times",
    "·": r"\cdot",
    "±": r"\pm",
    "−": "-",
    "→": r"\rightarrow",
    "←": r"\leftarrow",
    "↔": r"\leftrightarrow",
    "⇒": r"\Rightarrow",
    "†": r"\dagger",
    "‡": r"\ddagger",
    "⋆": r"\star",
    "∗": r"\ast",
    "∘": r"\circ",
    "…": r"\ldots",
}
_ESCAPES = {
    **{c: f"\\{c}" for c in "#%&_{}"},
    **{c: rf"\texttt{{\char{ord(c)}}}" for c in '\\^~"`'},
    **{c: rf"\ensuremath{{{sign}}}" for c, sign in (GREEK | SYMBOLS).items()},
    **{c: rf"\ensuremath{{{c}}}" for c in "<>|"},
    **{
        c: rf"{{\{command}}}"
        for c, command in zip("ßøØæÆœŒłŁı", re.findall(r"\w+", "ss o O ae AE oe OE l L i"), strict=True)
    },
    "$": r"\ensuremath{\$}",  # That of text needs a font which may be only a bitmap.
    "–": "{--}",
    "—": "{---}",
    "’": "{'}",
    "…": r"\dots{}",
    "⊥": r"\ensuremath{\perp}",
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0323",
        "`'^~=u.\"rHvcd",
        strict=True,
    )
)
#: A character with its accents.
_CLUSTER = re.compile(r"[^ A-Za-z0-9][\u0300-\u036f]*|.[\u0300-\u036f]+", re.DOTALL)
_LONG_WORD = re.compile(r"([^ ]{25,}|[\u0370-\U0010ffff]{3,})")
#: The most letters between two places to break, and how many a character's code counts for.
_UNBROKEN, _CODE_LETTERS = 24, 9
_LIGATURE = re.compile(r"([-',])(?=\1)")


def _code(c: str) -> str:
    return rf"\textnormal{{[U+{ord(c):04X}]}}"


def _cluster(match: re.Match[str]) -> str:
    base, *accents = list(unicodedata.normalize("NFD", match[0]))
    if base.isascii() and base.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        dotless = "\\" * (base in "ij" and _ACCENTS[accents[0]] not in "cd")
        return f"\\{_ACCENTS[accents[0]]}{{{dotless}{base}}}"
    return "".join(_ESCAPES.get(c) or (c if " " <= c <= "~" else _code(c)) for c in match[0])


def escaped(text: str) -> str:
    r"""What pdfLaTeX has no glyph for is given by its code.

    >>> print(escaped("5% -- é中"))
    5\% -{}- \'{e}\textnormal{[U+4E2D]}
    """
    pieces = _LIGATURE.sub("\\1\ufdef", text).split("\ufdef")
    return "{}".join(_CLUSTER.sub(_cluster, piece) for piece in pieces)


def breakable(text: str, spelling: Callable[[str], str]) -> str:
    """A long word may be broken, best after a sign, so that it stays within a narrow column."""
    sizes = [_CODE_LETTERS if c > "\u03ff" else 1 for c in text]
    if sum(sizes) <= _UNBROKEN:
        return spelling(text)
    pieces, used = [""], 0
    for c, size in zip(text, sizes, strict=True):
        is_after_sign = used > _UNBROKEN // 3 and pieces[-1][-1] in " _/-"
        if (is_after_sign or used + size > _UNBROKEN) and not unicodedata.combining(c):
            pieces.append("")
            used = 0
        pieces[-1] += c
        used += size
    return r"\allowbreak ".join(map(spelling, pieces))


def prose(text: str) -> str:
    """Escaped, with breaks in words as long as a file's path."""
    return "".join(
        breakable(piece, escaped) if i % 2 else escaped(piece)
        for i, piece in enumerate(_LONG_WORD.split(text))
    )


def literal(text: str) -> str:
    r"""In typewriter type, in which no two texts look alike.

    >>> print(literal("A_1"))
    \texttt{A\char95{}1}
    """

    def shown(c: str) -> str:
        return c if c.isascii() and c.isalnum() else rf"\char{ord(c)}{{}}" if " " <= c <= "~" else _code(c)

    return rf"\texttt{{{''.join(map(shown, text))}}}"
