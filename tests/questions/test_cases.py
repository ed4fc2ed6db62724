"""Dependences, alternatives, and rules beyond S1–S6, against a naive search for a model."""

import weakref
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reasoner as r
from reasoner.cli.main import run
from reasoner.engines.diagrams.families import Families
from reasoner.logic.axioms import built_in
from tests import oracles
from tests.oracles import triple
from tests.strategies import as_statement, axiom_sets, triples

options = st.tuples(triples("abcd"), st.sampled_from([True, True, False]))
claims = st.lists(options, min_size=1, max_size=2)
PLACES = [(*order[:3], frozenset(order[3:size])) for order in permutations("abcd") for size in (3, 4)]
FURTHER = {
    "weak-transitivity": [
        [
            (triple(a, b, L), False),
            (triple(a, b, L | {c}), False),
            (triple(a, c, L), True),
            (triple(b, c, L), True),
        ]
        for a, b, c, L in PLACES
    ],
    "chordality": [
        [
            (triple(a, b, c + d), False),
            (triple(c, d, a + b), False),
            (triple(a, b, c), True),
            (triple(a, b, d), True),
        ]
        for a, b, c, d in permutations("abcd")
    ],
    "strong-union": [
        [((a, b, c), False), ((a, b, c | {d}), True)]
        for a, b, c in oracles.all_triples("abcd")
        for d in sorted(set("abcd") - a - b - c)
    ],
}


def has_model(clauses, axioms, facts=frozenset()):
    model = oracles.closure(facts, axioms)
    unmet = [clause for clause in clauses if not any((t in model) == holds for t, holds in clause)]
    fewest = min(([t for t, holds in clause if holds] for clause in unmet), key=len, default=None)
    return fewest is None or any(has_model(clauses, axioms, model | {case}) for case in fewest)


def text(claim):
    return " or ".join(f"{'' if holds else 'not '}{as_statement(t)}" for t, holds in claim)


def checked(answer):
    assert r.verify(answer.to_json()).verdict == "yes"
    assert str(answer)
    return answer


@settings(max_examples=150)
@given(st.lists(claims, max_size=5), claims, axiom_sets, st.sampled_from([None, *FURTHER]))
def test_prove(premises, goal, axioms, further):
    # The last premise says nothing, but brings in all four variables.
    listed = [*map(text, premises), "a, b _||_ c, d or not a, b _||_ c, d"]
    clauses = premises + FURTHER.get(further, [])
    follows = not has_model(clauses + [[(t, not holds)] for t, holds in goal], axioms)
    is_consistent = not follows or has_model(clauses, axioms)
    for engine in ("auto", "z3"):
        answer = checked(r.prove(text(goal), listed, axioms=[*axioms, further or "none"], engine=engine))
        assert bool(answer) == follows
        assert (answer.conflict is None) == is_consistent


@settings(max_examples=30)
@given(st.lists(triples("abcd"), max_size=4), st.sampled_from(list(FURTHER)))
def test_derive_keeps_what_every_model_has(premises, further):
    listed = [*map(as_statement, premises), "a, b _||_ c, d or not a, b _||_ c, d"]
    clauses = [[(premise, True)] for premise in premises] + FURTHER[further]
    everything = oracles.elementary(oracles.all_triples("abcd"))
    expected = {t for t in everything if not has_model([*clauses, [(t, False)]], oracles.SEMIGRAPHOID)}
    assert {s.sets for s in r.derive(listed, axioms=f"+{further}")} == expected


def test_a_proof_by_cases_reads_as_one():
    premises = ["a _||_ b", "a _||_ b | c", "not a _||_ c"]
    printed = str(checked(r.prove("b _||_ c | a", premises, axioms="gaussoid")))
    assert "By weak-transitivity and 1 and 2, one of these cases holds" in printed
    assert "contradicts the premise not a _||_ c" in printed


def test_the_conflict_has_no_premise_to_spare():
    premises = ["x _||_ y", "a _||_ b, c", "not u _||_ v", "not a _||_ b | c", "a _||_ d"]
    answer = checked(r.prove("x _||_ u", premises))
    assert "contradict" in str(answer)
    assert str(answer).split("found:")[1].split("\n")[1:3] == ["  a _||_ b, c", "  not a _||_ b | c"]
    with pytest.raises(r.InputError, match="contradict"):
        r.derive(premises).count()


def test_a_dependence_among_many_variables():
    premises = [*r.Graph.parse(" -> ".join(f"x{i}" for i in range(30))).markov("local"), "not x3 _||_ x6"]
    assert checked(r.prove("not x3 _||_ x5", premises))
    assert not checked(r.prove("not x2 _||_ x5 or x20 _||_ x21", premises))


def test_ones_own_rule_is_an_assumption(tmp_path):
    (tmp_path / "my.rules").write_text("# mine\nrule swap: a _||_ b | c, L => a _||_ c | b, L\n")
    answer = checked(r.prove("c _||_ a | b", ["a _||_ b | c"], axioms=f"+{tmp_path}/my.rules"))
    assert answer.assumptions == ("rule swap: a _||_ b | L, c  =>  a _||_ c | L, b",)
    assert "assumptions: rule swap" in str(r.verify(answer))
    assert r.verify(answer.to_json().replace("swap", "S5")).verdict == "no"


def test_variables_that_occur_together_are_not_merged_under_weak_transitivity():
    premises = ["a _||_ b", "a _||_ b | c, d"]
    assert not checked(r.prove("a _||_ c, d or b _||_ c, d", premises, axioms="gaussoid"))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rule x: A _||_ B | C", "line 2, column 21: expected 'and' or '=>'"),
        ("rule x: A _||_ B => not A _||_ C", "no 'not'"),
        ("rule Contraction: A _||_ B => B _||_ A", "line 2: The name Contraction is built in"),
        ("rule first: A _||_ B => A _||_ B | C", "line 2: Two different rules"),
    ],
)
def test_a_malformed_rule_gets_its_line_and_cause(line, message, tmp_path, capsys):
    (tmp_path / "my.rules").write_text(f"rule first: A _||_ B => B _||_ A\n{line}\n")
    assert run(["derive", "--axioms", str(tmp_path / "my.rules")]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rule", "axioms", "verdict"),
    [
        ("A _||_ B, D | C and B _||_ D | C => A, D _||_ B | C", "semigraphoid", "yes"),
        ("A _||_ B | C and A, C _||_ D | B => A _||_ D | C", "gaussoid", "yes"),
        ("A _||_ B | C => A _||_ B | C, D", "compositional-graphoid", "no"),
        ("a _||_ b | c, d and c _||_ d | a, b => a _||_ b | c or a _||_ b | d", "graphoid", "no"),
        ("A _||_ B, D | C => A _||_ B | C and A _||_ D | B, C", "S2,S3", "yes"),
        ("a _||_ b and a _||_ b | c => a _||_ c | b or b _||_ c", "gaussoid", "yes"),
        ("a _||_ b and a _||_ b | C => a _||_ C or b _||_ C", "gaussoid", "no"),
    ],
)
def test_a_rule_for_all_sets(rule, axioms, verdict):
    answer = r.prove(rule=rule, axioms=axioms)
    assert answer.verdict == verdict
    assert verdict == "unknown" or checked(answer) is answer


@pytest.mark.parametrize("name", oracles.AXIOMS)
def test_each_axiom_is_independent_of_the_other_five(name):
    assert not checked(r.prove(rule=str(built_in()[name]), axioms=set(oracles.AXIOMS) - {name}))
    assert checked(r.prove(rule=str(built_in()[name]), axioms=name))


@pytest.mark.parametrize(
    ("goal", "more", "verdict", "conflicting"),
    [("a _||_ b", [], "yes", 0), ("a _||_ d", [], "no", 0), ("a _||_ z", ["not a _||_ b"], "yes", 2)],
)
def test_many_idle_dependences_start_no_search_for_a_graph(monkeypatch, goal, more, verdict, conflicting):
    monkeypatch.delattr("reasoner.engines.consistency.graph_search.GraphSearch.solve")
    idle = [f"not x{i} _||_ x{j} | x{k}" for i, j, k in permutations(range(6), 3)]
    answer = checked(r.prove(goal, ["a _||_ b, c, d, e, f, g, h, i, j, k, l or b _||_ a, c", *more, *idle]))
    assert (answer.verdict, len(answer.conflict or ())) == (verdict, conflicting)


def test_nested_cases_do_not_pile_up_closures(monkeypatch):
    alive, most, start = weakref.WeakSet(), [0], Families.__init__

    def counted(families, order):
        start(families, order)
        alive.add(families)
        most[0] = max(most[0], len(alive))

    monkeypatch.setattr(Families, "__init__", counted)
    assert not r.prove("g _||_ h", [f"a{i} _||_ b{i} or a{i} _||_ c{i}" for i in range(20)])
    assert 0 < most[0] < 10
