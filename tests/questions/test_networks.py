"""The local property of a real network gives exactly its d-separations."""

from pathlib import Path

import pytest

import reasoner as r
from tests.answers import public_graph, verified
from tests.oracles import path_graph

ALARM = Path(__file__).parents[2] / "examples" / "alarm.txt"


def assert_local_gives(graph, count):
    answer = r.check(graph, "local", engine="diagram")
    assert (answer.verdict, answer.derived, answer.required) == ("yes", count, count)


@pytest.mark.parametrize(
    ("file", "count"),
    [
        ("asia.bif", 671),
        ("sachs.bif", 14_528),
        ("child.bif", 26_141_440),
        ("insurance.bif", 3_116_718_032),
        ("hailfinder.bif.gz", 19_280_095_391_667_716_096),
    ],
)
def test_a_published_network(data, file, count):
    assert_local_gives(r.read_graph(data / "graphs" / "bif" / file), count)


@pytest.mark.parametrize(("size", "count"), [(7, 351), (24, 973_078_527)])
def test_a_directed_chain(size, count):
    assert_local_gives(public_graph(path_graph("dag", size)), count)


def test_alarm():
    assert_local_gives(r.read_graph(ALARM), 15_668_982_415_360)


def test_the_example_has_the_edges_of_the_published_alarm(data):
    ours, theirs = r.read_graph(ALARM), r.read_graph(data / "graphs" / "bif" / "alarm.bif")
    assert (set(ours.nodes), set(ours.edges)) == (set(theirs.nodes), set(theirs.edges))


@pytest.mark.parametrize(
    ("goal", "follows"),
    [
        ("HISTORY _||_ CVP | LVEDVOLUME", True),
        ("HYPOVOLEMIA _||_ LVFAILURE", True),
        ("HYPOVOLEMIA _||_ LVFAILURE | CVP", False),
        ("KINKEDTUBE _||_ HRBP | CATECHOL", True),
        ("KINKEDTUBE _||_ HRBP", False),
    ],
)
def test_one_statement_about_alarm_is_settled_with_evidence(goal, follows):
    assert bool(verified(r.prove(goal, graph=ALARM, from_="local"))) == follows
    assert bool(r.separated(ALARM, goal)) == follows
