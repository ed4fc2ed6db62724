"""Reading and writing whole files, with messages that name the file."""

import errno
import gzip
import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TypeAlias, cast

from reasoner.errors import InputError, one_line, suggestion

PathLike: TypeAlias = str | os.PathLike[str]

#: Of a file, once unpacked.
MAX_BYTES = 200_000_000
#: How an Excel file starts.
WORKBOOK = b"PK\3\4"


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put `place` in front of the message of any bad input found inside."""
    try:
        yield
    except InputError as error:
        joint = ", " if re.match(r"line |row \d+:", str(error)) else ": "
        # A cause may quote the user's text, with line breaks or a terminal's codes in it.
        cause, *excerpt = re.split(r"(\n    .*\n +\^\Z)", str(error))
        raise InputError(one_line(f"{place}{joint}{cause}") + "".join(excerpt)) from None


def read_text(path: PathLike) -> str:
    """The text of a file, gzipped or not. A spreadsheet gives its rows. The path `-` is standard input."""
    with located(path), opened(path) as stream:
        return whole_text(stream)


def whole_text(stream: io.BufferedReader) -> str:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise InputError(f"it passes the limit of {MAX_BYTES // 10**6} MB.")
    if data.startswith(WORKBOOK):
        from reasoner.formats.workbooks import workbook_text

        return workbook_text(data, MAX_BYTES)
    return with_plain_line_ends(decoded(data))


def decoded(data: bytes) -> str:
    """From UTF-8, UTF-16 or Windows-1252. Guessing by statistics would garble short UTF-8 files."""
    if data.isascii():  # Importing ftfy takes longer than most questions.
        return without_binary(data.decode())
    from ftfy import guess_bytes

    return without_binary(guess_bytes(data)[0])


def without_binary(text: str) -> str:
    if "\0" in text:
        raise InputError("this is a binary file. Save it as text, such as CSV in UTF-8, or as .xlsx.")
    return text


def with_plain_line_ends(text: str) -> str:
    """The text with no byte-order mark, and with each line ended as on Unix."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def opened(path: PathLike) -> Iterator[io.BufferedReader]:
    """A file's bytes, unpacked if it is gzipped. A failure to read them is bad input."""
    path = Path(path)
    try:
        if str(path) == "-" and sys.stdin is None:
            raise OSError(errno.EBADF, "standard input is closed")
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            stream: io.BufferedReader = io.BufferedReader(cast(io.RawIOBase, file))
            try:
                is_packed = stream.peek(2)[:2] == b"\x1f\x8b"
                yield io.BufferedReader(gzip.GzipFile(fileobj=stream)) if is_packed else stream
            finally:
                stream.detach()  # or else it would close standard input
    except FileNotFoundError:
        neighbours = (other.name for other in path.parent.glob("*"))
        raise InputError(f"there is no such file.{suggestion(path.name, neighbours)}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"the gzip file is damaged: {error}.") from None
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(f"it cannot be read: {getattr(error, 'strerror', error)}.") from None


def write_file(path: PathLike, content: str | bytes | Iterator[str]) -> None:
    """Write a file whole or not at all. A pipe or a device is written to, and never replaced."""
    pieces = [content] if isinstance(content, str | bytes) else content
    chunks = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    try:
        if Path(path).exists() and not Path(path).is_file():
            with Path(path).open("wb") as stream:
                stream.writelines(chunks)
        else:
            _replace(Path(os.path.realpath(path)), chunks)
    except OSError as error:
        raise InputError(f"{one_line(str(path))}: it cannot be written: {error.strerror}.") from None


def _replace(target: Path, chunks: Iterator[bytes]) -> None:
    draft = target.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.writelines(chunks)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
