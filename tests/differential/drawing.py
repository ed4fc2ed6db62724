"""Random statements, axioms and graphs. Sets are sorted before any choice, so that a seed fixes its case."""

from functools import cache

from tests import adjustment_oracles, class_oracles, markov_oracles, mixed_oracles, oracles
from tests.mixed_oracles import MARKS, Mixed

LETTERS = "abcdefghijkl"
KINDS = [*MARKS, "dag", "admg", "pdag", "pag", "sigma"]


def statement(names, chance, sides=1.0):
    """`sides` is how readily a side has several variables."""
    a, b, *others = chance.sample(sorted(names), len(names))
    parts = [a], [b], [], []
    for name in others:
        chance.choices(parts, [sides, sides, 2, max(2, len(names) - 5)])[0].append(name)
    return oracles.spell(parts[:3])


def statements(names, chance, most, sides=1.0):
    return tuple(statement(names, chance, sides) for _ in range(chance.randint(1, most)))


def one_of(triples, chance):
    return chance.choice(sorted(map(oracles.spell, triples)))


def some(items, chance, share):
    return tuple(item for item in sorted(items) if chance.random() < share)


def axioms(chance, partial=0.0):
    return (
        some(oracles.AXIOMS, chance, 0.6) if chance.random() < partial else chance.choice(oracles.EXTENSIONS)
    )


def marks(nodes, chance, share=0.4):
    """For a share of graphs, some of these nodes as latent or selected."""
    roles = {v: chance.choice("ooolls") for v in sorted(nodes)} if chance.random() < share else {}
    return {name: tuple(v for v in roles if roles[v] == name[0]) for name in ("latent", "selected")}


@cache
def mags_on_four(pairs):
    """By model, the marks of every MAG on a, b, c, d with these adjacencies."""
    return class_oracles.mags_by_model(tuple("abcd"), pairs)


def with_marks(kind, nodes, at):
    return Mixed(
        kind, nodes, tuple((u, class_oracles.SPELLING[at[u, v] + at[v, u]], v) for u, v in at if u < v)
    )


def skeleton(graph):
    return tuple(sorted({tuple(sorted([u, v])) for u, _, v in graph.edges}))


def simple(graph):
    """With one edge to a pair."""
    return graph._replace(edges=tuple({frozenset(edge[::2]): edge for edge in graph.edges}.values()))


def mag(size, chance):
    """One without lines, and with few enough edges for its class to be listed."""
    while True:
        found = simple(mixed_oracles.random_graph("admg", size, chance))
        if len(found.edges) <= 5 and class_oracles.is_ancestral(found) and markov_oracles.is_maximal(found):
            return found


def pag_of(found):
    members = [class_oracles.marks(each.edges) for each in adjustment_oracles.equivalent_mags(found)]
    return with_marks("pag", found.nodes, class_oracles.shared(members))


def pdag_of(dag, chance):
    at, known = class_oracles.marks(dag.edges), chance.choice([0, 0.3, 0.6])
    fixed = {frozenset(pair) for a, b, c in class_oracles.colliders(at) for pair in [(a, b), (b, c)]}
    edges = (
        (u, e if {u, v} in fixed or chance.random() < known else "--", v) for u, e, v in simple(dag).edges
    )
    return Mixed("pdag", dag.nodes, tuple(edges))


def graph(kind, size, chance):
    """A PAG has 4 or 5 nodes, and a dual AMP graph at most 6, whatever the size."""
    if kind == "sigma":
        return class_oracles.random_feedback(size, chance)._replace(kind=kind)
    if kind == "pdag":
        return pdag_of(graph("dag", size, chance), chance)
    if kind == "pag" and size > 4 and chance.random() < 0.3:
        return pag_of(mag(5, chance))
    if kind == "pag":
        classes = mags_on_four(skeleton(graph("ug", 4, chance)))
        return with_marks(kind, tuple("abcd"), class_oracles.shared(chance.choice(list(classes.values()))))
    size = min(size, 6) if kind == "dual-amp" else size
    return mixed_oracles.random_graph(kind, size, chance, chance.choice([1, 1.3, 1.8]))


def deep_graph(kind, size, chance):
    """A long tree and a few more edges, so that its paths can still be listed."""
    nodes = [f"v{number}" for number in chance.sample(range(size), size)]
    edges = [
        (
            nodes[max(0, place - chance.choice([1, 1, 1, 2, 5]))],
            chance.choice(MARKS[kind][:1] * 3 + MARKS[kind]),
            v,
        )
        for place, v in enumerate(nodes[1:], start=1)
    ]
    found = Mixed(kind, tuple(sorted(nodes)), tuple(edges))
    for _ in range(chance.randint(0, 4)):
        u, v = chance.sample(nodes, 2)
        larger = found._replace(edges=(*found.edges, (u, chance.choice(MARKS[kind]), v)))
        found = larger if larger.fits() else found
    return found
