"""The paths into which walks unroll, as the kernel follows them. No engine shares this code.

If a graph breaks a clause, the conclusion has an active walk there. Unroll that walk into a path, with a copy
of a node for each visit, and give each copy the letter of its node. Each walk in the path is also one in the
graph, so the premises hold in the path too. So the clause holds in all graphs if it does in all such paths.

A path is built from the left. All that matters of it so far is a `PathState`, and those are finitely many.
A state that claims fewer connections than a path has can stand in for it, since it rules out no more.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from reasoner.graphs.edges import REVERSED, EdgeType
from reasoner.graphs.evidence import PathState, Summary
from reasoner.limits import checkpoint
from reasoner.logic.rules import Clause
from reasoner.logic.statement import Statement

if TYPE_CHECKING:
    from reasoner.graphs.criterion import Criterion

#: Whether a walk is at the new last node or at the one before, and its state there.
_Position: TypeAlias = tuple[bool, str]

_MOST_PATHS = 5_000
_NO_WALKS = Summary(frozenset(), frozenset(), frozenset())


class Unrolling:
    """The premises of a clause go by the table `having`, and its one conclusion by `giving`."""

    def __init__(
        self, clause: Clause, having: "Criterion", giving: "Criterion", edge_types: Sequence[EdgeType]
    ) -> None:
        self._clause, self._having, self._giving, self._edge_types = clause, having, giving, edge_types
        [self._conclusion] = clause.alternatives
        self._extended = cache(self._summary)

    def first(self) -> Iterator[PathState]:
        """The paths of one node. Its letter is on one side at most, so no premise is connected."""
        for letter in sorted(self._conclusion.a):
            summaries = (self._summary(premise, _NO_WALKS, None, None, letter) for premise in self._premises)
            yield PathState(letter, self._giving.start, tuple(filter(None, summaries)))

    def after(self, path: PathState) -> Iterator[PathState]:
        """Each way for the conclusion's walk to go on to a new node, while no premise is connected."""
        checkpoint()
        here = path.state, path.letter in self._conclusion.given
        for turn in self._giving.turns:
            if (turn.state, turn.given) == here and turn.edge_type in self._edge_types:
                for letter in [None, *self._clause.letters]:
                    summaries = [
                        self._extended(premise, summary, path.letter in premise.given, turn.edge_type, letter)
                        for premise, summary in zip(self._premises, path.premises, strict=True)
                    ]
                    if None not in summaries:
                        yield PathState(letter, turn.into, tuple(filter(None, summaries)))

    def breaks_the_clause(self, path: PathState) -> bool:
        return path.letter in self._conclusion.b and path.state in self._giving.ends

    def is_shown_to_hold(self) -> bool:
        """Follow all the paths, where no certificate lists their states. False if those are too many."""
        known, queue = PathStates(), list(self.first())
        for number, path in enumerate(queue):
            if self.breaks_the_clause(path) or number > _MOST_PATHS:
                return False
            if path not in known:
                known.add(path)
                queue += self.after(path)
        return True

    @property
    def _premises(self) -> tuple[Statement, ...]:
        return self._clause.premises

    def _summary(
        self,
        premise: Statement,
        old: Summary,
        was_given: bool | None,
        edge_type: EdgeType | None,
        letter: str | None,
    ) -> Summary | None:
        """With one more edge, and a node of this letter. None if the premise is then connected."""
        table = self._having
        moves: defaultdict[_Position, set[_Position]] = defaultdict(set)
        for state, into in old.returns:
            moves[False, state].add((False, into))
        for turn in table.turns:
            if (turn.given, turn.edge_type) == (was_given, edge_type):
                moves[False, turn.state].add((True, turn.into))
            if (turn.given, REVERSED[turn.edge_type]) == (letter in premise.given, edge_type):
                moves[True, turn.state].add((False, turn.into))
        starts = [(False, state) for state in old.reached] + [(True, table.start)] * (letter in premise.a)
        ends = [(False, state) for state in old.reaching]
        ends += [(True, state) for state in table.ends if letter in premise.b]
        reached = _reach(moves, starts)
        if not reached.isdisjoint(ends):
            return None
        onward = {state: _reach(moves, [(True, state)]) for state in table.states}
        return Summary(
            frozenset(state for is_new, state in reached if is_new),
            frozenset(state for state in onward if not onward[state].isdisjoint(ends)),
            frozenset((s, into) for s in onward for is_new, into in onward[s] if is_new and into != s),
        )


def _reach(moves: defaultdict[_Position, set[_Position]], starts: Iterable[_Position]) -> set[_Position]:
    found = set(starts)
    while more := {position for each in found for position in moves[each]} - found:
        found |= more
    return found


class PathStates:
    """A set of states, and all that they stand in for."""

    def __init__(self, paths: Iterable[PathState] = ()) -> None:
        self._alike: defaultdict[tuple[str | None, str], list[PathState]] = defaultdict(list)
        for path in paths:
            self.add(path)

    def add(self, path: PathState) -> None:
        self._alike[path.letter, path.state].append(path)

    def __contains__(self, path: PathState) -> bool:
        return any(
            all(
                few.reached <= many.reached and few.reaching <= many.reaching and few.returns <= many.returns
                for few, many in zip(known.premises, path.premises, strict=True)
            )
            for known in self._alike[path.letter, path.state]
        )
