"""`fit` where statements hold only roughly, so that none follows from others by the axioms."""

import json
import random
from fractions import Fraction
from itertools import product

import pytest

import reasoner as r
from tests import mixed_oracles as oracle
from tests.questions.test_fit_and_represent import table

#: a is nearly independent of b and c together, but given b it is far from independent of c.
NEARLY = {"ab": "0.01", "ac": "-0.01", "bc": "0.9995"}


def padding(count):
    return [f"z{i}" for i in range(count)]


def matrix(names, entries):
    """Correlations, by the two names run together. The others are zero."""
    rows = ([entries.get(u + v, entries.get(v + u, int(u == v))) for v in names] for u in names)
    return "\n".join(",".join(map(str, row)) for row in [names, *rows])


def chain(size, entry):
    names = padding(size)
    entries = {u + v: entry(j - i) for i, u in enumerate(names) for j, v in enumerate(names) if i < j}
    return " -> ".join(names), matrix(names, entries)


@pytest.mark.parametrize("size", [3, 12, 13, 40])
@pytest.mark.parametrize("graph", ["a; b <-> c", "a; b <- u -> c; u [latent]"])
def test_more_variables_do_not_hide_a_failure(graph, size):
    others = padding(size - 3)
    data = matrix([*"abc", *others], NEARLY)
    answer = r.fit("; ".join([graph, *others]), covariance=data, tolerance=0.02)
    assert (answer.verdict, r.verify(answer).verdict) == ("no", "yes")
    assert answer.properties["global"].size == pytest.approx(0.63, abs=0.01)


@pytest.mark.parametrize("size", [5, 13, 20])
def test_more_variables_do_not_hide_a_failure_that_rounding_cannot_explain(size):
    entries = {"ab": "0.90", "ac": "0.74", "ad": "0.58", "ae": "0.46", "bc": "0.80"}
    entries |= {"bd": "0.64", "be": "0.54", "cd": "0.80", "ce": "0.66", "de": "0.80"}
    others = padding(size - 5)
    graph = "; ".join(["a -> b -> c -> d -> e", *others])
    answer = r.fit(graph, covariance=matrix([*"abcde", *others], entries))
    assert (answer.verdict, answer.properties["local"].sure) == ("no", False)
    assert str(answer.evidence.statement) == "a _||_ e | b, c"


def test_the_global_property_fails_where_the_local_one_does():
    counts = [106, 89, 106, 83, 90, 82, 99, 87, 114, 81, 95, 108, 96, 92, 108, 90]
    answer = r.fit("a; b; c; d", table("abcd", list(product((0, 1), repeat=4)), counts), tolerance=0.008)
    assert (answer.verdict, answer.faithful, r.verify(answer).verdict) == ("no", False, "yes")
    assert answer.properties["pairwise"] is None and answer.properties["local"].size > 0.008


def violation(rows, weights, a, b, given):
    def p(row, places):
        return sum(w for x, w in zip(rows, weights, strict=True) if all(x[i] == row[i] for i in places))

    gaps = (p(x, a + b + given) - Fraction(p(x, a + given) * p(x, b + given), p(x, given)) for x in rows)
    return max(map(abs, gaps)) / sum(weights)


@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize("kind", oracle.MARKS)
def test_the_verdict_turns_at_the_largest_violation_of_any_separation(kind, marked):
    chance, rows, tried = random.Random(kind), list(product((0, 1), repeat=4)), 0
    for _ in range(8):
        text = str(oracle.random_graph(kind, 4 + marked, chance))
        names = r.Graph.parse(text, kind).nodes
        graph = r.Graph.parse(f"{text}; {names[4]} [latent]" if marked else text, kind)
        weights, sizes = [chance.randint(80, 120) for _ in rows], []
        for places in product(range(4), repeat=4):
            sets = [[i for i in range(4) if places[i] == part] for part in range(3)]
            if sets[0] and sets[1] and graph.separated(*([names[i] for i in part] for part in sets)):
                sizes.append(violation(rows, weights, *sets))
        if sizes:
            tried += 1
            data, largest = table(names[:4], rows, weights), float(max(sizes))
            answers = [r.fit(graph, data, tolerance=largest * factor) for factor in (0.999, 1.001)]
            assert [answer.verdict for answer in answers] == ["no", "yes"], text
            assert not any(answers[1].properties.values())
    assert tried


@pytest.mark.parametrize("tolerance", [None, 0, 0.01])
def test_an_exactly_markov_matrix_gets_a_checked_yes_on_many_variables(tolerance):
    graph, data = chain(30, lambda distance: Fraction(1, 2) ** distance)
    answer = r.fit(graph, covariance=data, tolerance=tolerance)
    assert (answer.verdict, answer.evidence.kind, r.verify(answer).verdict) == ("yes", "covariance", "yes")


def test_a_rounded_matrix_gets_a_yes_once_each_separation_is_tried():
    graph, data = chain(13, lambda distance: f"{0.6**distance:.3f}")
    answer = r.fit(graph, covariance=data, tolerance=0.01)
    assert (answer.verdict, answer.evidence.kind) == ("yes", "computation")
    claimed = json.loads(answer.to_json())
    claimed["evidence"] = claimed["question"]["distribution"]
    assert r.verify(json.dumps(claimed)).verdict == "no"


def test_too_many_separations_give_unknown():
    graph, data = chain(40, lambda distance: f"{0.6**distance:.3f}")
    answer = r.fit(graph, covariance=data, tolerance=0.01, timeout=2)
    assert (answer.verdict, answer.faithful, "global" in answer.properties) == ("unknown", None, False)
    assert "time limit" in answer.evidence.reason


def test_a_violation_of_just_the_tolerance_is_within_it():
    for size in (f"0.{n:03}" for n in range(1, 200)):
        assert r.fit("a; b", covariance=matrix("ab", {"ab": size}), tolerance=float(size)), size


def test_faithfulness_to_a_criterion_that_is_not_symmetric(tmp_path):
    (tmp_path / "down.walk").write_text("start on\nend on\non -> on free\n")
    graph = r.Graph.parse("a <- b").with_criterion(tmp_path / "down.walk")
    answer = r.fit(graph, table("ab", list(product((0, 1), repeat=2))))
    assert (answer.verdict, answer.faithful, str(answer.unfaithful)) == ("yes", False, "b _||_ a")


def test_a_property_covers_the_nodes_on_a_cycle():
    graph = r.Graph.parse("a -> b -> c -> a; d -> e -> f -> d; g", "mixed")
    answer = r.fit(graph, covariance=matrix("abcdefg", {"ad": "1/2"}))
    assert str(answer.properties["pairwise"].statement) == "a _||_ d | b, c, e, f"
