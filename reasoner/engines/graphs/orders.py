"""Orders of a graph's nodes in which parents come first."""

import heapq

from reasoner.graphs.graph import Graph, per_graph


@per_graph
def sweep(graph: Graph) -> list[int]:
    """Every node, after its parents unless they lie on a cycle with it, and near its neighbours."""
    parents, neighbours = graph.along["<-"], graph.along["--"]
    order, seen = [], set()
    for root in range(len(graph.nodes)):
        stack = [] if root in seen else [(root, iter(parents[root] + neighbours[root]))]
        seen.add(root)
        while stack:
            for other in stack[-1][1]:
                if other not in seen:
                    seen.add(other)
                    stack.append((other, iter(parents[other] + neighbours[other])))
                    break
            else:
                order.append(stack.pop()[0])
    return order


def default_order(graph: Graph) -> tuple[str, ...]:
    """Repeatedly the least name, as strings compare, whose parents are placed; then any that cycles leave."""
    unplaced = [len(parents) for parents in graph.along["<-"]]
    ready = sorted((name, node) for node, name in enumerate(graph.nodes) if not unplaced[node])
    order = []
    while ready:
        name, node = heapq.heappop(ready)
        order.append(name)
        for child in graph.along["->"][node]:
            unplaced[child] -= 1
            if not unplaced[child]:
                heapq.heappush(ready, (graph.nodes[child], child))
    return (*order, *sorted(set(graph.nodes).difference(order)))
