"""Answers as plain text."""

from collections.abc import Iterable, Iterator

from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.errors import one_line
from reasoner.graphs.evidence import Cut, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import definition
from reasoner.kernel.certificate import (
    AnyCertificate,
    Census,
    Check,
    Derive,
    Draw,
    Equivalent,
    Fit,
    Implies,
    Inspect,
    Markov,
    Prove,
    Represent,
    Separated,
    Separators,
    Sufficiency,
    Verify,
)
from reasoner.kernel.graph_questions import MarkovQuestion
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.evidence import Limit, Theorem, Violation
from reasoner.logic.names import spell, spell_all
from reasoner.views.census import census_lines
from reasoner.views.distributions import fit_lines, grid_lines, violation_line
from reasoner.views.graphs import difference_lines, inspection_lines, separator_lines, walk_lines
from reasoner.views.reasoning import (
    check_lines,
    derive_lines,
    evidence_lines,
    last_resort,
    prove_lines,
    sufficiency_lines,
)
from reasoner.views.summary import describe_graph, headline

_FINDINGS = {"yes": "verified", "no": "REJECTED", "unknown": "not checked"}


def plain(text: str) -> str:
    """The lines with each control character spelt out, so that none can act on a terminal."""
    return "\n".join(map(one_line, text.split("\n")))


def to_text(answer: AnyCertificate, *, with_statements: bool = True) -> str:
    """The whole answer. In a list of statements, other lines are comments, so it reads back as premises."""
    if isinstance(answer, Derive | Markov):
        listed = map(str, answer.statements or ()) if with_statements else []
        lines: Iterable[str] = [*listed, *(f"# {line}" for line in _lines(answer) if line)]
    else:
        lines = _lines(answer)
    return "\n".join(map(one_line, lines))


def _lines(answer: AnyCertificate) -> Iterator[str]:
    yield headline(answer)
    yield from setting_lines(answer)
    if body := list(body_lines(answer)):
        yield from ["", *body]
    if answer.notes:
        yield from ["", *(f"Note: {note}" for note in answer.notes)]


def setting_lines(answer: AnyCertificate) -> Iterator[str]:
    question = answer.question
    for graph in question.graphs():
        yield f"Graph: {describe_graph(graph)}."
        if (graph.latent or graph.selected) and not isinstance(answer, Inspect):
            yield _marks_line(answer, graph)
    if isinstance(answer, Census):
        yield f"Each is read by {answer.criterion}."
    if isinstance(answer, Markov):
        yield f"Definition: {answer.definition}."
    if isinstance(question, Premises) and question.graph is not None and question.start is not None:
        yield f"Premises, from the {question.start} property: {definition(question.graph, question.start)}."
    if isinstance(question, Premises | MarkovQuestion) and question.order:
        yield f"Order: {', '.join(map(spell, question.order))}."
    yield from (f"Assumed: {assumption}" for assumption in answer.assumptions)


def _marks_line(answer: AnyCertificate, graph: Graph) -> str:
    is_minimal = isinstance(answer, Markov) and answer.question.property == "minimal"
    if not is_minimal and not isinstance(answer, Separated | Draw | Separators | Equivalent | Fit):
        return "All nodes are used alike: the marks latent and selected have no effect here."
    if isinstance(answer, Separated | Draw):
        given = f"The selected {spell_all(graph.selected)} is given too, unless it is asked about."
        return given if graph.selected else "Latent nodes are used like the others here."
    given = f", given the selected {spell_all(graph.selected)}" if graph.selected else ""
    return f"This is about the observed nodes{given}."


def body_lines(answer: AnyCertificate) -> Iterator[str]:
    match answer:
        case Fit() if answer.properties:
            yield from fit_lines(answer)
        case _ if isinstance(answer.evidence, Limit):
            pass
        case Represent(violation=Violation() as violation):
            yield from [
                f"Each of them obeys {violation.rule}. In the graph's model,",
                violation_line(violation),
            ]
        case Represent():
            found = answer.distribution or answer.evidence
            yield from grid_lines(found) if isinstance(found, Distribution | Covariance) else ()
        case Prove() | Implies():
            yield from prove_lines(answer)
        case Census():
            yield from census_lines(answer)
        case Check():
            yield from check_lines(answer)
        case Derive():
            yield from derive_lines(answer)
        case Sufficiency():
            yield from sufficiency_lines(answer)
        case Separated(question=queries, results=tuple(results)):
            for statement, result in zip(queries.statements, results, strict=True):
                yield f"{'yes' if result else 'no ':3}  {statement}"
        case Separated(question=queries, evidence=Walk() as walk):
            yield from walk_lines(walk, queries.graph, queries.statements[0])
        case Separated(question=queries, evidence=evidence) if not isinstance(evidence, Cut):
            yield from evidence_lines(evidence, queries.entailment, queries.statements[0])
        case Separators():
            yield from separator_lines(answer)
        case Equivalent():
            yield from difference_lines(answer)
        case Inspect():
            if answer.violation is not None:
                yield from [violation_line(answer.violation), ""]
            if isinstance(answer.evidence, Theorem):
                yield from [last_resort(answer.evidence), ""]
            yield from inspection_lines(answer)
        case Verify(results=findings):
            yield from (f"{f.file}: {_FINDINGS[f.verdict]}: {f.reason}" for f in findings)
