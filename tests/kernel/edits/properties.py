"""The answers of `check` and `sufficiency`."""

from tests.kernel.certificates import add, borrow, both, keep, mismatch, put, s
from tests.oracles import SEMIGRAPHOID


def list_the_premises_used(certificate):
    used = [step["statement"] for step in certificate["evidence"]["steps"] if step["rule"] == "premise"]
    certificate["question"] |= {"from": "pairwise", "premises": used}


ONE_PROPERTY = "A check has one property as its premises, and no others"
NO_MATCH = "the trials do not match the verdict and the sets that are listed"
NOT_LEAST = "the sets listed are not the least of those that are shown to suffice"
OTHER_AXIOMS = "a trial has other axioms than the question"
EITHER = "Give either a graph, or a goal with its premises"

ROWS = [
    (
        "check chain",
        both(put("question.graph.deterministic", ["b"]), put("criterion", "D-separation")),
        "with deterministic nodes, a check rests on a theorem",
    ),
    ("check yes", put("verdict", "no"), mismatch("proof", "no")),
    ("check yes", put("missing", s("a _||_ c | b")), mismatch("proof", "yes")),
    ("check yes", keep("evidence.steps", 0, -3), "no step proves"),
    ("check yes", put("question.axioms", SEMIGRAPHOID), "uses 'S5'"),
    ("check yes", keep("question.graph.edges", 1), "no step proves"),
    ("check yes", add("question.graph.nodes", "e"), "is not one of the question's premises"),
    ("check yes", put("required", "1"), "the counts should both be 7"),
    ("check yes", put("derived", "1"), "the counts should both be 7"),
    ("check yes", both(put("derived", "1"), put("required", "1")), "the counts should both be 7"),
    ("check global", list_the_premises_used, ONE_PROPERTY),
    ("check global", put("question.from", None), "need both the graph and a property"),
    ("check no", put("verdict", "yes"), mismatch("countermodel", "yes")),
    ("check no", put("missing", s("a _||_ b")), "a _||_ b is no part of the global property"),
    ("check no", put("missing", s("a _||_ c | b, d")), "the countermodel has the goal"),
    ("check no", put("missing", None), mismatch("countermodel", "no")),
    ("check no", put("question.to", "pairwise"), "is no part of the pairwise property"),
    ("check no", put("question.from", "local"), "the countermodel lacks the premise"),
    ("check no", add("question.axioms", "S5"), "is not closed under S5"),
    ("check local", put("missing", s("a _||_ d")), "a _||_ d is no part of the local property"),
    ("check triples", put("missing", s("a, b _||_ c")), "a, b _||_ c is no part of the local property"),
    ("least axioms", borrow("evidence", "proof"), mismatch("proof", "yes")),
    ("least axioms", put("verdict", "no"), NO_MATCH),
    ("least axioms", put("minimal", []), NO_MATCH),
    ("least axioms", put("table", {}), NO_MATCH),
    ("least axioms", put("evidence.trials", []), NO_MATCH),
    ("least for a graph", put("evidence.trials.0.from", "global"), NO_MATCH),
    ("table of axioms", put("verdict", "no"), NO_MATCH),
    ("table of axioms", put("minimal", [[]]), NO_MATCH),
    ("table of axioms", put("table.global", [[]]), NO_MATCH),
    ("table of axioms", both(put("table", {}), put("evidence.trials", [])), NO_MATCH),
    (
        "table of axioms",
        both(put("table", {"none": [[]]}), keep("evidence.trials", 1), put("evidence.trials.0.from", "none")),
        NO_MATCH,
    ),
    ("least axioms", add("evidence.trials.1.axioms", "S4"), OTHER_AXIOMS),
    ("least axioms", put("kept", ["S1"]), OTHER_AXIOMS),
    ("least axioms", put("minimal", [["S1"]]), NOT_LEAST),
    ("table of axioms", put("table.local", [["S1"]]), NOT_LEAST),
    (
        "least axioms",
        both(
            add("minimal", ["S1", "S2", "S3"]),
            put("evidence.trials", lambda trials: [*trials, trials[0] | {"axioms": ["S1", "S2", "S3"]}]),
        ),
        NOT_LEAST,
    ),
    ("least axioms", keep("evidence.trials", 0, 2), "no trial settles the axioms S2"),
    ("least axioms", add("question.axioms", "S4"), "no trial settles the axioms S4"),
    ("least axioms", keep("evidence.trials.0.evidence.steps", 0, 2), "the last step is not the goal"),
    ("least for a graph", put("evidence.trials.1.missing", s("c _||_ a | b")), "has the goal"),
    # A trial that cannot be checked does not excuse the others.
    (
        "least axioms",
        both(
            put("evidence.trials.0.evidence", {"kind": "computation", "engine": "z3"}),
            put("evidence.trials.1.evidence.model.statements", []),
        ),
        "the countermodel lacks the premise",
    ),
    ("least for a graph", put("question.goal", s("a _||_ c | b")), EITHER),
    ("least for a graph", put("question.to", None), EITHER),
    ("least for a graph", both(put("question.graph", None), put("criterion", None)), EITHER),
]
