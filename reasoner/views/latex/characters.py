"""Text as LaTeX that is pure ASCII and needs no package. No character of it can act as a command."""

import re
import unicodedata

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


def literal(text: str) -> str:
    r"""In typewriter type, in which no two texts look alike.

    >>> print(literal("A_1"))
    \texttt{A\char95{}1}
    """

    def shown(c: str) -> str:
        return c if c.isascii() and c.isalnum() else rf"\char{ord(c)}{{}}" if " " <= c <= "~" else _code(c)

    return rf"\texttt{{{''.join(map(shown, text))}}}"
