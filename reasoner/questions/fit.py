"""Is a given distribution Markov to a graph, and faithful to it?"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from reasoner.answers.fit import FitAnswer
from reasoner.distributions.evidence import Distribution, Failure
from reasoner.distributions.sizes import Gap
from reasoner.distributions.table import Table
from reasoner.engines.distributions.gaps import EXACT_ARITHMETIC, Gaps, way_out_of_doubt
from reasoner.engines.distributions.global_markov import ALL_TRIED_UP_TO, GlobalSearch, are_separated
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.orders import default_order
from reasoner.errors import InputError, Undecided
from reasoner.graphs.criterion import has_criterion, is_compositional_graphoid
from reasoner.graphs.markov import properties_of
from reasoner.kernel.certificate import AnyEvidence, Verdict
from reasoner.kernel.graph_questions import FitQuestion
from reasoner.limits import share_of_time
from reasoner.logic.axioms import Axioms
from reasoner.logic.evidence import Computation, Limit, Violation
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, elementary_statements, mirror
from reasoner.questions.common import answered

#: Of the time that is left, for each of the findings beside the verdict.
_SHARE_FOR_A_PROPERTY = 0.15
_SHARE_FOR_FAITHFULNESS = 0.4
_SHARE_FOR_AN_AXIOM = 0.4
_SHARE_FOR_FACTORS = 0.5


def fit(question: FitQuestion) -> FitAnswer:
    return answered(partial(FitAnswer, question=question, faithful=None), lambda: _Fitter(question).answer())


class _Fitter:
    def __init__(self, question: FitQuestion) -> None:
        self._question, self._graph, self._universe = question, question.graph, question.universe
        self._gaps = Gaps(question)

    def answer(self) -> FitAnswer:
        graph, model = self._graph, self._question.model
        notes = [EXACT_ARITHMETIC]
        is_marked = bool(graph.latent or graph.selected)
        gaps: dict[str, Gap | None] = {}
        for name in [] if is_marked or graph.original else properties_of(graph.kind)[:-1]:
            try:
                with share_of_time(_SHARE_FOR_A_PROPERTY):
                    gaps[name] = self._gaps.among(Property(graph, name, default_order(graph)).statements())
            except (InputError, Undecided) as reason:
                notes.append(f"The {name} property is left out. {reason}")
        suspects = [self._universe.encode(gap.statement) for gap in gaps.values() if gap]
        search = GlobalSearch(self._question, self._gaps, suspects)
        search.run()
        gap, is_markov = search.gap, search.gap is None and search.limit is None
        if gap or is_markov:
            gaps["global"] = gap
        faithful, unfaithful, axioms, factorizes = False if gap and gap.sure else None, None, {}, None
        if len(self._universe) <= ALL_TRIED_UP_TO:
            with suppress(Undecided), share_of_time(_SHARE_FOR_FAITHFULNESS):
                unfaithful, has_only_separations = self._beyond_the_graph(is_markov)
                faithful = has_only_separations if is_markov else faithful
            axioms = self._axioms()
        is_plain_ug = graph.kind == "ug" and not is_marked and graph.criterion is None
        if isinstance(model, Table) and is_plain_ug and "global" in gaps:
            factorizes = self._factorizes(model, gap)
        verdict, evidence = self._verdict(search)
        return FitAnswer(
            question=self._question,
            verdict=verdict,
            evidence=evidence,
            notes=tuple(notes),
            properties=gaps,
            faithful=faithful,
            unfaithful=unfaithful,
            axioms=axioms,
            factorizes=factorizes,
        )

    def _beyond_the_graph(self, is_markov: bool) -> tuple[Statement | None, bool | None]:
        """A statement that holds and is not separated; and whether there is none, unless that is in doubt."""
        triples = list(elementary_statements(len(self._universe)))
        if self._graph.criterion is not None:  # A user's table need not be symmetric.
            triples += [mirror(triple) for triple in triples]
        separated = are_separated(self._question, triples)
        connected = [t for t, is_separated in zip(triples, separated, strict=True) if not is_separated]
        if extra := next(filter(self._gaps.holds, connected), None):
            return self._universe.decode(extra), False
        return None, (is_markov and all(map(self._gaps.is_sure, connected))) or None

    def _axioms(self) -> dict[str, Violation | None]:
        from reasoner.engines.sat.violations import violation

        def model() -> Iterator[Triple]:
            return filter(self._gaps.holds, elementary_statements(len(self._universe)))

        found = {}
        for name in "S5", "S6":
            with suppress(Undecided), share_of_time(_SHARE_FOR_AN_AXIOM):
                found[name] = violation(
                    self._universe, model, Axioms.named([name]).clauses(elementary=True), True
                )
        return found

    def _factorizes(self, table: Table, gap: Gap | None) -> bool | None:
        from reasoner.engines.distributions.potentials import factorizes

        if gap is not None:
            return False if gap.sure else None
        data, errors = self._question.distribution, self._question.rounding
        if isinstance(data, Distribution) and any(
            e and not w for w, e in zip(data.weights, errors, strict=False)
        ):
            # A zero may be a small weight that was rounded, and then the table may be positive.
            return factorizes(self._graph, table, exact=False) or None
        with suppress(Undecided), share_of_time(_SHARE_FOR_FACTORS):
            return factorizes(
                self._graph, table, exact=self._gaps.rounded is None and not self._question.tolerance
            )
        return None

    def _verdict(self, search: GlobalSearch) -> tuple[Verdict, AnyEvidence]:
        gap = search.gap
        if gap is None and search.limit is None:
            is_checkable = search.is_exact and is_compositional_graphoid(self._graph)
            data = self._question.distribution
            return "yes", data if data is not None and is_checkable else Computation("search")
        if gap is None:
            reason = f"no separation that was tried fails, but {search.limit}"
            if not search.is_exact:
                reason += ". Some hold only within the tolerance, so they do not settle the rest"
        elif gap.sure:
            return "no", Failure(gap.statement) if has_criterion(self._graph) else Computation("search")
        else:
            reason = (
                f"the largest violation {'found ' if search.limit else ''}is {gap.size:.2g}, which rounding "
                f"may explain. {way_out_of_doubt(gap.size)}"
            )
        return "unknown", Limit(reason)
