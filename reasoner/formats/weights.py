"""The columns that may hold a table's weights, and those that merely repeat them."""

import re
from fractions import Fraction

from reasoner.formats.numerals import exact, is_number, rounding_errors

PROBABILITY = re.compile(r"p|pr|prob|probs|probability|probabilities|p\(.*\)", re.IGNORECASE)
COUNT = re.compile(r"n|counts?|cases|freq|frequency|weights?", re.IGNORECASE)
#: Those among them that a variable is unlikely to have.
PLAINLY_COUNTS = re.compile(r"counts?|freq|frequency", re.IGNORECASE)
#: These hold counts only if no column has a better name. pandas writes size or 0, and polars len.
LAST_RESORT = re.compile(r"size|len|number|controls|0", re.IGNORECASE)
#: How far rounded shares may be from summing to the whole.
SLACK = Fraction(1, 20)


def names_weights(heading: str) -> bool:
    return bool(PROBABILITY.fullmatch(heading) or COUNT.fullmatch(heading))


def numbers_in(cells: list[str]) -> list[Fraction]:
    """Empty unless each cell is a number."""
    return list(map(exact, cells)) if all(map(is_number, cells)) else []


def sums_to(whole: int, cells: list[str]) -> bool:
    return abs(sum(numbers_in(cells), Fraction(0)) - whole) < SLACK * whole


def are_proportional(cells: list[str], weights: list[str]) -> bool:
    """Whether the cells are the weights on another scale, as far as the rounding of both shows."""
    mine, theirs = numbers_in(cells), numbers_in(weights)
    if sum(mine) <= 0 or sum(theirs) <= 0:
        return False
    whole = next((whole for whole in (1, 100) if sums_to(whole, cells)), sum(mine))
    scale, errors = Fraction(whole) / sum(theirs), rounding_errors(cells)
    if whole == 100 and not any(errors):  # whole percentages
        errors = [Fraction(1, 2)] * len(cells)
    return all(
        abs(x - scale * y) <= 2 * (error + scale * its_error)
        for x, y, error, its_error in zip(mine, theirs, errors, rounding_errors(weights), strict=True)
    )
