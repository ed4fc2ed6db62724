import pytest

from reasoner.errors import InputError
from reasoner.logic.axioms import built_in
from reasoner.syntax.rules import parse_rules


def test_each_conclusion_after_and_is_a_clause():
    (rule,) = parse_rules("rule S2 decomposition: A _||_ B, D | C => A _||_ B | C and A _||_ D | C")
    assert (rule.name, rule.title) == ("S2", "decomposition")
    assert [list(map(str, clause.statements)) for clause in rule.clauses] == [
        ["A _||_ B, D | C", "A _||_ B | C"],
        ["A _||_ B, D | C", "A _||_ D | C"],
    ]
    assert not rule.clauses[0].is_elementary


def test_alternatives_stay_in_one_clause():
    (rule,) = parse_rules("rule wt: a _||_ b | L and a _||_ b | c, L => a _||_ c | L or b _||_ c | L")
    (clause,) = rule.clauses
    assert list(map(str, clause.alternatives)) == ["a _||_ c | L", "b _||_ c | L"]
    assert clause.letters == ["L", "a", "b", "c"]
    assert clause.is_elementary


@pytest.mark.parametrize("name", built_in())
def test_a_printed_rule_reads_back(name):
    assert parse_rules(str(built_in()[name])) == [built_in()[name]]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rule r A _||_ B => B _||_ A", "a rule's name ends with a colon"),
        ("rule r: A _||_ B", "expected 'and' or '=>'"),
        ("rule r: A _||_ B =>", "expected a variable"),
        ("rule r: A _||_ B or A _||_ C => B _||_ A", "expected 'and' or '=>'"),
        ("rule r: A _||_ B => B _||_ A and A _||_ C or B _||_ C", "not by both"),
        ("rule r: A _||_ BD => BD _||_ A", "'BD' is not a letter"),
        ("rule r: A _||_ B | A => B _||_ A", "disjoint"),
    ],
)
def test_an_error_gives_the_line_and_the_cause(line, cause):
    with pytest.raises(InputError, match=f"^line 3, .*{cause}"):
        parse_rules(f"# my rules\n\n{line}\n")
