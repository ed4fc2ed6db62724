"""Rules as the subject of a question, rules with no premise, and goals with `and`."""

import random
from pathlib import Path

import pytest

import reasoner as r
from tests import oracles

ENCODINGS = Path(r.__file__).parent / "encodings"
CYCLE = "a _||_ b | c, L and a _||_ c | d, L and a _||_ d | b, L => a _||_ c | b, L"
ON_SETS = "A _||_ B | L and A _||_ B | C, L => A _||_ C | L or B _||_ C | L"


def verified(answer):
    assert r.verify(answer.to_json()).verdict == "yes"
    return answer


def random_statement(chance, names, carried=()):
    a, b, *rest = chance.sample(names, len(names))
    return r.Statement(
        frozenset(a), frozenset(b), frozenset([*(v for v in rest if chance.random() < 0.5), *carried])
    )


def random_rule(chance, names):
    """Premises and alternatives, with L given in each."""
    return [
        [random_statement(chance, names, "L") for _ in range(chance.randint(*n))] for n in ((2, 4), (1, 2))
    ]


def spelt(premises, alternatives):
    return f"{' and '.join(map(str, premises))} => {' or '.join(map(str, alternatives))}"


def with_l(statements, variables):
    return [str(r.Statement(s.a, s.b, s.given - {"L"} | set(variables))) for s in statements]


def test_a_rule_in_elementary_form_is_decided_as_its_instances_are():
    chance, verdicts = random.Random(0), []
    for _ in range(25):
        premises, alternatives = random_rule(chance, "abc")
        answer = verified(r.prove(rule=spelt(premises, alternatives), axioms="gaussoid"))
        instance = r.prove(" or ".join(with_l(alternatives, "xy")), with_l(premises, "xy"), axioms="gaussoid")
        assert answer.verdict == instance.verdict
        verdicts.append(answer.verdict)
    assert {*verdicts} == {"yes", "no"}


def test_l_is_carried_where_another_rule_would_give_a_shorter_proof(tmp_path):
    """`short` gives the goal in one step, but only where L is a single variable."""
    own = tmp_path / "own.rules"
    own.write_text(
        "rule short: a _||_ b | c => a _||_ d | c\n"
        "rule one: a _||_ b | L => a _||_ d | b, L\n"
        "rule two: a _||_ b | L and a _||_ d | b, L => a _||_ d | L\n"
    )
    answer = verified(r.prove(rule="a _||_ b | L => a _||_ d | L", axioms=[own]))
    assert {step.rule for each in answer.evidence.instances for step in each.evidence.steps} == {
        "premise",
        "one",
        "two",
    }


def test_a_rule_on_single_variables_does_not_give_its_form_on_sets():
    assert verified(r.prove(rule="weak-transitivity", axioms="gaussoid")).verdict == "yes"
    assert verified(r.implies(rule="weak-transitivity", within="gaussian")).verdict == "yes"
    for answer in r.prove(rule=ON_SETS, axioms="gaussoid"), r.implies(rule=ON_SETS, within="gaussian"):
        assert verified(answer).verdict == "no"
        assert "two variables for C" in str(answer)


def test_a_rule_that_fails_only_for_three_variables_is_unknown(tmp_path):
    own = tmp_path / "own.rules"
    own.write_text("a _||_ b | c => b _||_ a | c\na _||_ b | c, d => b _||_ a | c, d\na _||_ b => b _||_ a\n")
    assert r.prove(rule="a _||_ b | L => b _||_ a | L", axioms=[own]).verdict == "unknown"


@pytest.mark.parametrize(
    ("rule", "holds_within"),
    [
        ("S4", "discrete positive gaussian"),
        ("S5", "positive gaussian"),
        ("S6", "gaussian"),
        ("weak-transitivity", "gaussian"),
        ("strong-union", ""),
        (CYCLE, "discrete positive gaussian"),
        ("A _||_ B | C and A _||_ C | D and A _||_ D | B => A _||_ B", "positive gaussian"),
        ("I1", "discrete positive gaussian"),
        ("=> A _||_ B", ""),
    ],
)
def test_published_rules_in_each_class(rule, holds_within):
    for within in "discrete", "positive", "gaussian":
        assert bool(verified(r.implies(rule=rule, within=within))) == (within in holds_within.split())


def test_with_or_each_value_of_l_may_pick_its_own_alternative():
    """So the table for a no must be allowed to use L, and a yes must cover it."""
    answer = verified(r.implies(rule="a _||_ b, c | L => a _||_ b | L or b _||_ c | L"))
    assert [each.empty for each in answer.evidence.instances] == [(), ("L",)]


def test_the_least_axioms_for_a_rule_are_those_of_the_naive_closure():
    premises = [oracles.triple("A", "BD", "C"), oracles.triple("B", "D", "C")]
    enough = [
        axioms
        for axioms in oracles.subsets(oracles.AXIOMS)
        if oracles.triple("AD", "B", "C") in oracles.closure(frozenset(premises), axioms)
    ]
    answer = verified(r.sufficiency(rule="A _||_ B, D | C and B _||_ D | C => A, D _||_ B | C"))
    assert set(map(frozenset, answer.minimal)) == {x for x in enough if not any(y < x for y in enough)}


def test_sufficiency_varies_a_whole_file_of_rules():
    answer = verified(r.sufficiency(rule=CYCLE, axioms=f"+{ENCODINGS / 'discrete.rules'}"))
    assert answer.minimal == (("E1",),)


def test_the_axioms_are_independent_and_so_are_the_gaussian_rules():
    assert verified(r.rules("compositional-graphoid")).redundant == ()
    assert verified(r.rules(ENCODINGS / "gaussian.rules", axioms="gaussoid")).redundant == ()


def test_of_two_rules_that_give_each_other_only_one_is_dropped(tmp_path):
    own = tmp_path / "paper.rules"
    own.write_text(
        f"cycle: {CYCLE}\n"
        "(E1): a _||_ b | c L; a _||_ c | d L; a _||_ d | b L => a _||_ b | d L; a _||_ c | b L\n"
        "A _||_ B, D | C & B _||_ D | C => A, D _||_ B | C\n"
        "rule S-union: A _||_ B | C, D => A _||_ B | C\n"
    )
    answer = verified(r.rules(own))
    assert {"cycle", "E1", "line3"} <= set(answer.redundant) and "S-union" not in answer.redundant
    own.write_text("\n".join(own.read_text().splitlines()[:3]))
    answer = verified(r.rules(own))
    assert (answer.redundant, answer.drop) == (("cycle", "E1", "line3"), ("line3", "E1"))
    answer.save(tmp_path / "rules.html")
    assert "<h3>With L empty" in (tmp_path / "rules.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("others", ["", "d _||_ e | f, g, h, i, j"], ids=["z3", "chaining"])
def test_a_rule_with_no_premise_gives_its_instances(others, tmp_path):
    (own := tmp_path / "own.rules").write_text("rule pairwise: => a _||_ b\n")
    premises = ["a _||_ c | b", *filter(None, [others])]
    assert verified(r.prove("a _||_ b, c", premises, axioms=f"+{own}")).verdict == "yes"
    assert (
        verified(r.prove("b _||_ c | a", [*premises[1:], "not a _||_ b | c"], axioms=f"+{own}")).verdict
        == "no"
    )
    assert verified(r.consistent([*premises, "not a _||_ b"], axioms=f"+{own}")).conflicts == (
        (r.prove("not a _||_ b").question.goal,),
    )


def test_a_goal_with_and_holds_iff_each_part_does():
    chance, verdicts = random.Random(1), set()
    for _ in range(20):
        premises = [random_statement(chance, "abc") for _ in range(3)]
        goals = [random_statement(chance, "abc") for _ in range(2)]
        closed = oracles.closure(frozenset(oracles.triple(*s.sets) for s in premises))
        answer = verified(r.prove(" and ".join(map(str, goals)), premises))
        assert bool(answer) == all(oracles.triple(*s.sets) in closed for s in goals)
        verdicts.add(answer.verdict)
    assert verdicts == {"yes", "no"}


def test_each_part_of_a_goal_is_about_all_the_variables():
    goal, premises = "a _||_ b and d _||_ a, b, c", ["a _||_ b | c"]
    assert verified(r.implies(goal, premises, within="ug")).graph.nodes == ("a", "b", "c", "d")


def test_a_premise_with_and_is_several():
    assert r.prove("a _||_ c", ["a _||_ b and a _||_ c | b; b _||_ c"]).question.premises == tuple(
        map(r.parse_statement, ["a _||_ b", "a _||_ c | b", "b _||_ c"])
    )


def test_a_markov_chain_is_a_goal():
    assert verified(r.prove("d -> c -> b -> a", ["a -> b -> c -> d"])).verdict == "yes"
    assert verified(r.sufficiency(goal="a _||_ b and a _||_ c | b", premises=["a _||_ b, c"])).minimal == (
        ("S2", "S3"),
    )


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ("a _||_ b or a _||_ c and b _||_ c", "'and' and 'or' do not mix"),
        ("not (a _||_ b and a _||_ c)", "'not' applies to one statement"),
        ("a _||_ b and c", "expected '_||_'"),
    ],
)
def test_an_ambiguous_goal_is_refused(goal, cause):
    with pytest.raises(r.InputError) as refusal:
        r.prove(goal)
    assert cause in str(refusal.value)


def test_a_rule_with_both_kinds_of_letter_follows_from_itself(tmp_path):
    """Weak transitivity gives a proof too, but only where A and B are single variables."""
    (own := tmp_path / "own.rules").write_text(
        "block: A _||_ B | L and A _||_ B | c, L => A _||_ c | L or B _||_ c | L"
    )
    assert verified(r.prove(rule="block", axioms=["gaussoid", own])).verdict == "yes"
    answer = r.sufficiency(rule="block", axioms=["gaussoid", own])
    assert answer.minimal == (("block",),) and (*oracles.AXIOMS, "weak-transitivity") in answer.open


def test_sufficiency_says_no_where_larger_sets_break_the_rule():
    assert verified(r.sufficiency(rule=ON_SETS, axioms="gaussoid")).verdict == "no"


def test_knowledge_applies_rules_to_variables_that_come_later(tmp_path):
    (own := tmp_path / "own.rules").write_text("=> a _||_ b")
    for axioms, follows in (f"+{own}", "a _||_ c"), ("+strong-union", "a _||_ b | c"):
        known = r.Knowledge(axioms=axioms)
        assert known.add("a _||_ b") is known.add("c _||_ d") is None
        assert known.status(follows) and known.add(f"not {follows}") is not None
