import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from reasoner.cli.main import run
from reasoner.engines.proofs.builder import ProofBuilder

PATH = "a -- b -- c -- d"
COMMAND = [sys.executable, "-m", "reasoner"]
GRID = ";".join(f"n{i}_{j} -- {{n{i + 1}_{j} n{i}_{j + 1}}}" for i in range(9) for j in range(9))


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        (["check", PATH, "--from", "pairwise"], 1, "Adding S5 closes the gap."),
        (["check", PATH, "--from", "Pairwise", "--axioms", "+intersection"], 0, "Derived 7 of 7"),
        (["prove", "a _||_ c", "-p", "a _||_ b", "-p", "a _||_ c | b"], 0, "S4 contraction of 1 and 2"),
        (["prove", "a _||_ b", "-p", "a _||_ b | c"], 1, "It is false too"),
        (["derive", "-p", "a _||_ b, c", "--limit", "1"], 0, "4 elementary statements"),
        (["separated", "a -> c <- b; c -> d", "a _||_ b | d"], 1, "its descendant d is given"),
        (["markov", "a -> b -> c", "--property", "ordered-local"], 0, "c _||_ a | b\n"),
        (["markov", PATH, "--property", "global", "--limit", "2"], 0, "more than the 2 statements"),
        (
            ["check", GRID, "--from", "local", "--engine", "diagram", "--timeout", "0.2"],
            3,
            "time limit of 0.2 s",
        ),
    ],
)
def test_verdicts(arguments, status, printed, capsys):
    assert run(arguments) == status
    assert printed in capsys.readouterr().out
    assert run([*arguments, "--json"]) == status
    assert {"format", "command", "question", "verdict", "evidence"} <= json.loads(
        capsys.readouterr().out
    ).keys()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["prove", "a _||_ b | c |"], "column 14"),
        (["prove", "a _||_ b", "-p", "a _||_ c", "-p", "a _||_ b | a"], "premise 2"),
        (["separated", "rain -> wet", "rian _||_ wet"], "Did you mean 'rain'?"),
        (["check", PATH, "--from", "local", "--axioms", "grafoid"], "Did you mean 'graphoid'?"),
        (["check", PATH, "--from", "locl"], "Did you mean 'local'?"),
        (["check", PATH, "--from", "ordered-local"], "not defined for the kind ug"),
        (["check", "dag { a -> b -> c -> a }", "--from", "local"], "cycle"),
        (["check", "no-such-file.txt", "--from", "local"], "no-such-file.txt"),
        (["check", PATH, "--from", "local", "--axioms", "S1", "--engine", "diagram"], "use z3"),
        (["check", "a -> b", "--from", "ordered-local", "--order", "b,a"], "before its parent"),
        (["check", PATH], "--from"),
        (["check", PATH, "--from", "local", "-o", "answer.doc"], "suffix"),
        (["check", PATH, "--from", "local", "--timeout", "0"], "positive"),
        (["prove", "a _||_ c", "--graph", PATH], "--from"),
        (["proove"], "Did you mean 'prove'?"),
    ],
)
def test_bad_input(arguments, message, capsys):
    assert run(arguments) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out


def test_a_list_reads_back_as_premises_and_as_queries(tmp_path, capsys):
    listed = str(tmp_path / "local.txt")
    assert run(["markov", '"a b" -> Y(0) -> not -> d', "--property", "local", "-o", listed]) == 0
    assert run(["prove", '"a b" _||_ d | Y(0)', "--premise-file", listed]) == 0
    capsys.readouterr()
    assert run(["separated", '"a b" -> Y(0) -> not <- d', "--queries", listed, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["results"] == [True, False]


def test_verify_gives_the_first_of_2_1_3_0(tmp_path):
    good, empty, bad, absent = (str(tmp_path / f"{name}.json") for name in "abcd")
    run(["check", PATH, "--from", "local", "-o", good])
    run(["derive", "-p", "a _||_ b", "-o", empty])
    (tmp_path / "c.json").write_text((tmp_path / "a.json").read_text().replace('"yes"', '"no"'))
    files = [good, empty, bad, absent]
    assert [run(["verify", *files[:count]]) for count in (1, 2, 3, 4)] == [0, 3, 1, 2]


def test_evidence_that_the_kernel_rejects_is_a_fault_and_no_verdict(monkeypatch, capsys):
    monkeypatch.setattr(ProofBuilder, "oriented", ProofBuilder.premise)
    assert run(["check", PATH, "--from", "local"]) == 4
    assert not capsys.readouterr().out


@pytest.mark.parametrize("engine", ["z3", "diagram"])
def test_equal_input_gives_equal_output(engine):
    command = [*COMMAND, "check", "a -> b -> c -> d <- e", "--from", "local", "--engine", engine, "--json"]
    outputs = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"}
    assert len(outputs) == 1


def test_a_long_run_shows_progress_on_a_terminal_and_stops_on_ctrl_c():
    screen, terminal = pty.openpty()
    command = [*COMMAND, "check", GRID, "--from", "local", "--counts"]
    with subprocess.Popen(command, stderr=terminal) as process:
        os.close(terminal)
        assert b" s: " in os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    os.close(screen)


def test_a_closed_pipe_is_no_error():
    command = [*COMMAND, "markov", GRID, "--property", "pairwise"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def with_engine(replacement, *options):
    """Run a check as the command does, with an engine that does this in place of its work."""
    script = (
        "import os, time, reasoner.questions.check as c; from reasoner.cli.main import main;"
        f"c.compare = lambda *_: {replacement}; main()"
    )
    command = [sys.executable, "-c", script, "check", PATH, "--from", "local", *options]
    return subprocess.run(command, capture_output=True, text=True, check=False, timeout=30)


@pytest.mark.skipif(sys.platform != "linux", reason="the guard is for Linux")
@pytest.mark.parametrize(
    ("ending", "status"), [("os._exit(1)", 4), ("os.abort()", 4), ("os.kill(os.getpid(), 9)", 3)]
)
def test_a_process_that_is_ended_from_inside_gives_no_verdict(ending, status):
    done = with_engine(ending)
    assert (done.returncode, done.stdout) == (status, "")


def test_a_library_that_overruns_the_time_limit_is_not_waited_for():
    done = with_engine("time.sleep(100)", "--timeout", "0.1", "--json")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (3, "unknown")


def test_an_empty_subject_is_reported_as_a_file_that_cannot_be_read(capsys):
    assert run(["sufficiency", "", "--from", "pairwise"]) == 2
    assert "cannot be read" in capsys.readouterr().err
