"""The text of a certificate's `rules` and `rule`, and the instances that settle a rule."""

import json
import re

from tests.kernel.certificates import add, borrow, both, keep, mismatch, put, s, within

FORM = "A rule has the form 'rule NAME: premises => conclusions'"
NOT_THOSE = "the instances shown are not those that this verdict takes"
NO_PART = "The question has no such part"
NO_OTHERS = "A rule brings its own premises and goal, and takes no others"

#: The command line reads some of these. A certificate has one spelling, so that it can be read in one way.
BODIES = [
    ("A _||_ B", FORM),
    ("A _||_ B => B _||_ A => A _||_ B", FORM),
    ("A ⊥ B => B _||_ A", "'A ⊥ B' is no statement on letters"),
    ("A _||_ B,D => A _||_ B", "'A _||_ B,D' is no statement on letters"),
    ("A _||_ BD => A _||_ B", "'A _||_ BD' is no statement on letters"),
    ("A _||_ B => not B _||_ A", "'not B _||_ A' is no statement on letters"),
    ("A _||_ B => B _||_ A # or not", "is no statement on letters"),
    ("A _||_ B or A _||_ C => B _||_ A", "'A _||_ B or A _||_ C' is no statement on letters"),
    ("A _||_ B => B _||_ A and A _||_ C or B _||_ C", "'B _||_ A and A _||_ C' is no statement on letters"),
    ("A _||_ B =>", "'' is no statement on letters"),
    ("A _||_ B | A => B _||_ A", "the three sets must be disjoint"),
    (f"A _||_ {', '.join('BCDEFGHIJKLM')} => B _||_ A", "at most 12 letters"),
    (f"{' and '.join(['A _||_ B'] * 16)} => B _||_ A", "and 16 statements"),
]


def with_a_set(certificate):
    certificate |= json.loads(re.sub(r"\bc\b", "C", json.dumps(certificate)))


ROWS = [
    *(("own rule", put("question.rules.0", f"rule swap: {body}"), reason) for body, reason in BODIES),
    *(("rule yes", put("question.rule", body), reason) for body, reason in BODIES),
    ("own rule", put("question.rules.0", "swap: A _||_ B => B _||_ A"), FORM),
    ("own rule", add("question.rules", "rule S5: A _||_ B => B _||_ A"), "The name S5 is built in"),
    ("own rule", add("question.rules", "rule premise: A _||_ B => B _||_ A"), "The name premise is built in"),
    ("own rule", add("question.rules", "rule swap: A _||_ B => B _||_ A"), "Two different rules"),
    ("own rule", put("question.rules", []), "There is no axiom 'swap'"),
    ("own rule", put("assumptions", []), "the assumptions or the criterion named"),
    ("own rule", put("question.rules.0", "rule swap: A _||_ B => B _||_ A"), "the assumptions or the"),
    ("rule yes", keep("evidence.instances", 1), NOT_THOSE),
    ("rule yes", put("evidence.instances.1.empty", ["B"]), NOT_THOSE),
    ("rule yes", put("question.rule", lambda rule: f"{rule} and B _||_ D"), NOT_THOSE),
    ("rule yes", put("question.rule", "A _||_ B, D => A _||_ B and D _||_ A | B"), "is not the goal"),
    ("rule yes", put("verdict", "no"), mismatch("proof", "no")),
    ("rule yes", put("verdict", "unknown"), mismatch("proof", "unknown")),
    ("rule yes", borrow("evidence", "proof"), mismatch("proof", "yes")),
    ("proof", borrow("evidence", "rule yes"), mismatch("instances", "yes")),
    ("rule no", put("verdict", "yes"), NOT_THOSE),
    ("rule no", put("evidence.instances", []), NOT_THOSE),
    ("rule no", put("evidence.instances.0.conclusion", 1), NO_PART),
    ("rule no", add("question.axioms", "strong-union"), "only under S1–S4 and elementary rules"),
    ("rule yes", put("question.goal", s("A _||_ B")), NO_OTHERS),
    ("rule no", put("question.premises", [s("A _||_ B | C")]), NO_OTHERS),
    ("rule yes", put("question.from", "local"), NO_OTHERS),
    (
        "rule yes",
        both(put("question.graph", {"kind": "ug", "nodes": [], "edges": []}), put("criterion", "separation")),
        NO_OTHERS,
    ),
    # Weak transitivity is about single variables, so its proof does not carry over to a set C.
    ("rule on variables", with_a_set, "not all that 'weak-transitivity' leaves open"),
    ("rule carried", keep("evidence.instances", 1), NOT_THOSE),
    ("rule carried", put("evidence.instances.0.doubled", ["L"]), NOT_THOSE),
    ("rule doubled", put("evidence.instances.0.doubled", []), "C'"),
    # With `or`, each value of L may pick its own alternative, so L empty is not enough for tables.
    ("rule in tables", put("question.rule", lambda rule: f"{rule} or b _||_ c | L"), NOT_THOSE),
    ("rule in tables", put("question.criterion", "start a"), "A criterion goes with a rule"),
    ("rule by algebra", with_a_set, mismatch("algebra", "yes")),
    ("rule not in tables", within("positive"), "not strictly positive"),
    ("rule not in tables", borrow("evidence", "table"), mismatch("distribution", "no")),
    ("goals", keep("evidence.instances", 1), NOT_THOSE),
    ("goals", put("question.goals.1", s("b _||_ c")), "is not the goal"),
    ("goals", put("question.goal", s("b _||_ c")), NO_PART),
    ("goals", borrow("evidence", "proof"), mismatch("proof", "yes")),
    ("goals no", put("evidence.instances.0.conclusion", 0), "has the goal"),
    ("goals no", put("question.functions", [{"value": "b", "of": ["a"]}]), "must be among the premises"),
    ("goals no", put("graph.edges", []), "not that of the evidence"),
    ("rule needs", put("evidence.trials", lambda trials: trials[:-1]), "no trial settles the axioms"),
    ("redundant rules", put("verdict", "no"), "not those of the rules that are asked about"),
    ("redundant rules", add("question.asked", "S2"), "not those of the rules that are asked about"),
    ("redundant rules", add("redundant", "other"), "not those of the trials"),
    ("redundant rules", put("evidence.trials.first.axioms", ["first"]), "not under the other axioms"),
    ("redundant rules", put("evidence.trials.other.axioms", ["S2"]), "not under the other axioms"),
    ("redundant rules", add("drop", "first"), "first is not shown to follow from what is left"),
    ("redundant rules", add("drop", "other"), "other is not shown to follow from what is left"),
    ("redundant rules", borrow("evidence", "proof"), mismatch("proof", "yes")),
]
