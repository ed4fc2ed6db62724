"""Finding a member of a PDAG or a PAG, or the few edges because of which it has none.

A member keeps the adjacencies and the marks, and has no new unshielded collider. A DAG has a node with no
child, at which all open edges may end. Taking such nodes away one by one finds a member of a PDAG, if it has
one. That also serves a complete PAG, once each half-open edge is made an arrow. Any other PAG goes to an
exact search (see mag_search.py).

A partly oriented PAG may have members that separate differently. That happens iff one of them has a
discriminating path, and another has the opposite mark at the node that the path is about.

Example. In the PDAG a -> b -- c, the line may end at c but not at b, where a and c would collide. So its one
member is a -> b -> c. With d -> c as well, it may end at neither, and there is no member.

Source: Dor and Tarsi 1992, "A simple algorithm to construct a consistent extension of a partially oriented
graph"; Ali, Richardson and Spirtes 2009, "Markov equivalence for ancestral graphs".
"""

from collections.abc import Callable, Collection, Sequence

from msgspec import structs

from reasoner.engines.graphs.classes import ancestral_kind
from reasoner.errors import InputError
from reasoner.graphs.edges import MarkedEdge, spell_edge, without_circles
from reasoner.graphs.graph import Graph, Original
from reasoner.graphs.marks import Marks, undecided_ends
from reasoner.graphs.validity import no_member, not_ancestral
from reasoner.limits import checkpoint
from reasoner.logic.names import spell

_MOST_SHOWN = 20
#: The nodes, over all trials, that are spent on narrowing down the edges at fault.
_NARROWING = 200_000


def member(nodes: Sequence[str], original: Original) -> Graph:
    """One that holds its original. Raises InputError unless there are members, which all separate alike."""
    found = some_member(nodes, original)
    if found is None:
        raise InputError(f"The {original.kind.upper()} has no member: {_why_none(nodes, original)}.")
    return structs.replace(found, original=_decided(found, original) if original.kind == "pag" else original)


def some_member(nodes: Sequence[str], original: Original) -> Graph | None:
    found = _by_sinks(Marks.of_original(nodes, original), original.edges)
    if original.kind == "pdag" or (found and no_member(found, original) is None):
        return found
    from reasoner.engines.graphs.mag_search import MagSearch

    return MagSearch(nodes, original).member()


def _by_sinks(marks: Marks, edges: Sequence[MarkedEdge]) -> Graph | None:
    at = marks.at
    for u, own in enumerate(at):
        for v in own:
            if own[v] == "@" and at[v][u] != "@":
                own[v] = "-" if at[v][u] == ">" else ">"
    children = [sum(mark == "-" and at[v][u] == ">" for v, mark in own.items()) for u, own in enumerate(at)]
    left_open = [marks.having(node, "@") for node in range(len(at))]
    # The first nodes stay longest, so arrows follow the order of the nodes where they can.
    due, taken = dict.fromkeys(reversed(range(len(at)))), set()
    while due:
        checkpoint()
        batch, due = due, {}
        for v in batch:
            if v in taken or children[v]:
                continue
            heads = [*left_open[v], *marks.having(v, ">")] if left_open[v] else []
            if any(marks.apart_from(u, heads) for u in left_open[v]):
                continue
            taken.add(v)
            for u, mark in at[v].items():
                if mark == "@":
                    at[u][v], at[v][u] = "-", ">"
                    left_open[u].remove(v)
                elif mark == ">" and at[u][v] == "-":
                    children[u] -= 1
                due[u] = None
    if len(taken) < len(at):
        return None
    filled = without_circles(marks.edges_like(edges))
    return Graph(ancestral_kind(filled), tuple(marks.nodes), filled)


def _decided(found: Graph, original: Original) -> Original:
    """The PAG with no circle at the node that a discriminating path is about, if its members agree there."""
    nodes = found.nodes
    own, given = Marks.of(nodes, found.edges), Marks.of_original(nodes, original)
    doubted = list(undecided_ends(own, Marks.of_original(nodes, original)))
    if not doubted:
        return original
    from reasoner.engines.graphs.mag_search import MagSearch

    search = MagSearch(nodes, original)
    for b, c in doubted:
        if search.member_with(b, c, is_head=own.at[b][c] != ">"):
            name = spell(nodes[b])
            raise InputError(
                f"The PAG's members do not all separate alike: {spell_edge(given.edge(b, c))} ends a "
                f"discriminating path, on which {name} is a collider in some of them and not in others. "
                f"Replace the circle at {name} by a tail or an arrowhead, as FCI's rule R4 does."
            )
        given.at[b][c] = own.at[b][c]
    return Original("pag", tuple(given.edges_like(original.edges)))


def _why_none(nodes: Sequence[str], original: Original) -> str:
    sure = [each for each in without_circles(original.edges) if original.kind == "pag" or each[1] == "->"]
    if reason := not_ancestral(Graph("mixed", tuple(nodes), tuple(sure))):
        return reason

    def within(kept: Collection[str]) -> Original:
        return Original(original.kind, tuple(e for e in original.edges if e[0] in kept and e[2] in kept))

    # A member's part on some nodes is a member of that part, so a part with none is enough.
    faulty = within(set(_narrowed(list(nodes), lambda kept: not some_member(kept, within(set(kept)))))).edges
    more = f"; and {len(faulty) - _MOST_SHOWN:,} more" * (len(faulty) > _MOST_SHOWN)
    shown = "; ".join(map(spell_edge, faulty[:_MOST_SHOWN])) + more
    if original.kind == "pdag":
        return (
            f"however its lines are oriented, these edges make a cycle or a new unshielded collider: {shown}"
        )
    return f"however its circles are filled, these edges make a new unshielded collider, or no MAG: {shown}"


def _narrowed(nodes: list[str], fails: Callable[[list[str]], bool]) -> list[str]:
    """Drop ever shorter runs of nodes, as long as the rest still fails."""
    size, spent = len(nodes), 0
    while size > 1:
        size, start = (size + 1) // 2, 0
        while start < len(nodes) and (spent := spent + len(nodes)) < _NARROWING:
            if fails(rest := nodes[:start] + nodes[start + size :]):
                nodes = rest
            else:
                start += size
    return nodes
