"""Reasoning about many models on the same few variables at once.

A census asks the same question of every small graph, and the instances of the axioms are the same for all
of them. So each statement gets one long integer, whose bit m says whether model m has the statement. The
bitwise `and` of an instance's premises then marks every model to which the instance applies, and a bitwise
`or` adds its conclusion to them all. Repeating that until nothing changes closes every model.

Example. Model 0 has `a _||_ b`, model 2 has `a _||_ c | b`, and model 1 has both. With model 0 as the
rightmost bit, the two statements have the integers 011 and 110. Their `and` is 010, so contraction adds
`a _||_ c` and `a _||_ b | c` to model 1 alone.

Source: elementary. Programmers call it bit slicing.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from reasoner.engines.sat.grounding import ground_on
from reasoner.limits import checkpoint
from reasoner.logic.axioms import Axioms
from reasoner.logic.triples import Triple, elementary_parts


@cache
def _instances(size: int, axioms: Axioms, elementary: bool) -> list[tuple[list[Triple], list[Triple]]]:
    ground = ground_on(size, axioms.clauses(elementary=elementary), elementary)
    triples = ground.atoms.triples(list(range(len(ground.atoms))))
    rows = (
        (len(clause.premises), [triples[i] for i in row])
        for clause, table in ground.tables
        for row in table.tolist()
    )
    return [(row[:count], row[count:]) for count, row in rows]


_parts = cache(lambda triple: list(elementary_parts(triple)))


class Batch:
    """Some models, each a set of unordered elementary statements, or else of whole ordered triples."""

    def __init__(self, size: int, elementary: bool, models: Iterable[Iterable[Triple]]) -> None:
        self._size, self._elementary = size, elementary
        listed: dict[Triple, int] = defaultdict(int)
        for place, triples in enumerate(models):
            for triple in triples:
                listed[triple] |= 1 << place
        self._bits: dict[Triple, int] = defaultdict(int)
        for triple, bits in listed.items():
            for part in _parts(triple) if elementary else [triple]:
                self._bits[part] |= bits

    def closed(self, axioms: Axioms) -> "Batch":
        """Each model's closure. No rule may have `or`."""
        result = Batch(self._size, self._elementary, [])
        result._bits = bits = self._bits.copy()
        before = None
        while bits != before:
            checkpoint()
            before = bits.copy()
            for premises, (conclusion,) in _instances(self._size, axioms, self._elementary):
                having = -1
                for premise in premises:
                    having &= bits[premise]
                bits[conclusion] |= having
        return result

    def lacking(self, wanted: "Batch") -> int:
        """A bit for each model that lacks a statement of the model at the same place in `wanted`."""
        found = 0
        for triple, bits in wanted._bits.items():
            found |= bits & ~self._bits[triple]
        return found

    def breaking(self, axioms: Axioms) -> int:
        """The models that are not closed."""
        found = 0
        for premises, alternatives in _instances(self._size, axioms, self._elementary):
            having = -1
            for premise in premises:
                having &= self._bits[premise]
            for alternative in alternatives:
                having &= ~self._bits[alternative]
            found |= having
        return found

    def model(self, place: int) -> list[Triple]:
        return sorted(triple for triple, bits in self._bits.items() if bits >> place & 1)
