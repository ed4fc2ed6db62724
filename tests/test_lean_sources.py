"""The table of kinds agrees with the text of the Lean files, which have no gap. tests/formal runs them."""

import re

import pytest

from reasoner.graphs.kinds import KINDS
from reasoner.graphs.theorems import proved_theorems
from reasoner.logic.axioms import SEMIGRAPHOID
from tests.lean_sources import LEAN, VARIABLES, code_of, hypotheses_of, separation_of, stated_theorems

#: What leaves a gap, assumes something, skips Lean's kernel, or runs other code than was proved.
LOOPHOLE = re.compile(
    r"\b(sorry\w*|admit|axiom|native\w*|bv_decide|bv_check|ofReduce\w+|trustCompiler|unsafe\w*"
    r"|implemented_by|extern|skipKernelTC|warningAsError)\b|#exit"
)


def test_the_table_and_the_file_have_the_same_theorems():
    code = code_of(LEAN / "Markov" / "Theorems.lean")
    names = sorted(theorem.name for theorem in proved_theorems())
    assert sorted(re.findall(r"\btheorem (\S+)", code)) == sorted(stated_theorems()) == names


def test_no_hypothesis_stands_outside_the_theorems():
    code = code_of(LEAN / "Markov" / "Theorems.lean")
    assert re.findall(r"\b(?:variable|include) (.*?) theorem\b", code) == [VARIABLES]


@pytest.mark.parametrize("theorem", proved_theorems(), ids=lambda theorem: theorem.name)
def test_a_theorem_assumes_and_concludes_what_the_table_says(theorem):
    stated = stated_theorems()[theorem.name]
    parts = {"Semigraphoid M": [f"{name} M" for name in SEMIGRAPHOID]}
    assert [part for each in stated.hypotheses for part in parts.get(each, [each])] == hypotheses_of(theorem)
    assert stated.separation == separation_of(theorem)


def test_the_converses_are_those_of_the_same_theorems():
    converses = []
    for theorem in proved_theorems():
        hypotheses = [each for each in hypotheses_of(theorem) if each.startswith("G.")]
        if theorem.property == "pairwise" and not KINDS[theorem.kind].is_always_maximal:
            hypotheses.append("G.IsMaximal")
        claim = f"Has {separation_of(theorem)} {stated_theorems()[theorem.name].property}"
        converses.append(f"{theorem.name} {' '.join(f'({each})' for each in hypotheses)} : {claim}")
    code = re.sub(r"\(\w+ : ", "(", code_of(LEAN / "Markov" / "Converses.lean"))
    assert sorted(re.findall(r"\btheorem (.*?) :=", code)) == sorted(converses)
    variables = "{V : Type} {G : Graph V} {place : V → Nat}"
    assert re.findall(r"\b(?:variable|include) (.*?) theorem\b", code) == [variables]


def test_no_file_has_a_loophole():
    files = [*LEAN.glob("*.lean"), *(LEAN / "Markov").rglob("*.lean")]
    assert LEAN / "Markov" / "Theorems.lean" in files
    assert [(path.name, found[0]) for path in files for found in LOOPHOLE.finditer(code_of(path))] == []
