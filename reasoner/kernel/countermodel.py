"""The countermodel checker: the model is closed under the axioms, has the premises, and lacks the goal.

It finds the instances of a rule in its own way, so that one which an engine overlooked is caught here.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import TypeAlias

from msgspec import structs

from reasoner.errors import Rejected, Undecided
from reasoner.graphs.criterion import is_compositional_graphoid
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.validity import require_fit
from reasoner.kernel.premise_questions import Premises
from reasoner.kernel.separation import separates
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction
from reasoner.logic.evidence import Listing
from reasoner.logic.rules import Clause, is_single
from reasoner.logic.triples import Triple, chain, singletons, subsets

MAX_WHOLE = 12

#: Says whether the model has a statement.
Model: TypeAlias = Callable[[Triple], bool]


def check_countermodel(question: Premises, evidence: Countermodel, goal: Disjunction) -> None:
    premises, source, shown = list(question.listed), question.source, evidence.model
    model = _listed_model(question, shown) if isinstance(shown, Listing) else _graph_model(question, shown)
    # A graph has each of its own properties, whose statements may be too many to list.
    if source is not None and not (isinstance(shown, Separations) and _is_same(shown.graph, source.graph)):
        # A statement with a side of constants holds anyway.
        varying = question.universe.mask(shown.variables) if isinstance(shown, Listing) else -1
        premises += source.touching(
            varying & question.universe.everything, elementary=question.rules.is_semigraphoid
        )
    check_model(question, model, premises, goal, "countermodel")


def _is_same(one: Graph, other: Graph) -> bool:
    return structs.astuple(one) == structs.astuple(other)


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


def _graph_model(question: Premises, model: Separations) -> Model:
    require_fit(model.graph)
    if not is_compositional_graphoid(model.graph) or not question.rules.is_among_s1_to_s6:
        raise Rejected("a graph's model is known to be closed only by a built-in criterion, and under S1–S6")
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
    if not elementary and len(model.variables) > MAX_WHOLE:
        raise Undecided(f"a list of whole triples is checked on at most {MAX_WHOLE} variables")
    members = {universe.encode(statement) for statement in model.statements}
    for a, b, given in members:
        if (a | b | given) & ~variables or (elementary and (a | b).bit_count() > 2):
            raise Rejected(f"{universe.decode((a, b, given))} is out of place in the countermodel's list")
    if elementary:
        members |= {(b, a, given) for a, b, given in members}

    for clause in question.rules.clauses(elementary=elementary):
        for premises, alternatives in _instances(clause, members, variables):
            if members.issuperset(premises) and members.isdisjoint(alternatives):
                lacking = " or ".join(str(universe.decode(triple)) for triple in alternatives)
                raise Rejected(f"the countermodel is not closed under {clause.name}, which gives {lacking}")

    def holds(triple: Triple) -> bool:
        # Deleting the constants keeps a model closed under S1–S6.
        a, b, given = (mask & variables for mask in triple)
        if not a or not b:
            return True
        return members.issuperset(chain((a, b, given)) if elementary else [(a, b, given)])

    return holds


def _instances(
    clause: Clause, members: set[Triple], variables: int
) -> Iterator[tuple[list[Triple], list[Triple]]]:
    """The premises and alternatives of each instance whose first premise is one of `members`."""
    first = clause.premises[0]
    unseen = [letter for letter in clause.letters if letter not in first.variables]
    # Small letters take their one variable first, so that a last capital takes the rest with no search.
    parts = first.a, first.b, first.given, [*unseen, "Unused"]
    groups = [sorted(part, key=lambda letter: (not is_single(letter), letter)) for part in parts]
    place = {letter: i for i, letter in enumerate(letter for group in groups for letter in group)}
    patterns = [[[place[x] for x in part] for part in (s.a, s.b, s.given)] for s in clause.statements]
    for a, b, given in sorted(members):
        masks = a, b, given, variables & ~(a | b | given)
        for shares in product(*map(_splits, groups, masks)):
            checkpoint()
            value = sum(shares, ()).__getitem__
            instance = [(sum(map(value, x)), sum(map(value, y)), sum(map(value, z))) for x, y, z in patterns]
            if all(x and y for x, y, _ in instance):
                yield instance[: len(clause.premises)], instance[len(clause.premises) :]


def _splits(letters: Sequence[str], mask: int) -> list[tuple[int, ...]]:
    """Each way to share out all of `mask` among the letters."""
    if not letters:
        return [] if mask else [()]
    if is_single(letters[0]):
        values = singletons(mask)
    else:
        values = list(subsets(mask)) if len(letters) > 1 else [mask]
    return [(value, *rest) for value in values for rest in _splits(letters[1:], mask ^ value)]
