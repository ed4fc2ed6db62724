"""Reading and writing whole files, with messages that name the file."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from reasoner.errors import InputError, suggestion

PathLike: TypeAlias = str | os.PathLike[str]

#: Of a file, once unpacked.
MAX_BYTES = 200_000_000


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put `place` in front of the message of any bad input found inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}{', ' if str(error).startswith('line ') else ': '}{error}") from None


def read_text(path: PathLike) -> str:
    """The text of a UTF-8 file, gzipped or not. The path `-` is standard input."""
    with located(path):
        data = _read_bytes(Path(path))
        if len(data) > MAX_BYTES:
            raise InputError(f"it passes the limit of {MAX_BYTES // 10**6} MB.")
        try:
            return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise InputError(f"line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None


def _read_bytes(path: Path) -> bytes:
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        return (
            gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1) if data[:2] == b"\x1f\x8b" else data
        )
    except FileNotFoundError:
        neighbours = (other.name for other in path.parent.glob("*"))
        raise InputError(f"there is no such file.{suggestion(path.name, neighbours)}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"the gzip file is damaged: {error}.") from None
    except (OSError, ValueError) as error:
        raise InputError(f"it cannot be read: {getattr(error, 'strerror', error)}.") from None


def write_file(path: PathLike, content: str | bytes | Iterator[str]) -> None:
    """Write a file whole or not at all."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            for piece in [content] if isinstance(content, str | bytes) else content:
                file.write(piece.encode() if isinstance(piece, str) else piece)
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{path}: it cannot be written: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)
