"""Proofs for strictly positive distributions, from linear identities between the logarithms of margins.

Each statement is such an identity, with the coefficients of its imset. To show `i _||_ j | K`, look only at
the margins that hold both i and j. If some rational combination of known identities leaves just the margin on
i, j and K among those, then that margin is a product of a factor without i and a factor without j.

So for each pair i, j, the known identities are cut down to those margins, and Gaussian elimination finds
each single margin that they span.

Example. Write ab for log p(a, b), and so on. On the margins with both a and b, the statement `a _||_ b | c`
says abc = 0, and `a _||_ c | b` says abc - ab = 0. Their difference leaves ab, so `a _||_ b`: intersection.

Source: Spohn 1994 has a rule that needs it. For the method, see Tanaka, Studený, Takemura and Sei 2015,
"A linear-algebraic tool for conditional independence inference".
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from reasoner.distributions.imsets import imset
from reasoner.engines.closure import Problem
from reasoner.engines.proofs.builder import Logarithms
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, singletons


class _Identity(NamedTuple):
    """The coefficient of each margin, and the multiple of each known statement that gives them."""

    margins: dict[int, Fraction]
    origins: dict[int, Fraction]

    def subtract(self, other: "_Identity", pivot: int) -> None:
        """Subtract the multiple of the other that cancels the margin `pivot`."""
        times = self.margins[pivot] / other.margins[pivot]
        for mine, theirs in zip(self, other, strict=True):
            for key, value in theirs.items():
                if rest := mine.pop(key, 0) - times * value:
                    mine[key] = rest


def _reduced(known: Sequence[Triple], pair: int) -> dict[int, _Identity]:
    """The identities on the margins that hold the pair, each with a margin that no other has."""
    rows: dict[int, _Identity] = {}
    for number, triple in enumerate(known):
        checkpoint()
        margins = {margin: Fraction(sign) for margin, sign in imset(triple) if margin & pair == pair}
        row = _Identity(margins, {number: Fraction(1)})
        for pivot in sorted(rows.keys() & margins):
            row.subtract(rows[pivot], pivot)
        if margins:
            pivot = max(margins)
            for other in rows.values():
                if pivot in other.margins:
                    other.subtract(row, pivot)
            rows[pivot] = row
    return rows


def consequences(closed: Problem, _goal: Triple) -> Iterator[tuple[Triple, Logarithms]]:
    """The elementary statements that one combination gives. The premises are all that is known so far."""
    known = closed.premises
    is_known = set(known).__contains__
    for i, j in combinations(singletons((1 << closed.size) - 1), 2):
        for margin, (margins, origins) in _reduced(known, i | j).items():
            if len(margins) == 1 and not is_known(triple := (i, j, margin ^ i ^ j)):
                multipliers = tuple(-origins[number] / margins[margin] for number in sorted(origins))
                yield triple, Logarithms([known[number] for number in sorted(origins)], multipliers)
