"""The countermodel checker: the model is closed under the axioms, has the premises, and lacks the goal."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from msgspec import structs

from reasoner.errors import Rejected
from reasoner.graphs.criterion import is_built_in, obeys
from reasoner.graphs.deterministic import refuse_deterministic
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import MarkovProperty
from reasoner.graphs.validity import require_fit
from reasoner.kernel.instances import conclusions
from reasoner.kernel.premise_questions import Premises
from reasoner.kernel.separation import separates
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Disjunction
from reasoner.logic.evidence import Listing
from reasoner.logic.triples import Triple, chain

#: Says whether the model has a statement.
Model: TypeAlias = Callable[[Triple], bool]


def check_countermodel(question: Premises, evidence: Countermodel, goal: Disjunction, axioms: Axioms) -> None:
    premises, source, shown = list(question.listed), question.source, evidence.model
    model = (
        _listed_model(question, shown)
        if isinstance(shown, Listing)
        else _graph_model(question, shown, axioms)
    )
    if source is not None and not (isinstance(shown, Separations) and _is_own(source, shown.graph)):
        # A statement with a side of constants holds anyway.
        varying = question.universe.mask(shown.variables) if isinstance(shown, Listing) else -1
        premises += source.touching(
            varying & question.universe.everything, elementary=question.rules.is_semigraphoid
        )
    check_model(question, model, premises, goal, "countermodel")


def _is_own(source: MarkovProperty, graph: Graph) -> bool:
    """A graph has its own properties, which may be too long to list. By a user's table it need not."""
    is_same = structs.astuple(graph) == structs.astuple(source.graph)
    return is_same and (is_built_in(graph) or source.name == "global")


def check_model(
    question: Premises, model: Model, premises: Sequence[Triple], goal: Disjunction, noun: str
) -> None:
    """The model has these premises, and the question's that have `not` or `or`; and it lacks the goal."""
    for premise in premises:
        if not model(premise):
            raise Rejected(f"the {noun} lacks the premise {question.universe.decode(premise)}")
    if not all(claim.is_met(model) for claim in question.disjunctions):
        raise Rejected(f"the {noun} breaks a premise with 'not' or 'or'")
    if goal.is_met(model):
        raise Rejected(f"the {noun} has the goal, which it should lack")


def _graph_model(question: Premises, model: Separations, axioms: Axioms) -> Model:
    require_fit(model.graph)
    refuse_deterministic(model.graph)
    if not obeys(model.graph, axioms.names):
        raise Rejected("the graph's model is not known to be closed under these axioms")
    if model.graph.nodes != question.universe.names:
        raise Rejected("the countermodel's nodes are not the question's variables")
    return partial(separates, model.graph)


def _listed_model(question: Premises, model: Listing) -> Model:
    universe, elementary = question.universe, model.lists == "elementary"
    if elementary and not question.rules.is_elementary:
        raise Rejected("elementary statements describe a model only under S1–S4 and elementary rules")
    variables = universe.mask(model.variables)
    if variables != universe.everything and not question.rules.is_among_s1_to_s6:
        raise Rejected("constants keep a model closed only under S1–S6")
    members = {universe.encode(statement) for statement in model.statements}
    for a, b, given in members:
        if (a | b | given) & ~variables or (elementary and (a | b).bit_count() > 2):
            raise Rejected(f"{universe.decode((a, b, given))} is out of place in the countermodel's list")
    if elementary:
        members |= {(b, a, given) for a, b, given in members}

    for clause in question.rules.clauses(elementary=elementary):
        for alternatives in conclusions(clause, members, variables):
            if members.isdisjoint(alternatives):
                lacking = " or ".join(str(universe.decode(triple)) for triple in alternatives)
                raise Rejected(f"the countermodel is not closed under {clause.name}, which gives {lacking}")

    def holds(triple: Triple) -> bool:
        # Deleting the constants keeps a model closed under S1–S6.
        a, b, _ = varying = triple[0] & variables, triple[1] & variables, triple[2] & variables
        if not a or not b:
            return True
        return (
            members.issuperset(chain(varying))
            if elementary and (a | b).bit_count() > 2
            else varying in members
        )

    return holds
