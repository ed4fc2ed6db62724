"""The Z3 engine's problem as standard SMT-LIB 2. It is unsatisfiable iff the verdict is yes."""

from collections.abc import Sequence

import numpy as np

from reasoner.engines.closure import problem_of
from reasoner.engines.graphs.model import Property
from reasoner.engines.sat.grounding import Integers
from reasoner.engines.sat.theory import Theory
from reasoner.errors import InputError, Undecided
from reasoner.graphs.deterministic import refuse_deterministic
from reasoner.kernel.premise_questions import CheckQuestion, Entailment
from reasoner.kernel.question import Question


def to_smtlib(question: Question) -> str:
    if not isinstance(question, Entailment | CheckQuestion) or (
        isinstance(question, Entailment) and question.has_parts
    ):
        raise InputError("SMT-LIB holds one problem: that of check, or of prove with one goal.")
    for graph in question.graphs():
        refuse_deterministic(graph)
    assertions = []

    def add(clauses: Integers | Sequence[Sequence[int]]) -> None:
        for clause in np.asarray(clauses).tolist():
            literals = [f"p{n}" if n > 0 else f"(not p{-n})" for n in clause]
            body = f"(or {' '.join(literals)})" if len(literals) > 1 else "".join(literals) or "false"
            assertions.append(f"(assert {body})")

    try:
        problem = problem_of(question)
        theory = Theory(problem, add, elementary=problem.axioms.is_elementary)
        theory.add_problem(problem)
        assertions.append("; The question: is there a model without the goal?")
        if isinstance(question, Entailment):
            theory.deny(question.wanted)
        else:
            parts = Property.of(question.target).parts(elementary=problem.axioms.is_semigraphoid)
            add([theory.add_gaps(np.unique(theory.atoms.numbers(parts))).tolist()])
    except Undecided as limit:
        raise InputError(f"The problem is too large for SMT-LIB: {limit}.") from None
    # Names appear only in comments, which they cannot end, since a Statement refuses a line break.
    meanings = [
        f" ; {question.universe.decode(t)}" for t in theory.atoms.triples(np.arange(len(theory.atoms)))
    ]
    meanings += [""] * (theory.propositions - len(meanings))
    return "\n".join(
        [
            f"; Conditional independence under {question.rules}: unsat means yes, and sat means no.",
            "(set-logic QF_UF)",
            *(f"(declare-const p{n} Bool){meaning}" for n, meaning in enumerate(meanings, start=1)),
            *assertions,
            "(check-sat)",
        ]
    )
