"""What `verify` does not confirm, though no evidence is wrong: no certificate, or nothing to check."""

import json

import pytest
from msgspec import structs

import reasoner as r
from tests.kernel.certificates import (
    COLLIDER,
    GOOD,
    borrow,
    both,
    finding,
    good,
    keep,
    mismatch,
    of_kind,
    put,
    s,
    tampered,
    within,
)
from tests.kernel.edits import bases

COMPUTATION = {"kind": "computation", "engine": "z3"}
LIMIT = {"kind": "limit", "reason": "the time ran out"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("{", "not a certificate: Input data was truncated"),
        ("{}", "missing required field `format`"),
        ('{"format": 2, "command": "prove"}', "has format 2, and this release reads format 1"),
        ('{"format": 1, "command": "guess"}', "Invalid value 'guess'"),
        ('{"a":' * 100_000, "not a certificate: maximum recursion depth"),
    ],
    ids=["truncated", "empty", "format", "command", "deep"],
)
def test_what_is_no_certificate_is_bad_input(text, reason):
    with pytest.raises(r.InputError, match=reason):
        r.verify(text)


@pytest.mark.parametrize("count", [7, "-7", "7/1", "seven"])
def test_a_count_is_digits_in_a_string(count):
    with pytest.raises(r.InputError, match="Expected a number in a string"):
        r.verify(tampered("check yes", put("required", count)))


def test_what_json_cannot_hold_is_not_written():
    with pytest.raises(NotImplementedError, match="complex"):
        structs.replace(GOOD["cut"](), notes=(1j,)).to_json()


@pytest.mark.parametrize(
    ("name", "edit", "reason"),
    [
        ("proof", put("evidence", COMPUTATION), "it rests on a computation"),
        (
            "proof",
            put("evidence", {"kind": "theorem", "result": "So", "source": "A book"}),
            "theorem: A book",
        ),
        ("proof", put("evidence", LIMIT), "its verdict is unknown"),
        (
            "least axioms",
            put("evidence.trials.0.evidence", COMPUTATION),
            "rest on a computation, a citation",
        ),
        ("conflicts", put("evidence.refutations.0", COMPUTATION), "on a computation"),
        ("conflicts", put("rest", COMPUTATION), "on a computation"),
        ("in no graph", put("rest", COMPUTATION), "on a computation"),
        (
            "conflicts",
            both(put("evidence.refutations.1", COMPUTATION), put("drop", None), put("rest", None)),
            "on a computation",
        ),
        (
            "small graph",
            both(within("dual-amp"), of_kind("graph", "dual-amp", None), borrow("criterion", "dual")),
            "of a kind that has no criterion",
        ),
        ("every graph", within("dual-amp"), "no criterion is known for the kind dual-amp"),
        (
            "global proof",
            both(of_kind("question.graph", "dual-amp", None), borrow("criterion", "dual")),
            "no criterion is known for the kind dual-amp",
        ),
    ],
)
def test_what_cannot_be_checked_is_unknown(name, edit, reason):
    found = finding(tampered(name, edit))
    assert found.verdict == "unknown"
    assert reason in found.reason


@pytest.mark.parametrize(("to", "verdict"), [("block-recursive", "yes"), ("global", "unknown")])
def test_of_a_graph_with_no_criterion_only_the_global_property_goes_unchecked(to, verdict):
    answer = r.check(r.Graph.parse("a -> c -- d", "dual-amp"), "block-recursive", to)
    assert (answer.verdict, finding(answer.to_json()).verdict) == ("yes", verdict)


def test_a_rule_with_too_many_instances_ends_at_the_time_limit():
    names = [[f"{letter}{i}" for i in range(12)] for letter in "xyz"]
    large = s("{} _||_ {} | {}".format(*map(", ".join, names)))
    rule = "rule same: A, B _||_ C, D | E, F  =>  A, B _||_ C, D | E, F"
    text = tampered(
        "triples",
        put("question", {"axioms": ["same"], "rules": [rule], "premises": [large], "goal": s("x0 _||_ y0")}),
        put("assumptions", [rule]),
        put("evidence.model.variables", [name for each in names for name in each]),
        put("evidence.model.statements", [large]),
    )
    [found] = r.verify(text, timeout=0.3).results
    assert found.verdict == "unknown" and "time limit" in found.reason


def test_a_truth_that_is_unknown_claims_nothing():
    unknown = put("truth", {"within": "discrete", "verdict": "unknown", "evidence": LIMIT})
    assert finding(tampered("false too", unknown)).verdict == "yes"


@pytest.mark.parametrize(
    "ask",
    [
        lambda: r.count(2),
        lambda: r.markov(COLLIDER, "local"),
        lambda: r.separators(COLLIDER, "a", "b", all=True),
        lambda: r.verify(tampered("cut")),
    ],
    ids=["count", "markov", "separators", "verify"],
)
def test_evidence_adds_nothing_to_a_command_that_has_none(ask):
    certificate = json.loads(ask().to_json())
    assert finding(json.dumps(certificate)).verdict == "unknown"
    found = finding(json.dumps(certificate | {"evidence": good("proof")["evidence"], "checked": True}))
    assert (found.verdict, found.reason) == ("no", mismatch("proof", "yes"))


def test_a_basis_is_checked_but_a_theorem_that_is_only_cited_is_not():
    found = finding(tampered("basis", bases.CITED))
    assert found.verdict == "unknown" and "a published theorem" in found.reason


def test_the_bases_in_a_lattice_are_checked_and_an_open_set_is_no_proof():
    chain = " -> ".join("abcdefghij")
    certificate = json.loads(r.sufficiency(chain, "pairwise").to_json())
    assert finding(json.dumps(certificate)).verdict == "yes"
    put("evidence.trials.0.evidence.theorem.lean", None)(certificate)
    assert finding(json.dumps(certificate)).verdict == "unknown"
    keep("evidence.trials.0.evidence.steps", 0, -1)(certificate)
    assert "no step proves" in finding(json.dumps(certificate)).reason
    opened = both(put("evidence.trials.-1.verdict", "unknown"), put("evidence.trials.-1.evidence", LIMIT))
    assert finding(tampered("least axioms", opened)).verdict == "unknown"
