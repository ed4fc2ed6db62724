"""Answers are typed, say whether they were checked, and hold all that their text says."""

import csv
import inspect
import json
import pickle
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import networkx as nx
import pytest

import reasoner as r
from reasoner import limits
from reasoner.cli.main import run

ROOT = Path(__file__).parents[2]
PATH = "a -- b -- c -- d"
LONG = " -> ".join(f"x{i}" for i in range(130))
CITED = r.Graph.parse(LONG, "dual-amp")

ANSWERS = [
    (True, lambda: r.prove("b _||_ a", ["a _||_ b"])),
    (True, lambda: r.check(PATH, "pairwise")),
    (True, lambda: r.check(LONG, "local")),
    (False, lambda: r.check(CITED, "block-recursive")),
    (False, lambda: r.check(PATH, "local", timeout=1e-9)),
    (True, lambda: r.sufficiency(PATH, "local")),
    (True, lambda: r.sufficiency(" -- ".join("abcdefghi"), "pairwise")),
    (True, lambda: r.implies("a _||_ b", ["a _||_ b | c"])),
    (True, lambda: r.separated(PATH, "a _||_ c")),
    (False, lambda: r.separated(PATH, queries=["a _||_ c"])),
    (False, lambda: r.equivalent(PATH, PATH)),
    (True, lambda: r.fit("a; b", "a,b,count\n0,0,1\n1,1,1")),
    (True, lambda: r.represent(PATH)),
    (False, lambda: r.inspect(PATH)),
    (False, lambda: r.markov(PATH)),
    (False, lambda: r.separators(PATH, "a", "d")),
    (True, lambda: r.adjust("a -> b", "a", "b")),
    (False, lambda: r.adjust("pdag { a -- b }", "a", "b")),
    (False, lambda: r.derive(["a _||_ b"]).answer()),
    (False, lambda: r.count(2)),
    (False, lambda: r.census("ug", 3, "local", workers=1)),
    (False, lambda: r.draw(PATH)),
    (False, lambda: r.verify(r.prove("b _||_ a", ["a _||_ b"]))),
]


@pytest.mark.parametrize(("checked", "ask"), ANSWERS)
def test_checked_says_whether_verify_accepts_the_answer(checked, ask):
    answer = ask()
    keys = json.loads(answer.to_json())
    assert answer.checked is keys["checked"] is checked
    assert r.verify(answer).verdict == ("yes" if checked else "unknown")
    assert type(answer) is getattr(r, f"{keys.pop('command').capitalize()}Answer")
    assert all(hasattr(answer, key) for key in keys) and not hasattr(answer, "mising")
    assert str(pickle.loads(pickle.dumps(answer))) == str(answer)


def test_verify_takes_no_notice_of_checked():
    cited = json.loads(r.check(CITED, "block-recursive").to_json()) | {"checked": True}
    assert r.verify(json.dumps(cited)).verdict == "unknown"


def test_mypy_knows_the_answers_and_the_options(tmp_path):
    right = [
        "import reasoner as r",
        "missing: r.Statement | None = r.check('a -> b', 'local').missing",
        "sets: list[tuple[str, ...]] = list(r.separators('a; b', 'a', 'b'))",
        "answer: r.Answer = r.implies('a _||_ b', within='gaussian')",
        "checked: bool = answer.checked",
        "steps = answer.evidence.steps if isinstance(answer.evidence, r.evidence.Proof) else ()",
        "import numpy; r.markov(numpy.zeros((2, 2)), order=[1, 2])",
    ]
    wrong = [
        "r.check('a -> b', 'local').mising",
        "r.count(3).missing",
        "r.implies('a _||_ b', within='gausian')",
        "r.check('a -> b', 'locl')",
        "r.prove('a _||_ b', engine='z4')",
        "r.Graph.parse('a -> b', kind='dagg')",
        "r.read_graph('g', format='gmml')",
        "r.census('dag', 3, ask='model')",
    ]
    (tmp_path / "use.py").write_text("\n".join(right + wrong))
    command = [sys.executable, "-m", "mypy", tmp_path / "use.py"]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout
    faulty = {int(line) for line in re.findall(r"use\.py:(\d+): error", printed)}
    assert faulty == set(range(len(right) + 1, len(right + wrong) + 1)), printed


FUNCTIONS = [getattr(r, name) for name in r.__all__ if inspect.isfunction(getattr(r, name))]


@pytest.mark.parametrize("function", [*FUNCTIONS, r.Graph.parse, r.Graph.from_networkx])
def test_a_function_documents_its_parameters_and_errors(function):
    arguments, errors = inspect.getdoc(function).split("Args:")[1].split("Raises:")
    assert re.findall(r"(?m)^    (\w+):", arguments) == list(inspect.signature(function).parameters)
    assert "InputError:" in errors


STUDENY = ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"]


@pytest.mark.parametrize(
    ("ask", "within", "verdict", "kind", "line"),
    [
        (lambda: r.prove("a _||_ b", ["a _||_ b | c"]), "discrete", "no", "distribution", "It is false too"),
        (lambda: r.prove("a _||_ c | b", STUDENY), "discrete", "yes", "inequality", "Yet it is true"),
        (lambda: r.check("a -> b -> c", "local", axioms="none"), "discrete", "yes", "proof", "Yet it"),
        (lambda: r.prove("a _||_ b", ["a _||_ b | c"], axioms="+S6"), "gaussian", "no", "covariance", "too"),
    ],
)
def test_whether_a_goal_is_false_too_is_in_the_certificate(ask, within, verdict, kind, line):
    answer = ask()
    truth = json.loads(answer.to_json())["truth"]
    assert (truth["within"], truth["verdict"], truth["evidence"]["kind"]) == (within, verdict, kind)
    assert line in str(answer) and ("not to say that it is false" in str(answer)) == (verdict != "no")
    assert r.verify(answer.to_json())


def test_showing_an_answer_needs_no_time():
    answer = r.prove("a _||_ c | b", STUDENY)
    expected = str(answer), answer._repr_html_()
    with limits.time_limit(1e-9):
        assert (str(answer), answer._repr_html_()) == expected


def test_lists_iterate():
    assert list(r.markov(PATH, "local")) == r.Graph.parse(PATH).markov("local")
    assert list(r.separators(PATH, "a", "d", all=True)) == [("b",), ("c",)]
    assert (list(r.separators(PATH, "a", "b")), list(r.separators("a; b", "a", "b"))) == ([], [()])
    model = r.derive(["a _||_ b, c"])
    assert list(model.answer()) == list(model) and len(model.answer(limit=3)) == 3
    assert r.prove("a _||_ d | b", r.markov(PATH, "local"))


def test_an_unknown_list_does_not_pass_for_an_empty_one(tmp_path):
    with pytest.raises(r.Undecided, match="time limit"):
        list(r.markov(PATH, timeout=1e-9))
    (saved := tmp_path / "list.csv").write_text("earlier")
    assert run(["separators", PATH, "a", "d", "--timeout", "1e-9", "-o", str(saved)]) == 3
    assert saved.read_text() == "earlier"


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["x", "y", "given"]
    return rows


@pytest.mark.parametrize(
    ("arguments", "rows"),
    [
        (["markov", "a -> b -> c", "--property", "local"], [["c", "a", "b"]]),
        (["derive", "-p", "a _||_ b | c, d"], [["a", "b", "c, d"]]),
        (["separators", PATH, "a", "d", "--all"], [["a", "d", "b"], ["a", "d", "c"]]),
        (["separators", "a; b", "a", "b"], [["a", "b", ""]]),
        (["separators", "a -> b", "a", "b"], []),
    ],
)
def test_a_list_saves_as_csv(arguments, rows, tmp_path):
    assert run([*arguments, "-o", str(tmp_path / "list.csv")]) == (0 if rows else 1)
    assert rows_of(tmp_path / "list.csv") == rows


def test_saving_says_when_a_list_is_cut_short(tmp_path, capsys):
    assert run(["derive", "-p", "a _||_ b, c", "--limit", "2", "-o", str(tmp_path / "list.csv")]) == 0
    assert "cut short" in capsys.readouterr().out and len(rows_of(tmp_path / "list.csv")) == 2


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", " =x", "007", "1e5", ".5", "SEPT2", "true", "α"])
def test_a_name_stays_text_for_a_spreadsheet(name, tmp_path):
    statement = r.Statement(frozenset([name]), frozenset(["zz"]), frozenset())
    r.derive([statement]).answer().save(tmp_path / "list.csv")
    [[x, y, _]] = rows_of(tmp_path / "list.csv")
    assert r.parse_statement(f"{x} _||_ {y}").variables == statement.variables
    if name == "α":
        assert name in (x, y) and (tmp_path / "list.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    else:
        assert (y if x == "zz" else x).startswith("{")


def test_a_graph_keeps_its_notes_and_nodes_in_a_pickle():
    titled = r.Graph.parse("A nice little title:\n\na -> b")
    assert titled.notes and pickle.loads(pickle.dumps(titled)).notes == titled.notes
    assert pickle.loads(pickle.dumps(r.Graph.from_networkx(nx.DiGraph([(1, 2)])))).parents(2) == {1}


def test_the_graph_of_an_answer_can_be_asked_about():
    assert r.equivalent(r.derive(["a _||_ c | b"]).answer().graph, "a -> b -> c")
    graph = r.Graph.parse("a -> b -> c")
    bare = r.check(graph, "local").question.graph
    assert bare == graph == r.Graph(bare) and r.derive(graph=graph, from_="local") == bare


def test_the_quick_look_keeps_no_large_table():
    premises = [f"not {u} _||_ {v}" for u, v in pairwise("abcdefgh")]
    answer = r.prove("a _||_ c", premises, axioms="graphoid")
    assert answer.truth is not None and len(answer.to_json()) < 20_000


def test_a_separation_that_takes_matching_is_not_left_to_the_kernel():
    ladder = "; ".join(f"p{i} -> {{p{i + 1} p{i + 2}}}" for i in range(40))
    graph = r.Graph.parse(f"{ladder}; p41 -> c <- b; c -- d", "mixed")
    answer = r.prove("b _||_ p0", graph=graph, from_="global", timeout=5)
    assert (answer.verdict, answer.checked) == ("yes", False)
