"""What is true of distributions: published families, the complete truth on four variables, and reports."""

import json
import random
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import combinations, product

import pytest
import sympy

import reasoner as r
from reasoner.distributions.evidence import Covariance, Distribution
from reasoner.distributions.table import Table
from reasoner.engines.distributions import witnesses
from reasoner.engines.distributions.operations import placed_gaussian, placed_table
from reasoner.logic.axioms import load
from reasoner.logic.triples import elementary_statements

#: In the order of the columns of discrete4.txt.
FOUR = [
    r.Statement(frozenset(i), frozenset(j), frozenset(given))
    for i, j in combinations("1234", 2)
    for k, m in [sorted(set("1234") - {i, j})]
    for given in ("", k, m, k + m)
]


def has(evidence, statement):
    """By the definitions, with none of the product's arithmetic."""
    a, b, c = ([evidence.variables.index(name) for name in sorted(part)] for part in statement.sets)
    if isinstance(evidence, Covariance):
        return sympy.Matrix(evidence.matrix).extract(a + c, b + c).rank() == len(c)

    def margin(*parts):
        sums = Counter()
        for row, weight in zip(evidence.rows, evidence.weights, strict=True):
            sums[tuple(tuple(row[v] for v in part) for part in parts)] += weight
        return sums

    abc, ac, bc, given = margin(a, b, c), margin(a, c), margin(b, c), margin(c)
    pairs = (pair for pair in product(ac, bc) if pair[0][1] == pair[1][1])
    return all(abc[x, y, z] * given[z,] == ac[x, z] * bc[y, z] for (x, z), (y, _) in pairs)


def decided(goal, premises, within="discrete"):
    answer = r.implies(goal, premises, within=within)
    assert r.verify(answer.to_json()).verdict == "yes", str(answer)
    assert str(answer)
    if isinstance(answer.evidence, Distribution | Covariance) and isinstance(
        answer.question.goal, r.Statement
    ):
        assert not has(answer.evidence, answer.question.goal)
        assert all(has(answer.evidence, p) for p in answer.question.premises if isinstance(p, r.Statement))
    return answer


def studeny(size):
    return "a _||_ b1 | b0", [f"a _||_ b{i} | b{(i + 1) % (size - 1)}" for i in range(size - 1)]


@pytest.mark.parametrize("size", [4, 5, 8, 16])
def test_studenys_family_is_true_and_not_derivable(size):
    goal, premises = studeny(size)
    assert decided(goal, premises).evidence.kind == "inequality"
    assert not r.prove(goal, premises)
    assert not decided(goal, premises[1:])


@pytest.mark.parametrize("size", [4, 5, 6])
def test_sullivants_family_is_true_of_gaussians_only(size):
    premises = [f"x{i} _||_ x{(i + 1) % size} | x{(i + 2) % size}" for i in range(size)]
    assert decided("x0 _||_ x1", premises, "gaussian")
    assert not decided("x0 _||_ x1", premises[1:], "gaussian")
    assert not decided("x0 _||_ x1", premises)


@pytest.mark.parametrize(
    ("premises", "goal", "verdicts"),
    [
        ("p _||_ q | r; p _||_ r | q", "p _||_ q, r", [False, True, True]),
        ("p _||_ q; p _||_ r; q _||_ r", "p, q _||_ r", [False, False, True]),
        ("p _||_ q; p _||_ q | r", "p _||_ r or q _||_ r", [False, False, True]),
        ("p _||_ q; p _||_ q | r; not p _||_ r", "q _||_ r", [False, False, True]),
        ("p _||_ q, r | s; q _||_ r", "p _||_ q", [False, False, False]),
        ("p _||_ q; p _||_ r | q", "p _||_ q, r", [True, True, True]),
        ("a _||_ b; a _||_ b | c, d", "a _||_ c, d or b _||_ c, d", [False, False, False]),
        ("a _||_ b | c; a _||_ c | d; a _||_ d | b; not a _||_ d | c", "x _||_ y", [True, True, True]),
        ("a _||_ b | c or a _||_ b | d; a _||_ c; a _||_ d", "a _||_ b", [True, True, True]),
    ],
)
def test_each_class(premises, goal, verdicts):
    classes = ["discrete", "positive", "gaussian"]
    assert [bool(decided(goal, premises.split(";"), within)) for within in classes] == verdicts


@pytest.mark.parametrize("within", ["discrete", "positive", "gaussian"])
def test_premises_from_a_graph(within):
    path = {"graph": "u -- w -- x -- y -- z", "from_": "local", "within": within}
    assert bool(r.implies("u, w _||_ y, z | x", **path)) == (within != "discrete")
    graph = " -> ".join(f"v{i}" for i in range(8)) + " <- w; v7 -> " + " -> ".join(f"t{i}" for i in range(30))
    for goal, expected in ("v3 _||_ w | t2", False), ("v3 _||_ t29 | t2", True):
        answer = r.implies(goal, graph=graph, from_="local", within=within)
        assert (bool(answer), r.verify(answer).verdict) == (expected, "yes")


def test_a_published_rule_on_sets_names_its_paper():
    answer = decided("c c2 _||_ d", ["a _||_ b", "a _||_ b | c c2", "c c2 _||_ d | a", "c c2 _||_ d | b"])
    assert "I1" in str(answer) and "Studený" in str(answer) and "Studený" in str(r.verify(answer))


@pytest.fixture(scope="module")
def models(data):
    lines = (data / "models" / "discrete4.txt").read_text().split()
    return [frozenset(s for s, digit in zip(FOUR, line, strict=True) if digit == "0") for line in lines]


def intersections(models):
    found = {frozenset(FOUR)}
    for model in models:
        found |= {model & other for other in found}
    return found


def renamed(witness):
    place = placed_table if isinstance(witness, Table) else placed_gaussian
    placed = (place(witness, columns) for columns in witnesses.placements(4))
    universe = r.Graph.parse("1; 2; 3; 4").plain.universe
    return {frozenset(universe.decode(t) for t in elementary_statements(4) if p.holds(t)) for p in placed}


def test_the_witnesses_and_the_rules_give_exactly_the_published_models(models):
    irreducible = set().union(*map(renamed, witnesses.tables()))
    assert (len(witnesses.tables()), len(irreducible)) == (13, 91)
    assert intersections(irreducible) == set(models)


@pytest.mark.parametrize(
    ("file", "axioms", "count"), [("discrete", "S1,S2,S3,S4", 18_478), ("gaussian", "gaussoid", 629)]
)
def test_the_rules_leave_the_published_numbers_of_models(file, axioms, count, tmp_path):
    (tmp_path / "known.rules").write_text("\n".join(map(str, load(file).values())))
    assert r.count(4, axioms=f"{axioms},{tmp_path}/known.rules").count == count


def test_each_gaussian_model_has_a_witness():
    assert len(set().union(*map(renamed, witnesses.gaussians()))) == 629


def test_implications_on_four_variables_agree_with_the_published_models(models):
    chance, verdicts = random.Random(0), []
    hard = [model for model in models if 3 <= len(model) <= 6]
    for _ in range(150):
        premises = sorted(chance.choice(hard), key=str)[:4] + chance.sample(FOUR, chance.randint(0, 1))
        closure = reduce(frozenset.intersection, (model for model in models if model.issuperset(premises)))
        for goal in [chance.choice(FOUR), *sorted(closure - set(premises), key=str)[:1]]:
            verdicts.append(bool(decided(goal, premises)))
            assert verdicts[-1] == (goal in closure)
    assert 30 < sum(verdicts) < len(verdicts) - 30


@pytest.mark.parametrize("within", ["discrete", "gaussian"])
def test_each_witness_model_is_refuted_in_all_that_it_lacks(within):
    found = witnesses.tables() if within == "discrete" else witnesses.gaussians()
    for model in (min(renamed(witness), key=lambda m: sorted(map(str, m))) for witness in found):
        lacking = [str(statement) for statement in FOUR if statement not in model]
        goals = lacking[::3] if within == "discrete" else [" or ".join(lacking)] * bool(lacking)
        assert not any(decided(goal, sorted(model, key=str), within) for goal in goals)


def test_prove_says_whether_a_distribution_breaks_the_claim():
    assert "Yet it is true of every discrete" in str(r.prove(*studeny(4)))
    assert "It is false too" in str(r.check("u -- w -- x -- y -- z", "local"))


def edited(answer, edit):
    certificate = json.loads(answer.to_json())
    edit(certificate)
    return r.verify(json.dumps(certificate)).verdict


SULLIVANT = "x0 _||_ x1", [f"x{i} _||_ x{(i + 1) % 5} | x{(i + 2) % 5}" for i in range(5)]
COPIES = "p _||_ q", ["p _||_ q | r", "p _||_ r | q"]


@pytest.mark.parametrize(
    ("question", "within", "edit"),
    [
        (studeny(4), "discrete", lambda c: c["question"]["premises"].pop()),
        (studeny(4), "discrete", lambda c: c["evidence"]["terms"].pop()),
        (studeny(4), "discrete", lambda c: c["evidence"]["premises"][0].update(multiplier="2")),
        (studeny(4), "discrete", lambda c: (c.update(command="prove"), c["question"].pop("within"))),
        (COPIES, "discrete", lambda c: c["evidence"].update(weights=["1", "0"])),
        (COPIES, "discrete", lambda c: c["evidence"].update(weights=["3/2", "-1/2"])),
        (COPIES, "discrete", lambda c: c["evidence"]["rows"][1].__setitem__(2, 0)),
        (
            COPIES,
            "discrete",
            lambda c: c["question"].update(within="positive", axioms=[*c["question"]["axioms"], "S5"]),
        ),
        (COPIES, "positive", lambda c: c["question"].update(within="discrete")),
        (("a _||_ b", []), "gaussian", lambda c: c["evidence"].update(matrix=[["1", "2"], ["2", "1"]])),
        (("a _||_ b", []), "gaussian", lambda c: c["evidence"].update(matrix=[["2", "1"], ["0", "2"]])),
        (SULLIVANT, "gaussian", lambda c: c["question"]["premises"].pop()),
        (SULLIVANT, "gaussian", lambda c: c["evidence"]["lemmas"].pop()),
        (SULLIVANT, "gaussian", lambda c: c["evidence"]["lemmas"][-1].update(factors=[[]], **{"from": []})),
        (SULLIVANT, "gaussian", lambda c: c["evidence"]["lemmas"][0]["from"].pop()),
    ],
)
def test_altered_evidence_is_rejected(question, within, edit):
    assert edited(r.implies(*question, within=within), edit) == "no"


def test_weights_are_fractions_in_strings():
    evidence = json.loads(r.implies(*COPIES).to_json())["evidence"]
    assert evidence == {
        "kind": "distribution",
        "variables": ["p", "q", "r"],
        "rows": [[0, 0, 0], [1, 1, 1]],
        "weights": [str(Fraction(1, 2))] * 2,
    }
