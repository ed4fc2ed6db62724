"""Statements as people type or paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reasoner as r
from reasoner.cli.main import run
from reasoner.logic.claims import spell_claim
from reasoner.logic.syntax import parse_claim


@pytest.mark.parametrize(
    "text",
    [
        *(f"a, b {sign} c | d, e" for sign in ["_|_", "⊥", "⟂", "⫫", "⊥⊥", r"\perp", r"\indep", "⊥_P"]),
        r"$\{a, b\} \perp\!\!\!\perp c \mid \{d,e\}$",
        r"(a \cup b) \perp \!\!\! \perp_{\mathcal{G}} \mathbf{c} \,|\, [d e]",
        "a b⊥c∣d e.",
        "1. a, b ⊥ ⊥ c given d, e",
        r"$(a, b \perp\mkern-10mu\perp c \mid d, e)_{G}$.",
        "(a, b ⟂ c | d, e)",
        "I(a,b; c | d,e) = 0",
        "{b a}_||_{c}|{e d};",
    ],
)
def test_one_statement(text):
    assert str(r.parse_statement(text)) == "a, b _||_ c | d, e"


@pytest.mark.parametrize(
    "text",
    [
        r"a \not\perp b",
        r"a \not\!\perp\!\!\!\perp b",
        "a ⊥̸ b",
        "a ⫫̸ b",
        "a _/||_ b",
        "¬(a ⊥ b)",
        "NOT a ⊥ b | ∅",
        "I(a;b)>0",
        "a \u0338⊥⊥ b",
        r"a \perp\!\!\!\not\perp b | Ø",
        "not(a _||_ b)",
    ],
)
def test_one_dependence(text):
    assert spell_claim(parse_claim(text)) == "not a _||_ b"


def test_names_keep_their_brackets_and_subscripts():
    assert (
        str(r.parse_statement(r"(Y(0), X_{1}) \perp \alpha_2 | (Y^{a=1}, x₁)"))
        == "X_{1}, Y(0) _||_ α_2 | Y^{a=1}, x₁"
    )
    assert r.parse_statement("I(Y(0); A | L) = 0").a == {"Y(0)"}


def test_subscripts_in_latex():
    assert (
        str(r.parse_statement(r"X_\alpha, X_{\beta} \perp my\_var, Z_\text{a}"))
        == "X_{β}, X_α _||_ Z_a, my_var"
    )


@pytest.mark.parametrize(
    "text",
    [
        "X 6⊥⊥ Y",
        "X ⊥d Y",
        "X ⊥ Y | Z [P]",
        "X ⊥ Y | Z (1)",
        "X1, ..., X3 ⊥ Y",
        "I(X;Y)=0 bits",
        "I(X;Y) = 0,5",
    ],
)
def test_what_would_make_a_stray_variable_is_refused(text):
    with pytest.raises(r.InputError):
        parse_claim(text)


def test_a_first_premise_is_no_title():
    assert r.prove("a _||_ c", "I(a;b)>0\na _||_ b").conflict


def test_not_does_not_reach_over_or():
    with pytest.raises(r.InputError, match="applies to one statement"):
        parse_claim("not (a _||_ b or c _||_ d)")


names = st.text("aIY1 \"'\\#;.,{}[]()-_|^=$⊥∪é", min_size=1, max_size=7) | st.sampled_from(
    ["Or", "I(a;b)=0", r"\mid"]
)


@given(st.lists(names, min_size=3, max_size=3, unique=True))
def test_a_printed_statement_reads_back(chosen):
    statement = r.Statement(*(frozenset([name]) for name in chosen))
    assert r.parse_statement(str(statement)) == statement


def test_names_that_run_together():
    with pytest.raises(r.InputError, match="YW is one name, but Y and W occur too"):
        r.prove("X _||_ Y | W", ["X _||_ YW"])
    with pytest.raises(r.InputError, match="for the set, write Y, W"):
        r.separated("X; Y; W", "X _||_ YW")
    assert not r.prove("X _||_ Y | W", ['X _||_ "YW"'])
    assert r.prove("Y _||_ YW", ["YW _||_ Y, W"])


def test_a_file_as_a_spreadsheet_saves_it(tmp_path):
    (tmp_path / "p.csv").write_bytes('\ufeffMy premises,,\r\n,,\r\n"é _||_ b, c",,\r\n\r\n'.encode())
    assert run(["prove", "e\u0301 _||_ b", "--premise-file", str(tmp_path / "p.csv")]) == 0
