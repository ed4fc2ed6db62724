"""Is a column numeric or categorical, and which of its values are missing?"""

import re
import unicodedata
from collections.abc import Callable
from datetime import UTC, datetime
from fractions import Fraction
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
from pyarrow import compute

from reasoner.engines.observations.sample import Array, Column
from reasoner.errors import InputError
from reasoner.formats import numerals
from reasoner.formats.frames import as_text
from reasoner.formats.numerals import exact, two_readings
from reasoner.formats.sheets import MISSING
from reasoner.logic.names import natural, spell

Kind: TypeAlias = Literal["numeric", "categorical"]

#: Whole numbers are taken for codes if there are at most this many, and they repeat.
MOST_CODES = 10
#: Among words these are values, as in None, Mild, Severe.
_ALSO_WORDS = {"None", "-"}
_SPREADSHEET_ERROR = re.compile(r"#(?:DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_TRUTH_WORDS = {"yes", "no", "true", "false"}
_MOSTLY_DISTINCT = (
    "Most of its values differ, so they are hardly categories. Write amounts as in 1234.5 and dates as in "
    "2020-12-31, or give --categorical"
)
_MISSING = {mark.casefold() for mark in MISSING} | {"n.a."}


class Words(NamedTuple):
    """Each distinct text, and for each row the position of its own."""

    texts: list[str]
    codes: Array


class ColumnReader:
    def __init__(
        self, name: str, place: Callable[[int], str], separator: str, *, has_counts: bool = False
    ) -> None:
        self._has_counts = has_counts
        self._name, self._place, self._separator = spell(name), place, separator
        #: Whether the kind is a guess, since the column has only whole numbers.
        self.is_guess = False
        self.notes: list[str] = []

    def read(self, cells: Any, kind: Kind | None) -> Column:
        if isinstance(cells, np.ndarray):
            return self._of_numbers(cells, kind)
        is_declared = pa.types.is_dictionary(cells.type)
        cells = undeclared(cells)
        if kind == "categorical" or (is_declared and kind is None):
            return self._as_written(_words(cells), is_declared=is_declared)
        if isinstance(found := _numbers_or_words(cells), Words):
            return self._of_words(found, kind)
        self._refuse_thousands(cells, ",", abs(found) > 0)
        # A point is mostly a decimal one, as in 0, 33.333, 66.667, 100.
        self._refuse_thousands(cells, ".", abs(found) > (0 if self._separator == ";" else 100))
        column = self._of_numbers(found, kind)
        is_blurred = column.levels is not None and not are_exact(found)
        return self._as_written(_words(cells), is_declared=False) if is_blurred else column

    def counts(self, cells: Any) -> Array:
        """Floats, with NaN for a cell that is no number. As a count, 1,000 is always in doubt."""
        if isinstance(cells, np.ndarray):
            return cells
        found = _numbers_or_words(undeclared(cells))
        if isinstance(found, Words):
            return np.array([as_float(text) if is_number(text) else np.nan for text in found.texts])[
                found.codes
            ]
        self._refuse_thousands(undeclared(cells), ",.")
        return found

    def _error(self, rows: Array, cause: str) -> InputError:
        return InputError(f"{self._place(int(np.argmax(rows)))}: {cause}.")

    def _refuse_thousands(self, cells: Any, marks: str, others: Array | None = None) -> None:
        """1,200 is a thousand and more, or a little over one, unless another number shows which.

        The order of a column is in doubt only if one of the rows `others` lacks the mark, as 950 does.
        """
        if others is not None and not others.any():
            return
        for mark in marks:
            like = rf"^\s*-?[1-9]\d{{0,2}}[{mark}]\d{{3}}\s*$"
            for some in cells[:50], cells:
                is_marked = np.asarray(compute.fill_null(compute.match_substring(some, mark), False))
                if compute.all(compute.match_substring_regex(some.filter(is_marked), like)).as_py() is False:
                    break
            else:
                if is_marked.any() and (others is None or (others & ~is_marked).any()):
                    cell = cells[int(np.argmax(is_marked))].as_py().strip()
                    raise self._error(is_marked, two_readings(cell, mark))

    def _of_numbers(self, numbers: Array, kind: Kind | None) -> Column:
        is_finite = np.isfinite(numbers)
        present = None if is_finite.all() else is_finite
        if present is not None and np.isinf(numbers).any():
            raise self._error(
                np.isinf(numbers), f"{self._name} is infinite. Leave the cell empty, or correct it"
            )
        known = numbers if present is None else numbers[present]
        self.is_guess = kind is None and _are_whole(known[:200]) and _are_whole(known)
        most = MOST_CODES if self._has_counts else min(MOST_CODES, max(len(known) // 2, 2))
        if kind != "categorical" and not (self.is_guess and len(np.unique(known[:200])) <= most):
            return Column(numbers, None, present)
        values = np.unique(known)
        if kind is None and len(values) > most:
            return Column(numbers, None, present)
        codes = np.searchsorted(values, numbers).astype(np.min_scalar_type(len(values)))
        return Column(codes, tuple(map(as_text, values.tolist())), present)

    def _as_written(self, words: Words, *, is_declared: bool) -> Column:
        """As codes, 250.1 and 250.10 differ. A frame marks its own gaps, so its category NA is a value."""
        values = _ALSO_WORDS if not _are_numbers(words.texts) else set()
        gaps = {""} if is_declared else set(filter(_is_gap, words.texts)) - values
        keys = [None if text in gaps else text if is_number(text) else meaning(text) for text in words.texts]
        if is_declared and (marks := sorted(set(filter(_is_gap, words.texts)) - gaps - values)):
            self.notes.append(
                f"In {self._name}, the category {marks[0]!r} counts as a value, not as missing."
            )
        return self._categories(words, keys)

    def _of_words(self, words: Words, kind: Kind | None) -> Column:
        keys = [None if _is_gap(text) and text not in _ALSO_WORDS else meaning(text) for text in words.texts]
        values = set(keys) - {None}
        rows = np.array([key is not None for key in keys])[words.codes].sum()
        is_mostly_distinct = len(values) > max(rows / 2, MOST_CODES) and not self._has_counts
        if (kind == "numeric" or is_mostly_distinct) and (days := _days(words.texts)) is not None:
            self.notes.append(f"The dates in {self._name} are read as numbers of days.")
            return self._of_numbers(days[words.codes], "numeric")
        numbers = [key for key in values if isinstance(key, float)]
        is_mostly_numbers = len(numbers) > MOST_CODES or any(number % 1 for number in numbers)
        if kind == "numeric":
            fix = "Only numbers, dates such as 2020-12-31, or two words, can be numeric"
            fix *= bool(numbers) or len(values) > 2
        elif is_mostly_numbers:
            fix = "Correct it, or give --categorical"
        else:
            fix = _MOSTLY_DISTINCT * bool(is_mostly_distinct)
        if fix:
            at = next(i for i, text in enumerate(words.texts) if not _is_gap(text) and not is_number(text))
            raise self._error(
                words.codes == at, f"{words.texts[at][:40]!r} in {self._name} is no number. {fix}"
            )
        column = self._categories(words, keys)
        return Column(column.values.astype(float), None, column.present) if kind == "numeric" else column

    def _categories(self, words: Words, keys: list[str | float | None]) -> Column:
        """Texts with one key are one value, and those with None are missing."""
        names = dict(zip(reversed(keys), reversed(words.texts), strict=True))
        names.pop(None, None)
        ordered = sorted(names, key=lambda key: natural(names[key]))
        if all(map(is_number, names.values())):
            ordered.sort(key=lambda key: as_float(names[key]))
        position = {key: i for i, key in enumerate(ordered)}
        table = np.array([position.get(key, len(ordered)) for key in keys], np.min_scalar_type(len(ordered)))
        codes, levels = table[words.codes], tuple(names[key] for key in ordered)
        self._note_spellings(words.texts, keys, levels)
        return Column(codes, levels, codes < len(levels) if None in keys else None)

    def _note_spellings(
        self, texts: list[str], keys: list[str | float | None], levels: tuple[str, ...]
    ) -> None:
        marks = sorted({text for text, key in zip(texts, keys, strict=True) if key is None} - {"", "NA"})
        if marks:
            self.notes.append(f"In {self._name}, these count as missing: {', '.join(map(repr, marks))}.")
        words = [level for level in levels if not is_number(level)]
        if 0 < len(words) <= len(levels) / 2:
            self.notes.append(
                f"{self._name} is categorical, since it has {words[0][:40]!r} among its numbers."
            )
        first: dict[str | Fraction, str] = {}
        for word in levels:
            folded = " ".join(unicodedata.normalize("NFKC", word).casefold().split()).rstrip(".")
            if (other := first.setdefault(exact(word) if is_number(word) else folded, word)) != word:
                self.notes.append(
                    f"In {self._name}, {other[:40]!r} and {word[:40]!r} count as different values."
                )
                return


def is_number(text: str) -> bool:
    """Among observations, 05/2020 and 0/1 are no fractions."""
    return "/" not in text and numerals.is_number(text)


def _are_numbers(texts: list[str]) -> bool:
    return all(_is_gap(text) or is_number(text) for text in texts)


def _words(cells: Any) -> Words:
    encoded = compute.dictionary_encode(compute.fill_null(cells, ""))
    encoded = encoded.combine_chunks() if isinstance(encoded, pa.ChunkedArray) else encoded
    texts = [unicodedata.normalize("NFC", text.strip()) for text in encoded.dictionary.to_pylist()]
    return Words(texts, encoded.indices.to_numpy())


def _numbers_or_words(cells: Any) -> Array | Words:
    """Floats, with NaN for what is missing, if each other cell is a number."""
    # The first cells show whether it is worth trying the rest as numbers.
    if plain_floats(cells[:50]) is not None and (numbers := plain_floats(cells)) is not None:
        return numbers
    if not _are_numbers((words := _words(cells)).texts):
        return words
    found: Array = np.array([np.nan if _is_gap(text) else as_float(text) for text in words.texts])[
        words.codes
    ]
    return found


def _days(texts: list[str]) -> Array | None:
    """Since 1970, if each text is a gap or a date such as 2020-12-31, which may have a time."""
    if not all(_is_gap(text) or _ISO_DATE.match(text) for text in texts):
        return None
    try:
        times = [None if _is_gap(text) else datetime.fromisoformat(text) for text in texts]
    except ValueError:
        return None
    seconds = [time and time.replace(tzinfo=time.tzinfo or UTC).timestamp() for time in times]
    days: Array = np.array(seconds, float) / 86_400
    return days


def undeclared(cells: Any) -> Any:
    """A data frame's categories, as plain texts."""
    is_declared = not isinstance(cells, np.ndarray) and pa.types.is_dictionary(cells.type)
    return cells.cast(pa.large_string()) if is_declared else cells


def are_exact(floats: Array) -> bool:
    """Whether they tell apart the whole numbers that they were made of, as they do not for long ids."""
    return not (abs(floats) >= 2**53).any()


def _are_whole(values: Array) -> bool:
    return bool((values == np.rint(values)).all())


def plain_floats(cells: Any) -> Array | None:
    """The quick way, for cells that are all plain numbers or the usual marks of a gap."""
    for is_plain in True, False:
        if not is_plain:
            cells = compute.utf8_trim_whitespace(cells)
            gaps = compute.is_in(cells, pa.array(sorted(MISSING), cells.type))
            cells = compute.replace_substring(compute.if_else(gaps, None, cells), ",", ".")
        try:
            return np.array(cells.cast(pa.float64()).to_numpy(zero_copy_only=False))
        except pa.ArrowInvalid:
            continue
    return None


def _is_gap(text: str) -> bool:
    """Na may be sodium, and Nan a name."""
    is_mark = text in MISSING or (text.casefold() in _MISSING and not text.istitle() and text != "none")
    return is_mark or bool(_SPREADSHEET_ERROR.fullmatch(text))


def as_float(text: str) -> float:
    try:
        return float(exact(text))
    except OverflowError:
        return np.inf


def meaning(text: str) -> str | float:
    """What the spellings of one value share: yes and Yes; 1 and 1.0."""
    return as_float(text) if is_number(text) else text.lower() if text.lower() in _TRUTH_WORDS else text
