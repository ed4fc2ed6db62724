"""The graph of another type that has the independences of a graph's observed nodes.

All go through the MAG (see mags.py). Its PAG keeps the marks that all equivalent MAGs share. A DAG with the
same model must have the MAG's adjacencies and unshielded colliders, and any two such DAGs are equivalent.
So one is looked for and compared, and the CPDAG keeps the arrows that all of them share.

Example. With u latent, a -> b <- u -> c has the MAG a -> b <-> c, and the PAG a @-> b <-@ c. The DAG
a -> b <- c has the same model, and is its own CPDAG. With d -> c too, both ends of the arc are colliders,
which no DAG allows.

Source: Verma and Pearl 1990, "Equivalence and synthesis of causal models", and those of completion.py.
"""

from msgspec import structs

from reasoner.engines.graphs.completion import colliders_of, shared_by_dags, shared_by_mags
from reasoner.engines.graphs.derived import observed_moral_graph, projection
from reasoner.engines.graphs.equivalence import difference
from reasoner.engines.graphs.mags import are_equivalent, has_mag, mag_of
from reasoner.engines.graphs.members import some_member
from reasoner.errors import InputError
from reasoner.graphs.criterion import has_ribbon, is_built_in
from reasoner.graphs.edges import MarkedEdge, spell_edge
from reasoner.graphs.graph import Graph, Original
from reasoner.graphs.structure import cycle, ribbon
from reasoner.graphs.validity import not_ancestral


def mag(graph: Graph) -> Graph:
    if has_mag(graph) and (loop := cycle(graph)):
        raise InputError(
            f"A MAG's marks say which nodes are ancestors, and none can show the cycle {loop}. "
            "A pag has the graph's independences, and leaves such marks open."
        )
    return _equivalent_mag(graph)


def _equivalent_mag(graph: Graph) -> Graph:
    _require_built_in(graph)
    if has_mag(graph):
        return mag_of(graph)
    if graph.kind == "mixed":
        advice = " For feedback, give --kind sigma." * ("--" not in graph.edge_types)
        raise InputError(
            f"A MAG is found only for a graph without ribbons, and this has {ribbon(graph)}.{advice}"
        )
    return mag_of(_chain_graph_by_paths(graph))


def _chain_graph_by_paths(graph: Graph) -> Graph:
    """An ancestral graph with the model of an LWF or an AMP chain graph."""
    if not_ancestral(graph) is None:
        return structs.replace(graph, kind="mixed")
    dag = some_member(graph.nodes, Original("pdag", graph.edges))
    if dag is None or difference(Graph(graph.kind, graph.nodes, graph.edges), dag):
        raise InputError(
            f"As {graph.kind}, this graph separates unlike the DAGs that orient its lines, so it is not "
            "converted. Give --kind pdag if a line is an arrow of unknown direction."
        )
    return structs.replace(graph, kind="dag", edges=dag.edges)


def pag(graph: Graph) -> Graph:
    member = _equivalent_mag(graph)
    return structs.replace(member, is_mag=False, original=Original("pag", tuple(shared_by_mags(member))))


def dag(graph: Graph) -> Graph:
    found = _equivalent_dag(graph)
    if graph.shown_kind in ("dag", "pdag") and not graph.is_mag and found.nodes == graph.nodes:
        return found
    # Its arrows may stand for confounding, so `adjust` must not find an effect marked in it.
    return structs.replace(found, exposure=(), outcome=(), adjusted=())


def _equivalent_dag(graph: Graph) -> Graph:
    ancestral = structs.replace(_equivalent_mag(graph), is_mag=False)
    if ancestral.kind == "dag":
        return ancestral
    heads = colliders_of(ancestral).edges_like(ancestral.edges)
    pattern: list[MarkedEdge] = []
    for each, (u, own, v) in zip(ancestral.edges, heads, strict=True):
        if own == "<->":
            raise _no_dag(f"each MAG with it has {spell_edge(each)}")
        pattern.append((u, "--" if own == "@-@" else "->", v))
    found = some_member(ancestral.nodes, Original("pdag", tuple(pattern)))
    if found is None or not are_equivalent(ancestral, found):
        raise _no_dag(f"each MAG with it has {'a line or ' * (ancestral.kind == 'mixed')}an arc")
    return structs.replace(ancestral, kind="dag", edges=found.edges)


def _no_dag(reason: str) -> InputError:
    return InputError(f"No DAG on the observed nodes has this model: {reason}. Convert it to a mag or a pag.")


def cpdag(graph: Graph) -> Graph:
    member = _equivalent_dag(graph)
    return structs.replace(member, original=Original("pdag", tuple(shared_by_dags(member))))


def latent_projection(graph: Graph) -> Graph:
    _require_built_in(graph)
    if graph.is_mag:
        raise InputError(
            "A latent projection is that of one causal graph, and a MAG stands for several. "
            "--to mag leaves out its latent nodes, and --kind admg takes its edges as they are."
        )
    return projection(graph, frozenset(graph.latent))


def moral(graph: Graph) -> Graph:
    _require_built_in(graph)
    if graph.latent and has_ribbon(graph):
        raise InputError(
            f"Latent nodes are left out only where there is no ribbon, and this has {ribbon(graph)}."
        )
    return observed_moral_graph(graph)


def _require_built_in(graph: Graph) -> None:
    if not is_built_in(graph):
        raise InputError("A graph of the kind dual-amp, or with a criterion of your own, is not converted.")
