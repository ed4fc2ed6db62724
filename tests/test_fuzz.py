"""Damaged input. Nothing but a result or a clean refusal may come out of a parser, or out of `verify`,
and `verify` may accept no false claim.

REASONER_FUZZ sets the number of tries for each sample.
"""

import json
import os
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import reasoner as r
from reasoner.graphs.criterion import parse_criterion
from reasoner.syntax.rules import parse_rules
from reasoner.syntax.statements import parse_claim
from tests.kernel.certificates import GOOD, good
from tests.kernel.claims import is_true
from tests.kernel.mutants import misstated, mutants

ROOT = Path(__file__).parents[1]
TRIES = int(os.environ.get("REASONER_FUZZ", "150"))
PIECES = [
    *"{}[]()<>-|;,:#@\"'\\=._/%\n\t 019aXé⊥\0",
    "->",
    "--",
    "_||_",
    "not ",
    "1e999",
    "dag",
    "\\perp",
    "-1",
    "NA",
]

SAMPLES = [
    *((r.Graph.parse, text) for text in [
        'dag { bb="0,1" a [latent,pos="1,2"]; a -> {b "c d"} <-> e }',
        "a -> b <- c\nc -- d; lone",
        "digraph G { node [shape=box]; a -> b [dir=both]; b -> c }",
        "network x { }\nvariable a { type discrete [2] {y, n}; }\nprobability ( a ) { table 1, 0; }",
        "Graph Nodes:\na;(b);c\nGraph Edges:\n1. a --> b\n2. b <-> c",
        "[a][b|a][c|a:b]",
        "a E @0,1\nb O @1,1\n\na b",
        'graph [ directed 1 node [ id 0 label "a" ] node [ id 1 ] edge [ source 0 target 1 ] ]',
        '<graphml><graph edgedefault="directed"><node id="a"/><edge source="a" target="b"/>'
        "</graph></graphml>",
        '"","a","b"\n"a",0,101\n"b",100,0',
        "from,to,weight\na,b,1\nb,c,2",
        "A title:\nid,v,w,e\n1,a,b,-> # x\n2,b,c,<->",
        "a b {'mark': '->'}\nb c {}",
        "net {}\nnode a { position = (1 2); }\nnode b {}\npotential (a) {}\npotential (b | a) { % x\n}",
        '<smile><nodes><cpt id="a"/><cpt id="b"><parents>a</parents></cpt></nodes></smile>',
        "<BIF><NETWORK><VARIABLE><NAME>a</NAME></VARIABLE><DEFINITION><FOR>a</FOR></DEFINITION></NETWORK></BIF>",
        '{"directed":true,"graph":{"kind":"dag"},"nodes":[{"id":1},{"id":"b"}],"links":[{"source":1,"target":"b"}]}',
        '{"nodes":[{"id":1},{"id":2}],"adjacency":[[{"id":2}],[{"id":1}]],"latent":[1]}',
        "x = nx.DiGraph([('a', 'b', {'w': -1}), (1, 2)])",
        "array([[0, -1], [1, 0]])",
        "graph LR\n a[A] -->|x| b & c:::latent\n subgraph g\n b -.- c\n end",
        "f =~ a + 0*b\ny ~ f + 1; a ~~ b",
        "```{r}\ng <- dagify(y ~ x, x ~~ z, latent = c('z'))\nlatents(g) <- 'x'\n```",
    ]),
    (parse_claim, r'not {a, "b c"} \perp\!\!\perp Y(0) \mid X_{1} or I(a;b|c)=0'),
    (parse_claim, r"(12|34) or \bar{a} -> (b, c) -> d"),
    (parse_rules, "rule x y: A _||_ b | L and A _||_ c => A _||_ b, c or b _||_ c"),
    (parse_criterion, (ROOT / "encodings" / "lwf.walk").read_text()[-260:]),
    (lambda text: str(r.fit("a; b", table=text + "\n")), "a,b,p\n0,0,0.25\n0,1,1/4\n1,x,50%\n"),
    (lambda text: str(r.fit("a; b", covariance=text + "\n")), ",a,b\na,1,0.5\nb,0.5,2\n"),
    (lambda text: str(r.fit("a -> c -> b", data=text + "\n")), 'a,b,c\n' + '0,1.5,u\n1,NA,"v"\n1,-2,u\n' * 3),
    (lambda text: str(r.fit("a; b", data=text + "\n")), "a;b;n\n0;x;20\n0;y;3\n1;x;7\n1;y;9\n"),
]  # fmt: skip


def damaged(text, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(text))
        end, other = start + chance.choice([0, 0, 1, 1, 3, 10, 40]), chance.randint(0, len(text))
        text = text[:start] + chance.choice([chance.choice(PIECES), "", text[other : other + 6]]) + text[end:]
    return text


@pytest.mark.parametrize(("read", "sample"), SAMPLES, ids=range(len(SAMPLES)))
def test_a_parser(read, sample):
    chance, refusals = random.Random(sample), 0
    for _ in range(TRIES):
        text = damaged(sample, chance)
        try:
            read(text)
        except r.InputError:
            refusals += 1
        except Exception as error:
            pytest.fail(f"{error!r} on {text!r}")
    assert refusals


SMALL = sorted(path for path in (ROOT / "proofs").glob("*.json") if path.stat().st_size < 6000)


def verdict_on(certificate):
    try:
        return r.verify(json.dumps(certificate), timeout=5).verdict
    except r.InputError:
        return "no"


def false_claims_accepted(original, seed, tries):
    return (
        mutant
        for mutant in mutants(original, random.Random(seed), tries)
        if verdict_on(mutant) == "yes" and not is_true(mutant)
    )


@pytest.mark.parametrize("source", [*GOOD, *SMALL], ids=lambda source: getattr(source, "name", source))
def test_verify_accepts_no_false_claim(source):
    original = good(source) if source in GOOD else json.loads(source.read_text())
    assert verdict_on(original) == "yes" and is_true(original)
    assert next(false_claims_accepted(original, getattr(source, "name", source), TRIES), None) is None


# The engines are too slow on the variants of that one, which has 12 nodes.
@pytest.mark.parametrize("name", [name for name in GOOD if name != "graph countermodel"])
def test_the_mutants_do_make_false_claims(name):
    """With the verdict kept, since evidence for the other verdict is too easy to reject."""
    original, chance = good(name), random.Random(name)

    def is_false(mutant):
        with suppress(r.InputError, r.Undecided):  # a question that means nothing claims nothing
            return not is_true(mutant)

    reworded = (misstated(original, chance) for _ in range(500))
    false = next(m for m in reworded if m["verdict"] == original["verdict"] and is_false(m))
    assert verdict_on(false) != "yes"


@pytest.mark.parametrize(
    ("check", "name"),
    [
        ("proof.require_premises", "proof"),
        ("axiomatic.check_cases", "rule split"),
        ("countermodel.check_model", "dual"),
        ("axiomatic.check_countermodel", "check no"),
        ("axiomatic.check_target_by_theorem", "theorem"),
        ("theorems.separates", "goal by theorem"),
        ("trials._check_boundary", "least axioms"),
        ("axiomatic.check_algebra", "algebra"),
        ("axiomatic.check_branching", "every graph"),
        ("axiomatic.check_branching", "in no dag"),
        ("axiomatic.check_countermodel", "some graph"),
        ("axiomatic.check_countermodel", "in a graph"),
        ("axiomatic.check_cases", "conflicts"),
        ("consistency._check_holding", "conflicts"),
        ("verdict.check_conflict", "conflict"),
        ("verdict.check_truth", "false too"),
        ("verdict.check_invariant", "invariant"),
        ("verdict.check_invariant", "kinds agree"),
        ("verdict.check_blocked", "blocked path"),
        ("verdict.check_cut", "cut"),
        ("verdict.check_walk", "difference"),
        ("verdict.check_valid", "adjustment sets"),
        ("verdict.check_forbidden", "forbidden"),
        ("verdict.check_bias", "no set"),
        ("verdict.check_faithful", "faithful matrix"),
        ("verdict.check_failure", "fit no"),
    ],
)
def test_without_one_of_its_checks_verify_is_caught(check, name, monkeypatch):
    original = good(name)
    monkeypatch.setattr(f"reasoner.kernel.{check}", lambda *_: True)
    assert next(false_claims_accepted(original, name, 1000), None) is not None


GRID = ";".join(f"n{i}_{j} -- {{n{i + 1}_{j} n{i}_{j + 1}}}" for i in range(9) for j in range(9))
CHAIN = " -> ".join("abcdefghijk")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("megabytes", [150, 250, 400])
@pytest.mark.parametrize(("graph", "engine"), [(GRID, "diagram"), (CHAIN, "z3")], ids=["diagram", "z3"])
def test_under_a_cap_on_memory_the_answer_is_unknown(graph, engine, megabytes):
    command = [
        sys.executable,
        "-m",
        "reasoner",
        "check",
        graph,
        "--from",
        "local",
        "--engine",
        engine,
        "--timeout",
        "3",
    ]
    capped = ["bash", "-c", f'ulimit -v {megabytes * 1000}; exec "$@"', "bash", *command]
    done = subprocess.run(capped, capture_output=True, text=True, check=False)
    assert done.returncode == 3 or (done.returncode, engine) == (0, "z3")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(("graph", "engine"), [(GRID, "diagram"), (CHAIN, "z3")], ids=["diagram", "z3"])
def test_a_time_out_inside_an_engine_gives_unknown(graph, engine):
    assert "time limit" in r.check(graph, "local", engine=engine, timeout=0.3).evidence.reason
