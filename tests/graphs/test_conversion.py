"""`convert` keeps the model of the observed nodes, and `equivalent` sees that."""

import json
import random
from itertools import combinations

import pytest

import reasoner as r
from reasoner.cli.main import run
from tests import mixed_oracles
from tests.class_oracles import (
    is_ancestral,
    marks,
    model,
    model_of,
    random_feedback,
    sigma_separates,
    text_of,
)
from tests.mixed_oracles import Mixed


def marked_graph(kind, chance):
    """With the nodes a to d observed, and the oracle's model of them."""
    sketch = random_feedback(6, chance) if kind == "sigma" else mixed_oracles.random_graph(kind, 6, chance)
    selected = chance.choice([[], [], ["f"]])
    graph = r.Graph.parse(str(sketch), kind, latent={"e", "f"} - {*selected}, selected=selected)
    return graph, model(
        sketch, "abcd", selected, sigma_separates if kind == "sigma" else mixed_oracles.separated
    )


@pytest.mark.parametrize("kind", ["ug", "dag", "admg", "sigma"])
def test_each_type_has_the_model_of_the_observed_nodes(kind):
    chance = random.Random(kind)
    for _ in range(15):
        graph, expected = marked_graph(kind, chance)
        for to in "pag", "admg":
            converted = r.Graph(r.convert(graph, to).graph)
            assert model_of(converted) == expected and r.equivalent(graph, converted)
        mag = r.convert(r.convert(graph, "pag").graph if kind == "sigma" else graph, "mag")
        assert model_of(r.Graph(mag.graph)) == expected
        assert is_ancestral(Mixed("mixed", mag.nodes, mag.edges))
        assert len(mag.edges) + len({s[:2] for s in expected}) == 6


@pytest.mark.parametrize("kind", ["dag", "admg", "lwf", "amp", "sigma"])
def test_the_moral_graph_joins_what_the_other_observed_nodes_do_not_separate(kind):
    chance = random.Random(kind)
    for _ in range(15):
        graph, expected = marked_graph(kind, chance)
        joined = {
            (a, b) for a, b in combinations("abcd", 2) if (a, b, frozenset("abcd") - {a, b}) not in expected
        }
        assert {tuple(sorted(line[::2])) for line in r.convert(graph, "moral").edges} == joined


def test_parents_are_married_above_a_line():
    assert len(r.Graph.parse("a -> c <- b; c -- d", "mixed").moral_graph().edges) == 4


def test_dagitty_agrees(data):
    for case in json.loads((data / "dagitty-answers.json").read_text()):
        for to in {"mag", "cpdag"} & case.keys():
            assert marks(r.convert(case["graph"], to).edges) == marks(case[to])


def test_the_pags_found_by_brute_force_agree(data):
    for case in json.loads((data / "pags.json").read_text()):
        assert marks(r.convert(case["graph"], "pag").edges) == marks(case["pag"])
        nodes = r.Graph.parse(case["graph"]).observed
        assert r.equivalent(case["graph"], r.Graph.parse(text_of(nodes, marks(case["pag"])), "pag"))


@pytest.mark.parametrize(
    ("text", "kind", "edges"),
    [
        ("a <-> b <-> c", None, "a -> b; c -> b"),
        ("c -> b -- a", "pdag", "c -> b; b -> a"),
        ("c -> b -- a", "lwf", "c -> b; b -> a"),
        ("a @-> b <-@ c", None, "a -> b; c -> b"),
        ("a -> u -> b; u [latent]", None, "a -> b"),
    ],
)
def test_a_dag_is_found_where_there_is_one(text, kind, edges):
    assert set(r.convert(r.Graph.parse(text, kind), "dag").edges) == set(r.Graph.parse(edges).edges)


@pytest.mark.parametrize(
    ("text", "kind", "to", "reason"),
    [
        ("a -> b <-> c <- d", None, "cpdag", "each MAG with it has b <-> c"),
        ("a -- b -- c -- d -- a", None, "dag", "No DAG"),
        ("a -> b", None, "pdag", "no type 'pdag'"),
        ("a @-> b; c <-> b; b -> d; c <-> d", None, "dag", "No DAG"),
        ("a -> b -- c <- d", None, "mag", "--kind pdag"),
        ("a -> b -- c", "amp", "cpdag", "As amp"),
        ("a -> x; b -> y; x -> y; y -> x", "mixed", "mag", "--kind sigma"),
        ("a -> b -- c", "dual-amp", "moral", "dual-amp"),
        ("a @-> b", None, "admg", "stands for several"),
        ("a -> b", "mag", "admg", "stands for several"),
        ("x -> y -> x; y -> w", "sigma", "mag", "none can show the cycle"),
        ("a [latent];", None, "mag", "no observed node"),
    ],
)
def test_a_graph_that_does_not_exist_is_refused(text, kind, to, reason):
    with pytest.raises(r.InputError, match=reason):
        r.convert(r.Graph.parse(text, kind), to)


@pytest.mark.parametrize("to", ["cpdag", "mag", "pag", "admg", "moral", "dag"])
@pytest.mark.parametrize("suffix", [".dagitty", ".dot", ".txt"])
def test_a_saved_graph_keeps_its_kind_positions_and_roles(to, suffix, tmp_path):
    nodes = 'a [exposure, pos="0,1"]; u [latent, pos="1,1"]; b [outcome, pos="2,3"]; c [pos="4,0"]'
    answer = r.convert(f"dag {{ {nodes}; a -> u -> b <- c }}", to)
    answer.save(path := tmp_path / f"new{suffix}")
    saved = r.read_graph(path)
    assert saved == r.Graph(answer.graph) == r.Graph.parse(str(answer))
    assert (saved.exposure, saved.outcome) == (((), ()) if to == "dag" else (("a",), ("b",)))
    assert saved.plain.positions == ((0, 1), (2, 3), (4, 0))
    assert r.verify(answer.to_json()).verdict == "unknown"


def test_a_projection_makes_no_dag_of_a_class():
    assert not r.adjust(r.Graph.parse("mag { x -> y; w }").projection("w"), "x", "y")
    with pytest.raises(r.InputError, match="stands for several"):
        r.Graph.parse("x @-@ y; w").projection("w")


def test_the_output_never_replaces_an_input(tmp_path, capsys):
    (path := tmp_path / "graph.dagitty").write_text("a -> b")
    assert run(["convert", str(path), "--to", "cpdag", "-o", f"{tmp_path}/./graph.dagitty"]) == 2
    assert path.read_text() == "a -> b" and "would destroy it" in capsys.readouterr().err


def test_an_unknown_saves_no_graph(tmp_path):
    answer = r.convert("a -> b <-> c", "pag", timeout=1e-9)
    with pytest.raises(r.Undecided):
        answer.save(tmp_path / "new.dagitty")
    assert not list(tmp_path.iterdir())


def test_equivalent_lists_what_each_graph_alone_has():
    chance = random.Random(0)
    for kinds in [("dag", "admg"), ("sigma", "lwf"), ("ug", "amp")] * 8:
        (first, one), (second, other) = (marked_graph(kind, chance) for kind in kinds)
        answer = r.equivalent(first, second, all=True)
        assert bool(answer) == (one == other) and answer.complete
        for listed, own, others in (answer.only_first, one, other), (answer.only_second, other, one):
            minimal = {s for s in own if not any(t[:2] == s[:2] and t[2] < s[2] for t in own)}
            assert {(*sorted(s.a | s.b), s.given) for s in listed} == minimal - others
    assert r.equivalent("a; b; c", "a -- b -- c -- a", all=True, limit=2).complete is False


def test_equivalent_claims_no_more_than_the_independences():
    verma = "a -> b -> c -> d; b <- u -> d; u [latent]"
    text = str(r.equivalent(verma, "a -> b -> c -> d; a -> d; b -> d"))
    assert "the same independences among their observed nodes" in text and "the same model" not in text
    assert "the same model" in str(r.equivalent("a -> b", "b -> a"))


def test_a_hub_gives_no_graph_that_would_fill_the_memory(monkeypatch):
    monkeypatch.setattr("reasoner.engines.graphs.derived.MAX_EDGES", 10)
    for leaves, verdict in ("a b c d", "yes"), ("a b c d e f", "unknown"):
        assert r.convert(f"{{{leaves}}} -> hub", to="moral").verdict == verdict
        assert r.convert(r.Graph.parse(f"hub -> {{{leaves}}}", latent=["hub"]), to="admg").verdict == verdict
