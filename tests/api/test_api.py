import json
import pickle

import networkx as nx
import pytest
import sympy

import reasoner as r


def chain(size, mark="->"):
    return f" {mark} ".join(f"x{i}" for i in range(size))


def test_a_graph_takes_a_node_or_a_collection_in_each_place():
    g = r.Graph.parse("1 -> 2 -> 3; 2 -> 4")
    assert g.separated("1", ["3", "4"], given={"2"})
    assert g.separated(1, (3, 4), given=2)
    assert g.separated_many([("1", "3", ["2"]), ("1", "3", []), (3, 4)]) == [True, False, False]


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (("rain", "wet", "wet"), "disjoint"),
        (("rain", "Wet"), "Did you mean 'wet'"),
        (([], "wet"), "each side"),
    ],
)
def test_a_bad_query_is_refused(query, message):
    g = r.Graph.parse("rain -> wet")
    with pytest.raises(r.InputError, match=message):
        g.separated(*query)
    with pytest.raises(r.InputError, match=message):
        g.separated_many([query])


def test_an_unknown_has_no_truth_value():
    answer = r.check(chain(15), "local", engine="z3")
    assert answer.verdict == "unknown"
    with pytest.raises(r.Undecided, match="limit of"):
        bool(answer)


def test_a_model_that_ran_out_of_time_never_passes_a_part_off_as_the_whole():
    model = r.derive(graph=chain(40, "--"), from_="pairwise", axioms="graphoid", timeout=0.05)
    for _ in range(3):
        with pytest.raises(r.Undecided, match="time limit"):
            model.count()


def test_counts_are_integers_in_python_and_strings_in_json():
    answer = r.check(chain(24), "local")
    assert answer.derived == answer.required == 973_078_527
    assert json.loads(answer.to_json())["derived"] == "973078527"
    assert pickle.loads(pickle.dumps(answer)).to_json() == answer.to_json()


def test_a_no_points_out_likely_slips():
    notes = " ".join(r.prove("X_1 _||_ y", ["X_{1} _||_ y"]).notes)
    assert "No premise mentions X_1." in notes
    assert "X_1, X_{1} are different" in notes


@pytest.mark.parametrize("engine", ["z3", "diagram"])
def test_a_goal_near_a_few_of_many_premises_is_decided(engine):
    premises = [f"v{i} _||_ v{i + 1}, v{i + 2} | v{i + 3}" for i in range(600)]
    for goal, verdict in [("v7 _||_ v8 | v9, v10", "yes"), ("v7 _||_ v20", "no"), ("v7 _||_ v8", "no")]:
        answer = r.prove(goal, premises, engine=engine)
        assert (answer.verdict, r.verify(answer).verdict) == (verdict, "yes")


def test_variables_that_always_occur_together_count_as_one():
    a, b, c = (" ".join(f"{letter}{i}" for i in range(300)) for letter in "abc")
    answer = r.prove(f"{a} _||_ {b} {c}", [f"{a} _||_ {b}", f"{a} _||_ {c} | {b}"], engine="z3")
    assert [step.rule for step in answer.evidence.steps] == ["premise", "premise", "S4"]


@pytest.mark.parametrize("axioms", ["semigraphoid", "compositional-graphoid"])
def test_a_dependence_along_a_long_path_has_a_countermodel(axioms):
    premises = r.Graph.parse(chain(40)).markov("local")
    answer = r.prove("x0 _||_ x39", premises, axioms=axioms)
    assert (answer.verdict, r.verify(answer).verdict) == ("no", "yes")


def test_a_failed_check_on_many_nodes_has_a_small_countermodel():
    answer = r.check(chain(25, "--"), "local")
    assert (answer.verdict, answer.closing, r.verify(answer).verdict) == ("no", (("S5",),), "yes")
    assert len(answer.evidence.model.statements) <= 100


def test_structure():
    graph = r.Graph.parse("a -> b -- c -> d; e <-> c")
    assert (graph.ancestors("d"), graph.descendants("a"), graph.anteriors("e")) == (
        {*"cd"},
        {*"ab"},
        {*"abce"},
    )
    assert r.Graph.parse("a -> b -- c").chain_components() == [{"a"}, {"b", "c"}]
    assert sympy.latex(r.Graph.parse("1 -> 2").factorization()) == r"f(x_{1}) f(x_{2} \mid x_{1})"


def test_reading_queries_does_not_count_towards_the_time_limit(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])

    def slow_queries():
        clock[0] += 100
        yield "a _||_ c | b"

    assert r.separated("a -> b -> c", queries=slow_queries(), timeout=10).results == (True,)


def test_the_empty_tuple_as_a_node_is_not_given_or_marked_by_default():
    graph = r.Graph.from_networkx(nx.DiGraph([("a", ()), ((), "b")]))
    assert not graph.separated("a", "b") and graph.separated("a", "b", given=[()])
    assert [graph.separated_many([("a", "b")] * size) for size in (1, 9)] == [[False], [False] * 9]
    assert graph.marked(latent="a").observed == ("()", "b")
