"""Proofs from a few premises, read off the clauses that forward chaining fired."""

import math
from functools import cache
from typing import NamedTuple

from reasoner.engines.cases import Open, Search, denying
from reasoner.engines.chaining.forward import Chain
from reasoner.engines.chaining.sparse import SparseTheory, claims_of, most_work
from reasoner.engines.closure import Problem
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.logic.claims import Disjunction, independence
from reasoner.logic.evidence import Cases, Proof
from reasoner.logic.triples import Triple, Universe


class _Reached(NamedTuple):
    follows: bool
    chain: Chain


def proof_by_chaining(
    problem: Problem,
    goal: Disjunction,
    universe: Universe,
    *,
    is_last_resort: bool = False,
    set_letters: int = 0,
) -> Proof | Cases | None:
    """None if there is none, or it is too long to keep. Raises TooDense as a theory does.

    The variables `set_letters` stand for sets, so no step puts one in the place of a small letter.
    """

    @cache
    def chain_from(premises: tuple[Triple, ...]) -> Chain:
        work = math.inf if is_last_resort else most_work(problem.axioms, len(premises))
        started = Chain(problem.axioms, universe.everything, work, set_letters=set_letters)
        for number, premise in enumerate(premises):
            started.claim(number, independence(premise))
        return started

    def decide(branch: Problem, triple: Triple) -> _Reached:
        atom = (reached := chain_from(tuple(branch.premises))).atom(triple)
        reached.run(until=atom)
        return _Reached(atom in reached.members, reached)

    def prove(_: Problem, triple: Triple, decision: _Reached) -> ProofBuilder:
        decision.chain.explain(triple, builder := ProofBuilder())
        return builder

    search = Search(decide, prove)
    found = search.run(problem, goal, universe)
    if isinstance(found, Open):
        claims = claims_of(denying(problem, goal))
        theory = SparseTheory(
            problem.size, problem.axioms, claims, is_last_resort=is_last_resort, set_letters=set_letters
        )
        core = theory.solver.solve(range(len(claims)))[1]
        found = search.run(
            problem, goal, universe, [(c.rule, c.literal) for c in core if c.rule and c.literal]
        )
    return None if isinstance(found, Open) else found
