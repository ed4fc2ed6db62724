"""Countermodels that are small enough to save and check."""

from collections.abc import Iterator

from reasoner.engines.choice import close
from reasoner.engines.closure import Problem
from reasoner.engines.focus import Decision, View
from reasoner.engines.shape import causal_list, links
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import Property
from reasoner.graphs.separation import separates_all
from reasoner.logic.evidence import Listing
from reasoner.logic.triples import Triple, Universe, members

#: A list this short is left as it is. A longer one is tried on fewer variables.
READABLE = 100
MAX_LISTED = 20_000


def listed_countermodel(decision: Decision, goal: Triple, universe: Universe) -> Countermodel | None:
    """The closure of the premises, on as few variables as keep it from having the goal."""
    _, view, closure = _shrunk(decision, goal)
    if closure.count() > MAX_LISTED:
        return None
    # One variable stands for its block, and the others in the block are constant.
    small = Universe(universe.named(block)[0] for block in view.blocks)
    statements = tuple(map(small.decode, closure.statements()))
    elementary = closure.problem.axioms.is_semigraphoid
    return Countermodel(Listing(small.names, "elementary" if elementary else "triples", statements))


def _shrunk(decision: Decision, goal: Triple) -> Decision:
    """Hold more variables constant, in ever smaller runs, for as long as the goal still fails."""
    problem = decision.view.problem
    run = len(decision.view.blocks) // 2 if problem.graph is None else 0
    while run:
        for start in reversed(range(0, len(decision.view.blocks), run)):
            if decision.closure.count() <= READABLE:
                return decision
            blocks = decision.view.blocks
            view = View(problem, blocks[:start] + blocks[start + run :])
            if view.has_sides(goal):
                closure = close(view.upper(), decision.closure.engine)
                if not closure.holds(view.down(goal)):
                    decision = Decision(False, view, closure)
        run //= 2
    return decision


def graph_countermodel(
    problem: Problem, goal: Triple, universe: Universe, own: Graph | None
) -> Countermodel | None:
    """A graph that separates each premise and not the goal: the question's own, or one that they hint at."""
    for graph in _candidates(problem, universe, own):
        if separates_all(graph, [goal]) == [False] and all(separates_all(graph, problem.premises)):
            return Countermodel(Separations(graph))
    return None


def _candidates(problem: Problem, universe: Universe, own: Graph | None) -> Iterator[Graph]:
    if own is not None and Property(own, "global").is_separation:
        yield own
    if problem.graph is None:
        names = universe.names
        found = causal_list(problem)
        yield Graph(
            "dag", names, tuple((names[p], "->", names[v]) for v, pa, _ in found for p in members(pa))
        )
        pairs = ((u, v) for u, others in enumerate(links(problem)) for v in others if u < v)
        yield Graph("ug", names, tuple((names[u], "--", names[v]) for u, v in pairs))
