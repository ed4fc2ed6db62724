"""The answers of `adjust`."""

from tests.kernel.certificates import OWN_TABLE, add, borrow, both, keep, mismatch, of_kind, put

NOT_FIRST = "the edges that are removed are not the first ones"
NOT_ARROWS = "the path or the descent does not go along arrows"
NOT_PROPER = "the path is no proper one from an exposure to an outcome"
NOT_CANONICAL = "the given nodes are not the canonical set"
ONLY_DIAGRAMS = "this evidence is only for a DAG or an ADMG"


def as_pdag(certificate):
    graph = certificate["question"]["graph"]
    graph["original"] = {"kind": "pdag", "edges": graph["edges"]}
    certificate["criterion"] = "d-separation in any of its members"


def bias(nodes, edges, given):
    return put("evidence", {"kind": "bias", "path": {"nodes": [*nodes], "edges": edges}, "given": [*given]})


WITH_A_LINE = both(
    of_kind("question.graph", "mixed", "m-separation"), add("question.graph.edges", [*"d", "--", "y"])
)

ROWS = [
    ("adjustment sets", put("verdict", "no"), mismatch("backdoor", "no")),
    ("adjustment sets", put("sets", []), mismatch("backdoor", "yes")),
    ("adjustment sets", put("sets", None), mismatch("backdoor", "yes")),
    ("adjustment sets", borrow("evidence", "cut"), mismatch("cut", "yes")),
    ("adjustment sets", add("sets", []), "the set {} leaves a path open"),
    ("adjustment sets", add("sets", ["a", "d"]), "d is on a proper causal path, or descends from one"),
    ("adjustment sets", add("sets", ["a", "x"]), "does not allow the set {a, x}"),
    ("adjustment sets", add("sets", ["z"]), "no variable z"),
    ("adjustment sets", put("question.among", ["a"]), "does not allow the set {b}"),
    ("adjustment sets", put("question.include", ["b"]), "does not allow the set {a}"),
    ("adjustment sets", put("question.graph.latent", ["b"]), "does not allow the set {b}"),
    ("adjustment sets", put("question.graph.selected", ["d"]), "does not allow the set {a}"),
    ("adjustment sets", put("question.graph.adjusted", ["d"]), "does not allow the set {a}"),
    ("adjustment sets", put("question.graph.latent", ["y"]), "y is marked latent"),
    ("adjustment sets", put("question.include", ["y"]), "y is an exposure or an outcome"),
    ("adjustment sets", put("question.outcome", []), "Name the outcome"),
    ("adjustment sets", add("question.outcome", "x"), "x is both an exposure and an outcome"),
    ("adjustment sets", add("question.graph.edges", ["a", "->", "m"]), "the set {b} leaves a path open"),
    ("adjustment sets", add("evidence.removed", ["b", "y"]), NOT_FIRST),
    ("adjustment sets", put("evidence.removed", []), NOT_FIRST),
    (
        "adjustment sets",
        both(
            of_kind("question.graph", "admg", "m-separation"), add("question.graph.edges", ["x", "<->", "m"])
        ),
        "the set {a} leaves a path open",
    ),
    *(
        (name, edit, ONLY_DIAGRAMS)
        for name in ("adjustment sets", "forbidden", "no set")
        for edit in (as_pdag, put("question.graph.is_mag", True), OWN_TABLE, WITH_A_LINE)
    ),
    ("valid set", put("sets", [["b"]]), "does not allow the set {b}"),
    ("valid set", put("sets", [["a", "b"]]), "does not allow the set {a, b}"),
    ("in the population", put("question.outcome", ["y"]), "the set {s} leaves a path open"),
    (
        "in the population",
        both(put("question.outcome", ["y"]), put("sets", [["a", "s"]])),
        "need not be that in the population",
    ),
    ("forbidden", put("verdict", "yes"), mismatch("forbidden", "yes")),
    ("forbidden", put("sets", [["a"]]), mismatch("forbidden", "no")),
    ("forbidden", put("question.set", ["a"]), "a set need not have d"),
    ("forbidden", put("question.set", None), "a set need not have d"),
    ("forbidden", put("evidence.path", []), NOT_ARROWS),
    ("forbidden", put("evidence.descent", []), NOT_ARROWS),
    ("forbidden", put("evidence.path", [*"xay"]), NOT_ARROWS),
    ("forbidden", put("evidence.descent", [*"ma"]), NOT_ARROWS),
    ("forbidden", keep("evidence.path", 1), NOT_PROPER),
    ("forbidden", keep("evidence.path", 0, 2), NOT_PROPER),
    ("forbidden", add("question.exposure", "m"), NOT_PROPER),
    ("forbidden", put("evidence.descent", [*"xmd"]), "does not start on the path, after the exposure"),
    ("open path", put("verdict", "yes"), mismatch("bias", "yes")),
    ("open path", put("population", True), mismatch("bias", "no")),
    ("open path", put("question.set", []), NOT_CANONICAL),
    ("open path", put("question.set", None), NOT_CANONICAL),
    ("open path", both(put("question.set", []), put("evidence.given", [])), "the walk is blocked at c"),
    ("open path", bias("xy", ["->"], "c"), "the path is causal"),
    ("no set", add("question.among", "b"), NOT_CANONICAL),
    ("no set", add("evidence.given", "m"), NOT_CANONICAL),
    ("no set", both(add("question.among", "b"), add("evidence.given", "b")), "the walk is blocked at b"),
    ("no set", add("question.exposure", "b"), NOT_PROPER),
]
