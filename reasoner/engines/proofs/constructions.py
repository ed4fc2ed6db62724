"""Proving a separation on a graph of any size, by following the proof of a classical theorem.

The proofs that a local or pairwise property gives the global one are inductions. Carried out for one
separation, such an induction writes a proof from the axioms, with no search. First the goal is made
stronger: its two sides are enlarged until, with the given nodes, they cover all the nodes that matter. The
goal follows from that statement at the end, by decomposition and weak union.

In a DAG or an ADMG, the nodes that matter are the goal's ancestors. They are added one at a time, parents
first, each by its local statement and contraction. In an undirected graph all nodes matter, and statements
about single nodes are joined by intersection. In a bidirected graph only the goal's own nodes matter. Its
given nodes are shared between the two sides, and statements are joined by composition.

Example. To prove `a _||_ d | b` in a -- b -- c -- d, put c on d's side. Intersection joins the pairwise
statements `a _||_ c | b, d` and `a _||_ d | b, c` into `a _||_ c, d | b`, and decomposition drops c.

Source: the theorems are those of Pearl and Paz 1987 (undirected graphs), Lauritzen, Dawid, Larsen and
Leimer 1990 (DAGs), Richardson 2003 (ADMGs), and Banerjee and Richardson 2003 (bidirected graphs).
"""

from collections.abc import Callable, Sequence
from functools import reduce

from reasoner.engines.graphs.derived import families
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.orders import sweep
from reasoner.engines.proofs.builder import ProofBuilder
from reasoner.graphs.definitions import local_within
from reasoner.limits import checkpoint
from reasoner.logic.axioms import Axioms
from reasoner.logic.triples import Triple, mask_of, members, mirror, singletons, support


def construct(source: Property, axioms: Axioms, goal: Triple) -> ProofBuilder | None:
    """A proof of a statement that the graph separates, if a theorem gives one from this property."""
    if not axioms.is_semigraphoid or source.graph.criterion is not None:
        return None
    builder = ProofBuilder()
    match source.graph.kind, source.name:
        case "dag" | "admg", "local" | "ordered-local":
            proved = _in_order(source, goal, builder)
        case "ug", "pairwise" | "local" if "S5" in axioms.names:
            proved = _by_rows(
                source, "S5", _extended(source, goal, source.graph.universe.everything), builder
            )
        case "bidirected", "pairwise" | "local" if "S6" in axioms.names:
            proved = _by_rows(source, "S6", _extended(source, (goal[0], goal[1], 0), support(goal)), builder)
        case _:
            return None
    builder.weaken(proved, goal)
    return builder


def _extended(source: Property, goal: Triple, nodes: int) -> Triple:
    """Enlarge the goal's sides until they have all of `nodes` that are not given.

    The first side takes those that it reaches in the moral graph without passing a given node.
    """
    graph, given = source.graph, goal[2]
    inside = set(members(nodes))
    touching: dict[int, list[list[int]]] = {node: [] for node in inside}
    for family in families(graph, inside):
        for node in family:
            touching[node].append(family)
    side = members(goal[0])
    seen = {*side, *members(given)}
    for node in side:
        for family in touching[node]:
            side += (fresh := [other for other in family if other not in seen])
            seen.update(fresh)
            family.clear()
    return mask_of(side), nodes & ~mask_of(seen), given


def _in_order(source: Property, goal: Triple, builder: ProofBuilder) -> Triple:
    """Add the ancestors one at a time, each by weak union on its local statement and one contraction."""
    graph = source.graph
    ancestors = graph.reach(members(support(goal)), ["<-"])
    a, b, given = _extended(source, goal, mask_of(ancestors))
    earlier = 0
    for node in (node for node in source.sets.order or sweep(graph) if node in ancestors):
        checkpoint()
        bit = 1 << node
        local = local_within(source.sets, node, earlier | bit)
        # The node and its blanket are all adjacent in the moral graph, so at most one side has any of them.
        near, far = (b, a) if (bit | local[2]) & b else (a, b)
        near, far, behind = near & earlier, far & earlier, given & earlier
        earlier |= bit
        if far and (near or not bit & given):
            premise = local if graph.kind == "admg" else next(source.touching_node(node))
            step = builder.weaken(builder.premise(premise), (bit, far, near | behind))
            if near:
                joined = builder.join("S4", (far, near, behind), mirror(step))
                if bit & given:
                    builder.weaken(joined, (far, near, behind | bit))
    return (a, b, given) if (a, b, given) in builder else (b, a, given)


def _by_rows(source: Property, rule: str, whole: Triple, builder: ProofBuilder) -> Triple:
    """Prove each node of the smaller side independent of the other side, and join those by S5 or S6."""
    a, b, given = whole if whole[0].bit_count() <= whole[1].bit_count() else mirror(whole)

    def between(x: int, y: int) -> Triple:
        return x, y, (a | b | given) & ~(x | y) if rule == "S5" else 0

    def joined(parts: Sequence[int], prove: Callable[[int], Triple]) -> Triple:
        return reduce(
            lambda so_far, part: builder.join(rule, so_far, prove(part)), parts[1:], prove(parts[0])
        )

    def row(bit: int) -> Triple:
        checkpoint()
        if source.name == "local":
            builder.weaken(builder.premise(next(source.touching_node(bit.bit_length() - 1))), between(bit, b))
        else:
            joined(singletons(b), lambda other: builder.premise(between(bit, other)))
        return builder.oriented(between(b, bit))

    return joined(singletons(a), row)
