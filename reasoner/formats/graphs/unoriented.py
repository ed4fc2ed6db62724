"""The output of PC, GES and their kin, in which a line is an edge that the search has not oriented.

If a chain graph has a member as a PDAG, it separates as that member does: a complex with lines in it would
force a new collider, so the two have the same complexes (Frydenberg 1990). Such a graph keeps the kind lwf.
The readings part only where there is no member, or where a semi-directed cycle leaves no chain graph.
"""

from collections.abc import Callable
from contextlib import suppress

from reasoner.engines.graphs.building import NeedsKind, build
from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KindName

#: Builds the file's graph as this kind, or else as the first that fits.
Builder = Callable[[KindName | None], Graph]

_MEANING = "In this format, a line is an edge that is not oriented"


def learnt_graph(build_as: Builder, *, is_only_shown: bool) -> tuple[Graph, list[str]]:
    """A graph of arrows and lines for which no kind is named, and the notes on it."""
    plain = None
    with suppress(NeedsKind):
        plain = build_as(None)
    chain_graph = plain if plain is not None and plain.kind == "lwf" else None
    try:
        if chain_graph is None:
            return build_as("pdag"), []
        _require_member(chain_graph)
        return chain_graph, []
    except InputError as error:
        if plain is not None and is_only_shown:
            return plain, [f"{_MEANING}. {error} It is shown as it stands."]
        other = "lwf to read it as a chain graph" if chain_graph else "mixed to read it by m-separation"
        advice = f"A search on noisy data can give that. Correct these edges, or give --kind {other}."
        raise InputError(f"{_MEANING}. {error} {advice}") from None


def doubts(chain_graph: Graph) -> list[str]:
    """For a format that people use for CPDAGs too."""
    try:
        _require_member(chain_graph)
    except InputError as error:
        return [f"This is read as {chain_graph.kind}, and cannot be a CPDAG. {error}"]
    return []


def _require_member(chain_graph: Graph) -> None:
    """No cycle can leave a chain component, so only the lines and the arrows into their ends matter."""
    ends = {node for u, edge_type, v in chain_graph.edges if edge_type == "--" for node in (u, v)}
    edges = [each for each in chain_graph.edges if each[2] in ends]
    build(dict.fromkeys(node for u, _, v in edges for node in (u, v)), edges, kind="pdag")
