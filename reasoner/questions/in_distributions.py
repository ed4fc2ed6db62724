"""Whether a goal is true of every distribution of a class. Several questions come down to this."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import cast

from reasoner.distributions.classes import DistributionClass
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.table import Table
from reasoner.engines.cases import Open, Search
from reasoner.engines.closure import Problem, problem_of
from reasoner.engines.distributions import witnesses
from reasoner.engines.distributions.faithful import MAX_ROWS, product_of
from reasoner.engines.distributions.operations import as_evidence, refutes
from reasoner.engines.distributions.path_tables import path_tables
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.errors import Undecided
from reasoner.kernel.certificate import AnyEvidence, Verdict
from reasoner.kernel.premise_questions import Implication
from reasoner.limits import share_of_time
from reasoner.logic.evidence import PREMISE, Computation, Proof
from reasoner.logic.triples import Triple
from reasoner.questions.common import refuse_functions
from reasoner.questions.entailment import from_graph

#: Of the time, for the proof that a graph's own theorems may give.
_SHARE_FOR_THE_GRAPH = 0.3
_QUICK_ROWS = 256
_FEW_TABLES = 2
#: On more variables than this, guessing a graph from its premises is slow, so the graph itself is used first.
_GUESSED_UP_TO = 20


def settled(question: Implication, *, quickly: bool) -> tuple[Verdict, AnyEvidence]:
    """The verdict and its evidence, which the kernel has yet to check."""
    refuse_functions(question, question.within)
    found = _evidence(question, quickly)
    verdict: Verdict = "no" if isinstance(found, Table | Gaussian) else "yes"
    if not question.is_checkable:
        return verdict, Computation("search")
    return verdict, as_evidence(found, question.universe) if isinstance(found, Table | Gaussian) else found


def _evidence(question: Implication, quickly: bool) -> AnyEvidence | Table | Gaussian:
    basic = question.asking(question.premises, question.goal)
    if question.graph is not None:
        # A graph's own theorems reach much further than any search.
        with suppress(Undecided), share_of_time(_SHARE_FOR_THE_GRAPH):
            found = from_graph(basic, "auto")
            if found is not None and found[0]:
                return found[1]
    problem = problem_of(basic)
    problem = replace(problem, premises=problem.every_premise(elementary=True), graph=None)
    if question.within == "gaussian":
        from reasoner.engines.distributions import gaussians

        return gaussians.find(problem, question.wanted, question.universe, question.graph, quickly=quickly)
    return _discrete(question, problem, quickly)


def _along_own_graph(question: Implication, problem: Problem, goal: Triple) -> Table | None:
    graph = question.graph
    if (
        graph is None
        or graph.kind not in ("dag", "ug")
        or not _GUESSED_UP_TO < problem.size == len(graph.nodes)
    ):
        return None
    tables = path_tables(problem, goal, graph, positive=question.within == "positive")
    return next((table for table in tables if refutes(table, problem.premises, goal)), None)


def _discrete(question: Implication, problem: Problem, quickly: bool) -> AnyEvidence | Table:
    from reasoner.engines.distributions.determined import with_functions
    from reasoner.engines.distributions.discrete import Finding, find

    functions = [function.triple(question.universe) for function in question.functions]

    tables: dict[tuple[Triple, ...], list[Table]] = defaultdict(list)

    def decide(problem: Problem, triple: Triple) -> Finding:
        # One table often serves for many dependences, as a matroid's does for all of its own.
        earlier = tables[tuple(problem.premises)]
        if (table := next((each for each in earlier if not each.holds(triple)), None)) is None:
            finding = Finding(None, _along_own_graph(question, problem, triple))
            if finding.table is None:
                finding = find(problem, triple, cast(DistributionClass, question.within), quickly=quickly)
            if (table := finding.table) is None:
                return finding
            if functions:
                table = with_functions(table, problem.premises, triple, functions, quickly=quickly)
            earlier.append(table)
        return Finding(None, table)

    search = Search(decide, lambda _problem, _triple, finding: finding.builder or ProofBuilder())
    found = search.run(problem, question.wanted, question.universe)
    if isinstance(found, Open):
        usable = list(tables[tuple(found.problem.premises)])
        if question.within == "positive" and problem.size <= 4 and len(usable) > _FEW_TABLES and not quickly:
            # Positive tables are large, so choose among all that are stored.
            stored = witnesses.renamed(witnesses.positive_tables(), problem.size)
            usable += [table for table in stored if all(map(table.holds, found.problem.premises))]
        most = _QUICK_ROWS if quickly else MAX_ROWS
        return cast(Table, product_of(usable, problem.size, set(found.failing), most))
    if isinstance(found, Proof) and (inequality := found.steps[-1].inequality) is not None:
        return inequality if all(step.rule == PREMISE for step in found.steps[:-1]) else found
    return found or Computation("search")
