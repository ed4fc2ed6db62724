"""Nodes that are marked deterministic: each is a function of its parents."""

from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.logic.functions import Function
from reasoner.logic.names import spell


def is_plain_dag(graph: Graph) -> bool:
    """Only there has the mark a meaning, since elsewhere a node may have causes beside its parents."""
    return graph.shown_kind == "dag" and graph.criterion is None and not graph.is_mag


def function_of_parents(graph: Graph, name: str) -> Function:
    parents = graph.along["<-"][graph.universe.index[name]]
    return Function(name, frozenset(graph.nodes[parent] for parent in parents))


def refuse_deterministic(graph: Graph) -> None:
    if graph.deterministic:
        kind = f" This graph is read as {graph.shown_kind} (--kind)." * (graph.shown_kind != "dag")
        raise InputError(
            f"The node {spell(graph.deterministic[0])} is marked deterministic, which is not supported here. "
            "The mark is taken only for the kind dag, with no --criterion: by 'separated', by --graph with "
            "--from local, and by 'check --from local' under S1–S4. To go on without it, remove it from the "
            f"graph (in Python, by without_deterministic).{kind}"
        )
