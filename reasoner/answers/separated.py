"""The answer of `separated`."""

from collections.abc import Iterator

from msgspec import Struct

from reasoner.answers.answer import Answer
from reasoner.graphs.evidence import Blocked, Countermodel, Cut, Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import Number, Separated
from reasoner.logic.claims import signed
from reasoner.views import markup
from reasoner.views.evidence import evidence_part
from reasoner.views.functions import determined_lines
from reasoner.views.illustrations import evidence_picture, side_by_side
from reasoner.views.phrases import about_any_nodes, counted, spell_walk
from reasoner.views.questions import claims_part
from reasoner.views.report import Listed, Part, Picture
from reasoner.views.saving import DOCUMENT_SUFFIXES, GRAPH_SUFFIXES
from reasoner.views.walks import active_role, walk_lines, walk_noun, why_blocked

_MOST_SHOWN = 40


class Score(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How a graph compares with a log of tests."""

    #: The results that the graph has.
    agreeing: Number
    #: The independences that it does not separate.
    lacking: Number
    #: The dependences that it separates.
    separated: Number
    #: Of the results that disagree, if the log has weights.
    weight: float | None = None
    #: Where each result that disagrees came from, in the order of `results`.
    places: tuple[str, ...]


class SeparatedAnswer(Separated, Answer, frozen=True, kw_only=True):
    """Whether the graph separates a statement. For a list of queries, `results` says whether it has each.

    If they are a table of tests, or any has `not`, there is a `score` too.
    If the question has a `path`, yes says only that this path is blocked, and no that it is active.
    """

    score: Score | None = None

    suffixes = (*DOCUMENT_SUFFIXES, ".lean", *GRAPH_SUFFIXES)

    def _headline(self) -> str:
        if self.results is not None and (self.score or self.question.dependences):
            return f"The graph agrees with {sum(self.results):,} of {counted(len(self.results), 'result')}."
        if self.results is not None:
            return f"The graph separates {sum(self.results):,} of {counted(len(self.results), 'statement')}."
        if (path := self.question.path) is not None:
            given = markup.names(self.question.statements[0].given) or "nothing"
            subject = f"the {walk_noun(self.question.graph)} {spell_walk(path)}"
            return self._sentence(subject, "is blocked,", "is active,", f"given {given}")
        statement = markup.statement(self.question.statements[0])
        return self._sentence("the graph", "separates", "does not separate", statement)

    def _asked(self) -> Iterator[Part]:
        yield from super()._asked()
        asked, denied = self.question, set(self.question.dependences)
        if self.score is not None or not self._headline_has_question():
            claims = [signed(each, index not in denied) for index, each in enumerate(asked.statements)]
            findings = ["agrees" if result else "disagrees" for result in self.results or ()]
            yield claims_part(claims, findings, noun="statement" if self.score is None else "result")

    def _parts(self) -> Iterator[Part]:
        asked = self.question
        if self.results is not None and self.score is not None:
            yield from self._disagreements(self.results, self.score)
        elif self.results is not None:
            words = ["yes" if result else "no" for result in self.results]
            rows = zip(words, map(markup.statement, asked.statements), strict=True)
            lines = (f"{word:3}  {each}" for word, each in zip(words, asked.statements, strict=True))
            yield Part([Listed(rows, len(words), lines=lines)] if words else [])
        elif asked.path is not None and isinstance(self.evidence, Blocked):
            graph, statement = asked.graph, asked.statements[0]
            shown = markup.statement(statement)
            yield Part(
                [
                    why_blocked(asked.path, self.evidence.place, graph, statement.given),
                    f"Another {walk_noun(graph)} may be active, so this does not show {shown}.",
                ]
            )
        elif isinstance(self.evidence, Walk):
            yield Part(list(walk_lines(self.evidence, asked.graph, asked.statements[0])))
        elif isinstance(self.evidence, Cut):
            yield Part(list(determined_lines(asked.graph, asked.statements[0])))
        else:
            yield evidence_part(self.evidence, asked.entailment, asked.statements[0])

    def _disagreements(self, results: tuple[bool, ...], score: Score) -> Iterator[Part]:
        asked, denied = self.question, set(self.question.dependences)
        summary = [
            f"It disagrees with {score.lacking:,} of {counted(len(results) - len(denied), 'independence')}, "
            f"and with {score.separated:,} of {counted(len(denied), 'dependence')}."
        ]
        if score.weight is not None:
            summary.append(f"The results that disagree weigh {score.weight:,.10g}.")
        yield Part(summary)
        wrong = [index for index, agrees in enumerate(results) if not agrees]

        def rows() -> Iterator[tuple[str, str]]:
            for index, place in zip(wrong, score.places, strict=False):
                yield markup.words(place), markup.claim(signed(asked.statements[index], index not in denied))

        if wrong:
            lines = (f"  {place}: {claim}" for place, claim in rows())
            yield Part(
                [Listed(rows(), len(wrong), _MOST_SHOWN, lines=lines)], heading="Results that disagree:"
            )

    def _picture(self) -> Picture:
        asked, walk = self.question, self.evidence if isinstance(self.evidence, Walk) else None
        if self.results is not None or len(asked.statements) != 1:
            return Picture(asked.graph)
        is_separated = self.verdict == "yes" and not asked.path
        return Picture(
            asked.graph, asked.statements[0], walk, is_separated, walk_role=active_role(asked.graph)
        )

    def _pictures(self) -> list[Picture]:
        if not isinstance(self.evidence, Countermodel):
            return []
        asked = self.question.entailment
        return side_by_side(self._picture(), evidence_picture(self.evidence, asked, asked.goal))

    def _effect_of_marks(self, graph: Graph) -> str:
        return about_any_nodes(graph)
