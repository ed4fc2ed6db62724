"""What all questions share: their premises as a problem, and the kernel's last word."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, cast

from msgspec import structs

from reasoner.engines.graphs.classes import other_readings
from reasoner.errors import Undecided
from reasoner.kernel.certificate import AnyCertificate
from reasoner.kernel.premise_questions import Question
from reasoner.kernel.verdict import establishes
from reasoner.limits import checkpoint, out_of_time, progress, seconds_left
from reasoner.logic.evidence import Limit
from reasoner.logic.names import spell_all
from reasoner.syntax.names import lookalikes

C = TypeVar("C", bound=AnyCertificate)

_MOST_NOTES = 5


def answered(form: type[C], question: Question, work: Callable[[], dict[str, Any]], **known: Any) -> C:
    """The certificate whose fields `work` finds, once the kernel has checked it; or unknown, at a limit.

    If the kernel rejects it, an engine is at fault, and no verdict gets out.
    """
    known |= {"question": question, "assumptions": question.assumptions(), "criterion": question.criteria()}
    build = cast(Callable[..., C], form)

    def unknown(reason: object) -> C:
        return build(**known, verdict="unknown", evidence=Limit(str(reason)))

    outer = progress.overdue
    progress.overdue = outer or (time.monotonic() + seconds_left(), unknown(out_of_time()))
    try:
        certificate = build(**known | work())
        checkpoint("checking the evidence")
        establishes(certificate)
    except Undecided as limit:
        certificate = unknown(limit)
    except MemoryError:
        certificate = unknown("memory ran out")
    finally:
        progress.overdue = outer
    return structs.replace(certificate, notes=tuple(dict.fromkeys([*certificate.notes, *_doubts(question)])))


def spelling_notes(names: Iterable[str]) -> list[str]:
    return [f"{spell_all(group)} are different variables." for group in lookalikes(names)[:_MOST_NOTES]]


def _doubts(question: Question) -> Iterator[str]:
    """Where the graph that was read may not be the one that was meant."""
    for graph in question.graphs():
        yield from spelling_notes(graph.nodes)
        if graph.adjusted:
            yield f"Marked adjusted, but given only where a statement says so: {spell_all(graph.adjusted)}."
        if graph.criterion is None and (kinds := ", ".join(other_readings(graph))):
            yield f"This graph is read as {graph.kind}. As {kinds} (--kind), it may separate differently."
