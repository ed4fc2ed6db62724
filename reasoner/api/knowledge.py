"""Results that arrive one at a time, as in a discovery algorithm."""

import threading
from collections.abc import Iterator

from reasoner.api.arguments import ClaimLike, NamesLike, as_claim, axiom_fields
from reasoner.engines.chaining.incremental import Incremental
from reasoner.kernel.question import Axiomatic
from reasoner.limits import DEFAULT_TIMEOUT, time_limit
from reasoner.logic.claims import Claim, Disjunction, options_of
from reasoner.logic.triples import Triple
from reasoner.views.phrases import counted


class Knowledge:
    """What is known so far. It says which tests are settled, and catches results that contradict it.

    >>> known = Knowledge(axioms="graphoid")
    >>> known.add("a _||_ b"), known.add("not a _||_ c")
    (None, None)
    >>> known.status("a _||_ c | b"), known.status("b _||_ c")
    (False, None)
    >>> known.add("a _||_ c | b")
    (<a _||_ b>, <not a _||_ c>, <a _||_ c | b>)

    Threads may share it. Iterating gives the results that were added.
    """

    def __init__(self, *, axioms: NamesLike = "semigraphoid", timeout: float = DEFAULT_TIMEOUT) -> None:
        """Start with no results.

        Args:
            axioms: Names of axioms or families, or paths of .rules files. A leading + adds to S1–S4.
            timeout: The seconds that one call may take.

        Raises:
            InputError: An axiom is unknown.
        """
        self._start(Axiomatic(**axiom_fields(axioms)), timeout)

    def _start(self, question: Axiomatic, timeout: float) -> None:
        self._question, self._timeout = question, timeout
        self._engine = Incremental(self._question.rules)
        self._results: list[Claim] = []
        self._bits: dict[str, int] = {}
        self._lock = threading.Lock()

    @property
    def is_exact(self) -> bool:
        """Whether all that follows was seen. With S6, or rules with `or`, a large log may give too much.

        From then on `status` may be None for a result that is settled, and `add` may miss a conflict.
        It is never true with a rule whose conclusion has a letter of its own, such as strong union, since
        such a rule is applied only to the variables that have come so far.
        """
        return self._engine.is_exact

    def add(self, result: ClaimLike) -> tuple[Claim, ...] | None:
        """Add a result and give None; or give the conflict that it would cause, and leave it out.

        Args:
            result: A statement, perhaps with `not` or `or`, or its text.

        Raises:
            InputError: It cannot be read.
            Undecided: The time limit was reached.
        """
        claim = as_claim(result, "the result")
        with self._lock, time_limit(self._timeout):
            if (earlier := self._engine.add(self._encoded(claim))) is not None:
                return (*(self._results[number] for number in earlier), claim)
            self._results.append(claim)
        return None

    def status(self, result: ClaimLike) -> bool | None:
        """True or False if what is known settles the result, and otherwise None.

        Args:
            result: A statement, perhaps with `not` or `or`, or its text.

        Raises:
            InputError: It cannot be read.
            Undecided: The time limit was reached.
        """
        claim = as_claim(result, "the result")
        with self._lock, time_limit(self._timeout):
            return self._engine.status(self._encoded(claim))

    def _encoded(self, claim: Claim) -> Disjunction:
        bits, sides = self._bits, (list[Triple](), list[Triple]())
        for option in options_of(claim):
            a, b, given = (
                sum([bits.setdefault(name, 1 << len(bits)) for name in sorted(names)])
                for names in option.statement.sets
            )
            sides[option.holds].append((a, b, given))
        return Disjunction(tuple(sides[False]), tuple(sides[True]))

    def __iter__(self) -> Iterator[Claim]:
        return iter(self._results[:])

    def __len__(self) -> int:
        return len(self._results)

    def __getstate__(self) -> tuple[Axiomatic, float, list[Claim]]:
        return self._question, self._timeout, list(self)

    def __setstate__(self, state: tuple[Axiomatic, float, list[Claim]]) -> None:
        self._start(*state[:2])
        for claim in state[2]:
            self.add(claim)

    def __repr__(self) -> str:
        return f"<Knowledge of {counted(len(self), 'result')}, under {self._question.rules}>"
