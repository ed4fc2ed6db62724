"""Counting and listing models: against published values and brute force, with and without Ganak."""

import json
import math
import random
import signal
import subprocess
import sys
from functools import cache
from itertools import combinations, permutations

import psutil
import pytest

import reasoner as r
from reasoner.cli.main import run
from reasoner.engines.counting import families
from reasoner.engines.distributions import witnesses
from tests import mixed_oracles, oracles
from tests.waiting import wait_for


@pytest.fixture(params=["ganak", "diagram"])
def engine(request, monkeypatch):
    if request.param == "ganak":
        pytest.importorskip("pyganak")
    else:
        monkeypatch.setitem(sys.modules, "pyganak", None)  # so that importing it fails
    return request.param


@pytest.mark.parametrize(
    ("axioms", "counts"),
    [
        ("semigraphoid", [22, 26_424]),
        ("graphoid", [18, 6_482]),
        ("+S5,S6", [14, 2_084]),
        ("gaussoid", [11, 679]),
    ],
)
def test_the_published_counts(axioms, counts, engine):
    answers = [r.count(size, axioms=axioms) for size in (3, 4)]
    assert [(answer.count, answer.evidence.engine) for answer in answers] == [(n, engine) for n in counts]
    assert ("right with high probability" in str(answers[0])) == (engine == "ganak")


def test_counts_in_whole_triples(engine):
    assert [r.count(3, axioms=axioms).count for axioms in ("none", "S1")] == [2**18, 2**9]
    assert [r.count(size).count for size in (0, 1, 2)] == [1, 1, 2]
    assert r.count(8, axioms="none").count == 2 ** (4**8 - 2 * 3**8 + 2**8)
    assert len(r.count(8, axioms="none").to_json()) > 15_000


def test_statements_that_no_rule_mentions_are_free(engine, tmp_path):
    (tmp_path / "own.rules").write_text("rule turn: a _||_ b => b _||_ a")
    assert r.count(3, axioms=str(tmp_path / "own.rules")).count == 2 ** (18 - 3)


@pytest.mark.parametrize("size", [6, 7])
def test_a_count_out_of_reach_is_unknown(size, engine):
    answer = r.count(size, timeout=0.5)
    assert (answer.verdict, "pyganak is not installed" in str(answer)) == ("unknown", engine == "diagram")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_counter_ends_with_the_command(ending):
    pytest.importorskip("pyganak")

    def busy_counters():
        children = psutil.Process(command.pid).children(recursive=True)
        return [c for c in children if "ganak.py" in " ".join(c.cmdline()) and c.cpu_times().user > 0.3]

    def has_ended():
        try:
            return counter.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    with subprocess.Popen([sys.executable, "-m", "reasoner", "count", "6", "--timeout", "300"]) as command:
        wait_for(busy_counters)
        [counter] = busy_counters()
        command.send_signal(ending)
    try:
        wait_for(has_ended)
    finally:
        if not has_ended():
            counter.kill()
    assert command.returncode == (130 if ending == signal.SIGINT else -ending)


def sets_of(answer):
    return [frozenset(statement.sets for statement in model) for model in answer.models]


def class_of(model, names, up_to):
    """All the images of a model, by the definitions."""
    if up_to is None:
        return frozenset([model])
    dual = {(a, b, frozenset(names) - a - b - c) for a, b, c in model}
    return frozenset(
        frozenset(oracles.unordered(oracles.triple(*(map(new.get, part) for part in t))) for t in each)
        for new in (dict(zip(names, order, strict=True)) for order in permutations(names))
        for each in ([model, dual] if up_to == "duality" else [model])
    )


@cache
def parts_of(option):
    return oracles.elementary_parts(r.parse_statement(option.removeprefix("not ")).sets)


def has(model, claim):
    return any((parts_of(option) <= model) != option.startswith("not ") for option in claim.split(" or "))


def assert_as_brute_force(family, names, premises, up_to, **setting):
    having = {model for model in family if all(has(model, claim) for claim in premises)}
    classes = {class_of(model, names, up_to) for model in having}
    assert r.count(len(names), premises, up_to=up_to, **setting).count == len(classes)
    answer = r.count(len(names), premises, up_to=up_to, list=True, **setting)
    assert (answer.count, len(answer.models), answer.complete) == (len(classes), len(classes), True)
    assert set(sets_of(answer)) <= having
    assert {class_of(model, names, up_to) for model in sets_of(answer)} == classes


def random_premises(names, chance):
    def option():
        sets = chance.choice(oracles.all_triples(names))
        return chance.choice(["", "not "]) + str(r.Statement(*sets))

    return [
        " or ".join(option() for _ in range(chance.choice([1, 1, 2]))) for _ in range(chance.randint(1, 2))
    ]


@cache
def closed_on_three(axioms):
    statements = sorted(oracles.elementary(oracles.all_triples("abc")), key=str)
    sets = (frozenset(chosen) for size in range(7) for chosen in combinations(statements, size))
    return [model for model in sets if oracles.elementary(oracles.closure(model, axioms)) == model]


@pytest.mark.parametrize("up_to", [None, "renaming", "duality"])
def test_premises_and_symmetry_by_brute_force(up_to, engine, monkeypatch):
    monkeypatch.setattr(families, "_FEW_CLASSES", 0)  # so that no list stands in for the counter
    chance = random.Random(f"{up_to} {engine}")
    for axioms in oracles.EXTENSIONS if engine == "diagram" else oracles.EXTENSIONS[1:2]:
        cases = [random_premises("abc", chance) for _ in range(5 if engine == "diagram" else 2)]
        for premises in [[], *cases]:
            assert_as_brute_force(closed_on_three(axioms), "abc", premises, up_to, axioms=axioms)


@pytest.mark.parametrize("kind", ["ug", "dag", "bidirected", "admg", "lwf", "amp", "mvr", "mixed"])
def test_the_models_of_graphs_by_brute_force(kind):
    triples = [oracles.unordered(oracles.triple(*q)) for q in mixed_oracles.elementary_queries("abc")]
    family = {
        frozenset(t for t, holds in zip(triples, mixed_oracles.model(graph), strict=True) if holds)
        for graph in mixed_oracles.simple_graphs(kind, "abc")
    }
    chance = random.Random(kind)
    for up_to in None, "renaming", "duality":
        for premises in [], random_premises("abc", chance), random_premises("abc", chance):
            assert_as_brute_force(family, "abc", premises, up_to, within=kind)


def test_the_discrete_models_are_those_of_the_published_list(data):
    columns = [
        oracles.triple(i, j, given)
        for i, j in combinations("abcd", 2)
        for k, m in [sorted(set("abcd") - {i, j})]
        for given in ("", k, m, k + m)
    ]
    lines = (data / "models" / "discrete4.txt").read_text().split()
    family = {frozenset(t for t, digit in zip(columns, line, strict=True) if digit == "0") for line in lines}
    assert set(sets_of(r.count(4, within="discrete", list=True))) == family
    premises = ["a _||_ b", "a _||_ b | c", "c _||_ d | a", "not a _||_ c, d", "b _||_ d | c or c _||_ d | b"]
    assert_as_brute_force(family, "abcd", premises, "duality", within="discrete")


@pytest.mark.parametrize(
    ("size", "axioms", "up_to", "count"),
    [
        (3, "semigraphoid", "renaming", 10),
        (4, "semigraphoid", "renaming", 1_512),
        (4, "gaussoid", "renaming", 58),
        (4, "gaussoid", "duality", 42),
        (4, "structural", None, 22_108),
    ],
)
def test_the_published_counts_of_classes(size, axioms, up_to, count, engine, monkeypatch):
    monkeypatch.setattr(families, "_FEW_CLASSES", 0)
    assert r.count(size, axioms=axioms, up_to=up_to).count == count
    if engine == "diagram":
        assert len(r.count(size, axioms=axioms, up_to=up_to, list=True).models) == count


@pytest.mark.parametrize(
    ("within", "counts"),
    [
        ("dag", {1: 1, 2: 2, 3: 11, 4: 185, 5: 8_782}),
        ("lwf", {4: 200}),
        ("amp", {4: 224}),
        ("mvr", {4: 224}),
        ("gaussian", {3: 11, 4: 629}),
        ("positive", {3: 18}),
    ],
)
def test_the_counts_within_a_class(within, counts):
    assert {size: r.count(size, within=within).count for size in counts} == counts


def test_a_positive_count_needs_a_table_for_each_model(monkeypatch):
    whole = r.count(4, within="positive").count
    assert all(len(table) == math.prod(map(len, table.labels)) for table in witnesses.positive_tables())
    fewer = {model: each for model, each in witnesses.positive_models().items() if model.bit_count() > 6}
    monkeypatch.setattr(witnesses, "positive_models", lambda: fewer)
    answer = r.count(4, within="positive", list=True)
    assert (answer.verdict, answer.count, answer.models, answer.complete) == ("unknown", None, [], False)
    assert answer.bounds[0] < whole == answer.bounds[1]


def test_renaming_without_the_semigraphoid_axioms(engine):
    # Under S1 alone, the 9 unordered triples are free. A swap has 6 cycles on them, and a rotation 3.
    assert r.count(3, axioms="S1", up_to="renaming").count == (2**9 + 3 * 2**6 + 2 * 2**3) // 6
    assert len(r.count(3, axioms="S1", up_to="renaming", list=True).models) == 120


def test_a_rule_on_whole_triples_still_lists_elementary_statements():
    def is_upward_closed(model):
        return all((a, b, frozenset("abc") - a - b) in model for a, b, _ in model)

    family = list(filter(is_upward_closed, closed_on_three(oracles.SEMIGRAPHOID)))
    for up_to in None, "duality":
        assert_as_brute_force(family, "abc", ["not a _||_ b, c"], up_to, axioms="+strong-union")


def test_further_variables_get_fresh_names():
    def names(*premises, **keywords):
        return r.count(4, premises, within="ug", list=True, **keywords).variables

    assert names() == ("a", "b", "c", "d")
    assert names("1 _||_ 3") == ("1", "2", "3", "4")
    assert set(names("A _||_ x")) == {"A", "x", "b", "c"}
    assert set(names(graph="b -> z", from_="local")) == {"a", "b", "c", "z"}


def test_premises_from_a_graph_are_about_its_own_nodes():
    by_graph = r.count(4, graph="b -> c -> d", from_="global", within="dag", list=True)
    by_hand = r.count(4, ["b _||_ d | c"], within="dag", list=True)
    assert set(map(frozenset, map(oracles.elementary, sets_of(by_graph)))) == set(sets_of(by_hand))


def test_a_list_that_is_cut_short_says_so_and_has_the_whole_count():
    for setting, count in ({"axioms": "gaussoid"}, 11), ({"within": "ug"}, 8):
        answers = [r.count(3, list=True, limit=limit, **setting) for limit in (count - 1, count)]
        assert [(a.count, len(a.models), a.complete) for a in answers] == [
            (count, count - 1, False),
            (count, count, True),
        ]
    saved = json.loads(answers[0].to_json())
    assert (saved["count"], len(saved["models"]), saved["complete"]) == ("8", 7, False)
    assert r.verify(answers[0]).verdict == "unknown"


def test_a_streamed_list_is_not_kept_and_reads_back(capsys):
    seen = []
    assert (r.count(3, on_model=seen.append).models, len(seen)) == (None, 22)
    assert run(["count", "3", "--list"]) == 0
    lines = [line for line in capsys.readouterr().out.splitlines() if not line.startswith("#")]
    assert lines[0] == "(no statement)"
    assert [tuple(map(r.parse_statement, line.split(";"))) for line in lines[1:]] == seen[1:]


def test_a_list_of_millions_ends_with_its_reader():
    command = [sys.executable, "-m", "reasoner", "count", "5", "--axioms", "gaussoid", "--list"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as listing:
        assert [listing.stdout.readline() for _ in range(2)] == ["(no statement)\n", "a _||_ b\n"]
        listing.stdout.close()
    assert listing.returncode == 0


def test_the_names_of_the_structural_rules_stay_free(tmp_path):
    (path := tmp_path / "own.rules").write_text(
        "rule E1: a _||_ b => b _||_ a\nrule structural: a _||_ b => b _||_ a"
    )
    assert r.count(2, axioms=str(path)).count == 2
    assert "need not be structural" in str(r.count(5, axioms="structural", timeout=0.01))


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"premises": ["a _||_ b | c, d"]}, "the premises have 4: a, b, c, d"),
        ({"premises": ["H(a | b) = 0"]}, "takes no function"),
        ({"axioms": "S1,S2", "up_to": "duality"}, "needs all of S1–S4"),
        ({"up_to": "dual"}, "renaming or duality"),
        ({"axioms": "S1", "within": "dag"}, "either axioms"),
        ({"limit": 3}, "only to the list"),
        ({"list": True, "limit": -1}, "cannot be -1"),
        ({"graph": "a -> b"}, "--from"),
        ({"variables": 2.5}, "whole number"),
    ],
)
def test_bad_input(keywords, cause):
    with pytest.raises(r.InputError, match=cause):
        r.count(**{"variables": 3, **keywords})


@pytest.mark.parametrize(
    ("size", "keywords"),
    [
        (5, {"within": "discrete"}),
        (5, {"within": "gaussian"}),
        (7, {"within": "dag"}),
        (7, {"up_to": "renaming"}),
        (10, {"list": True}),
        (7, {"list": True, "axioms": "none"}),
    ],
)
def test_a_question_past_its_limit_is_unknown(size, keywords):
    assert f"limit of {size - 1} variables" in r.count(size, **keywords).evidence.reason
