"""Looking for a graph with few nodes that breaks a rule, by trying each graph with each choice of sets.

This serves what the automaton does not: rules with `or`, and kinds that have no table. The graphs are those
of the census, one from each isomorphism class. All the instances of the rule go to a graph in one batch.

Example. Weak transitivity has 48 instances on 4 nodes: 24 choices of a, b and c, with the last node in L or
not. No DAG breaks one. The mixed graph a -> v <- b with v -- c does.

Source: elementary.
"""

from collections.abc import Iterator, Sequence
from itertools import compress, islice, permutations, product

from reasoner.engines.all_graphs.sketches import Sketch, lacking_letters
from reasoner.engines.census.isomorphs import as_graph, classes
from reasoner.engines.graphs.model import separated_many
from reasoner.engines.graphs.paths import Query
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.readings import GraphClause
from reasoner.graphs.validity import misfit
from reasoner.limits import checkpoint
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.statement import Statement

#: Beyond the kinds with one type of edge, there are too many graphs on 5 nodes to list them quickly.
_MOST_NODES, _MOST_NODES_BY_ONE_TYPE = 4, 5
#: If not even so many graphs can be tried, none is.
_FEWEST_GRAPHS = 10


class GraphListing:
    """On each number of nodes it tries at most `effort` instances. If some are left, it raises Undecided."""

    def __init__(self, asked: GraphClause, effort: int) -> None:
        self._asked, self._effort = asked, effort
        self._kind = (asked.giving if has_criterion(asked.having.blank) else asked.having).kind

    def on(self, size: int) -> Sketch | None:
        """A graph on just so many nodes that breaks the clause. A mixed one has one edge to a pair."""
        asked = self._asked
        if size > (_MOST_NODES if len(KINDS[self._kind].edge_types) > 1 else _MOST_NODES_BY_ONE_TYPE):
            raise Undecided("the graphs are too many to try")
        shapes = sorted(classes(self._kind, size), key=len)
        most = self._effort // min(len(shapes), _FEWEST_GRAPHS)
        choices = [Sketch(letters, ()) for letters in islice(_letterings(asked.clause, size), most + 1)]
        if len(choices) > most:
            raise Undecided("the graphs are too many to try")
        sparsest = shapes[: self._effort // max(len(choices), 1)]
        queries = {s: [_query(choice, s) for choice in choices] for s in asked.clause.statements}
        for shape in sparsest:
            checkpoint("looking for a small graph that breaks the rule")
            graph = as_graph(self._kind, size, shape)
            having, giving = (each.of(graph.nodes, graph.edges) for each in (asked.having, asked.giving))
            if misfit(having, having.kind) or misfit(giving, giving.kind):
                continue
            left: Sequence[int] = range(len(choices))
            for statement in asked.clause.premises:
                left = _where(having, queries[statement], left, is_separated=True)
            for statement in asked.clause.alternatives:
                left = _where(giving, queries[statement], left, is_separated=False)
            if left:
                index = graph.universe.index
                links = tuple((index[u], edge_type, index[v]) for u, edge_type, v in graph.edges)
                return Sketch(choices[left[0]].letters, links)
        if len(sparsest) < len(shapes):
            raise Undecided("the graphs are too many to try")
        return None


def _letterings(clause: Clause, size: int) -> Iterator[tuple[str | None, ...]]:
    singles = [letter for letter in clause.letters if is_single(letter)]
    others = [None, *(letter for letter in clause.letters if not is_single(letter))]
    for places in permutations(range(size), len(singles)):
        fixed = dict(zip(places, singles, strict=True))
        for letters in product(*([fixed[node]] if node in fixed else others for node in range(size))):
            if not lacking_letters(clause, frozenset(letters)):
                yield letters


def _query(choice: Sketch, statement: Statement) -> Query:
    a, b, given = map(choice.nodes_with, statement.sets)
    return a, b, given


def _where(graph: Graph, queries: Sequence[Query], among: Sequence[int], *, is_separated: bool) -> list[int]:
    results = separated_many(graph, [queries[number] for number in among]) if among else []
    return list(compress(among, (result == is_separated for result in results)))
