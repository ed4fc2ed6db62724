"""The inputs that the first release misread or refused, and real files of the formats that it lacked."""

import json
import os
from pathlib import Path

import pytest

import reasoner as r
from reasoner.cli.main import run

FOLDER = os.environ.get("REASONER_DATA")
CASES = json.loads(Path(FOLDER, "misread.json").read_text(encoding="utf-8")) if FOLDER else []


def as_set(items):
    """Lines and arcs have no direction, and lists no order."""
    return {
        item if isinstance(item, str) else tuple(item if item[1] == "->" else sorted(item)) for item in items
    }


@pytest.mark.parametrize("case", CASES, ids=[case["about"][:50] for case in CASES])
def test_an_input_that_was_misread(case, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, text in case.get("files", {}).items():
        Path(name).write_bytes(text.encode(case.get("encoding", "utf-8")))
    status, printed, want = run([*case["argv"], "--json"]), capsys.readouterr(), case["want"]
    if "exit" in want or (status == 2 and case.get("may_refuse")):
        assert status == want.get("exit", 2) and printed.err and not printed.out
        return
    assert status in (0, 1, 3), printed.err
    answer = json.loads(printed.out)
    for key, value in want.items():
        if key == "not":
            assert answer["verdict"] != value
        else:
            assert as_set(answer[key]) == as_set(value) if isinstance(value, list) else answer[key] == value


@pytest.mark.parametrize(
    ("name", "nodes", "arrows", "lines"),
    [
        ("fges_asia.graphml", 8, 3, 3),
        ("pdag_endpoints.graphml", 3, 1, 1),
        ("sachs.dsc", 11, 17, 0),
        ("bayesys_diarrhoea.csv", 28, 68, 0),
    ],
)
def test_a_real_file(data, name, nodes, arrows, lines):
    graph = r.read_graph(data / "more-graphs" / name)
    marks = [mark for _, mark, _ in graph.edges]
    assert (len(graph.nodes), marks.count("->"), marks.count("--")) == (nodes, arrows, lines)


def test_one_network_in_bif_and_dsc(data):
    bif, dsc = r.read_graph(data / "graphs/bif/sachs.bif"), r.read_graph(data / "more-graphs/sachs.dsc")
    assert set(bif.edges) == set(dsc.edges)
