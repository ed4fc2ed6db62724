"""The file from which a census goes on: a line for its question, and then one for each finished unit."""

import csv
import io
import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from reasoner.answers.census import CensusQuestion
from reasoner.errors import InputError
from reasoner.questions.census_unit import FAILS, HOLDS, UNDEFINED, UNKNOWN, Row, edition

_WORDS = {HOLDS: "yes", FAILS: "no", UNKNOWN: "unknown", UNDEFINED: "undefined"}
_UNIT = msgspec.json.Decoder(tuple[int, list[Row]])
_SUM = 9  # bytes


def _checksum(line: bytes) -> bytes:
    return b"%08x " % zlib.crc32(line)


class Journal:
    def __init__(self, path: Path, question: CensusQuestion) -> None:
        self.path, self._question = path, question
        self._places: dict[int, int] = {}
        header = msgspec.json.encode({"census": question, "edition": edition()}) + b"\n"
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: a census resumes only from a plain file.")
        try:
            self._file = path.open("a+b")
            if sys.platform != "win32":
                import fcntl

                fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise InputError(
                f"{path}: another census is using this file, or it may not be written."
            ) from None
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

    @property
    def is_empty(self) -> bool:
        return not self._places

    def close(self) -> None:
        self._file.close()

    def units(self) -> Iterator[tuple[int, list[Row]]]:
        """A last line that was cut short is dropped."""
        place = self._file.seek(self._start)
        for number, line in enumerate(self._file, start=2):
            if not line.endswith(b"\n"):
                break
            if line[:_SUM] != _checksum(line[_SUM:-1]):
                raise InputError(
                    f"{self.path}, line {number}: this line is damaged. Delete it, and run again."
                )
            unit, rows = _UNIT.decode(line[_SUM:])
            self._places[unit] = place
            place += len(line)
            yield unit, rows
        self._file.truncate(place)

    def add(self, unit: int, rows: list[Row]) -> None:
        try:
            self._places[unit] = self._file.seek(0, os.SEEK_END)
            line = msgspec.json.encode((unit, rows))
            self._file.write(_checksum(line) + line + b"\n")
            self._file.flush()
        except OSError as error:
            raise InputError(f"{self.path}: it cannot be written: {error.strerror}.") from None

    def as_csv(self) -> Iterator[str]:
        """A row for each graph, in an order that does not depend on the workers."""
        has_model = self._question.ask == "models"
        yield _lines([["graph", "edges", "labelled", *self._question.headings, *["model"] * has_model]])
        for unit in sorted(self._places):
            self._file.seek(self._places[unit])
            rows = _UNIT.decode(self._file.readline()[_SUM:])[1]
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
