"""The kernel's entry: does a certificate's evidence establish its verdict on its own question?"""

from functools import partial

from reasoner.distributions.classes import axioms_within
from reasoner.distributions.evidence import Covariance, Distribution, Failure
from reasoner.errors import InputError, Rejected
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Cut, Difference, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.validity import require_fit
from reasoner.kernel.axiomatic import (
    check_comparison,
    check_entailment,
    check_implication,
    check_lattice,
    mismatch,
)
from reasoner.kernel.certificate import (
    AnyCertificate,
    Check,
    Equivalent,
    Fit,
    Implies,
    Inspect,
    Lattice,
    Prove,
    Represent,
    Separated,
    Sufficiency,
)
from reasoner.kernel.distributions import check_failure, check_faithful, check_markov, model_of
from reasoner.kernel.graph_questions import with_selected
from reasoner.kernel.proof import is_instance
from reasoner.kernel.separation import separates
from reasoner.kernel.walk import check_cut, check_walk
from reasoner.logic.axioms import Axioms
from reasoner.logic.claims import Disjunction
from reasoner.logic.evidence import Computation, Limit, Theorem, Violation
from reasoner.logic.statement import Statement


def establishes(certificate: AnyCertificate) -> bool:
    """True if the evidence establishes the verdict, and False if it, or a part of it, cannot be checked.

    Raises Rejected if the evidence is wrong, or is evidence of something else.
    """
    if isinstance(certificate.evidence, Computation | Theorem | Limit):
        return False
    question = certificate.question
    try:
        if (certificate.assumptions, certificate.criterion) != (question.assumptions(), question.criteria()):
            raise Rejected("the assumptions or the criterion named are not those of the question")
        for graph in question.graphs():
            require_fit(graph)
        return _check(certificate)
    except InputError as error:
        raise Rejected(f"the evidence does not fit the question. {error}") from None


def _check(answer: AnyCertificate) -> bool:
    match answer, answer.verdict, answer.evidence:
        case Prove(conflict=tuple()) | Implies(conflict=tuple()) as refuted, verdict, evidence:
            asked_of, conflict = refuted.question, refuted.conflict or ()
            if verdict != "yes" or not set(conflict) <= set(asked_of.premises) or asked_of.rule is not None:
                raise Rejected("a conflict is among the premises, and makes the verdict yes")
            _ = asked_of.rules  # raises unless a class of distributions obeys the axioms that are listed
            check_entailment(asked_of.asking(conflict, ()), verdict, evidence)
        case Prove(question=entailment), verdict, evidence:
            check_entailment(entailment, verdict, evidence)
        case Implies(question=implication), verdict, evidence:
            check_implication(implication, verdict, evidence)
        case Represent(question=wish), "yes", Distribution() | Covariance() as distribution:
            check_faithful(wish.graph, model_of(distribution, wish.graph.universe, wish.within).holds)
        case Represent(question=wish, violation=shown), "no", Violation() as violation if shown == violation:
            _check_violation(wish.graph, axioms_within(wish.within), violation)
        case Fit() as fit, "yes", evidence if evidence == fit.question.distribution:
            check_markov(fit.question)
        case Fit(question=fitting), "no", Failure(statement):
            check_failure(fitting, statement)
        case Check() as check, verdict, evidence:
            required = check_comparison(check.question, verdict, evidence, check.missing)
            if verdict == "yes" and not check.derived == check.required == required:
                raise Rejected(f"the counts should both be {required}")
        case Sufficiency() as sufficiency, _, Lattice() as lattice:
            return check_lattice(sufficiency, lattice)
        case Separated(question=asked, results=None), verdict, evidence if len(asked.statements) == 1:
            if not has_criterion(asked.graph):
                check_entailment(asked.entailment, verdict, evidence)
            elif verdict == "yes" and isinstance(evidence, Cut):
                check_cut(asked.graph, asked.statements[0], evidence)
            elif verdict == "no" and isinstance(evidence, Walk):
                check_walk(asked.graph, asked.statements[0], evidence)
            else:
                raise mismatch(verdict, evidence)
        case Equivalent(question=pair, missing=Statement() as s, separating=int(i)), "no", Difference(
            cut, walk
        ):
            pair.require_same_nodes()
            having, lacking = pair.graphs()[i], pair.graphs()[1 - i]
            check_cut(having, with_selected(having, s), cut)
            check_walk(lacking, with_selected(lacking, s), walk)
        case Inspect(question=inspection, violation=shown), "no", Violation() as violation if (
            shown == violation
        ):
            _check_violation(inspection.graph, inspection.rules, violation)
        case _:
            raise mismatch(answer.verdict, answer.evidence)
    return True


def _check_violation(graph: Graph, axioms: Axioms, violation: Violation) -> None:
    premises = list(map(graph.universe.encode, violation.premises))
    alternatives = list(map(graph.universe.encode, violation.alternatives))
    clauses = (clause for clause in axioms.clauses(elementary=False) if clause.name == violation.rule)
    if not any(is_instance(clause, premises, alternatives) for clause in clauses):
        raise Rejected(f"the violation is no instance of an axiom {violation.rule} of the question")
    if Disjunction(tuple(premises), tuple(alternatives)).is_met(partial(separates, graph)):
        raise Rejected("the graph obeys this instance")
