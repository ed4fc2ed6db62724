"""The models of all graphs of a kind on a few nodes, one from each class under renaming.

The census lists the graphs up to isomorphism, and each model is kept the first time that it comes. An
`admg` has the model of its maximal ancestral graph, which has one edge at most on a pair, so graphs with
more are left out. For `mixed` no such theorem helps, and the graphs are far too many. But their models are
compositional graphoids, which are few, so a graph is sought for each of those.

Example. The six DAGs on three nodes have five models, since a -> b -> c and a <- b -> c have the same.

Source: the theorem on ancestral graphs is from Richardson and Spirtes 2002.
"""

from collections.abc import Iterator

from reasoner.engines.census.isomorphs import NAMES, Edges, as_graph, canonical_model, children
from reasoner.engines.consistency.graph_search import GraphSearch
from reasoner.engines.counting.constraints import Constraints, statements_of
from reasoner.engines.counting.listing import models
from reasoner.engines.counting.symmetry import symmetries
from reasoner.engines.graphs.separation import elementary_separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.limits import checkpoint
from reasoner.logic.claims import dependence, independence
from reasoner.logic.triples import Triple


def graph_models(kind: Kind, constraints: Constraints) -> Iterator[list[Triple]]:
    """The constraints' rules must hold in the kind. A class may be skipped if no member has the premises."""
    return (_by_search if KINDS[kind].may_have_ribbons else _by_census)(kind, constraints)


def _by_census(kind: Kind, constraints: Constraints) -> Iterator[list[Triple]]:
    size, seen = constraints.atoms.size, set()
    for shape in _simple_graphs(kind, size):
        model = list(elementary_separations(as_graph(kind, size, shape)))
        if (form := canonical_model(size, model)[0]) not in seen:
            seen.add(form)
            checkpoint(f"{len(seen):,} models up to renaming so far")
            yield model


def _simple_graphs(kind: Kind, size: int) -> Iterator[Edges]:
    if size == 0:
        yield ()
        return
    for parent in _simple_graphs(kind, size - 1):
        for shape, _ in children(kind, size, parent):
            if len({frozenset((u, v)) for u, v, _ in shape}) == len(shape):
                yield shape


def _by_search(kind: Kind, constraints: Constraints) -> Iterator[list[Triple]]:
    atoms = constraints.atoms
    for model in models(constraints, symmetries(atoms, with_duality=False)):
        claims = [independence(t) if t in model else dependence(t) for t in statements_of(atoms)]
        search = GraphSearch(kind, tuple(NAMES[: atoms.size]), claims, for_all=True)
        if isinstance(search.solve(range(len(claims))), Graph):
            yield model
