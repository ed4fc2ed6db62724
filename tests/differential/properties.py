"""A graph's Markov properties: `check`, `markov`, `inspect` and `census`."""

import json
from functools import cache

from msgspec import structs

import reasoner as r
from reasoner.questions.check import comparison_of, decided
from tests import markov_oracles, mixed_oracles, oracles, worlds
from tests.differential import drawing
from tests.differential.axioms import closed, has
from tests.differential.cases import Case, agreed, refused, unordered, verified
from tests.markov_oracles import PROPERTIES
from tests.oracles import EXTENSIONS

_ALWAYS_COUNTED = 5  # nodes


def _draw_check(chance, sizes, engines, partial=0.0):
    kind, size = chance.choice([*PROPERTIES, "dag", "ug"]), chance.choice(sizes)
    axioms = drawing.axioms(chance, partial * (size < 5))
    return Case(
        graph=drawing.graph(kind, size, chance),
        start=chance.choice(PROPERTIES[kind]),
        axioms=axioms,
        engine=chance.choice(engines) if axioms in EXTENSIONS else "auto",
        options={"to": chance.choice(PROPERTIES[kind]) if chance.random() < 0.2 else "global"},
    )


def draw_check(chance):
    return _draw_check(chance, [3, 4, 4, 4, 5], ["auto", "auto", "auto", "diagram", "z3"], partial=0.1)


def draw_larger_check(chance):
    return _draw_check(chance, [6, 6, 7], ["auto"])


def _required(graph, to, axioms):
    if axioms not in EXTENSIONS:
        return markov_oracles.markov(graph, to)
    if to == "global":
        return markov_oracles.model(graph)
    return {part for triple in markov_oracles.markov(graph, to) for part in oracles.elementary_parts(triple)}


def check(case):
    to = case.options["to"]

    def ask():
        return r.check(case.public_graph(), case.start, to, axioms=case.axioms, engine=case.engine)

    if any(markov_oracles.lacks(case.graph, name) for name in {case.start, to}):
        return refused(ask)
    model = closed(markov_oracles.markov(case.graph, case.start), case.axioms)
    required, answer = _required(case.graph, to, case.axioms), ask()
    if answer.derived is not None or len(case.graph.nodes) <= _ALWAYS_COUNTED:
        assert (answer.derived, answer.required) == (len(required & model), len(required)), answer
    if answer.missing:
        assert has(required, answer.missing.sets, case.axioms) and not has(
            model, answer.missing.sets, case.axioms
        )
    if case.engine == "diagram":
        _by_shortcuts(answer, case)
    return agreed(answer, required <= model)


def _by_shortcuts(answer, case):
    """The theorem or basis of a large graph has the same verdict, and no theorem backs a false yes."""
    asked = answer.question
    if comparison_of(asked).by_proof(asked.rules):
        short = decided(asked, comparison_of(asked), "auto")
        assert short.verdict == answer.verdict
        assert r.verify(structs.replace(short, criterion=answer.criterion)).verdict != "no"
    name = f"{case.graph.kind}_{case.start}".replace("-", "_")
    forged = {"format": 1, "command": "check", "verdict": "yes", "criterion": answer.criterion}
    forged["question"] = json.loads(answer.to_json())["question"]
    forged["evidence"] = {"kind": "theorem", "result": "", "source": "", "lean": name}
    assert answer.verdict == "yes" or r.verify(json.dumps(forged)).verdict == "no"


def draw_markov(chance):
    graph = drawing.graph(chance.choice(drawing.KINDS), chance.choice([4, 4, 5]), chance)
    start = chance.choice([*PROPERTIES.get(graph.kind, []), "minimal", "minimal", "global"])
    return Case(graph=graph, start=start, **drawing.marks(graph.nodes[3:], chance))


def markov(case):
    if markov_oracles.lacks(case.graph, case.start):
        return refused(lambda: r.markov(case.public_graph(), case.start))
    answer = verified(r.markov(case.public_graph(), case.start))
    if case.start == "minimal":
        least = markov_oracles.minimal_statements(
            markov_oracles.model(case.graph, case.latent, case.selected)
        )
        expected = {(a, b, given | set(case.selected)) for a, b, given in least}
    elif case.start == "global":
        expected = markov_oracles.model(case.graph)
    else:
        expected = set(map(oracles.unordered, markov_oracles.markov(case.graph, case.start)))
    assert unordered(answer.statements) == expected, answer
    return answer.verdict


def draw_inspect(chance):
    graph = drawing.graph(chance.choice([*PROPERTIES, "mixed", "dual-amp"]), 4, chance)
    return Case(graph=graph, setting=chance.choice(["graphoid", "gaussoid"]))


def inspect(case):
    answer = r.inspect(case.public_graph(), axioms=case.setting)
    assert answer.maximal == markov_oracles.is_maximal(case.graph)
    bits = sum(map(worlds.BIT.get, markov_oracles.model(case.graph)))
    return agreed(answer, bits in worlds.worlds(case.setting))


def draw_census(chance):
    kind = chance.choice([kind for kind in PROPERTIES if kind not in ("admg", "mixed")])
    options = {
        "nodes": chance.choice([2, 3, 3, 4]),
        "to": chance.choice([*PROPERTIES[kind], "global", "global"]),
    }
    return Case(
        setting=kind, start=chance.choice(PROPERTIES[kind]), axioms=drawing.axioms(chance), options=options
    )


@cache
def _unlabelled(kind, size):
    return list(mixed_oracles.unlabelled(kind, "abcd"[:size]))


def census(case):
    size, to = case.options["nodes"], case.options["to"]
    if "ordered-local" in (case.start, to):  # Its statements depend on the names of the nodes.
        case, to = case._replace(start="local"), "global"
    graphs = _unlabelled(case.setting, size)
    holds = sum(
        _required(graph, to, case.axioms) <= closed(markov_oracles.markov(graph, case.start), case.axioms)
        for graph in graphs
    )
    answer = verified(r.census(case.setting, size, case.start, to, axioms=case.axioms, workers=1))
    assert (answer.graphs, answer.holds) == (len(graphs), holds), answer
    return answer.verdict
