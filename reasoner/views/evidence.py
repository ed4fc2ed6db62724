"""Evidence as lines of text."""

from collections.abc import Iterator, Sequence

from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.kernel.question import Premises
from reasoner.logic.evidence import PREMISE, Proof, Violation
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.views.summary import counted, describe_graph, unit

_SHOWN = 12
_ALIGN_UP_TO = 56


def proof_lines(proof: Proof, question: Premises) -> Iterator[str]:
    labels = {rule.name: rule.label for rule in question.rules.rules}
    texts = [str(step.statement) for step in proof.steps]
    digits = len(str(len(texts)))
    width = max((len(text) for text in texts if len(text) <= _ALIGN_UP_TO), default=0)
    for number, (step, text) in enumerate(zip(proof.steps, texts, strict=True), start=1):
        if step.rule == PREMISE:
            reason = PREMISE if step.statement in question.premises else f"{question.start} property"
        else:
            reason = f"{labels[step.rule]} of {' and '.join(str(source + 1) for source in step.sources)}"
        yield f"  {number:>{digits}}. {text:<{width}}   {reason}"


def some_of(statements: Sequence[Statement]) -> Iterator[str]:
    yield from (f"  {statement}" for statement in statements[:_SHOWN])
    if len(statements) > _SHOWN:
        yield f"  … and {len(statements) - _SHOWN:,} more (--json has them all)"


def countermodel_lines(evidence: Countermodel, question: Premises, goal: Statement) -> Iterator[str]:
    model = evidence.model
    yield f"Countermodel, closed under {question.rules}, with every premise and without {goal}:"
    if isinstance(model, Separations):
        own = question.graph is not None and model.graph.edges == question.graph.edges
        yield f"the separations of {'the graph itself' if own else 'a ' + describe_graph(model.graph)}."
        return
    rest = ", and the other variables constant" if len(model.variables) < len(question.universe) else ""
    yield f"{counted(len(model.statements), unit(question))} on {spell_all(model.variables)}{rest}."
    yield from some_of(model.statements)
    yield "So these axioms do not give it. That is not to say that it is false."


def violation_line(violation: Violation) -> str:
    premises = " and ".join(map(str, violation.premises))
    lacking = " nor ".join(map(str, violation.alternatives))
    return f"{violation.rule} fails: it has {premises}, but not {lacking}."
