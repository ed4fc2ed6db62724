"""`separated` with a log of tests."""

import json

import pytest

import reasoner as r

COLLIDER = "a -> c <- b; c -> d"
LOG = "x,y,given,p,weight\na,b,,0.5,1\na,b,c,0.01,2\na,d,c,0.03,4\na,b,d,0.2,8.5\n"


def test_a_log_is_scored():
    answer = r.separated(COLLIDER, queries=LOG)
    assert answer.results == (True, True, False, False)
    assert json.loads(answer.to_json())["score"] == {
        "agreeing": "2",
        "lacking": "1",
        "separated": "1",
        "weight": 12.5,
        "places": ["the text, line 4", "the text, line 5"],
    }
    assert answer.question.dependences == (1, 2)
    assert str(answer).startswith("The graph agrees with 2 of 4 results.")
    assert "line 4: not a _||_ d | c\n  the text, line 5: a _||_ b | d\n" in str(answer)
    assert "a _||_ b | c" not in str(answer)
    assert r.separated(COLLIDER, queries=LOG, alpha=0.02).results == (True, True, True, False)


def test_a_plain_list_has_no_score():
    for queries in (["a _||_ b", "a _||_ d"], "x,y,given\na,b,\na,d,"):
        answer = r.separated(COLLIDER, queries=queries)
        assert "yes  a _||_ b\nno   a _||_ d" in str(answer)
        assert "score" not in answer.to_json() and "dependences" not in answer.to_json()


def test_many_disagreements_are_cut():
    answer = r.separated(COLLIDER, queries=["not a _||_ b"] * 100)
    assert (answer.score.separated, answer.score.weight, answer.score.places[-1]) == (100, None, "query 100")
    assert "… and 60 more (--json has them all)" in str(answer)


def test_a_score_is_saved(tmp_path):
    answer = r.separated(COLLIDER, queries=LOG)
    for suffix in (".html", ".tex", ".json"):
        answer.save(tmp_path / f"score{suffix}")
    assert r.verify(tmp_path / "score.json").verdict == "unknown"


def test_the_graph_shows_which_names_exist():
    graph = 'a -> "heart rate" -> b'
    assert r.separated(graph, queries="x,y,given,p\na,b,heart rate,0.5").results == (True,)


@pytest.mark.parametrize(
    ("queries", "message"),
    [
        (["a _||_ b", "a _||_ c or a _||_ d"], "query 2: .* no 'or'"),
        (LOG + "a,e,,1,1", "the text, line 6: There is no variable e"),
    ],
)
def test_bad_queries(queries, message):
    with pytest.raises(r.InputError, match=message):
        r.separated(COLLIDER, queries=queries)


@pytest.mark.parametrize("name", ["sachs", "child", "alarm", "hepar2"])
def test_a_network_agrees_with_its_exact_log(name, data):
    [network] = (data / "graphs" / "bif").glob(f"{name}.bif*")
    answer = r.separated(network, queries=data / "logs" / f"{name}-exact.txt.gz")
    assert answer.score.agreeing == len(answer.results) > 500
