"""Selected nodes are given wherever a graph is asked about its observed nodes."""

import json

import pytest

import reasoner as r
from reasoner.cli.main import run

COLLIDER = "a -> s <- b; s [selected]"


def test_every_way_to_ask_agrees():
    graph = r.Graph.parse(COLLIDER)
    answer = r.separated(graph, "a _||_ b")
    assert str(answer).startswith("No: the graph does not separate a _||_ b | s.") and r.verify(answer)
    assert r.separated(graph, queries=["a _||_ b", "a _||_ b | s"]).results == (False, False)
    assert (graph.separated("a", "b"), graph.separated_many([("a", "b")])) == (False, [False])
    assert r.draw(graph, "a _||_ b").walk.nodes == ("a", "s", "b")
    assert graph.sum_out("a", "b") != 0 and not r.separators(graph, "a", "b") and not graph.markov()


def test_a_selected_node_may_be_asked_about():
    graph = r.Graph.parse("a -> b -> s; s [selected]")
    assert graph.separated("a", "s", "b") and not r.separated(graph, "a _||_ s")


def test_the_options_add_to_the_files_marks(capsys):
    assert (
        run(["inspect", "u -> a -> s <- b <- v; v [latent]", "--latent", "u", "--selected", "s", "--json"])
        == 0
    )
    answer = json.loads(capsys.readouterr().out)
    assert (answer["latent"], answer["selected"]) == (["u", "v"], ["s"])
    assert run(["separated", "a -> s <- b", "a _||_ b", "--selected", "s"]) == 1
    assert run(["equivalent", "a <- u -> b", "a <-> b", "--latent", "u"]) == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["markov", "rain -> wet", "--latent", "rian"], "--latent: There is no variable rian. Did you mean"),
        (["equivalent", "a -> b", "b -> a", "--latent", "u"], "no variable u"),
        (["markov", "a -> b", "--latent", "a", "--selected", "a"], "both latent and selected"),
        (["prove", "a _||_ b", "--latent", "a"], "--latent applies only to --graph"),
        (["markov", "a -> b", "--format", "daggity"], "Did you mean 'dagitty'?"),
    ],
)
def test_bad_options(arguments, message, capsys):
    assert run(arguments) == 2 and message in capsys.readouterr().err
