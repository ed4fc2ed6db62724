"""The checkers of answers that try several sets of axioms."""

from collections.abc import Sequence
from itertools import permutations

from reasoner.errors import Rejected
from reasoner.graphs.basis import Basis
from reasoner.graphs.markov import properties_of, require_own_properties
from reasoner.kernel.axiomatic import check_entailment, check_properties
from reasoner.kernel.basis import check_basis
from reasoner.kernel.certificate import Lattice, Rules, Sufficiency, Trial, Trials
from reasoner.kernel.premise_questions import CheckQuestion, Entailment
from reasoner.limits import checkpoint
from reasoner.logic.evidence import has_nothing_to_check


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
    if has_nothing_to_check(trial.evidence):
        return False
    require_own_properties(asked.graph, asked.properties())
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
    # A set that lies in a failing one leaves it only by gaining an axiom from outside.
    waiting, seen = [frozenset(kept)], set()
    while waiting:
        checkpoint()
        if (chosen := waiting.pop()) not in seen and not any(each <= chosen for each in enough):
            seen.add(chosen)
            if (around := max((each for each in failing if chosen <= each), key=len, default=None)) is None:
                raise Rejected(f"no trial settles the axioms {', '.join(sorted(chosen))}")
            waiting += [chosen | {name} for name in axioms if name not in around]


def check_rules(answer: Rules, evidence: Trials) -> bool:
    """False if some trial has no evidence to check."""
    question, trials, drop = answer.question, evidence.trials, answer.drop or ()
    if answer.verdict != "yes" or sorted(trials) != sorted(question.asked):
        raise Rejected("the trials are not those of the rules that are asked about")
    for verdict, listed in ("yes", answer.redundant), ("unknown", answer.undecided):
        if listed != tuple(name for name in question.asked if trials[name].verdict == verdict):
            raise Rejected("the rules that are listed are not those of the trials")
    for name, trial in trials.items():
        others = set(question.axioms) - {name}
        if not ({*trial.axioms} <= others if trial.verdict == "yes" else {*trial.axioms} == others):
            raise Rejected(f"the trial of {name} is not under the other axioms")
    for number, name in enumerate(drop):
        if name not in (answer.redundant or ()) or not set(drop[:number]).isdisjoint(trials[name].axioms):
            raise Rejected(f"{name} is not shown to follow from what is left of the rules")
    checked = [_check_trial(question.whether(name, trial.axioms), trial) for name, trial in trials.items()]
    return all(checked)
