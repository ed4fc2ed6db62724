"""The answer of `inspect`."""

from collections.abc import Iterable, Iterator

from msgspec import field

from reasoner.answers.answer import Answer
from reasoner.graphs.edges import Edge, MarkedEdge, spell_edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import AnyKind, title_of
from reasoner.kernel.certificate import Inspect
from reasoner.logic.evidence import Theorem
from reasoner.logic.names import spell, spell_all
from reasoner.views.evidence import last_resort
from reasoner.views.phrases import braced, violation_line
from reasoner.views.report import Part

_LISTED = 60


class InspectAnswer(Inspect, Answer, frozen=True, kw_only=True):
    """A graph's classes and structure. With axioms, the verdict says whether its model obeys them."""

    kind: AnyKind
    nodes: tuple[str, ...]
    edges: tuple[MarkedEdge, ...]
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
    #: Of a PDAG or a PAG: the edges to which the orientation rules add a mark, and the edges of one member.
    forced: tuple[MarkedEdge, ...] | None = None
    member: tuple[Edge, ...] | None = None
    #: Of a graph with feedback: the sets of nodes that lie on cycles together.
    loops: tuple[tuple[str, ...], ...] | None = None

    def caveats(self) -> list[str]:
        return ["Its description of the graph is not re-checked."]

    def _headline(self) -> str:
        if self.question.axioms:
            return self._sentence("the graph's model", "obeys", "does not obey", str(self.question.rules))
        return f"The graph is read as {self.kind}: {title_of(self.kind)}."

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
        if self.classes:
            yield f"It is: {', '.join(self.classes)}."
        if self.forced:
            yield f"All its members also have: {_some(map(spell_edge, self.forced), '; ')}"
        if self.member:
            yield f"One member: {_some(map(spell_edge, self.member), '; ')}"
        if self.loops is not None:
            yield f"Feedback among: {_some(map(braced, self.loops), ' ') or 'no nodes'}"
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
