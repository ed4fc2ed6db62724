"""Countermodels, and the `truth` that goes with them."""

from tests.kernel.certificates import EDITS, add, borrow, both, keep, mismatch, put, s

HAS_GOAL = "the countermodel has the goal, which it should lack"
ONLY_S1_TO_S6 = "the graph's model is not known to be closed under these axioms"
ONLY_A_NO = "only a goal that does not follow is looked at in distributions"
MODEL = "evidence.model"

ROWS = [
    ("countermodel", put("verdict", "yes"), mismatch("countermodel", "yes")),
    ("countermodel", put("question.goal", s("a _||_ b | d")), HAS_GOAL),
    ("countermodel", add("question.premises", s("b _||_ c")), "lacks the premise b _||_ c"),
    ("countermodel", keep(f"{MODEL}.statements", 1), "is not closed under S4"),
    ("countermodel", add(f"{MODEL}.statements", s("a _||_ d")), "is not closed under S4"),
    ("countermodel", put(f"{MODEL}.variables", ["a", "b", "c"]), "out of place in the countermodel's list"),
    ("countermodel", add(f"{MODEL}.statements", s("a _||_ b, c | d")), "a _||_ b, c | d is out of place"),
    ("countermodel", both(put(f"{MODEL}.variables", []), put(f"{MODEL}.statements", [])), HAS_GOAL),
    ("countermodel", put(f"{MODEL}.lists", "triples"), "is not closed under S1"),
    ("countermodel", keep("question.axioms", 0, 3), "only under S1–S4 and elementary rules"),
    ("countermodel", add("question.axioms", "strong-union"), "only under S1–S4 and elementary rules"),
    ("triples", put("question.axioms", ["S1", "S2"]), "is not closed under S1"),
    ("triples", put("question.axioms", ["S2", "S3"]), "is not closed under S3"),
    ("alternatives", put(f"{MODEL}.statements", []), "breaks a premise with 'not' or 'or'"),
    ("gaussoid", add("question.premises", s("a _||_ d")), "constants keep a model closed only under S1–S6"),
    ("gaussoid", add(f"{MODEL}.statements", s("a _||_ b")), "is not closed under weak-transitivity"),
    ("graph countermodel", put("question.goal", s("x0 _||_ x11 | x5")), HAS_GOAL),
    ("graph countermodel", keep("question.graph.edges", 1), "lacks the premise"),
    ("graph countermodel", add(f"{MODEL}.graph.edges", ["x0", "->", "x11"]), "lacks the premise"),
    ("graph countermodel", add(f"{MODEL}.graph.edges", ["x11", "->", "x0"]), "it has the cycle"),
    ("graph countermodel", put(f"{MODEL}.graph.nodes", lambda v: v[::-1]), "nodes are not the question's"),
    ("graph countermodel", put(f"{MODEL}.graph.kind", "dual-amp"), ONLY_S1_TO_S6),
    ("graph countermodel", put(f"{MODEL}.graph.criterion", (EDITS / "turn.walk").read_text()), ONLY_S1_TO_S6),
    ("graph countermodel", add("question.axioms", "strong-union"), ONLY_S1_TO_S6),
    # The key `truth`.
    ("false too", put("truth.within", "positive"), "the table is not strictly positive"),
    ("false too", put("truth.within", "gaussian"), "distribution is no gaussian distribution"),
    ("gaussoid", put("truth.within", "discrete"), "covariance is no discrete distribution"),
    ("false too", put("truth.verdict", "yes"), mismatch("distribution", "yes")),
    ("false too", put("truth.verdict", "unknown"), mismatch("distribution", "unknown")),
    ("yet true", put("truth.verdict", "no"), mismatch("inequality", "no")),
    ("yet true", put("truth.evidence", {"kind": "limit", "reason": "none"}), mismatch("limit", "yes")),
    ("yet true", put("truth.evidence", {"kind": "computation", "engine": "z3"}), "kind computation"),
    ("yet true", keep("truth.evidence.terms", 1), "do not add up"),
    ("yet true", keep("question.premises", 1), "is not one of the question's premises"),
    ("false too", put("truth.evidence.rows.1", [1, 1, 0]), "the distribution lacks the premise"),
    ("false too", put("truth.evidence.weights", ["1", "0"]), "the distribution has the goal"),
    ("false too", put("truth.evidence.weights", ["1", "1"]), "weights must sum to one"),
    ("check no", put("truth.within", "positive"), "the table is not strictly positive"),
    ("check no", put("truth.verdict", "yes"), mismatch("distribution", "yes")),
    ("check no", put("truth.evidence.rows.1", [1, 0, 1, 0]), "the distribution lacks the premise"),
    ("check no", put("missing", s("b _||_ d | c")), "the distribution has the goal"),
    ("check triples", keep("truth.evidence.steps", 0, 2), "the last step is not the goal"),
    ("proof", borrow("truth", "false too"), ONLY_A_NO),
    ("conflict", borrow("truth", "false too"), ONLY_A_NO),
    ("check yes", borrow("truth", "check no"), ONLY_A_NO),
    ("rule no", borrow("truth", "false too"), ONLY_A_NO),
]
