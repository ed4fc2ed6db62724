"""Completion in the shell."""

import subprocess
import sys


def test_shell_completion():
    script = subprocess.check_output([sys.executable, "-m", "reasoner", "--completion", "bash"], text=True)
    ask = 'COMP_WORDS=(reasoner check --from pairwise-); COMP_CWORD=3; _shtab_reasoner; echo "$COMPREPLY"'
    assert (
        subprocess.check_output(["bash", "-c", f"{script}\n{ask}"], text=True).strip()
        == "pairwise-nondescendant"
    )
