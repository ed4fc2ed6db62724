"""Rules in all graphs, two kinds compared, and tables that obey S1–S6."""

from tests.kernel.certificates import EDITS, add, borrow, both, good, keep, mismatch, put, s, within

STATES, SETS = "evidence.states", "evidence.sets"
LEAVES = "a path leaves the invariant from state"
CONNECTED = "of the invariant, the conclusion is connected"
NOT_PLAIN = "the graph is not a plain one, of the kind and the criterion that were asked about"
LETTERS = "each capital of the rule has a set, and each small letter one node"
NOT_NAMED = "the statement and the reading that are named are not those of the evidence"
EITHER = "Give either two graphs, or else two kinds"
ONLY_A_RULE = "A criterion goes with a rule, within a kind of graph"
UNDIRECTED = (EDITS / "undirected.walk").read_text()
M_WALK = (EDITS.parents[2] / "encodings" / "m.walk").read_text()


def in_kind(kind, criterion):
    return both(within(kind), put("criterion", criterion))


def without_state(letter, state):
    return put(f"{STATES}.0", lambda old: [each for each in old if each[:2] != [letter, state]])


def of_one_rule(key):
    return lambda certificate: certificate["question"].update({key: good("own invariant")["question"][key]})


ROWS = [
    ("invariant", put("verdict", "no"), mismatch("invariant", "no")),
    ("invariant", borrow("graph", "small graph"), mismatch("invariant", "yes")),
    ("invariant", put("conflict", []), mismatch("invariant", "yes")),
    ("invariant", put(STATES, []), "one set of states for each conclusion"),
    ("invariant", put(f"{STATES}.0", []), "lacks a path of one node"),
    ("invariant", put(f"{STATES}.0.0.2", []), "one summary for each premise"),
    ("invariant", without_state(None, "head"), LEAVES),
    ("invariant", without_state("C", "head"), LEAVES),
    # A state that claims a connection which its paths lack cannot stand in for them.
    ("invariant", put(f"{STATES}.0.0.2.0.0", ["head", "tail"]), "lacks a path of one node"),
    ("invariant", put(f"{STATES}.0.0.2.0.1", ["head"]), "lacks a path of one node"),
    ("invariant", put(f"{STATES}.0.0.2.0.2", [["tail", "head"]]), "lacks a path of one node"),
    ("invariant", put(f"{STATES}.0", lambda old: [["B", "head", old[0][2]], *old]), CONNECTED),
    ("invariant", put("question.rule", "A _||_ B | C => A _||_ B | C, D"), LEAVES),
    ("invariant", put("question.rule", "A _||_ B => A _||_ C or B _||_ C"), "no invariant shows a rule with"),
    ("invariant", in_kind("amp", "AMP separation"), LEAVES),
    ("invariant", both(within("discrete"), put("criterion", None)), mismatch("invariant", "yes")),
    ("invariant", put("question.premises", [s("a _||_ b")]), "A rule brings its own premises"),
    ("invariant", of_one_rule("criterion"), "the assumptions or the criterion named"),
    ("every graph", of_one_rule("criterion"), ONLY_A_RULE),
    ("every graph", borrow("evidence", "invariant"), mismatch("invariant", "yes")),
    ("own invariant", put("assumptions", []), "the assumptions or the criterion named"),
    ("own invariant", put("question.rule", "A _||_ B | C => A _||_ B"), LEAVES),
    ("rule by axioms", in_kind("mixed", "m-separation"), "weak-transitivity"),
    (
        "rule by axioms",
        both(
            of_one_rule("criterion"), *(borrow(key, "own invariant") for key in ("criterion", "assumptions"))
        ),
        "weak-transitivity",
    ),
    ("small graph", put("verdict", "yes"), mismatch("counterexample", "yes")),
    ("small graph", put("graph", None), mismatch("counterexample", "no")),
    ("small graph", put("evidence.conclusion", 1), "there is no conclusion 1"),
    ("small graph", put("evidence.conclusion", -1), "there is no conclusion -1"),
    ("small graph", put("graph.kind", "admg"), NOT_PLAIN),
    ("small graph", put("graph.latent", ["d"]), NOT_PLAIN),
    ("small graph", put("graph.criterion", UNDIRECTED), NOT_PLAIN),
    ("small graph", add("graph.edges", ["d", "->", "a"]), "it has the cycle"),
    ("small graph", add("graph.edges", ["a", "->", "b"]), "the graph lacks the premise a _||_ b"),
    ("small graph", keep("graph.edges", 1), "the graph has the conclusion"),
    ("small graph", put(f"{SETS}.E", []), LETTERS),
    ("small graph", put(f"{SETS}.C", ["d"]), "two letters share a node"),
    ("small graph", put(f"{SETS}.C", ["z"]), "no variable z"),
    ("small graph", put(f"{SETS}.A", []), "each side of a statement needs a variable"),
    ("ribbon", add(f"{SETS}.c", "v"), LETTERS),
    ("ribbon", keep("graph.edges", 1), "the graph has the conclusion"),
    ("kinds agree", put("verdict", "no"), mismatch("invariant", "no")),
    ("kinds agree", put("missing", s("a _||_ b")), mismatch("invariant", "yes")),
    ("kinds agree", keep(STATES, 1), "one set of states for each conclusion"),
    (
        "kinds agree",
        both(put("question.kinds", ["mixed", "lwf"]), put("criterion", "m-separation and c-separation")),
        "at a ribbon those are not this reading's paths",
    ),
    (
        "kinds agree",
        both(put("question.kinds", ["amp", "lwf"]), put("criterion", "AMP separation and c-separation")),
        LEAVES,
    ),
    ("kinds agree", put("question.kinds", None), EITHER),
    ("kinds agree", put("question.first", {"kind": "dag", "nodes": [], "edges": []}), EITHER),
    ("kinds differ", put("missing", s("a _||_ b")), NOT_NAMED),
    ("kinds differ", put("separating", 1), NOT_NAMED),
    ("kinds differ", put("evidence.conclusion", 1), "the graph lacks the premise"),
    ("kinds differ", put("graph.edges.1.1", "<->"), "The graph is no chain graph (lwf)"),
    ("difference", put("question.second", None), EITHER),
    ("difference", put("question.criterion", UNDIRECTED), EITHER),
    ("difference", borrow("graph", "kinds differ"), "a graph is shown only where two kinds are compared"),
    # A table that obeys S1–S6 gives a closed model, but nothing else that is known of the kind.
    ("own countermodel", put("question.from", "local"), "the countermodel lacks the premise"),
    ("own countermodel", add("question.axioms", "weak-transitivity"), "not known to be closed"),
    *(
        (name, both(put("graph.criterion", M_WALK), put("evidence.model.graph.criterion", M_WALK)), reason)
        for name, reason in [("some graph", "a user's table stands for no"), ("in a graph", "stands for no")]
    ),
]
