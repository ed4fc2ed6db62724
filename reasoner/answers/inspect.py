"""The answer of `inspect`."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from msgspec import field

from reasoner.answers.answer import Answer
from reasoner.graphs.edges import Edge, MarkedEdge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import AnyKind, title_of
from reasoner.kernel.certificate import Inspect
from reasoner.logic.evidence import Theorem
from reasoner.views import markup, stored
from reasoner.views.evidence import last_resort
from reasoner.views.phrases import braced, spell_edge, violation_line
from reasoner.views.report import Listed, Part

_LISTED = 60

_Item = TypeVar("_Item")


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

    def _asking(self) -> str | None:
        return f"Does the graph's model obey {self.question.rules}?" if self.question.axioms else None

    def _appendix(self) -> Iterator[Part]:
        """The lists that the text cuts short. The edges are in the question."""
        lists = {
            "Nodes": Listed.of(self.nodes, markup.name),
            "What all its members also have": Listed.of(self.forced or (), spell_edge),
            "One member": Listed.of(self.member or (), spell_edge),
            "Nodes with feedback": Listed.of(self.loops or (), braced),
            "Edges that make it maximal": Listed.of(self.completion or (), spell_edge),
            "Chain components": Listed.of(self.components or (), braced),
        }
        yield from (Part([each], title=title) for title, each in lists.items() if each.length > _LISTED)

    def _contents(self) -> Iterator[str]:
        yield f"Nodes: {_some(self.nodes, markup.name, ', ')}"
        yield f"Edges: {_some(self.edges, spell_edge, '; ') or 'none'}"
        for role, names in self.question.graph.roles.items():
            if names:
                yield f"{role.capitalize()}: {markup.names(names)}"

    def _structure(self) -> Iterator[str]:
        if self.classes:
            yield f"It is: {', '.join(self.classes)}."
        if self.forced:
            yield f"All its members also have: {_some(self.forced, spell_edge, '; ')}"
        if self.member:
            yield f"One member: {_some(self.member, spell_edge, '; ')}"
        if self.loops is not None:
            yield f"Feedback among: {_some(self.loops, braced, ' ') or 'no nodes'}"
        for witness in dict.fromkeys(self.witnesses.values()):
            classes = ", ".join(name for name, its in self.witnesses.items() if its == witness)
            yield f"Not {classes}: {stored.reason(witness)}."
        if self.completion:
            edges = _some(self.completion, spell_edge, "; ")
            yield f"Adding {edges} makes it maximal, with the same model."
        if self.components is not None:
            yield f"Chain components: {_some(self.components, braced, ' ')}"
        if self.factorization is not None:
            yield f"Factorization: {stored.factorization(self.factorization, self.nodes)}"


def _some(items: Sequence[_Item], spelling: Callable[[_Item], str], separator: str) -> str:
    advice = markup.hint("; --json has them")
    more = f"{separator}… ({len(items):,} in all{advice})" if len(items) > _LISTED else ""
    return separator.join(map(spelling, items[:_LISTED])) + more
