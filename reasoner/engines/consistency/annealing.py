"""A graph that breaks few of the claims, found by small random changes.

Start from the edges that fewest claims speak against. Then change the edge between one pair of nodes at a
time: a pair that has one, or one near a broken claim. Keep each change that costs nothing more, and at first
also some that cost a little more, so as to leave a poor graph behind. A new arrow may turn the other arrows
at its head away in turn, since otherwise it could not be had without a collider.

Example. For `a _||_ b`, `not a _||_ b | c` and the graph `a -> c -> b`, turning the last arrow mends both
claims.

Source: the simulated annealing of Kirkpatrick, Gelatt and Vecchi 1983. The seed is fixed, so answers repeat.
"""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

from reasoner.engines.consistency.edges import (
    Link,
    after_walks,
    between_sides,
    graph_on,
    link,
    possible_links,
)
from reasoner.engines.consistency.scoring import Scorer, weigher
from reasoner.engines.focus import FEW
from reasoner.errors import Undecided
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.validity import misfit
from reasoner.limits import checkpoint
from reasoner.logic.claims import Disjunction
from reasoner.logic.triples import members

#: The edges, by their pairs of nodes. A pair has its smaller node first.
_Links: TypeAlias = dict[tuple[int, int], Link]

_STEPS_A_NODE, _FEWEST_STEPS = 250, 8_000
#: The most that steps × nodes × claims may be. It bounds the time on large logs.
_MOST_WORK = 10**10
#: A change may at first cost about this many claims more.
_SLACK = 3
_CHANCE_TO_TURN = 0.6
#: Costs are rounded to this many bits, since each bit takes a pass over the claims.
_COST_BITS = 40


def nearest_graph(
    kind: Kind,
    names: tuple[str, ...],
    claims: Sequence[Disjunction],
    scorer: Scorer,
    costs: Mapping[int, int],
    trusted: Iterable[int],
    patience: int,
) -> Graph:
    """The search starts from what the `trusted` claims suggest. `patience` multiplies its steps."""
    excess = max(max(costs.values()).bit_length() - _COST_BITS, 0)
    costs = {number: each >> excess or min(each, 1) for number, each in costs.items()}
    cost, chance = weigher(costs), random.Random(0)
    links = best = _start(kind, names, [claims[number] for number in trusted])
    now = least = cost(broken := scorer.broken(graph_on(kind, names, links.values())))
    suspects, slack = members(broken), _SLACK * sorted(costs.values())[len(costs) // 2]
    steps = patience * min(
        max(_STEPS_A_NODE * len(names), _FEWEST_STEPS if len(names) > FEW else 0),
        _MOST_WORK // (len(names) * len(claims)),
    )
    with suppress(Undecided):  # If time runs out, the best so far will do.
        for step in range(steps):
            if not least:
                break
            checkpoint("looking for a graph that fits most results")
            changed = _changed(kind, links, claims[chance.choice(suspects)], chance)
            graph = graph_on(kind, names, changed.values())
            allowed = now + chance.expovariate(1) * slack * (1 - step / steps)
            if not misfit(graph, kind) and (found := cost(broken := scorer.broken(graph))) <= allowed:
                links, now, suspects = changed, found, suspects if found == now else members(broken)
                if now < least:
                    best, least = links, now
    return graph_on(kind, names, best.values())


def _changed(kind: Kind, links: _Links, broken: Disjunction, chance: random.Random) -> _Links:
    if links and chance.random() < 0.5:
        u, v = chance.choice(list(links))
    else:
        a, b, _ = chance.choice(broken.triples)
        u = chance.choice(sides := members(a | b))
        near = [other for pair in links for node, other in (pair, pair[::-1]) if node in sides and node != u]
        u, v = sorted([u, chance.choice([node for node in near + 2 * sides if node != u])])
    ways = sorted(
        {link(x, edge_type, y) for x, y in ((u, v), (v, u)) for edge_type in KINDS[kind].edge_types}
    )
    new = chance.choice([way for way in [None, *ways] if way != links.get((u, v))])
    changed = {pair: each for pair, each in (links | {(u, v): new}).items() if each is not None}
    while new is not None and new[1] == "->" and chance.random() < _CHANCE_TO_TURN:
        if others := [each for each in changed.values() if each[1:] == new[1:] and each != new]:
            parent, _, child = chance.choice(others)
            changed[min(parent, child), max(parent, child)] = new = (child, "->", parent)
    return changed


def _start(kind: Kind, names: tuple[str, ...], claims: Sequence[Disjunction]) -> _Links:
    apart = {each for each, _ in between_sides(kind, claims)}
    against = Counter(each for each, _ in after_walks(kind, claims))
    links: _Links = {}

    def doubt(each: Link) -> tuple[int, int]:
        return against[each] - against[link(each[2], each[1], each[0])], against[each]

    for each in sorted((each for each in possible_links(kind, len(names)) if each not in apart), key=doubt):
        checkpoint()
        pair = min(each[0], each[2]), max(each[0], each[2])
        if pair not in links and not misfit(graph_on(kind, names, [*links.values(), each]), kind):
            links[pair] = each
    return links


def thinned(graph: Graph, scorer: Scorer) -> Graph:
    """The graph without the edges that it can lose, one after another, and break no further claim."""
    broken = scorer.broken(graph)
    for each in graph.edges:
        checkpoint()
        fewer = Graph(graph.kind, graph.nodes, tuple(other for other in graph.edges if other != each))
        if not scorer.broken(fewer) & ~broken:
            graph = fewer
    return graph
