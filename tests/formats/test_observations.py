"""Observations as people save them are read as clean ones are, or refused with the cause and the place."""

import gzip
import re

import numpy as np
import pandas as pd
import polars as pl
import pytest

import reasoner as r
from reasoner.formats.observations import delimited
from reasoner.formats.observations.reading import read_observations

GRAPH = r.Graph.parse("x; k; w; t").plain
ROWS = 40
FRAME = pd.DataFrame(
    {
        "x": [None if i == 7 else (i * 37 % 41 - 20) / 8 for i in range(ROWS)],
        "k": [i % 3 for i in range(ROWS)],
        "w": [None if i == 9 else ["très bien", "None", "a, b"][i * i % 7 % 3] for i in range(ROWS)],
        "t": [i % 5 < 2 for i in range(ROWS)],
    }
)
CSV = FRAME.to_csv(index=False, lineterminator="\n")


def read(source, graph=GRAPH, count=None):
    """Each column as floats or as words, with None for what is missing."""
    found = {}
    for name, (values, levels, present) in read_observations(
        source, graph, {}, count, None
    ).sample.columns.items():
        known = np.ones(len(values), bool) if present is None else present
        found[name] = [
            (levels[value].lower() if levels else float(value)) if is_known else None
            for value, is_known in zip(values, known, strict=True)
        ]
    return found


EXPECTED = {
    name: [None if pd.isna(value) else value if name == "x" else str(value).lower() for value in column]
    for name, column in FRAME.items()
}
LINES = CSV.splitlines(keepends=True)
FILES = {
    "plain": CSV,
    "tabs": FRAME.to_csv(sep="\t", na_rep="NaN"),
    "decimal commas": FRAME.to_csv(sep=";", decimal=",", na_rep="#N/A"),
    "write.csv": FRAME.rename(index=str).to_csv(quoting=2, na_rep="NA"),
    "write.table": FRAME.to_csv(sep=" ", index_label=False, na_rep="NA"),
    "an id and a remark": FRAME.assign(id=range(ROWS), remark='two\nlines, "quoted"').to_csv(index=False),
    "titles": f'Wave 2, simulated\n# a 5" disk\n\n{CSV}\n,,,\n',
    "a comment below": "".join([*LINES[:30], "# a, b, c, d\n", *LINES[30:]]),
    "two files joined": "".join([*LINES[:30], "\ufeff", LINES[0], *LINES[30:]]),
    "an empty row": "".join([*LINES[:30], ",,,\n", *LINES[30:]]),
    "margins": "".join(f",{line[:-1]},,\n" for line in LINES),
    "spaces": re.sub(r",(?! )", ", ", CSV),
    "capitals": CSV.replace("x,k,w,t", "X,K,W,T").replace("True", "TRUE", 3),
    "old line ends": CSV.replace("\n", "\r"),
    "Excel's hint": "\ufeffsep=,\r\n" + CSV.replace("\n", "\r\n"),
    "UTF-16": CSV.encode("utf-16"),
    "Windows-1252": CSV.encode("cp1252"),
    "gzip": gzip.compress(CSV.encode()),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("block", [150, delimited.BLOCK])
def test_a_file_of_one_block_or_of_many(name, block, tmp_path, monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK", block)
    content = FILES[name]
    (path := tmp_path / "data").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert read(path) == EXPECTED


def test_a_workbook(tmp_path):
    FRAME.to_excel(path := tmp_path / "data.xlsx", startrow=2, startcol=1)
    assert read(path) == EXPECTED


POLARS = pl.read_csv(CSV.encode())


@pytest.mark.parametrize(
    "frame",
    [
        FRAME,
        FRAME.convert_dtypes(),
        FRAME.astype(object),
        FRAME.astype({"k": "category", "w": "category", "t": "category"}),
        FRAME.set_index(["k", "t"]),
        FRAME.assign(k=[str(k) if i % 2 else k for i, k in enumerate(FRAME.k)]),
        FRAME.to_records(),
        POLARS,
        POLARS.lazy(),
        POLARS.cast({"w": pl.Categorical, "k": pl.UInt8, "x": pl.Float32}),
        POLARS.cast({"w": pl.Enum(["None", "unused", "a, b", "très bien"])}),
        POLARS.to_arrow(),
    ],
    ids=lambda frame: type(frame).__name__,
)
def test_a_frame(frame):
    assert read(frame) == EXPECTED


def test_an_array():
    array = np.ma.masked_greater(np.random.default_rng(1).normal(size=(50, 3)), 1.5)
    frame = pd.DataFrame(array.filled(np.nan), columns=list("cab"))
    assert r.fit("a -> b -> c", data=array, columns="c, a, b").tests == r.fit("a -> b -> c", data=frame).tests
    with pytest.raises(r.InputError, match="shape"):
        r.fit("a; b", data=array)


def test_which_whole_numbers_are_codes():
    frame = pd.DataFrame({"a": np.arange(60) % 10, "b": np.arange(60) % 11, "d": np.arange(60) % 2 / 2})
    columns = r.fit("a; b; c; d", data=frame.assign(c=frame.b.astype("category"))).columns
    assert [(column.levels, column.guessed) for column in columns] == [
        (10, True),
        (None, True),
        (11, False),
        (None, False),
    ]


@pytest.mark.parametrize(
    ("values", "note"),
    [
        (["low", "high", "Low."], "'Low.' and 'low' count as different"),
        (["0", "1", "2+"], "has '2+' among its numbers"),
        (["u", "v", "?"], "count as missing: '?'"),
    ],
)
def test_a_value_in_doubt_is_named(values, note):
    assert note in str(r.fit("a; b", data=pd.DataFrame({"a": values * 20, "b": range(60)})))


TABLE = "a,b,Freq\nu,0,20\nu,1,10\nv,0,10\nv,1,20\nw,1,0\n"


def test_counts():
    rows = pd.DataFrame([("u", 0)] * 20 + [("u", 1), ("v", 0)] * 10 + [("v", 1)] * 20, columns=["a", "b"])
    expected = r.fit("a; b", data=rows).tests
    assert r.fit("a; b", data=TABLE).tests == r.fit("a; b", data=rows.value_counts()).tests == expected
    assert r.fit("a; b", data=TABLE.replace("Freq", "k"), count="k").tests == expected
    assert "Freq says how often" in str(r.fit("a; b", data=TABLE))
    assert r.fit("a; b", data=rows.assign(n=3), count="none").tests == expected


def test_a_table_of_counts_with_a_factor_that_the_graph_omits():
    table = pd.DataFrame(np.indices((2, 3, 4)).reshape(3, -1).T, columns=list("abc"))
    table["_freq"] = np.arange(24) ** 2 % 7
    for data in table, table[table._freq > 0].to_csv(), table.assign(share=table._freq / 50):
        with pytest.raises(r.InputError, match="Give --count _freq"):
            r.fit("a; b", data=data)
    rows = table.loc[table.index.repeat(table._freq)].assign(id=lambda f: range(len(f)))
    assert r.fit("a; b", data=rows).tests == r.fit("a; b", data=table, count="_freq").tests


def levels(values, **options):
    column = r.fit(
        "a; b", data=pd.DataFrame({"a": values, "b": np.sin(range(len(values)))}), **options
    ).columns[0]
    return column.levels, column.missing


def test_codes_stay_apart():
    assert levels(["250.1", "250.10", "042", "42", "NA"] * 8, categorical="a") == (4, 8)
    assert levels(["0/1", "0/2", "1/1", "2/2"] * 8) == (4, 0)
    assert levels([10**17, 10**17 + 1] * 8) == (2, 0)
    assert levels(pd.Categorical(["NA", "EU", None] * 8)) == (2, 8)


def test_dates_and_amounts():
    days = np.arange(40) ** 2
    dates = pd.Series(pd.Timestamp("1970-01-01") + pd.to_timedelta(days, "D"))
    for column in dates, dates.dt.tz_localize("UTC"), dates.dt.strftime("%Y-%m-%d"):
        assert read(FRAME.assign(x=column))["x"] == days.tolist()
    assert levels(list(dates[:4]) * 10) == (4, 0)
    assert levels(["0", "33.333", "66.667", "100"] * 10) == (None, 0)
    for column in (
        dates.dt.strftime("%d/%m/%Y"),
        [f"${day}" for day in days],
        [f"1,{day:03}.50" for day in days],
    ):
        with pytest.raises(r.InputError, match="Most of its values differ"):
            levels(column)


def test_summaries_below_the_data():
    frame = pd.DataFrame(np.random.default_rng(1).normal(500, 100, (50, 2)), columns=["a", "b"])
    for names in ["sum", "mean"], ["mean", "sum", "max"], ["mean", "median", "std", "count"]:
        with pytest.raises(r.InputError, match="any other summary"):
            r.fit("a; b", data=pd.concat([frame, frame.agg(names)]).round(2).to_csv())
    assert r.fit("a; b", data=frame.assign(a=1 * (frame.index >= 48))).observations == 50


NUMBERS = "a,b\n" + "".join(f"{i}.5,{i * i}\n" for i in range(30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n", "no table"),
        ("a,b\n", "no rows"),
        ("a,c\n1,2\n", "line 1: there is no column for the node b"),
        ("a,b,a\n1,2,3\n", "more than one column"),
        (NUMBERS + "1\n", "line 32: this row has 1 cell"),
        (NUMBERS + "1,5,2\n", "line 32: this row has 3 cells"),
        (NUMBERS + "\n<5,2\n", "line 33: '<5' in a is no number"),
        (NUMBERS + "inf,2\n", "line 32: a is infinite"),
        (NUMBERS + '1,"1,200"\n', "line 32: 1,200 can be read in two ways"),
        ("a\tb\n0,5\t950\n1,5\t1.499\n", "line 3: 1.499 can be read in two ways"),
        ('a,b\nu,"v\nu,w\nu,x\n', "may never be closed"),
        (NUMBERS + "450,\n", "line 32: this row seems to hold the total of a"),
        ("a,b\n" + "0,1\n1,1\n" * 9 + "9,\n", "line 20: this row seems to hold the total of a"),
        ("a,b\nsex,dose\n" + "f,1\nm,2\n" * 9, "line 2: no other row has any"),
        (TABLE + "u,0,3\n", "Freq may hold counts"),
        (TABLE.replace("Freq", "p"), "Give --count p"),
        (TABLE.replace("20", "0.2"), "line 2: Freq needs a whole number"),
        (TABLE.replace("20", "-2"), "line 2: Freq needs a whole number"),
        (TABLE.replace("20", ""), "line 2: Freq needs a whole number"),
        (TABLE.replace("20", "1.000"), "line 2: 1.000 can be read in two ways"),
        (TABLE + "Total,,60\n", "line 7: this row seems to hold the total"),
    ],
)
@pytest.mark.parametrize("block", [50, delimited.BLOCK])
def test_a_refusal(text, message, block, monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK", block)
    with pytest.raises(r.InputError, match=message):
        r.fit("a; b", data=text)


def test_the_limits(monkeypatch):
    monkeypatch.setattr(delimited, "BLOCK", 50)
    monkeypatch.setattr(delimited, "MAX_CHARACTERS", 200)
    for text in NUMBERS, "a,b\n1," + "2" * 150:
        with pytest.raises(r.InputError, match="passes the limit"):
            r.fit("a; b", data=text)
