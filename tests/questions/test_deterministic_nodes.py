"""D-separation, against its definition on paths and against exact tables; and where the mark is refused."""

import pickle
import random
from collections import Counter
from itertools import combinations, pairwise, product

import networkx as nx
import pytest

import reasoner as r
from reasoner.cli.main import run
from tests import mixed_oracles

SCORE = "x -> e -> t; e -> y; e [deterministic]"


def random_dag(chance, size):
    nodes = "abcdefg"[:size]
    network = nx.DiGraph([pair for pair in combinations(nodes, 2) if chance.random() < 0.45])
    network.add_nodes_from(nodes)
    marked = [node for node in nodes if chance.random() < (0.5 if network.in_degree(node) else 0.1)]
    return network, marked, r.Graph.from_networkx(network, "dag").marked(deterministic=marked)


def elementary(nodes):
    for u, v in combinations(sorted(nodes), 2):
        rest = sorted(set(nodes) - {u, v})
        yield from ((u, v, given) for size in range(len(rest) + 1) for given in combinations(rest, size))


def text(u, v, given):
    return f"{u} _||_ {v} | {', '.join(given)}"


def first_block(network, marked, path, given):
    """Geiger, Verma and Pearl: each collider is or leads to a given node, and no other node is determined."""

    def is_determined(node):
        return node in given or (node in marked and all(map(is_determined, network.predecessors(node))))

    into = Counter(v if network.has_edge(u, v) else u for u, v in pairwise(path))
    for place, node in enumerate(path):
        is_open = {node, *nx.descendants(network, node)} & set(given)
        if not is_open if into[node] == 2 else is_determined(node):
            return place
    return None


def test_the_definition_on_paths():
    gained = 0
    for seed in range(40):
        network, marked, graph = random_dag(chance := random.Random(seed), 5)
        queries = list(elementary(network))
        paths = {q: list(nx.all_simple_paths(network.to_undirected(), *q[:2])) for q in queries}
        expected = [all(first_block(network, marked, p, q[2]) is not None for p in paths[q]) for q in queries]
        assert graph.separated_many(queries) == expected
        assert list(r.separated(graph, queries=[text(*query) for query in queries]).results) == expected
        gained += sum(expected) - sum(graph.without_deterministic().separated_many(queries))
        for query, is_separated in chance.sample(list(zip(queries, expected, strict=True)), 10):
            answer = r.separated(graph, text(*query))
            assert (bool(answer), answer.checked, graph.separated(*query)) == (
                is_separated,
                True,
                is_separated,
            )
            for path in paths[query][:2]:
                blocked = r.separated(graph, text(*query), path=path).evidence
                assert getattr(blocked, "place", None) == first_block(network, marked, path, query[2])
    assert gained > 100


def random_table(chance, network, marked):
    """Whole weights for rows of bits. A marked node has one value for each row of its parents."""
    nodes, table = sorted(network), {(): 1}
    for node in nodes:
        parents = [nodes.index(parent) for parent in network.predecessors(node)]
        keys = product((0, 1), repeat=len(parents))
        ones = {key: chance.choice([0, 7]) if node in marked else chance.randint(1, 6) for key in keys}
        table = {
            (*row, bit): weight * (one if bit else 7 - one)
            for row, weight in table.items()
            for one in [ones[tuple(row[parent] for parent in parents)]]
            for bit in (0, 1)
        }
    return {tuple(zip(nodes, row, strict=True)): weight for row, weight in table.items()}


def holds(table, u, v, given):
    def margin(*names):
        sums, kept = Counter(), {*names, *given}
        for row, weight in table.items():
            sums[frozenset(cell for cell in row if cell[0] in kept)] += weight
        return lambda row: sums[frozenset(cell for cell in row if cell[0] in kept)]

    both, left, right, neither = margin(u, v), margin(u), margin(v), margin()
    return all(both(row) * neither(row) == left(row) * right(row) for row in table)


def test_what_is_separated_holds_and_follows_from_the_local_property():
    for seed in range(25):
        network, marked, graph = random_dag(chance := random.Random(seed), 5)
        table, model = random_table(chance, network, marked), r.derive(graph=graph, from_="local")
        for query in elementary(network):
            assert (text(*query) in model) == graph.separated(*query)
            assert not graph.separated(*query) or holds(table, *query)


def test_sides_that_are_determined_in_part():
    graph = r.Graph.parse(SCORE)
    assert graph.separated(["e", "t"], "y", "x")
    assert not graph.separated(["e", "t"], "y")
    assert "A side that is determined" in str(r.separated(graph, "e _||_ t, y | x"))
    assert "e, which is determined" in str(r.separated(graph, "t _||_ y | x", path="t, e, y"))
    assert graph.marked(selected="x").separated("t", "y")


def test_premises_from_the_local_property():
    local = {"graph": SCORE, "from_": "local"}
    assert r.prove("t _||_ y | x", **local).checked
    assert r.implies("t _||_ y | x", **local)
    assert not r.consistent(["not t _||_ y | x"], **local)
    answer = r.implies("t _||_ y", **local)
    assert (answer.verdict, answer.checked) == ("no", True)
    assert list(map(str, answer.question.functions)) == ["H(e | x) = 0"]
    assert answer.report().picture.graph.deterministic == ("e",)


@pytest.mark.parametrize(
    "arguments",
    [
        *([command, SCORE] for command in ["markov", "represent", "sufficiency"]),
        *([command, SCORE, "t", "y"] for command in ["separators", "adjust"]),
        ["sufficiency", SCORE, "--from", "local"],
        ["check", SCORE, "--from", "pairwise"],
        ["check", SCORE, "--from", "local", "--axioms", "S1,S2,S3"],
        *([command, SCORE, "t _||_ y", "--kind", "admg"] for command in ["separated", "draw"]),
        ["separated", SCORE, "t _||_ y", "--criterion", "encodings/m.walk"],
        ["convert", SCORE, "--to", "cpdag"],
        ["equivalent", "x -> e -> t; e -> y", SCORE],
        ["inspect", SCORE, "--axioms", "S5"],
        ["derive", "--graph", SCORE, "--from", "global"],
        ["derive", "--graph", SCORE, "--from", "local", "--kind", "lwf"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_other_commands_refuse_the_mark(arguments, capsys, tmp_path, monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)
    assert run([*arguments, "-o", str(tmp_path / "out.json")]) == 2
    assert "e is marked deterministic" in capsys.readouterr().err


@pytest.mark.parametrize(
    "ask",
    [
        r.Graph.moral_graph,
        r.Graph.projection,
        r.Graph.markov,
        r.Graph.covariance,
        lambda graph: graph.minors("t", "y"),
        lambda graph: graph.sum_out("t", "y"),
        lambda graph: r.fit(graph, "x,e,t,y,count\n0,0,0,0,1\n1,1,1,1,1"),
        lambda _: r.Graph.parse(SCORE, "admg").separated("t", "y"),
    ],
)
def test_other_methods_refuse_the_mark(ask):
    with pytest.raises(r.InputError, match="e is marked deterministic"):
        ask(r.Graph.parse(SCORE))


def test_the_mark_is_kept_and_shown():
    graph = r.Graph.parse(SCORE).marked(latent="x")
    copies = [*map(r.Graph.parse, [str(graph), graph.to_dot()]), r.Graph.from_networkx(graph.to_networkx())]
    for copy in [*copies, pickle.loads(pickle.dumps(graph))]:
        assert (copy.deterministic, copy.latent, copy.notes) == (("e",), ("x",), ())
    assert "Deterministic: e" in str(r.inspect(f"{SCORE}; t <-> y"))
    assert r.draw(graph, "t _||_ y | x").walk is None
    assert graph._repr_svg_().count("<ellipse") == len(graph.nodes) + 1


def test_genie_nodes_are_left_unmarked():
    graph = r.Graph.parse(
        '<smile><nodes><cpt id="a"/>'
        '<deterministic id="b"><parents>a</parents></deterministic></nodes></smile>'
    )
    assert graph.deterministic == ()
    assert "--deterministic" in r.markov(graph).notes[0]


def test_check_counts_the_d_separations():
    chance = random.Random(5)
    for _ in range(15):
        plain = r.Graph.parse(str(mixed_oracles.random_graph("dag", 5, chance)), "dag")
        graph = plain.marked(deterministic=chance.sample(plain.nodes, 2))
        separations = sum(graph.separated(*query) for query in mixed_oracles.elementary_queries(graph.nodes))
        answer = r.check(graph, "local")
        assert (answer.verdict, answer.required, answer.checked) == ("yes", separations, False)
