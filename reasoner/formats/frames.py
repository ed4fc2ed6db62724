"""Data frames and NumPy arrays as rows of text, so that each is read just as its file would be."""

from collections.abc import Sequence
from typing import Any, cast

from reasoner.errors import InputError
from reasoner.formats.sheets import Sheet, make_row


def is_array(value: object) -> bool:
    return hasattr(value, "dtype") and type(value).__module__.split(".")[0] == "numpy"


def is_plain_array(value: Any) -> bool:
    """An array whose columns have no names."""
    return is_array(value) and not value.dtype.names


def frame_of(value: object) -> Any:
    """A data frame or a series of any library, as a frame of narwhals. None for anything else."""
    import narwhals

    try:
        found = narwhals.from_native(value, allow_series=True, pass_through=True)
    except narwhals.exceptions.DuplicateError:
        raise InputError("Two columns of the data frame have the same name.") from None
    if isinstance(found, narwhals.LazyFrame):
        found = found.collect()
    if isinstance(found, narwhals.Series):
        found = found.alias("count" if found.name is None else found.name).to_frame()
    return found if isinstance(found, narwhals.DataFrame) else None


def sheet_of(value: object) -> Sheet | None:
    """The rows of a data frame, of a series or of an array. None if the value is something else."""
    if is_array(value):
        return _of_array(value)
    import narwhals

    if (found := frame_of(value)) is None:
        return None
    columns = [[heading(column.name), *_texts(column)] for column in found.iter_columns()]
    index = narwhals.maybe_get_index(found)
    # pandas keeps the rows' names apart. Where it has merely counted the rows, they have none.
    if index is not None and (
        any(index.names) or index.nlevels > 1 or list(index) != list(range(len(found)))
    ):
        labels = [
            narwhals.from_native(index.get_level_values(i).to_series(), series_only=True)
            for i in range(index.nlevels)
        ]
        columns[:0] = [[str(name or ""), *_texts(its)] for name, its in zip(index.names, labels, strict=True)]
    return _sheet([list(row) for row in zip(*columns, strict=True)], has_header=True)


def heading(name: object) -> str:
    return "" if name == "Unnamed: 0" else str(name)  # as pandas reads an empty heading


def _texts(column: Any) -> list[str]:
    values = column.to_numpy() if column.dtype.is_float() else column.to_list()
    return ["" if is_null else as_text(x) for x, is_null in zip(values, column.is_null(), strict=True)]


def as_text(value: object) -> str:
    """A float has its shortest digits, and a whole number no decimals that would suggest rounding."""
    if isinstance(value, str):
        return value.strip()
    if getattr(value, "ndim", 0):  # an array in a cell, which NumPy would print with gaps if it is long
        return str(cast(Any, value).tolist())
    return "" if value is None or value != value else str(value).removesuffix(".0")


def _of_array(value: Any) -> Sheet:
    import numpy as np

    array = np.asarray(value)
    if array.dtype.names and array.ndim == 1:
        return _sheet([list(array.dtype.names), *(list(map(as_text, row)) for row in array)], has_header=True)
    if array.ndim != 2:
        raise InputError(f"Expected an array with rows and columns, but its shape is {array.shape}.")
    if array.dtype.kind == "f" and np.isnan(array).any():
        raise InputError("The array has an entry that is no number (nan).")
    return _sheet([list(map(as_text, row)) for row in array], has_header=False)


def named_array(value: Any, columns: Sequence[str], *, is_table: bool) -> Sheet:
    """A covariance matrix; or a table, with an axis for each column, or else a row for each combination."""
    import numpy as np

    array = np.asarray(value)
    header = list(columns)
    if is_table:
        if not _has_rows(array, len(columns)):
            array = np.array([(*index, as_text(weight)) for index, weight in np.ndenumerate(array)])
        header.append("count" if all(as_text(weight).isdigit() for weight in array[:, -1]) else "probability")
    elif array.shape != (len(columns), len(columns)):
        raise InputError(f"Expected a matrix of {len(columns)} variables, but its shape is {array.shape}.")
    return _sheet([header, *(row.padded(row.width) for row in _of_array(array).rows)], has_header=True)


def _has_rows(array: Any, variables: int) -> bool:
    """Whether each row has a value of each variable and then a weight. If not, each axis is a variable."""
    could_be_rows = array.ndim == 2 and array.shape[1] == variables + 1
    if not could_be_rows and array.ndim != variables:
        raise InputError(
            f"A table of {variables} variables has an axis for each, or {variables + 1} columns, "
            f"but the shape is {array.shape}."
        )
    if not could_be_rows or variables != 2:
        return bool(could_be_rows)
    first, second, weights = ([as_text(cell) for cell in column] for column in array.T)
    if not all(cell.isdigit() and int(cell) <= len(array) for cell in first + second):
        return bool(array.dtype.kind in "UO")
    is_complete = (
        len(set(zip(first, second, strict=True))) == len(set(first)) * len(set(second)) == len(array) > 3
    )
    if is_complete or not all(map(str.isdigit, weights)):
        return True
    raise InputError(
        "The array may have an axis for each variable, or a column for each. Give a data frame instead."
    )


def _sheet(table: list[list[str]], *, has_header: bool) -> Sheet:
    rows = (make_row(line, cells) for line, cells in enumerate(table, start=1))
    return Sheet([row for row in rows if row.cells], has_header)
