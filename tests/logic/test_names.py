import pytest

from reasoner.logic.names import natural, spell, spell_all
from reasoner.syntax.names import lookalikes, unquote


@pytest.mark.parametrize(
    "name", ["a", "1", "x.y", "β", "Y(0)", "Y(a,M(b))", "Y^{a=1}", "X_{1}", "X[1,2]", "X'"]
)
def test_a_plain_name_needs_no_quotes(name):
    assert spell(name) == name


@pytest.mark.parametrize("name", ["crop yield", "crop-yield", "a,b", "a|b", "Y(", "or", '"', "a\\", "a_||_b"])
def test_any_other_name_is_quoted(name):
    assert spell(name).startswith('"')
    assert unquote(spell(name)) == name


def test_numbers_in_names_sort_by_value():
    assert sorted(["x10", "y", "x2", "10", "x", "9"], key=natural) == ["9", "10", "x", "x2", "x10", "y"]
    assert spell_all({"x10", "x2", "x y"}) == 'x2, x10, "x y"'


def test_lookalikes_differ_only_in_spelling():
    assert lookalikes(["x_1", "X_{1}", "X_1", "x_2", "Y(a, m)", "Y(a,m)"]) == [
        ["X_1", "X_{1}", "x_1"],
        ["Y(a, m)", "Y(a,m)"],
    ]
    assert lookalikes(["x1", "x11", "Y(0)", "Y(1)"]) == []
