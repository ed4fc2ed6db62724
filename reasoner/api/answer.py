"""The answer to a question."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from reasoner.errors import InputError, Undecided
from reasoner.formats.certificates import to_json
from reasoner.formats.files import write_file
from reasoner.kernel.certificate import AnyCertificate, AnyEvidence, Verdict
from reasoner.logic.evidence import Limit
from reasoner.views.text import to_text


def _to_smtlib(certificate: AnyCertificate) -> str:
    from reasoner.formats.smtlib import to_smtlib

    return to_smtlib(certificate)


_WRITERS: dict[str, Callable[[AnyCertificate], str]] = {
    ".json": to_json,
    ".txt": to_text,
    ".smt2": _to_smtlib,
}


def require_writable(path: str | os.PathLike[str]) -> None:
    """Refuse a file name that `save` would refuse, before any work is done."""
    if Path(path).suffix.lower() not in _WRITERS:
        raise InputError(f"{path}: the suffix picks the format, and must be one of {', '.join(_WRITERS)}.")
    if not Path(path).parent.is_dir():
        raise InputError(f"{path}: there is no folder {Path(path).parent}.")


class Answer:
    """A verdict with its evidence, which the kernel has checked. `print` shows both.

    Each key of the JSON form is an attribute too, such as `derived` or `missing` after `check`.
    """

    def __init__(self, certificate: AnyCertificate) -> None:
        self.certificate = certificate

    @property
    def verdict(self) -> Verdict:
        return self.certificate.verdict

    @property
    def evidence(self) -> AnyEvidence:
        return self.certificate.evidence

    def __getattr__(self, key: str) -> Any:
        if key == "certificate" or key.startswith("_"):  # asked for while an Answer is copied or unpickled
            raise AttributeError(key)
        return getattr(self.certificate, key)

    def __bool__(self) -> bool:
        if self.verdict == "unknown":
            reason = self.evidence.reason if isinstance(self.evidence, Limit) else "there is nothing to check"
            raise Undecided(f"The answer is unknown: {reason}.")
        return self.verdict == "yes"

    def to_json(self) -> str:
        """The certificate, which holds all that `verify` needs."""
        return to_json(self.certificate)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the answer, whole or not at all, in the format of the file's suffix."""
        require_writable(path)
        write_file(path, _WRITERS[Path(path).suffix.lower()](self.certificate) + "\n")

    def __str__(self) -> str:
        return to_text(self.certificate)

    def __repr__(self) -> str:
        return f"<Answer {self.verdict}, with {self.evidence.kind}>"
