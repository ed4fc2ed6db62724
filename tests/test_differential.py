"""A short run of the differential tester, and tests of its own parts."""

import random

import pytest

from reasoner.engines.diagrams.diagram_closure import DiagramClosure
from tests import oracles, worlds
from tests.differential import drawing, hunt, tally
from tests.differential.cases import Case
from tests.differential.rows import ROWS


@pytest.mark.parametrize("name", ROWS)
def test_random_cases(name):
    for seed in range(2 + ROWS[name].weight // 25):
        assert hunt.run(*hunt.draw(seed, name)) in tally.OUTCOMES


def test_a_planted_fault_is_caught_shrunk_and_counted(monkeypatch, capsys):
    monkeypatch.setattr(DiagramClosure, "count", lambda _: 1)
    case = Case(premises=("a _||_ b", "c _||_ d, e", "a _||_ e"), engine="diagram")
    assert hunt.shrunk("derive", case).premises == ()
    counts = hunt.hunt(range(12), ["derive", "separated"])
    assert counts["derive", "failed"] == capsys.readouterr().out.count("('derive', Case(") > 1
    assert counts["separated", "yes"] + counts["separated", "no"] == 6
    assert tally.read(f"Anything\n{tally.line(counts)}\n") == pytest.approx(counts, abs=0.001)


@pytest.mark.parametrize("axioms", oracles.EXTENSIONS)
def test_the_two_closures_of_the_oracle_agree(axioms):
    chance = random.Random(0)
    for _ in range(10):
        premises = list(map(oracles.read, drawing.statements("abcde", chance, 6)))
        expected = oracles.elementary(oracles.closure(premises, axioms))
        assert oracles.elementary_closure(premises, "abcde", axioms) == expected


def test_the_oracle_has_the_published_numbers_of_models():
    assert [len(worlds.worlds(within)) for within in ("discrete", "gaussian")] == [18478, 629]
