"""Counting models: against published values, with and without Ganak, and when it is interrupted."""

import signal
import subprocess
import sys

import psutil
import pytest

import reasoner as r
from tests.waiting import wait_for


@pytest.fixture(params=["ganak", "diagram"])
def engine(request, monkeypatch):
    if request.param == "ganak":
        pytest.importorskip("pyganak")
    else:
        monkeypatch.setitem(sys.modules, "pyganak", None)  # so that importing it fails
    return request.param


@pytest.mark.parametrize(
    ("axioms", "counts"),
    [
        ("semigraphoid", [22, 26_424]),
        ("graphoid", [18, 6_482]),
        ("+S5,S6", [14, 2_084]),
        ("gaussoid", [11, 679]),
    ],
)
def test_the_published_counts(axioms, counts, engine):
    answers = [r.count(size, axioms=axioms) for size in (3, 4)]
    assert [(answer.count, answer.evidence.engine) for answer in answers] == [(n, engine) for n in counts]
    assert ("right with high probability" in str(answers[0])) == (engine == "ganak")


def test_counts_in_whole_triples(engine):
    assert [r.count(3, axioms=axioms).count for axioms in ("none", "S1")] == [2**18, 2**9]
    assert [r.count(size).count for size in (0, 1, 2)] == [1, 1, 2]
    assert r.count(8, axioms="none").count == 2 ** (4**8 - 2 * 3**8 + 2**8)
    assert len(r.count(8, axioms="none").to_json()) > 15_000


def test_statements_that_no_rule_mentions_are_free(engine, tmp_path):
    (tmp_path / "own.rules").write_text("rule turn: a _||_ b => b _||_ a")
    assert r.count(3, axioms=str(tmp_path / "own.rules")).count == 2 ** (18 - 3)


@pytest.mark.parametrize("size", [6, 7])
def test_a_count_out_of_reach_is_unknown(size, engine):
    answer = r.count(size, timeout=0.5)
    assert (answer.verdict, "pyganak is not installed" in str(answer)) == ("unknown", engine == "diagram")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_counter_ends_with_the_command(ending):
    pytest.importorskip("pyganak")

    def busy_counters():
        children = psutil.Process(command.pid).children(recursive=True)
        return [c for c in children if "ganak.py" in " ".join(c.cmdline()) and c.cpu_times().user > 0.3]

    def has_ended():
        try:
            return counter.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    with subprocess.Popen([sys.executable, "-m", "reasoner", "count", "6", "--timeout", "300"]) as command:
        wait_for(busy_counters)
        [counter] = busy_counters()
        command.send_signal(ending)
    try:
        wait_for(has_ended)
    finally:
        if not has_ended():
            counter.kill()
    assert command.returncode == (130 if ending == signal.SIGINT else -ending)
