"""What follows from premises?"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import structs

from reasoner.engines.choice import choose, close
from reasoner.engines.closure import Closure, Selection, problem_of
from reasoner.engines.exploration import graph_of, strongest
from reasoner.engines.graphs.model import Property, all_triples
from reasoner.errors import InputError, Undecided
from reasoner.kernel.certificate import Derive, Number
from reasoner.kernel.premise_questions import DeriveQuestion, Premises
from reasoner.logic.claims import spell_claim
from reasoner.logic.evidence import Computation
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple
from reasoner.questions.common import answered
from reasoner.questions.prove import conflict

GRAPH_UNKNOWN = "Whether this is the model of a graph is unknown"


class Derivation:
    """The closure of a question's premises. It is computed on first use, and kept."""

    def __init__(self, question: Premises, engine: str) -> None:
        self.question = question
        self.engine = choose(engine, question.rules)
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
            if found := conflict(self.question, self.engine):
                raise InputError(f"The premises contradict each other: {'; '.join(map(spell_claim, found))}.")
            self._closure = close(problem_of(self.question), self.engine)
        return self._closure

    def statements(self, asked: DeriveQuestion) -> Iterator[Statement]:
        universe = self.question.universe
        selection = Selection(universe.mask(asked.sides), asked.size)
        if asked.strongest:
            return map(universe.decode, filter(selection.admits, strongest(self.closure)))
        return map(universe.decode, self.closure.statements(selection))

    def answer(self, asked: DeriveQuestion, limit: int) -> Derive:
        def work() -> dict[str, Any]:
            count = Number(self.closure.count())
            statements = tuple(islice(self.statements(asked), limit + 1))
            graph, notes = None, []
            try:
                graph = graph_of(self.closure, self.question.universe)
            except Undecided as reason:
                notes.append(f"{GRAPH_UNKNOWN}: {reason}.")
            return {
                "verdict": "yes",
                "evidence": Computation(self.engine),
                "count": count,
                "statements": statements[:limit],
                "complete": len(statements) <= limit,
                "graph": graph,
                "notes": tuple(notes),
            }

        return answered(Derive, asked, work, engine=self.engine)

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
