"""The kernel's entry: does a certificate's evidence establish its verdict on its own question?"""

from reasoner.errors import InputError, Rejected
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Countermodel, Cut, Difference, Walk
from reasoner.graphs.kinds import require_fit
from reasoner.graphs.separation import separates_all
from reasoner.kernel.certificate import AnyCertificate, Check, Equivalent, Inspect, Prove, Separated
from reasoner.kernel.countermodel import check_countermodel
from reasoner.kernel.proof import check_steps, is_instance
from reasoner.kernel.question import Comparison, Inspection, Queries, with_selected
from reasoner.kernel.walk import check_cut, check_walk
from reasoner.logic.evidence import Computation, Limit, Proof, Theorem, Violation
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Triple, covers, mirror, unordered


def establishes(certificate: AnyCertificate) -> bool:
    """True if the evidence establishes the verdict, and False if there is nothing to check.

    Raises Rejected if the evidence is wrong, or is evidence of something else.
    """
    if isinstance(certificate.evidence, Computation | Theorem | Limit):
        return False
    try:
        question = certificate.question
        if (certificate.assumptions, certificate.criterion) != (question.assumptions(), question.criteria()):
            raise Rejected("the assumptions or the criterion named are not those of the question")
        for graph in certificate.question.graphs():
            require_fit(graph)
        _check(certificate)
    except InputError as error:
        raise Rejected(f"the evidence does not fit the question. {error}") from None
    return True


def _check(certificate: AnyCertificate) -> None:
    match certificate, certificate.verdict, certificate.evidence:
        case Prove(question=question), "yes", Proof(steps=steps):
            if check_steps(question, steps)[-1:] != [question.universe.encode(question.goal)]:
                raise Rejected(f"the last step is not the goal, {question.goal}")
        case Prove(question=question), "no", Countermodel() as model:
            check_countermodel(question, model, question.universe.encode(question.goal))
        case Check(question=comparison), _, _ if comparison.premises or comparison.start is None:
            raise Rejected("a check has one property as its premises, and no others")
        case Check(missing=None) as check, "yes", Proof(steps=steps):
            _check_everything_proved(check, check_steps(check.question, steps))
        case Check(question=comparison, missing=Statement() as missing), "no", Countermodel() as model:
            check_countermodel(comparison, model, _required(comparison, missing))
        case Separated(question=queries, results=None), "yes", Cut() as cut:
            check_cut(queries.graph, _only_statement(queries), cut)
        case Separated(question=queries, results=None), "no", Walk() as walk:
            check_walk(queries.graph, _only_statement(queries), walk)
        case Separated(question=queries, results=None), verdict, evidence if not has_criterion(queries.graph):
            _only_statement(queries)
            _check(Prove(question=queries.entailment, verdict=verdict, evidence=evidence))
        case Equivalent(missing=Statement() as missing, separating=int(place)), "no", Difference(cut, walk):
            graphs = certificate.question.graphs()
            check_cut(graphs[place], with_selected(graphs[place], missing), cut)
            check_walk(graphs[1 - place], with_selected(graphs[1 - place], missing), walk)
        case Inspect(question=inspection), "no", Violation() as violation:
            _check_violation(inspection, violation)
        case _:
            kind = certificate.evidence.__struct_config__.tag
            raise Rejected(f"a {kind} does not establish the verdict {certificate.verdict} of this answer")


def _check_everything_proved(check: Check, proved: list[Triple]) -> None:
    question = check.question
    elementary = question.rules.is_semigraphoid
    known = set(map(unordered, proved) if elementary else proved)
    required = set()
    for part in question.target.parts(elementary=elementary):
        if part not in known:
            raise Rejected(f"no step proves {question.universe.decode(part)}")
        required.add(part)
    if not check.derived == check.required == len(required):
        raise Rejected(f"the counts should both be {len(required)}")


def _required(question: Comparison, missing: Statement) -> Triple:
    """The missing statement, provided that the target property has it or, by S1–S3, gives it."""
    triple, target = question.universe.encode(missing), question.target
    if question.rules.is_semigraphoid and not target.is_separation:
        found = any(covers(t, triple) or covers(t, mirror(triple)) for t in target.statements())
    else:
        found = not target.strangers([triple])
    if not found:
        raise Rejected(f"{missing} is no part of the {target.name} property")
    return triple


def _check_violation(question: Inspection, violation: Violation) -> None:
    graph = question.graph
    premises, alternatives = (
        list(map(graph.universe.encode, s)) for s in (violation.premises, violation.alternatives)
    )
    clauses = (clause for clause in question.rules.clauses(elementary=False) if clause.name == violation.rule)
    if not any(is_instance(clause, premises, alternatives) for clause in clauses):
        raise Rejected(f"the violation is no instance of an axiom {violation.rule} of the question")
    if not all(separates_all(graph, premises)) or any(separates_all(graph, alternatives)):
        raise Rejected("the graph obeys this instance")


def _only_statement(question: Queries) -> Statement:
    if len(question.statements) != 1:
        raise Rejected("a walk or a cut answers exactly one statement")
    question.graph.universe.encode(question.statements[0])
    return question.statements[0]
