"""Past eight variables the engines reason on a few at a time, and the naive closure is out of reach.

The classical theorems give the expected answers instead.
"""

import random
from itertools import combinations

import pytest

import reasoner as r
from tests import oracles
from tests.answers import assert_is_a_proof, public_graph, verified
from tests.oracles import Sketch, triple
from tests.strategies import as_statement

#: Each of these gives exactly the separations.
THEOREMS = [
    ("dag", "local", oracles.SEMIGRAPHOID),
    ("dag", "ordered-local", oracles.SEMIGRAPHOID),
    ("dag", "pairwise-nondescendant", (*oracles.SEMIGRAPHOID, "S5")),
    ("dag", "pairwise", oracles.AXIOMS),
    ("ug", "local", (*oracles.SEMIGRAPHOID, "S5")),
    ("ug", "pairwise", (*oracles.SEMIGRAPHOID, "S5")),
]


def sparse_graph(kind, size, chance):
    nodes = [f"x{i}" for i in range(size)]
    pairs = list(combinations(chance.sample(nodes, size), 2))
    return Sketch(kind, tuple(nodes), tuple(chance.sample(pairs, size + 1)))


@pytest.mark.parametrize(("kind", "start", "axioms"), THEOREMS)
@pytest.mark.parametrize("seed", range(2))
def test_a_statement_is_proved_iff_the_graph_separates_it(kind, start, axioms, seed):
    chance = random.Random(seed)
    sketch = sparse_graph(kind, 12, chance)
    graph, premises = public_graph(sketch), oracles.markov(sketch, start)
    drawn = [chance.sample(sketch.nodes, chance.randint(3, 8)) for _ in range(100)]
    statements = [triple(names[:1], names[1:3], names[3:]) for names in drawn]
    separated = [s for s in statements if oracles.separated(sketch, *s)]
    connected = [s for s in statements if s not in separated]
    assert separated and connected

    model = r.derive(graph=graph, from_=start, axioms=axioms)
    assert [s for s in statements if as_statement(s) in model] == separated
    for goal in separated[:2]:
        answer = verified(r.prove(as_statement(goal), graph=graph, from_=start, axioms=axioms))
        assert_is_a_proof(answer.evidence, goal, premises, axioms)
    for goal in connected[:2]:
        assert not verified(r.prove(as_statement(goal), graph=graph, from_=start, axioms=axioms))


@pytest.mark.parametrize("kind", ["ug", "dag"])
@pytest.mark.parametrize("start", ["pairwise", "local"])
def test_the_engines_agree_on_nine_nodes(kind, start):
    graph = public_graph(sparse_graph(kind, 9, random.Random(2)))
    z3, diagram = (r.check(graph, start, engine=engine) for engine in ("z3", "diagram"))
    assert z3.verdict != "unknown"
    assert (z3.verdict, z3.derived, z3.required) == (diagram.verdict, diagram.derived, diagram.required)
    assert "no" not in (r.verify(z3).verdict, r.verify(diagram).verdict)


@pytest.mark.parametrize("seed", range(12))
def test_stopping_at_a_dags_model_loses_nothing(seed):
    """The diagrams may stop there on a DAG's own statements, and not with one more or one fewer."""
    chance, nodes = random.Random(seed), [f"x{i}" for i in range(8)]
    sketch = Sketch("dag", tuple(nodes), tuple(chance.sample(list(combinations(nodes, 2)), 6)))
    own = sorted(map(as_statement, oracles.markov(sketch, "local")), key=str)
    u, v = chance.choice(sketch.edges)
    further = as_statement(triple([u], [v], chance.sample(sorted(set(nodes) - {u, v}), 2)))
    premises = [own, [*own, further], chance.sample(own, len(own) - 1)][seed % 3]
    axioms = ["semigraphoid", "+S5", "+S6", "compositional-graphoid"][seed % 4]
    z3, diagram = (set(r.derive(premises, axioms=axioms, engine=engine)) for engine in ("z3", "diagram"))
    assert z3 == diagram


@pytest.mark.parametrize("engine", ["z3", "diagram"])
def test_variables_that_always_occur_together_cost_nothing(engine):
    a, b, c = ({f"{letter}{i}" for i in range(30)} for letter in "abc")
    premises = [triple(a, b, c), triple(a, c, b)]
    goal, listed = as_statement(triple(a, b | c)), list(map(as_statement, premises))
    broken = r.prove(goal, listed, engine=engine)
    assert (broken.verdict, r.verify(broken.to_json()).verdict) == ("no", "yes")
    # With S6 no distribution is tried, so the engine itself must find the countermodel.
    assert not verified(r.prove(goal, listed, axioms="+S6", engine=engine))
    assert verified(r.prove(goal, listed, axioms="graphoid", engine=engine))


@pytest.mark.parametrize("engine", ["z3", "diagram"])
def test_a_local_goal_in_a_long_chain_needs_few_of_its_premises(engine):
    premises = list(map(as_statement, oracles.markov(oracles.path_graph("dag", 40), "local")))
    premises.sort(key=str)
    assert verified(r.prove("20 _||_ 22, 23 | 21", premises, engine=engine))
    assert not verified(r.prove("20 _||_ 22 | 23", premises, engine=engine))
