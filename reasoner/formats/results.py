"""The cells that hold the result of a test: a p-value, a verdict, a weight."""

import re
import sys
from fractions import Fraction

from reasoner.errors import InputError
from reasoner.formats.numerals import TRUTHS, exact, is_number
from reasoner.formats.sheets import MISSING

_BOUND = re.compile(r"(<=|>=|[<>≤≥]|)\s*(.*)", re.DOTALL)
_VERDICTS = TRUTHS | {"independent": True, "indep": True, "dependent": False, "dep": False}


def is_above(cell: str, alpha: float) -> bool:
    """Whether the p-value is above alpha, where both are the decimals that were typed.

    >>> is_above("0,05", 0.05), is_above("0.050000000000000000001", 0.05), is_above("< 2.2e-16", 0.05)
    (False, True, False)
    """
    # Rounding keeps the order of two numbers, or makes them equal.
    if (rough := _as_float(cell)) is not None and 0 < rough < 1 and rough != alpha:
        return rough > alpha
    sign, digits = _BOUND.findall(cell)[0]
    p, level = _number(digits, "the p-value", cell), Fraction(str(alpha))
    if not 0 <= p <= 1:
        raise InputError(f"a p-value is between 0 and 1, so it cannot be {cell[:40]}.")
    above = p >= level if sign == ">" else p > level
    if sign and above != (sign[0] in ">≥"):
        raise InputError(f"the bound {cell[:40]} does not say whether p is above alpha {alpha}.")
    return above


def truth(cell: str) -> bool:
    if (found := _VERDICTS.get(cell.casefold())) is None:
        raise InputError(f"expected true or false under independent, but found {cell[:40]!r}.")
    return found


def weight(cell: str) -> float:
    if (rough := _as_float(cell)) is not None and 0 < rough < sys.float_info.max:
        return rough
    value = _number(cell, "the weight", cell)
    if not 0 <= value <= sys.float_info.max:
        raise InputError(f"a weight is finite and not negative, so it cannot be {cell[:40]}.")
    return float(value)


def _as_float(cell: str) -> float | None:
    try:
        return None if "_" in cell else float(cell.replace(",", "."))
    except ValueError:
        return None


def _number(digits: str, what: str, cell: str) -> Fraction:
    if cell in MISSING:
        raise InputError(f"{what} is missing. Fill it in, or remove the row.")
    if not is_number(digits):
        raise InputError(f"expected a number for {what}, but found {cell[:40]!r}.")
    return exact(digits)
