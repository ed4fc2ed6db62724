"""A proof that no graph of a kind has some claims: cases on whether each edge is there.

The search for a graph ends with lessons that contradict each other. Take a lesson with fewest open edges, and
split on one of them. A branch ends where its edges break a lesson outright. The kernel needs only the splits,
since it can see for itself what goes wrong at the end of a branch.

Example. No DAG on a, b has `not a _||_ b` and `a _||_ b`. With `a -> b`, the second fails. Without it and
with `b -> a`, it fails again. With neither, the first fails.

Source: elementary. It is the procedure of Davis, Logemann and Loveland 1962.
"""

from collections.abc import Sequence

from reasoner.engines.consistency.graph_search import GraphSearch
from reasoner.engines.proofs.builder import NoProof
from reasoner.graphs.edges import Edge, edge
from reasoner.graphs.evidence import Branching
from reasoner.graphs.kinds import Kind
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction

MAX_SPLITS = 2_000
_ROUNDS = 100


def branching(kind: Kind, names: tuple[str, ...], claims: Sequence[Disjunction]) -> Branching:
    """Raises Undecided if the proof is too long to keep."""
    search = GraphSearch(kind, names, claims, by_single_claims=True)
    search.solve(range(len(claims)), _ROUNDS)
    splits: list[Edge | None] = []
    stack = [[(lesson.spare, lesson.wanted) for lesson in search.lessons]]
    while stack:
        checkpoint()
        if len(splits) > MAX_SPLITS:
            raise NoProof(f"the proof passes the limit of {MAX_SPLITS:,} cases")
        left = stack.pop()
        spare, wanted = min(left, key=lambda lesson: len(lesson[0]) + len(lesson[1]))
        if not (spare or wanted):
            splits.append(None)
            continue
        u, edge_type, v = chosen = min(spare | wanted)
        splits.append(edge(names[u], edge_type, names[v]))
        stack.append([(s, w - {chosen}) for s, w in left if chosen not in s])
        stack.append([(s - {chosen}, w) for s, w in left if chosen not in w])
    return Branching(tuple(splits))
