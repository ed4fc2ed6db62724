"""The lecture's examples for each kind of graph, and the cases that users of other tools reported."""

import json
import random
from pathlib import Path

import pytest
import sympy

import reasoner as r
from reasoner.cli.main import run
from reasoner.graphs.markov import properties_of
from tests import mixed_oracles as oracle
from tests.answers import verified
from tests.oracles import EXTENSIONS

ROOT = Path(__file__).parents[2]
CHAIN = (ROOT / "examples" / "lecture-chain.txt").read_text()
NOT_MAXIMAL = "a <-> b <-> c <-> d; b -> d; c -> a"
RIBBON = "a -> c <- b; c -- d"


@pytest.mark.parametrize(
    ("kind", "start", "axioms", "derived", "required"),
    [
        ("lwf", "pairwise", "semigraphoid", 13, 191),
        ("lwf", "local", "semigraphoid", 118, 191),
        ("lwf", "pairwise", "graphoid", 191, 191),
        ("lwf", "local", "graphoid", 191, 191),
        ("amp", "block-recursive", "semigraphoid", 162, 162),
    ],
)
def test_the_lectures_chain_graph(kind, start, axioms, derived, required):
    graph = r.Graph.parse(CHAIN, kind)
    answer = verified(r.check(graph, start, axioms=axioms))
    assert (answer.derived, answer.required) == (derived, required)
    assert kind == "amp" or graph.separated(1, 6, [2, 3])


@pytest.mark.parametrize(
    ("kind", "start", "counts"),
    [
        ("bidirected", "pairwise", [3, 3, 11, 11]),
        ("lwf", "pairwise", [62, 97, 68, 104]),
        ("lwf", "local", [97, 104, 97, 104]),
        ("amp", "pairwise", [61, 96, 70, 104]),
        ("amp", "local", [96, 96, 104, 104]),
        ("mvr", "pairwise", [65, 69, 100, 104]),
        ("mvr", "local", [97, 97, 104, 104]),
    ],
)
def test_each_graph_on_four_nodes(kind, start, counts):
    graphs = [r.Graph.parse(str(sketch), kind) for sketch in oracle.unlabelled(kind, "abcd")]
    assert [sum(bool(r.check(g, start, axioms=axioms)) for g in graphs) for axioms in EXTENSIONS] == counts


@pytest.mark.parametrize("kind", oracle.MARKS)
def test_each_property_is_true_and_gives_the_global_one(kind):
    chance = random.Random(kind)
    for _ in range(12):
        graph = r.Graph.parse(str(oracle.random_graph(kind, 6, chance)), kind)
        for name in properties_of(kind):
            if name == "pairwise" and not {"maximal", "ribbonless"} <= set(r.inspect(graph).classes):
                continue
            statements = graph.markov(name)
            assert all(graph.separated_many(statement.sets for statement in statements))
            strong = name in ("pairwise", "pairwise-nondescendant", "local")
            assert r.check(graph, name, axioms="+S5,S6" if strong else "semigraphoid"), (graph, name)


def test_the_dual_of_amp_is_no_graphoid():
    graph = r.Graph.parse("a -> d; b -- c -- d", "dual-amp")
    asked = ["a _||_ b | d", "b _||_ d | a", "a _||_ b"]
    assert [bool(verified(r.separated(graph, statement))) for statement in asked] == [True, True, False]
    assert r.inspect(graph, axioms="semigraphoid")
    assert r.inspect(graph, axioms="graphoid").violation.rule == "S5"


def test_the_kind_changes_the_answer_and_the_answer_says_so():
    answers = [r.separated(r.Graph.parse("a -> c -- d <- b", k), "a _||_ b") for k in (None, "mixed")]
    assert [bool(answer) for answer in answers] == [True, False]
    assert "As amp, mvr, dual-amp, mixed" in answers[0].notes[0]
    assert "collider section c -- d is open" in str(r.separated("a -> c -- d <- b", "a _||_ b | d"))


def test_a_ribbon_is_read_by_paths():
    assert r.separated(r.Graph.parse(RIBBON, "mixed"), "a _||_ b")
    assert r.inspect(r.Graph.parse("a -> d <- b; d -> c -- b", "mixed")).maximal is False


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["markov", NOT_MAXIMAL, "--property", "pairwise"], "false for this graph, which is not maximal"),
        (["check", NOT_MAXIMAL, "--from", "pairwise"], "a _||_ d | b, c"),
        (["check", RIBBON, "--kind", "mixed", "--from", "pairwise"], "a -> c <- b"),
        (["check", NOT_MAXIMAL, "--from", "local"], "has pairwise, ordered-local, global"),
        (["markov", "A -> C -- D -> B -- A", "--kind", "lwf"], "semi-directed cycle"),
        (["markov", "A -> C -- D -> B -- A"], "--kind mixed"),
        (["markov", "a -> b -> c -> a"], "--kind mixed"),
        (["markov", "pag { a @-> b -- c }"], "The PAG has no member"),
        (["separators", "a -> b -> c", "a", "a"], "disjoint"),
        (["separators", "a -> b -> c; b [latent]", "a", "c", "--include", "b"], "latent"),
        (["equivalent", "a -> b", "a -> c"], "only the first has b"),
    ],
)
def test_refusals(arguments, message, capsys):
    assert run(arguments) == 2
    assert message in capsys.readouterr().err


def test_inspect_shows_a_cycle_and_gives_witnesses():
    answer = r.inspect("A -> C -- D -> B -- A")
    assert answer.kind == "mixed"
    assert "semi-directed cycle" in answer.witnesses["lwf"]
    answer = r.inspect(NOT_MAXIMAL)
    assert set(answer.classes) == {"admg", "mixed", "ancestral", "ribbonless"}
    assert "a <-> b <-> c <-> d" in answer.witnesses["maximal"]
    assert json.loads(answer.to_json())["maximal"] is False


@pytest.mark.parametrize(
    ("name", "factors"),
    [
        ("ug", "psi12 psi13 psi24 psi25 psi356 psi47 psi567"),
        ("dag", "f1 f2|1 f3|1 f4|2 f5|23 f6|35 f7|456"),
        ("chain", "f1 1/Z1 psi12 psi13 psi25 psi35 1/Z25 psi24 psi47 psi57 psi67"),
    ],
)
def test_the_lectures_factorizations(name, factors):
    product = r.read_graph(ROOT / "examples" / f"lecture-{name}.txt").factorization()
    assert isinstance(product, sympy.Mul)
    assert {str(f).translate(str.maketrans("", "", "(x, )")) for f in product.args} == set(factors.split())


def test_two_components_with_the_same_parents_have_their_own_normalizers():
    assert str(r.Graph.parse("a -> b -- c; a -> d -- e").factorization()).endswith("/(Z(a)*Z_2(a))")


def test_separators_in_a_large_amp_graph_look_only_at_the_anteriors():
    graph = r.Graph.parse(" -> ".join(f"v{i}" for i in range(3000)), "amp")
    assert r.separators(graph, "v0", "v2").separators == (("v1",),)


def listed(graph):
    return set(map(str, r.Graph.parse(graph).markov()))


def test_the_short_list():
    assert listed("k -> {m n} -> t -> w") == {
        *("k _||_ t | m, n", "k _||_ w | t", "k _||_ w | m, n"),
        *("m _||_ n | k", "m _||_ w | t", "n _||_ w | t"),
    }
    assert listed("a <- u -> b -> c; u [latent]; lone") == {
        *("a _||_ c | b", "a _||_ lone", "b _||_ lone", "c _||_ lone")
    }
    assert listed("a -> s <- b -> c; s [selected]") == {"a _||_ c | b, s"}
    assert "need not imply" in str(r.markov("m <- k -> h <- n -> t"))


def test_minimal_smallest_none_and_empty():
    graph = "p -> s; p -> q -> s; q <- r -> t"
    assert r.separators(graph, "s", "t", all=True).separators == (("r",), ("p", "q"))
    assert r.separators(graph, "s", "t", smallest=True).separators == (("r",),)
    none, empty = (r.separators("k -> m <- n", "k", other) for other in "mn")
    assert (none.verdict, none.separators, empty.verdict, empty.separators) == ("no", (), "yes", ((),))


def test_arcs_make_colliders_and_a_triangle_ends():
    graph = r.Graph.parse("k -> h <-> n; h -> w")
    assert (graph.separated("k", "n"), graph.separated("k", "n", "w")) == (True, False)
    assert not r.Graph.parse("k -> {m -- n}; n <-> t").separated("m", "t")


def test_a_table_of_ones_own_is_an_assumption(tmp_path):
    (tmp_path / "down.walk").write_text("start on\nend on\non -> on free\n")
    graph = r.Graph.parse("a -> b -> c").with_criterion(tmp_path / "down.walk")
    assert (graph.separated("a", "c"), graph.separated("c", "a")) == (False, True)
    assert set(map(str, graph.markov())) == {"a _||_ c | b", "c _||_ a"}
    answer = r.separated(graph, "c _||_ a")
    assert answer.assumptions == ("criterion: start on; end on; on -> on free",)
    assert "rests on these assumptions" in str(r.verify(answer))
    assert r.verify(r.inspect(graph, axioms="S1")).verdict == "yes"
    assert not verified(r.check(graph, "local"))


def test_a_copy_of_a_built_in_table_answers_as_it_does():
    graph = r.Graph.parse(CHAIN)
    copied = graph.with_criterion(ROOT / "encodings" / "amp.walk")
    assert r.equivalent(copied, r.Graph.parse(CHAIN, "amp"))
    assert r.verify(r.equivalent(copied, graph)).verdict == "yes"
    assert r.check(copied, "local").required == 162


def test_nodes_that_differ_only_in_spelling_are_pointed_out_once():
    graph, note = "AGE -> smoke -> cancer <- age", "AGE, age are different variables."
    assert r.separated(graph, "age _||_ smoke").notes == (note,)
    assert r.prove("age _||_ cancer", graph=graph, from_="local").notes == (note,)
    assert r.separated("age -> smoke -> cancer", "age _||_ smoke").notes == ()
