"""A short run of the differential tester."""

import pytest

from reasoner.engines.diagrams.diagram_closure import DiagramClosure
from tests import differential


@pytest.mark.parametrize("first", range(0, 400, 100))
def test_random_cases(first):
    assert differential.main(100, first) == 0


def test_the_tester_catches_and_shrinks_a_planted_fault(monkeypatch):
    monkeypatch.setattr(DiagramClosure, "count", lambda _: 1)
    case = differential.Case("derive", ("S1", "S2", "S3", "S4"), "", ("a _||_ b", "c _||_ d, e", "a _||_ e"))
    assert differential.fails(case)
    assert len(differential.shrunk(case).premises) < 2
