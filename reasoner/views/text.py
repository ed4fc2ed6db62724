"""Answers as plain text."""

from collections.abc import Iterable, Iterator

from reasoner.graphs.evidence import Countermodel, Walk
from reasoner.kernel.certificate import AnyCertificate, Check, Derive, Markov, Prove, Separated, Verify
from reasoner.kernel.question import Premises
from reasoner.logic.evidence import Computation, Limit, Proof
from reasoner.logic.names import spell
from reasoner.views.evidence import countermodel_lines, proof_lines, walk_lines
from reasoner.views.summary import counted, describe_graph, headline, unit

_FINDINGS = {"yes": "verified", "no": "REJECTED", "unknown": "not checked"}


def plain(text: str) -> str:
    """The text with each control character spelt out, so that none can act on a terminal."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def to_text(answer: AnyCertificate, *, with_statements: bool = True) -> str:
    """The whole answer. In a list of statements, other lines are comments, so it reads back as premises."""
    if isinstance(answer, Derive | Markov):
        listed = map(str, answer.statements or ()) if with_statements else []
        lines: Iterable[str] = [*listed, *(f"# {line}" for line in _lines(answer) if line)]
    else:
        lines = _lines(answer)
    return plain("\n".join(lines))


def _lines(answer: AnyCertificate) -> Iterator[str]:
    yield headline(answer)
    yield from _setting(answer)
    if not isinstance(answer.evidence, Limit) and (body := list(_body(answer))):
        yield from ["", *body]
    if answer.notes:
        yield from ["", *(f"Note: {note}" for note in answer.notes)]


def _setting(answer: AnyCertificate) -> Iterator[str]:
    if isinstance(answer, Verify):
        return
    question = answer.question
    if question.graph is not None:
        yield f"Graph: {describe_graph(question.graph)}."
        if (question.graph.latent or question.graph.selected) and not isinstance(answer, Separated):
            yield "All nodes are used alike, including those marked latent or selected."
    if isinstance(answer, Markov):
        yield f"Definition: {answer.definition}."
    if isinstance(question, Premises) and question.source is not None:
        yield f"Premises, from the {question.start} property: {question.source.definition}."
    if not isinstance(answer, Separated) and answer.question.order:
        yield f"Order: {', '.join(map(spell, answer.question.order))}."


def _body(answer: AnyCertificate) -> Iterator[str]:
    match answer:
        case Prove(question=question, evidence=Proof() as proof):
            yield from proof_lines(proof, question)
        case Prove(question=question, evidence=Countermodel() as model):
            yield from countermodel_lines(model, question, question.goal)
        case Prove():
            yield _only_computed(answer)
        case Check():
            yield from _check_lines(answer)
        case Derive(count=int(count), statements=tuple(statements)) if len(statements) < count:
            yield f"The {len(statements):,} smallest are listed (--limit)."
        case Separated(question=queries, evidence=Walk() as walk):
            yield from walk_lines(walk, queries.graph, queries.statements[0])
        case Separated(question=queries, results=tuple(results)):
            for statement, result in zip(queries.statements, results, strict=True):
                yield f"{'yes' if result else 'no ':3}  {statement}"
        case Verify(results=findings):
            yield from (f"{f.file}: {_FINDINGS[f.verdict]}: {f.reason}" for f in findings)


def _only_computed(answer: Prove | Check) -> str:
    return f"The {answer.engine} engine computed this. With no small certificate, verify cannot re-check it."


def _check_lines(answer: Check) -> Iterator[str]:
    question = answer.question
    yield f"Derived {answer.derived:,} of {counted(answer.required or 0, unit(question))}."
    if answer.missing is not None:
        yield f"Missing: {answer.missing}"
        if answer.closing is None:
            yield "No time was left to find which further axioms would close the gap."
        elif answer.closing:
            yield f"Adding {' or '.join(' with '.join(names) for names in answer.closing)} closes the gap."
        else:
            yield "Even all of S1–S6 do not close the gap."
    match answer.evidence:
        case Proof(steps=steps):
            yield f"The kernel has checked a proof of each, {counted(len(steps), 'step')} in all (--json)."
        case Countermodel() as model if answer.missing is not None:
            yield from ["", *countermodel_lines(model, question, answer.missing)]
        case Computation():
            yield _only_computed(answer)
