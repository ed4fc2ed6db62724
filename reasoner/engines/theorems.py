"""Answering a `check` on a graph that is too large for the engines to close.

A yes may come from a published theorem. Each Markov property is known to give the global one under certain
axioms, and every other property is a part of the global one. The answer then cites the theorem.

A no may come from a few nodes. Pick three to five, treat all the others as constants, and close what is
left of the premises. Under axioms among S1–S6, that small closure extends to a model of all the premises.
So a statement of the target that it lacks does not follow. If no such nodes turn up, nothing is shown.

Example. Does the pairwise property of a -- b -- c -- d give the global one? With S5, a theorem says yes.
Under S1–S4 alone, the three premises, such as `a _||_ c | b, d`, give nothing more. The graph separates
`a _||_ c | b`, which is not among them, so the answer is no.

Source: each theorem is cited beside its property in graphs/definitions.py. The exact conditions for
undirected graphs under S1–S4 are from Matúš 1992, "On equivalence of Markov properties over undirected
graphs". The search on a few nodes is particular to this project.
"""

import random
from collections.abc import Iterator
from itertools import islice

from reasoner.engines.choice import close
from reasoner.engines.closure import Closure, Problem
from reasoner.engines.countermodels import listing
from reasoner.engines.focus import View
from reasoner.engines.graphs.model import Property, all_triples
from reasoner.engines.graphs.separation import separates_all
from reasoner.graphs.evidence import Countermodel
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.structure import anteriors
from reasoner.limits import checkpoint
from reasoner.logic.axioms import SEMIGRAPHOID, Axioms, spell_axioms
from reasoner.logic.evidence import Theorem
from reasoner.logic.triples import Triple, Universe, is_elementary, mask_of, members

_TRIES = 400


def theorem(source: Property, target: Property, axioms: Axioms) -> Theorem | None:
    """A theorem by which the source gives the target. One that gives the global property is enough."""
    graph = source.graph
    if graph.criterion is not None or not axioms.is_semigraphoid:
        return None
    further, paper = (
        ((), KINDS[graph.kind].source) if source.name == "global" else (source.row.axioms, source.row.source)
    )
    if set(further) <= set(axioms.names):
        under = spell_axioms([*SEMIGRAPHOID, *further])
        result = f"for the kind {graph.kind}, the {source.name} property gives every separation under {under}"
        return Theorem(result, paper)
    if graph.kind == "ug":
        apart = [source.sets.apart_from(node) for node in range(len(graph.nodes))]
        has_local = source.name == "local" or all(others.bit_count() < 2 for others in apart)
        if target.name == "pairwise" or (
            has_local and (target.name == "local" or not _two_edges(graph, apart))
        ):
            result = (
                "under S1–S4, local gives pairwise; pairwise gives local if no node has two non-neighbours; "
                "and local gives global if no four nodes induce exactly two disjoint edges"
            )
            return Theorem(result, "Matúš 1992")
    return None


def _two_edges(graph: Graph, apart: list[int]) -> bool:
    for u, neighbours in enumerate(graph.along["--"]):
        checkpoint()
        for far in (apart[u] & apart[v] for v in neighbours):
            if any(far & ~apart[w] & ~(1 << w) for w in members(far)):
                return True
    return False


def small_failure(source: Property, target: Property, axioms: Axioms) -> tuple[Triple, Countermodel] | None:
    """A statement of the target that does not follow, even with all but a few nodes held constant."""
    graph, universe = source.graph, source.graph.universe
    if (
        not axioms.is_among_s1_to_s6
        or source.name == "global"
        or (target.name == "global" and not target.is_separation)
    ):
        return None
    for nodes in dict.fromkeys(islice(_few_nodes(graph), _TRIES)):
        checkpoint("looking for a failure on a few nodes")
        inside = mask_of(nodes)
        view = View(
            Problem(len(universe), axioms, list(source.touching(inside))), [1 << node for node in nodes]
        )
        closure = close(view.upper(), "auto")
        if (missing := _missing(target, view, closure)) is not None:
            small = Universe(universe.named(inside))
            return missing, listing(small, list(closure.statements()), axioms.is_elementary)
    return None


def _missing(target: Property, view: View, closure: Closure) -> Triple | None:
    inside, graph = sum(view.blocks), target.graph
    if not target.is_separation:
        return next((t for t in target.touching(inside) if not closure.holds(view.down(t))), None)
    lacking = [view.up(t) for t in all_triples(len(view.blocks)) if is_elementary(t) and not closure.holds(t)]
    for outside in 0, mask_of(anteriors(graph, members(inside))), graph.universe.everything:
        candidates = [(a, b, given | outside & ~inside) for a, b, given in lacking]
        for candidate, is_separated in zip(candidates, separates_all(graph, candidates), strict=True):
            if is_separated:
                return candidate
    return None


def _few_nodes(graph: Graph) -> Iterator[tuple[int, ...]]:
    """Sets of three to five nodes, mostly next to each other. The seed is fixed, so answers repeat."""
    chance, size = random.Random(0), len(graph.nodes)
    while True:
        nodes, wanted = {chance.randrange(size)}, min(chance.randint(3, 5), size)
        while len(nodes) < wanted:
            near = sorted(graph.adjacent(chance.choice(sorted(nodes))) - nodes)
            nodes.add(chance.choice(near) if near and chance.random() < 0.7 else chance.randrange(size))
        yield tuple(sorted(nodes))
