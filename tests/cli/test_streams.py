"""A stream that is closed or full never passes for a verdict."""

import os
import subprocess
import sys

import pytest

from reasoner.cli.main import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="/dev/full and the guard are Linux's")

YES = ["prove", "b _||_ a", "-p", "a _||_ b"]
NO = ["prove", "b _||_ c", "-p", "a _||_ b"]
LONG_LIST = ["markov", ";".join("abcdefghij"), "--property", "global"]


def redirected(arguments, redirections, before="", unbuffered=""):
    """Run the command from a shell, after the Python statements `before`."""
    script = f"{before}\nfrom reasoner.cli.main import main; main()"
    command = ["bash", "-c", f'exec "$@" {redirections}', "bash", sys.executable, "-c", script, *arguments]
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    return subprocess.run(command, capture_output=True, text=True, check=False, env=environment)


def engine_does(action):
    return f"import os, time, reasoner.api.reasoning as r; r.answer_prove = lambda *_: {action}"


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", [YES, [*NO, "--json"], LONG_LIST, ["--version"], ["prove", "--help"]])
def test_full_output_gets_one_message(arguments, unbuffered):
    done = redirected(arguments, ">/dev/full", unbuffered=unbuffered)
    message = "reasoner: Standard output cannot be written: No space left on device.\n"
    assert (done.returncode, done.stderr) == (2, message)


@pytest.mark.parametrize("redirections", [">/dev/full 2>&1", ">&-", "<&- >&- 2>&-", "1</dev/null"])
@pytest.mark.parametrize("arguments", [YES, ["--help"]])
def test_lost_output_is_no_verdict(arguments, redirections):
    assert redirected(arguments, redirections).returncode == 2


@pytest.mark.parametrize("redirections", ["2>/dev/full", "2>&-", "<&- 2>&-"])
def test_a_lost_message_changes_no_status(redirections):
    assert [redirected(arguments, redirections).returncode for arguments in (YES, NO)] == [0, 1]
    refused = redirected(["prove", "a"], redirections)
    crashed = redirected(YES, redirections, engine_does(r"(os.write(2, b'\1'), os.abort())"))
    assert [(done.returncode, done.stdout) for done in (refused, crashed)] == [(2, ""), (4, "")]


def test_a_long_run_needs_no_standard_error():
    done = redirected(
        [*YES, "--timeout", "0.1"],
        "2>&-",
        "import time, reasoner.questions.common as c\nc.establishes = lambda _: time.sleep(100)",
    )
    assert (done.returncode, done.stdout.split(":")[0]) == (3, "Unknown")


def test_a_reader_that_stops_early_leaves_the_verdict():
    reader, writer = os.pipe()
    os.close(reader)
    statuses = [subprocess.call([sys.executable, "-m", "reasoner", *x], stdout=writer) for x in (YES, NO)]
    os.close(writer)
    assert statuses == [0, 1]


def test_a_broken_pipe_inside_an_engine_is_no_yes(monkeypatch):
    def broken(*_):
        raise BrokenPipeError

    monkeypatch.setattr("reasoner.api.reasoning.answer_prove", broken)
    assert run(NO) == 4
