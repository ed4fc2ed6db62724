"""The question and the answer of `verify`."""

from collections.abc import Iterator

from msgspec import Struct

from reasoner.answers.answer import Answer
from reasoner.graphs.basis import Basis
from reasoner.graphs.evidence import Counterexample
from reasoner.kernel.certificate import Conflicts, Lattice, Trials, Verdict
from reasoner.kernel.premise_questions import Premises
from reasoner.kernel.question import Question
from reasoner.logic.evidence import Limit, Theorem
from reasoner.views import markup
from reasoner.views.phrases import UNCHECKED, counted
from reasoner.views.report import Listed, Part
from reasoner.views.saving import DOCUMENT_SUFFIXES
from reasoner.views.theorems import theorem_lines

_WORDS: dict[Verdict, str] = {"yes": "verified", "no": "REJECTED", "unknown": "not checked"}


class VerifyQuestion(Question, frozen=True, kw_only=True):
    """Do these saved answers hold?"""

    files: tuple[str, ...]


class Finding(Struct, frozen=True):
    """What `verify` made of one file."""

    file: str
    verdict: Verdict
    reason: str


class VerifyAnswer(Answer, frozen=True, kw_only=True):
    """What the kernel made of each saved answer, in `results`."""

    question: VerifyQuestion
    results: tuple[Finding, ...]

    suffixes = DOCUMENT_SUFFIXES

    def _headline(self) -> str:
        verified = sum(finding.verdict == "yes" for finding in self.results)
        return f"Verified {verified:,} of {counted(len(self.results), 'answer')}."

    def _parts(self) -> Iterator[Part]:
        rows = [(markup.words(f.file), _WORDS[f.verdict], markup.words(f.reason)) for f in self.results]
        yield Part([Listed(rows, len(rows), lines=map(": ".join, rows))] if rows else [])


def what_is_established(answer: Answer) -> str:
    sentences = [f"its evidence ({answer.evidence.kind}) establishes this.", answer.report().headline]
    if isinstance(answer.question, Premises) and answer.question.premises:
        sentences.append(f"It has {counted(len(answer.question.premises), 'premise')} of its own.")
    if isinstance(answer.question, Premises) and answer.question.functions:
        sentences.append(f"It takes {'; '.join(map(str, answer.question.functions))}.")
    if isinstance(basis := answer.evidence, Basis) and basis.theorem is not None:
        sentences.append(f"It proves the {basis.name} property of the kind {basis.reading}.")
    sentences += theorem_lines(answer.evidence, answer.question, "It")
    sentences += answer.caveats()
    if answer.assumptions:
        sentences.append(f"It rests on these assumptions: {'; '.join(answer.assumptions)}.")
    return " ".join(sentences)


def why_unchecked(answer: Answer) -> str:
    if isinstance(answer.evidence, Limit):
        return "its verdict is unknown"
    if isinstance(answer.evidence, Theorem):
        return f"it rests on a published theorem: {answer.evidence.source}"
    if isinstance(basis := answer.evidence, Basis) and basis.theorem is not None:
        reading = f"whether the graph has the same separations when it is read as the kind {basis.reading}"
        rest = reading if basis.theorem.lean else f"a published theorem: {basis.theorem.source}"
        return f"its proofs of the {basis.name} property hold, and what is left is {rest}"
    if isinstance(answer.evidence, Lattice | Trials):
        return f"some of its trials are open, or rest on {UNCHECKED}; the others hold"
    if isinstance(answer.evidence, Conflicts):
        return "some of its conflicts, or its drop, rest on a computation; the other parts hold"
    if isinstance(answer.evidence, Counterexample):
        return "its graph is of a kind that has no criterion, so the separations rest on a computation"
    return "it rests on a computation, and carries no evidence"
