"""Markov blankets, against a trial of every set."""

import os
import random
from pathlib import Path

import pytest

import reasoner as r
from reasoner.cli.main import run
from tests import class_oracles, mixed_oracles
from tests.oracles import subsets

TRIES = int(os.environ.get("REASONER_FUZZ", "40"))
ROOT = Path(__file__).parents[2]


def minimal_blankets(separates, a, others, selected):
    found = [z | selected for z in subsets(others) if z == others or separates(a, others - z, z | selected)]
    return [one for one in found if not any(other < one for other in found)]


@pytest.mark.parametrize("kind", [*mixed_oracles.MARKS, "sigma"])
def test_the_blanket_is_the_least_set_that_separates(kind):
    chance = random.Random(kind)
    for _ in range(TRIES):
        sketch = mixed_oracles.random_graph({"sigma": "mixed"}.get(kind, kind), chance.randint(4, 6), chance)
        if kind == "sigma":
            sketch = sketch._replace(edges=tuple(edge for edge in sketch.edges if edge[1] != "--"))
        size = chance.choice([1, 1, 2])
        a, roles = set(sketch.nodes[:size]), {node: chance.choice("ooolls") for node in sketch.nodes[size:]}
        others, latent, selected = ({node for node in roles if roles[node] == role} for role in "ols")
        graph = r.Graph.parse(str(sketch), kind, latent=latent, selected=selected)
        oracle = class_oracles.sigma_separates if kind == "sigma" else mixed_oracles.separated
        separates = graph.separated if kind == "dual-amp" else lambda *sets, o=oracle, g=sketch: o(g, *sets)
        answer, minimal = r.separators(graph, a), minimal_blankets(separates, a, others, selected)
        if kind == "dual-amp" and len(minimal) > 1:
            assert answer.verdict == "unknown"
        else:
            assert list(map(set, answer)) == minimal


def test_without_intersection_no_blanket_is_least():
    graph = r.Graph.parse("a -> d -- c -- b", "dual-amp", latent="c")
    assert len(minimal_blankets(graph.separated, {"b"}, {"a", "d"}, set())) > 1
    assert "several minimal blankets" in str(r.separators(graph, "b"))


def test_a_ribbons_walk_adds_no_node():
    graph = r.Graph.parse("a -> c <- b; c -- d", "mixed", latent=["c", "d"])
    assert r.separators(graph, "a").separators == ((),)


def test_with_a_table_of_your_own():
    graph = r.Graph.parse("a -> c <- b; c -> d")
    assert r.separators(graph.with_criterion(ROOT / "encodings/m.walk"), "a").separators == (("b", "c"),)
    unruly = r.separators(graph.with_criterion(ROOT / "tests/kernel/edits/turn.walk"), "a")
    assert unruly.verdict == "unknown" and "S1–S6" in str(unruly)


def test_the_command(capsys, tmp_path):
    assert run(["separators", "pdag { a -> c <- b; c -- d }", "a", "-o", str(tmp_path / "blanket.csv")]) == 0
    assert "The Markov blanket of a." in capsys.readouterr().out
    assert (tmp_path / "blanket.csv").read_text() == 'x,y,given\na,d,"b, c"\n'


@pytest.mark.parametrize(
    ("a", "options", "reason"),
    [("a", {"include": "b"}, "no choice"), ("a", {"among": []}, "no choice"), ([], {}, "Name the node")],
)
def test_what_is_refused(a, options, reason):
    with pytest.raises(r.InputError, match=reason):
        r.separators("a -> b", a, **options)
