"""What all judges share. The graph's premises, and the denial of a goal, belong to every part."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from reasoner.engines.chaining.supports import Support
from reasoner.engines.consistency.diagnosis import Finding, Repair, Witness
from reasoner.engines.consistency.hitting import Costs
from reasoner.engines.consistency.scoring import Scorer
from reasoner.engines.focus import FEW
from reasoner.engines.graphs.model import Property
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.kernel.certificate import AnyEvidence
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.claims import Claim, encode_claim, independence
from reasoner.logic.triples import members

#: A Markov property with more statements than this is not listed among the claims.
MOST_FROM_A_GRAPH = 2_000
_SHARE_FOR_THINNING = 0.3
#: The rounds of the search for a graph, where other witnesses would do too.
_GRAPH_ROUNDS = 300


class Judge(ABC):
    """Says of any part of the premises, given by their numbers, whether they can all hold.

    With a goal, its denial must hold too. So a conflict is then a set of premises that gives the goal.
    """

    def __init__(self, question: Premises, goal: Claim) -> None:
        self.question, self.goal, self.universe = question, goal, question.universe
        stated = (
            Property.of(question.source).statements(elementary=question.rules.is_semigraphoid)
            if question.source
            else ()
        )
        self._from_graph = list(islice(stated, MOST_FROM_A_GRAPH + 1))
        #: Whether `claims` has all that the question says.
        self._is_listed = len(self._from_graph) <= MOST_FROM_A_GRAPH
        fixed = [*encode_claim(goal, self.universe).denial(), *map(independence, self._from_graph)]
        self.claims = [*question.claims, *fixed]
        self._fixed = frozenset(range(len(question.claims), len(self.claims)))
        self._examined: dict[Support, Sequence[Support]] = {}

    def examine(self, kept: Collection[int]) -> Finding:
        """Raises Undecided if no method settles it."""
        witness, conflicts = self._examine(self._fixed.union(kept))
        return Finding(witness, [conflict - self._fixed for conflict in conflicts])

    def conflicts_in(self, kept: Support) -> Sequence[Support]:
        """As `examine`, for small parts that may be asked again, and whose witness is not wanted."""
        # Without a dependence, the model of all statements has every claim, as has the graph with no edge.
        if not any(self.claims[number].premises for number in kept | self._fixed):
            return ()
        if kept not in self._examined:
            self._examined[kept] = self.examine(kept).conflicts
        return self._examined[kept]

    @abstractmethod
    def _examine(self, kept: Support) -> Finding: ...

    @abstractmethod
    def refutation(self, conflict: Support) -> AnyEvidence:
        """A proof that these premises give the goal, which by default is a contradiction."""

    @abstractmethod
    def kinds(self) -> Sequence[Kind]:
        """The kinds in which a graph that has some claims shows that those can hold."""

    @property
    def is_quick(self) -> bool:
        """Whether it can examine one large part after another."""
        return len(self.universe) <= FEW

    def premises(self, numbers: Iterable[int]) -> tuple[Claim, ...]:
        return tuple(
            self.question.premises[number] for number in sorted(numbers) if number not in self._fixed
        )

    @cached_property
    def scorer(self) -> Scorer:
        return Scorer(len(self.universe), self.claims)

    def _own_graph(self) -> Graph | None:
        graph = self.question.graph
        return graph if graph is not None and graph.criterion is None and graph.kind in self.kinds() else None

    def _by_graph(
        self, kept: Support, kinds: Iterable[Kind], rounds: float = _GRAPH_ROUNDS
    ) -> Finding | None:
        """A graph that has the claims: the question's own, or one that Z3 finds."""
        from reasoner.engines.consistency.graph_search import GraphSearch

        if (own := self._own_graph()) is not None and kept.isdisjoint(members(self.scorer.broken(own))):
            return Finding(Separations(own))
        claims = [self.claims[number] for number in sorted(kept)]
        for kind in kinds if self._is_listed else ():
            with suppress(Undecided):
                search = GraphSearch(kind, self.universe.names, claims, for_all=True)
                if isinstance(graph := search.solve(range(len(claims)), rounds), Graph):
                    return Finding(Separations(graph))
            checkpoint()
        return None

    def simplified(self, witness: Witness) -> Witness:
        """A graph that Z3 found, without the edges that it can spare."""
        if not isinstance(witness, Separations) or witness.graph is self.question.graph:
            return witness
        from reasoner.engines.consistency.annealing import thinned

        with suppress(Undecided), share_of_time(_SHARE_FOR_THINNING):
            return Separations(thinned(witness.graph, self.scorer))
        return witness

    def nearest(self, costs: Costs, trusted: Iterable[int], patience: int) -> Repair | None:
        """A graph that breaks cheap claims, found with no proof that none does better."""
        from reasoner.engines.consistency.annealing import nearest_graph

        every = {**costs, **dict.fromkeys(self._fixed, sum(costs.values()) + 1)}
        graph = self._own_graph()
        if graph is None and self._is_listed and self.kinds():
            graph = nearest_graph(
                self.kinds()[0],
                self.universe.names,
                self.claims,
                self.scorer,
                every,
                [*trusted, *self._fixed],
                patience,
            )
        if graph is None or not self._fixed.isdisjoint(broken := members(self.scorer.broken(graph))):
            return None
        return Repair(frozenset(costs.keys() & broken), Separations(graph))
