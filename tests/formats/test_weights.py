"""Which columns of a table are its weights and its variables, and what floats leave where a zero belongs."""

import re

import numpy as np
import pandas as pd
import pytest

import reasoner as r
from reasoner.questions.models import distribution

ROWS = [(0, 0, 1), (0, 1, 3), (1, 0, 2), (1, 1, 6)]


def table(header, row="{a},{b},{n}"):
    values = [
        {"a": a, "b": b, "n": n, "share": n / 12, "half": a / 2, "gap": 7 * n + a, "remark": "check" * b}
        for a, b, n in ROWS
    ]
    return "\n".join([header, *(row.format(**each) for each in values)])


@pytest.mark.parametrize(
    ("header", "row", "weights", "left_out"),
    [
        ("a,b,count,percent", "{a},{b},{n},{share:.0%}", "count", "percent"),
        ("a,b,n,prop", "{a},{b},{n},{share}", "n", "prop"),
        ("a,b,Proportion,Freq", "{a},{b},{share:.2f},{n}", "Freq", "Proportion"),
        ("Obs a b COUNT PERCENT", "{gap} {a} {b} {n} {share:.2%}", "COUNT", "Obs, PERCENT"),
        ("Unnamed: 0,a,b,n", "{gap},{a},{b},{n}", "n", "Unnamed: 0"),
        ("a,b,count,id", "{a},{b},{n},{gap}", "count", "id"),
        ("a,b,count,note", "{a},{b},{n},{remark}", "count", "note"),
        ("a,b,P(a,b)", "{a},{b},{n}/12", "P(a,b)", None),
        ("a,b,len", "{a},{b},{n}", "len", None),
    ],
)
def test_the_weights_and_what_is_left_out_are_named(header, row, weights, left_out):
    answer = r.derive(table=table(header, row)).answer()
    assert answer.variables == ("a", "b") and answer.count == 1
    assert f"The weights are in the column {weights}." in answer.notes
    assert (f"The columns that are no variable are left out: {left_out}." in answer.notes) == bool(left_out)
    assert r.fit("a; b", table=table(header, row))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (table("exposed,cases,n"), "either cases or n may hold the weights. Name the variables with"),
        (table("a,weight,n"), "either weight or n"),
        (table("p,q,count", "{half},{b},{n}"), "either p or count"),
        (table("N,P,number"), "either N or number"),
        (table("N,P,yield"), "N may be a variable"),
        (table("X,a,b,Freq", "{gap},{a},{b},{n}"), "X differs in every row"),
        ("smoke,cases,controls\n0,10,20\n1,30,5", "either cases or controls"),
        ("smoke,events,n\n0,10,20\n1,30,50", "events may hold amounts"),
        ("sex,smoke,weight\nf,0,61\nm,1,80\nf,0,58", "rows repeat"),
    ],
)
def test_doubtful_columns_are_refused(text, cause):
    with pytest.raises(r.InputError, match=cause):
        r.derive(table=text)


def test_naming_the_variables_settles_the_weights():
    for header, row in ("exposed,cases,n", "{a},{b},{n}"), ("N,P,number", "{a},{b},{n}"):
        assert r.derive(table=table(header, row), variables=header.split(",")[:2]).count() == 1
    with pytest.raises(r.InputError, match="either n or p"):
        r.fit("a; b", table=table("a,b,n,p", "{a},{b},2,{n}/12"))


def test_a_variable_may_equal_the_weights():
    assert r.derive(table="a,b,count\n1,1,1\n1,2,2\n2,1,1\n2,2,2").variables == ("a", "b")


def test_the_sizes_of_groups():
    frame = pd.DataFrame([(a, b) for a, b, n in ROWS for _ in range(n)], columns=["a", "b"])
    for sizes in (
        frame.groupby(["a", "b"], as_index=False).size(),
        frame.groupby(["a", "b"]).size().reset_index(),
    ):
        assert r.derive(table=sizes).count() == 1 and r.fit("a; b", table=sizes)


def test_a_line_below_a_matrix():
    answer = r.derive(covariance="a,b\n1,0\n0,1\nSource: Table 2, 1999").answer()
    assert answer.count == 1 and "Line 4 is skipped as a footer" in answer.notes[0]
    for ask in r.derive, lambda **data: r.fit("a; b", **data):
        with pytest.raises(r.InputError, match="line 4: this is no row"):
            ask(covariance="a,b\n1,0\n0,1\nAll adults")


@pytest.mark.parametrize("form", ["%r", "%.18e", "%.15g", "%.7g", "%.3g"])
@pytest.mark.parametrize("scale", [1e-6, 1, 1e6])
def test_the_noise_of_floats_loses_no_independence(form, scale):
    matrix = scale * np.array([[1, -3.7e-17, 0.7], [2e-17, 1, 1.3], [0.7, 1.3, 3.18 + 1 / 3e6]])
    text = "a,b,c\n" + "\n".join(",".join(form % x for x in row) for row in matrix.tolist())
    answer = r.derive(covariance=text).answer()
    assert list(map(str, answer.undecided)) == ["a _||_ b"]
    assert r.fit("a -> c <- b", covariance=text).verdict == "unknown"
    hint = float(re.search(r"or --tolerance (\S+)", str(answer))[1])
    assert r.derive(covariance=text, tolerance=hint) == r.Graph.parse("a -> c <- b")


def test_exact_numbers_have_no_noise():
    assert not r.fit("a; b", covariance="a,b\n1,1e-17\n1e-17,1", tolerance=0)
    assert not r.fit("a; b", covariance=f"a,b\n1.5,1/{10**17}\n1/{10**17},1.5")
    assert not r.fit("a; b", covariance=f"a,b\n{10**17},1\n1,{10**17}")


def test_noise_and_absent_rows_in_a_table():
    noisy = "a,b,p\n0,0,0.3\n0,1,0.7\n1,0,2.7e-17\n1,1,1.1e-19"
    assert r.fit("a; b", table=noisy).verdict == "unknown"
    assert r.fit("a; b", table=noisy, tolerance=1e-12)
    cut = r.fit("a; b", table="a,b,p\n0,0,0.92\n0,1,0.04\n1,0,0.04")
    assert not cut and any("has no row counts as exactly 0" in note for note in cut.notes)


@pytest.mark.parametrize(("form", "tolerance"), [("%r", None), ("%.2f", None), ("%.2f", 0), ("%.2f", 0.02)])
def test_floats_settle_statements_as_exact_arithmetic_does(form, tolerance, monkeypatch):
    chance = np.random.default_rng(1)
    mixing = np.linalg.inv(
        np.eye(7) - np.tril(chance.uniform(-1, 1, (7, 7)) * (chance.random((7, 7)) < 0.4), -1)
    )
    text = "a,b,c,d,e,f,g\n" + "\n".join(
        ",".join(form % x for x in row) for row in (mixing @ mixing.T).tolist()
    )
    screened = r.derive(covariance=text, tolerance=tolerance).answer()
    monkeypatch.setattr(distribution, "_FEW_STATEMENTS", 10**6)
    exact = r.derive(covariance=text, tolerance=tolerance).answer()
    assert (screened.statements, screened.undecided) == (exact.statements, exact.undecided)
    assert 0 < exact.count + exact.undecided_count < 672
