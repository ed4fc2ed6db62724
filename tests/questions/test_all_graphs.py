"""`implies --rule` and `equivalent --kind`, against every small graph."""

import json
import random
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import reasoner as r
from reasoner.cli.main import run
from reasoner.graphs.kinds import KINDS
from reasoner.logic.axioms import S1_TO_S6, built_in
from reasoner.questions import all_graphs
from tests import rule_oracles, worlds
from tests.mixed_oracles import Mixed
from tests.rule_oracles import Way
from tools import find_invariants

ENCODINGS = Path(__file__).parents[2] / "encodings"
SAME = "A _||_ B | C => A _||_ B | C"
#: Given C, the walk must go down to it and come back.
DETOUR = "A _||_ B and A _||_ C | B, D and B _||_ C | A, D => A _||_ B | C"


def bare(graph):
    return Mixed(graph.kind, graph.nodes, graph.edges)


def assert_is_right(answer, way, up_to):
    rule = answer.question.rule
    fewest = rule_oracles.fewest_nodes(rule, way, up_to=up_to)
    if answer.verdict == "no":
        clause, size = rule_oracles.clauses(rule)[answer.evidence.conclusion], len(answer.graph.nodes)
        assert rule_oracles.breaks(bare(answer.graph), answer.evidence.sets, clause, way), rule
        assert not answer.smallest or fewest == (size if size <= up_to else None), rule
    else:
        assert fewest is None, rule
    assert answer.verdict == "unknown" or r.verify(answer.to_json()).verdict == "yes", rule


@pytest.mark.parametrize("kind", worlds.KINDS)
def test_random_rules_on_sets(kind):
    chance, seen = random.Random(kind), Counter()
    for _ in range(25):
        rule = rule_oracles.random_rule(chance, "ABCD", chance.randint(1, 3), chance.choice([1, 1, 2]))
        answer = r.implies(rule=rule, within=kind)
        assert answer.smallest or answer.evidence.kind == "invariant"
        assert_is_right(answer, Way(kind), up_to=4)
        seen[answer.verdict] += 1
    assert min(seen["yes"], seen["no"]) >= 2


@pytest.mark.parametrize("kind", ["ug", "dag", "lwf", "mixed"])
def test_random_rules_with_small_letters_and_or(kind, monkeypatch):
    monkeypatch.setattr(all_graphs, "_FOR_ANY", 1_500)
    monkeypatch.setattr(all_graphs, "_BY_LISTING", 40_000)
    chance, seen = random.Random(kind), Counter()
    for number in range(8):
        rule = rule_oracles.random_rule(chance, "abcL", 2, 1 + number % 2, "or")
        answer = r.implies(rule=rule, within=kind)
        assert_is_right(answer, Way(kind), up_to=3 if kind == "mixed" else 4)
        seen[answer.verdict] += 1
    assert seen["yes"] and seen["no"]


@pytest.mark.parametrize("kind", ["dag", "admg", "lwf", "mvr"])
def test_random_tables(kind, tmp_path):
    chance, seen = random.Random(kind), Counter()
    for _ in range(6):
        (tmp_path / "own.walk").write_text(table := rule_oracles.random_table(chance, "pqr"))
        for rule in [*S1_TO_S6, rule_oracles.random_rule(chance, "ABC", 2)]:
            answer = r.implies(rule=rule, within=kind, criterion=tmp_path / "own.walk")
            assert answer.assumptions and (answer.smallest or answer.evidence.kind == "invariant")
            assert_is_right(answer, Way(kind, table), up_to=3)
            seen[answer.verdict] += 1
    assert min(seen["yes"], seen["no"]) >= 5


def test_the_smallest_graph_need_not_be_a_path(monkeypatch):
    answer = r.implies(rule=DETOUR, within="dag")
    assert answer.smallest and len(answer.graph.nodes) == rule_oracles.fewest_nodes(DETOUR, Way("dag")) == 4
    monkeypatch.setattr(all_graphs, "_FOR_A_SMALLER", 0)
    hasty = r.implies(rule=DETOUR, within="dag")
    assert (hasty.checked, hasty.smallest, len(hasty.graph.nodes)) == (True, False, 5)
    assert "smallest" not in str(hasty)


def test_a_side_that_the_walk_misses_gets_a_lone_node():
    answer = r.implies(rule="C _||_ D, E => A _||_ B", within="ug")
    assert len(answer.graph.nodes) == 4 and len(answer.graph.edges) == 1 and answer.smallest


@pytest.mark.parametrize(
    ("rule", "kind", "verdict", "evidence"),
    [
        ("Strong union", "ug", "yes", "invariant"),
        ("strong-union", "dag", "no", "counterexample"),
        ("weak-transitivity", "amp", "yes", "theorem"),
        ("weak-transitivity", "mixed", "no", "counterexample"),
        ("a _||_ b and a _||_ b | c => b _||_ c or c _||_ a", "ug", "yes", "instances"),
        ("chordality", "ug", "no", "counterexample"),
        ("contraction", "dual-amp", "yes", "instances"),
        ("S5", "dual-amp", "no", "counterexample"),
    ],
)
def test_known_rules(rule, kind, verdict, evidence, tmp_path):
    answer = r.implies(rule=rule, within=kind)
    assert (answer.verdict, answer.evidence.kind) == (verdict, evidence)
    assert answer.checked == (evidence != "theorem" and (kind, verdict) != ("dual-amp", "no"))
    for suffix in ".html", ".tex", ".txt":
        answer.save(tmp_path / f"answer{suffix}")


def test_weak_transitivity_is_not_cited_for_a_table_of_ones_own():
    answer = r.implies(rule="weak-transitivity", within="dag", criterion=ENCODINGS / "m.walk")
    assert answer.verdict == "unknown" and "no graph on up to 5 nodes" in answer.evidence.reason


@pytest.mark.parametrize("kinds", list(combinations(worlds.KINDS, 2)), ids=",".join)
def test_two_kinds(kinds):
    answer, ways = r.equivalent(kind=kinds), list(map(Way, kinds))
    assert answer.checked and r.equivalent(kind=kinds[::-1]).verdict == answer.verdict
    size = 4 if answer else len(answer.graph.nodes) - 1
    assert [rule_oracles.fewest_nodes(SAME, *order, up_to=size) for order in (ways, ways[::-1])] == [None] * 2
    if not answer:
        found = [way.separates(bare(answer.graph), *answer.missing.sets) for way in ways]
        assert answer.smallest and found == [answer.separating == 0, answer.separating == 1]
        text = str(bare(answer.graph))
        assert not r.equivalent(*(r.Graph.parse(text, kind) for kind in kinds))


def test_a_table_is_compared_with_that_of_a_kind():
    assert r.equivalent(kind="dag", criterion=ENCODINGS / "lwf.walk").checked
    assert r.equivalent(kind="lwf,amp", criterion=ENCODINGS / "lwf.walk")
    # The table is the same, but mixed graphs go by paths.
    at_a_ribbon = r.equivalent(kind="mixed", criterion=ENCODINGS / "m.walk")
    assert (at_a_ribbon.verdict, at_a_ribbon.separating, at_a_ribbon.checked) == ("no", 0, True)


def test_a_kind_with_no_criterion_is_compared_on_small_graphs():
    answer = r.equivalent(kind="amp,dual-amp")
    assert (answer.verdict, answer.checked, len(answer.graph.nodes)) == ("no", False, 3)
    assert "no graph on up to 4 nodes" in r.equivalent(kind="dual-amp,dag").evidence.reason


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["implies", "--rule", "S5", "--criterion", "my.walk"], "within a kind of graph"),
        (["implies", "--rule", "S5", "--within", "dga"], "There is no kind 'dga'"),
        (["implies", "--rule", "strong-onion", "--within", "dag"], "Did you mean 'strong-union'"),
        (["implies", "--rule", "S5", "--within", "dag", "-p", "a _||_ b"], "takes no others"),
        (["implies", "--rule", "S5", "--within", "dag", "--kind", "dag"], "--kind applies only to --graph"),
        (["implies", "a _||_ b", "--rule", "S5"], "either a goal or a rule"),
        (["implies", "a _||_ b", "--criterion", "x.walk"], "--criterion applies only to --graph"),
        (["implies"], "either a goal or a rule"),
        (["equivalent"], "either two graphs, or else two kinds"),
        (["equivalent", "a -> b", "--kind", "lwf,amp"], "Give a second graph"),
        (["equivalent", "--kind", "lwf"], "--kind takes two kinds"),
        (["equivalent", "--kind", "lwf,amp", "--latent", "a"], "--latent applies only to graphs"),
    ],
)
def test_bad_input(command, message, capsys):
    assert run(command) == 2 and message in capsys.readouterr().err


def test_the_shipped_invariants_show_the_axioms_of_each_kind():
    shown = {}
    for path in (ENCODINGS / "invariants").iterdir():
        certificate = json.loads(path.read_text())
        question = certificate["question"]
        # A proof from the axioms would take for granted what is to be shown.
        assert (certificate["verdict"], certificate["evidence"]["kind"]) == ("yes", "invariant")
        assert r.verify(path).verdict == "yes" and "criterion" not in question
        shown.setdefault(question["rule"], []).append(KINDS[question["within"]])
    for row in KINDS.values():
        for name in set(row.axioms) - {"weak-transitivity"}:
            wider = shown[built_in()[name].body.replace("  ", " ")]
            assert any(each.table == row.table and {*row.edge_types} <= {*each.edge_types} for each in wider)


def test_the_tool_writes_the_shipped_invariants():
    shipped = {path.name: path.read_text() for path in (ENCODINGS / "invariants").iterdir()}
    assert find_invariants.certificates() == shipped


def test_the_sparsest_graphs_are_tried_where_all_are_too_many():
    rule = "B, C _||_ D | A and A, D _||_ B | C => B _||_ A, C | D or B, C, D _||_ A"
    answer = r.implies(rule=rule, within="admg")
    assert (answer.verdict, len(answer.graph.nodes), answer.smallest) == ("no", 4, True)
