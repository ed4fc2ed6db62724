"""Do some clauses hold in all graphs? `implies --rule` and `equivalent --kind` both come to this."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, Protocol

from reasoner.engines.all_graphs.automaton import invariant_or_path
from reasoner.engines.all_graphs.folding import Folding
from reasoner.engines.all_graphs.sketches import Sketch, lacking_letters
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Counterexample, Invariant, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.readings import GraphClause, instance
from reasoner.limits import share_of_time
from reasoner.logic.rules import is_single

#: How many graphs folding tries, to find a smaller counterexample than the one at hand, or to find any;
#: and how many instances listing tries. These are fixed, so that equal questions get equal answers.
_FOR_A_SMALLER, _FOR_ANY, _BY_LISTING = 200_000, 8_000, 100_000
#: Where no walk is left to fold, the search would go on for ever.
_MOST_NODES = 12
_SHARE_FOR_A_SMALLER = 0.5


class Refuted(NamedTuple):
    graph: Graph
    evidence: Counterexample
    #: Whether no graph with fewer nodes breaks a clause.
    smallest: bool
    #: An active walk for each conclusion, if there is a criterion.
    walks: tuple[Walk, ...]


class Open(NamedTuple):
    """No graph on up to so many nodes breaks a clause."""

    size: int
    #: Whether that was tried only with one edge to a pair, though the kind allows more.
    is_simple: bool

    def __str__(self) -> str:
        if not self.size:
            return "the graphs that could be counterexamples are too many to try"
        simple = ", with at most one edge to a pair," * self.is_simple
        return f"no graph on up to {self.size} nodes{simple} is a counterexample"


class _Search(Protocol):
    def on(self, size: int) -> Sketch | None: ...


def decided(clauses: Sequence[GraphClause]) -> Invariant | Refuted | Open:
    invariants, paths, unsettled = [], {}, {}
    for number, asked in enumerate(clauses):
        found = invariant_or_path(asked) if _has_one_walk(asked) else None
        if isinstance(found, Sketch):
            if _is_instance(path := found.completed(asked.clause)):
                paths[number] = path
        elif found is not None and asked.is_about_walks:
            invariants.append(found)
            continue
        unsettled[number] = asked
    if not unsettled:
        return Invariant(tuple(invariants))
    return _among_small_graphs(unsettled, paths)


def _has_one_walk(asked: GraphClause) -> bool:
    return asked.has_tables and len(asked.clause.alternatives) == 1


def _is_instance(sketch: Sketch) -> bool:
    singles = [letter for letter in sketch.letters if letter and is_single(letter)]
    return len(set(singles)) == len(singles)


def _among_small_graphs(clauses: dict[int, GraphClause], paths: dict[int, Sketch]) -> Refuted | Open:
    """A shortest path need not be a smallest graph, since a walk may come back to a node."""
    best = min(paths, key=lambda number: len(paths[number].letters), default=None)
    searches = {n: _search(asked, _FOR_A_SMALLER if paths else _FOR_ANY) for n, asked in clauses.items()}
    needed = {number: len(lacking_letters(asked.clause, frozenset())) for number, asked in clauses.items()}
    is_simple = any(
        not _has_one_walk(asked) and not KINDS[asked.having.kind].is_acyclic and asked.having == asked.giving
        for asked in clauses.values()
    )
    least, cleared = min(needed.values()), 0
    with suppress(Undecided), share_of_time(_SHARE_FOR_A_SMALLER):
        for size in count(least):
            if best is not None and size == len(paths[best].letters):
                return _refuted(clauses[best], best, paths[best], smallest=True)
            if best is None and size > _MOST_NODES:
                break
            for number, search in searches.items():
                if size >= needed[number] and (sketch := search.on(size)):
                    return _refuted(clauses[number], number, sketch, smallest=size == least or not is_simple)
            cleared = size
    if best is None:
        return Open(cleared, is_simple)
    return _refuted(clauses[best], best, paths[best], smallest=False)


def _search(asked: GraphClause, effort: int) -> _Search:
    if _has_one_walk(asked):
        return Folding(asked, effort)
    from reasoner.engines.all_graphs.listing import GraphListing

    return GraphListing(asked, _BY_LISTING)


def _refuted(asked: GraphClause, number: int, sketch: Sketch, *, smallest: bool) -> Refuted:
    names, edges = sketch.drawing()
    sets = {
        letter: frozenset(names[node] for node in sketch.nodes_with(frozenset([letter])))
        for letter in asked.clause.letters
    }
    lacking, walks = asked.giving.of(names, edges), []
    for statement in asked.clause.alternatives if has_criterion(lacking) else ():
        a, b, given = map(lacking.universe.numbers, instance(statement, sets).sets)
        if isinstance(walk := walk_or_cut(lacking, (a, b, given)), Walk):
            walks.append(walk)
    return Refuted(asked.drawn(names, edges), Counterexample(number, sets), smallest, tuple(walks))
