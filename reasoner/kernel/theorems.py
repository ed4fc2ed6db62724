"""The checker of a theorem that is proved in Lean: its conditions hold of this very question.

That the graph is of its kind is checked for every certificate. A property checks the rest as it is made: that
its order is topological and, if it is pairwise, that the graph is maximal and has no ribbon.
"""

from reasoner.errors import Rejected
from reasoner.graphs.criterion import is_built_in
from reasoner.graphs.markov import MarkovProperty
from reasoner.graphs.theorems import CONVERSE, ProvedTheorem, is_proved_to_hold, theorem_named
from reasoner.kernel.premise_questions import CheckQuestion, Entailment, Premises
from reasoner.kernel.separation import separates
from reasoner.logic.axioms import spell_axioms


def check_goal_by_theorem(question: Entailment, name: str) -> None:
    if question.source is None:
        raise Rejected(f"the theorem {name} needs a property of a graph as premises")
    _check_gives_separations(question, question.source, name)
    if not any(separates(question.source.graph, goal) for goal in question.wanted.alternatives):
        raise Rejected("the goal is no separation of the graph")


def check_target_by_theorem(question: CheckQuestion, given: MarkovProperty, name: str) -> None:
    """`given` is a property that is known to follow: the premises themselves, or a basis."""
    if given.name == "global" and name.startswith(CONVERSE):
        _theorem_about(question, question.target, name.removeprefix(CONVERSE))
    else:
        _check_gives_separations(question, given, name)
    if not is_proved_to_hold(question.target):
        raise Rejected(f"it is not proved in Lean that the {question.to} property is true of this graph")


def _check_gives_separations(question: Premises, given: MarkovProperty, name: str) -> None:
    needed = _theorem_about(question, given, name).axioms
    if lacking := [axiom for axiom in needed if axiom not in question.rules.names]:
        raise Rejected(f"the theorem {name} needs {spell_axioms(lacking)}, which the question lacks")


def _theorem_about(question: Premises, stated: MarkovProperty, name: str) -> ProvedTheorem:
    if (theorem := theorem_named(name)) is None:
        raise Rejected(f"{name!r} is no theorem in Lean that leads from these premises")
    if (theorem.kind, theorem.property) != (stated.graph.kind, stated.name):
        raise Rejected(
            f"the theorem {name} is not about the {stated.name} property of the kind {stated.graph.kind}"
        )
    if not all(map(is_built_in, question.graphs())):
        raise Rejected(f"the theorem {name} is only for a built-in criterion")
    return theorem
