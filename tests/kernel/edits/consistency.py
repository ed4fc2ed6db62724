"""Whether premises can all hold, and questions within a kind of graph."""

from tests.kernel.certificates import EDITS, add, borrow, both, denied, good, keep, mismatch, put, s, within

OWN_AXIOMS = "A class brings its own axioms, and takes no other rule"
EACH_CONFLICT = "each conflict has its own refutation, and it and the claims to drop are premises"
WITH_A_MODEL = "the claims to drop come with a model of the rest"
OTHER_GRAPH = "the graph that is shown is not that of the evidence"
STILL_OPEN = "a case ends, though a graph may still have the premises"
NO_MARKS = "checked with no node latent or selected"
NOT_CLOSED = "the graph's model is not known to be closed"
BREAKS = "breaks a premise with 'not' or 'or'"
NO_SUCH_EDGE = "which is no edge that the graph may have"
COMPUTATION = {"kind": "computation", "engine": "z3"}
SPLITS = "evidence.splits"


def witness(edit, key, value, holder="evidence"):
    """Changes the graph that is shown, and that of the evidence alike."""
    return both(edit(f"graph.{key}", value), edit(f"{holder}.model.graph.{key}", value))


def taken(path, name, key="evidence"):
    return put(path, lambda _: good(name)[key])


def on_three_nodes(graph):
    return graph | {"nodes": ["a", "b", "c"], "edges": []}


#: With d, the conflict between `a _||_ b` and its opening by c takes other cases than without.
WITHOUT_D = [["a", "--", "b"], None, None]

ROWS = [
    # Cases on edges.
    ("every graph", put("verdict", "no"), mismatch("branching", "no")),
    ("every graph", within("gaussian"), mismatch("branching", "yes")),
    ("proof", borrow("evidence", "every graph"), mismatch("branching", "yes")),
    ("every graph", keep(SPLITS, 0, -1), "the tree of cases is not finished"),
    ("every graph", put(SPLITS, []), "the tree of cases is not finished"),
    ("every graph", add(SPLITS, None), "the tree of cases goes on after its last case"),
    ("every graph", put(SPLITS, [None]), STILL_OPEN),
    ("every graph", put("question.premises", []), STILL_OPEN),
    ("every graph", put("question.premises.0", s("a _||_ c")), STILL_OPEN),
    ("every graph", put("question.goal", denied("a _||_ b | c")), STILL_OPEN),
    (
        "every graph",
        put(
            "question.premises.0", lambda old: [{"statement": x, "holds": True} for x in (old, s("a _||_ c"))]
        ),
        STILL_OPEN,
    ),
    ("every graph", within("lwf"), STILL_OPEN),
    ("every graph", within("mixed"), STILL_OPEN),
    ("every graph", within("dag"), f"a -- b, {NO_SUCH_EDGE}"),
    *(("every graph", put(f"{SPLITS}.0", ["a", "--", end]), NO_SUCH_EDGE) for end in "az"),
    # An edge that is split on again closes no other case.
    ("every graph", put(SPLITS, [["a", "--", "c"], ["a", "--", "c"], None, None, None]), STILL_OPEN),
    ("in no dag", within("admg"), STILL_OPEN),
    ("in no dag", keep("conflicts.0", 1), STILL_OPEN),
    ("against a graph", add("question.graph.edges", ["a", "->", "b"]), STILL_OPEN),
    # A node that a conflict does not name may still connect.
    ("no graph", put(SPLITS, WITHOUT_D), STILL_OPEN),
    ("in no graph", put("evidence.refutations.0.splits", WITHOUT_D), STILL_OPEN),
    # What holds of distributions need not hold of graphs, nor of one kind what holds of another.
    ("inequality", within("dag"), "Shannon's inequalities hold for distributions"),
    ("in no table", within("dag"), "Shannon's inequalities hold for distributions"),
    ("algebra", within("dag"), mismatch("algebra", "yes")),
    ("table", within("dag"), mismatch("distribution", "no")),
    ("in a matrix", within("dag"), "evidence of the kind covariance does not establish"),
    ("can hold", within("dag"), "evidence of the kind countermodel does not establish"),
    ("can hold", within("discrete"), "evidence of the kind countermodel does not establish"),
    ("every graph by axioms", within("dual-amp"), "uses 'S6', which is not among the question's axioms"),
    ("rule split", both(put("command", "implies"), within("mixed")), "that 'weak-transitivity' leaves open"),
    ("every graph", add("question.axioms", "strong-union"), OWN_AXIOMS),
    ("in no graph", add("question.axioms", "strong-union"), OWN_AXIOMS),
    ("in a graph", put("question.rules", ["rule mine: A _||_ B => B _||_ A"]), OWN_AXIOMS),
    # The graph that is a counterexample, or a model.
    *(
        row
        for name in ("some graph", "in a graph")
        for row in [
            (name, within("admg"), "a graph of the kind dag stands for no graph of the kind admg"),
            (name, both(within("gaussian"), witness(put, "kind", "lwf")), "stands for no regular Gaussian"),
            (name, both(within("dual-amp"), witness(put, "kind", "dual-amp")), NOT_CLOSED),
            (
                name,
                witness(put, "criterion", (EDITS / "turn.walk").read_text()),
                "a graph with a user's table stands for no",
            ),
            (name, witness(put, "selected", ["c"]), NO_MARKS),
            (name, witness(put, "latent", ["c"]), NO_MARKS),
            (name, witness(add, "nodes", "d"), "nodes are not the question's variables"),
            (name, witness(add, "edges", ["a", "->", "b"]), "lacks the premise a _||_ b"),
            (name, witness(add, "edges", ["a", "<->", "c"]), "it has the edge a <-> c"),
            (name, witness(add, "edges", ["c", "->", "a"]), "it has the cycle"),
            (name, put("graph.edges", []), OTHER_GRAPH),
            (name, put("graph.selected", ["c"]), OTHER_GRAPH),
        ]
    ),
    ("some graph", witness(put, "edges", []), "has the goal, which it should lack"),
    ("in a graph", witness(put, "edges", []), BREAKS),
    ("every graph", borrow("graph", "some graph"), OTHER_GRAPH),
    ("in a table", borrow("graph", "in a graph"), OTHER_GRAPH),
    ("in a graph", put("question.within", None), "a graph is shown only within a class"),
    ("can hold", both(borrow("evidence", "in a graph"), add("question.axioms", "strong-union")), NOT_CLOSED),
    # A yes.
    ("can hold", put("verdict", "no"), mismatch("model", "no")),
    ("can hold", put("verdict", "unknown"), mismatch("model", "unknown")),
    ("can hold", borrow("evidence", "countermodel"), mismatch("countermodel", "yes")),
    *(
        ("can hold", borrow(key, "conflicts"), mismatch("model", "yes"))
        for key in ("conflicts", "drop", "rest")
    ),
    ("can hold", add("question.premises", s("a _||_ c")), "lacks the premise a _||_ c"),
    ("can hold", add("question.premises", denied("a _||_ d")), BREAKS),
    ("can hold", add("question.premises", []), BREAKS),
    ("can hold", add("evidence.model.statements", s("a _||_ c | b")), "is not closed under S4"),
    ("in a table", add("question.premises", denied("a _||_ b")), BREAKS),
    ("in a table", add("question.premises", denied("a _||_ d")), "variables are not those of the question"),
    ("in a matrix", within("discrete"), "covariance is no discrete distribution"),
    # A no.
    ("conflicts", put("verdict", "yes"), mismatch("conflicts", "yes")),
    ("conflicts", put("verdict", "unknown"), mismatch("conflicts", "unknown")),
    ("conflicts", put("conflicts", None), EACH_CONFLICT),
    ("conflicts", both(put("conflicts", []), put("evidence.refutations", [])), EACH_CONFLICT),
    ("conflicts", keep("conflicts", 1), EACH_CONFLICT),
    ("conflicts", keep("evidence.refutations", 1), EACH_CONFLICT),
    ("conflicts", keep("question.premises", 1), EACH_CONFLICT),
    ("conflicts", add("drop", s("c _||_ d")), EACH_CONFLICT),
    ("conflicts", put("conflicts", lambda old: old[::-1]), "is not one of the question's premises"),
    ("conflicts", put("conflicts.1", [s("b _||_ a")]), "the cases are not all that 'premise' leaves open"),
    ("conflicts", taken("evidence.refutations.0", "every graph"), "the kind branching does not establish"),
    ("conflicts", keep("question.axioms", 1), "uses 'S1', which is not among the question's axioms"),
    # What is left after the drop.
    ("conflicts", put("drop", None), WITH_A_MODEL),
    ("conflicts", put("rest", None), WITH_A_MODEL),
    ("in no graph", both(put("drop", None), put("rest", None)), WITH_A_MODEL),
    ("conflicts", put("drop", []), BREAKS),
    ("conflicts", put("drop", [s("b _||_ d")]), BREAKS),
    ("conflicts", add("question.premises", s("c _||_ d")), "lacks the premise c _||_ d"),
    ("in no graph", put("graph.edges", []), OTHER_GRAPH),
    ("in no graph", witness(put, "selected", ["c"], "rest"), NO_MARKS),
    (
        "in no graph",
        both(put("graph", on_three_nodes), put("rest.model.graph", on_three_nodes)),
        "nodes are not the question's variables",
    ),
    ("against a graph", witness(add, "edges", ["a", "--", "b"], "rest"), "lacks the premise"),
    # A computation in one part excuses no other.
    ("conflicts", both(put("evidence.refutations.0", COMPUTATION), put("drop", [])), BREAKS),
    ("in no graph", both(put("rest", COMPUTATION), put("evidence.refutations.0.splits", [None])), STILL_OPEN),
    # With a further variable, the cases on the graph's nodes would not be all.
    (
        "against a graph",
        both(add("question.premises", s("a _||_ z")), add("drop", s("a _||_ z"))),
        "There is no variable z",
    ),
    ("cut", put("question.dependences", [0]), "evidence is for one statement, and not for a list of queries"),
]
