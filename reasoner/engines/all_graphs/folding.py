"""Looking for a graph with few nodes that breaks a rule without `or`, by letting a walk fold onto itself.

Fewer edges separate more. So if any graph breaks the rule, then so does the part of it that one active walk
of the conclusion uses, with some lone nodes to keep the premises' sides from being empty. The search grows
that walk an edge at a time, to a new node or back to an old one, and turns back once a premise is connected.
Each edge must take the walk somewhere new, so no graph needs to be tried with edges that it does not use.

Example. In a chain graph, a walk may go along a line to a given node, and come back. So A -> v -- C -- v <- B
connects A and B given C. As a path, that has two copies of v. The search also tries the graph with one.

Source: elementary.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from reasoner.engines.all_graphs.sketches import Link, Sketch, lacking_letters
from reasoner.engines.graphs.separation import separated
from reasoner.errors import Undecided
from reasoner.graphs.criterion import Criterion, has_ribbon
from reasoner.graphs.edges import REVERSED, EdgeType
from reasoner.graphs.readings import GraphClause, Reading
from reasoner.graphs.validity import misfit
from reasoner.limits import checkpoint
from reasoner.logic.rules import is_single
from reasoner.logic.statement import Statement

_Position: TypeAlias = tuple[int, str]
_Turns: TypeAlias = dict[tuple[str, bool], list[tuple[EdgeType, str]]]


class Folding:
    """Over all its searches it tries at most `effort` graphs, and then raises Undecided."""

    def __init__(self, asked: GraphClause, effort: int) -> None:
        self._asked, self._clause, self._effort = asked, asked.clause, effort
        [self._conclusion] = asked.clause.alternatives
        self._turns = {reading: self._turns_of(reading.table) for reading in (asked.having, asked.giving)}

    def _turns_of(self, table: Criterion) -> _Turns:
        turns: _Turns = defaultdict(list)
        for state, given, edge_type, into in table.turns:
            if edge_type in self._asked.edge_types:
                turns[state, given].append((edge_type, into))
        return turns

    def on(self, size: int) -> Sketch | None:
        """A graph on at most so many nodes that breaks the clause, if there is one."""
        starts = (Sketch((letter,), ()) for letter in sorted(self._conclusion.a))
        return next((found for start in starts for found in self._grown(start, set(), size)), None)

    def _grown(self, sketch: Sketch, earlier: set[_Position], size: int) -> Iterator[Sketch]:
        """`earlier` is where the conclusion's walks could be without the last edge."""
        asked, letters = self._asked, sketch.letters
        if len(letters) + len(lacking_letters(self._clause, frozenset(letters))) > size:
            return
        checkpoint("looking for a small graph that breaks the rule")
        self._effort -= 1
        if self._effort < 0:
            raise Undecided("the graphs are too many to try")
        if not all(self._has_premise(sketch, premise) for premise in self._clause.premises):
            return
        if len(sketch.links) >= len(letters) and not self._fits(sketch):  # A tree always fits.
            return
        reached = self._reached(sketch, asked.giving, self._conclusion)
        if self._ends(sketch, asked.giving, self._conclusion, reached):
            # If only a ribbon's walk connects, another counterexample has none: see `is_about_walks`.
            if not self._separates_at_a_ribbon(sketch, asked.giving, self._conclusion):
                yield sketch.completed(self._clause)
            return
        fresh = [x for x in self._clause.letters if not (is_single(x) and x in letters)]
        for link in dict.fromkeys(self._next_links(sketch, reached, earlier)):
            is_old = link[2] < len(letters)
            for more in [()] if is_old else [(letter,) for letter in [*fresh, None]]:
                yield from self._grown(Sketch((*letters, *more), (*sketch.links, link)), reached, size)

    def _next_links(self, sketch: Sketch, reached: set[_Position], earlier: set[_Position]) -> Iterator[Link]:
        turns = self._turns[self._asked.giving]
        for node, state in sorted(reached - earlier):
            for edge_type, into in turns[state, sketch.letters[node] in self._conclusion.given]:
                for other in reversed(range(len(sketch.letters) + 1)):  # A new node makes a plainer graph.
                    if other != node and (other, into) not in reached:
                        yield node, edge_type, other

    def _fits(self, sketch: Sketch) -> bool:
        readings = dict.fromkeys([self._asked.having, self._asked.giving])
        return not any(misfit(reading.of(*sketch.drawing()), reading.kind) for reading in readings)

    def _has_premise(self, sketch: Sketch, premise: Statement) -> bool:
        having = self._asked.having
        if premise.b.isdisjoint(sketch.letters):
            return True
        if not self._ends(sketch, having, premise, self._reached(sketch, having, premise)):
            return True
        return not self._asked.is_about_walks and self._separates_at_a_ribbon(sketch, having, premise)

    def _reached(self, sketch: Sketch, reading: Reading, statement: Statement) -> set[_Position]:
        turns, start = self._turns[reading], reading.table.start
        along = defaultdict(list)
        for u, edge_type, v in sketch.links:
            along[u, edge_type].append(v)
            along[v, REVERSED[edge_type]].append(u)
        queue = [(node, start) for node in sketch.nodes_with(statement.a)]
        seen = set(queue)
        for node, state in queue:
            for edge_type, into in turns[state, sketch.letters[node] in statement.given]:
                for other in along.get((node, edge_type), ()):
                    if (other, into) not in seen:
                        seen.add((other, into))
                        queue.append((other, into))
        return seen

    @staticmethod
    def _ends(sketch: Sketch, reading: Reading, statement: Statement, reached: set[_Position]) -> bool:
        ends = reading.table.ends
        return any(sketch.letters[node] in statement.b and state in ends for node, state in reached)

    @staticmethod
    def _separates_at_a_ribbon(sketch: Sketch, reading: Reading, statement: Statement) -> bool:
        graph, (a, b, given) = reading.of(*sketch.drawing()), map(sketch.nodes_with, statement.sets)
        return has_ribbon(graph) and separated(graph, (a, b, given))
