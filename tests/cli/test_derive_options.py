"""Options that must reach every model of a `derive`, and lists that end before their count."""

import pytest

import reasoner as r
from reasoner.cli.main import run
from reasoner.engines.counting import burnside

CHAIN_GRAPH = "a -> c -- d <- b"


def test_alpha_reaches_the_other_model(tmp_path, capsys):
    (log := tmp_path / "tests.csv").write_text("x,y,given,p\na,b,,0.02\n")
    for own, other in (
        (["--premise-file", str(log)], str(log)),
        (["-p", "a _||_ b"], str(log)),
        (["--premise-file", str(log)], "a _||_ b"),
    ):
        assert run(["derive", *own, "--intersect", other, "--compare", other, "--alpha", "0.01"]) == 0
        printed = capsys.readouterr()
        assert "has 1 elementary" in printed.out and "no effect" not in printed.out + printed.err
    run(["derive", "-p", "a _||_ b", "--compare", "a _||_ b", "--alpha", "0.01"])
    assert "Alpha has no effect" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("arguments", "status", "printed"),
    [
        (["-p", "a _||_ b | c, d", "--conditional", "c", "--conditional", "d"], 0, "Variables: a, b."),
        (["-p", "a _||_ b, c", "--marginal", "a", "--marginal", "b"], 0, "Variables: a, b."),
        (["-p", "a _||_ b", "--variables", "c", "--variables", "d"], 0, "Variables: a, b, c, d."),
        (["-p", "a _||_ b", "--compare", "a; b", "--compare", "a -> b"], 2, "more than once"),
        (["-p", "a _||_ b | c", "--conditional", "a,b,c"], 0, "It has no variables."),
        (["-p", "a _||_ b | u", "--compare", "a; b"], 2, "only the first has u. --marginal"),
        (
            ["--graph", CHAIN_GRAPH, "--from", "global", "--kind", "amp", "--compare", CHAIN_GRAPH],
            0,
            "equals",
        ),
        (
            ["--graph", CHAIN_GRAPH, "--from", "global", "--kind", "amp,lwf", "--compare", CHAIN_GRAPH],
            1,
            "lwf",
        ),
        (["-p", "a _||_ b", "--within", "structural"], 2, "--axioms structural"),
    ],
)
def test_options(arguments, status, printed, capsys):
    assert run(["derive", *arguments]) == status
    assert printed in "".join(capsys.readouterr())


def test_a_whole_model_says_that_it_ignores_marks():
    assert "have no effect" in str(r.consistent(graph="a <- u -> b; u [latent]", from_="global", whole=True))


def test_a_cut_list_is_done_without_its_count(monkeypatch):
    def too_hard(_):
        raise r.Undecided("too hard")

    monkeypatch.setattr(burnside, "count_labelled", too_hard)
    answer = r.count(3, list=True, limit=2)
    assert (answer.verdict, answer.count, len(answer.models), answer.complete) == ("yes", None, 2, False)
    assert "more than are listed" in str(answer) and "are not counted" in str(answer)
