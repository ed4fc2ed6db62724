"""Whether evidence settles a question under axioms: of a goal, a rule or a property."""

from collections.abc import Callable, Sequence

from reasoner.distributions.classes import Within, basic_axioms, is_kind, member_of
from reasoner.distributions.evidence import Algebra, Covariance, Distribution
from reasoner.errors import InputError, Rejected
from reasoner.graphs.evidence import Branching, Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.kernel.branching import check_branching
from reasoner.kernel.cases import check_cases
from reasoner.kernel.certificate import (
    Check,
    Implies,
    Instances,
    Prove,
    Verdict,
    pieces_of,
)
from reasoner.kernel.countermodel import check_countermodel
from reasoner.kernel.distributions import check_algebra, check_counterexample
from reasoner.kernel.parts import Q, part, places
from reasoner.kernel.premise_questions import CheckQuestion, Entailment, Implication, Premises
from reasoner.kernel.proof import check_inequality, check_steps, require_premises
from reasoner.kernel.theorems import check_goal_by_theorem, check_target_by_theorem
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.claims import Claim, independence, spell_claim
from reasoner.logic.evidence import Cases, Evidence, Inequality, Limit, Proof, Theorem
from reasoner.logic.statement import Statement
from reasoner.logic.triples import covers, mirror, unordered

#: Almost every Gaussian, and almost every positive table, that factorizes over a DAG is faithful to it (Meek
#: 1995). An ADMG is a DAG with a latent parent for each arc. So each such graph stands for a distribution.
FAITHFULLY_REPRESENTED: tuple[Kind, ...] = "dag", "admg"


def mismatch(verdict: Verdict, evidence: Evidence) -> Rejected:
    return Rejected(f"evidence of the kind {evidence.kind} does not establish the verdict {verdict} here")


def check_entailment(question: Entailment, verdict: Verdict, evidence: Evidence) -> None:
    match verdict, evidence:
        case _ if question.has_parts:
            _check_parts(question, verdict, evidence, check_entailment)
        case "yes", Proof(steps=steps):
            if set(check_steps(question, steps)[-1:]).isdisjoint(question.wanted.alternatives):
                raise Rejected(f"the last step is not the goal, {spell_claim(question.goal)}")
        case "yes", Cases() as cases:
            check_cases(question, cases)
        case "yes", Theorem(lean=str(name)):
            check_goal_by_theorem(question, name)
        case "no", Countermodel() as model:
            check_countermodel(question, model, question.wanted, question.rules)
        case "yes", Inequality() as inequality if isinstance(question.goal, Statement):
            require_premises(question, check_inequality(question, inequality, *question.wanted.alternatives))
        case "no", Distribution() as table if set(question.rules.names) <= set(SEMIGRAPHOID):
            check_counterexample(question, table, "discrete")
        case _:
            raise mismatch(verdict, evidence)


def _check_parts(
    question: Q, verdict: Verdict, evidence: Evidence, check: Callable[[Q, Verdict, Evidence], None]
) -> None:
    if not isinstance(evidence, Instances):
        raise mismatch(verdict, evidence)
    shown = {each.place for each in evidence.instances}
    if not shown or (verdict == "yes" and shown != set(places(question))):
        raise Rejected("the instances shown are not those that this verdict takes")
    for each in evidence.instances:
        check(part(question, each.place), verdict, each.evidence)


def check_implication(question: Implication, verdict: Verdict, evidence: Evidence) -> None:
    within = question.within
    match verdict, evidence:
        case _ if question.has_parts:
            _check_parts(question, verdict, evidence, check_implication)
        case "yes", Algebra() as algebra if within == "gaussian" and not question.sets:
            check_algebra(question, algebra)
        case "yes", Branching() as branching if is_kind(within):
            check_branching(question, within, branching)
        case "yes", _:
            check_entailment(question, verdict, evidence)
        case "no", Distribution() | Covariance() as distribution if not is_kind(within):
            check_counterexample(question, distribution, within)
        case "no", Countermodel(Separations(graph)) as model:
            if graph.kind not in ((within,) if is_kind(within) else FAITHFULLY_REPRESENTED):
                raise Rejected(f"a graph of the kind {graph.kind} stands for no {member_of(within)}")
            if graph.criterion is not None:
                raise Rejected(f"a graph with a user's table stands for no {member_of(within)}")
            if question.functions:
                raise Rejected("a graph does not show that a variable is a function of others")
            if graph.latent or graph.selected:
                raise Rejected("the graph's separations are checked with no node latent or selected")
            check_countermodel(question, model, question.wanted, basic_axioms(within))
        case _:
            raise mismatch(verdict, evidence)


def check_conflict(answer: Prove | Implies, conflict: Sequence[Claim]) -> None:
    question = answer.question
    if answer.verdict != "yes" or not set(conflict) <= set(question.premises) or question.rule is not None:
        raise Rejected("a conflict is among the premises, and makes the verdict yes")
    check_part(
        question,
        answer.question.within if isinstance(answer, Implies) else None,
        conflict,
        "yes",
        answer.evidence,
    )


def check_part(
    question: Premises, within: Within | None, premises: Sequence[Claim], verdict: Verdict, evidence: Evidence
) -> None:
    """Yes says that these premises, with the graph's, contradict each other. No says that they do not."""
    if within is None:
        check_entailment(question.asking(premises, ()), verdict, evidence)
    else:
        is_graph = isinstance(evidence, Branching | Countermodel)
        check_implication(
            question.asking_within(premises, (), within, on_all_variables=is_graph), verdict, evidence
        )


def check_truth(answer: Prove | Check) -> None:
    if (truth := answer.truth) is None:
        return
    goal = answer.question.goal if isinstance(answer, Prove) else answer.missing
    if answer.verdict != "no" or not goal:
        raise Rejected("only a goal that does not follow is looked at in distributions")
    if truth.verdict != "unknown" or not isinstance(truth.evidence, Limit):
        check_implication(
            answer.question.asking_within(answer.question.premises, goal, truth.within),
            truth.verdict,
            truth.evidence,
        )


def check_properties(
    question: CheckQuestion, verdict: Verdict, evidence: Evidence, missing: Statement | None
) -> int | None:
    """After a proof of each statement that the target requires, return their number."""
    if question.premises or question.source is None:
        raise InputError("A check has one property as its premises, and no others.")
    elementary, target = question.rules.is_semigraphoid, question.target
    match verdict, evidence, missing:
        case "yes", Proof(steps=steps), None:
            proved = check_steps(question, steps)
            known, required = set(map(unordered, proved) if elementary else proved), set()
            for triple in target.parts(elementary=elementary):
                if triple not in known:
                    raise Rejected(f"no step proves {question.universe.decode(triple)}")
                required.add(triple)
            return len(required)
        case "yes", Theorem(lean=str(name)), None:
            check_target_by_theorem(question, question.source, name)
        case "no", Countermodel() as model, Statement() as statement:
            triple = question.universe.encode(statement)
            if elementary and not target.is_separation:
                # By S1–S3, the target gives all that one of its statements covers.
                near = target.touching(triple[0] | triple[1])
                is_required = any(covers(t, triple) or covers(t, mirror(triple)) for t in near)
            else:
                is_required = not target.non_members([triple])
            if not is_required:
                raise Rejected(f"{statement} is no part of the {target.name} property")
            check_countermodel(question, model, independence(triple), question.rules)
        case _:
            raise mismatch(verdict, evidence)
    return None


def require_same_graph(graph: Graph | None, evidence: Evidence) -> None:
    if graph is not None and pieces_of(evidence) != [Countermodel(Separations(graph))]:
        raise Rejected("the graph that is shown is not that of the evidence")
