"""The sets that play a rule's letters."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from reasoner.logic.axioms import built_in, load
from reasoner.logic.rules import is_single, read_rule
from reasoner.logic.statement import Statement
from reasoner.views.page.substitution import substitution

TOGETHER = read_rule("rule together: a, b, X _||_ c | L => a, b, X _||_ c")
RULES = [*built_in().values(), load("discrete")["E1"], TOGETHER]


def put_in(statements, sets):
    return [Statement(*(frozenset().union(*map(sets.get, part)) for part in s.sets)) for s in statements]


@given(st.data())
def test_the_sets_give_the_step_back(data):
    rule = data.draw(st.sampled_from(RULES))
    clause = data.draw(st.sampled_from(rule.clauses))
    sizes = {
        x: 1 if is_single(x) else data.draw(st.integers(x not in clause.carried, 3)) for x in clause.letters
    }
    sets = {x: frozenset(f"{x}{i}" for i in range(size)) for x, size in sizes.items()}
    takes, gives = put_in(clause.premises, sets), put_in(clause.alternatives, sets)
    found = substitution(rule, takes, gives)
    assert put_in(found.clause.statements, found.sets) == takes + gives
    assert all(one.isdisjoint(other) for one, other in combinations(found.sets.values(), 2))
    assert all(len(value) == 1 for x, value in found.sets.items() if is_single(x))


def test_a_step_that_is_no_instance_has_none():
    statement = Statement(frozenset("a"), frozenset("b"), frozenset())
    assert substitution(built_in()["S1"], [statement], [statement]) is None
