"""Which theorems an answer proves from the axioms, or else what it has instead."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from typing import TypeVar

from msgspec import structs

from reasoner.distributions.classes import is_kind, member_of
from reasoner.graphs.basis import Basis, read_as
from reasoner.kernel.certificate import (
    Certificate,
    Check,
    Conflicts,
    Consistent,
    Implies,
    Instances,
    Lattice,
    Prove,
    Rules,
    Separated,
    Sufficiency,
    Trials,
    pieces_of,
)
from reasoner.kernel.parts import part, spared
from reasoner.kernel.premise_questions import CheckQuestion, Entailment, Implication, Premises
from reasoner.logic.claims import Claim, Option, claim_of, options_of
from reasoner.logic.evidence import (
    COPY_LEMMA,
    LOG_LINEAR,
    SHANNON,
    Cases,
    Evidence,
    Proof,
)
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe, unordered
from reasoner.views.lean.arguments import (
    CONTRADICTION,
    AboutAllSets,
    AboutVariables,
    Argument,
    Derivation,
    Formula,
    NoProof,
    Theorem,
    plain,
)
from reasoner.views.phrases import counted
from reasoner.views.steps import rules_used

P = TypeVar("P", bound=Proof | Cases)

_NOT_FROM_AXIOMS = {
    SHANNON: "a step by Shannon's inequalities",
    COPY_LEMMA: "a step by the copy lemma",
    LOG_LINEAR: "a step by a log-linear identity",
}


def theorems_of(answer: Certificate) -> list[Theorem]:
    """Raises NoProof if there is none. The evidence is taken to be right, since the kernel checked it."""
    evidence = answer.evidence
    match answer:
        case Consistent(verdict="no") if isinstance(evidence, Conflicts):
            return [_inconsistency(answer, evidence)]
        case Sufficiency() if isinstance(evidence, Lattice):
            trials = [trial for trial in evidence.trials if trial.verdict == "yes"]
            return _of_trials([("", answer.question.under(t.axioms, t.start), t.evidence) for t in trials])
        case Rules() if isinstance(evidence, Trials):
            return _of_trials(
                [
                    (f"The rule {name} follows.", answer.question.whether(name, trial.axioms), trial.evidence)
                    for name, trial in evidence.trials.items()
                    if trial.verdict == "yes"
                ]
            )
        case Prove(verdict="yes"):
            return [_entailed(answer.question, evidence, is_conflict=answer.conflict is not None)]
        case Implies(verdict="yes"):
            return [_implied(answer, evidence)]
        case Check(verdict="yes"):
            return [_property(answer.question, evidence)]
        case Separated(verdict="yes") if isinstance(evidence, Proof | Cases):
            remark = (
                "The graph's kind has no criterion, so it separates what these premises give under S1–S4."
            )
            return [_with_remarks(_entailed(answer.question.entailment, evidence), remark)]
    raise NoProof(evidence)


def _with_remarks(theorem: Theorem, *remarks: str) -> Theorem:
    return theorem._replace(remarks=[*filter(None, remarks), *theorem.remarks])


def _derivation(evidence: Evidence) -> Proof | Cases:
    if not isinstance(evidence, Proof | Cases):
        raise NoProof(evidence)
    if others := rules_used(evidence) & _NOT_FROM_AXIOMS.keys():
        raise NoProof(_NOT_FROM_AXIOMS[min(others)])
    return evidence


def _formula(claim: Claim, universe: Universe) -> Formula:
    return tuple((universe.encode(option.statement), option.holds) for option in options_of(claim))


def _premises(question: Premises) -> list[Formula]:
    return [_formula(claim, question.universe) for claim in question.premises]


def _entailed(question: Entailment, evidence: Evidence, *, is_conflict: bool = False) -> Theorem:
    proofs = list(map(_derivation, pieces_of(evidence)))
    if question.rule is not None and isinstance(evidence, Instances):
        return _rule(question, evidence)
    goals = [_formula(goal, question.universe) for goal in question.goals or [question.goal]]
    if is_conflict:
        argument = Argument(question, _premises(question), goals, [(proofs[0], [CONTRADICTION])])
        remark = "The premises contradict each other. The proof shows that, and so would do for any goal."
        return AboutVariables(question.rules, argument, [remark])
    numbers = [each.conclusion for each in evidence.instances] if isinstance(evidence, Instances) else [0]
    proved = [(proof, [goals[number]]) for proof, number in zip(proofs, numbers, strict=True)]
    return AboutVariables(question.rules, Argument(question, _premises(question), goals, proved))


def _without(statements: Sequence[Statement], letters: frozenset[str]) -> tuple[Statement, ...]:
    return tuple(Statement(*(each - letters for each in statement.sets)) for statement in statements)


def _rule(question: Entailment, evidence: Instances) -> AboutAllSets:
    """In a class of distributions, the evidence takes the sets empty that each statement is given. Each rule
    of a class has such a set too, so its proofs still hold when those are given in every step.
    """
    clauses = []
    for number, clause in enumerate(question.schema.clauses):
        carried, arguments = sorted(spared(question, clause)), {}
        choices = [frozenset(c) for size in range(len(carried) + 1) for c in combinations(carried, size)]
        for each, given in product(evidence.instances, choices):
            if each.conclusion == number:
                empty = frozenset(each.empty) - given
                alternatives = _without(clause.alternatives, empty)
                asked = part(question, each.place)
                asked = structs.replace(
                    asked,
                    premises=_without(clause.premises, empty),
                    goal=claim_of(Option(statement, True) for statement in alternatives),
                    sets=(*asked.sets, *given),
                )
                # The part's own goal has no alternative twice, but the rule may, once some sets are empty.
                goal = tuple((asked.universe.encode(statement), True) for statement in alternatives)
                proofs = [(_also_given(_derivation(each.evidence), given), [goal])]
                arguments[empty] = Argument(asked, _premises(asked), [goal], proofs)
        clauses.append((clause, arguments))
    return AboutAllSets(question.rules, clauses)


def _also_given(proof: P, letters: frozenset[str]) -> P:
    steps = tuple(
        structs.replace(step, statement=Statement(*step.statement.sets[:2], step.statement.given | letters))
        for step in proof.steps
    )
    if isinstance(proof, Cases):
        return structs.replace(proof, steps=steps, cases=tuple(_also_given(c, letters) for c in proof.cases))
    return structs.replace(proof, steps=steps)


def _implied(answer: Implies, evidence: Evidence) -> Theorem:
    question = answer.question
    by_axioms = question.by_axioms if question.rule is not None and is_kind(question.within) else question
    theorem = _entailed(by_axioms, evidence, is_conflict=answer.conflict is not None)
    return _in_class(theorem, question, evidence)


def _in_class(theorem: Theorem, question: Implication, evidence: Evidence) -> Theorem:
    """A class obeys dozens of known rules. Those that the proof does not use would only hide the others."""
    used = rules_used(evidence)
    remark = (
        f"The rules that the proof uses are hypotheses. Lean does not check that each "
        f"{member_of(question.within)} obeys them."
    )
    return _with_remarks(
        theorem._replace(axioms=theorem.axioms.where(lambda rule: rule.name in used)), remark
    )


def _inconsistency(answer: Consistent, evidence: Conflicts) -> Theorem:
    """One conflict is enough. It is the first that has a proof."""
    question, refusals = answer.question, []
    for refutation in evidence.refutations:
        try:
            proofs = [(_derivation(refutation), [CONTRADICTION])]
        except NoProof as refusal:
            refusals.append(refusal)
            continue
        argument = Argument(question, _premises(question), [CONTRADICTION], proofs)
        if question.within is None:
            return AboutVariables(question.rules, argument)
        in_class = question.asking_within(question.premises, (), question.within)
        return _in_class(AboutVariables(in_class.rules, argument), in_class, refutation)
    raise refusals[0]


def _property(question: CheckQuestion, evidence: Evidence) -> Theorem:
    proof: Derivation
    if isinstance(evidence, Basis):
        if not evidence.steps:
            theorem = "only a theorem, whose conditions are among the premises"
            raise NoProof(
                theorem if evidence.theorem else "no steps, since all that is asked for is a premise"
            )
        graph = read_as(question.graph, evidence.reading)
        basis = replace(question.target, graph=graph, name=evidence.name, order=evidence.order)
        proof, goals, remarks = evidence, list(basis.statements()), list(_about_basis(question, evidence))
    else:
        proof, is_elementary = _derivation(evidence), question.rules.is_semigraphoid
        goals = list(question.target.parts(elementary=is_elementary))
        remarks = [f"The conclusion lists each statement of the graph's {question.to} property."]
        if is_elementary:
            # A proof may have either orientation.
            proved = (question.universe.encode(step.statement) for step in proof.steps)
            oriented = {unordered(triple): triple for triple in proved}
            goals = [oriented[goal] for goal in goals]
            remarks = [
                f"The conclusion lists each elementary statement of the graph's {question.to} property, "
                "one way round. Under S1–S4 those give all of it, by Matúš's lemma, not proved here."
            ]
    formulas = list(map(plain, dict.fromkeys(goals)))
    return AboutVariables(question.rules, Argument(question, [], formulas, [(proof, formulas)]), remarks)


def _about_basis(question: CheckQuestion, basis: Basis) -> Iterator[str]:
    reading = f", when it is read as the kind {basis.reading}" * (basis.reading != question.graph.kind)
    order = f", in the order {', '.join(spell_all([name]) for name in basis.order)}" * bool(basis.order)
    yield f"The conclusion lists each statement of the graph's {basis.name} property{reading}{order}."
    if cited := basis.theorem:
        rest = [
            f"The way from there to the {question.to} property is no part of this file.",
            f"It rests on a theorem: {cited.result} ({cited.source}).",
            *[f"See {cited.lean}, in the project's proofs/lean/."] * bool(cited.lean),
            *["It also needs the two kinds to separate this graph alike."] * bool(reading),
        ]
        yield " ".join(rest)


def _of_trials(trials: Sequence[tuple[str, Entailment | CheckQuestion, Evidence]]) -> list[Theorem]:
    """Each trial is a yes, with a remark for its theorem."""
    theorems, refusals = [], []
    for remark, asked, evidence in trials:
        try:
            theorem = (
                _entailed(asked, evidence) if isinstance(asked, Entailment) else _property(asked, evidence)
            )
        except NoProof as refusal:
            refusals.append(refusal)
        else:
            theorems.append(_with_remarks(theorem, remark))
    if not theorems:
        raise refusals[0] if refusals else NoProof("no trial whose verdict is yes")
    more = f", and none for {counted(len(refusals), 'other yes')}" * bool(refusals)
    scope = f"This file has a theorem for each trial that has a proof{more}. It shows nothing of what fails."
    return [_with_remarks(theorems[0], scope), *theorems[1:]]
