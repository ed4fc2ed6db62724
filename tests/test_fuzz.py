"""Damaged input. Nothing but a result or a clean refusal may come out of a parser, or out of `verify`,
and `verify` may accept no false claim.

REASONER_FUZZ sets the number of tries for each sample.
"""

import json
import os
import random
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import reasoner as r
from reasoner.cli.commands import COMMANDS
from reasoner.errors import is_printable
from reasoner.formats.graphs import table
from reasoner.formats.graphs.draft import Options
from tests import damage
from tests.kernel.certificates import GOOD, good
from tests.kernel.claims import is_true
from tests.kernel.mutants import damaged, misstated, mutants

ROOT = Path(__file__).parents[1]
TRIES = int(os.environ.get("REASONER_FUZZ", "150"))

#: One line, and perhaps a quoted line with a caret under it.
MESSAGE = re.compile(r"(?P<cause>.+)(?:\n    .*\n +\^)?")


def refusals(read, inputs, place, store=lambda each: each):
    """How many of the inputs are refused. Each message must be short and printable, and match `place`."""
    count = 0
    for each in inputs:
        try:
            str(read(store(each)))
        except r.InputError as error:
            count += 1
            message = MESSAGE.fullmatch(str(error))
            assert message and is_printable(message["cause"]) and len(message[0]) < 1000, (error, each)
            assert re.search(place, message["cause"]), (error, each)
        except Exception as error:
            pytest.fail(f"{error!r} on {each!r}")
    return count


def file_refusals(read, good, inputs, path):
    def store(data):
        path.write_bytes(data)
        return path

    read(store(good))
    # Whether a matrix is positive definite is a question for the distribution, once its file is read.
    return refusals(read, inputs, rf"{re.escape(path.name)}|its minor on the variables up to", store)


@pytest.mark.parametrize(("read", "sample"), damage.STATEMENTS, ids=range(len(damage.STATEMENTS)))
def test_a_parser(read, sample):
    read(sample)
    chance = random.Random(sample)
    assert refusals(read, (damage.damaged(sample, chance) for _ in range(TRIES)), r"column \d|each mark")


@pytest.mark.parametrize(("read", "sample"), damage.TEXTS, ids=range(len(damage.TEXTS)))
def test_a_reader_of_files(read, sample, tmp_path):
    chance = random.Random(sample)
    inputs = (damage.damaged_file(sample, chance) for _ in range(TRIES))
    assert file_refusals(read, sample.encode(), inputs, tmp_path / "sample.txt")


@pytest.mark.parametrize(("read", "rows"), damage.SHEETS, ids=range(len(damage.SHEETS)))
def test_a_reader_of_workbooks(read, rows, tmp_path):
    chance, parts = random.Random(str(rows)), damage.workbook(rows)
    inputs = (damage.damaged_workbook(parts, chance) for _ in range(TRIES // 3))
    assert file_refusals(read, damage.zipped(parts), inputs, tmp_path / "sample.xlsx")


def test_each_format_of_graphs_has_a_sample():
    readers = {(row.module, row.function) for row in table.FORMATS}
    rows = filter(None, (table.recognized(text, Options()) for text in damage.GRAPHS))
    assert {(row.module, row.function) for row in rows} == readers


#: Answers of the commands that `GOOD` lacks, since they have no evidence to check.
COMPUTATIONS = {
    "census": lambda: r.census("ug", 2, "local", workers=1),
    "convert": lambda: r.convert("a -> b <- c", "cpdag"),
    "count": lambda: r.count(2),
    "derive": lambda: r.derive(["a _||_ b, c"]).answer(),
    "draw": lambda: r.draw("a -> b"),
    "markov": lambda: r.markov("a -> b -> c"),
    "separators": lambda: r.separators("a -> b -> c", "a", "c"),
    "verify": lambda: r.verify(json.dumps(good("cut"))),
}


def test_each_command_has_a_sample():
    assert {good(name)["command"] for name in GOOD} | set(COMPUTATIONS) == set(COMMANDS)


@pytest.mark.parametrize("command", COMPUTATIONS)
def test_verify_accepts_no_damaged_computation(command):
    text, chance = COMPUTATIONS[command]().to_json(), random.Random(command)
    for _ in range(TRIES // 3):
        for mutant in damage.damaged(text, chance), json.dumps(damaged(json.loads(text), chance)):
            with suppress(r.InputError):
                assert r.verify(mutant).verdict != "yes", mutant


SMALL = sorted(path for path in (ROOT / "proofs").glob("*.json") if path.stat().st_size < 6000)


def verdict_on(certificate):
    try:
        return r.verify(json.dumps(certificate), timeout=5).verdict
    except r.InputError:
        return "no"


def false_claims_accepted(original, seed, tries):
    return (
        mutant
        for mutant in mutants(original, random.Random(seed), tries)
        if verdict_on(mutant) == "yes" and not is_true(mutant)
    )


@pytest.mark.parametrize("source", [*GOOD, *SMALL], ids=lambda source: getattr(source, "name", source))
def test_verify_accepts_no_false_claim(source):
    original = good(source) if source in GOOD else json.loads(source.read_text())
    assert verdict_on(original) == "yes" and is_true(original)
    assert next(false_claims_accepted(original, getattr(source, "name", source), TRIES), None) is None


# The engines are too slow on the variants of that one, which has 12 nodes.
@pytest.mark.parametrize("name", [name for name in GOOD if name != "graph countermodel"])
def test_the_mutants_do_make_false_claims(name):
    """With the verdict kept, since evidence for the other verdict is too easy to reject."""
    original, chance = good(name), random.Random(name)

    def is_false(mutant):
        with suppress(r.InputError, r.Undecided):  # a question that means nothing claims nothing
            return not is_true(mutant)

    reworded = (misstated(original, chance) for _ in range(500))
    false = next(m for m in reworded if m["verdict"] == original["verdict"] and is_false(m))
    assert verdict_on(false) != "yes"


@pytest.mark.parametrize(
    ("check", "name"),
    [
        ("proof.require_premises", "proof"),
        ("axiomatic.check_cases", "rule split"),
        ("countermodel.check_model", "dual"),
        ("axiomatic.check_countermodel", "check no"),
        ("axiomatic.check_target_by_theorem", "theorem"),
        ("theorems.separates", "goal by theorem"),
        ("trials._check_boundary", "least axioms"),
        ("axiomatic.check_algebra", "algebra"),
        ("axiomatic.check_branching", "every graph"),
        ("axiomatic.check_branching", "in no dag"),
        ("axiomatic.check_countermodel", "some graph"),
        ("axiomatic.check_countermodel", "in a graph"),
        ("axiomatic.check_cases", "conflicts"),
        ("consistency._check_holding", "conflicts"),
        ("verdict.check_conflict", "conflict"),
        ("verdict.check_truth", "false too"),
        ("verdict.check_invariant", "invariant"),
        ("verdict.check_invariant", "kinds agree"),
        ("verdict.check_blocked", "blocked path"),
        ("verdict.check_cut", "cut"),
        ("verdict.check_walk", "difference"),
        ("verdict.check_valid", "adjustment sets"),
        ("verdict.check_forbidden", "forbidden"),
        ("verdict.check_bias", "no set"),
        ("verdict.check_faithful", "faithful matrix"),
        ("verdict.check_failure", "fit no"),
    ],
)
def test_without_one_of_its_checks_verify_is_caught(check, name, monkeypatch):
    original = good(name)
    monkeypatch.setattr(f"reasoner.kernel.{check}", lambda *_: True)
    assert next(false_claims_accepted(original, name, 1000), None) is not None


GRID = ";".join(f"n{i}_{j} -- {{n{i + 1}_{j} n{i}_{j + 1}}}" for i in range(9) for j in range(9))
CHAIN = " -> ".join("abcdefghijk")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("megabytes", [150, 250, 400])
@pytest.mark.parametrize(("graph", "engine"), [(GRID, "diagram"), (CHAIN, "z3")], ids=["diagram", "z3"])
def test_under_a_cap_on_memory_the_answer_is_unknown(graph, engine, megabytes):
    command = [
        sys.executable,
        "-m",
        "reasoner",
        "check",
        graph,
        "--from",
        "local",
        "--engine",
        engine,
        "--timeout",
        "3",
    ]
    capped = ["bash", "-c", f'ulimit -v {megabytes * 1000}; exec "$@"', "bash", *command]
    done = subprocess.run(capped, capture_output=True, text=True, check=False)
    assert done.returncode == 3 or (done.returncode, engine) == (0, "z3")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(("graph", "engine"), [(GRID, "diagram"), (CHAIN, "z3")], ids=["diagram", "z3"])
def test_a_time_out_inside_an_engine_gives_unknown(graph, engine):
    assert "time limit" in r.check(graph, "local", engine=engine, timeout=0.3).evidence.reason
