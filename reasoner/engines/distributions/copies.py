"""Proofs by the copy lemma, which reach further than Shannon's inequalities on the question's own variables.

Choose disjoint sets Y and B, and draw Y a second time, from its distribution given B alone. The copy Y' has
with B all the statements that Y has with B, and it is independent of everything else given B. Whatever then
follows about the old variables holds for them. This includes the twin distribution in which Y and the rest
are independent given B, and is stronger, since Y stays too.

For each choice, the larger set of statements is closed under the axioms, and anything new about the old
variables is a consequence. The choices are many, so those come first at which intersection fails: Y depends
on B, though any one part of B can be spared. Y then measures what the parts have in common, and its copy
brings that information to where no other variable interferes.

Example. Let e, a and b each make the other two independent. Intersection would give `e _||_ a, b`, which is
not known, so e is copied given a, b. If `a _||_ b | c`, `a _||_ b | d` and `c _||_ d` too, then S1–S4 give
`e' _||_ a`, and so `a _||_ b`.

Source: the lemma is from Zhang and Yeung 1998, and the example from Makarychev, Makarychev, Romashchenko and
Vereshchagin 2002. The order of the choices is particular to this project.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice

from reasoner.engines.closure import Problem
from reasoner.engines.distributions.bit_closure import closure
from reasoner.engines.focus import decide
from reasoner.engines.proofs import shortening
from reasoner.engines.proofs.builder import Copying, ProofBuilder
from reasoner.limits import checkpoint
from reasoner.logic.axioms import S1_TO_S6
from reasoner.logic.triples import Triple, by_size, chain, singletons, subsets, support, unordered

_MOST_COPIED = 2
_MOST_PROMISING = 40
#: Up to this many variables, copies included, each choice gets a linear program.
_SHANNON_UP_TO = 7


class _Larger:
    """What is known once the variables `copied` are drawn again, given `over`. The copies come last."""

    def __init__(self, closed: Problem, copied: int, over: int) -> None:
        self._closed, self._copied, self._over = closed, singletons(copied), over
        size, margin = closed.size, copied | over
        self._margin = [
            (i, j, given) for i, j in combinations(singletons(margin), 2) for given in subsets(margin ^ i ^ j)
        ]
        self._origins = {self._image(t): t for t in closed.premises if not support(t) & ~margin}
        self._origins |= {triple: triple for triple in closed.premises}
        drawn = self._image((copied, 0, 0))[0], (1 << size) - 1 ^ over, over
        axioms = closed.axioms.where(lambda rule: rule.name in S1_TO_S6)
        self._problem = Problem(size + len(self._copied), axioms, [drawn, *self._origins])

    def _image(self, triple: Triple) -> Triple:
        for place, variable in enumerate(self._copied, start=self._closed.size):
            a, b, c = (mask ^ variable | 1 << place if mask & variable else mask for mask in triple)
            triple = a, b, c
        return triple

    def _argument(self, proof: ProofBuilder, last: Triple) -> Copying:
        sources = dict.fromkeys(self._origins[t] for t in proof.premises([last]) if t in self._origins)
        originals = singletons((1 << self._closed.size) - 1)
        return Copying(list(sources), proof, last, originals, self._copied, self._over)

    def by_axioms(self, goal: Triple) -> tuple[Triple, Copying] | None:
        """A new statement: a part of the goal if possible, and otherwise the simplest."""
        derived = set(closure(self._problem))
        # What is shown of the copies within their margin holds of the originals too.
        shown = {self._image(t): t for t in self._margin if unordered(self._image(t)) in derived}
        shown |= {t: t for t in derived if support(t) < 1 << self._closed.size}
        proving = {triple: last for last, triple in shown.items()}
        new = proving.keys() - self._closed.premises
        if not new:
            return None
        triple = min(new.intersection(map(unordered, chain(goal))) or new, key=by_size)
        last = proving[triple]
        proof = shortening.prove(self._problem, last, decide(self._problem, last, "auto"))
        return triple, self._argument(proof, last)

    def by_shannon(self, goal: Triple) -> tuple[Triple, Copying] | None:
        from reasoner.engines.distributions.shannon import proof_of

        triple = next(t for t in map(unordered, chain(goal)) if t not in self._closed.premises)
        proof = proof_of(self._problem, triple)
        return None if proof is None else (triple, self._argument(proof, triple))


def _holds(known: set[Triple], triple: Triple) -> bool:
    return known.issuperset(map(unordered, chain(triple)))


def _choices(closed: Problem) -> Iterator[tuple[int, int, bool]]:
    """Each Y and B that may give something, the smallest first, and whether intersection fails there."""
    known, everything = set(closed.premises), (1 << closed.size) - 1
    for count in range(1, _MOST_COPIED + 1):
        for copied in map(sum, combinations(singletons(everything), count)):
            checkpoint("choosing what to copy")
            for over in sorted(subsets(everything ^ copied), key=int.bit_count):
                # A copy says nothing new if it hangs on one variable, or leaves none to be independent of.
                if (
                    over.bit_count() > 1
                    and over | copied != everything
                    and not _holds(known, (copied, over, 0))
                ):
                    spared = sum(v for v in singletons(over) if _holds(known, (copied, v, over ^ v)))
                    yield copied, over, not _holds(known, (copied, spared, over ^ spared))


def _first(found: Iterable[tuple[Triple, Copying] | None]) -> Iterator[tuple[Triple, Copying]]:
    return islice(filter(None, found), 1)


def promising(closed: Problem, goal: Triple) -> Iterator[tuple[Triple, Copying]]:
    """A new statement, from one of a few choices. The premises are all that is known so far."""
    everything, known = (1 << closed.size) - 1, set(closed.premises)

    def is_screened(variable: int, over: int) -> bool:
        return _holds(known, (variable, everything ^ variable ^ over, over))

    # A variable that B already screens off from all others is as good as its own copy.
    chosen = (
        (copied, over)
        for copied, over, is_promising in _choices(closed)
        if is_promising and not any(is_screened(variable, over) for variable in singletons(copied))
    )
    return _first(_Larger(closed, *choice).by_axioms(goal) for choice in islice(chosen, _MOST_PROMISING))


def every(closed: Problem, goal: Triple) -> Iterator[tuple[Triple, Copying]]:
    """As `promising`, from any choice."""
    return _first(_Larger(closed, copied, over).by_axioms(goal) for copied, over, _ in _choices(closed))


def with_shannon(closed: Problem, goal: Triple) -> Iterator[tuple[Triple, Copying]]:
    """A part of the goal, by Shannon's inequalities on the variables and their copies."""
    small = ((y, over) for y, over, _ in _choices(closed) if closed.size + y.bit_count() <= _SHANNON_UP_TO)
    return _first(_Larger(closed, *choice).by_shannon(goal) for choice in small)
