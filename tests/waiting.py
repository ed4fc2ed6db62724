"""Waiting for another process. The deadline only keeps a failing test from hanging."""

import time


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
