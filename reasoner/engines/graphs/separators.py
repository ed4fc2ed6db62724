"""Finding minimal sets, or a smallest set, that separate two sets of nodes.

Under m- and c-separation without ribbons, a minimal separator lies among the anteriors of the two sides and
of the nodes that must be included. Within those anteriors, a set separates iff it cuts every path of their
moral graph. So the question becomes one about an undirected graph (see cuts.py). Under AMP separation, that
graph depends on the separator (see amp_separators.py). For other criteria, and for ribbons, the separators
are read from a decision diagram (see separating_sets.py).

Example. To separate a from d in a -> b -> c -> d, take the moral graph a -- b -- c -- d. Its minimal cuts
are {b} and {c}, so those two are all the minimal separators.

Source: for DAGs, the reduction to the moral graph is in Tian, Paz and Pearl 1998, "Finding minimal
d-separators".
"""

from collections.abc import Iterator

from reasoner.engines.graphs import amp_separators
from reasoner.engines.graphs.cuts import Cuts, SeparatorTask
from reasoner.engines.graphs.derived import induced, is_augmented
from reasoner.graphs.criterion import has_ribbon, is_built_in
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import anteriors


def minimal_separators(graph: Graph, task: SeparatorTask) -> Iterator[frozenset[int]]:
    """Each separator that has no smaller one inside it."""
    if _needs_diagrams(graph):
        return _by_size(graph, task)
    return amp_separators.minimal(graph, task) if is_augmented(graph) else _moral(graph, task).minimal()


def smallest_separator(graph: Graph, task: SeparatorTask) -> frozenset[int] | None:
    if _needs_diagrams(graph):
        return next(_by_size(graph, task), None)
    return amp_separators.smallest(graph, task) if is_augmented(graph) else _moral(graph, task).smallest()


def _needs_diagrams(graph: Graph) -> bool:
    return not is_built_in(graph) or has_ribbon(graph)


def _moral(graph: Graph, task: SeparatorTask) -> Cuts:
    return Cuts(graph, anteriors(graph, task.a | task.b | task.include), task)


def _by_size(graph: Graph, task: SeparatorTask) -> Iterator[frozenset[int]]:
    from reasoner.engines.graphs.separating_sets import separators_by_size

    if not is_built_in(graph):
        return separators_by_size(graph, *task)
    nodes = sorted(anteriors(graph, task.a | task.b | task.include))
    inner = (frozenset(i for i, node in enumerate(nodes) if node in part) for part in task)
    return (frozenset(nodes[i] for i in found) for found in separators_by_size(induced(graph, nodes), *inner))
