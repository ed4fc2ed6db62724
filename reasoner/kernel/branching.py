"""The checker of cases on edges, which show that no graph of a kind has the premises and lacks the goal.

More edges never separate more. So a case is closed if the edges that it has already break the kind's rules,
or if some claim fails both ways: each of its independences is connected by those edges, and each of its
dependences is separated even with all the edges that the case still allows.
"""

from itertools import combinations, permutations

from reasoner.errors import Rejected
from reasoner.graphs.edges import Edge, edge, spell_edge
from reasoner.graphs.evidence import Branching
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.validity import misfit
from reasoner.kernel.premise_questions import Implication
from reasoner.kernel.separation import separates
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction, independence


def check_branching(question: Implication, kind: Kind, branching: Branching) -> None:
    names, stated = question.universe.names, question.source.statements() if question.source else ()
    claims = [*question.claims, *map(independence, stated), *question.wanted.denial()]
    possible = {
        edge(u, edge_type, v)
        for edge_type in KINDS[kind].edge_types
        for u, v in (permutations if edge_type == "->" else combinations)(names, 2)
    }
    cases = [(frozenset[Edge](), frozenset(possible))]
    for split in branching.splits:
        checkpoint()
        if not cases:
            raise Rejected("the tree of cases goes on after its last case")
        having, allowed = cases.pop()
        if split is None:
            least, most = (Graph(kind, names, tuple(edges)) for edges in (having, allowed))
            if not misfit(least, kind) and not any(_fails(claim, least, most) for claim in claims):
                raise Rejected("a case ends, though a graph may still have the premises")
        elif split in possible:
            cases += [(having, allowed - {split}), (having | {split}, allowed)]
        else:
            raise Rejected(f"a case is on {spell_edge(split)}, which is no edge that the graph may have")
    if cases:
        raise Rejected("the tree of cases is not finished")


def _fails(claim: Disjunction, least: Graph, most: Graph) -> bool:
    return not any(separates(least, t) for t in claim.alternatives) and all(
        separates(most, t) for t in claim.premises
    )
