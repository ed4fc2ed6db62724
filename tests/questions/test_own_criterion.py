"""Tables of a user's own: one that is not even symmetric, and some that obey S1–S6 but are not the kind's."""

import random
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import reasoner as r
from reasoner.graphs.criterion import is_built_in, is_compositional_graphoid
from reasoner.logic.axioms import S1_TO_S6
from tests import mixed_oracles, oracles, rule_oracles
from tests.strategies import as_triple

ENCODINGS = Path(__file__).parents[2] / "encodings"
#: Each obeys S1–S6.
TABLES = {
    "amp": (ENCODINGS / "amp.walk").read_text(),
    "no directions": "start on\nend on\non -> <- -- on free",
    "only lines": "start on\nend on\non -- on free",
    "all arcs": "start off\nend on\noff -> <- -- on free\non -> <- -- on given",
}


@pytest.fixture
def downstream(tmp_path):
    (tmp_path / "down.walk").write_text("start on\nend on\non -> on free\n")
    return lambda text: r.Graph.parse(text).with_criterion(tmp_path / "down.walk")


def separations(graph):
    found = set()
    for places in product(range(4), repeat=len(graph.nodes)):
        a, b, given = (
            frozenset(v for v, p in zip(graph.nodes, places, strict=True) if p == i) for i in range(3)
        )
        if a and b and graph.separated(a, b, given):
            found.add(r.Statement(a, b, given))
    return found


def test_the_global_list_has_every_statement_once(downstream):
    graph = downstream("a -> b -> c; a -> d")
    listed = graph.markov("global")
    assert set(listed) == separations(graph) and len(set(listed)) == len(listed)
    assert {"a _||_ c | b", "c _||_ a | b", "b, c _||_ a, d"} <= set(map(str, listed))
    assert "a _||_ c" not in map(str, listed)


def test_the_minimal_list_has_each_order_that_holds(downstream):
    listed = downstream("a -> b -> c; d").markov()
    both_ways = {f"{u} _||_ {v}" for x in "abc" for u, v in [(x, "d"), ("d", x)]}
    assert set(map(str, listed)) == {"a _||_ c | b", "c _||_ a", *both_ways}


def test_a_built_in_list_says_that_it_is_elementary_and_gives_the_rest(downstream):
    graph = r.Graph.parse("a -> b -> c; a -> d")
    answer = r.markov(graph, "global")
    assert "one variable a side" in answer.definition
    assert "one variable a side" not in r.markov(downstream(str(graph)), "global").definition
    model = r.derive(answer.statements)
    assert {s for s in separations(graph) if s in model} == separations(graph)
    assert graph.with_criterion(ENCODINGS / "m.walk").markov("global") == list(answer.statements)


@pytest.fixture
def by_table(tmp_path):
    def read(text, kind, table):
        (tmp_path / "own.walk").write_text(table)
        return r.Graph.parse(str(text), kind).with_criterion(tmp_path / "own.walk")

    return read


def test_a_table_counts_as_a_compositional_graphoid_iff_the_engine_finds_it_so(by_table, tmp_path):
    chance, seen = random.Random(0), Counter()
    for table in [*TABLES.values(), *(rule_oracles.random_table(chance) for _ in range(20))]:
        for kind in "ug", "lwf":
            graph = by_table("a; b", kind, table).plain
            obeys = all(r.implies(rule=s, within=kind, criterion=tmp_path / "own.walk") for s in S1_TO_S6)
            assert is_compositional_graphoid(graph) == obeys and not is_built_in(graph)
            seen[obeys] += 1
    assert min(seen[True], seen[False]) >= 8


@pytest.mark.parametrize("name", TABLES)
def test_nothing_but_the_axioms_is_taken_from_the_kind(name, by_table):
    chance, way = random.Random(name), rule_oracles.Way("lwf", TABLES[name])
    for sketch in chance.sample(rule_oracles.graphs("lwf", 4), 8):
        graph, plain = by_table(sketch, "lwf", way.table), r.Graph.parse(str(sketch), "lwf")
        model = {triple for triple in oracles.all_triples(sketch.nodes) if way.separates(sketch, *triple)}
        own = {t for t in oracles.all_triples(sketch.nodes) if mixed_oracles.separated(sketch, *t)}
        local = oracles.closure(map(as_triple, graph.markov("local")), oracles.AXIOMS)
        asked = [
            (r.check(graph, "local", axioms=S1_TO_S6), model <= local),
            (r.check(graph, "global", "local", axioms=S1_TO_S6), local <= model),
            (r.equivalent(graph, plain), model == own),
        ]
        assert [bool(answer) for answer, _ in asked] == [expected for _, expected in asked]
        covariance = r.represent(plain).evidence
        rows = [["", *covariance.variables]]
        rows += [[v, *map(str, row)] for v, row in zip(covariance.variables, covariance.matrix, strict=True)]
        fitted = r.fit(graph, covariance="\n".join(map(",".join, rows)))
        assert bool(fitted) == (model <= own) and fitted.checked
        assert r.represent(graph).verdict != "no"


def test_a_large_graph_gets_the_elementary_engines_and_no_theorem_of_its_kind(by_table):
    chain = " -> ".join(f"x{i}" for i in range(24))
    assert r.check(by_table(chain, "dag", TABLES["no directions"]), "local").required == 973_078_527
    collider = by_table(f"{chain} <- y", "dag", TABLES["no directions"])
    # The local property has x0 _||_ y, which the table does not separate.
    assert r.prove("x0 _||_ y", graph=collider, from_="local")
    assert r.prove("x0 _||_ y", graph=collider, from_="global").verdict == "no"
    answer = r.check(collider, "local")
    assert answer.verdict == "no" and answer.checked and not answer.report().picture.is_separated
    assert r.inspect(collider, axioms=S1_TO_S6).evidence.kind == "computation"
