"""Answers of each shape, with awkward names, for the tests of pages and of LaTeX."""

import reasoner as r

NAMES = ["<script>alert(1)</script>", "a_b%", "[red]", "=1+1", "\\input{x}&amp;é中"]
QUOTED = ['"' + name.replace("\\", "\\\\") + '"' for name in NAMES]
ODD = " -> ".join(QUOTED)

ANSWERS = {
    "proof": lambda: r.prove(f"{QUOTED[0]} _||_ {QUOTED[4]} | {QUOTED[2]}", graph=ODD, from_="local"),
    "cases": lambda: r.prove("b _||_ c", ["a _||_ b", "a _||_ b | c", "not a _||_ c"], axioms="gaussoid"),
    "rule": lambda: r.prove(rule="A _||_ B, D | C => D _||_ A | C"),
    "check": lambda: r.check(ODD, "pairwise"),
    "table": lambda: r.implies(
        f"{QUOTED[0]} _||_ {QUOTED[1]}, {QUOTED[2]}", [f"{QUOTED[0]} _||_ {QUOTED[1]}"]
    ),
    "inequality": lambda: r.implies("a _||_ c | b", ["a _||_ b | c", "a _||_ c | d", "a _||_ d | b"]),
    "lattice": lambda: r.sufficiency(ODD, "local"),
    "matrix": lambda: r.represent(ODD),
    "fit": lambda: r.fit("a; b", "a,b,n\n<i>,x,1\n$,y,1"),
    "list": lambda: r.markov(ODD),
    "closure": lambda: r.derive(graph=ODD, from_="local").answer(),
    "walk": lambda: r.separated(ODD, f"{QUOTED[0]} _||_ {QUOTED[4]}"),
    "inspect": lambda: r.inspect(ODD),
    "unknown": lambda: r.count(6, timeout=0.01),
}
