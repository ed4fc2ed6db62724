"""What a page, a LaTeX file and a picture take from an answer: its proofs, its tables and its graph."""

from collections.abc import Iterator
from typing import NamedTuple

from reasoner.distributions.evidence import Covariance, Distribution, Failure
from reasoner.graphs.evidence import Difference, Walk
from reasoner.graphs.graph import Graph
from reasoner.kernel.certificate import (
    AnyCertificate,
    Check,
    Derive,
    Draw,
    Equivalent,
    Fit,
    Implies,
    Instances,
    Lattice,
    Markov,
    Prove,
    Represent,
    Separated,
    Sufficiency,
)
from reasoner.kernel.premise_questions import Premises
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.claims import Claim, options_of
from reasoner.logic.evidence import Cases, Evidence, Proof
from reasoner.logic.statement import Statement
from reasoner.views.distributions import failure_line, fit_lines, grid
from reasoner.views.proofs import Line, outline
from reasoner.views.reasoning import (
    conflict_lines,
    evidence_lines,
    instances_of,
    sufficiency_lines,
    tally_lines,
)
from reasoner.views.text import body_lines


class Part(NamedTuple):
    heading: str = ""
    text: tuple[str, ...] = ()
    proof: tuple[Line, ...] = ()
    #: A table, with its header first.
    cells: tuple[list[str], ...] = ()


def _part(heading: str, evidence: Evidence, question: Premises, goal: Claim) -> Part:
    if isinstance(evidence, Proof | Cases):
        lines, has_folded = outline(evidence, question)
        return Part(heading, ("Symmetry (S1) is used without mention.",) * has_folded, tuple(lines))
    if isinstance(evidence, Distribution | Covariance):
        return _table(evidence, [option.statement for option in options_of(goal) if option.holds], heading)
    return Part(heading, tuple(evidence_lines(evidence, question, goal)))


def _table(evidence: Distribution | Covariance, failing: list[Statement], heading: str = "") -> Part:
    cells, remark = grid(evidence)
    remarks = filter(None, [remark, *(failure_line(evidence, statement) for statement in failing)])
    return Part(heading, tuple(remarks), cells=tuple(cells))


def parts(answer: AnyCertificate) -> Iterator[Part]:
    """For `sufficiency`, a summary and then a part for each trial."""
    evidence = answer.evidence
    match answer:
        case Prove(question=question, evidence=Instances() as instances):
            for heading, instance, its_evidence in instances_of(question, instances):
                yield _part(heading, its_evidence, instance, instance.goal)
        case Prove() | Implies() if isinstance(evidence, Proof | Cases | Distribution | Covariance):
            yield Part(text=tuple(conflict_lines(answer)))
            yield _part("", evidence, answer.question, answer.question.goal)
        case Check(evidence=Proof()):
            yield Part(text=tuple(tally_lines(answer)))
            yield _part("", evidence, answer.question, ())
        case Separated(question=queries, evidence=Proof()):
            yield _part("", evidence, queries.entailment, ())
        case Sufficiency(question=needs, evidence=Lattice(trials=trials)):
            yield Part(text=tuple(sufficiency_lines(answer)))
            for trial in trials:
                start = f"From {trial.start}: " if answer.table else ""
                heading = (
                    f"{start}{spell_axioms(trial.axioms)} {'suffice' if trial.verdict == 'yes' else 'fail'}"
                )
                asked = needs.under(trial.axioms, trial.start)
                yield _part(heading, trial.evidence, asked, trial.missing or needs.goal)
        case Represent() if isinstance(found := answer.distribution or evidence, Distribution | Covariance):
            yield _table(found, [])
        case Fit(question=fitting) if answer.properties:
            yield Part(text=tuple(fit_lines(answer)))
            yield _table(fitting.distribution, [])
        case Derive() | Markov():
            yield Part(text=(*body_lines(answer), *map(str, answer.statements or ())))
        case _:
            yield Part(text=tuple(body_lines(answer)))


class Scene(NamedTuple):
    graph: Graph
    statement: Statement | None = None
    walk: Walk | None = None


def scene(answer: AnyCertificate) -> Scene | None:
    """The answer's graph, with the statement that it is about and the walk that connects it, if any."""
    evidence, graphs = answer.evidence, answer.question.graphs()
    match answer:
        case Draw(question=queries, walk=walk):
            return Scene(queries.graph, next(iter(queries.statements), None), walk)
        case Separated(question=queries, results=None):
            return Scene(
                queries.graph, queries.statements[0], evidence if isinstance(evidence, Walk) else None
            )
        case Equivalent(separating=int(place), evidence=Difference(walk=active)):
            return Scene(graphs[1 - place], answer.missing, active)
        case Check():
            return Scene(answer.question.graph, answer.missing)
        case Prove() | Implies() if graphs and isinstance(answer.question.goal, Statement):
            return Scene(graphs[0], answer.question.goal)
        case Fit(evidence=Failure(statement)):
            return Scene(graphs[0], statement)
    return Scene(graphs[0]) if graphs else None
