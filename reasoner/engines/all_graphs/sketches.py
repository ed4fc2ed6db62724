"""Graphs whose nodes have the letters of a rule, and no names yet."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple, TypeAlias

from reasoner.graphs.edges import Edge, EdgeType, edge
from reasoner.logic.rules import Clause, is_single

Link: TypeAlias = tuple[int, EdgeType, int]


class Sketch(NamedTuple):
    #: For each node, its letter if it has one.
    letters: tuple[str | None, ...]
    links: tuple[Link, ...]

    def completed(self, clause: Clause) -> "Sketch":
        """With the fewest lone nodes that make it an instance. They connect nothing."""
        return Sketch(self.letters + lacking_letters(clause, frozenset(self.letters)), self.links)

    def nodes_with(self, letters: frozenset[str]) -> list[int]:
        return [node for node, letter in enumerate(self.letters) if letter in letters]

    def names(self) -> list[str]:
        """The nodes of A are a, or else a1, a2 and so on. Those without a letter are named after v."""
        stems = [(letter or "v").lower() for letter in self.letters]
        uses = Counter(stems)
        names: list[str] = []
        for stem in stems:
            numbered = (f"{stem}{'_' * stem[-1].isdigit()}{number}" for number in count(1))
            fresh = (name for name in numbered if name not in names and name not in uses)
            names.append(stem if uses[stem] == 1 else next(fresh))
        return names

    def drawing(self) -> tuple[list[str], list[Edge]]:
        names = self.names()
        return names, [edge(names[u], edge_type, names[v]) for u, edge_type, v in self.links]


@lru_cache(maxsize=4096)
def lacking_letters(clause: Clause, used: frozenset[str | None]) -> tuple[str, ...]:
    """The fewest further letters with which each small one is used, and no side is empty."""
    singles = [letter for letter in clause.letters if is_single(letter) and letter not in used]
    sides = (side for statement in clause.statements for side in (statement.a, statement.b))
    empty = [side for side in sides if side.isdisjoint([*used, *singles])]
    letters = sorted(set[str]().union(*empty))
    choices: Iterable[tuple[str, ...]] = (
        chosen for size in range(len(letters) + 1) for chosen in combinations(letters, size)
    )
    return (*singles, *next(chosen for chosen in choices if not any(s.isdisjoint(chosen) for s in empty)))
