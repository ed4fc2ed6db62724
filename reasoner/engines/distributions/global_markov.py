"""Searching for a separation of a graph that a given distribution lacks.

Exact independence obeys the axioms. So if a few statements, such as the local ones, hold exactly, every
separation does, and the search is over. Independence within a tolerance does not obey them, as the example
shows. So unless the distribution is exactly Markov, a yes means trying every separation. A no needs only
one, and on many variables the likeliest failures are tried first.

For a covariance matrix it is enough to try the elementary separations, since the violation between two sets
is measured as the largest between their members. In a table, two sets can be further from independence than
any of their members are, so the separations between sets are tried too.

Example. Let a have the correlations 0.01 with b and -0.01 with c, while b and c have 0.9995. Then
`a _||_ b, c` is off by only 0.01. But `a _||_ c | b`, which follows from it by weak union, is off by 0.63:
that is the size of the partial correlation.

Source: the theorems for the exact case are cited in graphs/definitions.py. The rest is elementary.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, compress, islice

from reasoner.distributions.sizes import Gap
from reasoner.distributions.table import Table
from reasoner.engines.distributions.gaps import Gaps
from reasoner.engines.graphs.model import Property, all_triples, separated_many
from reasoner.engines.graphs.separation import elementary_separations, whole_separations
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion, is_semigraphoid
from reasoner.graphs.structure import anteriors
from reasoner.kernel.graph_questions import FitQuestion
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.triples import (
    Triple,
    chain,
    elementary_statements,
    is_elementary,
    mask_of,
    members,
    mirror,
    unordered,
)

#: On up to this many variables, each elementary statement can be tried in a short time.
ALL_TRIED_UP_TO = 12

_BATCH = 1024

#: Of the time that is left: for the local property, for the likely failures, and for every separation.
_SHARE_FOR_THE_BASIS, _SHARE_FOR_SUSPECTS, _SHARE_FOR_ALL = 0.75, 0.25, 0.75
#: After a failure that rounding may explain, the answer cannot be yes, so the search gets less time.
_SHARE_AFTER_A_DOUBT = 0.2


def are_separated(question: FitQuestion, triples: Sequence[Triple]) -> list[bool]:
    """For statements on the observed nodes, given the selected ones."""
    graph = question.graph
    observed, selected = map(graph.universe.numbers, (graph.observed, graph.selected))
    sets = ([[observed[v] for v in members(mask)] for mask in triple] for triple in triples)
    return separated_many(graph, [(a, b, given + selected) for a, b, given in sets])


class GlobalSearch:
    """`suspects` are statements that are known to fail, which the graph may or may not separate."""

    def __init__(self, question: FitQuestion, gaps: Gaps, suspects: Sequence[Triple]) -> None:
        self._question, self._graph, self._gaps, self._suspects = question, question.graph, gaps, suspects
        self._size = len(question.universe)
        #: A failure that rounding cannot explain; or else the largest found that it can.
        self.gap: Gap | None = None
        #: Why some separations were not tried.
        self.limit: Undecided | None = None
        #: Whether each separation that was tried holds with no need of the tolerance.
        self.is_exact = True

    def run(self) -> None:
        model, basis = self._question.model, self._question.basis
        with suppress(Undecided), share_of_time(_SHARE_FOR_THE_BASIS):
            if basis is not None and all(map(model.holds, basis.statements())):
                return
        # On a few variables, the likely failures can wait, so that the answer shows a simplest one.
        if self._size <= ALL_TRIED_UP_TO:
            self._try_all(self._elementary())
        with suppress(Undecided), share_of_time(_SHARE_FOR_SUSPECTS):
            self._try(self._separations(self._suspects))
            if self._size > ALL_TRIED_UP_TO:
                self._try(self._separations(self._likely()))
        if self._size > ALL_TRIED_UP_TO:
            self._try_all(self._elementary())
        # Elementary separations settle those on sets only if they hold exactly, and the criterion obeys
        # the axioms, which a user's own need not.
        if isinstance(model, Table) and not (self.is_exact and is_semigraphoid(self._graph)):
            self._try_all(self._on_sets())

    def _try(self, separations: Iterable[Triple]) -> None:
        for triple in () if self.gap and self.gap.sure else separations:
            self.is_exact = self.is_exact and self._question.model.holds(triple)
            if self.is_exact:
                checkpoint("trying each separation")
            else:
                self.gap = self._gaps.worse(self.gap, triple)
                if self.gap and self.gap.sure:
                    return

    def _try_all(self, separations: Iterable[Triple]) -> None:
        try:
            with share_of_time(_SHARE_FOR_ALL if self.gap is None else _SHARE_AFTER_A_DOUBT):
                self._try(separations)
        except Undecided as limit:
            self.limit = limit

    def _separations(self, triples: Iterable[Triple]) -> Iterator[Triple]:
        waiting = iter(triples)
        while batch := list(islice(waiting, _BATCH)):
            yield from compress(batch, are_separated(self._question, batch))

    def _likely(self) -> Iterator[Triple]:
        """The parts of the local statements, and each pair given its anteriors.

        If any separation fails to hold exactly, one of these usually does, though its given set may be large.
        """
        if (basis := self._question.basis) is not None:
            yield from (part for triple in basis.statements() for part in chain(triple))
        graph = self._graph
        observed, selected = map(graph.universe.numbers, (graph.observed, graph.selected))
        for i, j in combinations(range(self._size), 2):
            earlier = anteriors(graph, [observed[i], observed[j], *selected]) - {observed[i], observed[j]}
            yield 1 << i, 1 << j, mask_of(v for v, node in enumerate(observed) if node in earlier)

    def _elementary(self) -> Iterator[Triple]:
        graph = self._graph
        if graph.latent or graph.selected:
            triples = elementary_statements(self._size)
            if graph.criterion is not None:  # A user's table need not be symmetric.
                triples = (each for triple in triples for each in (triple, mirror(triple)))
            yield from self._separations(triples)
        elif graph.criterion is not None:
            yield from elementary_separations(graph)
        else:
            yield from Property(graph, "global").statements()

    def _on_sets(self) -> Iterator[Triple]:
        graph = self._graph

        def is_new(triple: Triple) -> bool:
            return not is_elementary(triple) and (graph.criterion is not None or triple == unordered(triple))

        if graph.latent or graph.selected or not has_criterion(graph):
            return self._separations(filter(is_new, all_triples(self._size)))
        return filter(is_new, whole_separations(graph))
