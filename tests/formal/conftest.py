"""What the tests that run Lean share. `make formal` builds the Lean first."""

import json
import subprocess

import pytest

from tests.lean_sources import LEAN


@pytest.fixture(scope="session")
def evaluate():
    """Lean's answer for each input, all on `n` nodes. proofs/lean/Evaluate.lean says what may be asked."""
    command = ["lake", "--quiet", "exe", "evaluate"]
    with subprocess.Popen(
        command, cwd=LEAN, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as lean:

        def answers(ask, n, inputs, name=None):
            print(
                json.dumps({"ask": ask, "n": n, "inputs": inputs, "name": name}), file=lean.stdin, flush=True
            )
            return json.loads(lean.stdout.readline())

        yield answers
