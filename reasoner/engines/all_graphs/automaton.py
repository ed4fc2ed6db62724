"""Deciding a rule for graphs of every size, with a finite automaton that reads paths.

If a graph breaks a rule that has no `or`, the conclusion has an active walk there. Unrolled into a path, with
each node's letter on it, that walk breaks the rule too. A path is a word, which is read from the left. The
conclusion's walk goes straight along it. A premise's walks may go back and forth, but all that matters of
them is, at the last node, which states of the table lead to which, which are reached from the first side,
and which reach the second. So the automaton is finite. It is searched breadth-first, and a path is dropped
once a premise is connected. It is also dropped if an earlier one ends alike with no more connections.

If a path's conclusion is connected, it is a shortest counterexample. Otherwise the states that were found
are an invariant.

Example. Strong union says `A _||_ B | C => A _||_ B | C, D`. In a DAG, A -> B is dropped, since the premise
is connected. After A -> D, the conclusion's walk may turn, since it has D given, and the premise's may not.
So A -> D <- B is a counterexample.

Source: the summaries are those of Shepherdson 1959, "The reduction of two-way automata to one-way automata".
Keeping only the least is from De Wulf, Doyen, Henzinger and Raskin 2006, "Antichains".
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from reasoner.engines.all_graphs.sketches import Sketch
from reasoner.graphs.edges import REVERSED, EdgeType
from reasoner.graphs.evidence import PathState, Summary
from reasoner.graphs.readings import GraphClause
from reasoner.limits import checkpoint
from reasoner.logic.triples import members


class _Word(NamedTuple):
    """A path, by its last node and edge, and the path before those."""

    letter: str | None
    state: str
    #: A matrix of bits for each premise, one after another. See `_Automaton._grown`.
    links: int
    edge_type: EdgeType | None
    before: "_Word | None"


def invariant_or_path(asked: GraphClause) -> tuple[PathState, ...] | Sketch:
    """Small letters count as capitals, so the path may have one on several nodes."""
    automaton, [conclusion] = _Automaton(asked), asked.clause.alternatives
    least: defaultdict[tuple[str | None, str], list[int]] = defaultdict(list)
    queue: list[_Word] = []

    def offer(words: Iterator[_Word]) -> None:
        for word in words:
            alike = least[word.letter, word.state]
            if all(links & ~word.links for links in alike):
                alike[:] = [*(links for links in alike if word.links & ~links), word.links]
                queue.append(word)

    offer(automaton.first())
    for word in queue:
        checkpoint("following the paths that may break the rule")
        if word.letter in conclusion.b and word.state in asked.giving.table.ends:
            return _path(word)
        offer(automaton.after(word))
    return tuple(
        PathState(letter, state, automaton.summaries(links))
        for (letter, state), alike in least.items()
        for links in alike
    )


def _path(last: _Word) -> Sketch:
    words = [last]
    while words[0].before is not None:
        words.insert(0, words[0].before)
    edges = ((node - 1, word.edge_type, node) for node, word in enumerate(words) if word.edge_type)
    return Sketch(tuple(word.letter for word in words), tuple(edges))


class _Automaton:
    def __init__(self, asked: GraphClause) -> None:
        self._asked, self._table = asked, asked.having.table
        self._width = len(self._table.states) + 1
        self._area = self._width**2
        self._step = cache(self._grown)

    def first(self) -> Iterator[_Word]:
        for letter in sorted(self._asked.clause.alternatives[0].a):
            yield from self._word(None, None, letter, self._asked.giving.table.start)

    def after(self, word: _Word) -> Iterator[_Word]:
        is_given = word.letter in self._asked.clause.alternatives[0].given
        for state, given, edge_type, into in self._asked.giving.table.turns:
            if state == word.state and given == is_given and edge_type in self._asked.edge_types:
                for letter in [*self._asked.clause.letters, None]:
                    yield from self._word(word, edge_type, letter, into)

    def _word(
        self, before: _Word | None, edge_type: EdgeType | None, letter: str | None, state: str
    ) -> Iterator[_Word]:
        """The longer path, unless it connects a premise."""
        links = 0
        for number, premise in enumerate(self._asked.clause.premises):
            old = self._matrix(before.links, number) if before else 0
            was_given = before is not None and before.letter in premise.given
            new = self._step(old, was_given, edge_type, *(letter in part for part in premise.sets))
            if new >> self._area - 1:
                return
            links |= new << number * self._area
        yield _Word(letter, state, links, edge_type, before)

    def _matrix(self, links: int, number: int) -> int:
        return links >> number * self._area & (1 << self._area) - 1

    def _rows(self, matrix: int) -> list[int]:
        return [matrix >> row * self._width & (1 << self._width) - 1 for row in range(self._width)]

    def _grown(
        self, matrix: int, was_given: bool, edge_type: EdgeType | None, in_a: bool, in_b: bool, is_given: bool
    ) -> int:
        """A premise's matrix after one more edge. It has a row and a column for each state at the last node.

        A last row is for the first side, and a last column for the second, so the last bit says "connected".
        """
        table, width, index = self._table, self._width, self._table.states.index
        side = width - 1
        # The new node's states come first, then the sides, and then the states of the node before.
        *old, from_side = ((row & ~(1 << side)) << width | row & 1 << side for row in self._rows(matrix))
        rows = [*[0] * side, from_side | in_a << index(table.start), *old]
        for end in table.ends if in_b else ():
            rows[index(end)] |= 1 << side
        for state, given, leaving, into in table.turns:
            if leaving == edge_type and given == was_given:
                rows[width + index(state)] |= 1 << index(into)
            if REVERSED[leaving] == edge_type and given == is_given:
                rows[index(state)] |= 1 << width + index(into)
        for via in range(len(rows)):  # Warshall's closure. No walk goes on from the second side to the first.
            if via != side:
                rows = [row | rows[via] if row >> via & 1 else row for row in rows]
        diagonal = sum(1 << state * width + state for state in range(side))
        return sum((rows[row] & (1 << width) - 1) << row * width for row in range(width)) & ~diagonal

    def summaries(self, links: int) -> tuple[Summary, ...]:
        return tuple(self._summary(self._matrix(links, n)) for n in range(len(self._asked.clause.premises)))

    def _summary(self, matrix: int) -> Summary:
        states, (*rows, reached) = self._table.states, self._rows(matrix)
        pairs = [(state, column) for state, row in zip(states, rows, strict=True) for column in members(row)]
        return Summary(
            frozenset(states[column] for column in members(reached)),
            frozenset(state for state, column in pairs if column == len(states)),
            frozenset((state, states[column]) for state, column in pairs if column < len(states)),
        )
