"""The closure of some premises."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from msgspec import structs

from reasoner.answers.derive import DeriveAnswer, DeriveQuestion
from reasoner.answers.prove import ProveAnswer
from reasoner.api.arguments import NamesLike, StatementLike, as_limit, as_names, as_statement, noted
from reasoner.api.graph import AnyGraph, Graph, as_graph
from reasoner.engines.exploration import graph_of
from reasoner.errors import InputError
from reasoner.kernel.premise_questions import Entailment
from reasoner.limits import checkpoint, time_limit
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.questions.derive import Derivation
from reasoner.questions.prove import prove

DEFAULT_LIMIT = 10_000


class Differences(NamedTuple):
    """A statement that only this model has, and one that only the other has. None where there is none."""

    only_here: Statement | None
    only_there: Statement | None


class _Locked(Iterator[Statement]):
    """An iterator that holds the model's lock for each step, since it reads the closure as it goes."""

    def __init__(self, members: Iterator[Statement], lock: "threading.RLock") -> None:
        self._members, self._lock = members, lock

    def __next__(self) -> Statement:
        with self._lock:
            return next(self._members)


class Model:
    """All that follows from some premises. Each method raises Undecided if it reaches a limit.

    Under S1–S4 it counts and lists elementary statements, unordered; otherwise whole ordered triples.
    `in` takes any statement. `==` and `<=` compare it with another model, or with a graph.
    Threads may share it and its iterators. A pickle holds the question, and not the work that is done.
    """

    def __init__(self, derivation: Derivation, timeout: float, notes: Sequence[str] = ()) -> None:
        self._derivation, self._timeout, self._notes = derivation, timeout, notes
        self._universe = derivation.question.universe
        self._lock = threading.RLock()

    def __reduce__(self) -> tuple[type["Model"], tuple[Derivation, float, Sequence[str]]]:
        return Model, (
            Derivation(self._derivation.question, self._derivation.asked_engine),
            self._timeout,
            self._notes,
        )

    @contextmanager
    def _working(self, *others: "Model") -> Iterator[None]:
        """Start the time limit, and wait for the closures. Even a query changes one, since it is lazy."""
        with time_limit(self._timeout), ExitStack() as stack:
            # In one fixed order, so that `a == b` and `b == a` cannot wait for each other.
            for model in sorted([self, *others], key=id):
                stack.enter_context(_holding(model._lock))
            yield

    @property
    def variables(self) -> tuple[str, ...]:
        return self._universe.names

    def __contains__(self, statement: StatementLike) -> bool:
        triple = self._universe.encode(as_statement(statement))
        with self._working():
            return self._derivation.closure.holds(triple)

    def count(self) -> int:
        """The number of members."""
        with self._working():
            return self._derivation.closure.count()

    def __iter__(self) -> Iterator[Statement]:
        return self.statements()

    def statements(
        self, about: NamesLike = (), size: int | None = None, strongest: bool = False
    ) -> Iterator[Statement]:
        """The members, those on fewest variables first.

        Args:
            about: A variable, or a pair, that each listed statement has on its sides.
            size: The number of variables that each one is given.
            strongest: Whether to list the statements on sets that no other gives by S2 and S3.

        Raises:
            InputError: A variable is not in the model, or the premises contradict each other.
            Undecided: A limit was reached.
        """
        self.count()  # completes the closure within the time limit
        with self._working():
            return _Locked(self._derivation.statements(self._asked(about, size, strongest)), self._lock)

    def answer(
        self,
        limit: int = DEFAULT_LIMIT,
        *,
        about: NamesLike = (),
        size: int | None = None,
        strongest: bool = False,
    ) -> DeriveAnswer:
        """What the `derive` command prints: the count, and the first `limit` statements.

        Args:
            limit: The most statements to list. If there are more, the answer is not `complete`.
            about: A variable, or a pair, that each listed statement has on its sides.
            size: The number of variables that each one is given.
            strongest: Whether to list the statements on sets that no other gives by S2 and S3.

        Raises:
            InputError: A variable is not in the model, or the premises contradict each other.
        """
        with self._working():
            return noted(
                self._derivation.answer(self._asked(about, size, strongest), as_limit(limit)), self._notes
            )

    def _asked(self, about: NamesLike, size: int | None, strongest: bool) -> DeriveQuestion:
        sides = (about,) if about in self.variables and isinstance(about, str) else as_names(about)
        return structs.replace(self._derivation.question, sides=sides, size=size, strongest=strongest)

    def explain(self, statement: StatementLike) -> ProveAnswer:
        """A proof of a member, or a countermodel to any other statement.

        Args:
            statement: A Statement, or its text.

        Raises:
            InputError: It cannot be read, or has a variable that is not in the model.
        """
        asked, goal = self._derivation.question, as_statement(statement)
        self._universe.encode(goal)  # raises unless the model has its variables
        question = Entailment(
            axioms=asked.axioms,
            own=asked.own,
            premises=asked.premises,
            graph=asked.graph,
            start=asked.start,
            order=asked.order,
            goal=goal,
        )
        with time_limit(self._timeout):
            return noted(prove(question, "auto"), self._notes)

    def graph(self) -> Graph | None:
        """An undirected graph or, on up to 6 variables, a DAG, whose model is exactly this one."""
        with self._working():
            found = graph_of(self._derivation.closure, self._universe)
        return None if found is None else Graph(found)

    def compare(self, other: "Model | AnyGraph") -> Differences:
        """How this differs from another model, or from a graph's separations.

        Args:
            other: A model or a graph, on the same variables.

        Raises:
            InputError: They differ in their variables.
            Undecided: A limit was reached.
        """
        if not isinstance(other, Model):
            separations = DeriveQuestion(graph=as_graph(other).plain, start="global", axioms=SEMIGRAPHOID)
            other = Model(Derivation(separations, "auto"), self._timeout)
        if unshared := set(self.variables) ^ set(other.variables):
            raise InputError(
                f"Models are compared on the same variables, but one lacks {spell_all(unshared)}."
            )
        with self._working(other):
            return Differences(
                self._derivation.outside(other._derivation), other._derivation.outside(self._derivation)
            )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Model | AnyGraph):
            return NotImplemented
        names = other.variables if isinstance(other, Model) else other.nodes
        return set(names) == set(self.variables) and self.compare(other) == (None, None)

    def __le__(self, other: "Model | AnyGraph") -> bool:
        return self.compare(other).only_here is None

    def __ge__(self, other: "Model | AnyGraph") -> bool:
        return self.compare(other).only_there is None

    def __repr__(self) -> str:
        return f"<Model on {len(self.variables):,} variables, under {self._derivation.question.rules}>"


@contextmanager
def _holding(lock: "threading.RLock") -> Iterator[None]:
    """Hold the lock. Waiting for it counts towards the time limit."""
    while not lock.acquire(timeout=0.1):
        checkpoint()
    try:
        yield
    finally:
        lock.release()
