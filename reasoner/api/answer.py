"""The answer to a question."""

import html
import os
from collections.abc import Iterable
from typing import Any

from msgspec import structs

from reasoner.errors import Undecided
from reasoner.formats.certificates import to_json
from reasoner.formats.files import write_file
from reasoner.kernel.certificate import AnyCertificate, AnyEvidence, Verdict
from reasoner.logic.evidence import Limit
from reasoner.views.saving import rendered, suffix_of
from reasoner.views.text import to_text


class Answer:
    """A verdict with its evidence, which the kernel has checked. `print` shows both.

    Each key of the JSON form is an attribute too, such as `derived` or `missing` after `check`.
    """

    def __init__(self, certificate: AnyCertificate, notes: Iterable[str] = ()) -> None:
        """`notes` are those on how the input was read. A graph brings its own."""
        of_graphs = (note for graph in certificate.question.graphs() for note in getattr(graph, "notes", ()))
        merged = tuple(dict.fromkeys([*of_graphs, *notes, *certificate.notes]))
        self.certificate = structs.replace(certificate, notes=merged)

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
        write_file(path, rendered(self.certificate, suffix_of(path)))

    def _repr_html_(self) -> str:
        """For Jupyter. A frame keeps the page's style and script apart from the notebook's."""
        page = html.escape(str(rendered(self.certificate, ".html")))
        style = "width: 100%; height: 32rem; border: 0; resize: vertical"
        return f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'

    def __str__(self) -> str:
        return to_text(self.certificate)

    def __repr__(self) -> str:
        return f"<Answer {self.verdict}, with {self.evidence.kind}>"
