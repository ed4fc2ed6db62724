"""Paper cannot scroll, so a wide table is cut into blocks of columns."""

from collections.abc import Iterator, Sequence


def blocks(sizes: Sequence[float], room: float) -> Iterator[range]:
    """The fewest runs of neighbours that each fit the room."""
    start, used = 0, 0.0
    for end, size in enumerate(sizes):
        if end > start and used + size > room:
            yield range(start, end)
            start, used = end, 0
        used += size
    yield range(start, len(sizes))
