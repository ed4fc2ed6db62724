from itertools import product

import pytest

from reasoner.kernel.proof import is_instance
from reasoner.logic.axioms import load
from reasoner.logic.rules import is_single
from reasoner.syntax.rules import parse_rules

SIZE = 3
ODD_RULES = "rule shared: A, B _||_ c, D => c _||_ A, B | D\nrule fresh: a _||_ b | L => a _||_ c | L"
CLAUSES = [clause for rule in [*load("axioms").values(), *parse_rules(ODD_RULES)] for clause in rule.clauses]


def assignments(letters):
    for owners in product([*letters, None], repeat=SIZE):
        yield {letter: sum(1 << v for v, owner in enumerate(owners) if owner == letter) for letter in letters}


@pytest.mark.parametrize("clause", CLAUSES, ids=lambda clause: clause.name)
def test_exactly_the_substitutions_are_instances(clause):
    expected = set()
    for value in assignments(clause.letters):
        instance = tuple(
            tuple(sum(value[x] for x in part) for part in (s.a, s.b, s.given)) for s in clause.statements
        )
        singles_fit = all(value[x].bit_count() == 1 for x in clause.letters if is_single(x))
        if singles_fit and all(a and b for a, b, _ in instance):
            expected.add(instance)
    triples = [(v["A"], v["B"], v["C"]) for v in assignments("ABC") if v["A"] and v["B"]]
    candidates = product(triples, repeat=len(clause.statements))
    assert expected
    assert {c for c in candidates if is_instance(clause, c[:-1], c[-1:])} == expected
