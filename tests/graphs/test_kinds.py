from itertools import pairwise, permutations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reasoner.engines.graphs.building import build
from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import cycle as find_cycle


def test_the_kind_is_the_first_that_fits():
    assert build("ab", [("a", "--", "b")]).kind == "ug"
    assert build("ab", [("a", "->", "b")]).kind == "dag"
    assert build("ab", []).kind == "ug"
    for marks, kind in [
        (["<->"], "bidirected"),
        (["->", "<->"], "admg"),
        (["->", "--"], "lwf"),
        (["--", "<->"], "mixed"),
    ]:
        assert build("abc", [("a", marks[0], "b"), ("b", marks[-1], "c")]).kind == kind


def test_a_declaration_overrides_that_and_a_given_kind_overrides_both():
    assert build("ab", [], declared_dag=True).kind == "dag"
    assert build("ab", [], declared_dag=True, kind="UG").kind == "ug"


def test_a_repeated_edge_counts_once():
    assert build("ab", [("b", "--", "a"), ("a", "--", "b")]).edges == (("b", "--", "a"),)
    assert build("ab", [("b", "->", "a"), ("b", "->", "a")]).edges == (("b", "->", "a"),)


@pytest.mark.parametrize(
    ("edges", "kind", "cause"),
    [
        ([("a", "->", "b")], "ug", "no undirected graph .ug.: it has the edge a -> b"),
        ([("a", "--", "b")], "dag", "no directed acyclic graph .dag.: it has the edge a -- b"),
        ([("a", "->", "b"), ("b", "->", "a")], "dag", "the cycle (a -> b -> a|b -> a -> b)"),
        ([], "dags", "Did you mean 'dag'"),
    ],
)
def test_a_misfit_is_named(edges, kind, cause):
    with pytest.raises(InputError, match=cause):
        build("ab", edges, kind=kind)


@settings(max_examples=200)
@given(st.lists(st.sampled_from(list(permutations("abcdef", 2))), unique=True, max_size=10))
def test_a_cycle_is_found_iff_networkx_finds_one(arrows):
    graph = Graph("dag", tuple("abcdef"), tuple((u, "->", v) for u, v in arrows))
    cycle = found.nodes if (found := find_cycle(graph)) else ()
    assert bool(cycle) != nx.is_directed_acyclic_graph(nx.DiGraph(arrows))
    assert cycle[:1] == cycle[-1:]
    assert set(pairwise(cycle)) <= set(arrows)
