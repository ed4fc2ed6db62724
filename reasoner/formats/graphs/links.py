"""An edge as a file writes it, from left to right. Either end may have a circle, as in a PAG."""

from typing import Literal, TypeAlias

from reasoner.graphs.edges import ENDS, EdgeType, Mark, MarkedType

Link: TypeAlias = Literal[EdgeType, "@->", "<-@", "@-@", "@--", "--@"]

#: The type of each link's edge, and whether the edge names the two nodes the other way round.
AS_EDGE: dict[Link, tuple[MarkedType, bool]] = {
    **{edge_type: (edge_type, False) for edge_type in ENDS},
    "<-": ("->", True),
    "<-@": ("@->", True),
    "--@": ("@--", True),
}
#: The marks at each link's first node, and at its second.
MARKS_OF: dict[Link, tuple[Mark, Mark]] = {
    link: (ENDS[edge_type][1], ENDS[edge_type][0]) if is_turned else ENDS[edge_type]
    for link, (edge_type, is_turned) in AS_EDGE.items()
}
WITH_MARKS = {marks: link for link, marks in MARKS_OF.items()}
#: Those that say something else if their two nodes change places.
ONE_WAY = frozenset(link for link, (near, far) in MARKS_OF.items() if near != far)
