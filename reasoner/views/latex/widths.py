"""About how wide a piece of LaTeX is, so that columns and nodes get their room before TeX runs."""

import re

#: In em, a little above those of Computer Modern. The first pattern that matches counts.
_WIDTHS = {
    r"\\(?:text[a-z]+|math[a-z]+|ensuremath|mbox|frac|hat|bar|tilde|vec)|[{}$_^]": 0,
    r"\\(?:allowbreak|penalty400|joinrel) ?": 0,
    r" ?\\(?:indep|[A-Za-z]*arrow) ?": 1.7,
    r" ?(?:\\(?:mid|relbar) ?)": 0.9,
    r"\\char[0-9]+": 0.55,
    r"\\[a-z]*dots|\\log": 1.4,
    r" ?(?:[=+<>]|\\(?:leq|geq|neq|times)) ?": 1.35,
    r"\\[A-Za-z]+|[A-Zmw]": 0.82,
    r"\\[, ]|[ ,.:;'()ijlt\[\]]": 0.34,
    r"\\?.": 0.53,
}
_PIECE = re.compile("|".join(f"({pattern})" for pattern in _WIDTHS))
_BREAK = re.compile(r"\\allowbreak|\\penalty400|(?<=[^,;\\]) (?!\\indep|\\mid)")
_BY_GROUP = [0, *_WIDTHS.values()]


def width(latex: str) -> float:
    r"""In em.

    >>> round(width(r"$a \indep \textit{age}$"))
    4
    """
    return sum(_BY_GROUP[piece.lastindex or 0] for piece in _PIECE.finditer(latex))


def least_width(latex: str) -> float:
    """Of its widest stretch that cannot be broken across lines."""
    return max(map(width, _BREAK.split(latex)))
