"""Whether a goal follows from premises by the axioms. Several questions come down to this."""

from contextlib import suppress
from typing import TypeAlias

from reasoner.distributions.table import Table
from reasoner.engines.cases import settle
from reasoner.engines.choice import choose
from reasoner.engines.closure import Problem, problem_of
from reasoner.engines.countermodels import graph_countermodel
from reasoner.engines.distributions.operations import table_evidence
from reasoner.engines.focus import FEW
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.separation import separates_all
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.engines.proofs.shortening import shortened
from reasoner.engines.theorems import theorem
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion, has_ribbon, obeys
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.kernel.certificate import GoalEvidence
from reasoner.kernel.premise_questions import Entailment, Implication
from reasoner.limits import share_of_time
from reasoner.logic.axioms import GAUSSOID, SEMIGRAPHOID
from reasoner.logic.claims import variables_of
from reasoner.logic.evidence import Computation, Theorem
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, members
from reasoner.questions.common import spelling_notes
from reasoner.questions.function_hints import function_hints

Outcome: TypeAlias = tuple[bool, GoalEvidence]

#: A constructed proof with more steps than this is left as it is.
_SHORTEN_UP_TO = 300
_COINS_FROM = 20
_PATHS_UP_TO = 12

#: Of the time: for a proof, where a theorem can stand in for it; and for a counterexample of coins.
_SHARE_FOR_A_PROOF, _SHARE_FOR_COINS = 0.5, 0.2


def outcome(question: Entailment, engine: str) -> Outcome:
    """Whether the goal follows, and the evidence, which the kernel has yet to check."""
    if found := from_graph(question, engine):
        return found
    if engine != "auto" or (cited := _by_theorem(question)) is None:
        return _searched(question, engine)
    with suppress(Undecided), share_of_time(_SHARE_FOR_A_PROOF):
        return _searched(question, engine)
    return True, cited


def _by_theorem(question: Entailment) -> Theorem | None:
    """A published result that gives the goal, as one of a large graph's separations."""
    source, universe = question.source, question.universe
    if source is None or len(universe) <= FEW or not isinstance(question.goal, Statement):
        return None
    target = Property(source.graph, "global")
    if target.is_separation and all(separates_all(source.graph, [universe.encode(question.goal)])):
        return theorem(Property.of(source), question.rules)
    return None


def _searched(question: Entailment, engine: str) -> Outcome:
    universe, goal = question.universe, question.wanted
    is_plain = isinstance(question.goal, Statement) and not question.disjunctions
    problem = problem_of(question)
    is_large = is_plain and problem.size > FEW and problem.axioms.is_among_s1_to_s6
    own = question.graph if question.graph and obeys(question.graph, problem.axioms.names) else None
    may_be_a_graph = is_plain and problem.size > FEW and set(problem.axioms.names) <= set(GAUSSOID)
    if may_be_a_graph and (model := graph_countermodel(problem, goal.alternatives[0], universe, own)):
        return False, model
    if is_large and problem.size > _COINS_FROM and (table := _by_coins(problem, goal.alternatives[0])):
        return False, table_evidence(table, universe) if question.is_checkable else Computation("search")
    follows, evidence = settle(problem, goal, universe, engine)
    if follows and evidence is None and (found := _by_theorem(question)) and found.lean:
        return True, found
    return follows, evidence if evidence and question.is_checkable else Computation(
        choose(engine, question.rules)
    )


def _by_coins(problem: Problem, goal: Triple) -> Table | None:
    """Every distribution is a semi-graphoid, and on many variables one may be the only small countermodel."""
    from reasoner.engines.diagrams.families import within_room
    from reasoner.engines.distributions.coins import Coins

    if problem.graph is None and set(problem.axioms.names) <= set(SEMIGRAPHOID):
        with suppress(Undecided), share_of_time(_SHARE_FOR_COINS), within_room():
            return Coins(problem).counterexample(goal, positive=False)
    return None


def from_graph(question: Entailment, engine: str) -> Outcome | None:
    """What the graph settles with no engine, and so at any size."""
    stated, universe, axioms = question.source, question.universe, question.rules
    if stated is None or stated.graph.criterion is not None or not question.is_checkable:
        return None
    if not isinstance(question.goal, Statement):
        return None
    goal = universe.encode(question.goal)
    source = Property.of(stated)
    if not source.non_members([goal]):
        if _takes_matching(source, goal):
            return True, Computation("matching")
        builder = ProofBuilder()
        return True, builder.proof([builder.premise(goal)], universe)
    if len(universe) <= FEW or engine != "auto":
        return None
    if has_criterion(source.graph) and separates_all(source.graph, [goal]) == [False]:
        is_model = (
            not question.disjunctions
            and obeys(source.graph, axioms.names)
            and all(separates_all(source.graph, question.listed))
        )
        return (False, Countermodel(Separations(source.graph))) if is_model else None
    from reasoner.engines.proofs.constructions import construct

    try:
        built = construct(source, axioms, goal)
        if built is not None and len(built.reasons) <= _SHORTEN_UP_TO:
            built = shortened(Problem(len(universe), axioms, []), goal, built)
        return None if built is None else (True, built.proof([goal], universe))
    except NoProof:
        cited = _by_theorem(question)
        return None if cited is None else (True, cited)


def _takes_matching(source: Property, goal: Triple) -> bool:
    """Whether only a ribbon's walks connect, in a graph whose paths are too many for the kernel to try."""
    graph = source.graph
    is_large = source.name == "global" and len(graph.nodes) > _PATHS_UP_TO and has_ribbon(graph)
    return is_large and walk_or_cut(graph, (members(goal[0]), members(goal[1]), members(goal[2]))) is None


def likely_slips(question: Entailment) -> tuple[str, ...]:
    """Reasons to suspect that a no comes from a typing slip, or from a premise that was taken for granted."""
    names, functions = question.universe.names, question.functions
    notes = spelling_notes(names)
    # The statement of a function has every variable, though the user typed only its own.
    stated = {function.statement(names) for function in functions}
    mentioned = variables_of(premise for premise in question.premises if premise not in stated)
    unmentioned = set(names).difference(mentioned, *(function.variables for function in functions))
    if question.graph is None and question.rule is None and unmentioned:
        notes.insert(0, f"No premise mentions {spell_all(unmentioned)}.")
    if not isinstance(question, Implication) or question.within == "discrete":
        notes += function_hints(names, {function.value for function in functions})
    return tuple(notes)
