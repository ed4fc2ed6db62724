"""Built proofs: each separation has one under its theorem's axioms, and nothing else has."""

import random
from contextlib import suppress

import pytest

import reasoner as r
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.orders import default_order
from reasoner.engines.proofs.constructions import SUPPLIES, construct
from reasoner.graphs.definitions import DEFINITIONS
from reasoner.graphs.theorems import axioms_needed
from reasoner.kernel.axiomatic import check_entailment
from reasoner.kernel.premise_questions import Entailment
from reasoner.logic.axioms import S1_TO_S6, Axioms
from tests import mixed_oracles as oracle
from tests.answers import assert_nothing_is_spare, verified

ROWS = [row for row in DEFINITIONS if row[1] != "dual-amp"]


def sources(start, kind, chance, count):
    """Random graphs that have the property, as the oracle and as the product hold them."""
    while count:
        sketch = oracle.random_graph(kind, chance.randint(4, 8), chance, chance.choice([0.8, 1.3, 1.8]))
        graph = r.Graph.parse(str(sketch), kind).plain
        with suppress(r.InputError):
            yield sketch, Property(graph, start, default_order(graph))
            count -= 1


def goals(nodes, chance, count):
    for _ in range(count):
        a, b, *others = chance.sample(nodes, len(nodes))
        sets, weights = ({a}, {b}, set(), set()), [1, 1, chance.choice([1, 6]), chance.choice([1, 6])]
        for node in others:
            chance.choices(sets, weights)[0].add(node)
        yield r.Statement(*map(frozenset, sets[:3]))


def is_built(source, names, goal):
    """Whether there is a built proof. The kernel must accept it under just these axioms."""
    graph = source.graph
    built = construct(source, Axioms.named(names), graph.universe.encode(goal))
    if built is not None:
        asked = Entailment(axioms=tuple(names), graph=graph, start=source.name, order=source.order, goal=goal)
        check_entailment(asked, "yes", built.proof([graph.universe.encode(goal)], graph.universe))
    return built is not None


def test_each_property_has_a_construction():
    assert SUPPLIES.keys() == DEFINITIONS.keys()


@pytest.mark.parametrize(("start", "kind"), ROWS)
def test_just_the_separations_have_proofs_under_the_theorems_axioms(start, kind):
    chance, built = random.Random(start + kind), 0
    for sketch, source in sources(start, kind, chance, 25):
        for goal in goals(sketch.nodes, chance, 12):
            is_separated = oracle.separated(sketch, *goal.sets)
            assert is_built(source, axioms_needed(source.graph.kind, source.name), goal) == is_separated, (
                str(sketch),
                goal,
            )
            built += is_separated
    assert built > 20


@pytest.mark.parametrize(("start", "kind"), DEFINITIONS)
def test_under_other_axioms_a_built_proof_keeps_to_them(start, kind):
    chance, built = random.Random(kind + start), 0
    for sketch, source in sources(start, kind, chance, 25):
        for goal in goals(sketch.nodes, chance, 8):
            built += is_built(source, chance.sample(S1_TO_S6, 5), goal)
    assert built


@pytest.mark.parametrize(
    ("graph", "kind", "axioms", "goal"),
    [
        ("a -> b -> v <- d <- c", "dag", "S1 S2 S3 S4", "v _||_ a, c | b, d"),
        ("a -> b -> c -> d -> a; c -> e", "mixed", "S1 S2 S3 S4 S5 S6", "a _||_ c, e | b, d"),
        ("p -> d <-> v; q -> e <-> w; r -> p; s -> q", "admg", "S1 S2 S3 S4 S5 S6", "v, r _||_ w, s | d, e"),
    ],
)
def test_lemmas_cycles_and_districts(graph, kind, axioms, goal):
    source = Property(r.Graph.parse(graph, kind).plain, "pairwise")
    assert is_built(source, axioms.split(), r.parse_statement(goal))


def blocks_in_a_row(kind, size):
    """Blocks of three nodes, with an arrow from each block to the next if the kind has arrows."""
    marks = oracle.MARKS[kind]
    inside = "<->" if kind in ("admg", "mixed") else marks[-1]
    between = "->" if "->" in marks else inside
    return r.Graph.parse(
        "; ".join(f"x{v - 1} {inside if v % 3 else between} x{v}" for v in range(1, size)), kind
    )


@pytest.mark.parametrize(("start", "kind"), DEFINITIONS)
def test_prove_builds_a_proof_on_a_large_graph(start, kind):
    graph, goal = blocks_in_a_row(kind, 90), r.parse_statement("x0, x1 _||_ x70, x89 | x5")
    goal = r.parse_statement("x0, x1 _||_ x70, x89") if kind == "bidirected" else goal
    answer = verified(
        r.prove(goal, graph=graph, from_=start, axioms=["+S1", *DEFINITIONS[start, kind].axioms])
    )
    assert answer
    assert_nothing_is_spare(answer.evidence, [goal.sets])


def test_a_proof_from_the_pairwise_property_names_only_the_goals_ancestors():
    graph = " -> ".join(f"x{v}" for v in range(400))
    answer = verified(r.prove("x0 _||_ x9 | x5", graph=graph, from_="pairwise", axioms="+S5,S6"))
    assert set().union(*(step.statement.variables for step in answer.evidence.steps)) == {
        f"x{v}" for v in range(10)
    }


@pytest.mark.parametrize("start", ["local", "pairwise"])
def test_past_the_limit_on_a_proof_a_theorem_stands_in(start):
    asked = {"graph": " -> ".join(f"x{v}" for v in range(8000)), "from_": start, "axioms": "+S5,S6"}
    answer = r.prove("x0 _||_ x7999 | x4000", **asked)
    assert (answer.verdict, answer.evidence.kind, answer.checked) == ("yes", "theorem", True)


@pytest.mark.parametrize("dependence", ["not a _||_ b", "not a _||_ d | b"])
def test_a_further_premise_does_not_undo_a_built_proof(dependence):
    asked = {"graph": " -- ".join("abcdefghi"), "from_": "pairwise", "axioms": "S1,S2,S5"}
    answer = r.prove("a _||_ e | c", [dependence], **asked)
    assert (answer.verdict, r.verify(answer.to_json()).verdict) == ("yes", "yes")


def test_a_cut_at_one_end_of_a_large_district_takes_steps_in_proportion_to_it():
    def steps(size):
        graph = "; ".join(f"a{v} <-> a{v + 1}; b{v} -> a{v}" for v in range(size))
        goal = f"b0 _||_ a{size} | " + ", ".join(f"a{v}" for v in range(size) if v != 2)
        return len(verified(r.prove(goal, graph=graph, from_="pairwise", axioms="+S5,S6")).evidence.steps)

    assert steps(80) < 2.2 * steps(40)


def test_nodes_that_are_not_below_the_late_side_take_no_premise_for_each_stage():
    def steps(bystanders):
        chain = " -> ".join(f"x{v}" for v in range(12))
        graph = "; ".join([chain, "y -> x11", *(f"y -> z{v}" for v in range(bystanders))])
        answer = r.prove("x0 _||_ x11 | x1", graph=graph, from_="pairwise-nondescendant", axioms="+S5")
        return len(verified(answer).evidence.steps)

    # Only x0 and x1 take a premise and an intersection for each bystander. The ten nodes after them do not.
    assert steps(40) - steps(20) <= 2 * 2 * 20
