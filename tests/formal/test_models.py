"""Lean's axioms and elementary rules are those of encodings/, on sampled models."""

from itertools import product
from random import Random

import pytest

from reasoner.kernel.instances import conclusions
from reasoner.logic.axioms import load
from reasoner.logic.rules import read_rule
from reasoner.logic.triples import chain, covers, elementary_parts, is_elementary, mask_of, mirror
from tests.oracles import all_triples

AXIOMS = load("axioms")
#: Python's elementary statements are unordered. Lean's are ordered, so it has a rule for that.
ELEMENTARY = {"S1": read_rule("rule S1: a _||_ b | L => b _||_ a | L"), **load("elementary")}


def statements_on(size):
    return sorted(tuple(map(mask_of, triple)) for triple in all_triples(range(size)))


def lacking(rule, model, size):
    """What the rule gives in one step, and the model does not have."""
    found = (each for clause in rule.clauses for each in conclusions(clause, model, (1 << size) - 1))
    return {triple for (triple,) in found} - model


def sampled_models(rules, statements, size, count):
    """Closures under some of the rules, each also without one statement, to break few instances."""
    chance = Random(size)
    for _ in range(count):
        # Statements with one left side are those that the rules join.
        left = chance.choice(statements)[0]
        model = {*chance.choices([t for t in statements if t[0] == left], k=4), chance.choice(statements)}
        chosen = [rule for rule in rules.values() if chance.random() < 0.7]
        while more := {triple for rule in chosen for triple in lacking(rule, model, size)}:
            model |= more
        yield from (model, model - {chance.choice(sorted(model))})


def with_other_triples(models, size):
    """Triples that overlap or have an empty side must make no difference."""
    chance = Random(size)
    others = sorted(set(product(range(1 << size), repeat=3)) - set(statements_on(size)))
    near = [(a, b, c) for a, b, c in others if not (a & b or a & c or b & c)]
    return [[*model, *chance.sample(others, 8), *chance.sample(near, 4)] for model in models]


def assert_same_rules(rules, models, size, in_lean):
    for model, leans in zip(models, in_lean, strict=True):
        assert leans == {name: not lacking(rule, model, size) for name, rule in rules.items()}, model
    for name in rules:
        assert {leans[name] for leans in in_lean} == {True, False}


@pytest.mark.parametrize(("size", "count"), [(3, 150), (4, 60)])
def test_the_axioms(size, count, evaluate):
    models = list(sampled_models(AXIOMS, statements_on(size), size, count))
    assert_same_rules(AXIOMS, models, size, evaluate("axioms", size, with_other_triples(models, size)))


@pytest.mark.parametrize("size", [3, 4])
def test_the_elementary_rules(size, evaluate):
    models = list(sampled_models(ELEMENTARY, list(filter(is_elementary, statements_on(size))), size, 150))
    in_lean = evaluate("elementary rules", size, with_other_triples(models, size))
    assert_same_rules(ELEMENTARY, models, size, in_lean)


def test_having_a_property_is_having_each_of_its_statements(evaluate):
    models = list(sampled_models(AXIOMS, statements_on(3), 3, 10))
    pairs = list(product(with_other_triples(models, 3), repeat=2))
    assert evaluate("has", 3, pairs) == [model >= listed for model, listed in product(models, repeat=2)]


@pytest.mark.parametrize(("ask", "parts_of"), [("by parts", elementary_parts), ("by chain", chain)])
def test_the_parts_of_a_statement(ask, parts_of, evaluate):
    """Without one elementary statement, just those statements fail of which it is a part."""
    statements = statements_on(4)
    elementary = set(filter(is_elementary, statements))
    models = [elementary - {triple, mirror(triple)} for triple in sorted(elementary)]
    for model, leans in zip(models, evaluate(ask, 4, list(map(list, models))), strict=True):
        assert list(map(tuple, leans)) == [triple for triple in statements if model >= set(parts_of(triple))]


def test_what_a_statement_covers(evaluate):
    statements = statements_on(4)
    for strong, leans in zip(statements, evaluate("covered", 4, statements), strict=True):
        assert list(map(tuple, leans)) == [weak for weak in statements if covers(strong, weak)]
