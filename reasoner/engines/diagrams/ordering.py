"""The order of the variables in a diagram.

A diagram must remember, at each level, what the variables above have left open, so linked variables
should lie close together. Sorting by the Fiedler vector of the links' Laplacian does that.
"""

from collections.abc import Sequence

from reasoner.errors import Undecided

MAX_VARIABLES = 500
_TOO_FEW_TO_MATTER = 14


def require_few(size: int) -> None:
    if size > MAX_VARIABLES:
        raise Undecided(f"{size:,} variables pass the diagram engine's limit of {MAX_VARIABLES}")


def diagram_order(links: Sequence[Sequence[int]]) -> list[int]:
    size = len(links)
    require_few(size)
    if size <= _TOO_FEW_TO_MATTER:
        return list(range(size))
    import numpy as np

    adjacency = np.zeros((size, size))
    for variable, others in enumerate(links):
        adjacency[variable, others] = 1
    order: list[int] = []
    for component in _components(links):
        inside = adjacency[np.ix_(component, component)]
        vectors = np.linalg.eigh(np.diag(inside.sum(axis=1)) - inside).eigenvectors
        fiedler = vectors[:, min(1, len(component) - 1)].round(9)
        order += [component[place] for place in np.argsort(fiedler, kind="stable")]
    return order


def _components(links: Sequence[Sequence[int]]) -> list[list[int]]:
    unseen = set(range(len(links)))
    components = []
    while unseen:
        component = [min(unseen)]
        unseen.remove(component[0])
        for variable in component:
            component += [other for other in links[variable] if other in unseen]
            unseen.difference_update(links[variable])
        components.append(component)
    return components
