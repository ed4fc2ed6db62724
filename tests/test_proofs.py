"""The saved answers in proofs/, which `make proofs` writes."""

import json
from pathlib import Path

import pytest

import reasoner as r

PROOFS = Path(__file__).parents[1] / "proofs"


@pytest.mark.parametrize("path", sorted(PROOFS.glob("*.json")), ids=lambda path: path.stem)
def test_the_kernel_accepts_a_saved_answer(path):
    finding = r.verify(path)
    assert finding.verdict == "yes", str(finding)


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("lecture-ug-pairwise-semigraphoid", {"verdict": "no", "derived": "11", "required": "107"}),
        ("lecture-ug-pairwise-graphoid", {"verdict": "yes", "derived": "107", "required": "107"}),
        ("lecture-ug-separation", {"verdict": "yes", "command": "prove"}),
    ],
)
def test_the_lectures_claims_are_among_them(name, claim):
    saved = json.loads((PROOFS / f"{name}.json").read_text(encoding="utf-8"))
    assert {key: saved[key] for key in claim} == claim
