"""Is a list of statements a whole model: closed under axioms, or exactly that of a graph or a distribution?

The question is `consistent`, with a `not` for each statement that the list lacks, so the kernel checks the
answer like any other. But the search starts from the listed statements. First it looks for one instance of a
rule that the list breaks, and then for a graph. For tables, it asks which of the lacking statements follow
from the list. If none does, their counterexamples side by side have exactly the list.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce

from msgspec import structs

from reasoner.answers.answer import MARKS_HAVE_NO_EFFECT
from reasoner.answers.consistent import ConsistentAnswer, stood_for
from reasoner.distributions.classes import DistributionClass, axioms_within, is_kind
from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.distributions.table import Table
from reasoner.engines.consistency.diagnosis import Witness, shrunk
from reasoner.engines.consistency.graph_search import GraphSearch
from reasoner.engines.countermodels import listing
from reasoner.engines.distributions.discrete import RULES_UP_TO
from reasoner.engines.distributions.faithful import MAX_ROWS
from reasoner.engines.distributions.operations import paired, table_evidence
from reasoner.engines.graphs.model import Property, all_triples
from reasoner.engines.sat.violations import violation
from reasoner.errors import InputError, Rejected, Undecided
from reasoner.graphs.evidence import SatisfyingModel, Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.kernel.axiomatic import FAITHFULLY_REPRESENTED, check_part
from reasoner.kernel.certificate import AnyEvidence, Conflicts, Refutation
from reasoner.kernel.graph_questions import RepresentQuestion
from reasoner.kernel.premise_questions import ConsistencyQuestion, Implication
from reasoner.limits import share_of_time
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.logic.claims import Claim, signed
from reasoner.logic.evidence import PREMISE, Computation, Listing, Violation
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, Universe, by_size, covers, elementary_statements, mirror
from reasoner.questions.common import answered, spelling_notes
from reasoner.questions.judges.choice import judge_of
from reasoner.questions.models.throughout import Survey
from reasoner.questions.represent import represent

#: Each lacking statement becomes a premise: up to 11,520 elementary ones, or 2,702 ordered triples.
MAX_VARIABLES, MAX_VARIABLES_WHOLE = 10, 6
_SHARE_FOR_A_GRAPH, _SHARE_FOR_SHRINKING = 0.15, 0.3


def whole(stated: ConsistencyQuestion, universe: Universe, engine: str) -> ConsistentAnswer:
    """`stated` has the user's own premises, and `universe` all the variables of the model."""
    rules = stated.rules
    most = MAX_VARIABLES if rules.is_elementary else MAX_VARIABLES_WHOLE

    def work() -> ConsistentAnswer:
        if len(universe) > most:
            raise Undecided(
                f"each statement that the list lacks is written out, so {len(universe):,} variables pass the "
                f"limit of {most}{'' if rules.is_elementary else ' for these axioms'}. "
                "'reasoner derive --compare' takes more"
            )
        return _Whole(stated, universe, engine).answer()

    return answered(partial(ConsistentAnswer, question=stated), work)


class _Whole:
    def __init__(self, stated: ConsistencyQuestion, universe: Universe, engine: str) -> None:
        self._universe, self._engine, self._within = universe, engine, stated.within
        self._by_parts = by_parts = stated.rules.is_semigraphoid
        from_graph = Property.of(stated.source).statements(elementary=by_parts) if stated.source else ()
        self._own: tuple[Claim, ...] = (*stated.premises, *map(stated.universe.decode, from_graph))
        self._held = {universe.encode(each): each for each in self._own if isinstance(each, Statement)}
        self._members = stood_for(self._held, elementary=by_parts)
        every = elementary_statements(len(universe)) if by_parts else all_triples(len(universe))
        self._lacking = {
            triple: signed(universe.decode(triple), holds=False)
            for triple in sorted(every, key=by_size)
            if triple not in self._members
        }
        self._question = ConsistencyQuestion(
            axioms=stated.axioms,
            own=stated.own,
            premises=(*self._own, *self._lacking.values()),
            functions=stated.functions,
            within=stated.within,
        )
        # The question has the graph's statements, and no longer the graph.
        is_marked = stated.graph is not None and bool(stated.graph.latent or stated.graph.selected)
        self._form = partial(
            ConsistentAnswer,
            question=self._question,
            written=len(self._own),
            notes=(*[MARKS_HAVE_NO_EFFECT] * is_marked, *spelling_notes(universe.names)),
        )

    def answer(self) -> ConsistentAnswer:
        within, rules = self._within, self._question.rules
        if conflict := self._own_conflict() or self._broken(rules):
            return self._refuted(conflict)
        if within is None:
            model = listing(self._universe, list(self._in_form_of(rules)), rules.is_elementary).model
            return self._holding(model)
        if is_kind(within):
            return self._by_judge()
        if (witness := self._by_graph(within)) is not None:
            return self._holding(witness)
        if len(self._universe) <= RULES_UP_TO and (conflict := self._broken(axioms_within(within))):
            return self._refuted(conflict)
        return self._by_judge() if within == "gaussian" else self._by_tables(within)

    def _has(self, triple: Triple) -> bool:
        return self._members >= stood_for([triple], elementary=self._by_parts)

    def _in_form_of(self, rules: Axioms) -> Iterator[Triple]:
        """The model, as these rules are applied to it. A rule about sets needs its statements on sets."""
        if rules.is_elementary or not self._by_parts:
            return iter(sorted(self._members, key=by_size))
        return filter(self._has, all_triples(len(self._universe)))

    def _own_conflict(self) -> list[Claim] | None:
        """A dependence that the user wrote, with the listed statements that contradict it."""
        for claim, (denied, _) in zip(self._own, self._question.claims, strict=False):
            if denied and self._has(denied[0]):
                return [*self._giving(denied), claim]
        return None

    def _giving(self, triples: Collection[Triple]) -> list[Claim]:
        """Listed statements that have these among their parts."""
        if not self._by_parts:
            return [self._held[triple] for triple in triples]
        parts = sorted(stood_for(triples, elementary=True), key=by_size)
        found = (next(t for t in self._held if covers(t, p) or covers(t, mirror(p))) for p in parts)
        return [self._held[triple] for triple in dict.fromkeys(found)]

    def _violation(self, rules: Axioms) -> Violation | None:
        elementary = rules.is_elementary
        members = partial(self._in_form_of, rules)
        return violation(self._universe, members, rules.clauses(elementary=elementary), elementary)

    def _broken(self, rules: Axioms) -> list[Claim] | None:
        """The premises that break one instance of a rule."""
        if (found := self._violation(rules)) is None:
            return None
        conflict = self._giving(list(map(self._universe.encode, found.premises)))
        for alternative in map(self._universe.encode, found.alternatives):
            parts = stood_for([alternative], elementary=self._by_parts)
            conflict.append(self._lacking[min(parts - self._members, key=by_size)])
        return list(dict.fromkeys(conflict))

    def _refuted(self, conflict: Sequence[Claim]) -> ConsistentAnswer:
        part = structs.replace(self._question, premises=tuple(conflict), functions=())
        within = None if is_kind(self._within) else self._within
        judge = judge_of(part, (), within, self._engine)
        return self._no(conflict, judge.refutation(frozenset(range(len(conflict)))))

    def _no(
        self, conflict: Sequence[Claim], proof: AnyEvidence, reason: tuple[Claim, ...] | None = None
    ) -> ConsistentAnswer:
        named = set(reason or conflict)
        lacking = [self._universe.decode(t) for t, claim in self._lacking.items() if claim in named]
        return self._form(
            verdict="no",
            evidence=Conflicts((proof if isinstance(proof, Refutation) else Computation("search"),)),
            conflicts=(tuple(conflict),),
            reason=reason,
            missing=lacking[0] if len(lacking) == 1 else None,
        )

    def _holding(self, witness: Witness) -> ConsistentAnswer:
        graph = witness.graph if isinstance(witness, Separations) else None
        evidence = SatisfyingModel(witness) if isinstance(witness, Listing | Separations) else witness
        return self._form(verdict="yes", evidence=evidence, graph=graph)

    def _by_judge(self) -> ConsistentAnswer:
        judge = judge_of(self._question, (), self._within)
        witness, conflicts = judge.examine(range(len(self._question.premises)))
        if witness is not None:
            return self._holding(witness)
        with share_of_time(_SHARE_FOR_SHRINKING):
            conflict = shrunk(min(conflicts, key=len), judge.conflicts_in)[0]
        proof = judge.refutation(conflict)
        if isinstance(proof, Computation) and is_kind(self._within):
            # A few statements leave many graphs to rule out, but the whole model fixes most edges.
            every = frozenset(range(len(self._question.premises)))
            if not isinstance(by_all := judge.refutation(every), Computation):
                return self._no(self._question.premises, by_all, reason=judge.premises(conflict))
        return self._no(judge.premises(conflict), proof)

    def _graph(self, kind: Kind) -> Graph | None:
        claims = self._question.claims
        with suppress(Undecided), share_of_time(_SHARE_FOR_A_GRAPH):
            found = GraphSearch(kind, self._universe.names, claims, for_all=True).solve(range(len(claims)))
            return found if isinstance(found, Graph) else None
        return None

    def _by_graph(self, within: DistributionClass) -> Witness | None:
        """A graph's model has a faithful distribution, which may be too large to show, or else to find."""
        if self._question.functions or self._violation(Axioms.named(S1_TO_S6)) is not None:
            return None
        for kind in (*FAITHFULLY_REPRESENTED, "ug"):
            if (graph := self._graph(kind)) is None:
                continue
            if kind in FAITHFULLY_REPRESENTED:
                return Separations(graph)
            asked = RepresentQuestion(graph=graph, within="gaussian" if within == "gaussian" else "discrete")
            found = represent(asked).evidence
            if isinstance(found, Distribution) and within == "positive":
                return found if Table.of(found, self._universe).is_positive else None
            return found if isinstance(found, Distribution | Covariance) else None
        return None

    def _by_tables(self, within: DistributionClass) -> ConsistentAnswer:
        question, held = self._question, tuple(self._held.values())

        def denying(triple: Triple) -> Implication:
            return question.asking_within((*held, self._lacking[triple]), (), within, on_all_variables=True)

        survey, undecided = Survey(question.asking(held, ()), within, denying), []
        for triple, follows in survey.findings(list(self._lacking)):
            if follows:
                proof = survey.proofs[triple]
                return self._proved([*held, self._lacking[triple]], proof)
            undecided += [triple] * (follows is None)
        if undecided:
            raise Undecided(
                f"the list is closed under the known rules, but for {len(undecided):,} statements that "
                f"it lacks, such as {self._universe.decode(undecided[0])}, neither a proof nor a "
                "counterexample turned up"
            )
        if not self._lacking:
            return self._by_judge()
        tables = [
            Table.of(e, self._universe) for e, _ in survey.counterexamples if isinstance(e, Distribution)
        ]
        if math.prod(map(len, chosen := _fewest_rows(tables, self._lacking))) <= MAX_ROWS:
            return self._holding(table_evidence(reduce(paired, chosen), self._universe))
        answer = self._holding(Computation("search"))
        note = (
            f"The kernel has checked {len(chosen):,} tables, which side by side have exactly this model. "
            f"As one table, they pass the limit of {MAX_ROWS:,} rows."
        )
        return structs.replace(answer, notes=(*answer.notes, note))

    def _proved(self, conflict: Sequence[Claim], proof: AnyEvidence) -> ConsistentAnswer:
        """The conflict has only the premises that the proof cites, if those have all of its variables."""
        cited = {step.statement for step in getattr(proof, "steps", ()) if step.rule == PREMISE}
        fewer = tuple(claim for claim in conflict if claim in cited or not isinstance(claim, Statement))
        try:
            check_part(self._question, self._within, fewer, "yes", proof)
        except (InputError, Rejected):
            return self._no(self._question.premises, proof, reason=tuple(conflict))
        return self._no(fewer, proof)


def _fewest_rows(tables: Sequence[Table], lacking: Collection[Triple]) -> list[Table]:
    """Some of the tables, of which one lacks each statement. The product of their sizes is kept small."""
    refuted = {table: {triple for triple in lacking if not table.holds(triple)} for table in tables}
    left, chosen = set(lacking), []
    while left:
        chosen.append(max(tables, key=lambda table: len(refuted[table] & left) / math.log(len(table))))
        left -= refuted[chosen[-1]]
    return chosen
