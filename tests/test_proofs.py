"""The saved answers in proofs/, which `make proofs` writes."""

import doctest
import json
from pathlib import Path

import pytest

import reasoner as r
from tools import make_proofs
from tools.lecture import SECTIONS

PROOFS = Path(__file__).parents[1] / "proofs"


@pytest.mark.parametrize("path", sorted(PROOFS.glob("*.json")), ids=lambda path: path.stem)
def test_the_kernel_accepts_a_saved_answer(path):
    finding = r.verify(path)
    assert finding.verdict == "yes", str(finding)


def test_the_folder_is_what_the_commands_give(monkeypatch):
    monkeypatch.chdir(PROOFS.parent)
    for claim in (claim for claims in SECTIONS.values() for claim in claims if not claim.is_slow):
        name, text = make_proofs.answer_to(claim)
        saved = (PROOFS / name).read_text(encoding="utf-8")
        # Another release of a solver may find another proof.
        assert saved == text if name.endswith(".txt") else _claimed(saved) == _claimed(text), name
    assert (PROOFS / "README.md").read_text(encoding="utf-8") == make_proofs.table()
    assert sum(path.stat().st_size for path in PROOFS.iterdir()) < 500_000


def test_a_claim_for_every_size_has_a_certificate_that_says_so():
    for claim in (claim for claims in SECTIONS.values() for claim in claims if claim.is_general):
        saved = json.loads((PROOFS / f"{claim.name}.json").read_text(encoding="utf-8"))
        assert saved["verdict"] == "yes" and saved["evidence"]["kind"] in ("invariant", "instances"), claim


def test_each_path_has_the_status_that_the_lecture_gives_it():
    claims = [claim for claim in SECTIONS["Paths and walks"] if "The lecture says" in claim.text]
    verdicts = [
        json.loads((PROOFS / f"{c.name}.json").read_text(encoding="utf-8"))["verdict"] for c in claims
    ]
    assert len(claims) == 9 and verdicts == [claim.text.split()[-1].rstrip(".") for claim in claims]


def test_the_sample_of_gaussians(monkeypatch):
    monkeypatch.chdir(PROOFS.parent)
    results = doctest.testfile(str(PROOFS / "faithful.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def _claimed(text):
    return {key: value for key, value in json.loads(text).items() if key not in ("evidence", "violation")}
