"""The file from which a census goes on: a line for its question, and then one for each finished unit."""

import csv
import io
import os
from collections.abc import Iterator
from pathlib import Path

import msgspec

from reasoner.errors import InputError
from reasoner.kernel.subjects import Survey
from reasoner.questions.census_unit import FAILS, HOLDS, UNDEFINED, UNKNOWN, Row, edition

_WORDS = {HOLDS: "yes", FAILS: "no", UNKNOWN: "unknown", UNDEFINED: "undefined"}
_UNIT = msgspec.json.Decoder(tuple[int, list[Row]])


class Journal:
    def __init__(self, path: Path, question: Survey) -> None:
        self.path, self._question = path, question
        self._places: dict[int, int] = {}
        header = msgspec.json.encode({"census": question, "edition": edition()}) + b"\n"
        try:
            self._file = path.open("a+b")
        except OSError as error:
            raise InputError(f"{path}: it cannot be written: {error.strerror}.") from None
        self._file.seek(0)
        found = self._file.readline(len(header))
        if not header.startswith(found):
            self._file.close()
            raise InputError(
                f"{path}: this file belongs to another question, or another release. Name another file."
            )
        self._file.write(header[len(found) :])
        self._start = len(header)

    def close(self) -> None:
        self._file.close()

    def units(self) -> Iterator[tuple[int, list[Row]]]:
        """A last line that was cut short is dropped."""
        place = self._file.seek(self._start)
        for number, line in enumerate(self._file, start=2):
            if not line.endswith(b"\n"):
                break
            try:
                unit, rows = _UNIT.decode(line)
            except msgspec.DecodeError:
                rows = None
            if rows is None or any(len(row.results) != len(self._question.headings) for row in rows):
                raise InputError(
                    f"{self.path}, line {number}: this line is damaged. Delete it, and run again."
                )
            self._places[unit] = place
            place += len(line)
            yield unit, rows
        self._file.truncate(place)

    def add(self, unit: int, rows: list[Row]) -> None:
        try:
            self._places[unit] = self._file.seek(0, os.SEEK_END)
            self._file.write(msgspec.json.encode((unit, rows)) + b"\n")
            self._file.flush()
        except OSError as error:
            raise InputError(f"{self.path}: it cannot be written: {error.strerror}.") from None

    def as_csv(self) -> Iterator[str]:
        """A row for each graph, in an order that does not depend on the workers."""
        has_model = self._question.ask == "models"
        yield _lines([["graph", "edges", "labelled", *self._question.headings, *["model"] * has_model]])
        for unit in sorted(self._places):
            self._file.seek(self._places[unit])
            rows = _UNIT.decode(self._file.readline())[1]
            yield _lines(
                [
                    [r.graph, r.edges, r.labelled, *map(_WORDS.get, r.results), *[f"m{r.model}"] * has_model]
                    for r in rows
                ]
            )


def _lines(rows: list[list[object]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
