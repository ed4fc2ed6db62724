"""What follows from premises?"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice

from msgspec import structs

from reasoner.answers.derive import DeriveAnswer, DeriveQuestion
from reasoner.engines.chaining.closure import SparseClosure
from reasoner.engines.chaining.matching import TooDense
from reasoner.engines.choice import choose, close, fits_z3
from reasoner.engines.closure import Closure, Selection, problem_of
from reasoner.engines.exploration import DAG_UP_TO, graph_of, strongest
from reasoner.engines.graphs.model import Property, all_triples
from reasoner.errors import InputError, Undecided
from reasoner.kernel.certificate import Number
from reasoner.logic.evidence import Computation
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple
from reasoner.questions.common import answered
from reasoner.questions.judges.choice import refuse_contradiction, suits_chaining


class Derivation:
    """The closure of a question's premises. It is computed on first use, and kept."""

    def __init__(self, question: DeriveQuestion, engine: str) -> None:
        self.question = question
        self.asked_engine, self.engine = engine, choose(engine, question.rules)
        if question.disjunctions:
            if engine == "diagram":
                raise InputError("To derive from premises with 'not' or 'or', use the engine z3 or auto.")
            self.engine = "z3"
        _ = question.source, question.listed  # raises now if a variable or the property is not there
        self._closure: Closure | None = None

    @property
    def closure(self) -> Closure:
        # In Python 3.11 a cached_property has one lock for all instances, so other models would wait.
        if self._closure is None:
            refuse_contradiction(self.question, self.asked_engine)
            self._closure = self._close()
        return self._closure

    def _close(self) -> Closure:
        problem = problem_of(self.question)
        if problem.graph is None and suits_chaining(self.question, self.asked_engine):
            has_no_other = self.engine == "z3" and not fits_z3(problem.size, problem.axioms)
            with suppress(TooDense):
                return SparseClosure(
                    problem, is_last_resort=has_no_other and "S6" not in problem.axioms.names
                )
        if problem.axioms.is_among_s1_to_s6 and all(
            len(claim.alternatives) == 0 for claim in problem.disjunctions
        ):
            # Dependences that can hold add no statement to the least model.
            return close(replace(problem, disjunctions=()), self.asked_engine)
        return close(problem, self.engine)

    def statements(self, asked: DeriveQuestion) -> Iterator[Statement]:
        universe = self.question.universe
        selection = Selection(universe.mask(asked.sides), asked.size)
        if asked.strongest:
            return map(universe.decode, filter(selection.admits, strongest(self.closure)))
        return map(universe.decode, self.closure.statements(selection))

    def answer(self, asked: DeriveQuestion, limit: int) -> DeriveAnswer:
        form, universe = partial(DeriveAnswer, question=asked, engine=self.engine), self.question.universe

        def work() -> DeriveAnswer:
            count = Number(self.closure.count())
            statements = tuple(islice(self.statements(asked), limit + 1))
            answer = form(
                verdict="yes",
                evidence=Computation(self.closure.engine),
                engine=self.closure.engine,
                count=count,
                statements=statements[:limit],
                complete=len(statements) <= limit,
            )
            try:
                graph = graph_of(self.closure, universe)
            except Undecided as reason:
                return structs.replace(
                    answer, notes=(f"Whether this is the model of a graph is unknown: {reason}.",)
                )
            return structs.replace(
                answer, graph=graph, searched=("ug", "dag") if len(universe) <= DAG_UP_TO else ("ug",)
            )

        return answered(form, work)

    def outside(self, other: "Derivation") -> Statement | None:
        """A member that the other closure, on the same variables, lacks."""
        mine, theirs = self.question, other.question
        problem = self.closure.problem
        is_horn = not problem.disjunctions and all(rule.is_horn for rule in mine.rules.rules)
        if is_horn and set(mine.rules.rules) <= set(theirs.rules.rules):
            # What has the premises, and is closed under the rules, has the closure.
            members: Iterator[Triple] = iter(problem.premises)
            if problem.graph is not None:
                graph = structs.replace(problem.graph, nodes=theirs.universe.names)
                if (missing := other.closure.tally(Property(graph, "global")).missing) is not None:
                    return theirs.universe.decode(missing)
        elif mine.rules.is_semigraphoid and not theirs.rules.is_semigraphoid:
            members = filter(self.closure.holds, all_triples(problem.size))
        else:
            members = self.closure.statements()
        statements = map(mine.universe.decode, members)
        return next((s for s in statements if not other.closure.holds(theirs.universe.encode(s))), None)
