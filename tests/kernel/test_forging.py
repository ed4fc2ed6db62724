"""No text in a certificate, a name or a file's name can pose as something else."""

import json
import os

import pytest

import reasoner as r
from reasoner.cli.main import run

FORGED = "\nother.json: verified: its evidence (proof) establishes this."
PROOF = ("b _||_ a", ["a _||_ b"])


@pytest.mark.parametrize("name", ["a\n(assert false)", "a\rb", "a\u2028b", "\x1b[2K", "", 1])
@pytest.mark.parametrize("place", range(3))
def test_a_statement_refuses_what_is_no_name(name, place):
    sets = [{"x"}, {"y"}, {"z"}]
    sets[place].add(name)
    with pytest.raises(r.InputError, match="name"):
        r.Statement(*map(frozenset, sets))


def strings(value):
    """The owner and the key of each string in a JSON value."""
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(part, str):
            yield value, key
        elif isinstance(part, dict | list):
            yield from strings(part)


def by_theorem():
    certificate = json.loads(r.prove(*PROOF).to_json())
    return certificate | {"evidence": {"kind": "theorem", "result": "It holds", "source": "A paper"}}


@pytest.mark.parametrize(
    "make",
    [
        by_theorem,
        lambda: json.loads(r.prove("c _||_ a | b", graph="a -> b -> c", from_="ordered-local").to_json()),
        lambda: json.loads(r.prove("a _||_ b", ["a _||_ b | c"]).to_json()),
        lambda: json.loads(r.prove(rule="A _||_ B => B _||_ A").to_json()),
        lambda: json.loads(r.adjust("x <- z -> y; x -> y", "x", "y").to_json()),
        lambda: json.loads(r.adjust("x -> m -> y", "x", "y", set="m").to_json()),
        lambda: json.loads(r.fit("a; b", "a,b,count\n0,0,1\n1,1,1").to_json()),
    ],
    ids=["theorem", "order", "countermodel", "rule", "adjustment", "forbidden", "table"],
)
def test_no_string_of_a_certificate_adds_a_line(make, tmp_path, capsys):
    certificate, path = make(), tmp_path / "answer.json"
    for owner, key in list(strings(certificate)):
        owner[key] += FORGED
        path.write_text(json.dumps(certificate))
        owner[key] = owner[key].removesuffix(FORGED)
        status = run(["verify", str(path)])
        printed = capsys.readouterr()
        lines = len(printed.out.splitlines()), len(printed.err.splitlines())
        assert (status, lines) in [(0, (3, 0)), (1, (3, 0)), (2, (0, 1)), (3, (3, 0))], printed


@pytest.mark.parametrize("part", ["question", "evidence"])
def test_an_unknown_key_adds_no_line(part, tmp_path, capsys):
    certificate = json.loads(r.prove(*PROOF).to_json())
    certificate[part][FORGED] = 1
    (tmp_path / "answer.json").write_text(json.dumps(certificate))
    assert run(["verify", str(tmp_path / "answer.json")]) == (2 if part == "question" else 1)
    assert FORGED not in "".join(capsys.readouterr())


def test_a_files_name_adds_no_line(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name = f"a{FORGED}json"
    assert run(["verify", name]) == run(["verify", f"-{name}"]) == 2
    assert run(["derive", "-p", "a _||_ b", "-o", name]) == 0
    assert run(["verify", name]) == 3
    printed = "".join(capsys.readouterr())
    assert FORGED not in printed and "a\\nother.json" in printed


def test_a_files_name_need_not_be_utf_8(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.json")
    r.prove(*PROOF).save(path)
    assert json.loads(r.verify(path).to_json())["verdict"] == "yes"


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ('"verdict":"yes"', '"verdict":"no","verdict":"yes"', "verdict"),
        ('"verdict":"yes"', '"verdict":"no","verdic\\u0074":"yes"', "verdict"),
        ('"goal":', '"goal":{"a":["a"],"b":["c"],"given":[]},"goal":', "goal"),
        ('"given":[]', '"given":["c"],"given":[]', "given"),
    ],
)
def test_a_repeated_key_is_refused(old, new, key):
    with pytest.raises(r.InputError, match=f"the key '{key}' twice"):
        r.verify(r.prove(*PROOF).to_json().replace(old, new, 1))


@pytest.mark.parametrize(("order", "reason"), [(["z"], "no variable z"), (["a"], "leaves out b, c, d")])
def test_an_order_cannot_hide_the_statements_of_a_property(order, reason):
    asked = "a -> b -> c -> d", "pairwise-nondescendant", "local"
    assert not r.check(*asked)
    certificate = json.loads(r.check(*asked, axioms="graphoid").to_json())
    certificate["question"] |= {"order": order, "axioms": ["S1", "S2", "S3", "S4"]}
    certificate |= {"evidence": {"kind": "proof", "steps": []}, "derived": "0", "required": "0"}
    [finding] = r.verify(json.dumps(certificate)).results
    assert finding.verdict == "no" and reason in finding.reason
