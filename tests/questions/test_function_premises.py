"""Premises such as H(b | a) = 0: how they are read, what they prove, and that counterexamples have them."""

import random
import re
from collections import defaultdict
from fractions import Fraction
from itertools import product

import pytest

import reasoner as r
from reasoner.api.premises import premise_fields
from reasoner.distributions.table import Table
from reasoner.engines.distributions.determined import with_functions
from reasoner.errors import Undecided
from reasoner.syntax.statements import parse_premises

BALANCE = ["Y(0), Y(1) _||_ T | X", "T _||_ X | e(X)"]
SCORE, IGNORABLE = "H(e(X) | X) = 0", "Y(0), Y(1) _||_ T | e(X)"


def has_function(table, function):
    """By the definition: rows that agree on the arguments agree on the value."""
    values = defaultdict(set)
    for row in table.rows:
        named = dict(zip(table.variables, row, strict=True))
        values[tuple(named[name] for name in sorted(function.of))].add(named[function.value])
    return all(len(its) == 1 for its in values.values())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("H(b|a,c)=0", "H(b | a, c) = 0"),
        ("H(b, d | a) = 0.0  # both", "H(b | a) = 0; H(d | a) = 0"),
        ("H(b) = 0.", "H(b) = 0"),
        ("(H [b given a] == 0)", "H(b | a) = 0"),
        (r"H(e(X) \mid X) = 0", SCORE),
        (r"$\mathrm{H}\left(\pi(X) \,\middle|\, \{X, Z\}\right) = 0$", "H(π(X) | X, Z) = 0"),
        ('H("b)" | Y^{a=0}) = 0', 'H("b)" | Y^{a=0}) = 0'),
        ("H(a) _||_ b", "H(a) _||_ b"),
        ("H(a) -> b -> c", "H(a) _||_ c | b"),
    ],
)
def test_notations(text, expected):
    assert "; ".join(map(str, parse_premises(text))) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((f"H(b | a) {rest}", "only be said to be zero") for rest in ["> 0", "= 0.5", r"\neq 0", "= H(b)"]),
        ("not H(b | a) = 0", "column 5: a function"),
        ("H(b | a) = 0 or a _||_ c", "column 1: a function"),
        ("a _||_ c or H(b | a) = 0", "column 13: a function"),
        ("H(b | a)", "expected '= 0'"),
        ("H(b | a, b) = 0", "b is on both sides"),
        ("H(b | a | c) = 0", "at most one bar"),
        ("H(b | ac) = 0", "ac may be one name"),
    ],
)
def test_bad_premises(text, cause):
    with pytest.raises(r.InputError, match=re.escape(cause)):
        r.prove("a _||_ c", [text])


@pytest.mark.parametrize(
    "ask",
    [
        lambda: r.prove(SCORE, BALANCE),
        lambda: r.separated("X -> e(X)", queries=[SCORE]),
        lambda: r.Knowledge().add(SCORE),
        lambda: r.implies(IGNORABLE, [SCORE], within="positive"),
        lambda: r.implies(IGNORABLE, [SCORE], within="dag"),
        lambda: r.consistent([*BALANCE, SCORE], within="gaussian"),
    ],
)
def test_where_a_function_is_refused(ask):
    with pytest.raises(r.InputError, match="a function"):
        ask()


@pytest.mark.parametrize("ask", [r.prove, r.implies])
def test_the_propensity_score_theorem(ask):
    answer = ask(IGNORABLE, [*BALANCE, SCORE])
    assert (answer.verdict, answer.checked, answer.notes) == ("yes", True, ())
    assert f"{SCORE}: e(X) is a function of X, which gives e(X) _||_ T, Y(0), Y(1) | X." in str(answer)
    without = ask(IGNORABLE, BALANCE)
    assert without.verdict == "no"
    assert [SCORE in note for note in without.notes] == [True]


def test_the_statement_has_every_variable():
    fields, _, _ = premise_fields(["H(b | a) = 0"], None, None, None, (), goal="a _||_ c", further=["d"])
    assert list(map(str, fields["premises"])) == ["b _||_ c, d | a"]
    assert r.prove("b _||_ d | a", ["H(b | a) = 0"], graph="a -> b -> c -> d", from_="local")
    with pytest.raises(r.InputError, match=r"premise 1.*\bz\b"):
        r.prove("a _||_ b", ["H(z | a) = 0"], graph="a -> b", from_="local")


def test_places_and_weights(tmp_path):
    (path := tmp_path / "known.txt").write_text("Known facts\nH(c | a, b) = 0\nH(b | a) = 0\n")
    (log := tmp_path / "log.csv").write_text("x,y,given,p,weight\nb,c,a,0.001,3\n")
    answer = r.consistent([path, log])
    assert answer.question.weights == (1, 3)
    assert list(map(str, answer.drop)) == ["b _||_ c | a"]
    assert answer.places == {
        "b _||_ c | a": (f"{path}, line 3: H(b | a) = 0",),
        "not b _||_ c | a": (f"{log}, line 2",),
    }


@pytest.mark.parametrize(
    ("goal", "premises", "expected"),
    [
        ("T _||_ X", [*BALANCE, SCORE], []),
        ("T _||_ z", [*BALANCE, SCORE], ["No premise mentions z."]),
        ("Y(T) _||_ T", ["Y(T), Y(0) _||_ X | T"], []),
        ("Y(a) _||_ a", ["Y(a) _||_ X | a"], ["which a potential outcome is not"]),
    ],
)
def test_hints(goal, premises, expected):
    notes = r.prove(goal, premises).notes
    assert len(notes) == len(expected)
    assert all(part in note for part, note in zip(expected, notes, strict=True))


def test_intersection_beside_a_function():
    premises = [*BALANCE, SCORE]
    assert "S5" in r.prove("T _||_ X", premises, axioms="graphoid").notes[0]
    assert r.prove(IGNORABLE, premises, axioms="graphoid").notes == ()
    truth = r.prove("Y(0) _||_ X", premises, axioms="gaussoid").truth
    assert (truth.within, truth.verdict) == ("discrete", "no")


def random_question(chance):
    names = list("abcde"[: chance.randint(3, 5)])

    def statement():
        a, b, *rest = chance.sample(names, len(names))
        return f"{a} _||_ {b} | {', '.join(name for name in rest if chance.random() < 0.4)}"

    def function():
        value, *of = chance.sample(names, chance.randint(2, 3))
        return f"H({value} | {', '.join(of)}) = 0"

    return statement(), [function(), *(statement() for _ in range(chance.randint(1, 4)))]


def test_counterexamples_have_the_functions():
    tables = 0
    for seed in range(60):
        goal, premises = random_question(random.Random(seed))
        implied = r.implies(goal, premises)
        opposite = r.consistent([*premises, f"not {goal}"], within="discrete")
        assert bool(implied) != bool(opposite)
        for answer in () if implied else (implied, opposite):
            tables += 1
            assert all(has_function(answer.evidence, each) for each in answer.question.functions)
    assert tables > 40


def test_many_dependences_are_not_shown_by_a_graph():
    pairs = [f"not {u} _||_ {v}" for u, v in product("abc", "def")]
    answer = r.consistent([*pairs, "H(b | a) = 0"], within="discrete")
    assert has_function(answer.evidence, *answer.question.functions)


def noisy(rows):
    """A last variable that is mostly the one before it, and otherwise its opposite."""
    drawn = [((*row[:-1], row[-1] ^ flip), 1 if flip else 2) for row in rows for flip in (0, 1)]
    return Table(*zip(*drawn, strict=True))


def test_noise_is_forgotten():
    a, b = 1, 2
    table = with_functions(noisy([(0, 0), (1, 1)]), [], (a, b, 0), [(b, b, a)], quickly=True)
    assert sorted((row, Fraction(w, table.total)) for row, w in table.rows()) == [
        ((0, 0), 0.5),
        ((1, 1), 0.5),
    ]


def test_noise_that_is_needed_goes_into_an_argument():
    # Without its noise, b would give a away, and the goal would hold.
    a, c, b = 1, 2, 4
    table = with_functions(noisy([(0, 0, 0), (1, 1, 1)]), [(b, c, a)], (a, c, b), [(b, b, a)], quickly=True)
    assert (table.holds((b, b, a)), table.holds((a, c, b))) == (True, False)


def test_no_table_is_unknown():
    a, b = 1, 2
    with pytest.raises(Undecided, match="functions themselves"):
        with_functions(noisy([(0, 0), (1, 1)]), [], (a, b, 0), [(b, b, 0)], quickly=True)


def test_a_function_is_not_settled_by_its_statement():
    assert r.consistent(["b _||_ c | a", "H(b | a) = 0"], redundant=True).redundant == ()
    assert r.consistent(["H(b | a) = 0"], within="discrete").checked


def test_functions_may_be_joined_to_other_premises():
    asked = r.consistent(["H(b | a) = 0; a _||_ d and H(c) = 0"]).question
    assert (list(map(str, asked.functions)), len(asked.premises)) == (["H(b | a) = 0", "H(c) = 0"], 3)
