"""The published theorems by which a Markov property of a graph gives every separation.

Each property does so under certain axioms, and every other property is a part of the global one. Where a
graph has only lines or only arcs, the classical proof does without some of S1–S4. And in such a graph the
local property needs neither S5 nor S6, unless two of its edges lie apart.

Example. In a -- b -- c -- d, the pairwise property gives the global one under S1, S2 and S5. The local one
does so under S1–S4. With a fifth node e after d, it needs S5, since no edge joins a -- b to d -- e.

Source: each theorem is cited beside its property in graphs/definitions.py. The condition on two edges is
from Matúš 1992, "On equivalence of Markov properties over undirected graphs". It carries over to arcs by
duality, which exchanges the nodes that are given with those that are left out. In a chain graph whose
components are joined to all that comes before them, it is all that the block-recursive property takes.
"""

from reasoner.engines.graphs.model import Property
from reasoner.graphs.definitions import NodeSets
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.theorems import CONVERSE, axioms_needed, is_proved_to_hold, proved_theorems
from reasoner.limits import checkpoint
from reasoner.logic.axioms import Axioms, spell_axioms
from reasoner.logic.evidence import Theorem
from reasoner.logic.triples import members


def theorem_for(target: Property, source: Property, axioms: Axioms) -> Theorem | None:
    """By which the source gives the target. Only if Lean covers both halves of that has it a name there."""
    if (found := theorem(source, axioms)) is None or target.name == "global":
        return found
    converse = f"each statement of the {target.name} property is a separation"
    if source.name == "global":
        name = _name_in_lean(target.graph.kind, target.name)
        return Theorem(
            f"for the kind {target.graph.kind}, {converse}", target.row.source, name and CONVERSE + name
        )
    papers = dict.fromkeys(f"{found.source}; {target.row.source}".split("; "))
    return Theorem(
        f"{found.result}, and {converse}",
        "; ".join(papers),
        found.lean if is_proved_to_hold(target) else None,
    )


def theorem(source: Property, axioms: Axioms) -> Theorem | None:
    """By which the source gives every separation."""
    graph = source.graph
    if graph.criterion is not None:
        return None
    claim = f"for the kind {graph.kind}, the {source.name} property gives every separation under"
    if set(needed := axioms_needed(graph.kind, source.name)) <= set(axioms.names):
        paper = KINDS[graph.kind].source if source.name == "global" else source.row.source
        return Theorem(f"{claim} {spell_axioms(needed)}", paper, _name_in_lean(graph.kind, source.name))
    if source.name == "local" and axioms.is_semigraphoid and _has_simple_blocks(graph):
        if len(KINDS[graph.kind].edge_types) == 1:
            return Theorem(f"{claim} S1–S4, if no four nodes induce exactly two disjoint edges", "Matúš 1992")
        condition = (
            "if no four nodes of a chain component induce exactly two disjoint edges, "
            "and each node with a neighbour has all its component's non-descendants as parents"
        )
        return Theorem(f"{claim} S1–S4, {condition}", "Matúš 1992, in each component; Drton 2009")
    return None


@per_graph
def _has_simple_blocks(graph: Graph) -> bool:
    """Whether no two edges lie apart in a block, and all that comes before a block is joined to all of it."""
    sets, row = NodeSets(graph), KINDS[graph.kind]
    for u in range(len(graph.nodes)):
        checkpoint()
        if neighbours := sets.ne(1 << u):
            block, before = sets.chain(u) if "->" in row.edge_types else (graph.universe.everything, 0)
            if before & sets.apart_from(u):
                return False
            for far in {block & sets.apart_from(u) & sets.apart_from(v) for v in members(neighbours)}:
                if any(far & ~sets.apart_from(w) & ~(1 << w) for w in members(far)):
                    return False
    return True


def _name_in_lean(kind: Kind, name: str) -> str | None:
    """The name of the theorem about this property, or None if Lean does not prove it."""
    return next((each.name for each in proved_theorems() if (each.kind, each.property) == (kind, name)), None)
