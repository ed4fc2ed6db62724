"""Answers under axioms, as lines of text."""

import shlex
from collections.abc import Iterator, Sequence

from reasoner.distributions.classes import CLASSES
from reasoner.distributions.evidence import Algebra, Covariance, Distribution
from reasoner.engines.exploration import DAG_UP_TO
from reasoner.graphs.edges import spell_edge
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.graphs.kinds import KINDS
from reasoner.kernel.certificate import Check, Derive, Implies, Instances, Lattice, Prove, Sufficiency
from reasoner.kernel.premise_questions import Entailment, Premises
from reasoner.logic.axioms import spell_axioms
from reasoner.logic.claims import Claim, options_of, spell_claim
from reasoner.logic.evidence import Cases, Computation, Evidence, Inequality, Proof, Theorem
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.questions.derive import GRAPH_UNKNOWN
from reasoner.views.distributions import algebra_lines, failure_line, grid_lines, inequality_lines
from reasoner.views.proofs import proof_lines
from reasoner.views.summary import counted, describe_graph, unit

_SHOWN = 12


def evidence_lines(evidence: Evidence, question: Premises, goal: Claim) -> Iterator[str]:
    """Of one goal."""
    if isinstance(evidence, Proof | Cases):
        yield from proof_lines(evidence, question)
    elif isinstance(evidence, Countermodel):
        yield from _countermodel_lines(evidence, question, goal)
    elif isinstance(evidence, Distribution | Covariance):
        yield f"This {evidence.kind} has every premise:"
        yield from grid_lines(evidence)
        yield from filter(None, (failure_line(evidence, o.statement) for o in options_of(goal) if o.holds))
        yield from (f"{o.statement} holds." for o in options_of(goal) if not o.holds)
    elif isinstance(evidence, Inequality) and isinstance(goal, Statement):
        yield from inequality_lines(evidence, goal)
    elif isinstance(evidence, Algebra):
        yield from algebra_lines(evidence)
    else:
        yield last_resort(evidence)


def _truth_lines(question: Premises, goal: Claim, evidence: Evidence) -> Iterator[str]:
    """Not derivable is not false: say which it is, where a quick search can tell."""
    from reasoner.questions.implies import quick_look

    look = quick_look(question, goal) if isinstance(evidence, Countermodel) else None
    if look is not None:
        noun, within = CLASSES[look.question.within].noun, look.question.within
        sources = [f"--graph GRAPH --from {question.start}"] * bool(question.graph) + ["PREMISES"] * bool(
            question.premises
        )
        command = " ".join(["reasoner implies", shlex.quote(spell_claim(goal)), *sources, "--within", within])
        yield {
            "no": f"It is false too: a {noun} breaks it. To see it: {command}",
            "yes": f"Yet it is true of every {noun}. To see why: {command}",
            "unknown": f"A quick search found no {noun} that breaks it. To search further: {command}",
        }[look.verdict]


def last_resort(evidence: Evidence) -> str:
    if isinstance(evidence, Theorem):
        return (
            f"This rests on a theorem, which verify cannot re-check: {evidence.result} ({evidence.source})."
        )
    engine = evidence.engine if isinstance(evidence, Computation) else "search"
    return f"The {engine} engine computed this. With no small certificate, verify cannot re-check it."


def _countermodel_lines(evidence: Countermodel, question: Premises, goal: Claim) -> Iterator[str]:
    model = evidence.model
    yield f"Countermodel, closed under {question.rules}, with every premise and without {spell_claim(goal)}:"
    if isinstance(model, Separations):
        own = question.graph is not None and model.graph.edges == question.graph.edges
        yield f"the separations of {'the graph itself' if own else 'a ' + describe_graph(model.graph)}."
        return
    rest = ", and the other variables constant" if len(model.variables) < len(question.universe) else ""
    noun = "elementary statement" if model.lists == "elementary" else "ordered triple"
    yield f"{counted(len(model.statements), noun)} on {spell_all(model.variables) or 'no variables'}{rest}."
    yield from (f"  {statement}" for statement in model.statements[:_SHOWN])
    if len(model.statements) > _SHOWN:
        yield f"  … and {len(model.statements) - _SHOWN:,} more (--json has them all)"
    yield "So these axioms do not give it. That is not to say that it is false."


def instances_of(question: Entailment, evidence: Instances) -> Iterator[tuple[str, Entailment, Evidence]]:
    """Each instance shown, with its heading."""
    asked = {(empty, number): instance for empty, number, instance in question.instances(question.rules)}
    for each in evidence.instances:
        instance = asked[each.empty, each.conclusion]
        where = f"With {spell_all(each.empty)} empty" if each.empty else "With no set empty"
        yield f"{where}, for {spell_claim(instance.goal)}:", instance, each.evidence


def conflict_lines(answer: Prove | Implies) -> Iterator[str]:
    if answer.conflict is not None:
        yield from [
            "The smallest conflict found:",
            *(f"  {spell_claim(claim)}" for claim in answer.conflict),
            "",
        ]


def prove_lines(answer: Prove | Implies) -> Iterator[str]:
    yield from conflict_lines(answer)
    if not isinstance(answer.evidence, Instances):
        yield from evidence_lines(answer.evidence, answer.question, answer.question.goal)
        yield from _truth_lines(answer.question, answer.question.goal, answer.evidence)
        return
    for heading, instance, evidence in instances_of(answer.question, answer.evidence):
        yield from [heading, *evidence_lines(evidence, instance, instance.goal)]


def tally_lines(answer: Check) -> Iterator[str]:
    if answer.required is not None:
        yield f"Derived {answer.derived:,} of {counted(answer.required, unit(answer.question))}."


def check_lines(answer: Check) -> Iterator[str]:
    question = answer.question
    yield from tally_lines(answer)
    if answer.missing is not None:
        yield f"Missing: {answer.missing}"
        if answer.closing is None:
            yield "Which further axioms would close the gap is out of reach."
        elif answer.closing:
            yield f"Adding {' or '.join(' with '.join(names) for names in answer.closing)} closes the gap."
        else:
            yield "Even all of S1–S6 do not close the gap."
        yield from ["", *evidence_lines(answer.evidence, question, answer.missing)]
        yield from _truth_lines(question, answer.missing, answer.evidence)
    elif isinstance(answer.evidence, Proof):
        steps = counted(len(answer.evidence.steps), "step")
        yield f"The kernel has checked a proof of each, {steps} in all (--json)."
    else:
        yield last_resort(answer.evidence)


def derive_lines(answer: Derive) -> Iterator[str]:
    question = answer.question
    if question.strongest:
        yield "Listed: those that no other gives by decomposition and weak union."
    if question.sides:
        yield f"Listed: those with {spell_all(question.sides)} on their sides."
    if question.size is not None:
        yield f"Listed: those with {counted(question.size, 'variable')} given."
    if not answer.complete:
        yield f"Only the {len(answer.statements or ()):,} smallest are listed (--limit)."
    if answer.graph is not None:
        edges = "; ".join(map(spell_edge, answer.graph.edges)) or "with no edges"
        yield f"This is exactly the model of the {KINDS[answer.graph.kind].title} {edges}"
    elif not any(note.startswith(GRAPH_UNKNOWN) for note in answer.notes):
        dags = ", and of no DAG" if len(question.universe) <= DAG_UP_TO else ""
        yield f"This is the model of no undirected graph{dags}."


def _either(sets: Sequence[Sequence[str]]) -> str:
    return "  or  ".join(" ".join(names) or "none needed" for names in sets) or "no set suffices"


def sufficiency_lines(answer: Sufficiency) -> Iterator[str]:
    trials = answer.evidence.trials if isinstance(answer.evidence, Lattice) else ()
    if answer.table is not None:
        width = max(map(len, answer.table))
        yield from (f"  from {start:<{width}}   {_either(sets)}" for start, sets in answer.table.items())
    else:
        yield from (f"  {_either([names])}" for names in answer.minimal or ())
        for trial in trials:
            if trial.verdict == "no":
                lacking = f", which miss {trial.missing}" if trial.missing else ""
                yield f"Not enough: {spell_axioms(trial.axioms)}{lacking}"
    if answer.minimal_premises:
        yield from ["", "Least sets of premises, under all these axioms:"]
        yield from (
            f"  {';  '.join(map(spell_claim, claims)) or 'none needed'}" for claims in answer.minimal_premises
        )
    unchecked = sum(isinstance(trial.evidence, Computation | Theorem) for trial in trials)
    yield ""
    if unchecked:
        yield f"Of {counted(len(trials), 'trial')}, {unchecked} rest on a computation or a theorem alone."
    else:
        yield "Each least set has a proof, and each greatest that fails a countermodel (--json)."
