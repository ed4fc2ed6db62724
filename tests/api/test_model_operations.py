"""Models as objects, against the definitions on sets of whole triples."""

import json
import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import reasoner as r
from reasoner.cli.main import run
from reasoner.engines.closure import Selection
from reasoner.engines.diagrams.pairs import PairDiagrams
from reasoner.engines.diagrams.strongest import Strongest
from reasoner.engines.operations import Listed
from reasoner.logic.triples import Universe
from tests import oracles
from tests.strategies import as_statement, as_triple, axiom_sets, triples

EXAMPLES = Path(__file__).parents[2] / "examples"
NAMES = "abcd"


@st.composite
def models(draw):
    """A model, and its whole triples."""
    premises, axioms = draw(st.lists(triples(NAMES), max_size=3)), draw(axiom_sets)
    engine = draw(st.sampled_from(["auto", "z3"]))
    model = r.derive(map(as_statement, premises), axioms=axioms, variables=list(NAMES), engine=engine)
    return model, oracles.closure(premises, axioms)


def assert_is(model, expected):
    every = list(oracles.all_triples(model.variables))
    assert {t for t in every if as_statement(t) in model} == expected
    listed = list(map(as_triple, model))
    if model.answer(0).question.is_elementary:
        expected = {t for t in expected if len(t[0]) == len(t[1]) == 1}
        listed += [(b, a, c) for a, b, c in listed]
        assert 2 * model.count() == len(expected)
    assert set(listed) == expected and len(listed) == len(expected)


@settings(max_examples=25)
@given(models(), models(), st.lists(st.sampled_from(["dual", "marginal", "conditional"]), max_size=3))
def test_operations_and_order_follow_the_definitions(first, second, names):
    (one, ones), (other, others) = first, second
    assert (one <= other, one < other, one == other) == (ones <= others, ones < others, ones == others)
    model, expected = one & other, ones & others
    for name in names:
        everything, last = frozenset(model.variables), model.variables[-1]
        if name == "dual":
            model, expected = model.dual(), {(a, b, everything - a - b - c) for a, b, c in expected}
        elif name == "marginal":
            model = model.marginal(model.variables[:-1])
            expected = {(a, b, c) for a, b, c in expected if last not in a | b | c}
        else:
            model, expected = (
                model.conditional([last]),
                {(a, b, c - {last}) for a, b, c in expected if last in c},
            )
    assert_is(pickle.loads(pickle.dumps(model)), expected)
    assert_is(model, expected)


@settings(max_examples=20)
@given(st.lists(triples("abcde"), min_size=1, max_size=4), st.sampled_from(oracles.EXTENSIONS))
def test_the_strongest_statements_on_a_diagram(premises, axioms):
    closure, universe = oracles.closure(premises, axioms), Universe("abcde")

    def gives(strong, weak):
        return (
            weak[0] <= strong[0]
            and weak[1] <= strong[1]
            and strong[2] <= weak[2] <= frozenset().union(*strong)
        )

    expected = {t for t in closure if not any(s != t and gives(s, t) for s in closure)}
    parts = [universe.encode(as_statement(t)) for t in closure if len(t[0]) == len(t[1]) == 1]
    diagram = Strongest(PairDiagrams.of(Listed(5, parts, elementary=True)))
    listed = [as_triple(universe.decode(t)) for t in diagram.statements(Selection())]
    assert {*listed, *((b, a, c) for a, b, c in listed)} == expected and 2 * len(listed) == len(expected)
    assert listed == sorted(listed, key=lambda t: sum(map(len, t)))
    chosen = [as_triple(universe.decode(t)) for t in diagram.statements(Selection(1, 1))]
    assert chosen == [t for t in listed if "a" in t[0] | t[1] and len(t[2]) == 1]


def test_a_large_model_is_never_listed():
    alarm = r.read_graph(EXAMPLES / "alarm.txt")
    model = r.derive(graph=alarm, from_="local")
    dual, chance = model.dual(), random.Random(0)
    assert dual.count() == 15_668_982_415_360 and dual.dual() == alarm and model & dual < model
    kept, given = alarm.nodes[:20], alarm.nodes[20:23]
    minor = model.conditional(given).marginal(kept).dual()
    assert minor.count() > 10**6
    for _ in range(200):
        a, b, *rest = chance.sample(kept, 20)
        size = chance.randrange(18)
        statement = r.Statement(frozenset([a]), frozenset([b]), frozenset(rest[:size]))
        assert (statement in minor) == alarm.separated(a, b, [*rest[size:], *given])


def test_graphs_on_either_side_and_with_latent_nodes():
    chain, model = r.Graph.parse("c -> b -> a"), r.derive(["a _||_ c | b", "a _||_ b"])
    assert chain < model and model > chain and (chain & model) == chain
    assert model.dual().dual().graph() == model.graph()
    assert r.derive(["a _||_ c"], variables="b") == r.Graph.parse("a -> b <- u -> c", latent="u")
    assert r.derive([], variables="a, b") == r.Graph.parse("a -> s <- b", selected="s")
    with pytest.raises(r.InputError, match="intersected on the same variables, but only the first has b"):
        model & r.derive(["a _||_ c"])


def test_explanations_are_of_the_statement_that_is_stood_for():
    model = r.derive(["a _||_ b, c | d"])
    answer = model.dual().explain("a _||_ b")
    assert answer and answer.checked and str(answer.question.goal) == "a _||_ b | c, d"
    assert str(model.conditional("d").explain("b _||_ c").question.goal) == "b _||_ c | d"
    assert not (model & model.dual()).explain("a _||_ b")
    with pytest.raises(r.InputError, match="each of its models"):
        (model & model).explain("a _||_ b | d")


def test_threads_may_share_what_models_are_made_from():
    model = r.derive(graph="a -> b -> c -> d -> e -> f -> g", from_="local")
    made = [model, model.dual(), model & model, model.dual().dual()] * 3
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda each: len(list(each)), made)) == {351}


def test_the_command_line_applies_them_in_its_stated_order(tmp_path, capsys):
    (other := tmp_path / "other.txt").write_text("# A list\na _||_ c, d\n")
    command = ["derive", "--graph", "a -> b -> c -> d; a -> e", "--from", "local", "--json", "--dual"]
    assert run([*command, "--marginal", "a,c,d", "--conditional", "b", "--compare", str(other)]) == 0
    capsys.readouterr()
    assert run([*command, "--marginal", "a,b,c", "--intersect", "a -> b <- c", "--compare", "a; b; c"]) == 1
    answer = json.loads(text := capsys.readouterr().out)
    assert answer["statements"] == [{"a": ["a"], "b": ["c"], "given": []}]
    assert answer["comparison"]["relation"] == "smaller" and r.verify(text).verdict == "unknown"
