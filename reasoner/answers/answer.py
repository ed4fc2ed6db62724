"""What all answers share."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar

from msgspec import structs

from reasoner.errors import Undecided
from reasoner.formats.files import PathLike, write_file
from reasoner.graphs.deterministic import function_of_parents, is_plain_dag
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import definition
from reasoner.kernel.certificate import Certificate
from reasoner.kernel.json_form import to_json
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.evidence import Limit
from reasoner.views import stored
from reasoner.views.functions import function_lines
from reasoner.views.phrases import describe_graph, order_line
from reasoner.views.questions import graph_part, premise_parts
from reasoner.views.report import Part, Picture, Report
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES, rendered, suffix_of
from reasoner.views.text import to_text

MARKS_HAVE_NO_EFFECT = "All nodes are used alike: the marks latent and selected have no effect here."


class Answer(Certificate, frozen=True, kw_only=True):
    """A verdict with its evidence. `print` shows both, and `checked` says whether the kernel checked it.

    Each command has its own subclass, whose attributes are the keys of its JSON form.
    """

    #: The suffixes of the files that `save` can write.
    suffixes: ClassVar[tuple[str, ...]] = (*DOCUMENT_SUFFIXES, *GRAPH_SUFFIXES)

    def __bool__(self) -> bool:
        """Whether the verdict is yes. Raises Undecided if it is unknown."""
        self._require_verdict()
        return self.verdict == "yes"

    def _require_verdict(self) -> None:
        if self.verdict == "unknown":
            reason = self.evidence.reason if isinstance(self.evidence, Limit) else "there is nothing to check"
            raise Undecided(f"The answer is unknown: {reason}.")

    def to_json(self) -> str:
        """The certificate, which holds all that `verify` needs."""
        return to_json(self)

    def save(self, path: PathLike) -> None:
        """Write the answer, whole or not at all.

        Args:
            path: Its suffix, which is one of `suffixes`, picks the format.

        Raises:
            InputError: The file cannot be written, or the answer has no form in this format.
            Undecided: The format is CSV, and the list is unknown.
        """
        suffix = suffix_of(path, self.suffixes)
        write_file(path, self.to_json() + "\n" if suffix == ".json" else self._rendered(suffix))

    def _rendered(self, suffix: str) -> str | bytes:
        return rendered(self, self.report(), suffix)

    def _repr_html_(self) -> str:
        """For Jupyter."""
        from reasoner.views.page.notebook import to_notebook

        return to_notebook(self.report)

    def __str__(self) -> str:
        return to_text(self.report())

    def __repr__(self) -> str:
        return f"<Answer {self.verdict}, with {self.evidence.kind}>"

    def report(self) -> Report:
        """What the text, the page and the LaTeX form show. A command supplies the methods below."""
        limit = self.evidence if isinstance(self.evidence, Limit) else None
        return Report(
            self.verdict,
            self.question,
            finding=f"Unknown: {stored.limit(limit.reason)}." if limit else self._headline(),
            setting=self._setting(),
            parts=() if limit else filter(any, self._parts()),
            appendix=() if limit else self._appendix(),
            picture=self._with_marks(self._picture()),
            notes=self.notes,
            asked=self._whole_question(),
            pictures=self._marked_pictures(),
            is_checked=self.checked,
            caveats=self.caveats,
        )

    def caveats(self) -> list[str]:
        """What `verify` must say, beside the headline, of what it did not check."""
        return []

    @abstractmethod
    def _headline(self) -> str: ...

    def _asking(self) -> str | None:
        """The question in one sentence, for where the headline does not repeat it."""
        return None

    def _headline_has_question(self) -> bool:
        return not isinstance(self.evidence, Limit)

    def _whole_question(self) -> Iterator[Part]:
        if not self._headline_has_question() and (sentence := self._asking()):
            yield Part([sentence], title="What was asked")
        yield from self._asked()

    def _asked(self) -> Iterator[Part]:
        """What the user gave, and a terminal does not repeat."""
        yield from map(graph_part, self.question.graphs())
        if isinstance(self.question, Premises):
            yield from premise_parts(self.question)

    def _sentence(self, subject: str, if_yes: str, if_no: str, rest: str) -> str:
        return (
            f"Yes: {subject} {if_yes} {rest}." if self.verdict == "yes" else f"No: {subject} {if_no} {rest}."
        )

    def _parts(self) -> Iterator[Part]:
        yield from ()

    def _appendix(self) -> Iterator[Part]:
        yield from ()

    def _picture(self) -> Picture | None:
        return next(map(Picture, self.question.graphs()), None)

    def _pictures(self) -> Iterable[Picture]:
        """All that a page shows, if that is not just `_picture`."""
        return ()

    def _marked_pictures(self) -> Iterator[Picture]:
        yield from filter(None, map(self._with_marks, self._pictures()))

    def _with_marks(self, picture: Picture | None) -> Picture | None:
        """Premises hold their graph's deterministic nodes as functions. A picture shows them as marks."""
        asked = self.question
        if picture is None or not isinstance(asked, Premises) or not asked.functions:
            return picture
        if (graph := picture.graph) != asked.graph or not is_plain_dag(graph):
            return picture
        marked = (f.value for f in asked.functions if f == function_of_parents(graph, f.value))
        return picture._replace(graph=structs.replace(graph, deterministic=tuple(marked)))

    def _setting(self) -> Iterator[str]:
        for label, graph in zip(self._graph_labels(), self.question.graphs(), strict=False):
            yield f"{label}: {describe_graph(graph)}."
            if (graph.latent or graph.selected) and (line := self._effect_of_marks(graph)):
                yield line
        yield from self._definitions()
        yield from (f"Assumed: {stored.assumption(assumption)}" for assumption in self.assumptions)

    def _graph_labels(self) -> Iterable[str]:
        return ["Graph"]

    def _effect_of_marks(self, graph: Graph) -> str | None:
        return MARKS_HAVE_NO_EFFECT

    def _definitions(self) -> Iterator[str]:
        if isinstance(asked := self.question, Premises) and asked.graph is not None:
            if asked.start is not None:
                text = stored.definition(definition(asked.graph, asked.start))
                yield f"Premises, from the {asked.start} property: {text}."
            yield from order_line(asked.order)
        if isinstance(asked, Premises) and asked.functions:
            yield from function_lines(asked.functions, asked.universe.names)
