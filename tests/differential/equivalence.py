"""Graphs with the same model: `equivalent` and `convert`."""

from itertools import combinations

import reasoner as r
from tests import class_oracles, markov_oracles, rule_oracles, worlds
from tests.differential import drawing
from tests.differential.cases import Case, agreed, bare, public, refused, unordered, verified
from tests.markov_oracles import separated
from tests.mixed_oracles import FLIP, MARKS, Mixed
from tests.rule_oracles import Way


def _colliders(graph):
    return class_oracles.colliders(class_oracles.marks(graph.edges))


def _variant(graph, kind, chance):
    """Mostly with the same adjacencies and unshielded colliders, so that only longer paths can tell."""
    edges, allowed = graph.edges, MARKS[kind]
    for _ in range(12):
        edges = tuple(
            (u, edge if edge in allowed and chance.random() < 0.7 else chance.choice(allowed), v)
            for u, edge, v in graph.edges
        )
        other = Mixed(kind, graph.nodes, edges)
        if other.fits() and (_colliders(other) == _colliders(graph) or chance.random() < 0.1):
            return other
    return graph


def _draw_pair(chance, sizes):
    graph = drawing.graph(chance.choice([*drawing.KINDS, "admg", "admg"]), chance.choice(sizes), chance)
    marks = drawing.marks(graph.nodes[3:], chance, 0.25)
    kind = graph.kind if graph.kind in MARKS and chance.random() < 0.6 else chance.choice(list(MARKS))
    if any(marks.values()):
        observed = tuple(v for v in graph.nodes if v not in (*marks["latent"], *marks["selected"]))
        model = markov_oracles.model(graph, **marks)
        joined = [
            pair for pair in combinations(observed, 2) if not any(a | b == set(pair) for a, b, _ in model)
        ]
        base = Mixed("ug", observed, tuple((u, "--", v) for u, v in joined))
        tries = (_reoriented(base, kind, chance) for _ in range(4))
        other = next((each for each in tries if markov_oracles.model(each) == model), base)
    else:
        other = _variant(graph, kind, chance)
    if other.edges and other.kind in MARKS and chance.random() < 0.15:
        other = other._replace(edges=other.edges[1:])
    return Case(graph=graph, other=other._replace(nodes=other.nodes[::-1]), **marks)


def _reoriented(graph, kind, chance):
    other = Mixed(kind, graph.nodes, tuple((u, chance.choice(MARKS[kind]), v) for u, _, v in graph.edges))
    return other if other.fits() else graph


def draw_pair(chance):
    return _draw_pair(chance, [3, 4, 4, 4, 5])._replace(options={"all": chance.random() < 0.1})


def draw_larger_pair(chance):
    """Perhaps beside a long chain, which changes no verdict."""
    return _draw_pair(chance, [5, 6, 6, 7])._replace(options={"chain": chance.choice([0, 0, 5, 30])})


def _beside_chain(graph, length):
    edge = {"ug": "--", "lwf": "--", "amp": "--", "pag": "@-@"}.get(graph.kind, "->")
    nodes = tuple(f"v{number}" for number in range(length))
    edges = tuple((nodes[i], edge, nodes[i + 1]) for i in range(length - 1))
    return Mixed(graph.kind, graph.nodes + nodes, graph.edges + edges)


def pair(case):
    one, other = (
        markov_oracles.model(case.graph, case.latent, case.selected),
        markov_oracles.model(case.other),
    )
    graphs, is_listed = [case.graph, case.other], case.options.get("all", False)
    if all(graph.kind not in ("bidirected", "dual-amp", "mixed") for graph in graphs):
        graphs = [_beside_chain(graph, case.options.get("chain", 0)) for graph in graphs]
    first, second = case._replace(graph=graphs[0]).public_graph(), public(graphs[1])
    answer = r.equivalent(first, second, all=is_listed, timeout=5)
    if answer.missing:
        a, b, given = (side & set(case.graph.nodes) for side in answer.missing.sets)
        found = (
            separated(case.graph, a, b, given | set(case.selected)),
            separated(case.other, a, b, given - set(case.selected)),
        )
        assert found == (answer.separating == 0, answer.separating == 1), answer
    if is_listed:
        assert unordered(answer.only_first) == markov_oracles.minimal_statements(one) - other
        assert unordered(answer.only_second) == markov_oracles.minimal_statements(other) - one
    return agreed(answer, one == other, may_be_open=len(graphs[0].nodes) > 12)


def draw_deep_dags(chance):
    graph = other = drawing.simple(drawing.deep_graph("dag", chance.choice([12, 25, 50]), chance))
    for _ in range(10):
        u, edge, v = old = chance.choice(other.edges)
        turned = other._replace(edges=tuple((u, FLIP[edge], v) if e == old else e for e in other.edges))
        if (_colliders(turned) == _colliders(other) or chance.random() < 0.06) and turned.fits():
            other = turned
    kinds = chance.choices(["dag", "dag", "admg", "lwf", "amp", "mvr", "mixed", "sigma"], k=2)
    return Case(graph=graph._replace(kind=kinds[0]), other=other._replace(kind=kinds[1]))


def deep_dags(case):
    """By the theorem of Verma and Pearl. All these kinds read a DAG alike."""
    one, other = ((drawing.skeleton(graph), _colliders(graph)) for graph in (case.graph, case.other))
    return agreed(r.equivalent(case.public_graph(), public(case.other)), one == other)


def draw_kinds(chance):
    return Case(options={"kind": chance.sample(worlds.KINDS, 2)})


def kinds(case):
    answer, ways = r.equivalent(**case.options), list(map(Way, case.options["kind"]))
    if answer.missing:
        found = [way.separates(bare(answer.graph), *answer.missing.sets) for way in ways]
        assert found == [answer.separating == 0, answer.separating == 1]
    same = "A _||_ B | C => A _||_ B | C"
    differ = answer.missing or any(rule_oracles.fewest_nodes(same, *order) for order in (ways, ways[::-1]))
    return agreed(answer, not differ)


def draw_convert(chance):
    """With a, b, c and d observed."""
    kind = chance.choice([*worlds.KINDS, "dag", "admg", "sigma", "pdag", "pag"])
    graph = drawing.graph(kind, chance.randint(4, 6), chance)
    targets = ["pag", "cpdag", "dag", "moral", *["mag"] * (kind != "sigma"), *["admg"] * (kind[0] != "p")]
    hidden = set(graph.nodes) - set("abcd")
    selected = drawing.some(hidden, chance, 0.3)
    latent = tuple(sorted(hidden - set(selected)))
    return Case(graph=graph, latent=latent, selected=selected, setting=chance.choice(targets))


def convert(case):
    try:
        return _convert(case)
    except r.InputError:
        assert case.graph.kind in ("lwf", "amp", "mixed")  # Only some of these have a MAG or a projection.
        return "refused"


def _convert(case):
    def ask():
        return verified(r.convert(case.public_graph(), case.setting))

    model = class_oracles.model(case.graph, "abcd", case.selected, separated)
    pairs = list(combinations("abcd", 2))
    if case.setting == "moral":
        joined = [pair for pair in pairs if (*pair, frozenset("abcd") - set(pair)) not in model]
        assert list(drawing.skeleton(ask())) == joined
        return "yes"
    if case.setting == "admg":
        assert class_oracles.model(bare(r.Graph(ask().graph)), "abcd", case.selected, separated) == model
        return "yes"
    members = drawing.mags_on_four(tuple(p for p in pairs if p not in {s[:2] for s in model})).get(model, [])
    if case.setting in ("dag", "cpdag"):
        members = [at for at in members if all(at[u, v] != at[v, u] for u, v in at)]
    if not members:
        return refused(ask)
    found = class_oracles.marks(ask().edges)
    if case.setting in ("dag", "mag"):
        assert found in members
    else:
        unknown = "@" if case.setting == "pag" else "-"
        assert found == {
            end: mark.replace("@", unknown) for end, mark in class_oracles.shared(members).items()
        }
    if case.setting == "mag" and case.graph.kind in ("dag", "admg"):
        assert all(
            (found[u, v] == "-") == (u in case.graph.reach([v, *case.selected], "<-")) for u, v in found
        )
    return "yes"
