"""Proofs of a part of a rule that hold whatever sets its capitals stand for.

A step by a rule such as weak transitivity is about single variables, so no set may take a small letter's
place in it. There are two sure ways around that: use only rules about sets; or prove the part with L empty,
and then give L in every step.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import structs

from reasoner.kernel.premise_questions import Entailment
from reasoner.logic.claims import Claim, Option, claim_of, options_of, statements_of
from reasoner.logic.evidence import Cases, Proof
from reasoner.logic.rules import Rule
from reasoner.logic.statement import Statement
from reasoner.questions.entailment import outcome

P = TypeVar("P", bound=Proof | Cases)


def proof_for_sets(asked: Entailment, engine: str) -> Proof | Cases | None:
    statements = statements_of(asked.mentioned())
    carried = frozenset(x for x in asked.sets if all(x in statement.given for statement in statements))
    if proof := _proof(asked, engine, frozenset(), lambda rule: rule.is_over_sets):
        return proof
    if carried == set(asked.sets) and (proof := _proof(asked, engine, carried, _can_carry)):
        return _given(proof, carried)
    return None


def _can_carry(rule: Rule) -> bool:
    return all(clause.carried for clause in rule.clauses)


def _proof(
    asked: Entailment, engine: str, without: frozenset[str], usable: Callable[[Rule], bool]
) -> Proof | Cases | None:
    rules, plain = asked.rules.where(usable), partial(_not_given, without)
    question = Entailment(
        premises=tuple(map(plain, asked.premises)),
        goal=plain(asked.goal),
        axioms=rules.names,
        own=tuple(map(str, rules.own)),
    )
    evidence = outcome(question, engine)[1]
    return evidence if isinstance(evidence, Proof | Cases) else None


def _not_given(letters: frozenset[str], claim: Claim) -> Claim:
    return claim_of(
        Option(Statement(s.a, s.b, s.given - letters), holds)
        for s, holds in map(structs.astuple, options_of(claim))
    )


def _given(proof: P, letters: frozenset[str]) -> P:
    steps = tuple(
        structs.replace(step, statement=structs.replace(step.statement, given=step.statement.given | letters))
        for step in proof.steps
    )
    if isinstance(proof, Cases):
        return structs.replace(proof, steps=steps, cases=tuple(_given(case, letters) for case in proof.cases))
    return structs.replace(proof, steps=steps)
