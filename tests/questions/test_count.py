"""Counting models: against published values, with and without Ganak, and when it is interrupted."""

import signal
import subprocess
import sys

import psutil
import pytest

from tests.waiting import wait_for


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
