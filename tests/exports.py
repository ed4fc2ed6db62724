"""An answer of each sort that can be saved as a Lean file."""

import reasoner as r

#: Lean's keywords, signs and own names; those of the file itself; and names that only look alike.
HOSTILE = [
    *["end", "fun", "sorry", "λ", "rec", "eq_1", "_", "_hyg", "_root_", "_@", "[anonymous]", "a✝", "?a"],
    *["M", "S1", "name", "Holds", "answer", "#exit", "-/", "/-", "--", '"', "\\", "`", "{", "}", ",", "|"],
    *["a", "«a»", "«a", "«", "»", "a»b", "a\\u00bbb", '"a\\u00bbb"', '"_hyg"', "a.b", "a'", "a\u200d"],
    *["Variable", "Fin", "Model", "Set", "Proof", "allBut", "given"],
    *["é", "e\u0301", "x y", "x\u00a0y", " ", "1", "01", "Y^{a=1}", "😀", "$x", "⟧"],
]

RULES = """
rule M: a, X _||_ B | C => B _||_ a, X | C
rule fun.é-1 odd-title: M _||_ V, S1 | I => M _||_ V | I, S1 or M _||_ S1 | I, V
rule rec: => a _||_ B | c, d, e
"""


def statement(a, b, given=()):
    return r.Statement(frozenset(a), frozenset(b), frozenset(given))


def path(edge, nodes):
    return f" {edge} ".join(f"x{i}" for i in range(nodes))


def _hostile(_):
    """With a set that is too large for one list, and one that is written by what it lacks."""
    first, *others = *HOSTILE, *(f"v{i}" for i in range(90))
    premises = [statement([first], others[:70], others[70:]), statement(others[1:], others[:1])]
    return r.prove(statement(others[:1], [first], others[1:]), premises)


def _cases(_):
    """With more premises than a theorem has hypotheses."""
    premises = ["a _||_ b, c or not x _||_ y or a _||_ b, d", "y _||_ x", "not x _||_ a"]
    padding = [f"not u{i} _||_ u{i + 1} | w{j}" for i in range(11) for j in range(10)]
    return r.prove("b _||_ a and not a _||_ x, y", [*padding, *premises])


def _own_rules(folder):
    (folder / "own.rules").write_text(RULES, encoding="utf-8")
    rule = "M _||_ V, S1 | I => V _||_ M | I, S1 or S1 _||_ M | I, V"
    return r.prove(rule=rule, axioms=str(folder / "own.rules"))


#: Each takes a folder for its files.
SAMPLES = {
    "hostile names": _hostile,
    "cases": _cases,
    "own rules": _own_rules,
    "weak transitivity": lambda _: r.prove(
        "c _||_ a or not b _||_ a or b _||_ c", ["a _||_ b | c", "H(e | a) = 0"], axioms="gaussoid"
    ),
    "conflict": lambda _: r.prove("x _||_ y and x _||_ a", ["a _||_ b, c", "not b _||_ a"]),
    "basis": lambda _: r.check(path("->", 9), "pairwise", axioms="graphoid"),
    "consistent": lambda _: r.consistent(["a _||_ b", "a _||_ c | b"], whole=True),
    "implies": lambda _: r.implies(
        rule="a _||_ b | L and a _||_ b | c, L and c _||_ d | a, L and c _||_ d | b, L => d _||_ c | L"
    ),
    "implies, by cases": lambda _: r.implies(
        rule="a _||_ b | K, L and b _||_ a | c, K, L => c _||_ a | K, L or b _||_ c | K, L", within="gaussian"
    ),
    "separated": lambda _: r.separated(r.Graph.parse("a -> b -- c <- d", "dual-amp"), "a _||_ d"),
    "sufficiency": lambda _: r.sufficiency(path("--", 4)),
    "rules": lambda _: r.rules("S2,S3,S5,strong-union", axioms="S1"),
}
