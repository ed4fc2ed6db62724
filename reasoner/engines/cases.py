"""Settling a goal, with dependences, alternatives and rules that have them.

Without `or`, premises have one least model. So take that closure, and look for an alternative that it
leaves unmet. If there is none, it is a countermodel. Otherwise try each way to meet it, as a case.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from reasoner.engines import proofs
from reasoner.engines.closure import Problem
from reasoner.engines.countermodels import listed_countermodel, listing
from reasoner.engines.focus import Decision, decide
from reasoner.engines.notebook import NoProof, Notebook
from reasoner.errors import Undecided
from reasoner.graphs.evidence import Countermodel
from reasoner.logic.claims import Disjunction
from reasoner.logic.evidence import ASSUMPTION, CASE, GOAL, PREMISE, Cases, Proof, Step
from reasoner.logic.triples import Triple, Universe

MAX_DEPTH = 100

#: A disjunction, and where it comes from: a premise, the goal, or a rule.
_Named: TypeAlias = tuple[str, Disjunction]


class _Closed(NamedTuple):
    """The premises of `split` are proved, and each of its alternatives is closed in turn."""

    notebook: Notebook
    rule: str
    split: Disjunction
    branches: list["_Closed"]

    def uses(self) -> set[Triple]:
        below = (
            branch.uses() - {case}
            for case, branch in zip(self.split.alternatives, self.branches, strict=True)
        )
        return set(self.notebook.premises(self.split.premises)).union(*below)


#: Statements that do not follow in some branch. A model of that branch without them meets everything.
_Open: TypeAlias = dict[Triple, Decision]


def settle(
    problem: Problem, goal: Disjunction, universe: Universe, engine: str
) -> tuple[bool, Proof | Cases | Countermodel | None]:
    """Whether the goal follows, and the evidence if it is small enough to keep."""
    denials = [Disjunction((triple,), ()) for triple in goal.alternatives]
    denied = replace(
        problem, premises=[*problem.premises, *goal.premises], disjunctions=[*denials, *problem.disjunctions]
    )
    named = [(GOAL, denial) for denial in denials] + [(PREMISE, claim) for claim in problem.disjunctions]
    horn = replace(denied, axioms=problem.axioms.where(lambda rule: rule.is_horn))
    search = _Search(engine)
    tree = search.refute(horn, named)
    if isinstance(tree, dict):
        if problem.axioms.is_lecture:
            return False, listed_countermodel(search.last_branch, tree, universe)
        from reasoner.engines.z3_closure import model_or_core

        model, core = model_or_core(denied)
        if model is not None:
            return False, listing(universe, model, problem.axioms.is_elementary)
        tree = search.refute(horn, named + core)
    if isinstance(tree, dict) or search.is_incomplete:
        return True, None
    if tree.rule == GOAL and len(goal.triples) == 1:
        return True, tree.notebook.proof(goal.alternatives, universe)
    assumed = [triple for triple in goal.premises if triple in tree.uses() and triple not in problem.premises]
    return True, _written(tree, universe, {}, [(triple, ASSUMPTION) for triple in assumed])


class _Search:
    last_branch: Problem

    def __init__(self, engine: str) -> None:
        self._engine = engine
        self.is_incomplete = False  # whether some proof was too long to keep

    def refute(self, problem: Problem, named: Sequence[_Named], depth: int = 0) -> _Closed | _Open:
        if depth > MAX_DEPTH:
            raise Undecided(f"the cases pass their limit of {MAX_DEPTH} levels")
        decisions: dict[Triple, Decision] = {}

        def follows(triple: Triple) -> bool:
            if triple not in decisions:
                decisions[triple] = decide(problem, triple, self._engine)
            return decisions[triple].follows

        failing: _Open = {}
        for rule, split in sorted(named, key=lambda each: len(each[1].alternatives)):
            if (lacking := next((t for t in split.premises if not follows(t)), None)) is not None:
                failing[lacking] = decisions[lacking]
            elif not any(triple in problem.premises or follows(triple) for triple in split.alternatives):
                branches = []
                for case in split.alternatives:
                    branch = self.refute(
                        replace(problem, premises=[*problem.premises, case]), named, depth + 1
                    )
                    if isinstance(branch, dict) or not (self.is_incomplete or case in branch.uses()):
                        return branch
                    branches.append(branch)
                return _Closed(self._proofs(problem, split.premises, decisions), rule, split, branches)
        self.last_branch = problem
        return failing

    def _proofs(
        self, problem: Problem, goals: Sequence[Triple], decisions: dict[Triple, Decision]
    ) -> Notebook:
        notebook = Notebook()
        try:
            for goal in goals:
                notebook.take(proofs.prove(problem, goal, decisions[goal]), goal)
        except NoProof:
            self.is_incomplete = True
        return notebook


def _written(
    tree: _Closed, universe: Universe, outer: dict[Triple, int], opening: list[tuple[Triple, str]]
) -> Cases:
    """`outer` numbers the steps of the enclosing branches."""
    number, steps = dict(outer), []
    for triple, rule in opening:
        number[triple] = len(number)
        steps.append(Step(universe.decode(triple), rule, ()))
    steps += tree.notebook.steps(tree.split.premises, universe, number)
    cases = zip(tree.split.alternatives, tree.branches, strict=True)
    return Cases(
        tuple(steps),
        tree.rule,
        tuple(number[triple] for triple in tree.split.premises),
        tuple(_written(branch, universe, number, [(case, CASE)]) for case, branch in cases),
    )
