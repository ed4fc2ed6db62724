"""What the readers of files and of data frames both give."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

#: From the headings and their place, the positions of the columns that are needed.
Picker: TypeAlias = Callable[[list[str], str], list[int]]


class Cells(NamedTuple):
    header: list[str]
    #: The columns that were picked, by position. Each is an Arrow array, or else a NumPy array of floats.
    columns: dict[int, Any]
    #: What a message calls a row, from its position.
    place: Callable[[int], str]
    notes: list[str]
    #: From their positions, the first rows of any columns, picked or not.
    glimpse: Callable[[list[int]], list[Any]]
    #: Of a file.
    separator: str = ""
