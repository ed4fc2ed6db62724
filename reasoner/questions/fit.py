"""Is a given distribution Markov to a graph, and faithful to it?"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from reasoner.distributions.evidence import Distribution, Failure
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.engines.distributions.rounding import RoundedGaussian, RoundedTable
from reasoner.engines.graphs.model import computable, separated_many
from reasoner.errors import InputError, Undecided
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.markov import Property, default_order, properties_of
from reasoner.kernel.certificate import Fit, Gap
from reasoner.kernel.subjects import Fitting
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.axioms import Axioms
from reasoner.logic.evidence import Computation, Limit
from reasoner.logic.triples import Triple, elementary_statements, members
from reasoner.questions.common import answered

#: Every elementary statement is tried on up to this many variables. On more, faithfulness stays unknown.
ALL_UP_TO = 12


def fit(question: Fitting) -> Fit:
    return answered(Fit, question, lambda: _Fitter(question).answer(), faithful=None)


class _Fitter:
    def __init__(self, question: Fitting) -> None:
        self._question, self._graph, self._universe = question, question.graph, question.universe
        self._model, data, errors = question.model, question.distribution, question.rounding
        self._rounded: RoundedTable | RoundedGaussian | None = None
        if errors and question.tolerance is None and isinstance(data, Distribution):
            self._rounded = RoundedTable(data.rows, data.weights, errors)
        elif errors and question.tolerance is None and isinstance(self._model, Gaussian):
            size = len(self._universe)
            self._rounded = RoundedGaussian(
                self._model, [errors[i * size : (i + 1) * size] for i in range(size)]
            )
        self._holds = cache(self._within_tolerance)

    def _within_tolerance(self, triple: Triple) -> bool:
        checkpoint("trying each statement")
        tolerance = self._question.tolerance
        return self._model.holds(triple) or bool(tolerance and self._model.size(triple) <= tolerance)

    def _is_sure(self, triple: Triple) -> bool:
        """Whether a statement that fails would fail however its numbers were rounded."""
        return self._rounded is None or not self._rounded.may_hold(triple)

    def _gap(self, statements: Iterable[Triple]) -> Gap | None:
        """The first sure failure; or else the largest that rounding may explain."""
        doubtful = []
        for triple in statements:
            if not self._holds(triple):
                if self._is_sure(triple):
                    return Gap(self._universe.decode(triple), self._model.size(triple), sure=True)
                doubtful.append((self._model.size(triple), triple))
        return (
            Gap(self._universe.decode(max(doubtful)[1]), max(doubtful)[0], sure=False) if doubtful else None
        )

    def answer(self) -> dict[str, Any]:
        graph, notes = (
            self._graph,
            ["This is exact arithmetic on the numbers given, and no statistical test."],
        )
        is_marked, is_small = bool(graph.latent or graph.selected), len(self._universe) <= ALL_UP_TO
        everything = list(elementary_statements(len(self._universe))) if is_small else []
        separated = dict(zip(everything, self._separated(everything), strict=True))
        gaps: dict[str, Gap | None] = {}
        for name in [] if is_marked else properties_of(graph.kind)[:-1]:
            try:
                with share_of_time(0.15):
                    gaps[name] = self._gap(Property(graph, name, default_order(graph)).statements())
            except (InputError, Undecided) as reason:
                notes.append(f"The {name} property is left out. {reason}")
        gaps["global"] = gap = self._gap(self._global(separated))
        fields: dict[str, Any] = {"properties": gaps, "faithful": False if gap and gap.sure else None}
        if is_small:
            fields["axioms"] = self._axioms()
            extra = next(
                (triple for triple in everything if not separated[triple] and self._holds(triple)), None
            )
            fields["unfaithful"] = extra and self._universe.decode(extra)
            if gap is None:
                is_sure = extra is not None or all(self._is_sure(t) for t in everything if not separated[t])
                fields["faithful"] = extra is None if is_sure else None
        if (
            isinstance(self._model, Table)
            and graph.kind == "ug"
            and not is_marked
            and graph.criterion is None
        ):
            fields["factorizes"] = self._factorizes(self._model, gap)
        return fields | self._verdict(gap) | {"notes": tuple(notes)}

    def _separated(self, triples: list[Triple]) -> list[bool]:
        observed, selected = self._graph.observed, self._graph.universe.numbers(self._graph.selected)
        sets = ([[observed[v] for v in members(mask)] for mask in triple] for triple in triples)
        return separated_many(self._graph, [(a, b, given + selected) for a, b, given in sets])

    def _global(self, separated: dict[Triple, bool]) -> Iterator[Triple]:
        graph = self._graph
        if len(self._universe) <= ALL_UP_TO and graph.criterion is None:
            return (triple for triple, is_separated in separated.items() if is_separated)
        if graph.latent or graph.selected:
            raise Undecided(
                f"latent or selected nodes take a built-in criterion, and {ALL_UP_TO} others at most"
            )
        return (self._question.basis or computable(Property(graph, "global"))).statements()

    def _axioms(self) -> dict[str, Any]:
        from reasoner.engines.sat.violations import violation

        def model() -> Iterator[Triple]:
            return filter(self._holds, elementary_statements(len(self._universe)))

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
                self._graph, table, exact=self._rounded is None and not self._question.tolerance
            )
        return None

    def _verdict(self, gap: Gap | None) -> dict[str, Any]:
        question = self._question
        if gap is None:
            is_exact = not question.tolerance and Property(self._graph, "global").is_separation
            return {
                "verdict": "yes",
                "evidence": question.distribution if is_exact else Computation("search"),
            }
        if gap.sure:
            evidence = Failure(gap.statement) if has_criterion(self._graph) else Computation("search")
            return {"verdict": "no", "evidence": evidence}
        reason = (
            f"the largest violation is {gap.size:.2g}, which rounding may explain. "
            "Give --tolerance 0 if the numbers are exact, or a larger one to accept it"
        )
        return {"verdict": "unknown", "evidence": Limit(reason)}
