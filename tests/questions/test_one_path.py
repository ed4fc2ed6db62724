"""`separated --path`, against the definitions on one path."""

import random
from collections import Counter
from pathlib import Path

import pytest

import reasoner as r
from reasoner.cli.main import run
from tests import mixed_oracles, worlds

LECTURE = str(Path(__file__).parents[2] / "examples" / "lecture-dag.txt")


@pytest.mark.parametrize("kind", worlds.KINDS)
def test_random_paths(kind):
    chance, seen = random.Random(kind), Counter()
    for _ in range(80):
        graph = mixed_oracles.random_graph(kind, 6, chance, density=2)
        nodes, marks = [chance.choice(graph.nodes)], []
        for _ in range(chance.randint(2, 5)):
            if steps := sorted(s for s in graph.at(nodes[-1]) if kind in ("lwf", "amp") or s[1] not in nodes):
                mark, node = chance.choice(steps)
                nodes, marks = [*nodes, node], [*marks, mark]
        if nodes[0] == nodes[-1]:
            continue
        given = frozenset(v for v in graph.nodes if v not in (nodes[0], nodes[-1]) and chance.random() < 0.3)
        statement = r.Statement(frozenset(nodes[:1]), frozenset(nodes[-1:]), given)
        text = nodes[0] + "".join(f" {mark} {node}" for mark, node in zip(marks, nodes[1:], strict=True))
        answer = r.separated(r.Graph.parse(str(graph), kind), statement, path=text)
        places = mixed_oracles.blocking(graph, nodes, marks, given)
        assert bool(answer) == bool(places) and r.verify(answer.to_json()).verdict == "yes"
        assert not answer or (answer.evidence.place in places and "It is blocked at" in str(answer))
        seen[answer.verdict] += 1
    assert min(seen["yes"], seen["no"]) >= 5


@pytest.mark.parametrize(
    "path", ["4,2,5,3,6", "(4, 2, 5, 3, 6)", "4<-2 → 5, 3 6", [4, 2, 5, 3, 6], "6,3,5,2,4"]
)
def test_ways_to_name_a_path(path):
    assert r.separated(LECTURE, "4 _||_ 6", path=path)
    assert not r.separated(LECTURE, "4 _||_ 6 | 7", path=path)


def test_a_blocked_path_does_not_pass_for_a_separation():
    answer = r.separated("a -> c <- b; a -> b", "a _||_ b", path="a,c,b")
    assert answer.report().headline == "Yes: the path a -> c <- b is blocked, given nothing."
    assert not answer.report().picture.is_separated


def test_selected_nodes_are_given_and_lines_may_stand_for_arcs():
    assert not r.separated(r.Graph.parse("a -> s <- b", selected="s"), "a _||_ b", path="a,s,b")
    assert r.separated(r.Graph.parse("a -> c -- b", "mvr"), "a _||_ b", path="a -> c -- b")


@pytest.mark.parametrize(
    ("graph", "arguments", "message"),
    [
        ("a -> c <- b", ["a _||_ b", "--path", "a,b"], "no edge between a and b"),
        ("a -> c <- b", ["a _||_ b", "--path", "a -> c -> b"], "no edge c -> b"),
        ("a -> c <- b", ["a _||_ b", "--path", "a,c"], "must lead from the first side"),
        ("a -> c <- b", ["a _||_ b", "--path", "a,z,b"], "no variable z"),
        ("a -> c <- b", ["a _||_ b | z", "--path", "a,c,b"], "no variable z"),
        ("a -> c <- b", ["a _||_ b", "--path", "a"], "two nodes or more"),
        ("a -> c <- b", ["a _||_ b", "--path", "a ->"], "a node on both sides"),
        ("a -> c <- b", ["a _||_ b", "--path", "a,c,a,c,b"], "has a twice"),
        ("a -> c <- b", ["--path", "a,c,b"], "goes with one statement"),
        ("a -> c <- b", ["a _||_ b", "--path", "a,c,b", "--kind", "dual-amp"], "No criterion is known"),
        ("a -> b; a <-> b", ["a _||_ b", "--path", "a,b"], "write 'a -> b' or 'a <-> b'"),
    ],
)
def test_bad_input(graph, arguments, message, capsys):
    assert run(["separated", graph, *arguments]) == 2 and message in capsys.readouterr().err
