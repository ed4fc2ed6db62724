"""Statements as people type or paste them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reasoner as r
from reasoner.cli.main import run
from reasoner.logic.claims import spell_claim
from reasoner.syntax.statements import parse_claim, parse_claims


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
        *(rf"a, b {sign} c \lvert d, e" for sign in [r"\amalg", r"\coprod", "∐"]),
        r"\left( a, b \perp c \middle| d, e \right)",
        *(f"(a, b) {link} (d, e) {link} c" for link in ["->", "→", r"\to", "-", "--", "-o-"]),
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
        "a _||_ b if c",
        "a _||_ b l c",
        "a _||_ b is false",
        "a _||_d b",
        "c _||_ d,FALSE",
        "a _||_ b | c\t0.43",
        "(xy|age)",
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
    with pytest.raises(r.InputError, match="YW may be one name, or the variables Y and W"):
        r.prove("X _||_ Y | W", ["X _||_ YW"])
    with pytest.raises(r.InputError, match="for the set, write Y, W"):
        r.separated("X; Y; W", "X _||_ YW")
    assert not r.prove("X _||_ Y | W", ['X _||_ "YW"'])
    assert r.prove("Y _||_ YW", ["YW _||_ Y, W"])


@pytest.mark.parametrize(
    ("goal", "premise", "message"),
    [
        ("a _||_ b | cd", "a _||_ bc | d", 'Write b, c for the set, or "bc" in quotes'),
        ("1 _||_ 2 | 34", "1 _||_ 23 | 4", "Write 2, 3 for the set"),
        ("1 _||_ 2 | 3, 4", "1 _||_ 23 | 4", "Write 2, 3 for the set"),
        ("X _||_ Y | Z", "X _||_ YW | Z", "Write Y, W for the set"),
        ("ac _||_ bd", "ab _||_ cd", "Write a, b for the set"),
        ("Y _||_ A | LU", "Y _||_ A | UL", "Write L, U for the set"),
        ("X _||_ Y | Z", "X _||_ YUT | Z", "Write Y, U, T for the set"),
        ("A _||_ B | CB'", "A _||_ BB' | C", "Write B, B' for the set"),
        ("Y(0) _||_ T", "Y(0)Y(1) _||_ T", "for the set"),
        ("a _||_ b | cd", "a _||_ bc | d\nage _||_ sex", "Write b, c for the set"),
        ("X1 _||_ X2", "X1 _||_ X2X3", "Write X2, X3 for the set"),
    ],
)
def test_the_compact_notation_is_refused_with_both_spellings(goal, premise, message):
    with pytest.raises(r.InputError, match=message):
        r.prove(goal, premise)


@pytest.mark.parametrize(
    "premise",
    [
        "x _||_ y, sex",
        "age _||_ sex, bmi",
        "1 _||_ 12, 23",
        "2 _||_ 10, 34",
        "rain _||_ wet, sun",
        "X _||_ Y, U1, BP",
    ],
)
def test_words_and_numbers_are_no_runs(premise):
    assert r.prove(premise.rpartition(",")[0], [premise])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(12|3)", "1 _||_ 2 | 3"),
        ("(12|34)", "1 _||_ 2 | 3, 4"),
        ("(12|)", "1 _||_ 2"),
        ("not [ij|∅]", "not i _||_ j"),
        ("(ij|kL)", "i _||_ j | L, k"),
        (r"\langle 10, 11 \mid 12 \rangle", "10 _||_ 11 | 12"),
        (r"\bar{L}_1 ⊥ \overline{A_0}, \hat\theta | \tilde{\mathbf{Y}}", "L̄_1 _||_ Ā_0, θ̂ | Ỹ"),
        ("X[t-1] _||_ X[t+1] | X[t]", "X[t-1] _||_ X[t+1] | X[t]"),
    ],
)
def test_the_notations_of_the_literature(text, expected):
    assert spell_claim(parse_claim(text)) == expected


def test_a_markov_chain():
    assert list(map(str, parse_claims("A -> B -> C -> D"))) == ["A _||_ C | B", "A, B _||_ D | C"]
    assert r.prove("A -> C -> D", ["A -> B -> C -> D"]) and not r.prove("B -> A -> C", ["A -> B -> C"])


@pytest.mark.parametrize("text", ["A -> B", "A -> B <- C", "A <-> B <-> C", "A -> B -> C -> D", "(123|4)"])
def test_what_is_no_single_statement_is_refused(text):
    with pytest.raises(r.InputError):
        parse_claim(text)


@pytest.mark.parametrize(
    "line",
    [
        "a _ll_ b",
        "p ll q",
        "a indep b given c",
        "Smoking is independent of age.",
        "rain and wet",
        "a, b, c",
        "statement,holds",
    ],
)
def test_a_mistyped_first_premise_is_no_title(line):
    with pytest.raises(r.InputError, match="line 1"):
        r.prove("rain _||_ a", f"{line}\na _||_ c | b")


def test_a_title_is_named():
    assert 'Line 1 is skipped as a title: "Results of a study"' in str(
        r.prove("a _||_ b", "Results of a study\na _||_ b")
    )


def test_a_file_as_a_spreadsheet_saves_it(tmp_path):
    (tmp_path / "p.csv").write_bytes('\ufeffMy premises,,\r\n,,\r\n"é _||_ b, c",,\r\n\r\n'.encode())
    assert run(["prove", "e\u0301 _||_ b", "--premise-file", str(tmp_path / "p.csv")]) == 0
