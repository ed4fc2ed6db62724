"""The copy lemma, the log-linear method, the rules for positive distributions, and linear counterexamples."""

import json
import random
from itertools import combinations, product

import numpy as np
import pytest
from msgspec import structs

import reasoner as r
from reasoner.distributions.classes import basic_axioms
from reasoner.distributions.table import Table
from reasoner.engines.closure import Problem
from reasoner.engines.distributions import copies, log_linear, matroids, saturation, witnesses
from reasoner.engines.distributions.bit_closure import closure
from reasoner.engines.distributions.fields import field_of, orders
from reasoner.logic.axioms import Axioms, load
from reasoner.logic.triples import Universe, elementary_statements, members, unordered
from tests.kernel.certificates import MAKARYCHEV, SPOHN
from tests.questions.test_implies import FOUR, decided, intersections, renamed

FANO = ["012", "034", "056", "135", "146", "236", "245"]
VAMOS = ["0123", "0145", "0167", "2345", "2367"]


def paving(rank, hyperplanes=()):
    """The rank function in which all sets of `rank` elements are bases, but those within a hyperplane."""
    flats = [set(map(int, digits)) for digits in hyperplanes]
    return lambda s: min(len(s), rank - any(s <= flat for flat in flats))


def dual(size, rank):
    ground = set(range(size))
    return lambda s: len(s) + rank(ground - s) - rank(ground)


def statements_of(size, rank):
    """A matroid's statements, and the others."""
    universe, parts = Universe(f"x{i}" for i in range(size)), {True: [], False: []}
    for triple in elementary_statements(size):
        a, b, c = (set(members(mask)) for mask in triple)
        parts[rank(a | c) + rank(b | c) == rank(a | b | c) + rank(c)].append(universe.decode(triple))
    return parts[True], parts[False]


def rules_of(answer):
    return {step.rule for step in answer.evidence.steps}


def rewritten(question, names, given=""):
    """With other names for some variables, and more variables given throughout."""

    def one(text):
        a, b, c = (
            {x for v in part for x in names.get(v, v).split()} for part in r.parse_statement(text).sets
        )
        return r.Statement(frozenset(a), frozenset(b), frozenset(c | set(given.split())))

    return one(question[0]), list(map(one, question[1]))


@pytest.mark.parametrize(
    ("names", "given"),
    [({}, ""), ({"a": "p q", "e": "u v"}, "k l"), ({"c": "a'", "d": "a''"}, ""), ({"a": "z", "e": "a"}, "k")],
)
def test_makarychevs_implication_takes_a_copy(names, given):
    assert "copy lemma" in rules_of(decided(*rewritten(MAKARYCHEV, names, given)))


def test_it_needs_each_premise():
    goal, premises = MAKARYCHEV
    assert not any(decided(goal, fewer) for fewer in map(list, combinations(premises, 5)))


def test_a_premise_outside_the_copied_margin_gives_its_consequences_inside():
    wider = ["a _||_ e, f | b", "b _||_ e, g | a", "a, h _||_ b | e", "a _||_ b | c", "a _||_ b | d"]
    assert "copy lemma" in rules_of(decided("a _||_ b", [*wider, "c _||_ d, i, j", "i _||_ k | j"]))


@pytest.mark.parametrize(
    ("question", "within", "method"),
    [
        (MAKARYCHEV, "discrete", copies.every),
        (MAKARYCHEV, "discrete", copies.with_shannon),
        (SPOHN, "gaussian", log_linear.consequences),
    ],
)
def test_the_kernel_takes_the_proofs_of_the_last_resorts(question, within, method):
    answer = r.implies(*question, within=within)
    asked, axioms = answer.question, basic_axioms("discrete")
    [goal] = asked.wanted.alternatives
    builder = saturation.prove(Problem(len(asked.universe), axioms, asked.listed), goal, axioms, [method])
    other = structs.replace(answer, evidence=builder.proof([goal], asked.universe))
    assert rules_of(other) & {"copy lemma", "log-linear identity"}
    assert r.verify(other.to_json()).verdict == "yes" and str(other)


def test_a_variable_may_take_several_vectors():
    """In this polymatroid, a has the rank 2, and b, c and d have the rank 1."""
    table = Table([[(x, y), x, y, (x + y) % 2] for x in (0, 1) for y in (0, 1)], [1] * 4)
    held = list(filter(table.holds, elementary_statements(4)))
    found = next(matroids.candidates(4, held, (1, 2, 0), briefly=False))
    assert list(filter(found.holds, elementary_statements(4))) == held


def test_the_vamos_matroid_has_no_distribution():
    held, others = statements_of(8, paving(4, VAMOS))
    answer = r.implies(others[len(others) // 2], held)
    assert answer and answer.checked and "copy lemma" in rules_of(answer)


def test_all_that_the_vamos_matroid_has_and_lacks_is_inconsistent():
    held, others = statements_of(8, paving(4, VAMOS))
    answer = r.consistent([*held, *(f"not {s}" for s in others)], within="discrete")
    assert (answer.verdict, answer.checked) == ("no", True)
    assert len(answer.conflicts[0]) < 100


def test_a_small_conflict_that_takes_a_copy_has_none_to_spare():
    goal, premises = MAKARYCHEV
    answer = r.consistent(
        [*premises, "c _||_ e | a, b", f"not {goal}", "not c _||_ d | a"], within="discrete"
    )
    assert (answer.verdict, answer.checked, answer.notes, len(answer.drop)) == ("no", True, (), 1)


def test_spohns_rule_holds_for_positive_distributions_only():
    assert "log-linear identity" in rules_of(answer := decided(*SPOHN, "positive"))
    assert "log p(a, b, c, d)" in str(answer) and "for some f and g" in str(answer)
    assert decided(*rewritten(SPOHN, {"a": "p q"}, "k"), "positive")
    assert not decided(*SPOHN)


@pytest.mark.parametrize(
    ("question", "within", "phrases"),
    [
        (MAKARYCHEV, "discrete", ["a fresh draw from the distribution of", "the way the copy is drawn"]),
        (SPOHN, "positive", ["No probability is zero", "Each term on the right lacks"]),
        (
            ("c _||_ d", ["a _||_ b", "a _||_ b | c", "c _||_ d | a", "c _||_ d | b"]),
            "discrete",
            ["rule I1,"],
        ),
        (
            ("a _||_ c or b _||_ c", ["a _||_ b", "a _||_ b | c"]),
            "gaussian",
            ["weak-transitivity and", "one of these cases holds"],
        ),
    ],
)
def test_each_form_of_a_proof_explains_its_steps(question, within, phrases, tmp_path):
    answer = r.implies(*question, within=within)
    for suffix in "txt", "html", "tex":
        answer.save(path := tmp_path / f"proof.{suffix}")
        assert all(phrase in path.read_text(encoding="utf-8") for phrase in phrases)


def test_sullivants_cycle_of_20_names_the_premise_of_each_polynomial():
    premises = [f"x{i} _||_ x{(i + 1) % 20} | x{(i + 2) % 20}" for i in range(20)]
    answer = r.implies("x0 _||_ x1", premises, within="gaussian")
    assert answer and answer.checked and answer.evidence.kind == "algebra"
    assert "r(x0,x1) - r(x0,x2) r(x1,x2)   from x0 _||_ x1 | x2" in str(answer)
    assert all(f"from {premise}" in str(answer) for premise in premises)


@pytest.fixture(scope="module")
def positive_models():
    assert all(table.is_positive for table in witnesses.positive_tables())
    return intersections(set().union(*map(renamed, witnesses.positive_tables())))


def test_the_positive_rules_and_tables_meet(positive_models, tmp_path):
    """Each table's model is closed, since the rules are sound. So equal counts leave no question open."""
    path = tmp_path / "known.rules"
    path.write_text("\n".join(str(rule) for file in ("discrete", "positive") for rule in load(file).values()))
    assert r.count(4, axioms=f"graphoid,{path}").count == len(positive_models) == 5145


def test_each_positive_model_is_a_published_discrete_one(positive_models, data):
    lines = set((data / "models" / "discrete4.txt").read_text().split())
    assert all("".join("01"[s not in model] for s in FOUR) in lines for model in positive_models)


def test_each_gaussian_model_is_a_positive_one(positive_models):
    """The proofs of the positive rules hold for densities, so the Gaussians are a second test of them."""
    assert set().union(*map(renamed, witnesses.gaussians())) <= positive_models


def test_positive_questions_on_four_variables_are_decided(positive_models):
    chance = random.Random(0)
    for rule in load("positive").values():
        [clause] = rule.clauses
        names = dict(zip("abcd", chance.sample("1234", 4), strict=True), L="")
        goal, premises = rewritten((str(clause.alternatives[0]), map(str, clause.premises)), names)
        assert decided(goal, premises, "positive")
        for fewer in map(list, combinations(premises, len(premises) - 1)):
            other = chance.choice([goal, chance.choice(FOUR)])
            holding = [model for model in positive_models if all(map(has_in(model), fewer))]
            assert bool(decided(other, fewer, "positive")) == all(has_in(m)(other) for m in holding)


def test_many_dependences_share_a_few_positive_tables():
    held = [s for s in FOUR if str(s) in ("1 _||_ 2 | 3", "1 _||_ 2 | 4", "3 _||_ 4 | 1, 2")]
    assert not r.implies(" or ".join(str(s) for s in FOUR if s not in held), held, within="positive")


def has_in(model):
    return lambda s: s in model or r.Statement(s.b, s.a, s.given) in model


@pytest.mark.parametrize(
    ("size", "rank", "rows"),
    [
        (5, paving(3), 4**3),
        (7, paving(2), 7**2),
        (7, paving(3, FANO), 2**3),
        (7, dual(7, paving(3, FANO[1:])), 3**4),
        (6, paving(3, ["012", "234", "045"]), 3**3),
        (6, paving(3, ["012"]), 5**3),
    ],
    ids=["U(3,5)", "U(2,7)", "Fano", "dual of non-Fano", "whirl", "P6"],
)
def test_a_matroid_gets_a_table_over_its_smallest_field(size, rank, rows):
    held, others = statements_of(size, rank)
    answer = r.implies(others[-1], held)
    assert (answer.verdict, answer.checked, len(answer.evidence.rows)) == ("no", True, rows)


def test_all_that_a_matroid_has_and_lacks_is_consistent():
    held, others = statements_of(6, paving(3))
    answer = r.consistent([*held, *(f"not {s}" for s in others)], within="discrete")
    assert (answer.verdict, answer.checked, len(answer.evidence.rows)) == ("yes", True, 4**3)


def test_the_fields_are_fields():
    assert orders(16) == [2, 3, 4, 5, 7, 8, 9, 11, 13, 16]
    for order in orders(16):
        (plus, times), (x, y, z) = field_of(order), np.indices([order] * 3)
        assert (times[x, plus[y, z]] == plus[times[x, y], times[x, z]]).all()
        assert (times[x, times[y, z]] == times[times[x, y], z]).all()
        assert all(sorted(row) == list(range(order)) for row in [*plus, *times[1:]])


def linear_table(size, chance):
    points = np.array(list(product(range(2), repeat=4)))
    maps = [chance.integers(2, size=(4, chance.integers(1, 3))) for _ in range(size)]
    return Table([[tuple(point @ each % 2) for each in maps] for point in points], [1] * len(points))


def positive_table(size, chance):
    """A product of a few tilted parities."""
    rows = np.array(list(product(range(2), repeat=size)))
    parities = rows @ (chance.random((size, chance.integers(2, 6))) < 0.45) % 2
    return Table(rows.tolist(), (1 + parities).prod(axis=1).tolist())


@pytest.mark.parametrize(
    ("within", "make", "methods"),
    [
        ("discrete", linear_table, [copies.every]),
        ("positive", positive_table, [log_linear.consequences, copies.every]),
    ],
)
def test_no_method_adds_to_the_model_of_a_table(within, make, methods):
    chance = np.random.default_rng(0)
    for size in 5, 5, 5, 6:
        table = make(size, chance)
        model = Problem(size, basic_axioms(within), list(filter(table.holds, elementary_statements(size))))
        assert not [found for method in methods for found in method(model, (1, 2, 0))]


@pytest.mark.parametrize("more", [(), ("S5",), ("S6",), ("S5", "S6")])
def test_the_closure_on_bits_is_that_of_derive(more):
    chance, universe = random.Random(0), Universe("abcde")
    axioms = ("S1", "S2", "S3", "S4", *more)
    for _ in range(5):
        premises = chance.sample(list(elementary_statements(5)), 12)
        model = r.derive(list(map(universe.decode, premises)), axioms=",".join(axioms))
        expected = {unordered(universe.encode(statement)) for statement in model}
        assert set(closure(Problem(5, Axioms.named(axioms), premises))) == expected


def test_even_margins_are_judged_as_any_others():
    chance = np.random.default_rng(0)
    for _ in range(20):
        rows = np.unique(chance.integers(2, size=(chance.integers(2, 12), 4)), axis=0).tolist()
        table = Table(rows, [1] * len(rows))
        for triple in elementary_statements(4):
            assert table.holds(triple) == all(abc * c == ac * bc for _, abc, ac, bc, c in table.cells(triple))


def test_a_gaussian_cycle_may_be_given_a_set():
    cycle = [f"x{i} _||_ x{(i + 1) % 7} | x{(i + 2) % 7}, k, l" for i in range(7)]
    answer = r.implies("x0 _||_ x1 | k, l", cycle, within="gaussian")
    assert (answer.verdict, answer.checked, answer.evidence.given) == ("yes", True, {"k", "l"})
    forged = json.loads(answer.to_json())
    forged["question"]["goal"]["given"] = ["k"]
    assert "is not given all that the correlations are" in str(r.verify(json.dumps(forged)))


@pytest.mark.parametrize(
    ("within", "needed", "others"),
    [
        (
            "discrete",
            "x _||_ y; x _||_ y | v; v _||_ w | x; v _||_ w | y",
            "p _||_ q | r; r _||_ s | t; p _||_ t | q, s",
        ),
        (
            "positive",
            "v _||_ w | x, y; x _||_ y | v, w; v _||_ w | x; v _||_ w | y",
            "; ".join(f"v _||_ w | n{i}" for i in range(6)),
        ),
    ],
    ids=["I1", "Spohn"],
)
def test_other_premises_do_not_hide_a_proof(within, needed, others):
    assert r.implies("v _||_ w", [needed, others], within=within).verdict == "yes"


@pytest.mark.parametrize("is_listed", [False, True])
def test_a_graph_that_is_too_wide_for_the_coins_has_a_counterexample(is_listed, monkeypatch):
    monkeypatch.setattr("reasoner.engines.diagrams.families._CHEAP_WORK", 10_000)
    chance = random.Random(0)
    graph = "; ".join(f"v{j} -> v{i}" for i in range(2, 120) for j in chance.sample(range(i), 2))
    if is_listed:
        answer = r.implies("v0 _||_ v2", premises=r.markov(graph, property="local").statements)
    else:
        answer = r.implies("v0 _||_ v2", graph=graph, from_="local")
    assert answer.verdict == "no" and answer.checked
