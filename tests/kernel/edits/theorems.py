"""A yes by a theorem that is proved in Lean: alone, after a basis, and for one separation."""

from tests.kernel.certificates import OWN_TABLE, add, borrow, both, denied, good, mismatch, of_kind, put, s

EDGES = "question.graph.edges"
NO_DAG = "The graph is no directed acyclic graph"
NO_SEPARATION = "the goal is no separation of the graph"
BUILT_IN = "is only for a built-in criterion"
UNKNOWN = "is no theorem in Lean that leads from these premises"
PDAG = {"kind": "pdag", "edges": [["a", "--", "b"], ["b", "--", "c"], ["c", "--", "d"]]}
SYMMETRY = "A _||_ B | C  =>  B _||_ A | C"


def about(kind, criterion, start, edges):
    """Another question under S1–S6, with the name of the theorem that would answer it."""
    return both(
        of_kind("question.graph", kind, criterion),
        put(EDGES, [edge.split() for edge in edges.split("; ")]),
        put("question.from", start),
        put("question.axioms", [f"S{number}" for number in range(1, 7)]),
        put("evidence.lean", f"{kind}_{start}".replace("-", "_")),
    )


def own_rule(name, replacing):
    rule = f"rule {name}: {SYMMETRY}"
    return both(
        put("question.axioms", lambda old: [name if each == replacing else each for each in old]),
        put("question.rules", [rule]),
        put("assumptions", [rule]),
    )


def goals(*texts):
    return both(put("question.goal", []), put("question.goals", list(map(s, texts))))


def for_parts(*numbers):
    return put(
        "evidence",
        lambda old: {
            "kind": "instances",
            "instances": [{"empty": [], "conclusion": number, "evidence": old} for number in numbers],
        },
    )


def theorem_at(path):
    return lambda certificate: put(path, good("theorem")["evidence"])(certificate)


FROM_GLOBAL = both(put("question.from", "global"), put("question.to", "local"))

ROWS = [
    # The graph
    (
        "theorem",
        both(put("question.graph.original", PDAG), put("criterion", "d-separation in any of its members")),
        "The kind pdag has the global property, but not local",
    ),
    *((name, add(EDGES, ["d", "->", "a"]), NO_DAG) for name in ("theorem", "goal by theorem")),
    ("theorem", add(EDGES, ["a", "--", "d"]), "it has the edge a -- d"),
    ("theorem", about("lwf", "c-separation", "local", "a -> b; b -- c; c -> a"), "semi-directed cycle"),
    ("theorem", about("mvr", "m-separation", "local", "a -> b; b <-> c; c -> a"), "semi-directed cycle"),
    ("theorem", about("mixed", "m-separation", "pairwise", "a -> c; b -> c; c -- d"), "without ribbons"),
    (
        "theorem",
        about("mixed", "m-separation", "pairwise", "a -> c; b -> c; c -> d; d -> c"),
        "without ribbons",
    ),
    ("theorem", about("admg", "m-separation", "pairwise", "a -> b; b <-> c; b -> c"), "is not maximal"),
    *((name, OWN_TABLE, BUILT_IN) for name in ("theorem", "goal by theorem")),
    ("theorem", both(FROM_GLOBAL, put("evidence.lean", "Converse.dag_local"), OWN_TABLE), BUILT_IN),
    (
        "theorem",
        both(put("question.graph.deterministic", ["b"]), put("criterion", "D-separation")),
        "with deterministic nodes",
    ),
    # The kind
    (
        "theorem",
        of_kind("question.graph", "lwf", "c-separation"),
        "not about the local property of the kind lwf",
    ),
    ("theorem", about("amp", "AMP separation", "local", "a -> b"), UNKNOWN),
    # The properties, and the order
    ("theorem", put("question.from", "pairwise"), "not about the pairwise property"),
    ("goal by theorem", put("question.from", "pairwise"), "not about the pairwise property"),
    ("theorem", about("lwf", "c-separation", "block-recursive", "a -> b"), UNKNOWN),
    (
        "theorem",
        both(about("lwf", "c-separation", "local", "a -> b"), put("question.to", "block-recursive")),
        "not proved in Lean that the block-recursive property is true",
    ),
    (
        "theorem",
        both(
            about("admg", "m-separation", "ordered-local", "a -> b; b <-> c; b -> c"),
            put("question.order", list("abcd")),
            put("question.to", "pairwise"),
        ),
        "is not maximal",
    ),
    *(
        ("theorem", both(edit, put("question.order", list(order))), reason)
        for edit in (
            about("dag", "d-separation", "ordered-local", "a -> b"),
            put("question.to", "ordered-local"),
        )
        for order, reason in [
            ("bacd", "puts b before its parent a"),
            ("ab", "leaves out c, d"),
            ("", "leaves out"),
        ]
    ),
    ("theorem", put("question.premises", [s("a _||_ b")]), "one property as its premises"),
    # The axioms. test_theorems.py leaves out each one of each theorem.
    ("goal by theorem", put("question.axioms", ["S1", "S2", "S3", "S5"]), "needs S4"),
    ("theorem", own_rule("s4", "S4"), "needs S4"),
    ("theorem", own_rule("S4", "S4"), "The name S4 is built in"),
    # The name
    *(("theorem", put("evidence.lean", name), UNKNOWN) for name in ("", "DAG_LOCAL", "Converse.dag_local")),
    ("theorem", put("evidence.lean", "dag_ordered_local"), "not about the local property"),
    ("theorem", FROM_GLOBAL, "not about the global property"),
    (
        "theorem",
        both(FROM_GLOBAL, put("evidence.lean", "Converse.dag_pairwise")),
        "not about the local property",
    ),
    ("theorem", put("evidence.lean", True), "the evidence is malformed"),
    # The verdict, and what goes with it
    *(
        (name, put("verdict", each), mismatch("theorem", each))
        for name in ("theorem", "goal by theorem")
        for each in ("no", "unknown")
    ),
    ("theorem", put("missing", s("a _||_ b")), mismatch("theorem", "yes")),
    *(
        (name, borrow("truth", "false too"), "only a goal that does not follow")
        for name in ("theorem", "goal by theorem")
    ),
    *(
        (name, put("derived", "1"), "the counts should both be the same")
        for name in ("theorem", "basis and theorem")
    ),
    # The goal
    ("goal by theorem", put("question.goal", s("a _||_ d")), NO_SEPARATION),
    ("goal by theorem", put("question.goal", denied("a _||_ d | b")), NO_SEPARATION),
    ("goal by theorem", add(EDGES, ["a", "->", "d"]), NO_SEPARATION),
    ("goal by theorem", put("conflict", []), NO_SEPARATION),
    ("goal by theorem", goals("a _||_ d | b", "a _||_ d"), mismatch("theorem", "yes")),
    ("goal by theorem", both(goals("a _||_ d | b", "a _||_ d"), for_parts(0, 1)), NO_SEPARATION),
    ("goal by theorem", both(goals("a _||_ d | b", "a _||_ d"), for_parts(0)), "the instances shown are not"),
    (
        "goal by theorem",
        both(goals("a _||_ d | b"), put("evidence.lean", None), for_parts(0)),
        mismatch("theorem", "yes"),
    ),
    # Other questions
    ("proof", theorem_at("evidence"), "needs a property of a graph"),
    ("yet true", theorem_at("truth.evidence"), "needs a property of a graph"),
    ("rule yes", theorem_at("evidence.instances.0.evidence"), "needs a property of a graph"),
    *(
        (name, theorem_at("evidence"), mismatch("theorem", "yes"))
        for name in ("cut", "can hold", "invariant")
    ),
    ("least for a graph", theorem_at("evidence.trials.0.evidence"), "needs S2, S3, S4"),
    # After a basis
    ("basis and theorem", put("evidence.theorem.lean", "dag_local"), "not about the ordered-local property"),
    (
        "basis and theorem",
        put("evidence.theorem.lean", "dag_pairwise"),
        "not about the ordered-local property",
    ),
    ("basis and theorem", put("evidence.reading", "admg"), "of the kind admg"),
    ("basis and theorem", put("evidence.reading", "ug"), "is not defined for the kind ug"),
    ("basis and theorem", put("evidence.order", list("dcba")), "before its parent"),
    ("basis and theorem", put("evidence.steps", []), "no step proves"),
    ("basis and theorem", put("question.axioms", ["S1", "S2", "S3", "S5"]), "needs S4"),
    ("basis and theorem", put("question.to", "block-recursive"), "not proved in Lean"),
    ("basis and theorem", OWN_TABLE, BUILT_IN),
    ("basis and theorem", add(EDGES, ["d", "--", "a"]), "semi-directed cycle"),
    (
        "basis and theorem",
        both(add("question.graph.nodes", "e"), add("evidence.order", "e"), add(EDGES, ["d", "--", "e"])),
        NO_DAG,
    ),
]
