"""Proofs, case splits and conflicts."""

from tests.kernel.certificates import add, borrow, both, keep, mismatch, put, s
from tests.oracles import SEMIGRAPHOID


def all_premises_conflict(certificate):
    certificate["conflict"] = certificate["question"]["premises"]


NO_PREMISE = "is not one of the question's premises"
NOT_BEFORE = "rests on a step that does not come before it"
NO_CONFLICT = "a conflict is among the premises, and makes the verdict yes"
SPLIT = "the cases are not all that 'weak-transitivity' leaves open"

ROWS = [
    ("proof", put("verdict", "no"), mismatch("proof", "no")),
    ("proof", borrow("evidence", "cut"), mismatch("cut", "yes")),
    ("proof", put("verdict", "unknown"), mismatch("proof", "unknown")),
    ("proof", put("question.goal", s("a _||_ b, c")), "the last step is not the goal, a _||_ b, c"),
    ("proof", put("question.premises.0", s("a _||_ b | c")), f"a _||_ b | c, d {NO_PREMISE}"),
    ("proof", put("question.axioms", SEMIGRAPHOID), "uses 'S5', which is not among the question's axioms"),
    ("proof", put("question.axioms", ["S5", "S7"]), "There is no axiom 'S7'"),
    ("proof", put("evidence.steps", []), "the last step is not the goal"),
    ("proof", keep("evidence.steps", 0, -1), "the last step is not the goal"),
    ("proof", put("evidence.steps.2.rule", "S4"), "is no instance of rule S4"),
    ("proof", put("evidence.steps.2.rule", "magic"), "uses 'magic'"),
    ("proof", put("evidence.steps.2.rule", "premise"), "uses 'premise'"),
    ("proof", put("evidence.steps.2.rule", "shannon"), "uses 'shannon'"),
    ("proof", put("evidence.steps.2.rule", "assumption"), "uses 'assumption'"),
    ("proof", put("evidence.steps.2", lambda step: step | {"rule": "premise", "from": []}), NO_PREMISE),
    ("proof", put("evidence.steps.2.from", [0]), "is no instance of rule S5"),
    ("proof", put("evidence.steps.2.from", [0, 0]), "is no instance of rule S5"),
    ("proof", put("evidence.steps.2.from", [0, 2]), NOT_BEFORE),
    ("proof", put("evidence.steps.2.from", [-2, -1]), NOT_BEFORE),
    ("proof", put("evidence.steps.0.statement", s("a _||_ b | c")), "is no instance of rule S5"),
    ("proof", put("evidence.steps.0.statement", s("a _||_ z")), "no variable z"),
    ("proof", put("evidence.steps.0.statement.given", ["a"]), "malformed: the three sets must be disjoint"),
    ("proof", put("assumptions", ["none"]), "the assumptions or the criterion named"),
    ("graph proof", add("question.graph.edges", ["a", "--", "d"]), NO_PREMISE),
    ("graph proof", put("question.graph.kind", "dag"), "the assumptions or the criterion named"),
    ("graph proof", both(put("question.graph", None), put("criterion", None)), "no variable d"),
    ("graph proof", put("question.from", None), "need both the graph and a property"),
    ("proof", put("question.from", "local"), "need both the graph and a property"),
    ("graph proof", put("question.from", "local"), NO_PREMISE),
    ("global proof", put("question.graph.edges.1", ["c", "->", "b"]), f"a _||_ b {NO_PREMISE}"),
    ("ordered proof", put("question.order", ["a", "c", "b"]), NO_PREMISE),
    ("ordered proof", put("question.order", ["b", "c", "a"]), "puts b before its parent a"),
    # Case splits.
    ("rule split", put("verdict", "no"), mismatch("cases", "no")),
    ("rule split", keep("evidence.cases", 0, 1), SPLIT),
    ("rule split", put("evidence.cases", []), SPLIT),
    ("rule split", put("evidence.cases", lambda cases: [cases[0], cases[0]]), SPLIT),
    ("rule split", put("evidence.from", [1, 1]), SPLIT),
    ("rule split", put("question.axioms", SEMIGRAPHOID), SPLIT),
    ("rule split", put("evidence.rule", "S4"), "the cases are not all that 'S4' leaves open"),
    ("rule split", put("evidence.from", [1, 4]), "a branch ends on a step that it does not have"),
    ("rule split", put("evidence.from", [1, -1]), "a branch ends on a step that it does not have"),
    # Step 6 is of the first branch alone.
    ("rule split", put("evidence.cases.1.from", [6]), "a branch ends on a step that it does not have"),
    ("rule split", put("evidence.cases.1.steps", []), "a branch does not say which case it is"),
    ("rule split", put("evidence.cases.1.rule", "goal"), "not all that 'goal' leaves open"),
    ("rule split", keep("question.premises", 0, 2), "not all that 'premise' leaves open"),
    ("rule split", put("evidence.steps.0.rule", "case"), "is no case that may be made here"),
    (
        "rule split",
        add("evidence.cases.1.steps", {"statement": s("b _||_ c"), "rule": "case", "from": []}),
        "b _||_ c, is no case that may be made here",
    ),
    ("premise split", keep("evidence.cases", 1), "not all that 'premise' leaves open"),
    (
        "premise split",
        add("question.premises.0", {"statement": s("c _||_ d"), "holds": True}),
        "not all that 'premise' leaves open",
    ),
    ("premise split", put("question.goal", s("a _||_ c")), "not all that 'goal' leaves open"),
    ("contradiction", put("question.goal.0.holds", True), "is no assumption that may be made here"),
    ("contradiction", put("question.premises.0.0.holds", True), "not all that 'premise' leaves open"),
    # Conflicts.
    ("proof", all_premises_conflict, "the last step is not the goal, a contradiction"),
    ("countermodel", all_premises_conflict, NO_CONFLICT),
    ("conflict", add("conflict", s("a _||_ c")), NO_CONFLICT),
    ("rule yes", put("conflict", []), NO_CONFLICT),
    ("conflict", keep("conflict", 1), f"a _||_ b, c {NO_PREMISE}"),
    ("conflict", keep("conflict", 0, 1), "not all that 'premise' leaves open"),
    ("no distribution", add("question.axioms", "S6"), "A class brings its own axioms"),
    # Distributions may stand in for a countermodel, but Shannon's inequalities are no axioms.
    ("yet true", both(put("verdict", "yes"), borrow("evidence", "inequality")), "do not follow from axioms"),
    (
        "false too",
        both(borrow("evidence", "table"), put("evidence.weights", ["1", "0"])),
        "the distribution has the goal",
    ),
    (
        "false too",
        both(borrow("evidence", "table"), add("question.axioms", "S5")),
        mismatch("distribution", "no"),
    ),
]
