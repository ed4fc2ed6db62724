"""Each theorem that is proved in Lean is accepted under just its own conditions, and is named."""

import json
import re
from itertools import product
from pathlib import Path

import pytest

import reasoner as r
from reasoner.graphs.basis import is_shown_to_read_alike
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.markov import properties_of
from reasoner.graphs.theorems import proved_theorems
from reasoner.graphs.validity import misfit
from tests import mixed_oracles, oracles
from tests.kernel.certificates import both, finding, put, s, tampered
from tests.kernel.edits.theorems import FROM_GLOBAL, for_parts, goals

THEOREMS = proved_theorems()
ALL_SIX = list(oracles.AXIOMS)


def claim(kind, edges, start, axioms, evidence, to="global"):
    graph = {"kind": kind, "nodes": list("abcd"), "edges": edges}
    question = {"axioms": axioms, "graph": graph, "from": start, "to": to, "order": list("abcd")}
    keys = {"criterion": KINDS[kind].criterion, "question": question, "evidence": evidence}
    return finding(json.dumps({"format": 1, "command": "check", "verdict": "yes"} | keys))


def named(name):
    return {"kind": "theorem", "result": "Pigs fly", "source": "Hearsay", "lean": name}


def edges_of(kind):
    marks = KINDS[kind].edge_types
    return [["a", marks[-1], "b"], ["b", marks[0], "c"], ["b", marks[0], "d"]]


@pytest.mark.parametrize("theorem", THEOREMS, ids=lambda theorem: theorem.name)
def test_a_theorem_is_accepted_with_all_its_axioms_and_with_no_fewer(theorem):
    asked = theorem.kind, edges_of(theorem.kind), theorem.property
    found = claim(*asked, theorem.axioms, named(theorem.name))
    assert found.verdict == "yes"
    assert f"the theorem {theorem.name}, which is proved in Lean" in found.reason
    assert "Pigs" not in found.reason and "Hearsay" not in found.reason
    for axiom in theorem.axioms:
        found = claim(*asked, [each for each in ALL_SIX if each != axiom], named(theorem.name))
        assert found.verdict == "no" and f"needs {axiom}," in found.reason
    assert claim(*asked, ALL_SIX, named(None)).verdict == "unknown"


@pytest.mark.parametrize("kind", KINDS)
def test_a_name_serves_for_its_own_kind_and_property_alone(kind):
    for start, theorem in product(properties_of(kind), THEOREMS):
        expected = "yes" if (kind, start) == theorem[:2] else "no"
        assert claim(kind, edges_of(kind), start, ALL_SIX, named(theorem.name)).verdict == expected
        converse = named(f"Converse.{theorem.name}")
        assert claim(kind, edges_of(kind), "global", [], converse, to=start).verdict == expected


@pytest.mark.parametrize(
    ("name", "edit", "said"),
    [
        ("theorem", put("question.to", "pairwise"), "also rests on the theorem Converse.dag_pairwise"),
        ("theorem", both(FROM_GLOBAL, put("evidence.lean", "Converse.dag_local")), "Converses.lean"),
        ("theorem", both(put("derived", "1"), put("required", "1")), "Its counts are not re-checked."),
        ("basis", both(put("derived", "1"), put("required", "1")), "Its counts are not re-checked."),
        ("basis and theorem", put("notes", []), "the theorem dag_ordered_local"),
        ("goal by theorem", put("question.premises", [s("a _||_ b")]), "separates what is concluded"),
        ("goal by theorem", both(goals("a _||_ d | b", "a _||_ c | b"), for_parts(0, 1)), "dag_local"),
    ],
)
def test_what_is_said_of_an_accepted_theorem(name, edit, said):
    found = finding(tampered(name, edit))
    assert found.verdict == "yes" and said in found.reason


@pytest.mark.parametrize("kind", KINDS)
def test_a_property_gives_itself_with_no_theorem(kind):
    for name in properties_of(kind):
        basis = {"kind": "basis", "name": name, "reading": kind, "steps": [], "order": list("abcd")}
        assert claim(kind, edges_of(kind), name, [], basis, to=name).verdict == "yes"


@pytest.mark.parametrize(
    ("kind", "edges", "reading", "verdict"),
    [
        ("amp", "a -> b; b -> c", "dag", "yes"),
        ("lwf", "a -- b; b -- c", "ug", "yes"),
        ("mixed", "a -> b; b <-> c", "mvr", "yes"),
        # These separate alike, for reasons that the kernel does not know.
        ("amp", "a -> b; a -> c; b -- c", "lwf", "unknown"),
        ("mixed", "a -> b; b -- c", "ug", "unknown"),
        # These do not, and the graph lacks a statement of the basis.
        ("amp", "a -> b; b -- c", "lwf", "no"),
        ("mixed", "a -> c; b -> c; c -- d", "ug", "no"),
    ],
)
def test_a_reading_is_verified_only_if_the_kernel_sees_it_separate_alike(kind, edges, reading, verdict):
    basis = {"kind": "basis", "name": "local", "reading": reading, "steps": []}
    basis["theorem"] = named(f"{reading}_local")
    found = claim(kind, [edge.split() for edge in edges.split("; ")], "global", ALL_SIX, basis)
    assert found.verdict == verdict
    assert (f"when it is read as the kind {reading}" in found.reason) == (verdict == "unknown")


def test_the_docs_list_the_theorems():
    page = (Path(__file__).parents[2] / "docs" / "certificates.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*`) \| (`.*`) \|$", page.partition("## Theorems")[2].partition("##")[0], re.M)
    listed = {pair for row in rows for pair in product(*(re.findall("`(.*?)`", cell) for cell in row))}
    assert listed == {(theorem.kind, theorem.property) for theorem in THEOREMS}


def test_readings_that_the_kernel_accepts_separate_alike():
    queries, accepted = list(mixed_oracles.elementary_queries("abc")), set()
    for marks in product([None, "->", "--", "<->"], repeat=3):
        edges = tuple((u, mark, v) for (u, v), mark in zip(["ab", "bc", "ca"], marks, strict=True) if mark)
        graph = r.Graph.parse("; ".join(["a; b; c", *map(" ".join, edges)]), "mixed").plain
        kinds = [kind for kind in KINDS if not misfit(graph, kind)]
        for own, other in product(kinds, repeat=2):
            if is_shown_to_read_alike(type(graph)(own, graph.nodes, edges), other):
                accepted.add((own, other))
                sketches = [mixed_oracles.Mixed(kind, graph.nodes, edges) for kind in (own, other)]
                first, second = ([mixed_oracles.separated(each, *q) for q in queries] for each in sketches)
                assert first == second, (edges, own, other)
    assert accepted == set(product(KINDS.keys() - {"dual-amp"}, repeat=2))
