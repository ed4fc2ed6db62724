"""A set of statements: the closure of some premises, those of a distribution, or one made from such sets."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from msgspec import structs

from reasoner.answers.answer import Answer
from reasoner.answers.derive import DeriveAnswer, DeriveQuestion, Operation
from reasoner.api.arguments import NamesLike, StatementLike, as_limit, as_names, as_statement, noted
from reasoner.api.graph import AnyGraph, Graph, GraphLike, as_graph
from reasoner.engines.exploration import graph_of
from reasoner.errors import Undecided
from reasoner.graphs.criterion import is_semigraphoid
from reasoner.limits import checkpoint, time_limit
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.statement import Statement
from reasoner.questions.derive import applied, derive, outside, source_of, statements
from reasoner.questions.models.source import Bounds, Source
from reasoner.views.phrases import counted

DEFAULT_LIMIT = 10_000


class Differences(NamedTuple):
    """A statement that only this model has, and one that only the other has. None where there is none."""

    only_here: Statement | None
    only_there: Statement | None


class _Locked(Iterator[Statement]):
    """An iterator that holds the model's locks for each step, since it reads the closure as it goes."""

    def __init__(self, members: Iterator[Statement], locks: Sequence["threading.RLock"]) -> None:
        self._members, self._locks = members, locks

    def __next__(self) -> Statement:
        if len(self._locks) == 1:  # A stack would double the time for each statement.
            with self._locks[0]:
                return next(self._members)
        with ExitStack() as stack:
            for lock in self._locks:
                stack.enter_context(lock)
            return next(self._members)


class Model:
    """A set of statements, as `derive` gives it. Each method raises Undecided if it reaches a limit.

    Under S1–S4 it counts and lists elementary statements, unordered; otherwise whole ordered triples.
    `in` takes any statement. `==`, `<=` and `<` compare it with another model or a graph, and `&` intersects.
    Where some statements are `undecided`, whatever depends on those raises Undecided, but `answer` does not.
    Threads may share it and its iterators. A pickle holds the question, and not the work that is done.
    """

    def __init__(
        self,
        question: DeriveQuestion,
        engine: str,
        timeout: float,
        notes: Sequence[str] = (),
        source: Source | None = None,
    ) -> None:
        """Use `derive` to make one. With a `source`, it shares the work of other models."""
        self._question, self._engine, self._timeout, self._notes = question, engine, timeout, notes
        self._source = source or source_of(question, engine)
        self._universe = self._source.universe

    def __reduce__(self) -> tuple[type["Model"], tuple[DeriveQuestion, str, float, Sequence[str]]]:
        return Model, (self._question, self._engine, self._timeout, self._notes)

    def _locks(self, *others: "Model") -> list["threading.RLock"]:
        """In one fixed order, so that `a == b` and `b == a` cannot wait for each other."""
        return sorted(
            {used.lock for each in (self, *others) for used in each._source.everything_used()}, key=id
        )

    @contextmanager
    def _working(self, *others: "Model") -> Iterator[None]:
        """Start the time limit, and wait for the closures. Even a query changes one, since it is lazy."""
        with time_limit(self._timeout), ExitStack() as stack:
            for lock in self._locks(*others):
                stack.enter_context(_holding(lock))
            yield

    def _decided(self) -> Bounds:
        bounds = self._source.bounds()
        if count := bounds.undecided_count():
            raise self._source.undecided(
                f"answer() lists what is known, but {counted(count, 'statement')} stayed"
            )
        return bounds

    @property
    def variables(self) -> tuple[str, ...]:
        return self._universe.names

    def __contains__(self, statement: StatementLike) -> bool:
        triple = self._universe.encode(as_statement(statement))
        with self._working():
            if (holds := self._source.status(triple)) is None:
                raise self._source.undecided(f"{self._universe.decode(triple)} is")
            return holds

    def count(self) -> int:
        """The number of members."""
        with self._working():
            return self._decided().sure.count()

    def undecided(self) -> list[Statement]:
        """The elementary statements that rounding leaves open, or that no method settled within a class."""
        with self._working():
            return list(map(self._universe.decode, self._source.bounds().undecided()))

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
        with self._working():
            self._decided()
            return _Locked(statements(self._source, self._asked(about, size, strongest)), self._locks())

    def answer(
        self,
        limit: int = DEFAULT_LIMIT,
        *,
        about: NamesLike = (),
        size: int | None = None,
        strongest: bool = False,
        compare: "Model | GraphLike | None" = None,
    ) -> DeriveAnswer:
        """What the `derive` command prints: the count, and the first `limit` statements.

        Args:
            limit: The most statements to list. If there are more, the answer is not `complete`.
            about: A variable, or a pair, that each listed statement has on its sides.
            size: The number of variables that each one is given.
            strongest: Whether to list the statements on sets that no other gives by S2 and S3.
            compare: A model or a graph. The verdict then says whether the two are equal.

        Raises:
            InputError: A variable is not in the model, or the premises contradict each other.
        """
        asked, most = self._asked(about, size, strongest), as_limit(limit)
        if compare is None:
            with self._working():
                return noted(derive(self._source, asked, most), self._notes)
        other = self._beside(compare)
        with self._working(other):
            found = derive(self._source, structs.replace(asked, other=other._question), most, other._source)
        return noted(found, self._notes, other._notes)

    def _names(self, names: NamesLike) -> tuple[str, ...]:
        return (names,) if isinstance(names, str) and names in self.variables else as_names(names)

    def _asked(self, about: NamesLike, size: int | None, strongest: bool) -> DeriveQuestion:
        return structs.replace(self._question, sides=self._names(about), size=size, strongest=strongest)

    def explain(self, statement: StatementLike) -> Answer:
        """A proof of a member, or a countermodel to any other statement, as `prove` or `implies` gives it.

        In a model that is made from another, it is about the statement for which this one stands there.

        Args:
            statement: A Statement, or its text.

        Raises:
            InputError: It cannot be read, or has a variable that is not in the model. Or no proof can show
                it, since it is a distribution's statement, or a member of an intersection.
        """
        triple = self._universe.encode(as_statement(statement))
        with self._working():
            return noted(self._source.explain(triple), self._notes)

    def graph(self) -> Graph | None:
        """An undirected graph or, on up to 6 variables, a DAG, whose model is exactly this one."""
        with self._working():
            found = graph_of(self._decided().sure, self._universe)
        return None if found is None else Graph(found)

    def _then(self, operation: Operation, other: "Model | None" = None) -> "Model":
        question = structs.replace(self._question, operations=(*self._question.operations, operation))
        source = applied(operation, self._source, None if other is None else other._source)
        notes = [*self._notes, *(() if other is None else other._notes)]
        return Model(question, self._engine, self._timeout, notes, source)

    def dual(self) -> "Model":
        """The model that has `A _||_ B | C` iff this one has `A _||_ B` given all the others outside C."""
        return self._then(Operation("dual"))

    def marginal(self, variables: NamesLike) -> "Model":
        """The model of those statements that mention only these variables.

        Args:
            variables: Those to keep.

        Raises:
            InputError: One is not in the model.
        """
        return self._then(Operation("marginal", self._names(variables)))

    def conditional(self, variables: NamesLike) -> "Model":
        """The model on the other variables that has a statement iff this one has it with these given too.

        Args:
            variables: Those that are always given.

        Raises:
            InputError: One is not in the model.
        """
        return self._then(Operation("conditional", self._names(variables)))

    def intersection(self, other: "Model | GraphLike") -> "Model":
        """The model of the statements that both have.

        Args:
            other: A model or a graph, on the same variables.

        Raises:
            InputError: They differ in their variables.
        """
        model = self._beside(other)
        return self._then(Operation("intersection", other=model._question), model)

    def __and__(self, other: "Model | AnyGraph") -> "Model":
        return self.intersection(other) if isinstance(other, Model | AnyGraph) else NotImplemented

    __rand__ = __and__

    def _beside(self, other: "Model | GraphLike") -> "Model":
        """A graph's model is on all its nodes, unless this model has just the observed ones."""
        if isinstance(other, Model):
            return other
        graph = as_graph(other)
        axioms = SEMIGRAPHOID if is_semigraphoid(graph.plain) else ()
        question = DeriveQuestion(graph=graph.plain, start="global", axioms=axioms)
        model = Model(question, "auto", self._timeout, graph.notes)
        if set(graph.observed) == set(self.variables):
            model = model.conditional(graph.selected) if graph.selected else model
            model = model.marginal(graph.observed) if graph.latent else model
        return model

    def _outside(self, other: "Model") -> Statement | None:
        with self._working(other):
            return outside(self._source, other._source)

    def compare(self, other: "Model | GraphLike") -> Differences:
        """How this differs from another model, or from a graph's separations.

        Args:
            other: A model or a graph, on the same variables. Those may be just the graph's observed nodes.

        Raises:
            InputError: They differ in their variables.
            Undecided: A limit was reached.
        """
        model = self._beside(other)
        with time_limit(self._timeout):
            return Differences(self._outside(model), model._outside(self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Model | AnyGraph):
            return NotImplemented
        model = self._beside(other)
        return set(model.variables) == set(self.variables) and _both(
            lambda: self <= model, lambda: model <= self
        )

    def __le__(self, other: "Model | AnyGraph") -> bool:
        return self._outside(self._beside(other)) is None

    def __ge__(self, other: "Model | AnyGraph") -> bool:
        return self._beside(other) <= self

    def __lt__(self, other: "Model | AnyGraph") -> bool:
        model = self._beside(other)
        return _both(lambda: self <= model, lambda: not model <= self)

    def __gt__(self, other: "Model | AnyGraph") -> bool:
        return self._beside(other) < self

    def __repr__(self) -> str:
        asked = self._question
        is_closure = asked.within is None and asked.distribution is None and not asked.operations
        origin = f", under {asked.rules}" if is_closure else f": {asked.description()}"
        return f"<Model on {len(self.variables):,} variables{origin}>"


def _both(first: Callable[[], bool], second: Callable[[], bool]) -> bool:
    """One that is false settles it, even if the other is undecided."""
    try:
        is_first = first()
    except Undecided:
        if second():
            raise
        return False
    return is_first and second()


@contextmanager
def _holding(lock: "threading.RLock") -> Iterator[None]:
    """Hold the lock. Waiting for it counts towards the time limit."""
    while not lock.acquire(timeout=0.1):
        checkpoint()
    try:
        yield
    finally:
        lock.release()
