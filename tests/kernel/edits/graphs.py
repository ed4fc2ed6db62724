"""The answers of `separated`, `equivalent` and `inspect`."""

from tests.kernel.certificates import add, borrow, both, keep, mismatch, of_kind, put, s

ONE_STATEMENT = "evidence is for one statement, and not for a list of queries"
NOT_PARTED = "the cut does not part the sides of"
NO_INSTANCE = "the violation is no instance of an axiom strong-union of the question"
STATEMENT = "question.statements.0"

ROWS = [
    ("walk", put("verdict", "yes"), mismatch("walk", "yes")),
    ("walk", put("results", [False]), ONE_STATEMENT),
    ("walk", add("question.statements", s("a _||_ b")), ONE_STATEMENT),
    ("walk", put("question.statements", []), ONE_STATEMENT),
    ("walk", put(STATEMENT, s("a _||_ b")), "the walk is blocked at c"),
    ("walk", put(STATEMENT, s("a _||_ d | b")), "the walk does not join the sides of"),
    ("walk", put(STATEMENT, s("d _||_ b")), "the walk does not join the sides of"),
    ("walk", keep("question.graph.edges", 0, -1), "the walk is blocked at c"),
    ("walk", add("question.graph.edges", ["d", "->", "a"]), "it has the cycle"),
    ("walk", put("evidence.edges", ["->", "->"]), "the graph has no edge c -> b"),
    ("walk", put("evidence.nodes", []), "a walk has one node more than it has edges"),
    ("walk", put("evidence.nodes.1", "z"), "no variable z"),
    (
        "walk",
        both(put("evidence.nodes", [*"acdcb"]), put("evidence.edges", ["->", "->", "<-", "<-"])),
        "the walk is not a path",
    ),
    (
        "walk",
        both(put(STATEMENT, s("a _||_ d | c")), put("evidence.nodes.2", "d"), put("evidence.edges.1", "->")),
        "the walk is blocked at c",
    ),
    ("chain walk", put("question.graph.kind", "amp"), "the assumptions or the criterion named"),
    ("chain walk", of_kind("question.graph", "amp", "AMP separation"), "the walk is blocked at c"),
    ("chain walk", put(STATEMENT, s("a _||_ d | c")), "the criterion does not let the walk end there"),
    ("chain walk", put("assumptions", ["none"]), "the assumptions or the criterion named"),
    ("own walk", put("assumptions", []), "the assumptions or the criterion named"),
    ("own walk", put(STATEMENT, s("a _||_ c | b")), "the walk is blocked at b"),
    (
        "own walk",
        both(put(STATEMENT, s("a _||_ b")), keep("evidence.nodes", 0, 2), keep("evidence.edges", 0, 1)),
        "the criterion does not let the walk end there",
    ),
    ("dual", put(STATEMENT, s("a _||_ d | c")), "the countermodel has the goal"),
    ("dual", borrow("evidence", "chain walk"), mismatch("walk", "no")),
    ("blocked path", put("verdict", "no"), mismatch("blocked", "no")),
    ("blocked path", put("question.path", None), mismatch("blocked", "yes")),
    ("blocked path", borrow("evidence", "cut"), mismatch("cut", "yes")),
    ("blocked path", put("evidence.place", 2), "the path is first blocked at place 1"),
    ("blocked path", put(STATEMENT, s("a _||_ b | d")), "the path is active"),
    ("blocked path", put(STATEMENT, s("a _||_ d")), "the walk does not join the sides of"),
    ("blocked path", keep("question.graph.edges", 1), "the graph has no edge a -> c"),
    ("active path", put("verdict", "yes"), mismatch("walk", "yes")),
    ("active path", put(STATEMENT, s("a _||_ b")), "the walk is blocked at c"),
    (
        "active path",
        put("evidence", {"kind": "walk", "nodes": [*"ab"], "edges": ["->"]}),
        mismatch("walk", "no"),
    ),
    ("cut", put("verdict", "no"), mismatch("cut", "no")),
    ("cut", put(STATEMENT, s("a _||_ b | d")), "an active walk leaves the cut at d"),
    ("cut", add("question.graph.edges", ["a", "->", "b"]), "an active walk leaves the cut at a"),
    ("cut", put("evidence.reached.head", ["c"]), "an active walk leaves the cut at c"),
    ("cut", put("evidence.reached", {}), NOT_PARTED),
    ("cut", add("evidence.reached.head", "b"), NOT_PARTED),
    ("difference", put("verdict", "yes"), mismatch("difference", "yes")),
    ("difference", borrow("evidence", "walk"), mismatch("walk", "no")),
    ("difference", put("missing", None), mismatch("difference", "no")),
    ("difference", put("separating", None), mismatch("difference", "no")),
    ("difference", put("separating", 1), "an active walk leaves the cut at b"),
    ("difference", put("missing", s("a _||_ c | b")), "an active walk leaves the cut at b"),
    ("difference", put("question.second.edges.1", ["c", "->", "b"]), "the graph has no edge b -> c"),
    ("difference", add("question.first.nodes", "z"), "only the first has z"),
    ("difference", add("question.second.nodes", "z"), "only the second has z"),
    *(
        (
            "difference",
            both(put(f"question.first.{role}", ["a"]), put(f"question.second.{role}", ["a"])),
            "a _||_ c is not about observed nodes alone",
        )
        for role in ("latent", "selected")
    ),
    ("violation", put("verdict", "yes"), mismatch("violation", "yes")),
    ("violation", put("violation", None), mismatch("violation", "no")),
    ("violation", put("violation.rule", "S1"), mismatch("violation", "no")),
    ("violation", put("question.axioms", ["S1"]), NO_INSTANCE),
    ("violation", both(put("violation.alternatives", []), put("evidence.alternatives", [])), NO_INSTANCE),
    ("violation", keep("question.graph.edges", 1), "the graph obeys this instance"),
    ("violation", add("question.graph.edges", ["a", "->", "c"]), "the graph obeys this instance"),
]
