"""The answers of `implies`, `represent` and `fit`."""

from tests.kernel.certificates import OWN_TABLE, add, borrow, both, keep, mismatch, of_kind, put, s
from tests.oracles import SEMIGRAPHOID


def within(name, *more):
    return both(put("question.within", name), put("question.axioms", [*SEMIGRAPHOID, *more]))


def multiple(statement, multiplier):
    return {"statement": s(statement), "multiplier": multiplier}


NO_RULE = "does not establish the verdict"
OWN_AXIOMS = "A class brings its own axioms, and takes no other rule"
NO_SEMIGRAPHOID = "the graph's criterion is not known to give a semi-graphoid"
NOT_BEFORE = "lemma 1 rests on one that does not come before it"
SYMMETRY = "A _||_ B => B _||_ A"
COPY = "evidence.steps.-1.copy"
WHAT_IS_COPIED = "a copy is of some of the question's variables, given others"
ONE_NAME = "each variable that is copied needs one new name"
NO_PREMISE = "is not one of the question's premises"
NOT_THE_END = "is not what the steps about its copy end in"
NOT_POSITIVE = "a log-linear identity needs a strictly positive distribution"
JOINS = "a log-linear identity leaves a margin that joins the two sides"
AS_PROVE = both(put("command", "prove"), lambda c: c["question"].pop("within"))


def copy_step(statement):
    """One more premise about the copy, just before the last step."""
    step = {"statement": s(statement), "rule": "premise", "from": []}
    return put(f"{COPY}.steps", lambda steps: [*steps[:-1], step, steps[-1]])


ROWS = [
    ("inequality", put("verdict", "no"), mismatch("inequality", "no")),
    ("inequality", keep("evidence.terms", 1), "the informations of an inequality do not add up"),
    ("inequality", put("evidence.premises.0.multiplier", "2"), "do not add up"),
    ("inequality", put("question.goal", s("a _||_ c")), "do not add up"),
    ("inequality", keep("question.premises", 1), "a _||_ b | c is not one of the question's premises"),
    ("inequality", put("evidence.terms.0.multiplier", "1/0"), "malformed: Expected a number in a string"),
    ("inequality", put("evidence.terms.0.multiplier", 1), "malformed: Expected a number in a string"),
    # This adds up for any goal at all, so only the sign is against it.
    (
        "inequality",
        both(
            put("question.goal", s("b _||_ c")),
            put("evidence.premises", []),
            put("evidence.terms", [multiple("b _||_ c", "-1")]),
        ),
        "an inequality has a negative multiplier",
    ),
    ("shannon", borrow("evidence", "inequality"), mismatch("inequality", "yes")),
    ("shannon", put("evidence.steps.3.from", [0, 1]), "cites other steps than its inequality uses"),
    ("shannon", put("evidence.steps.3.inequality.terms.0.multiplier", "-1"), "a negative multiplier"),
    ("copy lemma", AS_PROVE, "the copy lemma holds for distributions, and does not follow from axioms"),
    ("copy lemma", within("dag", "S5", "S6", "weak-transitivity"), "the copy lemma holds for distributions"),
    ("copy lemma", put(f"{COPY}.over", ["b", "z"]), WHAT_IS_COPIED),
    ("copy lemma", put(f"{COPY}.over", ["a", "b", "e"]), WHAT_IS_COPIED),
    ("copy lemma", put(f"{COPY}.names", []), WHAT_IS_COPIED),
    ("copy lemma", put(f"{COPY}.names", [["a", "c"]]), ONE_NAME),
    ("copy lemma", add(f"{COPY}.names", ["a", "z"]), ONE_NAME),
    ("copy lemma", add(f"{COPY}.names", ["c", "a'"]), ONE_NAME),
    # The copy is independent of the rest given just what it is drawn from, and has only that margin.
    ("copy lemma", put(f"{COPY}.over", ["b", "c", "e"]), NO_PREMISE),
    ("copy lemma", copy_step("a' _||_ b | c"), NO_PREMISE),
    ("copy lemma", copy_step("a' _||_ b | a"), NO_PREMISE),
    ("copy lemma", copy_step("a' _||_ a | b, c, e"), NO_PREMISE),
    ("copy lemma", copy_step("c _||_ a | b, e"), NO_PREMISE),
    ("copy lemma", keep("evidence.steps.-1.from", 1), NO_PREMISE),
    ("copy lemma", put(f"{COPY}.steps.-1.rule", "I1"), "take only S1–S6 and Shannon's inequalities"),
    ("copy lemma", put(f"{COPY}.steps.-1.rule", "S5"), "uses 'S5'"),
    ("copy lemma", keep(f"{COPY}.steps", 0, -1), NOT_THE_END),
    ("copy lemma", put(f"{COPY}.steps", []), NOT_THE_END),
    ("copy lemma", put("evidence.steps.-1.copy", None), "uses 'copy lemma'"),
    ("log-linear", within("discrete"), NOT_POSITIVE),
    ("log-linear", AS_PROVE, NOT_POSITIVE),
    ("log-linear", keep("evidence.steps.-1.multipliers", 1), "needs a multiplier for each step"),
    ("log-linear", put("evidence.steps.-1.multipliers.0", "2"), JOINS),
    ("log-linear", put("evidence.steps.-1.multipliers", ["0"] * 4), JOINS),
    ("log-linear", put("evidence.steps.-1.statement", s("a _||_ b, c")), JOINS),
    ("log-linear", put("evidence.steps.-1.multipliers", None), "uses 'log-linear identity'"),
    ("positive proof", within("discrete"), "uses 'S5'"),
    ("positive proof", put("question.within", "discrete"), OWN_AXIOMS),
    ("positive proof", put("question.rules", [f"rule mine: {SYMMETRY}"]), OWN_AXIOMS),
    ("table", add("question.axioms", "S5"), OWN_AXIOMS),
    ("table", put("question.rule", SYMMETRY), NO_RULE),
    ("algebra", put("evidence.given", ["c"]), "is not given all that the correlations are"),
    ("algebra", put("question.rule", "A _||_ B => A _||_ C"), NO_RULE),
    ("table", put("verdict", "yes"), mismatch("distribution", "yes")),
    ("table", put("verdict", "unknown"), mismatch("distribution", "unknown")),
    ("table", borrow("evidence", "false too"), mismatch("countermodel", "no")),
    ("table", within("positive", "S5"), "the table is not strictly positive"),
    ("table", borrow("evidence", "covariance"), "covariance is no discrete distribution"),
    ("table", put("evidence.rows.1", [1, 1, 0]), "the distribution lacks the premise a _||_ b | c"),
    ("table", put("evidence.weights", ["1", "0"]), "the distribution has the goal"),
    ("table", put("evidence.weights", ["3/2", "-1/2"]), "none may be negative"),
    ("table", keep("evidence.rows", 1), "needs a weight for each row"),
    ("table", put("evidence.variables.0", "z"), "variables are not those of the question"),
    (
        "table",
        add("question.premises", [{"statement": s("a _||_ b | c"), "holds": False}]),
        "the distribution breaks a premise with 'not' or 'or'",
    ),
    ("covariance", borrow("evidence", "positive table"), "distribution is no gaussian distribution"),
    ("covariance", put("evidence.matrix.0.0", "1/100"), "not positive definite"),
    ("covariance", put("evidence.matrix.0.1", "0"), "not symmetric"),
    ("algebra", within("discrete"), mismatch("algebra", "yes")),
    ("algebra", put("verdict", "no"), mismatch("algebra", "no")),
    ("algebra", keep("question.premises", 1), "a _||_ b | c is not one of the question's premises"),
    ("algebra", put("evidence.lemmas.0.factors", [[]]), "lemma 1 divides by a factor that may vanish"),
    ("algebra", put("evidence.lemmas.0.factors", [[["1", [["a", "b"]]]]]), "a factor that may vanish"),
    ("algebra", put("evidence.lemmas.0.from.0.0", 4), NOT_BEFORE),
    ("algebra", put("evidence.lemmas.0.from.0.0", -1), NOT_BEFORE),
    ("algebra", keep("evidence.lemmas.0.from", 1), "lemma 1 is no identity"),
    ("algebra", keep("evidence.lemmas", 0, -1), "no lemma shows that the goal's minors vanish"),
    ("algebra", put("question.goal", s("b _||_ c")), "no lemma shows that the goal's minors vanish"),
    ("faithful matrix", put("verdict", "no"), mismatch("covariance", "no")),
    ("faithful matrix", put("question.within", "discrete"), "covariance is no discrete distribution"),
    ("faithful matrix", add("question.graph.edges", ["a", "->", "c"]), "the graph differ on a _||_ c"),
    ("faithful table", keep("question.graph.edges", 1), "the distribution and the graph differ on"),
    ("faithful matrix", OWN_TABLE, NO_SEMIGRAPHOID),
    ("faithful matrix", borrow("violation", "no gaussian"), mismatch("covariance", "yes")),
    ("no gaussian", put("verdict", "yes"), mismatch("violation", "yes")),
    ("no gaussian", put("question.within", "discrete"), "no instance of an axiom weak-transitivity"),
    ("no gaussian", of_kind("question.graph", "lwf", "c-separation"), "the graph obeys this instance"),
    ("fit yes", put("verdict", "no"), mismatch("distribution", "no")),
    ("fit yes", borrow("evidence", "table"), mismatch("distribution", "yes")),
    ("fit no", put("verdict", "yes"), mismatch("failure", "yes")),
    (
        "fit no",
        lambda c: c.update(verdict="yes", evidence=c["question"]["distribution"]),
        "the distribution lacks a _||_ b",
    ),
    ("fit latent", keep("question.graph.edges", 1), "the distribution lacks a _||_ b"),
    ("fit yes", both(OWN_TABLE, put("question.graph.kind", "lwf")), NO_SEMIGRAPHOID),
    # With lines alone, that table obeys S1–S6. It separates more than the local property gives.
    ("fit yes", OWN_TABLE, "the distribution lacks b _||_ c"),
    ("fit no", add("question.graph.edges", ["a", "--", "b"]), "the graph does not separate a _||_ b"),
    ("fit yes", both(put("verdict", "no"), borrow("evidence", "fit no")), "the distribution has a _||_ b"),
    ("fit no", put("question.tolerance", 0.25), "the distribution has a _||_ b"),
]
