"""Constructed proofs, theorems and small failures, where no closure is computed."""

import random
import time
from types import SimpleNamespace

import pytest

import reasoner as r
from reasoner import limits
from reasoner.engines.diagrams import families
from reasoner.engines.diagrams.diagram_closure import DiagramClosure
from reasoner.engines.proofs import constructions
from tests import mixed_oracles as oracle
from tests.answers import assert_nothing_is_spare, verified


def sparse(kind, size, chance):
    pairs = (sorted(chance.sample(range(size), 2)) for _ in range(size))
    marks = {"admg": ["->", "->", "<->"]}.get(kind, oracle.MARKS[kind][:1])
    edges = [f"x{u} {chance.choice(marks)} x{v}" for u, v in pairs]
    return r.Graph.parse(";".join([*(f"x{v}" for v in chance.sample(range(size), size)), *edges]), kind)


@pytest.mark.parametrize(
    ("kind", "start", "axioms", "size"),
    [
        ("dag", "local", "semigraphoid", 600),
        ("dag", "ordered-local", "semigraphoid", 600),
        ("admg", "ordered-local", "semigraphoid", 600),
        ("ug", "local", "graphoid", 150),
        ("ug", "pairwise", "graphoid", 40),
        ("bidirected", "pairwise", "+S6", 600),
        ("bidirected", "local", "+S6", 600),
    ],
)
def test_each_separation_has_a_proof_and_nothing_else_has(kind, start, axioms, size):
    chance = random.Random(kind + start)
    for graph in sparse(kind, size, chance), *(sparse(kind, 12, chance) for _ in range(6)):
        for _ in range(8):
            names = chance.sample(graph.nodes, chance.randint(3, 11))
            goal = r.Statement(*map(frozenset, (names[:1], names[1:3], names[3:])))
            answer = verified(r.prove(goal, graph=graph, from_=start, axioms=axioms))
            assert bool(answer) == graph.separated(*goal.sets)
            if answer:
                assert_nothing_is_spare(answer.evidence, [goal.sets])


def test_beyond_the_diagrams_check_uses_a_theorem_or_a_few_nodes():
    graph = sparse("ug", 700, random.Random(0))
    answer = r.check(graph, "local", axioms="graphoid")
    assert (answer.verdict, answer.evidence.kind, r.verify(answer).verdict) == ("yes", "theorem", "yes")
    answer = verified(r.check(graph, "local"))
    assert (answer.verdict, answer.closing) == ("no", (("S5",),))
    assert len(answer.evidence.model.variables) <= 5
    assert r.check(graph, "local", engine="diagram").verdict == "unknown"


@pytest.fixture
def closures_out_of_reach(monkeypatch):
    """The sizes of the large problems that were tried. Each uses up its time, and as much again."""
    tried, start = [], DiagramClosure.__init__
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + clock.lost, lost=0)

    def overrun(closure, problem):
        if problem.size > 5:
            tried.append(problem.size)
            clock.lost += 1.8 * limits.seconds_left()
            limits.checkpoint()
        start(closure, problem)

    monkeypatch.setattr(limits, "time", clock)
    monkeypatch.setattr(DiagramClosure, "__init__", overrun)
    return tried


def test_a_yes_by_a_theorem_needs_no_closure_even_for_its_counts(closures_out_of_reach):
    answer = r.check(" -> ".join(f"x{v}" for v in range(24)), "local")
    assert (answer.evidence.kind, answer.derived, answer.required) == ("theorem", 973078527, 973078527)
    assert closures_out_of_reach == []


def test_a_closure_that_overruns_leaves_the_verdict_standing(closures_out_of_reach):
    answer = r.check(sparse("ug", 40, random.Random(0)), "pairwise", counts=True)
    assert (answer.verdict, answer.required, closures_out_of_reach) == ("no", None, [40, 40])
    assert any("cut short" in note for note in answer.notes)


@pytest.mark.parametrize("start", ["local", "pairwise"])
def test_costly_counts_come_only_when_asked_for(start, monkeypatch):
    monkeypatch.setattr(families, "_CHEAP_WORK", 100)
    graph = sparse("dag", 12, random.Random(0))
    quick, asked = r.check(graph, start), r.check(graph, start, counts=True)
    closed = r.check(graph, start, engine="diagram")
    assert (quick.verdict, quick.checked, quick.required) == (closed.verdict, True, None)
    assert (asked.verdict, asked.derived, asked.required) == (closed.verdict, closed.derived, closed.required)


def test_sufficiency_needs_no_closure_on_a_network(closures_out_of_reach):
    answer = r.sufficiency(graph=sparse("ug", 40, random.Random(0)), from_="pairwise")
    assert (answer.minimal, closures_out_of_reach) == ((("S1", "S2", "S5"),), [])


@pytest.mark.usefixtures("closures_out_of_reach")
def test_a_proof_past_its_limit_is_a_yes_only_by_a_theorem(monkeypatch):
    monkeypatch.setattr(constructions, "MAX_STEPS", 5)
    asked = {"graph": " -> ".join(f"x{v}" for v in range(20)), "from_": "pairwise-nondescendant"}
    answer = r.prove("x0 _||_ x19 | x10", axioms="graphoid", **asked)
    assert (answer.verdict, answer.evidence.kind) == ("yes", "theorem")
    assert r.prove("x0 _||_ x9 | x10", axioms="graphoid", **asked).verdict == "no"
    forked = {
        "graph": f"{asked['graph']}; x19 -> a; x19 -> b; x19 -> c",
        "from_": "pairwise",
        "axioms": "+S5",
    }
    assert r.prove("x0, a _||_ b, c | x19", **forked).verdict != "yes"


@pytest.mark.parametrize("ask", [r.prove, r.implies])
def test_a_theorem_backs_only_its_own_part_of_a_goal(ask, monkeypatch):
    monkeypatch.setattr(constructions, "MAX_STEPS", 5)
    chain, goal = " -> ".join(f"x{v}" for v in range(20)), "x0 _||_ x19 | x10 and x2 _||_ x0 | x1"
    answer = ask(goal, graph=chain, from_="local")
    assert r.verify(answer).verdict == "yes"
    assert [each.evidence.kind for each in answer.evidence.instances] == ["theorem", "proof"]
    assert "the theorem dag_local" in str(answer)
    cited = ask(goal, graph=r.Graph.parse(chain, "lwf"), from_="block-recursive")
    assert (cited.evidence.kind, cited.checked) == ("theorem", False)


@pytest.mark.usefixtures("closures_out_of_reach")
def test_the_least_axioms_stand_when_the_least_premises_are_out_of_reach():
    answer = r.sufficiency(
        goal="x0 _||_ x19 | x10", graph=" -> ".join(f"x{v}" for v in range(20)), from_="local"
    )
    assert (answer.minimal, answer.minimal_premises) == ((("S1", "S2", "S3", "S4"),), ())
    assert "cut short" in answer.notes[-1]


def test_a_proof_is_told_in_sets():
    sides = [f"a b c _||_ y{i} | " + " ".join(f"y{k}" for k in range(i)) for i in range(7)]
    for engine in ("z3", "diagram"):
        steps = verified(r.prove("a b c _||_ y0 y1 y2 y3 y4 y5 y6", sides, engine=engine)).evidence.steps
        assert [step.rule for step in steps if step.rule != "premise"] == ["S4"] * 6


def test_symmetry_is_folded_away_in_the_text():
    answer = r.prove("c _||_ a", ["b _||_ a", "a _||_ c | b"])
    assert [step.rule for step in answer.evidence.steps].count("S1") == 2
    assert "4. c _||_ a" in str(answer) and "S1 symmetry of" not in str(answer)
