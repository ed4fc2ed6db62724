"""The census against published counts, against `check`, and through interruptions and lost workers."""

import csv
import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import combinations

import pytest

import reasoner as r
from reasoner.answers.census import CensusQuestion
from reasoner.cli.main import run
from reasoner.engines.census.isomorphs import classes
from reasoner.logic.axioms import SEMIGRAPHOID
from reasoner.questions.census_unit import answer_unit, edition
from tests import mixed_oracles as oracle
from tests.waiting import wait_for

LONGER = {"kind": "dag", "nodes": 6, "from_": "pairwise", "compare": True}


@pytest.mark.parametrize(
    ("kind", "start", "graphs", "counts"),
    [
        ("ug", "pairwise", 11, [3, 11, 3, 11]),
        ("ug", "local", 11, [10, 11, 10, 11]),
        ("dag", "pairwise", 31, [22, 25, 28, 31]),
        ("dag", "pairwise-nondescendant", 31, [18, 31, 18, 31]),
        ("dag", "local", 31, [31, 31, 31, 31]),
        ("bidirected", "pairwise", 11, [3, 3, 11, 11]),
        ("lwf", "pairwise", 104, [62, 97, 68, 104]),
        ("lwf", "local", 104, [97, 104, 97, 104]),
        ("amp", "pairwise", 104, [61, 96, 70, 104]),
        ("amp", "local", 104, [96, 96, 104, 104]),
        ("mvr", "pairwise", 104, [65, 69, 100, 104]),
        ("mvr", "local", 104, [97, 97, 104, 104]),
    ],
)
def test_the_table_on_four_nodes(kind, start, graphs, counts):
    answer = r.census(kind, 4, start, compare=True, workers=1)
    assert (answer.graphs, [column.holds for column in answer.columns]) == (graphs, counts)


def test_the_published_numbers_of_graphs_and_of_models():
    dags = [r.census("dag", size, ask="models") for size in range(1, 6)]
    assert [(a.graphs, a.models) for a in dags] == [(1, 1), (2, 2), (6, 11), (31, 185), (302, 8782)]
    assert [r.census("lwf", size, ask="maximal").labelled for size in range(1, 5)] == [1, 4, 50, 1688]
    assert [r.census(kind, 4, ask="models").models for kind in ("lwf", "amp", "mvr")] == [200, 224, 224]


def test_the_open_questions_on_four_nodes():
    dual = r.census("dual-amp", 4, ask="closed", compare=True)
    assert [column.holds for column in dual.columns] == [104, 103, 104, 103]
    assert not r.inspect(r.Graph.parse(dual.columns[1].failing[0], "dual-amp"), axioms="graphoid")
    assert r.census("mixed", 4, ask="closed", axioms="gaussoid").holds == 785 - 3
    assert r.census("mixed", 4, ask="representable").holds == 785


def rows_of(kind, size, tmp_path, **question):
    r.census(kind, size, csv=tmp_path / "rows.csv", workers=1, **question)
    _, *rows = csv.reader((tmp_path / "rows.csv").read_text().splitlines())
    return [(r.Graph.parse(text, kind), words) for text, _, _, *words in rows]


def maximality(graph):
    """Whether it is edge-maximal, and whether it is maximal, by the definitions."""
    sketch = oracle.Mixed(graph.kind, tuple(graph.nodes), tuple(graph.edges))
    model, marks = oracle.model(sketch), oracle.MARKS[graph.kind]
    pairs = [(u, v) for u, v in combinations(graph.nodes, 2) if v not in sketch.step([u], *oracle.FLIP)]
    larger = (sketch._replace(edges=(*sketch.edges, (u, mark, v))) for u, v in pairs for mark in marks)
    queries = zip(oracle.elementary_queries(graph.nodes), model, strict=True)
    separable = {frozenset(a | b) for (a, b, _), holds in queries if holds}
    return (
        all(oracle.model(other) != model for other in larger if other.fits()),
        separable == set(map(frozenset, pairs)),
    )


@pytest.mark.parametrize(("kind", "size", "step"), [("mixed", 4, 8), ("admg", 3, 1)])
def test_edge_maximal_graphs_by_the_definition(kind, size, step, tmp_path):
    words = {(True, True): ["yes", "yes"], (True, False): ["yes", "no"], (False, False): ["no", "undefined"]}
    rows = rows_of(kind, size, tmp_path, ask="edge-maximal")[::step]
    assert [found for _, found in rows] == [words[maximality(graph)] for graph, _ in rows]
    assert {found[0] for _, found in rows} == {"yes", "no"}


def test_graphs_with_ribbons_that_are_edge_maximal_and_not_maximal():
    question = CensusQuestion(kind="mixed", nodes=5, ask="edge-maximal", axioms=SEMIGRAPHOID)
    parents = [shape for shape in classes("mixed", 4) if len(shape) == 3]
    rows = [row for row in answer_unit(question, parents[::8], edition()) if row.results == "yn"][:3]
    assert rows and all(maximality(r.Graph.parse(row.graph, "mixed")) == (True, False) for row in rows)


def test_the_closures_of_the_dual():
    compositional = r.census("dual-amp", 4, ask="compositional", compare=True, workers=1)
    assert [column.holds for column in compositional.columns] == [103, 104, 103, 104]
    # The one graph that S5 repairs then breaks weak transitivity.
    gaussian = r.census("dual-amp", 4, ask="gaussian", axioms="+S5", workers=1)
    assert gaussian.columns[0].failing == compositional.columns[0].failing


def test_a_gaussian_is_found_only_where_represent_finds_one(tmp_path):
    rows = rows_of("mixed", 4, tmp_path, ask="gaussian")
    decided = [row for row in rows if row[1] == ["yes"]][::50] + [row for row in rows if row[1] == ["no"]]
    assert [[r.represent(graph).verdict] for graph, _ in decided] == [words for _, words in decided]
    assert len(decided) > 5


@pytest.mark.parametrize(
    ("kind", "start", "to", "axioms"),
    [
        ("dag", "pairwise", "local", "S1,S2,S3,S5"),
        ("dag", "pairwise", "ordered-local", "graphoid"),
        ("ug", "pairwise", "global", "+weak-transitivity"),
        ("dual-amp", "block-recursive", "global", "S1,S2,S3"),
        ("mixed", "pairwise", "global", "graphoid"),
    ],
)
def test_each_row_is_what_check_says(kind, start, to, axioms, tmp_path):
    answer = r.census(kind, 4, start, to, axioms=axioms, csv=tmp_path / "rows.csv")
    _, *rows = csv.reader((tmp_path / "rows.csv").read_text().splitlines())
    assert (len(rows), sum(row[3] == "yes" for row in rows)) == (answer.graphs, answer.holds)
    assert [path.name for path in tmp_path.iterdir()] == ["rows.csv"]
    for text, _, _, word in rows[:: len(rows) // 30 + 1]:
        try:
            verdict = r.check(r.Graph.parse(text, kind), start, to, axioms=axioms).verdict
        except r.InputError:
            verdict = "undefined"
        assert word == verdict, text


@pytest.fixture(scope="module")
def totals():
    answer = r.census(**LONGER)
    assert (answer.graphs, answer.labelled) == (5984, 3_781_503)
    return answer.to_json()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--from", ""], "no property"),
        (["--from", "ordered-local", "--axioms", "S1,S2"], "depends on the order"),
        (["--ask", "maximal", "--compare"], "--compare with"),
        (["--ask", "compositional", "--axioms", "gaussoid"], "closes each model"),
        (["--ask", "gaussian", "--axioms", "S5"], "closes each model"),
        (["--from", "local", "-o", "rows.svg"], ".csv"),
    ],
)
def test_bad_options(options, message, capsys):
    assert run(["census", "dag", "3", *options]) == 2
    assert message in capsys.readouterr().err


def test_a_damaged_line_is_refused(tmp_path):
    r.census("dag", 4, "pairwise", resume=tmp_path / "journal")
    (tmp_path / "journal").write_text((tmp_path / "journal").read_text().replace('"y"', '"n"', 1))
    with pytest.raises(r.InputError, match="line 2: this line is damaged"):
        r.census("dag", 4, "pairwise", resume=tmp_path / "journal")


def has_units(path, count):
    return lambda: path.exists() and path.read_bytes().count(b"\n") > count


def test_an_interrupted_census_resumes_and_refuses_another_question(totals, tmp_path, capsys):
    rows, journal = tmp_path / "rows.csv", tmp_path / "rows.csv.resume"
    arguments = ["census", "dag", "6", "--from", "pairwise", "--compare", "--json", "-o", str(rows)]
    with subprocess.Popen([sys.executable, "-m", "reasoner", *arguments]) as process:
        wait_for(has_units(journal, 3))
        process.send_signal(signal.SIGINT)
    assert (process.returncode, rows.exists()) == (130, False)
    kept = journal.read_bytes()
    journal.write_bytes(kept + kept.splitlines(keepends=True)[1] + b'[9,[["a -> ')

    assert run([word.replace("pairwise", "local") for word in arguments]) == 2
    assert "another question" in capsys.readouterr().err
    assert run([*arguments, "--workers", "1"]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads(totals)
    lines = rows.read_text().splitlines()
    assert len(lines) == len(set(lines)) == 5985


def test_a_cluster_that_loses_a_worker_gives_the_same_totals(totals, tmp_path):
    def start(stack, role, *options):
        command = [
            sys.executable,
            "-m",
            f"distributed.cli.dask_{role}",
            "--host",
            "127.0.0.1",
            "--no-dashboard",
        ]
        process = stack.enter_context(subprocess.Popen([*command, "--scheduler-file", found, *options]))
        stack.callback(process.kill)
        return process

    found, journal = tmp_path / "scheduler.json", tmp_path / "journal"
    with ExitStack() as stack:
        thread = stack.enter_context(ThreadPoolExecutor(1))
        start(stack, "scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0")
        options = [
            "--no-nanny",
            "--nthreads",
            "1",
            "--local-directory",
            tmp_path,
            "--dashboard-address",
            "127.0.0.1:0",
        ]
        workers = [start(stack, "worker", *options) for _ in range(2)]
        wait_for(lambda: found.exists() and found.read_text().endswith("}"))
        address = json.loads(found.read_text())["address"]
        answer = thread.submit(r.census, **LONGER, scheduler=address, resume=journal, timeout=120)
        wait_for(has_units(journal, 8))
        workers[0].kill()
        assert not answer.done()
        assert answer.result().to_json() == totals


ON_FIVE = "r.census('dag', 5, 'local', workers=2).holds"
SCRIPTS = {
    "in a pool's worker": (
        "import multiprocessing\n"
        f"def holds(): return {ON_FIVE}\n"
        "with multiprocessing.get_context('fork').Pool(1) as pool: print(pool.apply(holds))"
    ),
    "unguarded, where workers cannot be forked": (
        "import multiprocessing, reasoner.questions.workers as workers\n"
        "multiprocessing.set_start_method('spawn'); workers._can_fork = lambda: False\n"
        f"print({ON_FIVE})"
    ),
    "while another thread holds a lock that the workers need": (
        "import threading, reasoner.questions.census_unit as unit\n"
        "lock, held, children = threading.Lock(), threading.Event(), unit.children\n"
        "def locked(*arguments):\n"
        "    with lock: return children(*arguments)\n"
        "def hold(): lock.acquire(); held.set(); threading.Event().wait()\n"
        "unit.children = locked; threading.Thread(target=hold, daemon=True).start(); held.wait()\n"
        f"print({ON_FIVE})"
    ),
}


@pytest.mark.parametrize("setting", SCRIPTS)
def test_a_script_takes_a_census(setting, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"import reasoner as r\nprint('started', flush=True)\n{SCRIPTS[setting]}")
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False, timeout=120)
    assert (done.stdout, done.stderr) == ("started\n302\n", "")
