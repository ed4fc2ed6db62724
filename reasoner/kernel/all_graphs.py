"""The checkers of claims about all graphs: an invariant shows that one holds, and a graph that it fails."""

from collections.abc import Sequence

from reasoner.errors import Rejected
from reasoner.graphs.evidence import Counterexample, Invariant, PathState
from reasoner.graphs.graph import Graph
from reasoner.graphs.readings import GraphClause, instance
from reasoner.graphs.unrolling import PathStates, Unrolling
from reasoner.graphs.validity import require_fit
from reasoner.kernel.separation import separates
from reasoner.logic.rules import is_single


def check_invariant(clauses: Sequence[GraphClause], invariant: Invariant) -> None:
    """A small letter is taken for any set, which only claims more."""
    if len(invariant.states) != len(clauses):
        raise Rejected("an invariant has one set of states for each conclusion")
    for asked, states in zip(clauses, invariant.states, strict=True):
        _check_states(asked, states)


def _check_states(asked: GraphClause, states: Sequence[PathState]) -> None:
    if len(asked.clause.alternatives) != 1:
        raise Rejected("no invariant shows a rule with 'or'")
    if not asked.is_about_walks:
        raise Rejected("an invariant speaks of walks, and at a ribbon those are not this reading's paths")
    if any(len(path.premises) != len(asked.clause.premises) for path in states):
        raise Rejected("a state has one summary for each premise")
    unrolling = Unrolling(asked.clause, asked.having.table, asked.giving.table, asked.edge_types)
    known = PathStates(states)
    if not all(path in known for path in unrolling.first()):
        raise Rejected("the invariant lacks a path of one node")
    for number, path in enumerate(states):
        if unrolling.breaks_the_clause(path):
            raise Rejected(f"in state {number} of the invariant, the conclusion is connected")
        if not all(longer in known for longer in unrolling.after(path)):
            raise Rejected(f"a path leaves the invariant from state {number}")


def check_graph(clauses: Sequence[GraphClause], graph: Graph, shown: Counterexample) -> bool:
    """False if a reading has no criterion, so that the separations cannot be checked."""
    if not 0 <= shown.conclusion < len(clauses):
        raise Rejected(f"there is no conclusion {shown.conclusion}")
    asked, sets = clauses[shown.conclusion], shown.sets
    if graph != asked.drawn(graph.nodes, graph.edges):
        raise Rejected("the graph is not a plain one, of the kind and the criterion that were asked about")
    if sorted(sets) != asked.clause.letters or any(is_single(x) and len(sets[x]) != 1 for x in sets):
        raise Rejected("each capital of the rule has a set, and each small letter one node")
    if len(set[str]().union(*sets.values())) != sum(map(len, sets.values())):
        raise Rejected("two letters share a node")
    having, giving = (reading.of(graph.nodes, graph.edges) for reading in (asked.having, asked.giving))
    require_fit(having)
    require_fit(giving)
    premises, alternatives = (
        [graph.universe.encode(instance(statement, sets)) for statement in statements]
        for statements in (asked.clause.premises, asked.clause.alternatives)
    )
    if not asked.has_tables:
        return False
    for premise in premises:
        if not separates(having, premise):
            raise Rejected(f"the graph lacks the premise {graph.universe.decode(premise)}")
    if any(separates(giving, alternative) for alternative in alternatives):
        raise Rejected("the graph has the conclusion, which it should lack")
    return True
