"""Each part of a good certificate is altered, and the kernel must notice, for the right reason.

The tables are in edits/. A row has the name of a good certificate, an edit, and a part of the reason.
"""

import json
import subprocess
import sys

import pytest

from reasoner.distributions.classes import CLASSES
from tests.kernel.certificates import GOOD, add, borrow, both, finding, put, tampered, within
from tests.kernel.edits import (
    adjustment,
    all_graphs,
    bases,
    consistency,
    countermodels,
    distributions,
    graphs,
    proofs,
    properties,
    rules,
    theorems,
)

TABLES = (
    proofs,
    rules,
    countermodels,
    properties,
    distributions,
    graphs,
    consistency,
    all_graphs,
    bases,
    adjustment,
    theorems,
)
ROWS = [row for table in TABLES for row in table.ROWS]


@pytest.mark.parametrize("name", GOOD)
def test_the_good_certificate_is_accepted(name):
    assert finding(tampered(name)).verdict == "yes"


def test_a_table_serves_as_a_countermodel_under_s1_to_s4():
    assert finding(tampered("false too", borrow("evidence", "table"))).verdict == "yes"


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        *((name, within(each)) for name in ("some graph", "in a graph") for each in CLASSES),
        ("in a graph", both(within("positive"), consistency.witness(put, "kind", "admg"))),
        ("can hold", both(borrow("evidence", "in a graph"), add("question.axioms", "weak-transitivity"))),
        ("can hold", borrow("evidence", "in a table")),
        ("conflicts", both(put("drop", None), put("rest", None))),
    ],
)
def test_other_sound_evidence_is_accepted(name, edit):
    assert finding(tampered(name, edit)).verdict == "yes"


@pytest.mark.parametrize(("name", "edit", "reason"), ROWS)
def test_the_altered_certificate_is_rejected(name, edit, reason):
    found = finding(tampered(name, edit))
    assert found.verdict == "no"
    assert reason in found.reason


def test_rejection_does_not_rest_on_assert_statements(tmp_path):
    paths = [tmp_path / f"{number}.json" for number in range(len(ROWS))]
    for path, (name, edit, _) in zip(paths, ROWS, strict=True):
        path.write_text(tampered(name, edit))
    command = [sys.executable, "-O", "-m", "reasoner", "verify", "--json", *paths]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert [result["verdict"] for result in json.loads(done.stdout)["results"]] == ["no"] * len(ROWS)


def test_verifying_loads_no_solver(tmp_path):
    GOOD["check no"]().save(tmp_path / "answer.json")
    script = (
        "import reasoner, sys; print(reasoner.verify(sys.argv[1]).verdict, {'z3', 'oxidd'} & {*sys.modules})"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path / "answer.json"], text=True)
    assert printed.strip() == "yes set()"
