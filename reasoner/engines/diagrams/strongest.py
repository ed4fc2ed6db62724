"""The strongest statements of a model, found on one decision diagram that holds all its statements on sets.

In `A _||_ B | C`, each variable has one of four places, so two questions tell which. The first asks whether
it is on a side. The second asks whether that side is A or, if it is on neither, whether it is given. The
statement holds iff each pair across its sides is independent given every set between C and all its variables.
So a pair's diagram is rebuilt with both branches required at a variable on a side, and the results for all
pairs are intersected. A statement is among the strongest iff no further variable can be put on a side, which
takes one more operation for each variable.

Example. The model of `a _||_ b, c` also has `a _||_ b` and `a _||_ b | c`. In both, c is on neither side, and
putting it beside b gives a member. So they go, as do the two with b and c swapped, and `a _||_ b, c` is left.

Source: the reduction to pairs is from Matúš 1992. The diagram is particular to this project.
"""

from collections.abc import Iterator
from itertools import combinations

from oxidd.util import BooleanOperator

from reasoner.engines.closure import Selection
from reasoner.engines.diagrams.families import Families, Family, within_room
from reasoner.engines.diagrams.pairs import PairDiagrams
from reasoner.limits import checkpoint
from reasoner.logic.triples import Triple, members, unordered


class Strongest:
    """For the variable v, the first question has the number v, and the second the number size + v."""

    def __init__(self, model: PairDiagrams) -> None:
        self._size = size = model.size
        self._families = families = Families([x for v in model.families.order for x in (v, size + v)])
        self._on_a_side, self._second = families.having[:size], families.having[size:]
        with within_room():
            self._found = self._maximal(self._all_members(model))

    def _with_both_sides(self, *, in_one_order: bool) -> Family:
        """All statements; or of each and its mirror image, the one whose first variable on a side is in A."""
        has_a = has_b = a_first = self._families.none
        for v in reversed(self._families.order[::2]):
            on_a_side, second = self._on_a_side[v], self._second[v]
            a_first = on_a_side.ite(second & has_b, a_first)
            has_a, has_b = has_a | on_a_side & second, has_b | on_a_side & ~second
        return a_first if in_one_order else has_a & has_b

    def _all_members(self, model: PairDiagrams) -> Family:
        families, on_a_side, second = self._families, self._on_a_side, self._second
        copy = model.families.copier(
            families, lambda v, high, low: on_a_side[v].ite(high & low, second[v].ite(high, low))
        )
        found = self._with_both_sides(in_one_order=False)
        for i, j in combinations(model.families.order[::-1], 2):
            checkpoint("looking for the strongest statements")
            is_across = on_a_side[i] & on_a_side[j] & (second[i] ^ second[j])
            found &= is_across.imp(copy(model.sets_of((min(i, j), max(i, j)))))
            families.pause()
        return found

    def _maximal(self, every: Family) -> Family:
        found = every & self._with_both_sides(in_one_order=True)
        for v, on_a_side in enumerate(self._on_a_side):
            can_move = every.apply_exists(BooleanOperator.AND, on_a_side, on_a_side & self._second[v])
            found &= on_a_side | ~can_move
            self._families.pause()
        return found

    def statements(self, selection: Selection) -> Iterator[Triple]:
        """Those on fewest variables first, and then those with fewest given."""
        families, size, found = self._families, self._size, self._found
        with within_room():
            for v in members(selection.sides):
                found &= self._on_a_side[v]
            places = [(self._on_a_side[v], self._second[v]) for v in families.order[::2]]
            by_given = self._by_number([~side & second for side, second in places])
            for used in self._by_number([side | second for side, second in places]):
                layer = found & used
                for count, given in enumerate(by_given if layer.satisfiable() else ()):
                    checkpoint()
                    for mask in families.sets(layer & given) if selection.size in (None, count) else ():
                        sides, seconds = mask & (1 << size) - 1, mask >> size
                        yield unordered((sides & seconds, sides & ~seconds, seconds & ~sides))

    def _by_number(self, conditions: list[Family]) -> list[Family]:
        """For each number, the cases in which just so many of the conditions are met."""
        none, exactly = self._families.none, [self._families.all]
        for condition in reversed(conditions):
            exactly = list(map(condition.ite, [none, *exactly], [*exactly, none]))
        return exactly
