"""`check` and `sufficiency` by theorems, bases and small failures, held to the closure."""

import json
import random
from contextlib import suppress

import pytest

import reasoner as r
from reasoner.engines.bases import Comparison, ProvedBasis
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.orders import default_order
from reasoner.engines.small_failures import Failure
from reasoner.graphs.basis import read_as
from reasoner.graphs.definitions import DEFINITIONS
from reasoner.graphs.markov import properties_of
from reasoner.kernel.axiomatic import check_properties
from reasoner.kernel.basis import check_basis
from reasoner.kernel.premise_questions import CheckQuestion
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.questions import sufficiency
from reasoner.questions.check import compare
from tests import mixed_oracles as oracle
from tests.oracles import EXTENSIONS


def decision(graph, start, to, names):
    """True, False or None. The kernel checks what it can, and the verdict must be that of the closure."""
    asked = CheckQuestion(axioms=tuple(names), graph=graph, start=start, to=to, order=default_order(graph))
    found = Comparison(Property.of(asked.source), Property.of(asked.target)).decide(Axioms.named(names))
    if found is None:
        return None
    if isinstance(found, Failure):
        check_properties(asked, "no", found.countermodel, graph.universe.decode(found.missing))
    elif isinstance(found, ProvedBasis):
        check_basis(asked, found.evidence())
        reading = read_as(graph, found.basis.graph.kind)
        assert {*Property(reading, "global").statements()} == {*Property(graph, "global").statements()}
    holds = not isinstance(found, Failure)
    assert holds == (compare(asked, "auto").verdict == "yes"), (graph, start, to, names)
    return holds


@pytest.mark.parametrize(("start", "kind"), [key for key, row in DEFINITIONS.items() if row.axioms])
def test_the_shortcuts_agree_with_the_closure_and_leave_little_open(start, kind):
    chance, verdicts = random.Random(start + kind), []
    while len(verdicts) < 36:
        sketch = oracle.random_graph(kind, chance.randint(4, 6), chance, chance.choice([1, 2, 4]))
        graph, to = r.Graph.parse(str(sketch), kind).plain, chance.choice(["global", *properties_of(kind)])
        with suppress(r.InputError):
            verdicts += [decision(graph, start, to, names) for names in EXTENSIONS[:3]]
    assert {True, False} <= set(verdicts) and verdicts.count(None) <= 4


def joined(pairs, mark, kind=None):
    return r.Graph.parse("; ".join(f"x{u} {mark} x{v}" for u, v in pairs), kind)


SIZE = 130  # past the size at which a closure is tried
CHAIN = [(v - 1, v) for v in range(1, SIZE)]
STAR = [(0, v) for v in range(1, SIZE)]
LADDER = [*((v - 2, v) for v in range(2, SIZE)), *((v, v + 1) for v in range(0, SIZE, 2))]


@pytest.mark.parametrize(
    ("pairs", "mark", "kind", "start", "axioms", "basis"),
    [
        (CHAIN, "->", "dag", "pairwise", "+S5", "ordered-local"),
        (LADDER, "->", "mixed", "pairwise", "+S5", "ordered-local"),
        (STAR, "->", "dag", "pairwise", "+S6", "ordered-local"),
        (CHAIN, "->", "amp", "pairwise", "+S5", "ordered-local"),
        (CHAIN, "--", "lwf", "pairwise", "+S5", "pairwise"),
        (LADDER, "<->", "admg", "pairwise", "+S6", "pairwise"),
    ],
)
def test_a_graph_passes_although_its_kind_does_not(pairs, mark, kind, start, axioms, basis):
    answer = r.check(joined(pairs, mark, kind), start, axioms=axioms)
    assert (answer.verdict, answer.evidence.name, answer.checked) == ("yes", basis, True)
    assert f"the theorem {answer.evidence.theorem.lean}, which is proved" in str(answer)
    assert r.verify(answer.to_json()).verdict == "yes"


@pytest.mark.parametrize("kind", ["lwf", "amp", "mvr"])
def test_the_local_property_is_enough_where_no_two_edges_of_a_component_lie_apart(kind):
    star = "; ".join(f"x0 {'--' if v % 2 else '->'} x{v}" for v in range(1, SIZE))
    assert "Matúš" in r.check(r.Graph.parse(star, kind), "local").evidence.source
    assert not r.check(r.Graph.parse(f"{star}; x1 -- a -- b -- c", kind), "local")
    assert not r.check(r.Graph.parse(f"{star}; a -> b -> x0", kind), "local")


@pytest.mark.parametrize(
    ("pairs", "axioms", "closing"),
    [
        (CHAIN, "+S6", (("S5",),)),
        (STAR, "+S5", (("S6",),)),
        ([*CHAIN, (SIZE - 2, SIZE), (SIZE - 2, SIZE + 1)], "+S5", (("S6",),)),
        ([*CHAIN, (SIZE - 2, SIZE), (SIZE - 2, SIZE + 1)], "semigraphoid", (("S5", "S6"),)),
    ],
)
def test_a_failure_is_found_even_in_one_corner_of_a_graph(pairs, axioms, closing):
    answer = r.check(joined(pairs, "->"), "pairwise", axioms=axioms)
    assert (answer.verdict, answer.closing, r.verify(answer.to_json()).verdict) == ("no", closing, "yes")


def test_a_target_that_is_its_own_basis_needs_no_theorem():
    answer = r.check(joined(CHAIN, "--"), "local", to="pairwise")
    assert (answer.verdict, answer.checked, r.verify(answer.to_json()).verdict) == ("yes", True, "yes")


def test_a_basis_stands_beside_the_counts_of_a_closure():
    answer = r.check(joined(CHAIN[:23], "->"), "pairwise", axioms="+S5")
    assert (answer.evidence.kind, answer.derived, answer.required) == ("basis", 973_078_527, 973_078_527)


@pytest.mark.parametrize("engine", ["auto", "z3", "diagram"])
def test_a_theorem_stands_beside_the_counts_of_any_engine(engine):
    answer = r.check(joined(CHAIN[:8], "--"), "pairwise", axioms="+S5", engine=engine)
    assert (answer.evidence.lean, answer.derived, answer.checked) == ("ug_pairwise", 2815, True)
    assert "Its counts are not re-checked" in r.verify(answer).results[0].reason


@pytest.mark.parametrize(
    ("graph", "start", "to", "axioms", "kind", "checked"),
    [
        # A basis is preferred to a theorem that is only cited.
        (joined(CHAIN, "->", "amp"), "local", "global", "+S5,S6", "basis", True),
        (joined(CHAIN, "--", "lwf"), "block-recursive", "global", "+S5", "basis", True),
        (joined(CHAIN, "--", "lwf"), "block-recursive", "global", "S1,S2,S3,S4", "theorem", False),
        (joined(STAR, "--"), "local", "global", "S1,S2,S3,S4", "theorem", False),
        (joined(CHAIN, "--", "lwf"), "local", "block-recursive", "+S5", "theorem", False),
        (joined(CHAIN, "--"), "global", "pairwise", "S1", "theorem", True),
        (joined(CHAIN, "--", "amp"), "global", "pairwise", "S1", "theorem", False),
        (joined(CHAIN, "--", "amp"), "global", "global", "S1", "basis", True),
    ],
    ids=lambda value: value.kind if isinstance(value, r.Graph) else value,
)
def test_what_can_be_checked_is_preferred_and_says_so(graph, start, to, axioms, kind, checked):
    answer = r.check(graph, start, to, axioms=axioms)
    assert (answer.verdict, answer.evidence.kind, answer.checked) == ("yes", kind, checked)
    assert r.verify(answer).verdict == ("yes" if checked else "unknown")
    assert ("verify cannot re-check" in str(answer)) != checked


NETWORK = [(v // 2, v) for v in range(1, 40)] + [(v - 3, v) for v in range(7, 40, 4)]


@pytest.mark.parametrize(
    ("mark", "start", "least"),
    [
        ("--", "pairwise", "S1 S2 S5"),
        ("--", "local", "S1 S2 S3 S5"),
        ("<->", "pairwise", "S1 S3 S6"),
        ("<->", "local", "S1 S2 S3 S6"),
        ("->", "pairwise", "S1 S2 S3 S4 S5 S6"),
        ("->", "local", "S1 S2 S3 S4"),
    ],
)
def test_the_least_axioms_on_a_network(mark, start, least):
    answer = r.sufficiency(joined(NETWORK, mark), start)
    assert (answer.minimal, answer.open, answer.kept) == ((tuple(least.split()),), (), ())


def test_a_set_that_is_not_settled_is_listed_as_open():
    answer = r.sufficiency(joined(NETWORK, "<->"), "connected-set")
    assert ("S1", "S2", "S3", "S4") in answer.minimal
    assert ["S1", "S2", "S3", "S5"] in json.loads(answer.to_json())["open"]
    assert "Open: S1, S2, S3, S5\n" in str(answer)
    assert r.verify(answer.to_json()).verdict == "unknown"
    assert r.sufficiency(joined(NETWORK, "<->"), "connected-set", axioms="S1,S2,S3,S5").verdict == "unknown"


@pytest.mark.parametrize("kind", ["ug", "dag", "bidirected", "lwf", "amp", "mvr"])
def test_the_sets_that_the_shortcuts_settle_are_as_z3_has_them(kind, monkeypatch):
    chance = random.Random(kind)
    for start in "pairwise", "local":
        graph = r.Graph.parse(str(oracle.random_graph(kind, 5, chance)), kind)
        exact = r.sufficiency(graph, start).minimal
        with monkeypatch.context() as patch:
            patch.setattr(sufficiency, "WHOLE_UP_TO", 0)
            trials = r.sufficiency(graph, start, axioms=S1_TO_S6).evidence.trials
        for trial in trials:
            suffices = any(set(least) <= set(trial.axioms) for least in exact)
            assert trial.verdict in ("yes" if suffices else "no", "unknown"), (graph, start, trial.axioms)
