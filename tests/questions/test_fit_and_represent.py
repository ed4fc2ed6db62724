import random
from fractions import Fraction
from itertools import product

import pytest

import reasoner as r
from tests import mixed_oracles as oracle
from tests.questions.test_implies import has

RIBBON = "a -> c <- b; c -- d"


def table(names, rows, weights=None, heading="count"):
    weights = weights or [1] * len(rows)
    return "\n".join(
        [
            ",".join([*names, heading]),
            *(",".join(map(str, [*x, w])) for x, w in zip(rows, weights, strict=True)),
        ]
    )


def as_text(evidence):
    if evidence.kind == "distribution":
        return {"table": table(evidence.variables, evidence.rows, evidence.weights, "p")}
    return {
        "covariance": "\n".join(",".join(map(str, row)) for row in [evidence.variables, *evidence.matrix])
    }


@pytest.mark.parametrize("within", ["gaussian", "discrete"])
@pytest.mark.parametrize("kind", oracle.MARKS)
def test_a_representation_is_faithful(kind, within):
    chance, found = random.Random(kind), 0
    for size in 4, 4, 4, 5, 6:
        sketch = oracle.random_graph(kind, size, chance)
        graph = r.Graph.parse(str(sketch), kind)
        answer = r.represent(graph, within)
        is_promised = (
            size == 4 or kind in ("ug", "dag") or (within == "gaussian" and kind not in ("mixed", "dual-amp"))
        )
        assert answer.verdict != "unknown" or not is_promised, sketch
        if answer.verdict == "yes":
            found += 1
            evidence = answer.distribution or answer.evidence
            assert r.fit(graph, **as_text(evidence)).faithful is True, sketch
            for query in chance.sample(oracle.elementary_queries(sketch.nodes), 6):
                assert has(evidence, r.Statement(*map(frozenset, query))) == graph.separated(*query)
    assert found >= 3


def test_a_ribbon_has_a_table_and_no_gaussian():
    graph = r.Graph.parse(RIBBON, "mixed")
    none, some = r.represent(graph), r.represent(graph, "discrete")
    assert (none.verdict, none.evidence.rule, some.verdict) == ("no", "weak-transitivity", "yes")
    assert r.verify(none, some, r.represent(RIBBON)).verdict == "yes"
    assert r.verify(some.to_json().replace('"mixed"', '"mvr"')).verdict == "no"


def test_local_but_not_global():
    rows = [(u, u, u * z, z, z) for u, z in product((0, 1), repeat=2)]
    answer = r.fit("u -- w -- x -- y -- z", table("uwxyz", rows))
    assert [name for name, gap in answer.properties.items() if gap] == ["global"]
    assert (answer.verdict, answer.faithful, answer.factorizes, r.verify(answer).verdict) == (
        "no",
        False,
        False,
        "yes",
    )
    assert answer.axioms["S5"] is not None


def test_moussouris_is_markov_and_does_not_factorize():
    rows = ["0000", "1000", "1100", "1110", "1111", "0111", "0011", "0001"]
    answer = r.fit("a -- b -- c -- d -- a", table("abcd", rows))
    assert (answer.verdict, answer.factorizes, r.verify(answer).verdict) == ("yes", False, "yes")
    rows = [row for row in product((0, 1), repeat=4) if row[:2] != (1, 1)]
    assert (
        r.fit("a -- b -- c -- d -- a", table("abcd", rows, [1 + x[1] * x[2] for x in rows])).factorizes
        is True
    )


def test_parity_is_markov_to_a_collider_and_not_faithful():
    answer = r.fit("a -> c <- b", table("abc", ["000", "011", "101", "110"]))
    assert (answer.verdict, answer.faithful, str(answer.unfaithful)) == ("yes", False, "a _||_ c")
    assert (answer.axioms["S5"], answer.axioms["S6"].rule) == (None, "S6")


def test_latent_nodes_need_no_column():
    assert r.fit("a <- u -> b; u [latent]", table("ab", ["00", "11"])).faithful is True


@pytest.mark.parametrize("digits", [2, 3, 6, 17])
@pytest.mark.parametrize("within", ["gaussian", "discrete"])
def test_rounding_never_gives_a_confident_no(digits, within):
    graph = "a -> b -> c"
    exact = r.represent(graph, within).evidence
    if within == "discrete":
        data = {"table": table("abc", exact.rows, [round(float(w), digits) for w in exact.weights], "p")}
    else:
        rows = ([round(float(x / 7), digits) for x in row] for row in exact.matrix)
        data = {"covariance": "\n".join(",".join(map(str, row)) for row in ["abc", *rows])}
    assert r.fit(graph, **data).verdict != "no"
    assert r.fit(graph, **data, tolerance=0.05)
    assert digits < 3 or not r.fit("a; b -> c", **data)


@pytest.mark.parametrize("values", [("AABB", "AaBb"), ("0/1", "0/2"), ("red", "#00f"), ("1.1", "1.10")])
def test_values_that_look_alike_stay_apart(values):
    assert not r.fit("a; b", table("ab", list(product(values, "xy")), [9, 1, 1, 9]))


def test_a_zero_among_decimals_may_be_rounded():
    assert r.fit("a; b", "a,b,p\n0,0,0.96\n0,1,0.02\n1,0,0.02\n1,1,0").verdict == "unknown"


def test_decimals_are_exact():
    answer = r.fit("a; b", "a,b,p\n0,0,0.02\n0,1,0.08\n1,0,0.18\n1,1,0.72\n")
    assert (answer.verdict, answer.evidence.weights[0]) == ("yes", Fraction(1, 50))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffMy table\r\n\r\nA;B;Prob\r\nno;no;0,25\r\nYes;yes;0,75\r\n;;\r\n",
        '"","a","b","p"\n"1","no","no",1/4\n"2","yes","yes",3/4\n',
        "a\tb\tother\tn\nno\tno\tx\t1\nyes\tyes\tx\t1\nYES\tyes\ty\t2\n",
        "a b freq\n1 no no 25%\n2 yes yes 75%\n",
    ],
)
def test_a_table_as_people_save_it(text, tmp_path):
    (tmp_path / "joint.csv").write_text(text, newline="")
    assert r.fit("a -- b", tmp_path / "joint.csv").evidence.weights == (Fraction(1, 4), Fraction(3, 4))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"table": "a,b,p\n0,0,1.5\n1,1,-0.5"}, "line 3: the weight -0.5 is negative"),
        ({"table": "a,b,p\n0,0,0.5\n1,1,0.4"}, "sums to 0.9"),
        ({"table": 'a,b,count\n0,0,"1,200"\n1,1,600'}, "line 2: 1,200 can be read in two ways"),
        ({"table": "a,b,age\n0,0,31\n1,1,45"}, "name it count"),
        ({"table": "a,b,n\nHigh,0,1\nhigh,1,1"}, "line 3: High and high may be one value or two"),
        ({"table": "a,b,p\n0,0,1e999\n1,1,0.5"}, "sums to 1.0*e.999"),
        ({"table": "a,c,p\n0,0,1"}, "no column for the node b"),
        ({"table": "a,b,p\n0,0,half\n1,1,half"}, "line 2: expected a number"),
        ({"table": "a,b,p\n0,0,0.5\n1,1,0.5\n1,1"}, "line 4: this row has 2 cells"),
        ({"covariance": "a,b\n1,2\n2,1"}, "not positive definite"),
        ({"covariance": "a,b\n1,0.5\n0.2,1"}, "not symmetric"),
    ],
)
def test_bad_data(data, message):
    with pytest.raises(r.InputError, match=message):
        r.fit("a -- b", **data)


@pytest.mark.parametrize(
    ("kind", "method"),
    [("dag", "minors"), ("admg", "minors"), *((k, "sum_out") for k in ("ug", "dag", "lwf"))],
)
def test_algebra_shows_exactly_the_separations(kind, method):
    chance = random.Random(kind)
    graph = r.Graph.parse(str(oracle.random_graph(kind, 5, chance)), kind)
    for query in chance.sample(oracle.elementary_queries(graph.nodes), 15):
        found = getattr(graph, method)(*query)
        assert ((found[0] if method == "minors" else found) == 0) == graph.separated(*query)
