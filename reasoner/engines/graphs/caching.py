"""Keeping an engine's work with a graph that threads may share."""

import threading
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from reasoner.graphs.graph import Graph, per_graph

T = TypeVar("T")


@per_graph
def _threads_own(graph: Graph) -> threading.local:
    return threading.local()


def per_graph_and_thread(compute: Callable[[Graph], T]) -> Callable[[Graph], T]:
    """As `per_graph`, for a result that changes as it is used. Each thread gets its own."""
    key = f"{compute.__module__}.{compute.__name__}"

    @wraps(compute)
    def kept(graph: Graph) -> T:
        results: dict[str, T] = vars(_threads_own(graph))
        if key not in results:
            results[key] = compute(graph)
        return results[key]

    return kept
