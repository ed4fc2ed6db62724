"""The answer of `inspect`."""

from collections.abc import Iterable, Iterator

from msgspec import field

from reasoner.answers.answer import Answer
from reasoner.graphs.edges import Edge, spell_edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.kernel.certificate import Inspect
from reasoner.logic.evidence import Theorem
from reasoner.logic.names import spell, spell_all
from reasoner.views.evidence import last_resort
from reasoner.views.phrases import braced, violation_line
from reasoner.views.report import Part

_LISTED = 60


class InspectAnswer(Inspect, Answer, frozen=True, kw_only=True):
    """A graph's classes and structure. With axioms, the verdict says whether its model obeys them."""

    kind: Kind
    nodes: tuple[str, ...]
    edges: tuple[Edge, ...]
    latent: tuple[str, ...]
    selected: tuple[str, ...]
    maximal: bool | None
    classes: tuple[str, ...] = ()
    #: For each class that the graph is not in, why.
    witnesses: dict[str, str] = field(default_factory=dict)
    #: Edges that make the graph maximal, and change no separation.
    completion: tuple[Edge, ...] | None = None
    components: tuple[tuple[str, ...], ...] | None = None
    factorization: str | None = None

    def caveats(self) -> list[str]:
        return ["Its description of the graph is not re-checked."]

    def _headline(self) -> str:
        if self.question.axioms:
            return self._sentence("the graph's model", "obeys", "does not obey", str(self.question.rules))
        return f"The graph is read as {self.kind}: {KINDS[self.kind].title}."

    def _effect_of_marks(self, graph: Graph) -> None:
        return None

    def _parts(self) -> Iterator[Part]:
        if self.violation is not None:
            yield Part([violation_line(self.violation)])
        if isinstance(self.evidence, Theorem):
            yield Part([last_resort(self.evidence)])
        yield Part(list(self._contents()))
        yield Part(list(self._structure()))

    def _contents(self) -> Iterator[str]:
        yield f"Nodes: {_some(map(spell, self.nodes), ', ')}"
        yield f"Edges: {_some(map(spell_edge, self.edges), '; ') or 'none'}"
        for role, names in self.question.graph.roles.items():
            if names:
                yield f"{role.capitalize()}: {spell_all(names)}"

    def _structure(self) -> Iterator[str]:
        yield f"It is: {', '.join(self.classes)}."
        for witness in dict.fromkeys(self.witnesses.values()):
            classes = ", ".join(name for name, its in self.witnesses.items() if its == witness)
            yield f"Not {classes}: {witness}."
        if self.completion:
            edges = _some(map(spell_edge, self.completion), "; ")
            yield f"Adding {edges} makes it maximal, with the same model."
        if self.components is not None:
            yield f"Chain components: {_some(map(braced, self.components), ' ')}"
        if self.factorization is not None:
            yield f"Factorization: {self.factorization}"


def _some(items: Iterable[str], separator: str) -> str:
    listed = list(items)
    more = f"{separator}… ({len(listed):,} in all; --json has them)" if len(listed) > _LISTED else ""
    return separator.join(listed[:_LISTED]) + more
