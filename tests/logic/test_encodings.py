"""Z3 shows that encodings/elementary.rules and encodings/axioms.rules have the same models.

That is: a set of triples satisfies the set forms iff it satisfies the elementary forms, and each triple
stands or falls with its elementary parts. Only the parser of rules is shared with the engines.
"""

from functools import cache
from itertools import product

import pytest
import z3

from reasoner.logic.encodings import read_encoding
from reasoner.syntax.rules import parse_rules
from tests import oracles
from tests.strategies import as_triple

SET_FORMS, ELEMENTARY_FORMS = read_encoding("axioms.rules"), read_encoding("elementary.rules")


def atom(triple):
    return "_".join("".join(sorted(side)) for side in triple)


@cache
def instances(clause, variables):
    """The clause in SMT-LIB, under each way to hand every variable to one letter or to none."""
    found = []
    for owners in product([*clause.letters, None], repeat=len(variables)):
        if any(owners.count(letter) != 1 for letter in clause.letters if letter.islower()):
            continue
        triples = [
            [[v for v, owner in zip(variables, owners, strict=True) if owner in side] for side in sides]
            for sides in map(as_triple, clause.statements)
        ]
        if all(a and b for a, b, _ in triples):
            *premises, conclusion = map(atom, triples)
            found.append(f"(=> (and {' '.join(premises)}) {conclusion})")
    return found


def theory(text, axioms, variables):
    clauses = [clause for rule in parse_rules(text) if rule.name in axioms for clause in rule.clauses]
    return [instance for clause in clauses for instance in instances(clause, variables)]


def entails(premises, conclusions, variables):
    solver = z3.SolverFor("QF_FD")
    solver.from_string(
        "".join(f"(declare-const {atom(triple)} Bool)" for triple in oracles.all_triples(variables))
        + f"(assert (and {' '.join(premises)})) (assert (not (and {' '.join(conclusions)})))"
    )
    result = solver.check()
    assert result != z3.unknown
    return result == z3.unsat


def directions(set_forms, elementary_forms, axioms, variables):
    """Whether the set forms give the elementary ones, and whether the reverse holds."""
    whole = theory(set_forms, axioms, variables)
    reduced = theory(elementary_forms, axioms, variables) + [
        f"(= {atom(triple)} (and {' '.join(sorted(map(atom, oracles.elementary_parts(triple))))}))"
        for triple in oracles.all_triples(variables)
    ]
    return entails(whole, reduced, variables), entails(reduced, whole, variables)


@pytest.mark.parametrize("variables", ["ab", "abc", "abcd", "abcde"])
@pytest.mark.parametrize("axioms", oracles.EXTENSIONS, ids="-".join)
def test_the_elementary_forms_agree_with_the_set_forms(axioms, variables):
    assert directions(SET_FORMS, ELEMENTARY_FORMS, axioms, variables) == (True, True)


def altered(text, name, body):
    """The text with another body for this rule, or without the rule."""
    rules = {rule.name: rule.body for rule in parse_rules(text)} | {name: body}
    return "\n".join(f"rule {name}: {body}" for name, body in rules.items() if body)


@pytest.mark.parametrize(
    ("name", "body", "expected"),
    [
        ("S4", None, (True, False)),
        ("S5", None, (True, False)),
        ("S6", None, (True, False)),
        ("S4", "a _||_ b | L and a _||_ c | b, L => a _||_ c | L", (True, False)),
        ("S5", "a _||_ b | c and a _||_ c | b => a _||_ b and a _||_ c", (True, False)),
        ("S6", "a _||_ b | L => a _||_ b | c, L", (False, True)),
        ("S5", "a _||_ b | c, L and a _||_ c | b, L => b _||_ c | L", (False, True)),
    ],
)
def test_an_altered_elementary_form_is_noticed(name, body, expected):
    axioms = {*oracles.SEMIGRAPHOID, name}
    assert directions(SET_FORMS, altered(ELEMENTARY_FORMS, name, body), axioms, "abcd") == expected


@pytest.mark.parametrize(
    ("name", "body", "expected"),
    [
        *((name, None, (False, True)) for name in oracles.AXIOMS),
        ("S3", "A _||_ B | C => A _||_ B | C, D", (True, False)),
        ("S4", "A _||_ B | C and A _||_ D | C => A _||_ B, D | C", (False, False)),
    ],
)
def test_an_altered_set_form_is_noticed(name, body, expected):
    axioms = {*oracles.SEMIGRAPHOID, name}
    assert directions(altered(SET_FORMS, name, body), ELEMENTARY_FORMS, axioms, "abcd") == expected
