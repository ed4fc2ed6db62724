"""Which claims a graph breaks, for many graphs in turn. Each statement has one bit of some big integers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import compress

from reasoner.engines.graphs.separation import separates_all, spread
from reasoner.graphs.criterion import has_ribbon
from reasoner.graphs.graph import Graph
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import mask_of, members


class Scorer:
    def __init__(self, size: int, claims: Sequence[Disjunction]) -> None:
        self._claims = claims
        self._triples = [triple for claim in claims for triple in claim.triples]
        self._owners = [number for number, claim in enumerate(claims) for _ in claim.triples]
        self._sources, self._targets, self._given = (
            _bits_by_node(size, [t[i] for t in self._triples]) for i in range(3)
        )
        self._every = (1 << len(self._triples)) - 1
        self._free = [self._every ^ bits for bits in self._given]
        denied = (place < len(claim.premises) for claim in claims for place in range(len(claim.triples)))
        self._denied = _as_bits(denied)
        self._is_plain = all(len(claim.triples) == 1 for claim in claims)

    def broken(self, graph: Graph) -> int:
        """A bit for each claim that the graph does not have."""
        sources = {node: bits for node, bits in enumerate(self._sources) if bits}
        connected = 0
        for active, target in zip(
            spread(graph, sources, self._given, self._free, 0, lambda: None), self._targets, strict=True
        ):
            connected |= active & target
        if has_ribbon(graph):
            places = members(connected)
            by_paths = separates_all(graph, [self._triples[place] for place in places])
            connected ^= mask_of(compress(places, by_paths))
        false = connected ^ self._denied
        if self._is_plain:
            return false
        return (1 << len(self._claims)) - 1 ^ mask_of(
            self._owners[place] for place in members(self._every ^ false)
        )


def _as_bits(flags: Iterable[bool]) -> int:
    return int("0" + "".join("01"[flag] for flag in flags)[::-1], 2)


def _bits_by_node(size: int, masks: Sequence[int]) -> list[int]:
    """For each node, a bit for each of the sets that has it."""
    digits = [bytearray(b"0" * (len(masks) + 1)) for _ in range(size)]
    nodes_of = cache(members)
    for place, mask in enumerate(masks):
        for node in nodes_of(mask):
            digits[node][~place] = ord("1")
    return [int(row, 2) for row in digits]


def weigher(costs: Mapping[int, int]) -> Callable[[int], int]:
    """The total cost of some claims, each given by its bit. It counts once for each binary digit."""
    numbers = range(max(costs, default=0) + 1)
    digits = range(max(costs.values(), default=0).bit_length())
    having = [_as_bits(bool(costs.get(number, 0) >> digit & 1) for number in numbers) for digit in digits]
    return lambda claims: sum((claims & mask).bit_count() << digit for digit, mask in enumerate(having))
