"""Certificates with functions or deterministic nodes, altered so that the kernel must reject them."""

import json

import pytest

import reasoner as r
from tests.kernel.certificates import add, both, finding, put, s, within

SCORE = "x -> e -> t; e -> y; e [deterministic]"
FUNCTION = "H(b | a) = 0"

GOOD = {
    "table": lambda: r.implies("b _||_ c", [FUNCTION]),
    "matrix": lambda: r.implies("b _||_ c", ["b _||_ c | a"], within="gaussian"),
    "graph": lambda: r.implies("b _||_ c", ["b _||_ c | a"], within="dag"),
    "cut": lambda: r.separated(SCORE, "t _||_ y | x"),
    "side": lambda: r.separated(SCORE, "e _||_ y | x"),
    "walk": lambda: r.separated(SCORE, "t _||_ y"),
    "walk from e": lambda: r.separated(SCORE, "e _||_ y"),
    "walk to e": lambda: r.separated(SCORE, "y _||_ e"),
    "blocked": lambda: r.separated(SCORE, "t _||_ y | x", path="t, e, y"),
    "proof": lambda: r.prove("t _||_ y | x", graph=SCORE, from_="local"),
    "violation": lambda: r.inspect("a -> e <- c", axioms="strong-union"),
}
WITH_FUNCTION = put("question.functions", [{"value": "b", "of": ["a"]}])
GIVEN_X = put("question.statements.0.given", ["x"])
#: The coin a is copied by c, and by b with noise. So b _||_ c | a holds, but b is no function of a.
NOISY = both(
    put("evidence.rows", [[0, 0, 0], [0, 1, 0], [1, 1, 1], [1, 0, 1]]),
    put("evidence.weights", ["1/3", "1/6", "1/3", "1/6"]),
)


def altered(name, *edits):
    certificate = json.loads(GOOD[name]().to_json())
    both(*edits)(certificate)
    return json.dumps(certificate)


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        *((name, both()) for name in GOOD),
        ("table", both(NOISY, put("question.functions", []))),
        ("graph", within("discrete")),
    ],
)
def test_accepted(name, edit):
    assert finding(altered(name, edit)).verdict == "yes"


@pytest.mark.parametrize(
    ("name", "edit", "reason"),
    [
        ("table", NOISY, f"the distribution lacks {FUNCTION}"),
        ("table", put("question.premises", [s("a _||_ b | c")]), "must be among the premises"),
        ("matrix", WITH_FUNCTION, f"the distribution lacks {FUNCTION}"),
        ("graph", both(within("discrete"), WITH_FUNCTION), "does not show that a variable is a function"),
        (
            "graph",
            both(put("graph.deterministic", ["b"]), put("evidence.model.graph.deterministic", ["b"])),
            "b is marked deterministic",
        ),
        ("cut", put("question.graph.deterministic", ["x"]), "leaves the cut at e"),
        ("cut", add("question.graph.edges", ["t", "->", "y"]), "leaves the cut at t"),
        ("side", put("question.statements.0.given", []), "does not part the sides"),
        ("walk", GIVEN_X, "blocked at e"),
        ("walk from e", GIVEN_X, "blocked at e"),
        ("walk to e", GIVEN_X, "does not let the walk end there"),
        ("blocked", put("question.statements.0.given", []), "the path is active"),
        ("cut", put("criterion", "d-separation"), "the criterion named"),
    ],
)
def test_rejected(name, edit, reason):
    found = finding(altered(name, edit))
    assert found.verdict == "no"
    assert reason in found.reason


@pytest.mark.parametrize(
    ("name", "edit", "cause"),
    [
        ("cut", put("question.graph.kind", "admg"), "marked deterministic"),
        ("proof", put("question.graph.deterministic", ["t"]), "marked deterministic"),
        ("violation", put("question.graph.deterministic", ["e"]), "marked deterministic"),
        ("table", put("question.functions.0.of", ["a", "b"]), "both sides"),
    ],
)
def test_no_such_question(name, edit, cause):
    with pytest.raises(r.InputError, match=cause):
        finding(altered(name, edit))
