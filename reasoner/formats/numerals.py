"""Numbers as people type them, read exactly, and how far they may have been rounded."""

import re
from fractions import Fraction

from reasoner.errors import InputError

_NUMBER = re.compile(
    r"[+-]?(?:\d{1,400}/0*[1-9]\d{0,400}|(?:\d{1,400}(?:\.\d{0,400})?|\.\d{1,400})(?:[eE][+-]?\d{1,3})?)"
)
#: The ways to write 1 and 0 as truth values, in small letters.
TRUTHS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1", "1.0"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0", "0.0"], False),
}


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(_plain(cell).removesuffix("%").strip()) is not None


def _plain(cell: str) -> str:
    return cell.replace(",", ".").replace("−", "-")


def number(cell: str, line: int) -> Fraction:
    """A whole number, a fraction, a decimal with a point or a comma, or a percentage, read exactly."""
    if not is_number(cell):
        raise InputError(f"line {line}: expected a number, but found {cell[:40]!r}.")
    return exact(cell)


def exact(cell: str) -> Fraction:
    """The value of a cell that `is_number`."""
    return Fraction(_plain(cell).removesuffix("%").strip()) / (100 if cell.endswith("%") else 1)


def refuse_thousands(cells: list[tuple[int, str]], marks: str) -> None:
    """1,200 is a thousand and more, or a little over one, unless another number shows which."""
    for mark in marks:
        marked = [(line, cell) for line, cell in cells if mark in cell]
        if marked and all(re.fullmatch(rf"-?[1-9]\d{{0,2}}[{mark}]\d{{3}}", cell) for _, cell in marked):
            line, cell = marked[0]
            raise InputError(f"line {line}: {two_readings(cell, mark)}.")


def two_readings(cell: str, mark: str) -> str:
    large, small = cell.replace(mark, ""), cell.replace(mark, ".") + "0"
    return f"{cell} can be read in two ways. Write it as {large} or {small}"


def rounding_errors(cells: list[str]) -> list[Fraction]:
    """How far each number may be from what it was before rounding, to decimals or to significant digits.

    Trailing zeros get lost, so the longest number shows the precision. Fractions are exact, and so
    are whole numbers where all are whole.
    """
    places, leading = {}, {}
    for i, cell in enumerate(cells):
        mantissa, _, exponent = _plain(cell).lower().removesuffix("%").strip().lstrip("+-").partition("e")
        whole, _, decimals = mantissa.partition(".")
        if "/" not in cell:
            places[i] = len(decimals) - int(exponent or 0) + 2 * cell.endswith("%")
            leading[i] = len((whole + decimals).lstrip("0")) - places[i]
    if max(places.values(), default=0) <= 0:
        return [Fraction(0)] * len(cells)
    # Arithmetic in floats spoils the digits after the fourteenth.
    most, significant = max(places.values()), min(max(places[i] + leading[i] for i in places), 14)
    powers = {i: max(-most, leading[i] - significant if leading[i] + places[i] else -most) for i in places}
    return [Fraction(10) ** powers[i] / 2 if i in powers else Fraction(0) for i in range(len(cells))]
