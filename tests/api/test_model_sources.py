"""The statements of a distribution, and those that are true throughout a class."""

import pickle
import random
from itertools import combinations, permutations

import numpy as np
import pytest

import reasoner as r
from reasoner.questions.models import throughout
from tests import oracles
from tests.questions.test_implies import FOUR

PARITY = [(0, 0, 0), (0, 1, 1), (1, 0, 1), (1, 1, 0)]
ROUNDED = "a,b,c\n1,0.33,0.11\n0.33,1,0.33\n0.11,0.33,1\n"


def texts(statements):
    return sorted(map(str, statements))


@pytest.mark.parametrize(
    ("header", "row", "names"),
    [
        ("a,b,c,count", "{a},{b},{c},3", "abc"),
        ("Table 1; of three coins\n\nProbability;c;a;b", "0,25;{c};{a};{b}", "abc"),
        ("p,q,r,count", "{a},{b},{c},3", "pqr"),
        ("k,l,m,p", "{a},{b},{c},1/4", "klm"),
        ("id,a,b,c,n,prob", "{i},{a},{b},{c},5,0.25", "abc"),
        ("a b c mass", "{i} {a} {b} {c} 0.25", "abc"),
        ("1,2,3,p", "{a},{b},{c},25%", "123"),
    ],
)
def test_a_table_names_its_own_variables(header, row, names):
    rows = [row.format(i=i, a=a, b=b, c=c) for i, (a, b, c) in enumerate(PARITY)]
    model = r.derive(table="\n".join([header, *rows]))
    assert texts(model) == [f"{x} _||_ {y}" for x, y in combinations(names, 2)]
    assert f"{names[0]} _||_ {names[1]}, {names[2]}" not in model


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"table": "0,0,0.5\n1,1,0.5\n"}, "needs a header"),
        ({"table": "a,weight,count\n0,1,2\n1,2,2\n"}, "either weight or count"),
        ({"table": "a,a,count\n0,1,2\n1,2,2\n"}, "more than one column"),
        ({"covariance": "1,0.5\n0.5,1\n"}, "needs a header of names"),
        ({"covariance": "a,b\n1,2\n2,1\n"}, "not positive definite"),
        ({"covariance": np.eye(2)}, "needs columns"),
        ({"covariance": ROUNDED, "premises": ["a _||_ b"]}, "takes no premise"),
        ({"tolerance": 0.1}, "goes with a table"),
    ],
)
def test_what_is_no_distribution_is_refused(keywords, message):
    with pytest.raises(r.InputError, match=message):
        r.derive(**keywords)


def test_rounding_loses_no_independence():
    model = r.derive(covariance=ROUNDED)
    assert texts(model.undecided()) == texts(model.answer().undecided) == ["a _||_ c | b"]
    assert texts(model.dual().undecided()) == ["a _||_ c"] and "a _||_ c" not in model
    chain = r.Graph.parse("a -- b -- c")
    assert model <= chain and model != r.Graph.parse("a; b; c")
    for question in model.count, model.graph, lambda: "a _||_ c | b" in model, lambda: model == chain:
        with pytest.raises(r.Undecided, match="--tolerance"):
            question()
    assert r.derive(covariance=ROUNDED, tolerance=0.01) == chain
    assert pickle.loads(pickle.dumps(r.derive(covariance=ROUNDED, tolerance=0))).count() == 0


def test_the_dual_of_a_gaussian_is_that_of_its_inverse():
    concentration = np.array([[4, 1, 0, 1], [1, 4, 1, 0], [0, 1, 4, 1], [1, 0, 1, 4]])
    model = r.derive(covariance=np.linalg.inv(concentration), columns="a,b,c,d", tolerance=1e-12)
    assert model == r.Graph.parse("a -- b -- c -- d -- a")
    assert model.dual() == r.derive(covariance=concentration, columns="a,b,c,d")


def test_a_small_marginal_of_a_large_matrix():
    model = r.derive(covariance=np.eye(30, dtype=int), columns=range(30))
    assert model.conditional(["7"]).marginal(["1", "2", "3"]).count() == 6
    with pytest.raises(r.Undecided, match="30 variables pass the limit"):
        model.count()


def test_discrete_distributions_against_the_published_list(data):
    lines = (data / "models" / "discrete4.txt").read_text().split()
    holds, chance = np.array([[digit == "0" for digit in line] for line in lines]), random.Random(0)
    for chosen in [[0, 1, 21, 22], *(chance.sample(range(24), chance.randint(3, 6)) for _ in range(8))]:
        always = holds[holds[:, chosen].all(axis=1)].all(axis=0)
        model = r.derive([FOUR[i] for i in chosen], within="discrete", variables="1,2,3,4")
        assert set(model) == {statement for statement, is_true in zip(FOUR, always, strict=True) if is_true}


@pytest.mark.parametrize(
    "premises", [["a _||_ b", "not a _||_ b | c"], ["a _||_ b | c", "c _||_ d", "not a _||_ c"]]
)
def test_a_kind_against_all_its_graphs(premises):
    pairs, separations = list(combinations("abcd", 2)), []
    for chosen in oracles.subsets(pairs):
        orders = (o.index for o in permutations("abcd"))
        for edges in {tuple(sorted(tuple(sorted(pair, key=place)) for pair in chosen)) for place in orders}:
            graph = r.Graph.parse("a; b; c; d; " + "; ".join(map(" -> ".join, edges)), kind="dag")
            separations.append(set(texts(graph.markov("global"))))
    having = [
        s for s in separations if all((p.removeprefix("not ") in s) != p.startswith("not") for p in premises)
    ]
    assert set(texts(r.derive(premises, within="dag", variables="d"))) == set.intersection(*having)


def test_a_hard_statement_is_left_undecided(monkeypatch):
    settled = throughout.settled

    def but_one_pair(question, *, quickly):
        if question.goal.a | question.goal.b == {"c", "d"}:
            raise r.Undecided("too hard")
        return settled(question, quickly=quickly)

    monkeypatch.setattr(throughout, "settled", but_one_pair)
    model = r.derive(["a _||_ b", "a _||_ b | c", "c _||_ d | a", "c _||_ d | b"], within="discrete")
    assert "c _||_ d" in texts(model.answer().undecided) and "a _||_ c" not in model
    with pytest.raises(r.Undecided, match="is undecided"):
        assert "c _||_ d" in model


def test_premises_that_no_member_has():
    with pytest.raises(r.InputError, match="No graph of the kind ug has these premises"):
        r.derive(["a _||_ b", "not a _||_ b | c"], within="ug").count()
