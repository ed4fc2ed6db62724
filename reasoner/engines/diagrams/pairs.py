"""A model as one decision diagram for each pair of variables: the sets that make the pair independent.

Operations on models act on these diagrams, so they never list the statements. The dual swaps each node's two
branches. A marginal follows only the branch without each dropped variable, and a conditional only the branch
with it. An intersection intersects each pair's two diagrams.

Example, on a, b, c, d. Let the pair (a, b) have the sets that hold c: {c} and {c, d}. In the dual it has
those that lack c. In the marginal on a, b, d it has none, and in the conditional on c it has all.

Source: marginals and conditionals are the minors of Matúš 1997, "Conditional independence structures
examined via minors". Doing them on diagrams is particular to this project.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from reasoner.engines.closure import EVERYTHING, Members, Selection
from reasoner.engines.diagrams.families import Families, Family, within_room
from reasoner.engines.diagrams.fixpoint import Pair, separation_families
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, chain, mask_of, unordered


def pair_of(triple: Triple) -> Pair:
    a, b, _ = unordered(triple)
    return a.bit_length() - 1, b.bit_length() - 1


class PairDiagrams(Members):
    """A pair's diagram does not ask about its own two variables. A pair with no diagram has no set."""

    elementary = True

    def __init__(self, families: Families, by_pair: Mapping[Pair, Family]) -> None:
        self.families, self.size = families, len(families.order)
        self.by_pair = {pair: family for pair, family in sorted(by_pair.items()) if family.satisfiable()}

    @classmethod
    def of(cls, model: Members) -> Self:
        """From a model whose elementary statements are few enough to list."""
        families, by_pair = Families(range(model.size)), dict[Pair, Family]()
        with within_room():
            for a, b, given in model.statements():
                pair, one = pair_of((a, b, given)), families.between(given, a | b | given)
                by_pair[pair] = by_pair.get(pair, one) | one
                families.pause()
        return cls(families, by_pair)

    def diagrams(self) -> Self:
        return self

    def sets_of(self, pair: Pair) -> Family:
        return self.by_pair.get(pair, self.families.none)

    def holds(self, triple: Triple) -> bool:
        return all(self.families.contains(self.sets_of(pair_of(part)), part[2]) for part in chain(triple))

    def count(self) -> int:
        # With and without each of the pair's own variables, a diagram counts each set four times.
        return sum(map(self.families.count, self.by_pair.values())) // 4

    def statements(self, selection: Selection = EVERYTHING) -> Iterator[Triple]:
        families, lacking = self.families, self.families.lacking
        pairs = [pair for pair in self.by_pair if not selection.sides & ~mask_of(pair)]
        with within_room():
            for size in range(self.size - 1):
                for i, j in pairs if selection.size in (None, size) else []:
                    checkpoint()
                    for given in families.of_size(self.by_pair[i, j], size, lacking[i] & lacking[j]):
                        yield 1 << i, 1 << j, given

    @within_room()
    def is_model_of(self, graph: Graph) -> bool:
        return all(self.sets_of(pair) == sets for pair, sets in separation_families(self.families, graph))

    @within_room()
    def minor(
        self, kept: Sequence[int], given: int = 0, *, dual: bool = False, into: Families | None = None
    ) -> "PairDiagrams":
        """On the variables `kept`, numbered anew in that order. Of the others, `given` are given."""
        number = {old: new for new, old in enumerate(kept)}
        families = into or Families([number[old] for old in self.families.order if old in number])
        asked = families.lacking if dual else families.having

        def join(variable: int, high: Family, low: Family) -> Family:
            if variable in number:
                return asked[number[variable]].ite(high, low)
            return high if given >> variable & 1 else low

        copy = self.families.copier(families, join)
        pairs = ((i, j) for i, j in self.by_pair if i in number and j in number)
        return PairDiagrams(
            families,
            {pair_of((1 << number[i], 1 << number[j], 0)): copy(self.by_pair[i, j]) for i, j in pairs},
        )

    @within_room()
    def among(self, other: "PairDiagrams", *, inside: bool) -> "PairDiagrams":
        """The members that are inside the other model, or else outside it. The result shares this manager."""
        theirs, by_pair = other.minor(range(self.size), into=self.families), {}
        for pair, family in self.by_pair.items():
            by_pair[pair] = family & (theirs.sets_of(pair) if inside else ~theirs.sets_of(pair))
            self.families.pause()
        return PairDiagrams(self.families, by_pair)
