"""Adjustment sets, against the definition, regressions, the members of classes, and dagitty's answers.

REASONER_FUZZ sets the number of random graphs.
"""

import csv
import json
import os
import random
from itertools import product

import numpy as np
import pytest

import reasoner as r
from reasoner.cli.main import run
from tests import adjustment_oracles as oracles
from tests import class_oracles
from tests.mixed_oracles import Mixed, random_graph
from tests.oracles import subsets

TRIES = int(os.environ.get("REASONER_FUZZ", "60"))
STUDY = "x <- a <- b -> y; x -> m -> y; m -> d"


def sides(graph, chance):
    """Mostly with a causal path between them."""
    nodes = chance.sample(graph.nodes, len(graph.nodes))
    if chance.random() < 0.7:
        nodes.sort(key=lambda node: -len(graph.reach([node], "->")))
    picked = [nodes[i] for i in sorted(chance.sample(range(len(nodes)), chance.choice([2, 2, 2, 3, 4])))]
    cut = chance.randrange(1, len(picked))
    return set(picked[:cut]), set(picked[cut:])


def assert_agrees(graph, x, y, valid, chance, **options):
    listed = r.adjust(graph, x, y, all=True, **options)
    assert sorted(map(sorted, listed)) == sorted(map(sorted, oracles.minimal(valid))), (str(graph), x, y)
    one, least = r.adjust(graph, x, y, **options), r.adjust(graph, x, y, smallest=True, **options)
    assert len(one) == len(least) == bool(valid) and {*one, *least} <= set(listed)
    assert not valid or len(least.sets[0]) == min(map(len, valid))
    answers = [listed, one]
    if not options:
        candidates = list(subsets(sorted(set(graph.nodes) - x - y)))
        for given in chance.sample(candidates, min(len(candidates), 4)):
            answers.append(r.adjust(graph, x, y, set=given))
            assert bool(answers[-1]) == (frozenset(given) in valid), (str(graph), x, y, given)
    is_diagram = graph.plain.original is None and not graph.plain.is_mag
    assert all(answer.checked == is_diagram and str(answer) for answer in answers)
    assert r.verify(answers[-1]).verdict == ("yes" if is_diagram else "unknown")
    return listed


@pytest.mark.parametrize("kind", ["dag", "admg"])
def test_against_the_definition_and_regression(kind):
    chance, causes = random.Random(kind), set()
    for seed in range(TRIES):
        sketch = random_graph(kind, chance.randint(4, 7), chance, density=1.5)
        x, y = sides(sketch, chance)
        valid = oracles.valid_sets(sketch, x, y)
        errors = oracles.regression_errors(sketch, x, y, seed)
        assert valid == {given for given, error in errors.items() if error < 1e-9}
        causes.add(assert_agrees(r.Graph.parse(str(sketch), kind), x, y, valid, chance).evidence.kind)
    assert causes == {"backdoor", "bias"}


def test_with_marks_and_restrictions():
    chance, causes = random.Random(0), set()
    for _ in range(2 * TRIES):
        sketch = random_graph(chance.choice(["dag", "admg"]), chance.randint(5, 7), chance)
        x, y = sides(sketch, chance)
        roles = {role: set() for role in ["latent", "selected", "adjusted", "include", "barred", "free"]}
        for node in sorted(set(sketch.nodes) - x - y):
            roles[chance.choice([*roles, *["free"] * 5])].add(node)
        marks = "".join(f"{node} [{role}]; " for role in list(roles)[:3] for node in roles[role])
        required = roles["selected"] | roles["adjusted"] | roles["include"]
        valid = {z for z in oracles.valid_sets(sketch, x, y) if required <= z <= required | roles["free"]}
        graph = r.Graph.parse(f"{sketch}{marks}", sketch.kind)
        answer = assert_agrees(graph, x, y, valid, chance, include=roles["include"], among=roles["free"])
        causes.add(answer.evidence.kind)
    assert causes == {"backdoor", "bias", "forbidden"}


def causes_of(answers):
    return {answer.obstacle.kind if answer.obstacle else max(map(len, answer)) > 0 for answer in answers}


def test_a_set_of_a_pdag_is_valid_in_each_member():
    chance, answers = random.Random(1), []
    for _ in range(TRIES):
        dag = random_graph("dag", chance.randint(4, 6), chance, density=1.7)
        at = class_oracles.marks(dag.edges)
        fixed = {frozenset(pair) for a, b, c in class_oracles.colliders(at) for pair in [(a, b), (b, c)]}
        known = chance.choice([0, 0.3, 0.6])
        arrows = sorted((u, v) for u, v in at if at[v, u] == ">")
        edges = ((u, "->" if {u, v} in fixed or chance.random() < known else "--", v) for u, v in arrows)
        pdag = Mixed("mixed", dag.nodes, tuple(edges))
        x, y = sides(dag, chance)
        valid = oracles.valid_in_all(oracles.dags_of(pdag), x, y)
        answers.append(assert_agrees(r.Graph.parse(str(pdag), "pdag"), x, y, valid, chance))
    assert causes_of(answers) == {"unamenable", "bias", True, False}


def random_mag(chance):
    while True:
        graph = random_graph("admg", chance.randint(4, 5), chance, density=1.4)
        pairs = {frozenset([u, v]) for u, _, v in graph.edges}
        if len(pairs) == len(graph.edges) and class_oracles.is_ancestral(graph):
            apart = {statement[:2] for statement in class_oracles.model(graph)}
            if 2 * (len(apart) + len(pairs)) == len(graph.nodes) * (len(graph.nodes) - 1):
                return graph


def test_a_set_of_a_mag_or_a_pag_is_valid_in_each_diagram():
    chance, answers = random.Random(2), []
    for _ in range(TRIES // 2):
        mag = random_mag(chance)
        members = oracles.equivalent_mags(mag)
        shared = class_oracles.shared([class_oracles.marks(member.edges) for member in members])
        pag = r.Graph.parse(class_oracles.text_of(mag.nodes, shared), "pag")
        for graph, mags in [(r.Graph.parse(str(mag), "mag"), [mag]), (pag, members)] * 2:
            x, y = sides(mag, chance)
            valid = oracles.valid_in_all((g for each in mags for g in oracles.diagrams_of(each)), x, y)
            answers.append(assert_agrees(graph, x, y, valid, chance))
    assert causes_of(answers) == {"unamenable", "bias", True, False}


def test_the_answers_of_dagitty(data):
    cases = json.loads((data / "dagitty-answers.json").read_text())
    found = [sorted(map(sorted, r.adjust(case["graph"], all=True))) for case in cases]
    assert len(found) == 40 and found == [sorted(map(sorted, case["sets"])) for case in cases]


@pytest.mark.parametrize(
    ("text", "population"),
    [("x -> y; x -> s", True), ("x -> y <- z -> s", False), ("z -> x -> y <- z; x -> s", False)],
)
def test_with_selection_a_set_gives_the_effect_that_the_answer_names(text, population):
    """Exactly, in a model of binary variables, each of which is a function of its parents and a die."""
    graph = r.Graph.parse(f"{text}; z", selected="s")
    answer, tables = r.adjust(graph, "x", "y"), [np.array(2), np.array([1, 3]), np.array([[1, 2], [3, 4]])]

    def unit(dice, **fixed):
        values = {}
        for node, die in zip("zxys", dice, strict=True):
            causes = tuple(values[parent] for parent in sorted(graph.parents(node)))
            values[node] = fixed.get(node, int(die < tables[len(causes)][causes]))
        return values

    units = [unit(dice) | {"y(1)": unit(dice, x=1)["y"]} for dice in product(range(5), repeat=4)]
    sample, [names] = [each for each in units if each["s"]], answer
    strata = {}
    for each in sample:
        strata.setdefault(tuple(each[name] for name in names), []).append(each)
    adjusted = sum(len(some) * np.mean([u["y"] for u in some if u["x"]]) for some in strata.values())
    assert adjusted / len(sample) == pytest.approx(np.mean([each["y(1)"] for each in sample]))
    is_of_all = adjusted / len(sample) == pytest.approx(np.mean([each["y(1)"] for each in units]))
    assert is_of_all == answer.population == population == ("among the selected" not in str(answer))


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ([f"{STUDY}; x [exposure]; y [outcome]"], 0, "A minimal adjustment set for the effect of x on y."),
        ([STUDY, "x", "y", "--all", "--limit", "1"], 0, "There are more (--limit)."),
        ([STUDY, "x", "y", "--set", "a,b"], 0, "Yes: {a, b} is a valid adjustment set"),
        ([STUDY, "x", "y", "--set", ""], 1, "the path is not causal: x <- a <- b -> y"),
        ([STUDY, "x", "y", "--set", "a,m"], 1, "m may not be used, since it is on a causal path"),
        ([STUDY, "x", "y", "--set", "d"], 1, "The descent: m -> d"),
        ([f"{STUDY}; d [adjusted]", "x", "y"], 1, "d, which is marked adjusted, may not be used"),
        ([f"{STUDY}; a [adjusted]", "x", "y", "--set", ""], 0, "Yes: {a} is a valid"),
        ([f"{STUDY}; a [adjusted]", "a", "y"], 0, "  {b}"),
        ([STUDY, "x", "y", "--selected", "d"], 1, "d, which is marked selected, may not be used"),
        ([STUDY, "x", "y", "--latent", "a,b"], 1, "b would block it, but it is latent"),
        ([STUDY, "x", "y", "--among", ""], 1, "a would block it, but it is not among those allowed"),
        ([STUDY, "x,d", "y"], 1, "m would block it, but it is on a causal path"),
        (["x <-> c <-> y", "x", "y", "--set", "c"], 1, "The collider c is open"),
        (["y -> m -> x", "x", "y"], 0, "so by this graph there is no effect"),
        (["x; y", "x", "y"], 0, "(the empty set)"),
        (["pdag { x -- y }", "x", "y"], 1, "This path may be causal: x -- y"),
        (["mag { x -> y }", "x", "y"], 1, "Its first arrow is not visible"),
        (["x @-> y <-@ z", "x", "y"], 1, "This path may be causal: x @-> y"),
        (["pdag { a -> x <- b; x -> {y d}; y -- d }", "x", "y", "--set", "d"], 1, "d may not be used"),
        (["x -> y -> x", "x", "y", "--kind", "sigma"], 2, "does not cover feedback"),
        (["x -> y -> x", "x", "y", "--kind", "mixed"], 2, "it has the cycle"),
        (["x -- y", "x", "y"], 2, "--kind pdag"),
        (["z -- x -> y", "x", "y"], 2, "it is a chain graph (lwf). If it is a CPDAG"),
        (["mag { z -- x -> y }", "x", "y"], 2, "stands for selection bias"),
        (["a @-@ b @-@ c @-@ d @-@ a", "a", "b"], 2, "stands for selection bias"),
        (["mag { a <-> b <-> c <-> d; b -> d; c -> a }", "a", "d"], 2, "is no MAG"),
        (["pag { x -> y }", "x", "y"], 2, "x -> y has a mark that equivalent MAGs do not all share"),
        ([STUDY, "x", "y", "--criterion", "encodings/m.walk"], 2, "a separation table of your own"),
        ([STUDY], 2, "Name the exposure"),
        ([STUDY, "x"], 2, "Name the outcome"),
        ([STUDY, "x", "x,y"], 2, "x is both an exposure and an outcome"),
        ([STUDY, "x", "y", "--set", "y"], 2, "y is an exposure or an outcome"),
        ([STUDY, "x", "y", "--selected", "x"], 2, "cannot be marked selected"),
        ([STUDY, "x", "y", "--set", "a", "--latent", "a"], 2, "a is marked latent"),
        ([STUDY, "x", "y", "--set", "a", "--all"], 2, "--set asks about one set"),
        ([STUDY, "x", "y", "--smallest", "--all"], 2, "either the smallest"),
    ],
)
def test_what_the_command_says(arguments, status, said, capsys, monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)
    assert run(["adjust", *arguments]) == status
    printed = "".join(capsys.readouterr())
    assert said in printed and "given only where" not in printed


def test_the_saved_forms(tmp_path):
    r.adjust(STUDY, "x", "y", all=True).save(tmp_path / "sets.csv")
    rows = list(csv.reader((tmp_path / "sets.csv").read_text().splitlines()))
    assert rows == [["exposure", "outcome", "set"], ["x", "y", "a"], ["x", "y", "b"]]
    for given, active_edges, grey_nodes in ("a", 0, 1), ((), 3, 0), ("d", 2, 0):
        r.adjust(STUDY, "x", "y", set=given).save(tmp_path / "picture.svg")
        drawn = (tmp_path / "picture.svg").read_text()
        assert drawn.count('<path fill="none" stroke="#c2185b"') == active_edges
        assert drawn.count('fill="#c4c4c4"') == grey_nodes


def test_separators_of_an_exposure_and_an_outcome_point_to_adjust():
    marked = f"{STUDY}; x [exposure]; y [outcome]"
    pointing = ["reasoner adjust" in str(r.separators(marked, *pair)) for pair in ("xy", "yx", "xb", "x")]
    assert pointing == [True, True, False, False]


def test_verify_says_what_it_does_not_check():
    [finding] = r.verify(r.adjust(STUDY, "x", "y", smallest=True)).results
    assert finding.verdict == "yes" and "That it is smallest is not checked" in finding.reason


def test_a_wide_set_is_listed_in_linear_time():
    confounders = "; ".join(f"x <- z{i} -> y" for i in range(5000))
    assert list(map(len, r.adjust(f"x -> y; {confounders}", "x", "y", all=True, timeout=10))) == [5000]
