"""Least sets of axioms and premises, against published values and the naive closure."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reasoner as r
from tests import oracles
from tests.answers import public_graph
from tests.strategies import as_statement, premise_lists, sketches

EXAMPLES = Path(__file__).parents[2] / "examples"


def least(items, suffices):
    found = [chosen for chosen in oracles.subsets(items) if suffices(chosen)]
    return {one for one in found if not any(other < one for other in found)}


@pytest.mark.parametrize(
    ("graph", "table"),
    [
        ("1--2--3--4", {"pairwise": "S1 S2 S5", "local": "S1 S2 S3"}),
        ("1--2--3--4--5", {"pairwise": "S1 S2 S5", "local": "S1 S2 S3 S5"}),
        ("1--2--3--4--1", {"pairwise": "", "local": ""}),
        ("1->2->3->4", {"pairwise": "S1 S2 S3 S4 S5", "local": "S1 S2 S3 S4"}),
        ("1<->2<->3<->4", {"pairwise": "S1 S3 S6"}),
    ],
)
def test_the_known_sets(graph, table):
    answer = r.sufficiency(graph)
    assert {start: answer.table[start] for start in table} == {
        s: (tuple(x.split()),) for s, x in table.items()
    }
    assert r.verify(answer.to_json()).verdict == "yes"


@settings(max_examples=10)
@given(sketches(fewest=4, most=4), st.data())
def test_for_a_graph(sketch, choices):
    start = choices.draw(st.sampled_from(oracles.PROPERTIES[sketch.kind]))
    premises, required = oracles.markov(sketch, start), oracles.separations(sketch)
    answer = r.sufficiency(public_graph(sketch), start)
    assert set(map(frozenset, answer.minimal)) == least(
        oracles.AXIOMS, lambda a: required <= oracles.closure(premises, a)
    )


@settings(max_examples=20)
@given(premise_lists(most=4), st.data())
def test_for_a_goal(premises, choices):
    closure = oracles.closure(premises, oracles.AXIOMS)
    goal = choices.draw(st.sampled_from(sorted(closure, key=lambda t: str(as_statement(t)))))
    answer = r.sufficiency(goal=as_statement(goal), premises=list(map(as_statement, premises)))
    assert set(map(frozenset, answer.minimal)) == least(
        oracles.AXIOMS, lambda a: goal in oracles.closure(premises, a)
    )
    distinct = list(set(premises))
    expected = least(
        range(len(distinct)), lambda c: goal in oracles.closure([distinct[i] for i in c], oracles.AXIOMS)
    )
    assert {
        frozenset(distinct.index(s.sets) for s in claims) for claims in answer.minimal_premises
    } == expected
    assert r.verify(answer.to_json()).verdict == "yes"


def test_no_set_suffices_for_what_does_not_follow():
    answer = r.sufficiency(goal="a _||_ b", premises=["a _||_ b | c"])
    assert (answer.verdict, answer.minimal, r.verify(answer).verdict) == ("no", (), "yes")


@pytest.mark.parametrize("options", [{"engine": "diagram"}, {"axioms": "gaussoid"}])
def test_on_a_large_graph_some_engines_and_rules_keep_the_semigraphoid_axioms(options):
    answer = r.sufficiency(" -- ".join(map(str, range(9))), "local", **options)
    assert answer.minimal == (("S1", "S2", "S3", "S4", "S5"),)
    assert "S1–S4 are kept" in str(answer)


CVC5 = """
import cvc5, sys
solver = cvc5.Solver(cvc5.TermManager())
parser = cvc5.InputParser(solver)
parser.setFileInput(cvc5.InputLanguage.SMT_LIB_2_6, sys.argv[1])
while not (command := parser.nextCommand()).isNull():
    print(command.invoke(solver, parser.getSymbolManager()), end="")
"""


@pytest.mark.parametrize(
    "ask",
    [
        lambda: r.check(EXAMPLES / "lecture-ug.txt", "pairwise"),
        lambda: r.check(EXAMPLES / "lecture-ug.txt", "pairwise", axioms="graphoid"),
        lambda: r.check("1 -- 2 -- 3 -- 4", "local", axioms="S1,S2"),
        lambda: r.check("1 -- 2", "local"),
        lambda: r.prove('"a|) (assert false)" _||_ b, c', ['"a|) (assert false)" _||_ b']),
        lambda: r.prove("a _||_ b, c or b _||_ a, c", ["a _||_ b", "a _||_ b | c"], axioms="gaussoid"),
        lambda: r.prove("not a _||_ b, c", ["not a _||_ b"]),
    ],
)
def test_cvc5_reaches_the_same_verdict(ask, tmp_path):
    answer = ask()
    answer.save(tmp_path / "problem.smt2")
    printed = subprocess.check_output([sys.executable, "-c", CVC5, tmp_path / "problem.smt2"], text=True)
    assert printed.strip() == ("unsat" if answer else "sat")
