"""The closure of some premises under axioms."""

from contextlib import suppress
from dataclasses import replace

from msgspec import structs

from reasoner.answers.derive import DeriveQuestion
from reasoner.answers.prove import ProveAnswer
from reasoner.engines.chaining.closure import SparseClosure
from reasoner.engines.chaining.matching import TooDense
from reasoner.engines.choice import choose, close, fits_z3
from reasoner.engines.closure import Closure, problem_of
from reasoner.engines.graphs.model import Property
from reasoner.errors import InputError
from reasoner.kernel.premise_questions import Entailment
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple
from reasoner.questions.judges.choice import refuse_contradiction, suits_chaining
from reasoner.questions.models.source import Bounds, Source
from reasoner.questions.prove import prove


class Derivation(Source):
    def __init__(self, question: DeriveQuestion, engine: str) -> None:
        chosen = choose(engine, question.rules)
        if question.disjunctions and engine == "diagram":
            raise InputError("To derive from premises with 'not' or 'or', use the engine z3 or auto.")
        super().__init__(question.universe, "z3" if question.disjunctions else chosen)
        self._question, self._asked_engine = question, engine
        _ = question.source, question.listed  # raises now if a variable or the property is not there
        self._closure: Closure | None = None

    @property
    def closure(self) -> Closure:
        if self._closure is None:
            refuse_contradiction(self._question, self._asked_engine)
            self._closure = self._close()
            self._engine = self._closure.engine
        return self._closure

    def _close(self) -> Closure:
        problem = problem_of(self._question)
        if problem.graph is None and suits_chaining(self._question, self._asked_engine):
            has_no_other = self.engine == "z3" and not fits_z3(problem.size, problem.axioms)
            with suppress(TooDense):
                return SparseClosure(
                    problem, is_last_resort=has_no_other and "S6" not in problem.axioms.names
                )
        if problem.axioms.is_among_s1_to_s6 and all(
            len(claim.alternatives) == 0 for claim in problem.disjunctions
        ):
            # Dependences that can hold add no statement to the least model.
            return close(replace(problem, disjunctions=()), self._asked_engine)
        return close(problem, self.engine)

    def _find_bounds(self) -> Bounds:
        self.closure.count()  # completes it
        return Bounds(self.closure, self.closure)

    def status(self, triple: Triple) -> bool:
        return self.closure.holds(triple)

    def explain(self, triple: Triple) -> ProveAnswer:
        asked = self._question
        question = Entailment(
            axioms=asked.axioms,
            own=asked.own,
            premises=asked.premises,
            graph=asked.graph,
            start=asked.start,
            order=asked.order,
            functions=asked.functions,
            goal=self.universe.decode(triple),
        )
        answer = prove(question, "auto")
        if len(question.universe) < len(self.universe) and answer.verdict == "no" and self.status(triple):
            raise InputError(f"{question.goal} holds only by way of variables that no premise mentions.")
        return answer

    def is_bound_by(self, other: "Derivation") -> bool:
        """Whether the other model has all of this one, once it has the premises."""
        mine, theirs = self._question.rules.rules, other._question.rules.rules
        is_horn = not self.closure.problem.disjunctions and all(rule.is_horn for rule in mine)
        return is_horn and set(mine) <= set(theirs)

    def premise_outside(self, other: "Derivation") -> Statement | None:
        """One that the other closure, on the same variables, lacks."""
        problem = self.closure.problem
        if problem.graph is not None:
            graph = structs.replace(problem.graph, nodes=other.universe.names)
            if (missing := other.closure.tally(Property(graph, "global")).missing) is not None:
                return other.universe.decode(missing)
        premises = map(self.universe.decode, problem.premises)
        return next((each for each in premises if not other.status(other.universe.encode(each))), None)
