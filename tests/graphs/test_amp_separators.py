"""Separators of AMP chain graphs, against the definition: every subset is tried in the oracle."""

import random
from itertools import combinations, product

import pytest

import reasoner as r
from reasoner.engines.graphs import amp_separators
from tests import mixed_oracles as oracle


@pytest.fixture(params=["search", "z3"])
def _method(request, monkeypatch):
    if request.param == "z3":
        monkeypatch.setattr(amp_separators, "PATIENCE", 0)


def chain_graph(size, chance):
    """A few chain components, rich in lines, with arrows from earlier ones."""
    nodes = chance.sample("abcdefghijkl"[:size], size)
    level = dict(zip(nodes, sorted(chance.choice([0, 1, 2, 3, 3, 3]) for _ in nodes), strict=True))
    chances = {"--": chance.uniform(0.3, 0.6), "->": chance.uniform(0.1, 0.35)}
    pairs = ((u, "--" if level[u] == level[v] else "->", v) for u, v in combinations(nodes, 2))
    return oracle.Mixed("amp", tuple(nodes), tuple(e for e in pairs if chance.random() < chances[e[1]]))


def assert_separators_are_right(sketch, a, b, include=(), among=None, latent=(), selected=()):
    graph = r.Graph.parse(str(sketch), "amp", latent=latent, selected=selected)
    usable = set(sketch.nodes if among is None else among) - {*a, *b, *latent}
    expected = oracle.minimal_separators(
        lambda given: oracle.separated(sketch, a, b, given),
        usable - {*include, *selected},
        frozenset([*include, *selected]),
    )
    found, one, smallest = (
        list(map(frozenset, r.separators(graph, a, b, include=include, among=among, **how)))
        for how in ({"all": True}, {}, {"smallest": True})
    )
    case = str(sketch), a, b, include, among, latent, selected
    assert (set(found), len(found)) == (expected, len(expected)), case
    assert set(one + smallest) <= expected and len(one) == bool(expected), case
    assert list(map(len, smallest)) == sorted(map(len, expected))[:1], case
    return expected


def assert_a_random_task_is_right(size, chance):
    sketch = chain_graph(size, chance)
    # Late nodes are in the large component, where separators need nodes that are no ancestors.
    first, second, *others = sorted(
        sketch.nodes, key=lambda v: -chance.random() * (1 + sketch.nodes.index(v))
    )
    roles = {role: [] for role in ("a", "b", "include", "latent", "selected", "unusable", "free")}
    for node in others:
        roles[chance.choices(list(roles), [1, 1, 1, 1, 1, 1, 20])[0]].append(node)
    return assert_separators_are_right(
        sketch,
        [first, *roles["a"]],
        [second, *roles["b"]],
        roles["include"],
        roles["free"] if roles["unusable"] else None,
        roles["latent"],
        roles["selected"],
    )


def test_each_pair_of_each_graph_on_four_nodes():
    for sketch in oracle.unlabelled("amp", "abcd"):
        for a, b in combinations(sketch.nodes, 2):
            assert_separators_are_right(sketch, [a], [b])


@pytest.mark.usefixtures("_method")
def test_random_tasks():
    chance = random.Random(1)
    assert sum(len(assert_a_random_task_is_right(8, chance)) > 1 for _ in range(200)) >= 10


@pytest.mark.usefixtures("_method")
@pytest.mark.parametrize(
    ("graph", "expected"),
    [
        ("a -> v -- b", [""]),
        ("a -- v -- b; p -> v", ["pv"]),
        # The blocker's parent is a collider, so it needs a further cut.
        ("a -- v -- b; p -> v; a <- q -> p <- s -> b", ["pqv", "psv"]),
    ],
)
def test_blockers(graph, expected):
    assert [
        "".join(found) for found in r.separators(r.Graph.parse(graph, "amp"), "a", "b", all=True)
    ] == expected


def sketch_of(text):
    edges = tuple(tuple(edge.split()) for edge in text.split(";"))
    return oracle.Mixed("amp", tuple(sorted({node for u, _, v in edges for node in (u, v)})), edges)


def test_a_node_that_is_needed_only_once_a_later_blocker_is_given():
    text = "p -- q; q -> u; q -> v; q -> a; u -- w; u -- v; w -> b; v -> a"
    assert_separators_are_right(sketch_of(text), ["a"], ["b"])


def test_a_set_from_which_no_single_node_can_go_may_not_be_minimal():
    sketch = sketch_of("p -- q; p -> s; q -> u; u -- v; u -- w; w -- a; u -> x; v -> b; x -- b; x -- s")
    assert oracle.separated(sketch, "a", "b", {*"suvx"})
    assert not any(oracle.separated(sketch, "a", "b", {*"suvx"} - {node}) for node in "uvx")
    assert frozenset("suvx") not in assert_separators_are_right(sketch, ["a"], ["b"], include=["s"])


def formula_as_graph(clauses):
    """The separators of a and b choose a literal in each clause, and never a variable and its denial."""
    edges, latent = [], []
    for number, clause in enumerate(clauses):
        blockers = [f"v{number}_{literal}".replace("-", "n") for literal in clause]
        edges.append(" -- ".join(["a", *blockers, "b"]))
        for blocker, literal in zip(blockers, clause, strict=True):
            edges.append(f"{'yes' if literal > 0 else 'no'}{abs(literal)} -> {blocker}")
    for i in sorted({abs(literal) for clause in clauses for literal in clause}):
        edges.append(f"a <- k{i} -> c{i} <- l{i} -> d{i} <- m{i} -> b; c{i} -> yes{i}; d{i} -> no{i}")
        latent += [f"{letter}{i} [latent]" for letter in "kcldm"]
    return r.Graph.parse("; ".join(edges + latent), "amp")


@pytest.mark.usefixtures("_method")
def test_a_separator_exists_iff_a_formula_is_satisfiable():
    chance, verdicts = random.Random(2), set()
    for _ in range(12):
        clauses = [[i * chance.choice([1, -1]) for i in chance.sample([1, 2, 3, 4], 2)] for _ in range(9)]
        values = product(*([i, -i] for i in (1, 2, 3, 4)))
        expected = any(all(set(true) & set(clause) for clause in clauses) for true in values)
        assert bool(r.separators(formula_as_graph(clauses), "a", "b")) == expected, clauses
        verdicts.add(expected)
    assert verdicts == {True, False}


def test_a_smallest_separator_holds_a_smallest_vertex_cover():
    cycle = [(i, (i + 1) % 21) for i in range(21)]
    text = "; ".join(f"a -- u{i} -- v{i} -- b; x{i} -> u{i}; x{j} -> v{i}" for i, j in cycle)
    (found,) = r.separators(r.Graph.parse(text, "amp"), "a", "b", smallest=True)
    assert len(found) == 21 + 11


def test_a_long_chain_of_lines_with_a_parent_for_each_node():
    text = "; ".join(f"x{i} -> y{i}; y{i} -- y{i + 1}" for i in range(500))
    found = r.separators(r.Graph.parse(text, "amp"), "y0", "y500", all=True, timeout=30)
    assert set(found) == {(f"x{i}", f"y{i}") for i in range(1, 500)}
