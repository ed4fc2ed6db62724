"""Many models on the same few variables at once. Each statement has an integer, with a bit for each model."""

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
    """Of unordered elementary statements, or of whole ordered triples."""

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
        """The models that lack a statement which their counterpart has."""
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
