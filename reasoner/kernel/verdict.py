"""The kernel's entry: does a certificate's evidence establish its verdict on its own question?"""

from functools import partial

from reasoner.distributions.classes import axioms_within, is_kind
from reasoner.distributions.evidence import Covariance, Distribution, Failure
from reasoner.errors import InputError, Rejected
from reasoner.graphs.basis import Basis
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import (
    Backdoor,
    Bias,
    Blocked,
    Counterexample,
    Cut,
    Difference,
    Forbidden,
    Invariant,
    Walk,
)
from reasoner.graphs.graph import Graph
from reasoner.graphs.markov import require_own_properties
from reasoner.graphs.readings import instance
from reasoner.graphs.validity import require_fit
from reasoner.kernel.adjustment import check_bias, check_forbidden, check_valid
from reasoner.kernel.all_graphs import check_graph, check_invariant
from reasoner.kernel.axiomatic import (
    check_conflict,
    check_entailment,
    check_implication,
    check_properties,
    check_truth,
    mismatch,
    require_same_graph,
)
from reasoner.kernel.basis import check_basis
from reasoner.kernel.certificate import (
    Adjust,
    Certificate,
    Check,
    Checkable,
    Consistent,
    Equivalent,
    Fit,
    Implies,
    Inspect,
    Instances,
    Lattice,
    Prove,
    Represent,
    Rules,
    Separated,
    Sufficiency,
    Trials,
)
from reasoner.kernel.consistency import check_consistent
from reasoner.kernel.distributions import check_failure, check_faithful, check_markov, model_of
from reasoner.kernel.graph_questions import with_selected
from reasoner.kernel.premise_questions import Premises
from reasoner.kernel.proof import is_instance
from reasoner.kernel.separation import separates
from reasoner.kernel.trials import check_lattice, check_rules
from reasoner.kernel.walk import check_blocked, check_cut, check_walk
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Disjunction, variables_of
from reasoner.logic.evidence import has_nothing_to_check


def establishes(certificate: Certificate) -> bool:
    """True if the evidence establishes the verdict, and False if it, or a part of it, cannot be checked.

    Raises Rejected if the evidence is wrong, or is evidence of something else.
    """
    if has_nothing_to_check(certificate.evidence):
        return False
    if not isinstance(certificate, Checkable):
        raise mismatch(certificate.verdict, certificate.evidence)
    question = certificate.question
    try:
        if (certificate.assumptions, certificate.criterion) != (question.assumptions(), question.criteria()):
            raise Rejected("the assumptions or the criterion named are not those of the question")
        for graph in question.graphs():
            require_fit(graph)
        if isinstance(question, Premises):
            # Evidence for a part of the question, such as a conflict, never reads the rest of it.
            question.universe.numbers(variables_of(question.mentioned()))
            question.require_stated_functions()
            require_own_properties(question.graph, question.properties())
        return _check(certificate)
    except InputError as error:
        raise Rejected(f"the evidence does not fit the question. {error}") from None


def _check(answer: Checkable) -> bool:
    verdict, evidence = answer.verdict, answer.evidence
    if isinstance(answer, Implies):
        _ = answer.question.rules  # raises unless the question has its class's axioms, and no other rule
        if answer.question.rule is not None and is_kind(answer.question.within):
            return _check_rule(answer)
        require_same_graph(answer.graph, evidence)
    match answer:
        case Prove(conflict=tuple(conflict)) | Implies(conflict=tuple(conflict)):
            check_conflict(answer, conflict)
        case Prove():
            check_entailment(answer.question, verdict, evidence)
        case Implies():
            check_implication(answer.question, verdict, evidence)
        case Consistent():
            return check_consistent(answer)
        case Check() if answer.question.graph.deterministic:
            raise Rejected("with deterministic nodes, a check rests on a theorem that is only cited")
        case Check(verdict="yes", missing=None, truth=None) if isinstance(evidence, Basis):
            _check_counts(answer, None)
            return check_basis(answer.question, evidence)
        case Check():
            _check_counts(answer, check_properties(answer.question, verdict, evidence, answer.missing))
        case Sufficiency():
            if not isinstance(evidence, Lattice):
                raise mismatch(verdict, evidence)
            return check_lattice(answer, evidence)
        case Rules():
            if not isinstance(evidence, Trials):
                raise mismatch(verdict, evidence)
            return check_rules(answer, evidence)
        case Separated():
            _check_separated(answer)
        case Adjust():
            _check_adjust(answer)
        case Equivalent() if answer.question.kinds is not None:
            return _check_readings(answer)
        case Equivalent():
            _check_difference(answer)
        case Inspect():
            _check_violation(answer, answer.question.rules)
        case Represent(question=asked, verdict="yes", violation=None) if isinstance(
            evidence, Distribution | Covariance
        ):
            check_faithful(asked.graph, model_of(evidence, asked.graph.universe, asked.within).holds)
        case Represent():
            _check_violation(answer, axioms_within(answer.question.within))
        case Fit():  # pragma: no branch (mypy holds the match to be exhaustive)
            _check_fit(answer)
    if isinstance(answer, Prove | Check):
        check_truth(answer)
    return True


def _check_counts(answer: Check, required: int | None) -> None:
    """`required` is None where the evidence counts nothing. The counts are then side findings."""
    if answer.verdict == "yes" and (
        answer.derived != answer.required or required not in (None, answer.required)
    ):
        raise Rejected(f"the counts should both be {'the same' if required is None else required}")


def _check_rule(answer: Implies) -> bool:
    clauses = answer.question.clauses
    match answer.verdict, answer.evidence, answer.graph, answer.conflict:
        case "yes", Invariant() as invariant, None, None:
            check_invariant(clauses, invariant)
        case "yes", Instances() as proofs, None, None:
            check_entailment(answer.question.by_axioms, "yes", proofs)
        case "no", Counterexample() as shown, Graph() as graph, None:
            return check_graph(clauses, graph, shown)
        case _:
            raise mismatch(answer.verdict, answer.evidence)
    return True


def _check_readings(answer: Equivalent) -> bool:
    clauses, named = answer.question.clauses, (answer.missing, answer.separating)
    match answer.verdict, answer.evidence, answer.graph:
        case "yes", Invariant() as invariant, None if named == (None, None):
            check_invariant(clauses, invariant)
            return True
        case "no", Counterexample() as shown, Graph() as graph:
            is_checked = check_graph(clauses, graph, shown)
            if named != (instance(clauses[0].clause.premises[0], shown.sets), shown.conclusion):
                raise Rejected("the statement and the reading that are named are not those of the evidence")
            return is_checked
        case _:
            raise mismatch(answer.verdict, answer.evidence)


def _check_separated(answer: Separated) -> None:
    asked, verdict, evidence = answer.question, answer.verdict, answer.evidence
    if answer.results is not None or asked.dependences or len(asked.statements) != 1:
        raise Rejected("evidence is for one statement, and not for a list of queries")
    if asked.path is not None:
        if verdict == "yes" and isinstance(evidence, Blocked):
            check_blocked(asked.graph, asked.statements[0], asked.path, evidence)
        elif verdict == "no" and evidence == asked.path:
            check_walk(asked.graph, asked.statements[0], asked.path)
        else:
            raise mismatch(verdict, evidence)
    elif not has_criterion(asked.graph):
        check_entailment(asked.entailment, verdict, evidence)
    elif verdict == "yes" and isinstance(evidence, Cut):
        check_cut(asked.graph, asked.statements[0], evidence)
    elif verdict == "no" and isinstance(evidence, Walk):
        check_walk(asked.graph, asked.statements[0], evidence)
    else:
        raise mismatch(verdict, evidence)


def _check_adjust(answer: Adjust) -> None:
    match answer.verdict, answer.evidence, answer.sets, answer.population:
        case "yes", Backdoor() as backdoor, tuple(sets), population if sets:
            check_valid(answer.question, backdoor, sets, bool(population))
        case "no", Forbidden() as forbidden, (), None:
            check_forbidden(answer.question, forbidden)
        case "no", Bias() as bias, (), None:
            check_bias(answer.question, bias)
        case _:
            raise mismatch(answer.verdict, answer.evidence)


def _check_difference(answer: Equivalent) -> None:
    evidence, missing, place = answer.evidence, answer.missing, answer.separating
    if answer.verdict != "no" or not isinstance(evidence, Difference) or missing is None or place is None:
        raise mismatch(answer.verdict, evidence)
    if answer.graph is not None:
        raise Rejected("a graph is shown only where two kinds are compared")
    answer.question.require_same_nodes()
    having, lacking = answer.question.graphs()[place], answer.question.graphs()[1 - place]
    check_cut(having, with_selected(having, missing), evidence.cut)
    check_walk(lacking, with_selected(lacking, missing), evidence.walk)


def _check_fit(answer: Fit) -> None:
    if answer.verdict == "yes" and answer.evidence == answer.question.distribution:
        check_markov(answer.question)
    elif answer.verdict == "no" and isinstance(answer.evidence, Failure):
        check_failure(answer.question, answer.evidence.statement)
    else:
        raise mismatch(answer.verdict, answer.evidence)


def _check_violation(answer: Inspect | Represent, axioms: Axioms) -> None:
    graph, violation = answer.question.graph, answer.violation
    if answer.verdict != "no" or violation is None or answer.evidence != violation:
        raise mismatch(answer.verdict, answer.evidence)
    premises = list(map(graph.universe.encode, violation.premises))
    alternatives = list(map(graph.universe.encode, violation.alternatives))
    clauses = (clause for clause in axioms.clauses(elementary=False) if clause.name == violation.rule)
    if not any(is_instance(clause, premises, alternatives) for clause in clauses):
        raise Rejected(f"the violation is no instance of an axiom {violation.rule} of the question")
    if Disjunction(tuple(premises), tuple(alternatives)).is_met(partial(separates, graph)):
        raise Rejected("the graph obeys this instance")
