"""The answer of `adjust`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from reasoner.answers.answer import Answer
from reasoner.answers.lists import LIST_SUFFIXES, set_lines
from reasoner.graphs.edges import ENDS
from reasoner.graphs.evidence import Bias, Forbidden, Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Adjust
from reasoner.logic.evidence import Computation, Evidence
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.views import markup
from reasoner.views.evidence import last_resort
from reasoner.views.phrases import braced, counted, spell_walk
from reasoner.views.questions import restriction_parts
from reasoner.views.report import Part, Picture, Report
from reasoner.views.walks import walk_lines

_ROLES = "exposure", "outcome", "adjusted for"


class Unamenable(Evidence, frozen=True):
    """A possibly causal path whose first edge need not be an arrow, or may hide a common cause."""

    path: tuple[str, ...]
    is_arrow: bool


class AdjustAnswer(Adjust, Answer, frozen=True, kw_only=True):
    """Valid adjustment `sets`, over which it iterates. The empty set is one like any other."""

    complete: bool | None = None
    #: Why the verdict is no, in a PDAG, a MAG or a PAG. In a DAG or an ADMG, the evidence says that.
    obstacle: Forbidden | Bias | Unamenable | None = None

    suffixes = LIST_SUFFIXES

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        """Raises Undecided if the verdict is unknown."""
        self._require_verdict()
        return iter(self.sets or ())

    def __len__(self) -> int:
        self._require_verdict()
        return len(self.sets or ())

    def report(self) -> Report:
        return super().report()._replace(rows=self._rows(), is_cut=not self.complete)

    def caveats(self) -> list[str]:
        if self.verdict != "yes" or self.question.candidate is not None:
            return []
        if self.question.which == "all":
            return ["Each set is valid. That each is minimal, and that there is no other, is not checked."]
        return [f"The set is valid. That it is {self.question.which} is not checked."]

    def _rows(self) -> Iterator[Sequence[str]]:
        yield "exposure", "outcome", "set"
        for names in self:
            yield spell_all(self.question.exposure), spell_all(self.question.outcome), spell_all(names)

    def _effect(self) -> str:
        return (
            f"the effect of {markup.names(self.question.exposure)} on {markup.names(self.question.outcome)}"
        )

    def _asking(self) -> str:
        if self.question.candidate is None:
            return f"Which sets adjust for {self._effect()}?"
        return f"Is {braced(self.question.candidate)} a valid adjustment set for {self._effect()}?"

    def _asked(self) -> Iterator[Part]:
        yield from super()._asked()
        yield from restriction_parts(self.question.include, self.question.among)

    def _headline(self) -> str:
        asked, effect = self.question, self._effect()
        effect += " among the selected" if asked.graph.selected and not self.population else ""
        if asked.candidate is not None:
            subject = braced(asked.required) if asked.required else "the empty set"
            return self._sentence(subject, "is a", "is no", f"valid adjustment set for {effect}")
        if self.verdict == "no":
            if asked.required or asked.among is not None:
                return f"No: no set of those allowed adjusts for {effect}."
            return f"No: no set{' of observed nodes' * bool(asked.graph.latent)} adjusts for {effect}."
        if asked.which == "all":
            return f"{counted(len(self), 'minimal adjustment set')} for {effect}."
        return f"A {asked.which} adjustment set for {effect}."

    def _effect_of_marks(self, graph: Graph) -> None:
        return None

    def _definitions(self) -> Iterator[str]:
        asked, graph = self.question, self.question.graph
        if graph.shown_kind == "pdag":
            yield "A set must be valid in each DAG that this stands for (Perković et al. 2017)."
        elif graph.is_mag or graph.original:
            yield (
                f"A set must be valid in each DAG that this {'MAG' if graph.is_mag else 'PAG'} stands for, "
                "with no hidden selection (Perković et al. 2018)."
            )
        for role, names in ("adjusted", graph.adjusted), ("selected", graph.selected):
            if in_every_set := asked.required.intersection(names):
                yield f"Marked {role}, and so in every set: {markup.names(in_every_set)}."

    @property
    def _cause(self) -> Forbidden | Bias | Unamenable | None:
        if isinstance(self.evidence, Computation):
            return self.obstacle
        return self.evidence if isinstance(self.evidence, Forbidden | Bias) else None

    def _parts(self) -> Iterator[Part]:
        match self._cause:
            case None if self.question.candidate is None:
                yield Part(set_lines(self.sets or (), self.complete, map(self._coloured, self)))
            case None:
                yield Part(["It has no node on or below a causal path, and it blocks each other path."])
            case Forbidden() as forbidden:
                yield Part(list(self._forbidden_lines(forbidden)))
            case Bias() as bias:
                yield Part(list(self._bias_lines(bias)))
            case Unamenable(path, is_arrow):
                start = markup.name(path[0])
                doubt = (
                    "Its first arrow is not visible: it may hide a latent common cause of its two ends."
                    if is_arrow
                    else f"Its first edge may also point into {start}, and no set suits both cases."
                )
                yield Part([f"This path may be causal: {_spelt(self.question.graph, path)}", doubt])
        if self.verdict == "yes" and self.question.graph.selected:
            yield Part(list(self._selection_lines()))
        if isinstance(self.evidence, Computation):
            yield Part([last_resort(self.evidence)])

    def _forbidden_lines(self, forbidden: Forbidden) -> Iterator[str]:
        graph, node = self.question.graph, forbidden.descent[-1]
        role = "selected" if node in graph.selected else "adjusted" if node in graph.adjusted else None
        subject = markup.name(node) + (f", which is marked {role}," if role else "")
        causal = "possibly causal" if graph.original else "causal"
        if len(forbidden.descent) == 1:
            yield f"{subject} may not be used, since it is on a {causal} path."
        else:
            descends = "may descend" if graph.original else "descends"
            fork = markup.name(forbidden.descent[0])
            yield f"{subject} may not be used, since it {descends} from {fork}, which is on a {causal} path."
        yield f"  The {causal} path: {_spelt(graph, forbidden.path)}"
        if len(forbidden.descent) > 1:
            yield f"  The descent: {_spelt(graph, forbidden.descent)}"

    def _bias_lines(self, bias: Bias) -> Iterator[str]:
        asked, graph, path = self.question, self.question.graph, bias.path
        where = " in one member" if graph.original else ""
        if asked.candidate is None:
            canonical = braced(bias.given) if bias.given else "the empty set"
            yield (
                "It is enough to try one set: all ancestors of the exposure and the outcome "
                f"that may be used. Here that is {canonical}."
            )
        yield f"It leaves this path open{where}, and the path is not causal: {spell_walk(path)}"
        _, *colliders = walk_lines(path, graph, Statement(asked.exposure, asked.outcome, bias.given))
        yield from colliders
        for node, is_collider in zip(path.nodes[1:-1], path.colliders(), strict=True):
            if not is_collider and (reason := self._why_unused(node)):
                yield f"  {markup.name(node)} would block it, but {reason}."

    def _why_unused(self, node: str) -> str | None:
        """A node that would block the path is an ancestor, so the canonical set has it if it can."""
        asked = self.question
        if node in asked.graph.latent:
            return "it is latent"
        if asked.candidate is not None:
            return None
        if node not in asked.allowed:
            return "it is not among those allowed" + markup.hint(" (--among)")
        return f"it {'may be' if asked.graph.original else 'is'} on a causal path, or below one"

    def _selection_lines(self) -> Iterator[str]:
        if self.population:
            yield "Selection is independent of what the outcome would be at each level of the exposure."
            yield "So adjusting in the selected sample gives the effect in the whole population too."
        else:
            yield "Adjusting in the selected sample gives the effect on the units that were selected."
            yield "The effect in the whole population may differ."

    def _coloured(self, names: Iterable[str]) -> Statement:
        return Statement(self.question.exposure, self.question.outcome, frozenset(names))

    def _picture(self) -> Picture:
        graph = self.question.graph
        # A caption would deny a separation, so the sets get no colour beside a path that is not open.
        match self._cause:
            case Bias(path, given):
                return Picture(graph, self._coloured(given), path, roles=_ROLES, walk_role="biasing path")
            case Forbidden(path, descent):
                walk = _walk(graph, (*path[: path.index(descent[0])], *descent))
                return Picture(
                    graph, walk=walk, roles=_ROLES, walk_role="path to the node that may not be used"
                )
            case Unamenable(path):
                return Picture(graph, walk=_walk(graph, path), roles=_ROLES, walk_role="possibly causal path")
            case None:
                return Picture(graph, self._coloured(self.sets[0] if self.sets else ()), roles=_ROLES)


def _spelt(graph: Graph, nodes: Sequence[str]) -> str:
    """A path that may be directed, with the marks that the user gave it."""
    between = {(v, u): edge_type[::-1] for u, edge_type, v in graph.shown_edges if ">" not in ENDS[edge_type]}
    between |= {(u, v): edge_type for u, edge_type, v in graph.shown_edges if edge_type != "<->"}
    steps = (f" {between.get((u, v), '->')} {markup.name(v)}" for u, v in pairwise(nodes))
    return markup.formula(markup.name(nodes[0]) + "".join(steps))


def _walk(graph: Graph, nodes: Sequence[str]) -> Walk:
    """Along the edges of the graph that engines search, by an arrow where there is a choice."""
    index = graph.universe.index
    steps = pairwise(index[name] for name in nodes)
    return Walk(tuple(nodes), tuple("<-" if v in graph.along["<-"][u] else "->" for u, v in steps))
