"""Observations in a data frame or an array."""

from collections.abc import Sequence
from typing import Any

import narwhals
import numpy as np
import pyarrow as pa

from reasoner.errors import InputError
from reasoner.formats.frames import as_text, frame_of, heading, is_array
from reasoner.formats.observations.cells import Cells, Picker
from reasoner.formats.observations.columns import are_exact

_ROWS_GLIMPSED = 20_000


def read_object(value: Any, names: Sequence[str] | None, pick: Picker) -> Cells:
    """`names` are those of a plain array's columns."""
    columns: Any
    if names is not None:
        if value.ndim != 2 or value.shape[1] != len(names):
            raise InputError(f"expected rows of {len(names)} columns, but the shape is {value.shape}.")
        header, columns = list(names), np.ma.array(np.asarray(value), mask=np.ma.getmask(value)).T
    elif is_array(value):
        header, columns = list(value.dtype.names), [value[name].ravel() for name in value.dtype.names]
    elif (frame := frame_of(value)) is not None:
        columns = [*_index_columns(frame), *frame.iter_columns()]
        header = [heading(column.name).strip() for column in columns]
    else:
        raise InputError(
            f"expected a file, its text, a data frame or an array, not a {type(value).__name__}."
        )
    read = _of_array if is_array(value) else _of_series
    picked = {i: read(columns[i]) for i in pick(header, "the header")}

    def glimpse(positions: list[int]) -> list[Any]:
        return [read(columns[i][:_ROWS_GLIMPSED]) for i in positions]

    return Cells(header, picked, lambda row: f"row {row + 1}", [], glimpse)


def _index_columns(frame: Any) -> list[Any]:
    """pandas keeps some columns apart, as `value_counts` does with all but the counts."""
    index: Any = narwhals.maybe_get_index(frame)
    names = [] if index is None else [name for name in index.names if name and name not in frame.columns]
    return [frame_of(index.get_level_values(name).to_series())[name] for name in names]


def _of_array(column: Any) -> Any:
    if column.dtype.kind in "iuf":
        floats = np.ma.filled(column.astype(float), np.nan)
        if column.dtype.kind == "f" or are_exact(floats):
            return floats
    return _texts(column.tolist())


def _of_series(series: Any) -> Any:
    dtype = series.dtype
    if dtype.is_numeric():
        floats = series.cast(narwhals.Float64).to_numpy().astype(float, copy=False)
        if dtype.is_float() or are_exact(floats):
            return floats
    if dtype in (narwhals.String, narwhals.Boolean, narwhals.Categorical, narwhals.Enum):
        try:
            cells = series.to_arrow()
            texts = cells.cast(pa.large_string())
            # A dictionary says that the column is categorical, whatever its values look like.
            return texts.dictionary_encode() if pa.types.is_dictionary(cells.type) else texts
        except (pa.ArrowException, TypeError):  # pandas lets a column mix texts and numbers
            pass
    texts = _texts([None if gap else x for x, gap in zip(series.to_list(), series.is_null(), strict=True)])
    return texts.dictionary_encode() if dtype == narwhals.Categorical else texts


def _texts(values: list[object]) -> Any:
    texts = (as_text(x.decode(errors="replace") if isinstance(x, bytes) else x) for x in values)
    return pa.array(texts, pa.large_string())
