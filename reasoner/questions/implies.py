"""Is a goal true of every distribution of a class that has the premises?"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from reasoner.distributions.classes import DistributionClass, basic_axioms, paper_of
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.engines.cases import Open, Search
from reasoner.engines.closure import Problem, problem_of
from reasoner.engines.distributions.faithful import MAX_ROWS
from reasoner.engines.distributions.operations import paired
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.errors import Undecided
from reasoner.kernel.certificate import Implies
from reasoner.kernel.premise_questions import Implication, Premises
from reasoner.limits import share_of_time, time_limit
from reasoner.logic.claims import Claim
from reasoner.logic.evidence import PREMISE, Computation, Evidence, Proof, rules_used
from reasoner.logic.triples import Triple
from reasoner.questions import prove
from reasoner.questions.common import answered

#: A quick look is taken at problems with at most this many variables.
QUICK_UP_TO = 10


def implies(question: Implication, *, quickly: bool = False) -> Implies:
    def work() -> dict[str, Any]:
        if conflict := prove.conflict(question, "auto"):
            refutation = prove.outcome(question.asking(conflict, ()), "auto")[1]
            return {"verdict": "yes", "evidence": refutation, "conflict": conflict}
        evidence = _evidence(question, quickly)
        if isinstance(evidence, Table | Gaussian):
            found = evidence.evidence(question.universe) if question.is_checkable else Computation("search")
            return {"verdict": "no", "evidence": found, "notes": prove.likely_slips(question)}
        papers = sorted({paper for rule in rules_used(evidence) if (paper := paper_of(rule))})
        return {
            "verdict": "yes",
            "evidence": evidence if question.is_checkable else Computation("search"),
            "notes": tuple(f"This proof rests on rules that are proved in {paper}." for paper in papers),
        }

    return answered(Implies, question, work)


def _evidence(question: Implication, quickly: bool) -> Evidence | Table | Gaussian:
    basic = question.asking(question.premises, question.goal)
    if question.graph is not None:
        # A graph's own theorems reach much further than any search.
        with suppress(Undecided), share_of_time(0.3):
            found = prove.from_graph(basic, "auto")
            if found is not None and found[0]:
                return found[1]
    problem = problem_of(basic)
    problem = replace(problem, premises=problem.every_premise(elementary=True), graph=None)
    if question.within == "gaussian":
        from reasoner.engines.distributions import gaussians

        return gaussians.find(problem, question.wanted, question.universe, question.graph, quickly=quickly)
    return _discrete(question, problem, quickly)


def _discrete(question: Implication, problem: Problem, quickly: bool) -> Evidence | Table:
    from reasoner.engines.distributions.discrete import Finding, find

    def decide(problem: Problem, triple: Triple) -> Finding:
        return find(problem, triple, question.within, quickly=quickly)

    search = Search(decide, lambda _problem, _triple, finding: finding.builder or ProofBuilder())
    found = search.run(problem, question.wanted, question.universe)
    if isinstance(found, Open):
        # Independent tables, side by side, lack all that one of them lacks.
        result = Table([[0] * problem.size], [1])
        for triple, finding in found.failing.items():
            if finding.table is not None and result.holds(triple):
                if len(result) * len(finding.table) > MAX_ROWS:
                    raise Undecided(f"a counterexample exists, but passes the limit of {MAX_ROWS:,} rows")
                result = finding.table if len(result) == 1 else paired(result, finding.table)
        return result
    if isinstance(found, Proof) and (inequality := found.steps[-1].inequality) is not None:
        return inequality if all(step.rule == PREMISE for step in found.steps[:-1]) else found
    return found or Computation("search")


def quick_look(question: Premises, goal: Claim) -> Implies | None:
    """For a goal that the axioms do not give: what the distributions that obey them say, if that is cheap."""
    if len(question.universe) > QUICK_UP_TO:
        return None
    names = set(question.axioms)
    within: DistributionClass = (
        "gaussian" if names & {"S6", "weak-transitivity"} else "positive" if "S5" in names else "discrete"
    )
    fields = {name: getattr(question, name) for name in ("premises", "graph", "start", "order")}
    with time_limit(5):
        return implies(
            Implication(goal=goal, within=within, axioms=basic_axioms(within).names, **fields), quickly=True
        )
