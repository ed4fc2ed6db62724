"""Tables of test results."""

import csv
import gzip
import io
import random

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pytest

import reasoner as r
from reasoner.api.claims import Claims

LOG = "x,y,given,p\na,b,,0.5\na,c,b,0.01\nc,d,a b,0.2\n"
CLAIMS = ["a _||_ b", "not a _||_ c | b", "c _||_ d | a, b"]


def read(source, alpha=None):
    claims = Claims(source, "premise", None, alpha)
    claims.notes()
    return list(map(str, claims.claims))


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def given(cell, names):
    """The set in the cell, where other rows have these names."""
    rows = [("x", "y", "given", "p"), ("s", "t", cell, 1), *(("s", name, "", 1) for name in names)]
    return set(Claims(table(*rows), "premise", None).claims[0].given)


@pytest.mark.parametrize(
    "text",
    [
        LOG,
        *(LOG.replace(",", separator) for separator in "\t;|"),
        LOG.replace(",", ";").replace(".", ",").replace("a b", "a, b"),
        LOG.replace("a b", "a;b"),
        LOG.replace("\n", "\r\n\r\n"),
        LOG.replace("\n", ",,\n"),
        *(LOG.replace("x,y,given,p", h) for h in ["X,Y,Z,p.value", "Var1,Var2,Conditioning set,P-Value"]),
        *(LOG.replace("x,y,given,p", h) for h in ["i,j,S,pval", "node_1,node_2,sepset,p_value"]),
        "Tests of x and y given z, alpha = 0.05\n\n# by hand\n" + LOG + "# the end\n",
        LOG.replace("a,c", "x,y,given,p\na,c"),
        ",x,y,cond,p\n0,a,b,[],.5\n1,a,c,['b'],1e-2\n2,c,d,['a', 'b'],20%",
        '"x" "y" "S" "p"\n"1" "a" "b" NA 0.5\n"2" "a" "c" "b" < 2.2e-16\n"3" "c" "d" "a,b" >0.1',
        "x,y,given,independent\na,b,,TRUE\na,c,b,no\nc,d,{a, b},1",
        "p,independent,x,y,given\n0.5,yes,a,b\n0.05,False,a,c,b\n1,T,c,d,a+b",
        "x,y,Z1,Z2,p\na,b,,,0.5\na,c,b,NA,0\nc,d,a,b,0.2",
        "x,y,S,z,p\na,b,,0.67,0.5\na,c,b,2.6,0.01\nc,d,a b,1.3,0.2",
        "|x|y|given|p|\n|---|---|---|---|\n| a | b | | 0.5 |\n| a | c | b | 0 |\n| c | d | a, b | 1 |",
    ],
)
def test_the_forms_of_a_table(text):
    assert read(text) == CLAIMS


def test_files(tmp_path):
    (tmp_path / "log.gz").write_bytes(gzip.compress(LOG.encode("utf-16")))
    book = openpyxl.Workbook()
    for row in [["Results"], [], *csv.reader(LOG.splitlines())]:
        book.active.append([float(cell) if cell[:1] == "0" else cell for cell in row])
    book.save(tmp_path / "log.xlsx")
    assert read(tmp_path / "log.gz") == read(tmp_path / "log.xlsx") == CLAIMS


@pytest.mark.parametrize("names", [[], ["a"], ["a", "b"]])
@pytest.mark.parametrize(
    "cell",
    [
        *["a, b", "a;b", "a b", "a+b", "a + b", "a|b", "{a, b}", "['a', 'b']", "('a', 'b')", "['a' 'b']"],
        *['c("a","b")', "frozenset({'a', 'b'})", "[np.str_('a'), np.str_('b')]", '"a" "b"', "b,a,"],
        "array(['a', 'b'], dtype='<U1')",
    ],
)
def test_the_forms_of_a_set(cell, names):
    assert given(cell, names) == {"a", "b"}


@pytest.mark.parametrize(
    ("cell", "names", "expected"),
    [
        *((cell, [], []) for cell in ["", "NA", "set()", "()", "[]", "{}", "character(0)", "frozenset()"]),
        *((cell, [], []) for cell in ["None", "∅", "c()", "array([], dtype=int64)", "['']"]),
        *((cell, [], ["2"]) for cell in ["(2,)", "frozenset({2})", "np.int64(2)", "(np.int64(2),)", "2.0"]),
        *((cell, ["0"], ["0", "12"]) for cell in ["(0, 12)", "[ 0 12]", "c(0L, 12L)", "0 12"]),
        ("blood pressure", ["blood pressure"], ["blood pressure"]),
        ("age blood pressure", ["blood pressure", "age"], ["age", "blood pressure"]),
        ("heart rate, age", ["age"], ["heart rate", "age"]),
        ("['heart rate']", [], ["heart rate"]),
        ("CD4+, CD8+", ["CD4+", "CD8+", "CD4"], ["CD4+", "CD8+"]),
        ("Y(a,m), IL-6", [], ["Y(a,m)", "IL-6"]),
        ("BMI (kg/m2);age", ["BMI (kg/m2)", "age"], ["BMI (kg/m2)", "age"]),
        ("{NA}", ["{NA}"], ["NA"]),
        ("c(0)", ["c(0)"], ["c(0)"]),
    ],
)
def test_sets_and_names(cell, names, expected):
    assert given(cell, names) == set(expected)


@pytest.mark.parametrize(
    ("cell", "names"),
    [
        ("a b", ["a", "b", "a b"]),
        ("heart rate", []),
        ("CD4+ CD8", ["CD4", "CD4+", "CD8"]),
        ("CD4+", ["CD4"]),
        ("a+b, c", []),
        ("ab", ["a", "b"]),
        ("NA", ["{NA}"]),
        *((cell, []) for cell in ["1:3", "1.96", "[nan]", "[a, b", "a,,b", "'a", "(a) (b)", "Index(['a'])"]),
    ],
)
def test_a_doubtful_set_is_refused(cell, names):
    with pytest.raises(r.InputError, match="the text, line 2: "):
        given(cell, names)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((LOG + f"a,d,,{p}", "line 5: the p-value is missing") for p in ["", "NA", "nan"]),
        *(
            (LOG + f"a,d,,{p}", "line 5: a p-value is between")
            for p in ["1.2", "-1e-400", "1.00000000000000001"]
        ),
        *((LOG + f"a,d,,{p}", "line 5: the bound") for p in ["<0.1", "> 0.01", ">=0.05"]),
        (LOG + "a,d,,0.01 **", "line 5: expected a number"),
        (LOG + "a,a,,0.5", "line 5: x and y are the same"),
        (LOG + "a,d,a,0.5", "line 5: the three sets must be disjoint"),
        (LOG + "a,NA,,0.5", "line 5: x or y is missing"),
        (LOG + '"Income, net",a,,0.5', "line 5: .* more than one way"),
        (LOG + "a,d,0.5", "line 5: this row has only 3"),
        (LOG + "a,d,b,c,0.5", "line 5: this row has 5 cells"),
        (LOG + "#a,d,b,0.5", "line 5: this may be a comment"),
        ("x,y,given,p\n1,2,3,4,0.5\n2,3,4,5,0.5", "line 2: this row has 5 cells"),
        ("x,y,given,p,note\n2,3,0,1,0.5,", "line 2: this row has 6 cells"),
        ("x,y,p,given\na,b,0,5,", "line 2: this row has 5 cells"),
        ("x,y,p,given,\na,b,0.5,c,d", "line 2: this row has 5 cells"),
        ("x,y,p,given,note\na,d,1,,\na,b,0.5,c,d", "line 3: d is under 'note'"),
        ('x,y,given,p,note\na,b,,1,"oh\na,c,,1,', "A quote may never be closed"),
        ("a,d,,0.5\n" + LOG, "line 1: this stands above the header"),
        ("a _||_ d\n" + LOG, "line 2, column"),
        ("x,y,given,p,independent\na,b,,0.03,yes", "line 2: p is 0.03, which is not above alpha 0.05"),
        ("x,y,given,independent\na,b,,maybe", "line 2: expected true or false"),
        *((f"x,y,given,p,weight\na,b,,1,{w}", "line 2: .*weight") for w in ["-1", "inf", "1e999", "nan", ""]),
        ("x,y,given,p,pval\na,b,,1,1", "line 1: the columns 'p' and 'pval' mean the same"),
        ("x,y,given,outcome\na,b,,dependent", "line 1: there is no column p or independent. If 'outcome'"),
        ("x;y;given;p;weight\na;b;;0,5;1.200", "line 2: 1.200 can be read in two ways"),
        ("a b independent\n", "line 1: .* no row follows"),
        ("x,y,z\n1,2,3", "line 1: there is no column p or independent"),
        ("x,y,holding,p\na,b,c,1", "line 1: there is no column given. If 'holding'"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(text, message):
    with pytest.raises(r.InputError, match=message):
        read(text)


def test_statements_are_no_header():
    assert read("x, y _||_ z, p\nx -> y -> z") == ["x, y _||_ p, z", "x _||_ z | y"]


@pytest.mark.parametrize(
    ("p", "alpha", "holds"),
    [
        *((p, None, False) for p in ["0.05", "5e-2", "5%", "<0.05", "≤ 0.05", "0", "1e-400"]),
        *((p, None, True) for p in ["0.0500000000000000001", ">0.05", "1"]),
        ("0.3", 0.3, False),
        ("0.03", 0.01, True),
    ],
)
def test_p_is_compared_as_typed(p, alpha, holds):
    assert read(f"x,y,given,p\na,b,,{p}", alpha) == ["a _||_ b" if holds else "not a _||_ b"]


@pytest.mark.parametrize("alpha", [0, 1, -0.1, 5, float("nan"), "0.05"])
def test_alpha_is_a_level(alpha):
    with pytest.raises(r.InputError, match="between 0 and 1"):
        read(LOG, alpha)


def test_notes():
    text = "My tests\nx,y,given,stat,p\na,b,,1,0.5\nb,a,,1,0.5\na,b,,9,0\n"
    assert Claims(text, "premise", None, 0.01).notes() == [
        'the text: Line 1 is skipped as a title: "My tests".',
        "the text: 3 rows are read at alpha 0.01: 2 independent, 1 dependent.",
        "the text: The column 'stat' is not used.",
    ]
    assert "no effect" in Claims(["a _||_ b"], "premise", None, 0.01).notes()[0]
    assert "each given set is empty" in Claims("x,y,p\na,b,1", "premise", None).notes()[1]


def test_places_and_weights_over_several_sources(tmp_path):
    path = tmp_path / "log.csv"
    path.write_text("x,y,given,p,weight\n\na,b,,1,2.5\na,c,,0,0\n")
    frame = pd.DataFrame({"x": ["a"], "y": ["d"], "given": [""], "p": [0.5]})
    claims = Claims(["a -> b -> c -> d", path, frame, "a _||_ e"], "premise", None)
    places = ["premise 1", "premise 1", f"{path}, line 3", f"{path}, line 4", "premise 3, row 1", "premise 4"]
    assert list(map(claims.place, range(6))) == places
    assert claims.weights == [1, 1, 2.5, 0, 1, 1]
    assert Claims(LOG, "premise", None).weights is None


def test_data_frames():
    columns = {"x": list("aac"), "y": list("bcd"), "given": [[], ["b"], ["a", "b"]], "p": [0.5, 0.05, 0.2]}
    frame = pd.DataFrame(columns)
    assert read(frame) == read(pl.DataFrame(columns)) == read(pl.LazyFrame(columns)) == CLAIMS
    assert read(frame.set_index(["x", "y"])) == read(frame.astype({"p": "float32"})) == CLAIMS
    assert read(frame.iloc[::-1]) == CLAIMS[::-1]
    assert read(pd.read_csv(io.StringIO(LOG))) == read(frame.to_csv()) == CLAIMS
    for kind in (tuple, set, frozenset, np.array):
        assert read(frame.assign(given=list(map(kind, columns["given"])))) == CLAIMS
    assert read(pd.DataFrame({"x": [0, 0], "y": [1, 2], "S": [None, 1], "independent": [True, False]})) == [
        "0 _||_ 1",
        "not 0 _||_ 2 | 1",
    ]
    with pytest.raises(r.InputError, match="the data, row 2: the p-value is missing"):
        read(frame.assign(p=[0.5, None, 0.2]))
    for bad in (pd.DataFrame(), pd.DataFrame({"name": ["a"]})):
        with pytest.raises(r.InputError, match="the data: there are no columns"):
            read(bad)


def test_a_saved_list_reads_back(tmp_path):
    names = [
        "a",
        "b c",
        "Y(a,m)",
        "1",
        "0.5",
        "not",
        "SEPT2",
        'q"r',
        "CD4+",
        "x;y",
        "TRUE",
        "b",
        "c",
        "é",
        "=A1",
    ]
    chance = random.Random(0)
    for _ in range(30):
        chosen = chance.sample(names, 6)
        edges = [(a, b) for i, a in enumerate(chosen) for b in chosen[i + 1 : i + 3]]
        answer = r.markov(r.Graph.parse(repr(edges), kind="dag"), "local")
        answer.save(tmp_path / "list.csv")
        claims = Claims(tmp_path / "list.csv", "premise", None)
        assert claims.claims == list(answer.statements)
        assert "read as independent" in claims.notes()[0]
