import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reasoner.errors import InputError
from reasoner.logic.encodings import content_lines
from reasoner.syntax.statements import parse_names, parse_statement
from tests.oracles import triple
from tests.strategies import as_statement, as_triple

AWKWARD = "ab1_|(){}[],^\"\\#- 'é⊥"


@pytest.mark.parametrize(
    "text",
    [
        "a, b _||_ c | d, e",
        "b a _||_ c | e d",
        "a,b_||_c|d,e",
        "{a, b} _||_ {c} | {d, e}",
        "a, b _|_ c | d, e",
        "a, b ⊥ c | d, e",
        "a, b ⫫ c | d, e",
        '"a", b _||_ c | d, e  # a remark',
    ],
)
def test_ways_to_write_one_statement(text):
    assert as_triple(parse_statement(text)) == triple("ab", "c", "de")


@pytest.mark.parametrize("text", ["a _||_ b", "a _||_ b |", "a _||_ b | {}"])
def test_ways_to_give_nothing(text):
    assert as_triple(parse_statement(text)) == triple("a", "b")


@pytest.mark.parametrize("name", ["Y(0)", "Y(a,m)", "Y^{a=1}", "X_{1}", "crop-yield"])
def test_a_name_is_never_cut(name):
    assert as_triple(parse_statement(f"{name} _||_ b | c")) == triple([name], "b", "c")


def test_an_accent_is_the_same_however_it_is_encoded():
    assert parse_statement("e\u0301 _||_ b") == parse_statement("\u00e9 _||_ b")


def test_the_sides_are_ordered():
    assert parse_statement("a _||_ b") != parse_statement("b _||_ a")


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("", 1, "expected a variable, but found the end"),
        ("a | b", 3, "expected '_||_'"),
        ("a _||_ | c", 8, "expected a variable"),
        ("a, _||_ b", 4, "expected a variable"),
        ("a _||_ b | c | d", 14, "expected the end"),
        ("{a _||_ b", 10, "expected '}'"),
        ('a _||_ "b', 8, "never closed"),
        ('a _||_ ""', 8, "may not be empty"),
        ("a _||_ a", 1, "a is in two"),
        ("a _||_ b | c, b", 1, "b is in two"),
    ],
)
def test_an_error_gives_the_place_and_the_cause(text, column, cause):
    with pytest.raises(InputError) as error:
        parse_statement(text, line=7)
    assert str(error.value).startswith(f"line 7, column {column}: ")
    assert cause in str(error.value)


names = st.text(AWKWARD, min_size=1, max_size=6) | st.sampled_from(["not", "or", "and", "_||_"])


@settings(max_examples=200)
@given(st.lists(names, min_size=2, max_size=5, unique=True))
def test_a_printed_statement_reads_back(variables):
    statement = as_statement(triple(variables[:1], variables[1:3], variables[3:]))
    assert parse_statement(str(statement)) == statement


@settings(max_examples=200)
@given(st.text(AWKWARD, max_size=6), st.text(AWKWARD, max_size=8))
def test_any_text_is_read_or_refused_with_a_place(left, right):
    try:
        statement = parse_statement(f"{left} _||_ {right}")
    except InputError as error:
        assert str(error).startswith("line 1, column ")
    else:
        assert parse_statement(str(statement)) == statement


def test_a_list_of_names_keeps_its_order():
    assert parse_names('c, Y(a,m) "b 1"') == ("c", "Y(a,m)", "b 1")
    assert parse_names("") == ()


def test_lines_keep_their_numbers_past_comments():
    assert content_lines("# title\n\na _||_ b\r\n  # remark\nb _||_ c") == [(3, "a _||_ b"), (5, "b _||_ c")]
