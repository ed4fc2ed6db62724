"""Proofs of a basis, whose steps are packed."""

from tests.kernel.certificates import add, both, keep, mismatch, put, s

STEPS = "evidence.steps"
NO_STATEMENT = "not those of a statement on the graph's nodes"
NEEDS_A_THEOREM = "a basis that is not the target needs a theorem"
CITED = put("evidence.theorem", {"kind": "theorem", "result": "any", "source": "any"})

ROWS = [
    ("basis", put("verdict", "no"), mismatch("basis", "no")),
    ("basis", put("missing", s("a _||_ b")), mismatch("basis", "yes")),
    ("basis", keep(STEPS, 0, -1), "no step proves d _||_ a, b | c"),
    ("basis", both(CITED, keep(STEPS, 0, -1)), "no step proves"),
    (
        "basis",
        both(CITED, put("question.axioms", ["S1", "S2", "S3", "S4"])),
        "not among the question's axioms",
    ),
    ("basis", put("question.from", "ordered-local"), "not one of the question's premises"),
    ("basis", put(f"{STEPS}.-1.3", "S4"), "is no instance"),
    ("basis", put(f"{STEPS}.-1.3", "shannon"), "not among the question's axioms"),
    ("basis", put(f"{STEPS}.-1.4", [0, 2]), "does not come before it"),
    ("basis", put(f"{STEPS}.-1.4", [-1, 0]), "does not come before it"),
    *(
        ("basis", add(STEPS, [*sets, "premise", []]), NO_STATEMENT)
        for sets in ["010", "100", "130", "121", "122"]
    ),
    ("basis", add(STEPS, ["1", "2", "10", "premise", []]), NO_STATEMENT),
    ("basis", put(f"{STEPS}.0.0", "-1"), "the evidence is malformed"),
    ("basis", put("question.to", "global"), NEEDS_A_THEOREM),
    ("basis", put("evidence.reading", "admg"), NEEDS_A_THEOREM),
    ("basis", put("evidence.name", "local"), NEEDS_A_THEOREM),
    ("basis", put("evidence.order", list("dcba")), "before its parent"),
    (
        "basis",
        both(CITED, put("evidence.reading", "ug"), put("evidence.name", "local")),
        "is no undirected graph",
    ),
    ("basis", both(CITED, put("evidence.name", "global")), "a property that can be listed"),
    (
        "basis",
        both(put("evidence.name", "global"), put("question.to", "global"), put("evidence.steps", [])),
        "a property that can be listed",
    ),
    ("basis", put("question.premises", [s("a _||_ b")]), "from one other property alone"),
]
