"""Each part of a good certificate is altered, and the kernel must notice."""

import json
import subprocess
import sys

import pytest

import reasoner as r

PATH = "a -- b -- c -- d"
LONG_CHAIN = " -> ".join(f"x{i}" for i in range(12))

GOOD = {
    "proof": lambda: r.prove("a _||_ b, c | d", ["a _||_ b | c, d", "a _||_ c | b, d"], axioms="graphoid"),
    "graph proof": lambda: r.prove("a _||_ c | b", graph=PATH, from_="pairwise", axioms="graphoid"),
    "ordered proof": lambda: r.prove("c _||_ b | a", graph="b <- a -> c", from_="ordered-local"),
    "countermodel": lambda: r.prove("a _||_ b", ["a _||_ b, c | d"]),
    "triples": lambda: r.prove("b _||_ a", ["a _||_ b, c"], axioms="S2"),
    "graph countermodel": lambda: r.prove("x0 _||_ x11", graph=LONG_CHAIN, from_="local"),
    "check yes": lambda: r.check(PATH, "pairwise", axioms="graphoid"),
    "check global": lambda: r.check(PATH, "global"),
    "difference": lambda: r.equivalent("a -> b <- c", "a -> b -> c"),
    "chain walk": lambda: r.separated("a -> c -- d", "a _||_ d"),
    "check no": lambda: r.check(PATH, "pairwise"),
    "walk": lambda: r.separated("a -> c <- b; c -> d", "a _||_ b | d"),
    "cut": lambda: r.separated("a -> c <- b; c -> d", "a _||_ b"),
}


def s(text):
    statement = r.parse_statement(text)
    return {"a": sorted(statement.a), "b": sorted(statement.b), "given": sorted(statement.given)}


def put(path, value):
    """An edit that sets the value at a dotted path, or applies a function to it."""

    def edit(certificate):
        *parents, last = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("."))
        for key in parents:
            certificate = certificate[key]
        certificate[last] = value(certificate[last]) if callable(value) else value

    return edit


def premises_used(certificate):
    return [step["statement"] for step in certificate["evidence"]["steps"] if step["rule"] == "premise"]


EDITS = [
    ("proof", lambda c: c.update(conflict=c["question"]["premises"])),
    ("countermodel", lambda c: c.update(conflict=c["question"]["premises"])),
    ("proof", put("verdict", "no")),
    ("proof", put("verdict", "unknown")),
    ("proof", put("question.goal", s("a _||_ b, c"))),
    ("proof", put("question.premises.0", s("a _||_ b | c"))),
    ("proof", put("question.axioms", ["S1", "S2", "S3", "S4"])),
    ("proof", put("question.axioms", ["S5", "S7"])),
    ("proof", put("evidence.steps", [])),
    ("proof", put("evidence.steps", lambda steps: steps[:-1])),
    ("proof", put("evidence.steps.2.rule", "S4")),
    ("proof", put("evidence.steps.2.rule", "magic")),
    ("proof", put("evidence.steps.2", lambda step: {**step, "rule": "premise", "from": []})),
    ("proof", put("evidence.steps.2.from", [0])),
    ("proof", put("evidence.steps.2.from", [0, 0])),
    ("proof", put("evidence.steps.2.from", [0, 2])),
    ("proof", put("evidence.steps.2.from", [-2, -1])),
    ("proof", put("evidence.steps.0.statement", s("a _||_ b | c"))),
    ("proof", put("evidence.steps.0.statement.given", ["a"])),
    ("graph proof", put("question.graph.edges", lambda edges: [*edges, ["a", "--", "d"]])),
    ("graph proof", put("question.graph.kind", "dag")),
    ("graph proof", put("question.graph", None)),
    ("graph proof", put("question.from", "local")),
    ("ordered proof", put("question.order", ["a", "c", "b"])),
    ("ordered proof", put("question.order", ["b", "c", "a"])),
    ("countermodel", put("verdict", "yes")),
    ("countermodel", put("question.goal", s("a _||_ b | d"))),
    ("countermodel", put("question.premises", lambda premises: [*premises, s("b _||_ c")])),
    ("countermodel", put("evidence.model.statements", lambda statements: statements[1:])),
    ("countermodel", put("evidence.model.statements", lambda statements: [*statements, s("a _||_ d")])),
    ("countermodel", put("evidence.model.variables", ["a", "b", "c"])),
    ("countermodel", put("evidence.model", lambda model: {**model, "variables": [], "statements": []})),
    ("countermodel", put("evidence.model.lists", "triples")),
    ("countermodel", put("question.axioms", ["S1", "S2", "S3"])),
    ("triples", put("question.axioms", ["S1", "S2"])),
    ("triples", put("question.axioms", ["S2", "S3"])),
    ("graph countermodel", put("question.goal", s("x0 _||_ x11 | x5"))),
    ("graph countermodel", put("question.graph.edges", lambda edges: edges[1:])),
    ("graph countermodel", put("evidence.model.graph.edges", lambda edges: [*edges, ["x0", "->", "x11"]])),
    ("graph countermodel", put("evidence.model.graph.nodes", lambda nodes: nodes[::-1])),
    ("check yes", put("verdict", "no")),
    ("check yes", put("evidence.steps", lambda steps: steps[:-3])),
    ("check yes", put("question.axioms", ["S1", "S2", "S3", "S4"])),
    ("check yes", put("question.graph.edges", lambda edges: edges[1:])),
    ("check yes", put("question.graph.nodes", lambda nodes: [*nodes, "e"])),
    ("check yes", put("required", "1")),
    ("check global", lambda c: c["question"].update({"from": "pairwise", "premises": premises_used(c)})),
    ("difference", put("separating", 1)),
    ("difference", put("missing", s("a _||_ c | b"))),
    ("difference", put("question.second.edges", [["a", "->", "b"], ["c", "->", "b"]])),
    ("chain walk", put("question.graph.kind", "amp")),
    ("chain walk", put("assumptions", ["none"])),
    ("check no", put("verdict", "yes")),
    ("check no", put("missing", s("a _||_ b"))),
    ("check no", put("missing", s("a _||_ c | b, d"))),
    ("check no", put("missing", None)),
    ("check no", put("question.to", "pairwise")),
    ("check no", put("question.from", "local")),
    ("check no", put("question.axioms", lambda axioms: [*axioms, "S5"])),
    ("walk", put("verdict", "yes")),
    ("walk", put("question.statements.0", s("a _||_ b"))),
    ("walk", put("question.statements.0", s("a _||_ d | b"))),
    ("walk", put("question.graph.edges", lambda edges: edges[:-1])),
    ("walk", put("evidence.edges", ["->", "->"])),
    ("walk", put("evidence.nodes", [])),
    ("cut", put("verdict", "no")),
    ("cut", put("question.statements.0", s("a _||_ b | d"))),
    ("cut", put("question.graph.edges", lambda edges: [*edges, ["d", "->", "b"]])),
    ("cut", put("evidence.reached", {})),
    ("cut", put("evidence.reached.head", ["c"])),
]


def tampered(name, edit):
    certificate = json.loads(GOOD[name]().to_json())
    edit(certificate)
    return json.dumps(certificate)


@pytest.mark.parametrize("name", GOOD)
def test_the_good_certificate_is_accepted(name):
    assert r.verify(GOOD[name]().to_json()).verdict == "yes"


@pytest.mark.parametrize(("name", "edit"), EDITS)
def test_the_altered_certificate_is_rejected(name, edit):
    assert r.verify(tampered(name, edit)).verdict == "no"


def test_rejection_does_not_rest_on_assert_statements(tmp_path):
    paths = [tmp_path / f"{number}.json" for number in range(len(EDITS))]
    for path, (name, edit) in zip(paths, EDITS, strict=True):
        path.write_text(tampered(name, edit))
    command = [sys.executable, "-O", "-m", "reasoner", "verify", "--json", *paths]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert [result["verdict"] for result in json.loads(done.stdout)["results"]] == ["no"] * len(EDITS)


def test_verifying_loads_no_solver(tmp_path):
    GOOD["check no"]().save(tmp_path / "answer.json")
    script = (
        "import reasoner, sys; print(reasoner.verify(sys.argv[1]).verdict, {'z3', 'oxidd'} & {*sys.modules})"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path / "answer.json"], text=True)
    assert printed.strip() == "yes set()"


@pytest.mark.parametrize("text", ["{", "{}", '{"format": 2, "command": "prove"}', '{"a":' * 100_000])
def test_what_is_no_certificate_is_bad_input(text):
    with pytest.raises(r.InputError):
        r.verify(text)
