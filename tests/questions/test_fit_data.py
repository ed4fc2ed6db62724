"""`fit` on observations: its verdicts, its reports and its files."""

import json
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

import reasoner as r
from reasoner.cli.main import run

PRESSURE = Path(__file__).parents[2] / "examples" / "pressure.csv"
WRONG = "age -> {smoker exercise pressure}; exercise -> bmi -> pressure"
RIGHT = f"{WRONG}; smoker -> pressure"


def noise(names, rows=300):
    return pd.DataFrame(np.random.default_rng(2).normal(size=(rows, len(names))), columns=list(names))


def chain():
    return noise("abcd").cumsum(axis=1)


def results(answer):
    return {str(test.statement): test.reason or test.result for test in answer.tests}


def test_a_missing_edge_is_found_and_its_repair_is_not_rejected():
    wrong, right = r.fit(WRONG, data=PRESSURE), r.fit(RIGHT, data=PRESSURE)
    assert wrong.verdict == "no" and str(wrong.tests[0].statement) == "smoker _||_ pressure | age"
    assert {test.statement for test in wrong.tests} == set(r.markov(WRONG))
    assert all(test.rows == 400 - 12 * ("bmi" in test.statement.variables) for test in wrong.tests)
    assert right.verdict == "yes" and "not rejected" in str(right) and "12 of bmi" in str(right)


def test_holm_and_alpha():
    given = iter([0.04, 0.01, 0.03])
    answer = r.fit("a; b; c", data=noise("abc"), test=lambda x, y, z: next(given))
    assert [(test.p, test.adjusted) for test in answer.tests] == [(0.01, 0.03), (0.03, 0.06), (0.04, 0.06)]
    assert [test.result for test in answer.tests] == ["rejected", "not rejected", "not rejected"]
    assert r.fit("a; b; c", data=noise("abc"), test=lambda x, y, z: 0.01, alpha=0.02).verdict == "yes"


def test_the_worst_comes_first_where_p_underflows():
    frame = noise("abc", 5000)
    frame["b"], frame["c"] = frame.c + frame.b / 100, frame.c + frame.a / 2
    frame["a"] = frame.b + frame.a / 100
    tests = r.fit("c; b; a", data=frame[::-1].rename(columns={"a": "c", "c": "a"})).tests
    assert [test.p for test in tests] == [0, 0, 0]
    assert [test.effect for test in tests] == sorted((test.effect for test in tests), reverse=True)


@pytest.mark.parametrize(
    ("graph", "change", "reason"),
    [
        ("a; b", {"a": 1.5}, "a is constant"),
        ("a; b", {"a": np.nan}, "no row has all"),
        ("a; b", {"a": lambda f: f.a[:150], "b": lambda f: f.b[150:]}, "no row has all"),
        ("a; b", {"a": lambda f: f.a[:5]}, "too few rows"),
        ("a -> c -> b", {"c": "same"}, "c is constant"),
        ("a -> c -> b", {"c": lambda f: 2 * f.a + 1}, "a is collinear"),
        ("{c d} -> {a b}; c -> d", {"d": lambda f: -f.c}, "given columns are collinear"),
        ("a -> c -> b", {"c": lambda f: pd.Categorical(f.index)}, "nothing of one side"),
        ("a; b", {"a": lambda f: f.a > 0, "b": lambda f: pd.Categorical(f.index)}, "too thin"),
        ("a; b", {"a": lambda f: f.index == 0, "b": lambda f: f.b > 0}, "too thin"),
        ("a; b", {"a": lambda f: f.index == 0}, "too thin"),
        ("a -> c -> b", {"a": lambda f: np.digitize(f.c, [0, 1])}, "all but determine a"),
        (
            "a -> c -> b",
            {"a": lambda f: f.c > 0, "b": lambda f: f.b > 0, "c": lambda f: f.c > 0},
            "no stratum",
        ),
    ],
)
def test_what_cannot_be_tested_is_not_passed(graph, change, reason, tmp_path):
    answer = r.fit(graph, data=noise("abcd").assign(**change), count=False)
    [test] = answer.tests
    assert (answer.verdict, test.result) == ("unknown", "untested") and reason in str(answer)
    assert str(answer).startswith("Unknown: nothing is rejected, but")
    json.loads(answer.to_json(), parse_constant=pytest.fail)
    with pytest.raises(r.Undecided, match="no test was made"):
        answer.save(tmp_path / "log.csv")
    answer.save(tmp_path / "plot.svg")


def test_a_rejection_stands_beside_what_is_untested():
    answer = r.fit("a; b; c", data=noise("a").assign(b=lambda f: 3 * f.a, c=0))
    assert answer.verdict == "no" and [test.result for test in answer.tests] == [
        "rejected",
        *["untested"] * 2,
    ]
    assert "two sides are collinear" in str(answer) and np.isfinite(answer.tests[0].statistic)


def test_the_headline_counts_only_what_was_tested():
    answer = r.fit("a; b; c", data=noise("ab").assign(b=lambda f: f.a + f.b, c=lambda f: f.index == 0))
    assert all(test.p is not None for test in answer.tests) and "1 of 1 tested" in str(answer)


def test_one_outlier_rejects_nothing():
    frame = noise("ab")
    frame.iloc[5] = 15
    [found] = r.fit("a; b", data=frame).tests
    assert (found.test, found.result) == ("spearman", "not rejected")
    assert found.effect == pytest.approx(frame.corr("spearman").iloc[0, 1])
    assert r.fit("a; b", data=frame, test="fisher-z").verdict == "no"
    counted = frame.assign(count=np.arange(len(frame)) % 3 + 1)
    by_counts = r.fit("a; b", data=counted, count="count").tests[0]
    by_rows = r.fit("a; b", data=frame.loc[frame.index.repeat(counted["count"])]).tests[0]
    assert (by_counts.test, by_counts.p) == ("spearman", pytest.approx(by_rows.p))


@pytest.mark.parametrize("share_of_zeros", [0, 0.8])
def test_long_tails_reject_a_wrong_graph_and_seldom_a_true_one(share_of_zeros):
    rng, names = np.random.default_rng(0), [f"x{i}" for i in range(20)]
    samples = rng.lognormal(size=(20, 1000, 20)) * (rng.random((20, 1000, 20)) >= share_of_zeros)

    def rejections(**options):
        answers = (r.fit(";".join(names), data=each, columns=names, **options) for each in samples)
        return sum(answer.verdict == "no" for answer in answers)

    assert rejections() <= 2 and rejections(test="fisher-z") >= 8
    samples[:, :, 0] += samples[:, :, 1]
    assert rejections() >= 10


def test_a_graph_with_no_implication_says_so():
    assert "no testable implication" in str(r.fit("a -> b", data=noise("ab")))


def test_an_unfinished_list_gives_no_yes():
    assert r.fit("a -> b -> c -> d", data=chain()).verdict == "yes"
    for limit in 0, 2:
        cut = r.fit("a -> b -> c -> d", data=chain(), limit=limit)
        assert (cut.verdict, cut.complete, len(cut.tests)) == ("unknown", False, limit)
    assert r.fit("a; b; c; d", data=chain(), limit=1).verdict == "no"
    late = r.fit("a; b; c; d", data=noise("abcd"), test=lambda x, y, z: time.sleep(0.1) or 0.5, timeout=0.5)
    assert late.verdict == "unknown" and "time" in str(late)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("a -- b -- c -- d", "ug"),
        ("a -> b -- c -> d", "amp"),
        ("a -> b -- c -> d", "lwf"),
        ("a -- b -> c -> d", "mixed"),
    ],
)
@pytest.mark.parametrize("listed", ["minimal", "global"])
def test_other_kinds_of_graph(text, kind, listed):
    graph = r.Graph.parse(text, kind=kind)
    assert {test.statement for test in r.fit(graph, data=chain(), property=listed).tests} == set(
        r.markov(graph, listed)
    )


def test_statements_about_sets():
    coins = (noise("bc") > 0).assign(a=lambda f: f.b ^ f.c)
    assert r.fit("a; b; c", data=coins).verdict == "yes"
    assert set(results(r.fit("a; b; c", data=coins, property="local")).values()) == {"rejected"}
    pairs = {str(test.statement): test.p for test in r.fit("a; b; c", data=noise("abc")).tests}
    local = r.fit("a; b; c", data=noise("abc"), property="local")
    [test] = [test for test in local.tests if str(test.statement) == "a _||_ b, c"]
    assert test.p == pytest.approx(min(2 * pairs["a _||_ b"], 2 * pairs["a _||_ c"], 1))
    assert test.test == "fisher-z by pairs" and "one variable a side" in str(local)


def test_a_property_that_names_latent_nodes_gives_no_yes():
    graph = "dag { u [latent]; a <- u -> b; c }"
    answer = r.fit(graph, data=noise("abc"), property="local")
    assert answer.verdict == "unknown" and r.fit(graph, data=noise("abc")).verdict == "yes"
    assert results(answer)["c _||_ a, b"] == "not rejected"
    assert results(answer)["a _||_ b, c | u"] == "it is given the latent u"


def test_the_data_are_the_selected_rows():
    graph, frame = "dag { s [selected]; a -> s <- b; c }", noise("abcd", 600)
    frame["s"] = frame.a + frame.b > 0
    kept = frame[frame.s]
    assert r.fit("a; b; c", data=kept).verdict == "no"
    assert results(r.fit(graph, data=kept)) == {
        "a _||_ c | s": "not rejected",
        "b _||_ c | s": "not rejected",
    }
    assert "among the selected" in results(r.fit(graph, data=kept, property="local"))["a _||_ b, c"]
    with pytest.raises(r.InputError, match="marked selected, but varies"):
        r.fit(graph, data=frame)


def test_a_function_gets_the_complete_rows():
    def mine(x, y, given):
        assert (
            x.tolist() == [1, 1, 0]
            and y.tolist() == [0.5, 0.5, 2.5]
            and given.tolist() == [[0.1], [0.1], [0.3]]
        )
        return 7, 0.25

    text = "a,b,c,k\nv,0.5,0.1,2\nu,,0.2,1\nu,2.5,0.3,1\n"
    [test] = r.fit("a -> c -> b", data=text, test=mine, count="k").tests
    assert (test.test, test.statistic, test.p, test.rows) == ("mine", 7, 0.25, 3)
    assert r.fit("a; b", data=noise("ab"), test=lambda x, y, z: np.nan).verdict == "unknown"
    for wrong in True, 2, "0.5", (1, 2, 3):
        with pytest.raises(r.InputError, match="must return p"):
            r.fit("a; b", data=noise("ab"), test=lambda x, y, z, wrong=wrong: wrong)


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({}, "chi-square"),
        ({"test": "fisher-z"}, "fisher-z"),
        ({"test": "regression"}, "regression"),
        ({"numeric": "a"}, "regression"),
        ({"numeric": ["a, b"]}, "fisher-z"),
    ],
)
def test_codes_can_be_read_either_way(options, name):
    assert r.fit("a; b", data=(noise("ab") > 0) * 2, **options).tests[0].test == name


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"alpha": 1}, "between 0 and 1"),
        ({"test": "t"}, "no test 't'"),
        ({"test": "g-square"}, "only stands in .* --test chi-square"),
        ({"numeric": "z"}, "no observed node"),
        ({"numeric": "a", "categorical": "a"}, "cannot be categorical"),
        ({"tolerance": 0.1}, "give --alpha"),
        ({"table": "x.csv"}, "Give either"),
        ({"data": None, "table": "x.csv", "alpha": 0.1}, "goes with observations"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(r.InputError, match=message):
        r.fit("a; b", **{"data": noise("ab"), **options})


def test_a_no_to_counts_points_to_the_tests():
    assert "give --data" in str(r.fit("a; b", table="a,b,n\n0,0,5\n0,1,6\n1,0,6\n1,1,5\n"))
    assert "--data" not in str(r.fit("a; b", table="a,b,p\n0,0,1/2\n1,1,1/2\n"))


ODD = ["=1+1", "<b>&amp;", 'x "y", z\\', "SEPT2"]


@pytest.mark.parametrize("listed", ["minimal", "local"])
def test_the_log_says_what_was_rejected(listed, tmp_path):
    frame = noise(ODD).assign(same=1, SEPT2=lambda f: f.SEPT2 + f[ODD[0]])
    graph = r.Graph.parse("; ".join(map(json.dumps, frame.columns)) + f"; {json.dumps(ODD[2])} -> same")
    answer = r.fit(graph, data=frame, property=listed)
    answer.save(log := tmp_path / "log.csv")
    made = [test for test in answer.tests if test.result != "untested"]
    assert 0 < len(made) < len(answer.tests) and "\n=" not in log.read_text()
    read = r.separated(graph, queries=log)
    assert read.question.statements == tuple(test.statement for test in made)
    assert read.results == tuple(test.result == "not rejected" for test in made)
    assert len(r.consistent(log).question.premises) == len(made)


def test_names_stay_text_in_the_plot(tmp_path):
    answer = r.fit(r.Graph.parse("; ".join(map(json.dumps, ODD))), data=noise(ODD))
    for suffix in "svg", "html", "tex":
        answer.save(tmp_path / f"x.{suffix}")
    texts = set(ElementTree.parse(tmp_path / "x.svg").getroot().itertext())
    assert {str(test.statement).replace("_||_", "⊥") for test in answer.tests} <= texts
    page = (tmp_path / "x.html").read_text(encoding="utf-8")
    assert "effect</text>" in page and "<b>&" not in page


def test_the_command(tmp_path, capsys):
    assert run(["fit", WRONG, "--data", str(PRESSURE), "--categorical", "smoker", "--json"]) == 1
    (saved := tmp_path / "x.json").write_text(capsys.readouterr().out)
    answer = json.loads(saved.read_text())
    assert {"statement", "test", "statistic", "p", "adjusted", "rows"} <= set(answer["tests"][0])
    assert saved.stat().st_size < 3000 and run(["verify", str(saved)]) == 3
    assert run(["fit", RIGHT, "--data", str(PRESSURE), "-o", str(tmp_path / "x.png")]) == 0
    assert (tmp_path / "x.png").read_bytes().startswith(b"\x89PNG")
    noise("abc").assign(c=1).to_csv(tmp_path / "data.csv")
    assert run(["fit", "a; b; c", "--data", str(tmp_path / "data.csv"), "-o", str(tmp_path / "x.csv")]) == 3
    assert "leaves out 2 untested implications" in capsys.readouterr().out
