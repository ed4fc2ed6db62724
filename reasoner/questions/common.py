"""What all questions share: their premises as a problem, and the kernel's last word."""

from itertools import islice
from typing import TypeVar

from reasoner.engines.closure import Problem
from reasoner.errors import Undecided
from reasoner.kernel.certificate import AnyCertificate
from reasoner.kernel.question import Premises
from reasoner.kernel.verdict import establishes
from reasoner.limits import checkpoint

MAX_PREMISES = 500_000

C = TypeVar("C", bound=AnyCertificate)


def problem_of(question: Premises) -> Problem:
    size, axioms, source = len(question.universe), question.rules, question.source
    if source is None or source.is_global:
        return Problem(size, axioms, question.listed, source.graph if source else None)
    premises = list(islice(source.statements(), MAX_PREMISES + 1))
    if len(premises) > MAX_PREMISES:
        raise Undecided(f"the {source.name} property passes the limit of {MAX_PREMISES:,} premises")
    return Problem(size, axioms, question.listed + premises)


def certified(certificate: C) -> C:
    """The certificate, once the kernel has checked it. Rejection means a fault in an engine."""
    checkpoint("checking the evidence")
    establishes(certificate)
    return certificate
