"""Models, graphs and questions in several threads at once, and in other processes."""

import copy
import gc
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import reasoner as r
from reasoner.limits import progress

ENGINES = [("diagram", 30), ("z3", 6)]


def chain(size):
    return " -> ".join(f"x{i}" for i in range(size))


def chain_model(engine, size):
    return r.derive(graph=chain(size), from_="local", engine=engine)


@pytest.fixture
def together():
    """`map` in eight threads that change places often, and collect each other's garbage."""
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    sys.setswitchinterval(1e-5)
    gc.set_threshold(100)
    with ThreadPoolExecutor(8) as threads:
        yield lambda function, values: list(threads.map(function, values))
    sys.setswitchinterval(interval)
    gc.set_threshold(*thresholds)


@pytest.mark.parametrize(("engine", "size"), ENGINES)
def test_a_shared_model_has_the_right_members(engine, size, together):
    model, middles = chain_model(engine, size), [*range(1, size - 1)] * 4
    found = together(lambda i: (f"x0 _||_ x{size - 1} | x{i}" in model, f"x0 _||_ x{i}" in model), middles)
    assert found == [(True, False)] * len(middles)


@pytest.mark.parametrize(("engine", "size"), [("diagram", 9), ("z3", 6)])
def test_iterators_of_a_shared_model_and_a_shared_iterator(engine, size, together):
    expected, model = list(chain_model(engine, size)), chain_model(engine, size)
    assert together(list, [model] * 8) == [expected] * 8
    shares = together(list, [iter(model)] * 8)
    assert sorted(str(s) for share in shares for s in share) == sorted(map(str, expected))


def test_models_are_compared_both_ways_at_once(together):
    one, other = chain_model("diagram", 6), chain_model("z3", 6)
    pairs = [(one, other), (other, one), (one, one)] * 8
    assert together(lambda pair: pair[0] == pair[1], pairs) == [True] * len(pairs)


def test_waiting_for_a_busy_model_ends_at_the_time_limit():
    model = r.derive(["a _||_ b"], timeout=0.2)
    with ThreadPoolExecutor(1) as thread, model._source.lock, pytest.raises(r.Undecided, match="time limit"):
        thread.submit(model.count).result()


@pytest.mark.parametrize("kind", ["dual-amp", "amp"])
def test_a_shared_graph(kind, together):
    text = "a -> b -- c -- d <- e; d -- f -> g -- h -- i; c -> j -- k"
    expected = r.Graph.parse(text, kind).markov()
    assert together(r.Graph.markov, [r.Graph.parse(text, kind)] * 8) == [expected] * 8


QUESTIONS = [
    lambda: r.prove("x0 _||_ x4 | x2", graph=chain(5), from_="local", engine="z3"),
    lambda: r.prove("b _||_ c", ["a _||_ b", "a _||_ b | c", "not a _||_ c"], axioms="gaussoid"),
    lambda: r.check(chain(12), "local"),
    lambda: r.check("1 -- 2 -- 3 -- 4", "pairwise", engine="z3"),
    lambda: r.implies("a _||_ c | b", ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"]),
    lambda: r.implies("a _||_ b", ["a _||_ b | c", "a _||_ b | d"], within="gaussian"),
    lambda: chain_model("diagram", 8).answer(),
    lambda: chain_model("z3", 5).answer(),
]


def test_separate_questions_get_the_answers_that_they_get_alone(together):
    found = together(lambda ask: ask().to_json(), QUESTIONS * 4)
    assert found == [ask().to_json() for ask in QUESTIONS] * 4


def test_a_search_does_not_report_into_another_thread():
    seen = []

    def look(_):
        thread = threading.Thread(target=lambda: seen.append(progress.overdue))
        thread.start()
        thread.join()

    r.markov("a -> b -> c", on_statement=look)
    assert seen == [None]


Z3_IN_A_THREAD = """
import itertools, os, signal, threading, time, z3
from reasoner.engines.sat.solver import Solver

solver, holes = Solver(), 20  # Z3 does not finish showing that one more pigeon will not fit.
pigeons = [[1 + pigeon * holes + hole for hole in range(holes)] for pigeon in range(holes + 1)]
solver.add(pigeons)
solver.add([[-x, -y] for hole in zip(*pigeons) for x, y in itertools.combinations(hole, 2)])
threading.Thread(target=solver.satisfiable, daemon=True).start()
try:
    time.sleep(0.5)
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(30)
except KeyboardInterrupt:
    print("heard, and the default context is", z3.z3._main_ctx, flush=True)
os._exit(0)
"""


def test_z3_in_another_thread_leaves_ctrl_c_to_the_main_one():
    printed = subprocess.check_output([sys.executable, "-c", Z3_IN_A_THREAD], text=True)
    assert printed == "heard, and the default context is None\n"


@pytest.mark.parametrize("engine", ["diagram", "z3"])
@pytest.mark.parametrize("duplicate", [lambda x: pickle.loads(pickle.dumps(x)), copy.deepcopy, copy.copy])
def test_a_used_model_is_pickled_and_copied(engine, duplicate):
    model = r.derive(["a _||_ b, c | d"], engine=engine)
    answer = model.answer()
    assert duplicate(model).count() == 4
    assert duplicate(model).answer().to_json() == duplicate(answer).to_json() == answer.to_json()


def test_a_model_of_a_graph_without_a_criterion_is_pickled():
    graph = r.Graph.parse("a -> b -- c <- d", "dual-amp")
    model = r.derive(graph=graph, from_="global")
    members = list(model)
    other_graph, other_model = pickle.loads(pickle.dumps((graph, model)))
    assert members and list(other_model) == other_graph.markov("global") == members
