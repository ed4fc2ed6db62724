"""The closure of some premises."""

from collections.abc import Iterator

from reasoner.api.answer import Answer
from reasoner.api.arguments import StatementLike, as_limit, as_statement
from reasoner.limits import time_limit
from reasoner.logic.statement import Statement
from reasoner.questions.derive import Derivation

DEFAULT_LIMIT = 10_000


class Model:
    """All that follows from some premises. Each method raises Undecided if it reaches a limit.

    Under S1–S4 it counts and lists elementary statements, unordered; otherwise whole ordered triples.
    `in` takes any statement.
    """

    def __init__(self, derivation: Derivation, timeout: float) -> None:
        self._derivation, self._timeout = derivation, timeout
        self._universe = derivation.question.universe

    @property
    def variables(self) -> tuple[str, ...]:
        return self._universe.names

    def __contains__(self, statement: StatementLike) -> bool:
        triple = self._universe.encode(as_statement(statement))
        with time_limit(self._timeout):
            return self._derivation.closure.holds(triple)

    def count(self) -> int:
        with time_limit(self._timeout):
            return self._derivation.closure.count()

    def __iter__(self) -> Iterator[Statement]:
        """The statements, those on fewest variables first."""
        self.count()  # completes the closure within the time limit
        return map(self._universe.decode, self._derivation.closure.statements())

    def answer(self, limit: int = DEFAULT_LIMIT) -> Answer:
        """What the `derive` command prints: the count, and the first `limit` statements."""
        with time_limit(self._timeout):
            return Answer(self._derivation.answer(as_limit(limit)))

    def __repr__(self) -> str:
        return f"<Model on {len(self.variables):,} variables, under {self._derivation.question.rules}>"
