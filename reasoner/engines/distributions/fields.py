"""Small finite fields, as tables of sums and products.

The field with p^k elements consists of the polynomials of degree below k over the integers modulo p, each
numbered by its coefficients as digits. To multiply them, x^k is replaced by some such polynomial. The
replacements are tried in turn, until the powers of x run through every element but zero.

Example. In GF(4), x^2 = x + 1, so the powers of x are 1, x and x + 1, which have the numbers 1, 2 and 3.

Source: any textbook of algebra.
"""

from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from reasoner.engines.distributions.functions import Array


class Field(NamedTuple):
    sums: Array
    products: Array

    def dot(self, vectors: Array, other: Array) -> Array:
        total: Array = reduce(lambda x, y: self.sums[x, y], self.products[vectors, other].T)
        return total


def _prime_and_degree(order: int) -> tuple[int, int]:
    """The least prime factor, and how often it divides."""
    prime = next(p for p in range(2, order + 1) if order % p == 0)
    return prime, sum(order % prime**k == 0 for k in range(1, order))


def orders(most: int) -> list[int]:
    """The sizes that a field can have."""
    return [order for order in range(2, most + 1) if pow(*_prime_and_degree(order)) == order]


@cache
def field_of(order: int) -> Field:
    prime, degree = _prime_and_degree(order)
    places = prime ** np.arange(degree)
    digits = np.arange(order)[:, None] // places % prime

    def powers_of_x(replacement: Array) -> list[int]:
        powers = [1]
        while len(powers) < order:
            *lower, top = digits[powers[-1]]
            powers.append(int((np.array([0, *lower]) + top * replacement) % prime @ places))
        return powers

    cycles = (powers[:-1] for powers in map(powers_of_x, digits) if powers[-1] == 1)
    powers = np.array(next(cycle for cycle in cycles if len(set(cycle)) == order - 1))
    exponents, products = np.arange(order - 1), np.zeros((order, order), dtype=np.int64)
    products[powers[:, None], powers] = powers[(exponents[:, None] + exponents) % (order - 1)]
    return Field((digits[:, None] + digits) % prime @ places, products)
