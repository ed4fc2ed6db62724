"""Choosing the order in which a decision diagram asks about the variables.

Cut the order at any point. The diagram needs a separate node there for each combination of earlier answers
that still matters to the later ones. So its size grows, at worst exponentially, with the frontier: the
variables on one side of the cut that are linked to the other side. Orders are built greedily to keep the
frontier small, from several starting variables. Each cut is charged 3 to the power of its smaller frontier,
and the cheapest order is taken. A few variables just keep their own order.

Example. For the links a -- b -- c -- d, the order a, b, c, d has a frontier of one variable at each of its
three cuts, which cost 3 + 3 + 3. The order a, c, b, d has two on each side of the middle cut, and its cuts
cost 3 + 9 + 3.

Source: that the order decides a diagram's size is in Bryant 1986. The greedy rule and the cost are
heuristics of this project.
"""

from collections.abc import Sequence
from itertools import accumulate

from reasoner.errors import Undecided
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint
from reasoner.logic.triples import mask_of, members

MAX_VARIABLES = 500
_TOO_FEW_TO_MATTER = 14
_MOST_STARTS = 30


def require_few(size: int) -> None:
    if size > MAX_VARIABLES:
        raise Undecided(f"{size:,} variables pass the diagram engine's limit of {MAX_VARIABLES}")


def diagram_order(links: Sequence[Sequence[int]]) -> list[int]:
    size = len(links)
    require_few(size)
    if size <= _TOO_FEW_TO_MATTER:
        return list(range(size))
    masks = list(map(mask_of, links))
    # Where most variables are linked, each start is slow and no order is good.
    count = max(min(_MOST_STARTS, size) * size * 3 // max(sum(map(len, links)), size * 3), 1)
    orders = (_greedy(masks, start * size // count) for start in range(count))
    return min(orders, key=lambda order: _cost(order, links))


def graph_order(graph: Graph) -> list[int]:
    return diagram_order([sorted(graph.adjacent(node)) for node in range(len(graph.nodes))])


def _greedy(links: Sequence[int], start: int) -> list[int]:
    order: list[int] = []
    frontier: list[int] = []
    left, near = (1 << len(links)) - 1, 1 << start
    while left:
        checkpoint()
        # The last unplaced neighbours of frontier variables. Placing one takes its variable off the frontier.
        lasts = [last for variable in frontier if (last := links[variable] & left).bit_count() == 1]

        def harm(v: int, left: int = left, near: int = near, lasts: list[int] = lasts) -> tuple[int, int]:
            growth = bool(links[v] & left) - lasts.count(1 << v)
            return growth, (links[v] & left & ~near).bit_count() - (links[v] & ~left).bit_count()

        order.append(chosen := min(members(near or left & -left), key=harm))
        left ^= 1 << chosen
        near = (near | links[chosen]) & left
        frontier = [variable for variable in [*frontier, chosen] if links[variable] & left]
    return order


def _cost(order: Sequence[int], links: Sequence[Sequence[int]]) -> int:
    place = {variable: i for i, variable in enumerate(order)}
    above, below = [0] * len(order), [0] * len(order)
    for variable, here in place.items():
        places = [here, *(place[other] for other in links[variable])]
        for changes, first, last in (above, here, max(places)), (below, min(places), here):
            changes[first] += 1
            changes[last] -= 1
    return sum(3 ** min(widths) for widths in zip(accumulate(above), accumulate(below), strict=True))
