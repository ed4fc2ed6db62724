"""Whether test results agree, against brute force on four variables and on logs of real networks."""

import gzip
import json
import pickle
import random
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import reasoner as r
from examples import pc_search
from reasoner.cli.main import run
from tests import worlds

EXAMPLES = Path(__file__).parents[2] / "examples"
SETTINGS = [*worlds.FAMILIES, *worlds.KINDS]
CONTRACTION = ["a _||_ b", "a _||_ c | b", "not a _||_ c"]


def test_the_oracle_has_the_published_numbers_of_models():
    counts = {"semigraphoid": 26424, "graphoid": 6482, "compositional-graphoid": 2084, "gaussoid": 679}
    counts |= {"dag": 185, "lwf": 200, "amp": 224, "mvr": 224}
    assert {setting: len(worlds.worlds(setting)) for setting in counts} == counts


@pytest.mark.parametrize("setting", SETTINGS)
def test_against_every_model_and_graph_on_four_variables(setting):
    chance = random.Random(setting)
    logs = [worlds.random_log(setting, chance) for _ in range(16)]
    assert {worlds.assert_as_brute_force(log, setting).verdict for log in logs} == {"yes", "no"}


@pytest.mark.parametrize("engine", ["z3", "diagram"])
def test_the_other_engines_agree(engine):
    chance = random.Random(engine)
    for _ in range(10):
        worlds.assert_as_brute_force(worlds.random_log("graphoid", chance), "graphoid", engine=engine)


@pytest.mark.parametrize("setting", ["graphoid", "gaussoid", "dag"])
def test_weights_decide_what_is_dropped(setting):
    chance = random.Random(setting)
    for _ in range(8):
        rows = [
            (*a, *b, ",".join(given), chance.choice([0.001, 0.5]), chance.choice([0, 0.1, 0.3, 1, 2.5]))
            for a, b, given in chance.sample(worlds.QUERIES, 14)
        ]
        worlds.assert_as_brute_force(pd.DataFrame(rows, columns=["x", "y", "given", "p", "weight"]), setting)


@pytest.mark.parametrize("setting", worlds.FAMILIES)
def test_knowledge_against_every_model(setting):
    chance = random.Random(setting)
    for _ in range(25):
        worlds.assert_knowledge_as_brute_force(worlds.random_log(setting, chance), setting)


@pytest.mark.parametrize("kind", worlds.KINDS)
def test_implies_against_every_graph(kind):
    chance = random.Random(kind)
    for _ in range(20):
        worlds.assert_implies_as_brute_force(worlds.random_log(kind, chance, most=8), kind)


@pytest.mark.parametrize("kind", [kind for kind in worlds.KINDS if kind != "mixed"])
def test_the_kinds_that_are_said_to_be_gaussoids_are(kind):
    assert set(worlds.worlds(kind).tolist()) <= set(worlds.worlds("gaussoid").tolist())


def test_the_first_conflict_is_a_shortest_one():
    chance, models = random.Random(0), worlds.worlds("graphoid")
    for _ in range(30):
        log = [claim for claim in worlds.random_log("graphoid", chance, most=10) if " or " not in claim]
        sizes = (
            n for n in range(len(log) + 1) for c in combinations(log, n) if not worlds.can_hold(models, c)
        )
        answer = r.consistent(log, axioms="graphoid") if log else None
        assert next(sizes, None) == (len(answer.conflicts[0]) if answer is not None and not answer else None)


def test_discrete_distributions_against_the_published_list(data):
    lines = (data / "models" / "discrete4.txt").read_text().split()
    models = np.array([int(line.translate({48: "1", 49: "0"})[::-1], 2) for line in lines])
    chance, verdicts = random.Random(0), set()
    for _ in range(20):
        log = worlds.random_log("semigraphoid", chance, most=7)
        verdicts.add(bool(answer := r.consistent(log, within="discrete")))
        assert bool(answer) == worlds.can_hold(models, log) and answer.checked
        assert all(not worlds.can_hold(models, conflict) for conflict in answer.conflicts or ())
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("claims", "holds_in", "fails_in"),
    [
        (["a _||_ b | c", "a _||_ c | b", "not a _||_ b"], "discrete", "positive"),
        (["a _||_ b", "a _||_ c", "not a _||_ b | c"], "positive", "gaussian"),
        (["a _||_ b | c", "a _||_ c | d", "a _||_ d | b", "not a _||_ c | b"], None, "discrete"),
        (["a _||_ c, d", "a, b _||_ d", "not a _||_ b", "not b _||_ c", "not c _||_ d"], "admg", "dag"),
    ],
)
def test_a_wider_class_allows_more(claims, holds_in, fails_in):
    assert r.consistent(claims, within=holds_in).checked and r.consistent(claims, within=holds_in)
    answer = r.consistent(claims, within=fails_in)
    assert not answer and answer.checked and len(answer.drop) == 1 and answer.optimal


def test_a_repeated_or_mirrored_result_is_one_conflict_and_is_dropped_whole():
    assert r.consistent(["a _||_ b", "b _||_ a", "a _||_ b"]).redundant is None
    answer = r.consistent(["a _||_ b", "b _||_ a", "not a _||_ b", "not a _||_ b", "not b _||_ a"])
    assert [list(map(str, conflict)) for conflict in answer.conflicts] == [["a _||_ b", "not a _||_ b"]]
    assert list(map(str, answer.drop)) == ["a _||_ b", "b _||_ a"]
    assert answer.places["not a _||_ b"] == ("premise 3", "premise 4")


def test_the_text_gives_the_lines_the_proof_and_the_suspect(tmp_path, capsys):
    rows = "x,y,given,p\na,b,,0.4\n\na,c,b,0.3\na,c,,0.01\na,b,c,0.02\nb,d,,0.3\n"
    (path := tmp_path / "tests.csv").write_text(rows)
    assert run(["consistent", "--premise-file", str(path)]) == 1
    text = capsys.readouterr().out
    assert f"{path}, line 4" in text and "S4 contraction" in text and "in most of the 2 conflicts" in text
    assert run(["consistent", "--premise-file", str(path), "--alpha", "0.35"]) == 0
    for suffix in "html", "tex", "json":
        assert run(["consistent", "--premise-file", str(path), "-o", str(tmp_path / f"a.{suffix}")]) == 1
    assert run(["verify", str(tmp_path / "a.json")]) == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "no premise"),
        (["-p", "a _||_ b", "--within", "dag", "--axioms", "S1"], "either axioms"),
        (["-p", "a _||_ b", "--within", "dual-amp"], "No separation criterion"),
        (["-p", "a _||_ b", "--within", "dags"], "Did you mean 'dag'"),
    ],
)
def test_bad_input(arguments, cause, capsys):
    assert run(["consistent", *arguments]) == 2 and cause in capsys.readouterr().err


def test_results_beside_a_graph():
    chain = " -> ".join(f"x{i}" for i in range(30))
    assert r.consistent(["x0 _||_ x9 | x4", "not x0 _||_ x9"], graph=chain, from_="local").checked
    answer = r.consistent(["not x0 _||_ x9 | x4", "not x0 _||_ x9"], graph=chain, from_="local")
    assert answer.checked and list(map(str, answer.drop)) == ["not x0 _||_ x9 | x4"] and answer.optimal


def test_other_commands_point_to_consistent():
    assert "reasoner consistent" in str(r.prove("a _||_ d", CONTRACTION))
    assert "reasoner consistent" in str(r.implies("a _||_ d", CONTRACTION))
    with pytest.raises(r.InputError, match="reasoner consistent"):
        r.derive(CONTRACTION).count()


def scattered(size):
    """Results on pairs far apart, which give nothing."""
    return [f"x{i} _||_ x{i + 1} | x{i + 2}" for i in range(0, size - 2, 3)]


@pytest.mark.parametrize("engine", ["auto", "z3"])
def test_rules_with_cases_on_many_variables(engine):
    premises = [*scattered(36), "a _||_ b", "a _||_ b | c", "not a _||_ c"]
    options = {"axioms": "+weak-transitivity", "engine": engine}
    proved, unproved = (r.prove(goal, premises, **options) for goal in ("b _||_ c | a", "a _||_ x0"))
    assert proved and not unproved and proved.checked and unproved.checked
    assert "b _||_ c" in r.derive(premises, **options) and "a _||_ c" not in r.derive(premises, **options)
    answer = r.consistent([*premises, "not b _||_ c"], **options)
    assert answer.checked and [len(conflict) for conflict in answer.conflicts] == [4]


@pytest.mark.parametrize(
    ("rule", "premises", "goal"),
    [
        (
            (EXAMPLES / "studeny.rules").read_text(),
            ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"],
            "a _||_ c | b",
        ),
        (
            "rule turn: A _||_ B | C and A _||_ C | B => B _||_ C | A",
            ["a _||_ b | c", "a _||_ c | b"],
            "b _||_ c | a",
        ),
    ],
)
def test_a_rule_of_ones_own_on_many_variables(rule, premises, goal, tmp_path):
    (path := tmp_path / "own.rules").write_text(rule)
    premises = [*scattered(30), *premises]
    proved, unproved = (r.prove(goal, given, axioms=f"+{path}") for given in (premises, premises[:-1]))
    assert proved and not unproved and proved.checked and unproved.checked


def log_of(data, name):
    return gzip.decompress((data / "logs" / f"{name}.txt.gz").read_bytes()).decode()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"axioms": "graphoid"},
        {"axioms": "gaussoid"},
        {"within": "dag"},
        {"within": "admg"},
        {"within": "gaussian"},
    ],
    ids=str,
)
def test_an_exact_log_is_consistent(data, options):
    answer = r.consistent(log_of(data, "alarm-exact"), **options)
    assert answer and answer.checked


def test_the_graph_of_an_exact_log_is_the_network(data):
    found = r.consistent(log_of(data, "alarm-exact"), within="dag").graph
    assert r.equivalent(found, EXAMPLES / "alarm.txt")


@pytest.mark.parametrize(("axioms", "contradicted"), [("semigraphoid", 39), ("graphoid", 62)])
def test_a_noisy_log(data, axioms, contradicted):
    answer = r.consistent(log := log_of(data, "alarm-noisy"), axioms=axioms)
    assert answer.checked and answer.optimal
    denied = {
        str(claim) for conflict in answer.conflicts for claim in conflict if str(claim).startswith("not ")
    }
    assert len(denied) == contradicted
    dropped = set(map(str, answer.drop))
    assert r.consistent([c for c in answer.question.premises if str(c) not in dropped], axioms=axioms)
    assert answer.to_json() == r.consistent(log, axioms=axioms).to_json()


@pytest.mark.parametrize("options", [{"axioms": "gaussoid"}, {"within": "dag"}], ids=str)
def test_a_noisy_log_where_too_much_follows(data, options):
    answer = r.consistent(log_of(data, "child-noisy"), limit=5, **options)
    assert not answer and answer.checked and len(answer.conflicts) == 5 and 0 < len(answer.drop) < 80


def test_the_other_commands_take_a_log(data):
    log = log_of(data, "alarm-exact")
    for ask in r.prove, r.implies:
        proved, unproved = (ask(goal, log) for goal in ("HISTORY _||_ ARTCO2", "BP _||_ HISTORY"))
        assert proved and not unproved and proved.checked and unproved.checked
    assert r.derive(log).count() == 620
    assert len(json.loads(r.prove("BP _||_ HR", log_of(data, "alarm-noisy")).to_json())["conflict"]) == 3


def test_knowledge_stays_sound_where_too_much_follows(data):
    known = r.Knowledge(axioms="compositional-graphoid")
    assert not any(map(known.add, log_of(data, "child-exact").splitlines()))
    assert known.add("a _||_ b") is known.add("a _||_ c") is None and known.status("a _||_ b | c")


def test_knowledge_is_unchanged_by_a_question_or_a_conflict_and_pickles():
    known = r.Knowledge()
    assert [known.add(claim) for claim in CONTRACTION[::2]] == [None, None]
    assert list(map(str, known.add(CONTRACTION[1]))) == ["a _||_ b", "not a _||_ c", "a _||_ c | b"]
    for each in known, pickle.loads(pickle.dumps(known)):
        assert (len(each), each.status("a _||_ b | c"), each.status("a _||_ c | b")) == (2, None, False)


def test_the_example_saves_tests_and_catches_errors():
    exact, noisy = (pc_search.search(EXAMPLES / "alarm.txt", error_rate) for error_rate in (0, 0.01))
    assert exact.caught == 0 and exact.wrong_edges == 0
    assert noisy.saved > 0 and noisy.caught > 0


UNRELATED = [f"not v{i} _||_ v{i + 1}" for i in range(9)]


@pytest.mark.parametrize("kind", ["dag", "admg", "ug"])
def test_the_axioms_of_a_kind_decide_few_claims_on_many_variables(kind):
    answer = r.consistent(["a _||_ b", "not a _||_ b", *UNRELATED], within=kind, limit=1)
    assert [list(map(str, conflict)) for conflict in answer.conflicts] == [["a _||_ b", "not a _||_ b"]]
    by_cases = r.implies("a _||_ c or b _||_ c", ["a _||_ b", "a _||_ b | c", *UNRELATED], within=kind)
    assert by_cases.verdict == "yes" and by_cases.checked
    assert f"of the kind {kind} on 13 variables" in str(by_cases)


def test_a_limit_after_the_verdict_keeps_the_verdict(monkeypatch):
    def too_late(*_):
        raise r.Undecided("time ran out")

    monkeypatch.setattr("reasoner.questions.consistent._Diagnosis.full_answer", too_late)
    answer = r.consistent(["a _||_ b", "a _||_ c | b", "not a _||_ c", "c _||_ d"])
    assert (answer.verdict, answer.drop, len(answer.conflicts[0])) == ("no", None, 3)
    assert "The answer is cut short: time ran out." in answer.notes and r.verify(answer.to_json())


def test_weights_may_span_the_whole_range_of_floats(tmp_path):
    rows = ["x,y,given,independent,weight", "a,b,,1,1e300", "a,c,b,1,2", "a,c,,0,1", "c,d,,0,1e-310"]
    (path := tmp_path / "log.csv").write_text("\n".join(rows))
    for options in {}, {"within": "dag"}:
        answer = r.consistent(path, **options)
        assert list(map(str, answer.drop)) == ["not a _||_ c"] and answer.optimal


def test_repeated_rows_are_counted_and_placed_as_rows():
    rows = ["a _||_ b", "b _||_ a", "a _||_ b", "not a _||_ b", "not a _||_ b"]
    text = str(r.consistent(rows, redundant=True))
    assert "Without 2 results" in text
    assert "settle 2 results:\n  b _||_ a   premise 2\n  a _||_ b   premise 3" in text


def test_a_wide_premise_is_not_expanded_for_a_conflict_beside_it():
    wide = f"x _||_ {', '.join(f'y{i}' for i in range(30))}"
    answer = r.consistent([wide, "a _||_ b | c", "not a _||_ b | c"], axioms="+chordality")
    assert answer.verdict == "no" and len(answer.conflicts[0]) == 2


def test_a_class_takes_no_engine():
    with pytest.raises(r.InputError, match="takes no engine"):
        r.consistent(["a _||_ b"], within="dag", engine="diagram")


def test_sufficiency_refuses_a_frame_of_premises_without_a_goal():
    with pytest.raises(r.InputError, match="either a graph, or a goal"):
        r.sufficiency("a -- b", "pairwise", premises=pd.read_csv(EXAMPLES / "tests.csv"))


def test_a_log_that_takes_more_chaining_than_the_first_try_allows(monkeypatch):
    monkeypatch.setattr("reasoner.engines.chaining.sparse._WORK_WITH_S6", (40, 0))
    monkeypatch.setattr("reasoner.questions.judges.axioms.outcome", None)  # No other engine is needed.
    # The proof needs composition, and a statement on four variables, which no one claim has.
    conflict = ["a _||_ c | b", "b _||_ d | c", "a _||_ d | c", "not a _||_ d | b"]
    log = [*conflict, *(f"z _||_ {x}" for x in "uvw")]
    log += [f"not {x} _||_ {y}" for x, y in combinations("klmnopqrj", 2)]
    answer = r.consistent(log, axioms="compositional-graphoid", timeout=10)
    assert answer.verdict == "no" and answer.checked and len(answer.conflicts[0]) == len(conflict)
