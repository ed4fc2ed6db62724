"""Countermodels that are small enough to save and check.

A countermodel obeys the axioms and has every premise, but lacks the goal. The closure of the premises is
one, but it may have far too many statements to list. There are two ways to a smaller one, both for axioms
among S1–S6. One is to treat more and more variables as constants, for as long as the goal still fails, and
to list the closure on the rest. The other is to find a graph that separates every premise and not the goal.
Its separations obey S1–S6, so the graph itself can stand for the model.

Example, under S1–S4. Nothing more follows from `a _||_ b | c` and `a _||_ c | b`, so the list of those two
is a countermodel to `a _||_ b`. No graph would do here, since separations obey intersection. But to show
that `a _||_ c | b` does not give `a _||_ c`, the graph a <- b -> c is enough.

Source: elementary. That separations obey S1–S6 is in Sadeghi and Lauritzen 2012.
"""

from collections.abc import Iterator, Mapping, Sequence

from reasoner.engines.choice import close
from reasoner.engines.closure import Closure, Problem
from reasoner.engines.focus import Decision, View, whole
from reasoner.engines.graphs.separation import separates_all
from reasoner.engines.suggested_graph import causal_list, dag_of, links
from reasoner.graphs.criterion import is_compositional_graphoid
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.logic.evidence import Listing
from reasoner.logic.triples import Triple, Universe

#: A list this short is left as it is. A longer one is tried on fewer variables.
READABLE = 100
MAX_LISTED = 20_000


def listing(universe: Universe, model: Sequence[Triple], elementary: bool) -> Countermodel:
    statements = tuple(map(universe.decode, model))
    return Countermodel(Listing(universe.names, "elementary" if elementary else "triples", statements))


def listed_countermodel(
    problem: Problem, failing: Mapping[Triple, Decision], universe: Universe
) -> Countermodel | None:
    """The closure of the premises, on as few variables as keep the failing statements out of it."""
    decisions = list(failing.values())
    if len(decisions) == 1:
        _, view, closure = decisions[0]
    else:
        # A statement still fails if fewer variables are constant, so the views can be united.
        view = View(problem, list({block for decision in decisions for block in decision.view.blocks}))
        view = whole(problem) if problem.graph is not None else view
        closure = close(view.upper(), "auto")
    view, closure = _shrunk(view, closure, list(failing))
    if closure.count() > MAX_LISTED:
        return None
    # One variable stands for its block, and the others in the block are constant.
    small = Universe(universe.named(block)[0] for block in view.blocks)
    return listing(small, list(closure.statements()), problem.axioms.is_elementary)


def _shrunk(view: View, closure: Closure, failing: Sequence[Triple]) -> tuple[View, Closure]:
    """Make more blocks constant while the statements still fail: half at once, then a quarter, and so on."""
    run = len(view.blocks) // 2 if view.problem.graph is None else 0
    while run:
        for start in reversed(range(0, len(view.blocks), run)):
            if closure.count() <= READABLE:
                return view, closure
            smaller = View(view.problem, view.blocks[:start] + view.blocks[start + run :])
            if all(map(smaller.has_sides, failing)):
                its_closure = close(smaller.upper(), closure.engine)
                if not any(its_closure.holds(smaller.down(triple)) for triple in failing):
                    view, closure = smaller, its_closure
        run //= 2
    return view, closure


def graph_countermodel(
    problem: Problem, goal: Triple, universe: Universe, own: Graph | None
) -> Countermodel | None:
    """A graph that separates each premise and not the goal: the question's own, or one guessed from them."""
    for graph in _candidates(problem, universe, own):
        if separates_all(graph, [goal]) == [False] and all(separates_all(graph, problem.premises)):
            return Countermodel(Separations(graph))
    return None


def _candidates(problem: Problem, universe: Universe, own: Graph | None) -> Iterator[Graph]:
    if own is not None and is_compositional_graphoid(own):
        yield own
    if problem.graph is None:
        names = universe.names
        yield dag_of(causal_list(problem), names)
        pairs = ((u, v) for u, others in enumerate(links(problem)) for v in others if u < v)
        yield Graph("ug", names, tuple((names[u], "--", names[v]) for u, v in pairs))
