"""Whether evidence settles a question under axioms: of a goal, a rule, a property, or the axioms needed."""

from collections.abc import Sequence
from itertools import combinations, permutations

from reasoner.distributions.classes import Within, basic_axioms, is_kind, member_of
from reasoner.distributions.evidence import Algebra, Covariance, Distribution
from reasoner.errors import InputError, Rejected
from reasoner.graphs.basis import Basis
from reasoner.graphs.evidence import Branching, Countermodel, Separations
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import Kind
from reasoner.graphs.markov import properties_of
from reasoner.kernel.basis import check_basis
from reasoner.kernel.branching import check_branching
from reasoner.kernel.cases import check_cases
from reasoner.kernel.certificate import Check, Implies, Instances, Lattice, Prove, Sufficiency, Trial, Verdict
from reasoner.kernel.countermodel import check_countermodel
from reasoner.kernel.distributions import check_algebra, check_counterexample
from reasoner.kernel.premise_questions import CheckQuestion, Entailment, Implication, Premises
from reasoner.kernel.proof import check_inequality, check_steps, require_premises
from reasoner.limits import checkpoint
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.logic.claims import Claim, Disjunction, spell_claim
from reasoner.logic.evidence import Cases, Computation, Evidence, Inequality, Limit, Proof, Theorem
from reasoner.logic.statement import Statement
from reasoner.logic.triples import covers, mirror, unordered

#: Almost every Gaussian, and almost every positive table, that factorizes over a DAG is faithful to it (Meek
#: 1995). An ADMG is a DAG with a latent parent for each arc. So each such graph stands for a distribution.
FAITHFULLY_REPRESENTED: tuple[Kind, ...] = "dag", "admg"


def mismatch(verdict: Verdict, evidence: Evidence) -> Rejected:
    return Rejected(f"evidence of the kind {evidence.kind} does not establish the verdict {verdict} here")


def check_entailment(question: Entailment, verdict: Verdict, evidence: Evidence) -> None:
    match verdict, evidence, question.rule:
        case "yes", Proof(steps=steps), None:
            if set(check_steps(question, steps)[-1:]).isdisjoint(question.wanted.alternatives):
                raise Rejected(f"the last step is not the goal, {spell_claim(question.goal)}")
        case "yes", Cases() as cases, None:
            check_cases(question, cases)
        case "no", Countermodel() as model, None:
            check_countermodel(question, model, question.wanted, question.rules)
        case "yes", Inequality() as inequality, None if isinstance(question.goal, Statement):
            require_premises(question, check_inequality(question, inequality, *question.wanted.alternatives))
        case "no", Distribution() as table, None if set(question.rules.names) <= set(SEMIGRAPHOID):
            check_counterexample(question, table, "discrete")
        case "yes" | "no", Instances(instances=instances), str():
            shown = {(each.empty, each.conclusion): each.evidence for each in instances}
            axioms = question.lifting if verdict == "yes" else question.rules
            asked = {(empty, number): instance for empty, number, instance in question.instances(axioms)}
            if not (
                shown.keys() == asked.keys() if verdict == "yes" else set() < shown.keys() <= asked.keys()
            ):
                raise Rejected("the instances shown are not those that the verdict on this rule takes")
            for key, its_evidence in shown.items():
                check_entailment(asked[key], verdict, its_evidence)
        case _:
            raise mismatch(verdict, evidence)


def check_implication(question: Implication, verdict: Verdict, evidence: Evidence) -> None:
    within = question.within
    match verdict, evidence:
        case "yes", Algebra() as algebra if within == "gaussian":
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
) -> int:
    """On a yes, return the number of statements that the target requires."""
    if question.premises or question.start is None:
        raise InputError("A check has one property as its premises, and no others.")
    elementary, target = question.rules.is_semigraphoid, question.target
    match verdict, evidence, missing:
        case "yes", Proof(steps=steps), None:
            proved = check_steps(question, steps)
            known, required = set(map(unordered, proved) if elementary else proved), set()
            for part in target.parts(elementary=elementary):
                if part not in known:
                    raise Rejected(f"no step proves {question.universe.decode(part)}")
                required.add(part)
            return len(required)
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
            check_countermodel(question, model, Disjunction((), (triple,)), question.rules)
            return 0
        case _:
            raise mismatch(verdict, evidence)


def check_lattice(answer: Sufficiency, lattice: Lattice) -> bool:
    """False if some trial has no evidence to check. All others are checked even so."""
    question = answer.question
    if question.graph is not None and question.to is not None and question.start is None:
        rows: dict[str | None, Sequence[Sequence[str]]] = dict((answer.table or {}).items())
        is_consistent = answer.verdict == "yes" and answer.minimal is None
        is_consistent &= rows.keys() <= set(properties_of(question.graph.kind))
    else:
        rows = {question.start: answer.minimal or ()}
        is_consistent = answer.verdict == ("yes" if answer.minimal else "no") and answer.table is None
    if not is_consistent or not rows or rows.keys() != {trial.start for trial in lattice.trials}:
        raise Rejected("the trials do not match the verdict and the sets that are listed")
    for start, minimal in rows.items():
        trials = [trial for trial in lattice.trials if trial.start == start]
        _check_boundary(question.rules.names, answer.kept, minimal, trials)
    checked = [_check_trial(question.under(trial.axioms, trial.start), trial) for trial in lattice.trials]
    return all(checked)


def _check_trial(asked: Entailment | CheckQuestion, trial: Trial) -> bool:
    if isinstance(trial.evidence, Computation | Theorem | Limit):
        return False
    if isinstance(asked, Entailment):
        check_entailment(asked, trial.verdict, trial.evidence)
    elif isinstance(trial.evidence, Basis) and trial.verdict == "yes":
        return check_basis(asked, trial.evidence)
    else:
        check_properties(asked, trial.verdict, trial.evidence, trial.missing)
    return True


def _check_boundary(
    axioms: Sequence[str], kept: Sequence[str], minimal: Sequence[Sequence[str]], trials: Sequence[Trial]
) -> None:
    """Each set of axioms must hold one that suffices, or lie in one that fails or is said to be open."""
    enough = [frozenset(trial.axioms) for trial in trials if trial.verdict == "yes"]
    failing = [frozenset(trial.axioms) for trial in trials if trial.verdict != "yes"]
    if not all(set(kept) <= set(trial.axioms) <= set(axioms) for trial in trials):
        raise Rejected("a trial has other axioms than the question")
    if set(enough) != set(map(frozenset, minimal)) or any(x <= y for x, y in permutations(enough, 2)):
        raise Rejected("the sets listed are not the least of those that are shown to suffice")
    varied = [name for name in axioms if name not in kept]
    for chosen in ({*kept, *c} for size in range(len(varied) + 1) for c in combinations(varied, size)):
        checkpoint()
        if not any(each <= chosen for each in enough) and not any(chosen <= each for each in failing):
            raise Rejected(f"no trial settles the axioms {', '.join(sorted(chosen))}")


def require_same_graph(graph: Graph | None, evidence: Evidence) -> None:
    if graph is not None and evidence != Countermodel(Separations(graph)):
        raise Rejected("the graph that is shown is not that of the evidence")
