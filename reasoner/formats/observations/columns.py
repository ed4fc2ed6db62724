"""Is a column numeric or categorical, and which of its values are missing?"""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
import pyarrow as pa
from pyarrow import compute

from reasoner.engines.observations.sample import Array, Column
from reasoner.errors import InputError
from reasoner.formats.frames import as_text
from reasoner.formats.numerals import exact, is_number, two_readings
from reasoner.formats.sheets import MISSING
from reasoner.logic.names import natural, spell

Kind: TypeAlias = Literal["numeric", "categorical"]

#: Whole numbers are taken for codes if there are at most this many, and they repeat.
MOST_CODES = 10
#: Among words these are values, as in None, Mild, Severe.
_ALSO_WORDS = {"None", "-"}
_SPREADSHEET_ERROR = re.compile(r"#(?:DIV/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)")
_TRUTH_WORDS = {"yes", "no", "true", "false"}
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
        if not isinstance(cells, np.ndarray) and pa.types.is_dictionary(cells.type):
            kind = kind or "categorical"
        found = self._numbers_or_words(_undeclared(cells), kind)
        return self._of_words(found, kind) if isinstance(found, Words) else self._of_numbers(found, kind)

    def counts(self, cells: Any) -> Array:
        """Floats, with NaN for a cell that is no number. As a count, 1,000 is always in doubt."""
        found = self._numbers_or_words(_undeclared(cells), "categorical")
        if isinstance(found, Words):
            return np.array([as_float(text) if is_number(text) else np.nan for text in found.texts])[
                found.codes
            ]
        if not isinstance(cells, np.ndarray):
            self._refuse_thousands(_undeclared(cells), ",.")
        return found

    def _error(self, rows: Array, cause: str) -> InputError:
        return InputError(f"{self._place(int(np.argmax(rows)))}: {cause}.")

    def _numbers_or_words(self, cells: Any, kind: Kind | None) -> Array | Words:
        """Floats, with NaN for what is missing, if each other cell is a number."""
        if isinstance(cells, np.ndarray):
            return cells
        # The first cells show whether it is worth trying the rest as numbers.
        if _floats(cells[:50]) is None or (numbers := _floats(cells)) is None:
            encoded = compute.dictionary_encode(compute.fill_null(cells, ""))
            encoded = encoded.combine_chunks() if isinstance(encoded, pa.ChunkedArray) else encoded
            texts = [unicodedata.normalize("NFC", text.strip()) for text in encoded.dictionary.to_pylist()]
            codes = encoded.indices.to_numpy()
            if not all(_is_gap(text) or is_number(text) for text in texts):
                return Words(texts, codes)
            numbers = np.array([np.nan if _is_gap(text) else as_float(text) for text in texts])[codes]
        if kind != "categorical":
            self._refuse_thousands(cells, ",." if self._separator == ";" else ",", abs(numbers) > 0)
        return numbers

    def _refuse_thousands(self, cells: Any, marks: str, others: Array | None = None) -> None:
        """1,200 is a thousand and more, or a little over one, unless another number shows which.

        The order of a column is in doubt only if one of the rows `others` lacks the mark, as 950 does.
        """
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

    def _of_words(self, words: Words, kind: Kind | None) -> Column:
        keys = [None if _is_gap(text) and text not in _ALSO_WORDS else _key(text) for text in words.texts]
        names = dict(zip(reversed(keys), reversed(words.texts), strict=True))
        names.pop(None, None)
        numbers = sum(isinstance(key, float) for key in names)
        is_mostly_numbers = numbers > MOST_CODES or any(isinstance(key, float) and key % 1 for key in names)
        if (kind == "numeric" and (numbers or len(names) > 2)) or (kind is None and is_mostly_numbers):
            at = next(i for i, text in enumerate(words.texts) if not _is_gap(text) and not is_number(text))
            fix = (
                "Only numbers, or two words, can be numeric" if kind else "Correct it, or give --categorical"
            )
            raise self._error(
                words.codes == at, f"{words.texts[at][:40]!r} in {self._name} is no number. {fix}"
            )
        ordered = sorted(names, key=lambda key: natural(names[key]))
        position = {key: i for i, key in enumerate(ordered)}
        table = np.array([position.get(key, len(ordered)) for key in keys], np.min_scalar_type(len(ordered)))
        codes, levels = table[words.codes], tuple(names[key] for key in ordered)
        self._note_spellings(words.texts, keys, levels)
        present = codes < len(levels) if None in keys else None
        return (
            Column(codes.astype(float), None, present)
            if kind == "numeric"
            else Column(codes, levels, present)
        )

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
        first: dict[str, str] = {}
        for word in words:
            folded = " ".join(unicodedata.normalize("NFKC", word).casefold().split()).rstrip(".")
            if (other := first.setdefault(folded, word)) != word:
                self.notes.append(
                    f"In {self._name}, {other[:40]!r} and {word[:40]!r} count as different values."
                )
                return


def _undeclared(cells: Any) -> Any:
    """A data frame's categories, as plain texts."""
    is_declared = not isinstance(cells, np.ndarray) and pa.types.is_dictionary(cells.type)
    return cells.cast(pa.large_string()) if is_declared else cells


def _are_whole(values: Array) -> bool:
    return bool((values == np.rint(values)).all())


def _floats(cells: Any) -> Array | None:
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


def _key(text: str) -> str | float:
    """What the spellings of one value share: yes and Yes; 1 and 1.0."""
    return as_float(text) if is_number(text) else text.lower() if text.lower() in _TRUTH_WORDS else text
