"""Can the premises all hold in one graph of a kind, whose nodes are the question's variables?"""

import math
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import islice
from typing import cast

from reasoner.engines.chaining.supports import Support
from reasoner.engines.consistency.branching import branching
from reasoner.engines.consistency.diagnosis import Finding
from reasoner.engines.consistency.edges import Link, graph_on, link
from reasoner.engines.consistency.graph_search import GraphSearch
from reasoner.engines.focus import FEW
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.kernel.certificate import AnyEvidence
from reasoner.kernel.premise_questions import Premises
from reasoner.limits import share_of_time
from reasoner.logic.claims import Claim, Disjunction
from reasoner.logic.evidence import Computation
from reasoner.logic.triples import Triple, mask_of, members
from reasoner.questions.judges.axioms import ByAxioms
from reasoner.questions.judges.judge import MOST_FROM_A_GRAPH, Judge

_ROUNDS_FOR_A_PART = 200
_FEW_CLAIMS = 100
#: How many nodes a graph may use beside the variables of a part, as common causes or in chains.
_FURTHER_NODES = 3
#: Of the time that is left, for the cases that prove a conflict which Z3 has found.
_SHARE_FOR_A_PROOF = 0.1


class WithinKind(Judge):
    def __init__(self, question: Premises, goal: Claim, kind: Kind) -> None:
        super().__init__(question, goal)
        if not self._is_listed:
            limit = f"the limit of {MOST_FROM_A_GRAPH:,} statements"
            raise Undecided(f"the graph's property passes {limit} for a search among graphs")
        self._kind, self._by_axioms = kind, ByAxioms(question, goal)
        self._on_few_nodes = cache(self._links_for)

    def kinds(self) -> list[Kind]:
        return [self._kind]

    @cached_property
    def _search(self) -> GraphSearch:
        return GraphSearch(self._kind, self.universe.names, self.claims)

    def _examine(self, kept: Support) -> Finding:
        is_large = len(self.universe) > FEW
        is_most = 2 * len(kept) > len(self.claims)
        if is_large and not is_most and (found := self._with_lone_nodes(kept)):
            return found
        # Axioms give the proof that is easiest to read. And where few claims rule out few edges, the search
        # for a graph would have to refute every path.
        if found := self._by_axioms.plain_conflicts(kept, with_cases=is_large and len(kept) <= _FEW_CLAIMS):
            return found
        if is_large and is_most:
            found = self._by_graph(kept, self.kinds(), math.inf) or self._by_axioms.conflicts_in_a_log(kept)
            if found:
                return found
        result = self._search.solve(kept, _ROUNDS_FOR_A_PART if is_large and not is_most else math.inf)
        return (
            Finding(Separations(result))
            if isinstance(result, Graph)
            else Finding(None, [self._search.trimmed(result)])
        )

    def _with_lone_nodes(self, kept: Support) -> Finding | None:
        """A graph with edges among only a few variables. Many parts differ only in their names."""
        claims = [self.claims[number] for number in sorted(kept)]
        used = list(
            dict.fromkeys(v for claim in claims for t in claim.triples for mask in t for v in members(mask))
        )
        own = len(used)
        used += islice((v for v in range(len(self.universe)) if v not in used), _FURTHER_NODES)

        def renamed(triples: Iterable[Triple]) -> tuple[Triple, ...]:
            return tuple(
                cast(Triple, tuple(mask_of(map(used.index, members(mask))) for mask in t)) for t in triples
            )

        shape = tuple(Disjunction(*map(renamed, claim)) for claim in claims)
        if (links := self._on_few_nodes(own, shape)) is None:
            links = self._on_few_nodes(len(used), shape)
        if links is None:
            return None
        return Finding(
            Separations(
                graph_on(self._kind, self.universe.names, (link(used[u], t, used[v]) for u, t, v in links))
            )
        )

    def _links_for(self, size: int, claims: tuple[Disjunction, ...]) -> list[Link] | None:
        search = GraphSearch(self._kind, tuple(map(str, range(size))), claims, for_all=True)
        found = search.solve(range(len(claims)), _ROUNDS_FOR_A_PART)
        return [(int(u), t, int(v)) for u, t, v in found.edges] if isinstance(found, Graph) else None

    def refutation(self, conflict: Support) -> AnyEvidence:
        kept = conflict | self._fixed
        if self._by_axioms.plain_conflicts(kept, with_cases=True):
            return self._by_axioms.refutation(conflict)
        try:
            with share_of_time(_SHARE_FOR_A_PROOF):
                return branching(
                    self._kind, self.universe.names, [self.claims[number] for number in sorted(kept)]
                )
        except Undecided:
            return Computation("z3")
