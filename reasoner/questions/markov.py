"""Which statements does a Markov property read off a graph?"""

from collections.abc import Callable

from reasoner.errors import Undecided
from reasoner.kernel.certificate import Markov
from reasoner.kernel.question import Reading
from reasoner.logic.evidence import Computation, Limit
from reasoner.logic.statement import Statement

#: A list is cut once it names this many variables in all, since it must fit in memory.
MAX_NAMES = 10_000_000


def markov(
    question: Reading, limit: int, on_statement: Callable[[Statement], object] | None = None
) -> Markov:
    """List up to `limit` statements. If time runs out, the answer is unknown and has those found."""
    statements: list[Statement] = []
    complete, names = False, 0
    evidence: Computation | Limit = Computation("search")
    try:
        for statement in question.statements():
            if len(statements) == limit:
                break
            if (names := names + len(statement.variables)) > MAX_NAMES:
                raise Undecided(f"the list passes the limit of {MAX_NAMES:,} names")
            statements.append(statement)
            if on_statement is not None:
                on_statement(statement)
        else:
            complete = True
    except Undecided as reason:
        evidence = Limit(str(reason))
    return Markov(
        question=question,
        verdict="unknown" if isinstance(evidence, Limit) else "yes",
        evidence=evidence,
        definition=question.meaning.definition,
        statements=tuple(statements),
        complete=complete,
    )
