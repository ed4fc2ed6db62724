import random
from itertools import product

import pytest

from reasoner.kernel.instances import conclusions
from reasoner.kernel.proof import is_instance
from reasoner.logic.axioms import load
from reasoner.logic.rules import is_single
from reasoner.syntax.rules import parse_rules

SIZE = 3
ODD_RULES = "rule shared: A, B _||_ c, D => c _||_ A, B | D\nrule fresh: a _||_ b | L => a _||_ c | L"
CLAUSES = [clause for rule in [*load("axioms").values(), *parse_rules(ODD_RULES)] for clause in rule.clauses]
ODDER_RULES = """
rule fresh-sets: A _||_ B => A, D _||_ B | C
rule fresh-side: A _||_ B | C => A _||_ D or D _||_ e | C
rule emptied: A _||_ B, D | C => A _||_ B or A _||_ D
rule repeated: A _||_ B | C and A _||_ B | C => B _||_ A
rule mirrored: A _||_ B | C and B _||_ A | C => A _||_ B
rule apart: A _||_ B and C _||_ D => A, C _||_ B, D
rule moved: A _||_ B | C and A _||_ D | B => A _||_ C, D
rule partly-known: A, B _||_ C and A, D _||_ C | E => B _||_ C | D
rule singles: a, b _||_ C | L and a _||_ d => b _||_ d | L
rule no-room: a _||_ b => a _||_ c | d
"""
SEARCHED = [
    *CLAUSES,
    *(c for file in ("further", "elementary", "gaussian") for r in load(file).values() for c in r.clauses),
    *(clause for rule in parse_rules(ODDER_RULES) for clause in rule.clauses),
]


def assignments(letters, variables=range(SIZE)):
    for owners in product([*letters, None], repeat=len(variables)):
        yield {
            letter: sum(1 << v for v, owner in zip(variables, owners, strict=True) if owner == letter)
            for letter in letters
        }


def instances(clause, variables=range(SIZE)):
    for value in assignments(clause.letters, variables):
        instance = tuple(tuple(sum(value[x] for x in part) for part in s.sets) for s in clause.statements)
        singles_fit = all(value[x].bit_count() == 1 for x in clause.letters if is_single(x))
        if singles_fit and all(a and b for a, b, _ in instance):
            yield instance


def all_triples(variables=range(SIZE)):
    return [(v["A"], v["B"], v["C"]) for v in assignments("ABC", variables) if v["A"] and v["B"]]


@pytest.mark.parametrize("clause", CLAUSES, ids=lambda clause: clause.name)
def test_exactly_the_substitutions_are_instances(clause):
    expected = set(instances(clause))
    candidates = product(all_triples(), repeat=len(clause.statements))
    assert expected
    assert {c for c in candidates if is_instance(clause, c[:-1], c[-1:])} == expected


@pytest.mark.parametrize("elementary", [True, False], ids=["elementary", "triples"])
@pytest.mark.parametrize("clause", SEARCHED, ids=lambda clause: clause.name)
def test_the_search_finds_exactly_the_instances_whose_premises_a_model_has(clause, elementary):
    chance, count = random.Random(clause.name), len(clause.premises)
    # A model may leave out some of a question's variables, so the second list has gaps.
    for variables in ([0, 1, 2], [0, 2, 3, 5]):
        every = list(instances(clause, variables))
        triples = [t for t in all_triples(variables) if not elementary or (t[0] | t[1]).bit_count() == 2]
        for share in (0, 0.1, 0.3, 0.5, 0.8, 1):
            members = {triple for triple in triples if chance.random() < share}
            found = conclusions(clause, members, sum(1 << v for v in variables))
            expected = (instance[count:] for instance in every if members.issuperset(instance[:count]))
            assert sorted(map(tuple, found)) == sorted(expected)
    assert every


def test_the_search_does_not_list_the_shares_of_a_large_set():
    [clause] = load("axioms")["S3"].clauses
    everything = (1 << 60) - 1
    [(a, b, given)] = next(conclusions(clause, {(1, everything - 1, 0)}, everything))
    assert (a, b | given) == (1, everything - 1)
