"""What all questions share: the kernel has the last word on each answer."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import structs

from reasoner.answers.answer import Answer
from reasoner.distributions.classes import Within, member_of
from reasoner.engines.graphs.classes import other_readings
from reasoner.errors import InputError, Undecided
from reasoner.graphs.evidence import Countermodel, SatisfyingModel
from reasoner.graphs.structure import cycle
from reasoner.kernel.adjustment import AdjustQuestion
from reasoner.kernel.premise_questions import Premises
from reasoner.kernel.question import Question
from reasoner.kernel.verdict import establishes
from reasoner.limits import checkpoint, out_of_time, progress, seconds_left
from reasoner.logic.evidence import Cases, Limit, Proof
from reasoner.logic.names import spell_all
from reasoner.syntax.names import lookalikes
from reasoner.views.steps import rules_used

A = TypeVar("A", bound=Answer)

_MOST_NOTES = 5


def answered(form: Callable[..., A], work: Callable[[], A], otherwise: A | None = None) -> A:
    """What `work` finds, once the kernel has checked it. At a limit, `form` makes the answer unknown.

    `otherwise` is a shorter answer that is already checked, to give in place of an unknown.
    If the kernel rejects an answer, an engine is at fault, and no verdict gets out.
    """

    def unknown(reason: object) -> A:
        if otherwise is not None:
            return structs.replace(otherwise, notes=(*otherwise.notes, f"The answer is cut short: {reason}."))
        return _with_setting(form(verdict="unknown", evidence=Limit(str(reason))))

    outer = progress.overdue
    progress.overdue = outer or (time.monotonic() + seconds_left(), unknown(out_of_time()))
    try:
        answer = _with_setting(work())
        checkpoint("checking the evidence")
        answer = structs.replace(answer, checked=establishes(answer))
    except Undecided as limit:
        answer = unknown(limit)
    except MemoryError:
        answer = unknown("memory ran out")
    finally:
        progress.overdue = outer
    notes = [*answer.notes, *_doubts(answer.question), *_doubt_of_intersection(answer)]
    return structs.replace(answer, notes=tuple(dict.fromkeys(notes)))


def _with_setting(answer: A) -> A:
    question = answer.question
    return structs.replace(answer, assumptions=question.assumptions(), criterion=question.criteria())


def refuse_engine(within: Within | None, engine: str) -> None:
    if within is not None and engine != "auto":
        raise InputError("A class (--within) has its own methods, and takes no engine.")


def refuse_functions(question: Premises, within: Within | None) -> None:
    """Of the classes, only that of all discrete distributions has room for a function."""
    if question.functions and within not in (None, "discrete"):
        raise InputError(
            f"{question.functions[0]} makes a variable a function of others, which no "
            f"{member_of(within)} allows. Ask within discrete, or leave the function out."
        )


def _doubt_of_intersection(answer: Answer) -> Iterator[str]:
    asked, evidence = answer.question, answer.evidence
    if not (isinstance(asked, Premises) and asked.functions and "S5" in asked.axioms):
        return
    is_proved_without = isinstance(evidence, Proof | Cases) and "S5" not in rules_used(evidence)
    if not is_proved_without and not isinstance(evidence, Countermodel | SatisfyingModel | Limit):
        yield (
            "S5 (intersection) usually fails where a variable is a function of others, "
            "so what rests on it may be false. 'reasoner implies' does not assume it."
        )


def spelling_notes(names: Iterable[str]) -> list[str]:
    return [f"{spell_all(group)} are different variables." for group in lookalikes(names)[:_MOST_NOTES]]


def _doubts(question: Question) -> Iterator[str]:
    """Where the graph that was read may not be the one that was meant."""
    for graph in question.graphs():
        yield from spelling_notes(graph.nodes)
        if graph.adjusted and not isinstance(question, AdjustQuestion):
            yield f"Marked adjusted, but given only where a statement says so: {spell_all(graph.adjusted)}."
        if graph.original is not None or graph.criterion is not None:
            continue
        if graph.kind == "mixed" and "--" not in graph.edge_types and cycle(graph):
            yield (
                "With a cycle, m-separation is right for a linear system, but may be wrong for a "
                "nonlinear one. --kind sigma is right for both."
            )
        if kinds := ", ".join(other_readings(graph)):
            yield f"This graph is read as {graph.kind}. As {kinds} (--kind), it may separate differently."
