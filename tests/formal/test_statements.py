"""Lean confirms what the table of kinds says is proved, and the check of axioms sees what it should."""

import os
import subprocess

import pytest

from reasoner.graphs.theorems import proved_theorems
from tests.lean_sources import LEAN, VARIABLES, hypotheses_of, separation_of, stated_theorems


def example_for(theorem):
    """The statement is the table's, but for its property, which test_graphs.py holds to Python's."""
    binders = " ".join(f"(_ : {hypothesis})" for hypothesis in hypotheses_of(theorem))
    return (
        f"example {VARIABLES} {binders} (_ : Has M {stated_theorems()[theorem.name].property}) :\n"
        f"    Has M {separation_of(theorem)} := by\n"
        f"  apply Markov.{theorem.name} <;> first | assumption | (constructor <;> assumption)\n"
    )


def test_each_theorem_gives_the_statement_that_the_table_implies():
    source = "import Markov.Theorems\nopen Markov\n" + "".join(map(example_for, proved_theorems()))
    command = ["lake", "env", "lean", "-DautoImplicit=false", "-Dlinter.unusedVariables=false", "--stdin"]
    result = subprocess.run(command, cwd=LEAN, input=source, capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize(
    ("module", "code", "status", "printed"),
    [
        ("Markov/Top", "theorem fine (p : Prop) : (p ∧ p) = p := and_self p", 0, "fine: [propext]"),
        ("Markov/Proofs/Deep", "private def gap : Nat := sorry", 1, "gap rests on sorryAx"),
    ],
    ids=["prints", "fails"],
)
def test_the_check_of_axioms(module, code, status, printed, tmp_path):
    source = tmp_path / f"{module}.lean"
    source.parent.mkdir(parents=True)
    source.write_text(code, encoding="utf-8")
    # elan picks its version of Lean by this file.
    (tmp_path / "lean-toolchain").write_bytes((LEAN / "lean-toolchain").read_bytes())
    subprocess.run(["lean", f"{module}.lean", "-o", f"{module}.olean"], cwd=tmp_path, check=True)
    command, environment = (
        ["lean", "--run", LEAN / "PrintAxioms.lean"],
        os.environ | {"LEAN_PATH": str(tmp_path)},
    )
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == status
    assert printed in result.stdout + result.stderr
