"""Good certificates of each command and each kind of evidence, and ways to edit their JSON."""

import json
from copy import deepcopy
from functools import cache
from pathlib import Path

from msgspec import structs

import reasoner as r
from reasoner.distributions.classes import basic_axioms
from reasoner.graphs.evidence import Countermodel, Separations
from reasoner.questions.check import comparison_of

EDITS = Path(__file__).parent / "edits"

PATH = "a -- b -- c -- d"
ARROWS = "a -> b -> c -> d"
LONG_CHAIN = " -> ".join(f"x{i}" for i in range(12))
COLLIDER = "a -> c <- b; c -> d"
STUDY = "x <- a <- b -> y; x -> m -> y; m -> d"
RIBBON = "a -> c <- b; c -- d"
INTERSECTION = "a _||_ b, c", ["a _||_ b | c", "a _||_ c | b"]
COMPOSITION = "a _||_ b, c", ["a _||_ b", "a _||_ c"]
CONFLICT = "a _||_ d", ["a _||_ b, c", "not a _||_ b", "b _||_ d"]
STUDENY = "a _||_ c | b", ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"]
SULLIVANT = "a _||_ b", ["a _||_ b | c", "a _||_ c | d", "a _||_ d | e", "a _||_ e | b"]
MAKARYCHEV = "a _||_ b", ["c _||_ d", "a _||_ e | b", "b _||_ e | a", *(f"a _||_ b | {v}" for v in "cde")]
SPOHN = "a _||_ b", ["a _||_ b | c, d", "c _||_ d | a, b", "a _||_ b | c", "a _||_ b | d"]
OPENED = ["a _||_ b", "not a _||_ b | c"]
CLASHING = ["a _||_ b, c", "not a _||_ b", "b _||_ d", "b _||_ a"]
#: No DAG has these, though a graph of lines does.
SQUARE = [
    "a _||_ c | b, d",
    "b _||_ d | a, c",
    *(f"not {a} _||_ {b} | {c}, {d}" for a, b, c, d in ["abcd", "bcad", "cdab", "adbc"]),
]
COPIES = "a,b,count\n0,0,1\n1,1,1"
COINS = "a,b,c,count\n0,0,0,1\n0,1,1,1\n1,0,0,1\n1,1,1,1"
MATRIX = ",a,b,c\na,2,1,0\nb,1,2,0\nc,0,0,1"


def _own_countermodel():
    """The graph itself, by a table under which its local property is false. Engines need 9 nodes for it."""
    graph = r.Graph.parse("a -> b <- c").with_criterion(EDITS / "undirected.walk")
    answer = r.prove("a _||_ c", graph=graph, from_="global")
    return structs.replace(answer, evidence=Countermodel(Separations(graph.plain)), truth=None)


def _as_on_a_large_graph(start, to="global", kind="dag", axioms="semigraphoid"):
    """`check` gives a theorem or a basis only on graphs that are too large for the oracles."""
    answer = r.check(r.Graph.parse(ARROWS, kind), start, to, axioms=axioms)
    found = comparison_of(answer.question).decide(answer.question.rules)
    return structs.replace(answer, evidence=found.evidence(), derived=None, required=None)


def _basis():
    """The target as its own basis."""
    answer = _as_on_a_large_graph("pairwise", "ordered-local", axioms="graphoid")
    return structs.replace(answer, evidence=structs.replace(answer.evidence, theorem=None))


def _goal_by_theorem():
    answer = r.prove("a _||_ d | b", graph=ARROWS, from_="local")
    return structs.replace(answer, evidence=_as_on_a_large_graph("local").evidence)


GOOD = {
    "proof": lambda: r.prove("a _||_ b, c | d", ["a _||_ b | c, d", "a _||_ c | b, d"], axioms="graphoid"),
    "graph proof": lambda: r.prove("a _||_ c | b", graph=PATH, from_="pairwise", axioms="graphoid"),
    "global proof": lambda: r.prove("a _||_ b", graph="a -> c <- b", from_="global"),
    "ordered proof": lambda: r.prove("c _||_ b | a", graph="b <- a -> c", from_="ordered-local"),
    "own rule": lambda: r.prove("a _||_ c | b", ["a _||_ b | c"], axioms=f"+{EDITS / 'swap.rules'}"),
    "rule split": lambda: r.prove(
        "b _||_ c | a", ["a _||_ b", "a _||_ b | c", "not a _||_ c"], axioms="gaussoid"
    ),
    "premise split": lambda: r.prove("a _||_ b", ["a _||_ b, c or a _||_ b, d"]),
    "contradiction": lambda: r.prove("not a _||_ b, c", ["not a _||_ b"]),
    "conflict": lambda: r.prove(*CONFLICT),
    "rule yes": lambda: r.prove(rule="A _||_ B, D => A _||_ B and D _||_ A"),
    "rule no": lambda: r.prove(rule="A _||_ B => A _||_ B | C"),
    "rule carried": lambda: r.prove(rule="weak-transitivity", axioms="gaussoid"),
    "rule doubled": lambda: r.prove(
        rule="a _||_ b and a _||_ b | C => a _||_ C or b _||_ C", axioms="gaussoid"
    ),
    "rule in tables": lambda: r.implies(rule="a _||_ b | L and a _||_ c | b, L => a _||_ c | L"),
    "rule by algebra": lambda: r.implies(
        rule=f"{' and '.join(SULLIVANT[1])} => {SULLIVANT[0]}", within="gaussian"
    ),
    "rule not in tables": lambda: r.implies(rule="S6"),
    "rule needs": lambda: r.sufficiency(rule="A _||_ B, D => B _||_ A", axioms="S1,S2,S3"),
    "redundant rules": lambda: r.rules(EDITS / "twice.rules", axioms="S2"),
    "check chain": lambda: r.check("a -> b -> c", "local"),
    "goals": lambda: r.prove("a _||_ b and a _||_ c", ["a _||_ b, c"]),
    "goals no": lambda: r.implies("a _||_ b and b _||_ c", ["a _||_ b, c"], within="dag"),
    "rule on variables": lambda: r.prove(
        rule="a _||_ b and a _||_ b | c => a _||_ c or b _||_ c", axioms="gaussoid"
    ),
    "countermodel": lambda: r.prove("a _||_ b", ["a _||_ b, c | d"]),
    "triples": lambda: r.prove("b _||_ a", ["a _||_ b, c"], axioms="S2"),
    "alternatives": lambda: r.prove("a _||_ b", ["a _||_ b or a _||_ c"]),
    "gaussoid": lambda: r.prove("a _||_ b", ["a _||_ b | c"], axioms="gaussoid"),
    "graph countermodel": lambda: r.prove("x0 _||_ x11", graph=LONG_CHAIN, from_="local"),
    "yet true": lambda: r.prove(*STUDENY),
    "false too": lambda: r.prove(*INTERSECTION),
    "check yes": lambda: r.check(PATH, "pairwise", axioms="graphoid"),
    "check global": lambda: r.check(PATH, "global"),
    "check no": lambda: r.check(PATH, "pairwise"),
    "check local": lambda: r.check(PATH, "pairwise", "local"),
    "check triples": lambda: r.check("a -> b; c", "pairwise", "local", axioms="S1,S2"),
    "basis": _basis,
    "theorem": lambda: _as_on_a_large_graph("local"),
    "basis and theorem": lambda: _as_on_a_large_graph("pairwise", kind="lwf", axioms="graphoid"),
    "goal by theorem": _goal_by_theorem,
    "least axioms": lambda: r.sufficiency(goal="b _||_ a", premises=["a _||_ b, c"], axioms="S1,S2,S3"),
    "least for a graph": lambda: r.sufficiency("a -> b -> c", "local", axioms="S1,S2"),
    "table of axioms": lambda: r.sufficiency("a -- b -- c", axioms="S1,S2"),
    "inequality": lambda: r.implies(*STUDENY),
    "shannon": lambda: r.implies(f"{STUDENY[0]} or a _||_ b, c, d", STUDENY[1]),
    "positive proof": lambda: r.implies(*INTERSECTION, within="positive"),
    "copy lemma": lambda: r.implies(*MAKARYCHEV),
    "log-linear": lambda: r.implies(*SPOHN, within="positive"),
    "no distribution": lambda: r.implies(*CONFLICT),
    "table": lambda: r.implies(*INTERSECTION),
    "positive table": lambda: r.implies(*COMPOSITION, within="positive"),
    "covariance": lambda: r.implies("a _||_ b", ["a _||_ b | c"], within="gaussian"),
    "algebra": lambda: r.implies(*SULLIVANT, within="gaussian"),
    "every graph": lambda: r.implies("a _||_ b | c", ["a _||_ b"], within="ug"),
    "every graph by axioms": lambda: r.implies(*COMPOSITION, within="dag"),
    "some graph": lambda: r.implies("a _||_ b | c", ["a _||_ b"], within="dag"),
    "no graph": lambda: r.implies("a _||_ d", OPENED, within="ug"),
    "invariant": lambda: r.implies(rule="S3", within="dag"),
    "own invariant": lambda: r.implies(rule="S3", within="dag", criterion=EDITS / "undirected.walk"),
    "rule by axioms": lambda: r.implies(
        rule="a _||_ b and a _||_ b | c => b _||_ c or c _||_ a", within="ug"
    ),
    "small graph": lambda: r.implies(rule="strong-union", within="dag"),
    "ribbon": lambda: r.implies(rule="weak-transitivity", within="mixed"),
    "kinds agree": lambda: r.equivalent(kind="dag,lwf"),
    "kinds differ": lambda: r.equivalent(kind="lwf,mvr"),
    "own countermodel": _own_countermodel,
    "can hold": lambda: r.consistent(OPENED),
    "in a graph": lambda: r.consistent(OPENED, within="dag"),
    "in a table": lambda: r.consistent(OPENED, within="discrete"),
    "in a matrix": lambda: r.consistent(OPENED, within="gaussian"),
    "conflicts": lambda: r.consistent(CLASHING),
    "in no graph": lambda: r.consistent([*OPENED, "not c _||_ d"], within="ug"),
    "in no dag": lambda: r.consistent(SQUARE, within="dag"),
    "in no table": lambda: r.consistent([*STUDENY[1], f"not {STUDENY[0]}"], within="discrete"),
    "against a graph": lambda: r.consistent(OPENED[1:], graph="a -> c <- b", from_="local", within="ug"),
    "walk": lambda: r.separated(COLLIDER, "a _||_ b | d"),
    "cut": lambda: r.separated(COLLIDER, "a _||_ b"),
    "blocked path": lambda: r.separated(COLLIDER, "a _||_ b", path="a, c, b"),
    "active path": lambda: r.separated(f"{COLLIDER}; a -> b", "a _||_ b | d", path="a, c, b"),
    "chain walk": lambda: r.separated("a -> c -- d", "a _||_ d"),
    "own walk": lambda: r.separated(
        r.Graph.parse("a -> b <- c").with_criterion(EDITS / "turn.walk"), "a _||_ c"
    ),
    "dual": lambda: r.separated(r.Graph.parse("a -> c -- d", "dual-amp"), "a _||_ d"),
    "adjustment sets": lambda: r.adjust(STUDY, "x", "y", all=True),
    "valid set": lambda: r.adjust(STUDY, "x", "y", set="a"),
    "in the population": lambda: r.adjust(f"{STUDY}; x -> s; s [selected]", "x", "m"),
    "forbidden": lambda: r.adjust(STUDY, "x", "y", set=["a", "d"]),
    "open path": lambda: r.adjust("x <-> c <-> y; x -> y; a -> x", "x", "y", set="c"),
    "no set": lambda: r.adjust(f"{STUDY}; a [latent]; c -> x; e -> y", "x", "y", among=["c", "m", "d"]),
    "difference": lambda: r.equivalent("a -> b <- c", "a -> b -> c"),
    "violation": lambda: r.inspect("a -> b <- c", axioms="strong-union"),
    "no gaussian": lambda: r.represent(r.Graph.parse(RIBBON, "mixed")),
    "faithful matrix": lambda: r.represent("a -> b <- c"),
    "faithful table": lambda: r.represent("a -- b -- c", "discrete"),
    "fit no": lambda: r.fit("a; b", COPIES),
    "fit yes": lambda: r.fit("a; b -- c", COINS),
    "fit latent": lambda: r.fit("dag { a -> h -> b; h [latent]; c }", covariance=MATRIX),
}


@cache
def _text(name):
    return GOOD[name]().to_json()


def good(name):
    return json.loads(_text(name))


def tampered(name, *edits):
    certificate = good(name)
    both(*edits)(certificate)
    return json.dumps(certificate)


def finding(text):
    [found] = r.verify(text).results
    return found


def s(text):
    statement = r.parse_statement(text)
    return {"a": sorted(statement.a), "b": sorted(statement.b), "given": sorted(statement.given)}


def put(path, value):
    """An edit that sets the value at a dotted path, or applies a function to it."""

    def edit(certificate):
        *parents, last = (int(key) if key.lstrip("-").isdigit() else key for key in path.split("."))
        for key in parents:
            certificate = certificate[key]
        certificate[last] = value(certificate[last]) if callable(value) else deepcopy(value)

    return edit


def add(path, *items):
    return put(path, lambda old: [*old, *items])


def keep(path, start, stop=None):
    return put(path, lambda old: old[start:stop])


def borrow(key, name):
    """An edit that takes a key from another good certificate."""
    return lambda certificate: certificate.update({key: good(name)[key]})


def both(*edits):
    def edit(certificate):
        for each in edits:
            each(certificate)

    return edit


def denied(text):
    return [{"statement": s(text), "holds": False}]


def within(name):
    """Asks within another class, with the axioms that an honest certificate would name."""
    return both(put("question.within", name), put("question.axioms", list(basic_axioms(name).names)))


def of_kind(path, kind, criterion):
    return both(put(f"{path}.kind", kind), put("criterion", criterion))


#: Gives the question's graph a user's table, and names it as an honest certificate would.
OWN_TABLE = both(
    put("question.graph.criterion", (EDITS / "turn.walk").read_text()),
    borrow("criterion", "own walk"),
    borrow("assumptions", "own walk"),
)


def mismatch(kind, verdict):
    return f"evidence of the kind {kind} does not establish the verdict {verdict} here"
