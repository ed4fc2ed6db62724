"""The kernel holds a stand-in to its original, and a path with feedback to σ-separation."""

import json

import pytest

import reasoner as r
from tests.kernel.certificates import add, both, put

ASKED = {
    "pdag": ("a -- b -- c", "a _||_ c"),
    "pag": ("a @-@ b @-@ c @-@ a; c @-@ d", "a _||_ d"),
    "sigma": ("a -> x; b -> y; x -> y; y -> x", "a _||_ b | x, y"),
}
EDGES, ORIGINAL = "question.graph.edges", "question.graph.original"


def edges(text):
    return [each.split() for each in text.split("; ")]


@pytest.mark.parametrize("last", ["c <-> d", "c -> d"])
def test_a_pag_whose_members_differ_is_rejected(last):
    certificate = json.loads(r.separated(f"a @-> b; b <-@ c; b -> d; {last}", "a _||_ d | b").to_json())
    assert r.verify(json.dumps(certificate)).verdict == "yes"
    put(f"{ORIGINAL}.edges.3", ["c", "@->", "d"])(certificate)
    assert "a discriminating path has a circle at c" in r.verify(json.dumps(certificate)).results[0].reason


@pytest.mark.parametrize(
    ("kind", "edit", "reason"),
    [
        ("pdag", put(EDGES, edges("a -> b; c -> b")), "new unshielded collider at b"),
        ("pdag", add(EDGES, ["a", "->", "c"]), "other edges at a"),
        ("pdag", add(EDGES, ["a", "->", "b"]), "one edge for a pair"),
        ("pdag", put(f"{ORIGINAL}.edges.0", ["b", "->", "a"]), "other edges at a"),
        ("pdag", put(f"{ORIGINAL}.edges.0", ["a", "@->", "b"]), "it has the edge a @-> b"),
        ("pdag", put("question.graph.kind", "lwf"), "no member of it has the kind lwf"),
        ("pdag", put("criterion", "d-separation"), "the criterion named"),
        (
            "pag",
            both(put("question.graph.kind", "admg"), put(EDGES, edges("c -> a; a -> b; b <-> c; c -> d"))),
            "an arc joins b to its ancestor",
        ),
        ("sigma", put(EDGES, edges(ASKED["sigma"][0])), "an arc beside each arrow on a cycle"),
        ("sigma", put("evidence.edges.1", "<->"), "no edge x <-> y"),
        (
            "sigma",
            both(*(put(key, edges("a -> x; b -> y; x -> y")) for key in (EDGES, f"{ORIGINAL}.edges"))),
            "blocked at x",
        ),
    ],
)
def test_an_altered_certificate_is_rejected(kind, edit, reason):
    text, statement = ASKED[kind]
    certificate = json.loads(r.separated(r.Graph.parse(text, kind), statement).to_json())
    assert r.verify(json.dumps(certificate)).verdict == "yes"
    edit(certificate)
    [finding] = r.verify(json.dumps(certificate)).results
    assert finding.verdict == "no" and reason in finding.reason
