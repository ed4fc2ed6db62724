"""The proof of a goal that an engine has found to follow."""

from reasoner.engines.closure import Problem
from reasoner.engines.focus import Decision, View, merged
from reasoner.engines.notebook import Notebook
from reasoner.logic.triples import Triple

#: On this many variables, all proofs in whole triples can be compared.
SHORTEST_UP_TO = 6


def prove(problem: Problem, goal: Triple, decision: Decision) -> Notebook:
    view = decision.view
    inner, notebook = Notebook(), Notebook()
    if problem.graph is None and len(blocks := merged([goal, *problem.premises])) <= SHORTEST_UP_TO:
        view = View(problem, blocks)
    if problem.graph is None and len(view.blocks) <= SHORTEST_UP_TO:
        _shortest(view.lower(), view.down(goal), inner)
    else:
        decision.closure.explain([view.down(goal)], inner)
    view.lift(inner, goal, notebook)
    return notebook


def _shortest(problem: Problem, goal: Triple, notebook: Notebook) -> None:
    from reasoner.engines.derivations import Derivations
    from reasoner.engines.grounding import ground_on

    ground = ground_on(problem.size, problem.axioms.clauses(elementary=False), False)
    Derivations(ground, problem.premises).explain([goal], notebook)
