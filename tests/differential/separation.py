"""`separated` in all its forms, `separators` and `adjust`."""

import reasoner as r
from tests import adjustment_oracles, markov_oracles, mixed_oracles, oracles, rule_oracles, worlds
from tests.differential import drawing
from tests.differential.cases import Case, agreed, saved, verified
from tests.markov_oracles import separated as separates
from tests.oracles import read, subsets


def _truth(case, a, b, given):
    given = given | (set(case.selected) - a - b)
    if case.deterministic:
        return markov_oracles.determined_apart(case.graph, case.deterministic, a, b, given)
    return separates(case.graph, a, b, given)


def draw_separated(chance):
    graph = drawing.graph(chance.choice(drawing.KINDS), chance.randint(4, 8), chance)
    marked = drawing.some(graph.nodes, chance, 0.4) if graph.kind == "dag" and chance.random() < 0.4 else ()
    goal, marks = drawing.statement(graph.nodes, chance, 0.3), drawing.marks(graph.nodes[2:], chance, 0.2)
    return Case(goal, graph=graph, deterministic=marked, **marks)


def separated(case):
    graph, truth = case.public_graph(), _truth(case, *read(case.goal))
    assert graph.separated(*read(case.goal)) == truth
    return agreed(r.separated(graph, case.goal), truth)


def draw_batch(chance):
    case = draw_separated(chance)
    queries = drawing.statements(case.graph.nodes, chance, 12, sides=chance.choice([0, 0.3]))
    return case._replace(goal="", premises=queries, options={"copies": chance.choice([1, 1, 6, 30])})


def draw_deep(chance):
    graph = drawing.deep_graph(
        chance.choice([*worlds.KINDS, "dag", "dag"]), chance.choice([12, 20, 40, 70]), chance
    )
    queries = (
        drawing.statement(
            chance.sample(graph.nodes, chance.randint(2, 7)), chance, chance.choice([0, 0, 0.5])
        )
        for _ in range(5)
    )
    return Case(premises=tuple(queries), graph=graph, options={"copies": chance.choice([1, 6, 30])})


def batch(case):
    """One graph takes all the queries, singly and together, since it keeps what it learns from each."""
    graph, queries, copies = case.public_graph(), case.triples, case.options["copies"]
    expected = [_truth(case, *query) for query in queries]
    assert list(graph.separated_many(queries * copies)) == expected * copies
    assert [graph.separated(*query) for query in queries] == expected
    denied = [place % 3 == 2 for place in range(len(queries))]
    answer = r.separated(
        graph, queries=["not " * no + q for no, q in zip(denied, case.premises, strict=True)]
    )
    assert list(answer.results) == [truth != no for no, truth in zip(denied, expected, strict=True)]
    verified(answer)
    return agreed(r.separated(graph, case.premises[0]), expected[0])


def draw_criterion(chance):
    graph = drawing.graph(chance.choice(["dag", "admg", "lwf", "mixed"]), chance.randint(3, 6), chance)
    options = {"table": rule_oracles.random_table(chance, "pqr")}
    return Case(premises=drawing.statements(graph.nodes, chance, 6, sides=0.3), graph=graph, options=options)


def criterion(case):
    """With a table of the user's own."""
    way = rule_oracles.Way(case.graph.kind, case.options["table"])
    with saved("own.walk", way.table.encode()) as file:
        graph = case.public_graph().with_criterion(file)
    expected = [way.separates(case.graph, *query) for query in case.triples]
    assert list(graph.separated_many(case.triples * 8)) == expected * 8
    assert [graph.separated(*query) for query in case.triples] == expected
    return agreed(r.separated(graph, case.premises[0]), expected[0])


def draw_path(chance):
    while True:
        graph = mixed_oracles.random_graph(chance.choice(worlds.KINDS), 6, chance, density=2)
        walk = [chance.choice(graph.nodes)]
        for _ in range(chance.randint(2, 5)):
            may_return = graph.kind in ("lwf", "amp")
            if steps := sorted(step for step in graph.at(walk[-1]) if may_return or step[1] not in walk):
                walk += chance.choice(steps)
        if walk[0] != walk[-1]:
            given = drawing.some(set(graph.nodes) - {walk[0], walk[-1]}, chance, 0.3)
            return Case(
                oracles.spell((walk[:1], walk[-1:], given)), graph=graph, options={"path": " ".join(walk)}
            )


def path(case):
    walk = case.options["path"].split()
    places = mixed_oracles.blocking(case.graph, walk[::2], walk[1::2], read(case.goal)[2])
    answer = r.separated(case.public_graph(), case.goal, path=case.options["path"])
    assert not answer or answer.evidence.place in places
    return agreed(answer, places)


def _draw_search(graph, a, b, chance):
    """Two sides, and the options that `separators` and `adjust` share."""
    others = set(graph.nodes) - {*a, *b}
    marks = drawing.marks(others, chance, 0.3)
    free = others - {*marks["latent"], *marks["selected"]}
    options = chance.choice([{}, {"all": True}, {"all": True}, {"smallest": True}])
    if chance.random() < 0.3:
        include = drawing.some(free, chance, 0.2)
        options |= {"include": include, "among": drawing.some(free - set(include), chance, 0.8)}
    return Case(oracles.spell((a, b, ())), graph=graph, options=options, **marks)


def _candidates(case):
    a, b, _ = read(case.goal)
    required = {*case.selected, *case.options.get("include", ())}
    return [chosen | required for chosen in subsets(case.options.get("among", case.observed - a - b))]


def _assert_are_least(found, valid, options):
    found, least = list(map(frozenset, found)), oracles.least(valid)
    assert set(found) <= least, (found, least)
    assert len(set(found)) == len(found) == (len(least) if options.get("all") else bool(least)), (
        found,
        least,
    )
    assert not (options.get("smallest") and least) or len(found[0]) == min(map(len, least))


def draw_separators(chance):
    graph = drawing.graph(chance.choice([*drawing.KINDS, "amp"]), chance.randint(4, 7), chance)
    a, *others = graph.nodes
    others.sort(key=lambda v: tuple(sorted([a, v])) in drawing.skeleton(graph))
    return _draw_search(graph, [a], others[: chance.choice([1, 1, 1, 2])], chance)


def separators(case):
    a, b, _ = read(case.goal)
    valid = [given for given in _candidates(case) if separates(case.graph, a, b, given)]
    answer = r.separators(case.public_graph(), a, b, **case.options)
    _assert_are_least(answer.separators, valid, case.options)
    return agreed(answer, valid)


def draw_blanket(chance):
    graph, size = (
        drawing.graph(chance.choice(drawing.KINDS), chance.randint(4, 6), chance),
        chance.choice([1, 1, 2]),
    )
    return Case(graph=graph, options={"of": graph.nodes[:size]}, **drawing.marks(graph.nodes[size:], chance))


def blanket(case):
    a, selected = set(case.options["of"]), set(case.selected)
    others = case.observed - a
    valid = [
        z | selected
        for z in subsets(others)
        if z == others or separates(case.graph, a, others - z, z | selected)
    ]
    answer = r.separators(case.public_graph(), a)
    if answer.verdict != "unknown":
        _assert_are_least(answer.separators, valid, {"all": True})
    return agreed(answer, True, may_be_open=len(oracles.least(valid)) > 1)


def _draw_effect(graph, causal, chance):
    """Mostly with a causal path from the exposure to the outcome."""
    nodes = chance.sample(causal.nodes, len(causal.nodes))
    if chance.random() < 0.7:
        nodes.sort(key=lambda node: -len(causal.reach([node], "->")))
    picked = [nodes[i] for i in sorted(chance.sample(range(len(nodes)), chance.choice([2, 2, 2, 3, 4])))]
    cut = chance.randrange(1, len(picked))
    if chance.random() < 0.3:
        options = {"set": drawing.some(set(nodes) - set(picked), chance, 0.4)}
        return Case(oracles.spell((picked[:cut], picked[cut:], ())), graph=graph, options=options)
    return _draw_search(graph, picked[:cut], picked[cut:], chance)


def draw_adjust(chance):
    graph = drawing.graph(chance.choice(["dag", "admg"]), chance.randint(4, 7), chance)
    return _draw_effect(graph, graph, chance)


def draw_adjust_in_class(chance):
    kind, size = chance.choice(["pdag", "pdag", "mag", "pag"]), chance.randint(4, 5)
    member = drawing.graph("dag", size, chance) if kind == "pdag" else drawing.mag(size, chance)
    if kind == "mag":
        graph = member._replace(kind=kind)
    else:
        graph = drawing.pdag_of(member, chance) if kind == "pdag" else drawing.pag_of(member)
    return _draw_effect(graph, member, chance)._replace(selected=())


def _diagrams(graph):
    """The causal diagrams in which a set must be valid."""
    if graph.kind == "pdag":
        return adjustment_oracles.dags_of(graph)
    if graph.kind == "mag":
        return adjustment_oracles.diagrams_of(graph._replace(kind="admg"))
    if graph.kind == "pag":
        mags = adjustment_oracles.equivalent_mags(markov_oracles.member(graph))
        return (diagram for mag in mags for diagram in adjustment_oracles.diagrams_of(mag))
    return [graph]


def adjust(case):
    x, y, _ = read(case.goal)
    valid = adjustment_oracles.valid_in_all(_diagrams(case.graph), x, y)
    answer = r.adjust(case.public_graph(), x, y, **case.options)
    if "set" in case.options:
        return agreed(answer, frozenset(case.options["set"]) in valid)
    valid &= set(_candidates(case))
    _assert_are_least(answer.sets, valid, case.options)
    return agreed(answer, valid)
