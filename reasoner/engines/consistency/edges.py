"""The edges that a graph of a kind may have, and those that claims rule out with no search.

An independence rules out each edge between its sides. With a dependence it rules out more. If `a _||_ b | Z`
holds and `c _||_ b | Z` does not, an active walk leads from b to c. An edge such as `c -> a` would carry it
on to a, however it reached c. So in `a _||_ b`, `not b _||_ c` and `not a _||_ c`, no arrow leaves c for a
or b, which is how colliders are oriented.

Source: for DAGs, this is the rule of Wienöbst and Liśkiewicz 2020, "Recovering causal structures from
low-order conditional independencies". Here the criterion's table says which edges carry a walk on.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product
from typing import TypeAlias

from reasoner.graphs.criterion import criterion_of
from reasoner.graphs.edges import EdgeType, edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import is_elementary, members, mirror

#: An edge between numbered nodes. An arrow points to the last, and a line or an arc has the smaller first.
Link: TypeAlias = tuple[int, EdgeType, int]


def link(u: int, edge_type: EdgeType, v: int) -> Link:
    if edge_type in ("->", "<-"):
        return (u, "->", v) if edge_type == "->" else (v, "->", u)
    return min(u, v), edge_type, max(u, v)


def graph_on(kind: Kind, names: tuple[str, ...], links: Iterable[Link]) -> Graph:
    return Graph(kind, names, tuple(edge(names[u], edge_type, names[v]) for u, edge_type, v in links))


def possible_links(kind: Kind, size: int) -> list[Link]:
    pairs = permutations(range(size), 2)
    return list(
        dict.fromkeys(link(u, edge_type, v) for u, v in pairs for edge_type in KINDS[kind].edge_types)
    )


def between_sides(kind: Kind, claims: Sequence[Disjunction]) -> Iterator[tuple[Link, tuple[int, ...]]]:
    """Each edge that an independence rules out, with that claim's number."""
    for number, (denied, held) in enumerate(claims):
        if not denied and len(held) == 1:
            for u, v in product(members(held[0][0]), members(held[0][1])):
                for edge_type in KINDS[kind].edge_types:
                    yield from ((each, (number,)) for each in {link(u, edge_type, v), link(v, edge_type, u)})


def after_walks(kind: Kind, claims: Sequence[Disjunction]) -> Iterator[tuple[Link, tuple[int, ...]]]:
    """Each edge that an independence and a dependence rule out together, with those claims' numbers."""
    if KINDS[kind].may_have_ribbons:  # There, a walk that is carried on need not give a path.
        return
    criterion = criterion_of(Graph(kind, (), ()))
    onward = {
        (turn.state, turn.edge_type)
        for turn in criterion.turns
        if not turn.given and turn.into in criterion.ends
    }
    carrying = [t for t in KINDS[kind].edge_types if all((state, t) in onward for state in criterion.ends)]
    reached = defaultdict(list)
    for number, claim in enumerate(claims):
        if (triple := claim.denied) is not None and is_elementary(triple):
            b, c, given = triple
            reached[b, given].append((c.bit_length() - 1, number))
            reached[c, given].append((b.bit_length() - 1, number))
    for number, (denied, held) in enumerate(claims):
        if not denied and len(held) == 1 and is_elementary(held[0]):
            for a, b, given in held[0], mirror(held[0]):
                for (c, other), edge_type in product(reached.get((b, given), ()), carrying):
                    if a != 1 << c:
                        yield link(c, edge_type, a.bit_length() - 1), (number, other)
