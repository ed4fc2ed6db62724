"""Is a given distribution Markov to a graph, and faithful to it?"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from reasoner.distributions.evidence import Distribution, Failure
from reasoner.distributions.table import Table
from reasoner.engines.distributions.gaps import Gaps
from reasoner.engines.distributions.global_markov import FEW, GlobalSearch, are_separated
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.orders import default_order
from reasoner.errors import InputError, Undecided
from reasoner.graphs.criterion import has_criterion, is_compositional_graphoid
from reasoner.graphs.markov import properties_of
from reasoner.kernel.certificate import Fit, Gap
from reasoner.kernel.graph_questions import FitQuestion
from reasoner.limits import share_of_time
from reasoner.logic.axioms import Axioms
from reasoner.logic.evidence import Computation, Limit
from reasoner.logic.triples import Triple, elementary_statements, mirror
from reasoner.questions.common import answered


def fit(question: FitQuestion) -> Fit:
    return answered(Fit, question, lambda: _Fitter(question).answer(), faithful=None)


class _Fitter:
    def __init__(self, question: FitQuestion) -> None:
        self._question, self._graph, self._universe = question, question.graph, question.universe
        self._gaps = Gaps(question)

    def answer(self) -> dict[str, Any]:
        graph, model = self._graph, self._question.model
        notes = ["This is exact arithmetic on the numbers given, and no statistical test."]
        is_marked = bool(graph.latent or graph.selected)
        gaps: dict[str, Gap | None] = {}
        for name in [] if is_marked else properties_of(graph.kind)[:-1]:
            try:
                with share_of_time(0.15):
                    gaps[name] = self._gaps.among(Property(graph, name, default_order(graph)).statements())
            except (InputError, Undecided) as reason:
                notes.append(f"The {name} property is left out. {reason}")
        suspects = [self._universe.encode(gap.statement) for gap in gaps.values() if gap]
        search = GlobalSearch(self._question, self._gaps, suspects)
        search.run()
        gap, is_markov = search.gap, search.gap is None and search.limit is None
        if gap or is_markov:
            gaps["global"] = gap
        fields: dict[str, Any] = {"properties": gaps, "faithful": False if gap and gap.sure else None}
        if len(self._universe) <= FEW:
            with suppress(Undecided), share_of_time(0.4):
                fields |= self._faithfulness(is_markov)
            fields["axioms"] = self._axioms()
        is_plain_ug = graph.kind == "ug" and not is_marked and graph.criterion is None
        if isinstance(model, Table) and is_plain_ug and "global" in gaps:
            fields["factorizes"] = self._factorizes(model, gap)
        return fields | self._verdict(search) | {"notes": tuple(notes)}

    def _faithfulness(self, is_markov: bool) -> dict[str, Any]:
        triples = list(elementary_statements(len(self._universe)))
        if self._graph.criterion is not None:  # A user's table need not be symmetric.
            triples += [mirror(triple) for triple in triples]
        separated = are_separated(self._question, triples)
        connected = [t for t, is_separated in zip(triples, separated, strict=True) if not is_separated]
        if extra := next(filter(self._gaps.holds, connected), None):
            return {"unfaithful": self._universe.decode(extra)} | ({"faithful": False} if is_markov else {})
        return {"faithful": True} if is_markov and all(map(self._gaps.is_sure, connected)) else {}

    def _axioms(self) -> dict[str, Any]:
        from reasoner.engines.sat.violations import violation

        def model() -> Iterator[Triple]:
            return filter(self._gaps.holds, elementary_statements(len(self._universe)))

        found = {}
        for name in "S5", "S6":
            with suppress(Undecided), share_of_time(0.4):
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
        with suppress(Undecided), share_of_time(0.5):
            return factorizes(
                self._graph, table, exact=self._gaps.rounded is None and not self._question.tolerance
            )
        return None

    def _verdict(self, search: GlobalSearch) -> dict[str, Any]:
        gap = search.gap
        if gap is None and search.limit is None:
            is_checkable = search.is_exact and is_compositional_graphoid(self._graph)
            evidence = self._question.distribution if is_checkable else Computation("search")
            return {"verdict": "yes", "evidence": evidence}
        if gap is None:
            reason = f"no separation that was tried fails, but {search.limit}"
            if not search.is_exact:
                reason += ". Some hold only within the tolerance, so they do not settle the rest"
        elif gap.sure:
            failure = Failure(gap.statement) if has_criterion(self._graph) else Computation("search")
            return {"verdict": "no", "evidence": failure}
        else:
            reason = (
                f"the largest violation {'found ' if search.limit else ''}is {gap.size:.2g}, which rounding "
                "may explain. Give --tolerance 0 if the numbers are exact, or a larger one to accept it"
            )
        return {"verdict": "unknown", "evidence": Limit(reason)}
