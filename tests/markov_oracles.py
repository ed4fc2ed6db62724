"""The Markov properties and the model of a graph of any kind, straight from their definitions."""

from functools import lru_cache
from itertools import combinations, permutations, product

from tests import class_oracles, mixed_oracles, oracles
from tests.mixed_oracles import Mixed
from tests.oracles import subsets, triple

PROPERTIES = {
    "ug": ["pairwise", "local"],
    "dag": ["pairwise", "pairwise-nondescendant", "local", "ordered-local"],
    "bidirected": ["pairwise", "local", "connected-set"],
    "admg": ["pairwise", "ordered-local"],
    "lwf": ["pairwise", "pairwise-nondescendant", "local", "block-recursive"],
    "amp": ["pairwise", "local", "block-recursive"],
    "dual-amp": ["block-recursive"],
    "mvr": ["pairwise", "local", "block-recursive"],
    "mixed": ["pairwise"],
}


def adjacent(graph, v):
    return {u for _, u in graph.at(v)}


def has_ribbon(graph):
    for v in graph.nodes:
        below = graph.reach([v], "->")
        if any(graph.step([u], "--") or u in graph.reach(graph.step([u], "->"), "->") for u in below):
            heads = [(mark, u) for mark, u in graph.at(v) if mark[0] == "<"]
            for (one, h), (other, j) in permutations(heads, 2):
                shortcut = class_oracles.SPELLING[one[-1] + other[-1]]
                if h != j and (shortcut, j) not in graph.at(h):
                    return True
    return False


def anteriors(graph, nodes):
    while graph.kind == "mixed":
        on_lines = graph.step(graph.nodes, "--")
        edges = []
        for u, edge, v in graph.edges:
            ends = (
                "-" if w in on_lines else end for w, end in zip((u, v), class_oracles.ENDS[edge], strict=True)
            )
            edges.append((u, class_oracles.SPELLING["".join(ends)], v))
        if tuple(edges) == graph.edges:
            break
        graph = graph._replace(edges=tuple(edges))
    return graph.reach(nodes, "<-", "--")


def _tie(graph):
    return "<->" if graph.kind in ("bidirected", "mvr") else "--"


def _chain(graph, v):
    """T and nd(T)."""
    return graph.reach([v], _tie(graph)), set(graph.nodes) - graph.reach([v], _tie(graph), "->")


def _within(graph, nodes):
    return graph._replace(edges=tuple(edge for edge in graph.edges if {edge[0], edge[2]} <= nodes))


def _pairwise(graph, name):
    for i, j in permutations(graph.nodes, 2):
        component, earlier = _chain(graph, i)
        if graph.kind == "ug":
            given = set(graph.nodes)
        elif graph.kind == "amp" and j in earlier:
            given = earlier
        elif graph.kind == "amp" or name == "pairwise-nondescendant":
            given = component | earlier
        else:
            given = anteriors(graph, [i, j])
        if j in given - adjacent(graph, i):
            yield from (({i}, {j}, given - {i, j}), ({j}, {i}, given - {i, j}))


def _local(graph):
    for v in graph.nodes:
        component, earlier = _chain(graph, v)
        parents, neighbours = graph.step([v], "<-"), graph.step([v], "--")
        if graph.kind == "amp":
            yield {v}, component - {v} - neighbours, earlier | neighbours
            yield {v}, earlier - parents, parents
        else:
            yield {v}, (component | earlier) - {v} - adjacent(graph, v), parents | neighbours


def _ordered_local(graph):
    placed = set()
    while waiting := set(graph.nodes) - placed:
        v = min(u for u in waiting if graph.step([u], "<-") <= placed)
        for before in [placed] if graph.kind == "dag" else subsets(placed):
            if graph.reach(kept := {v, *before}, "<-") == kept:
                district = _within(graph, kept).reach([v], "<->")
                blanket = (district | graph.step(district, "<-")) - {v}
                yield {v}, before - blanket, blanket
        placed = placed | {v}


def _is_connected(graph, part):
    return _within(graph, part).reach([min(part)], _tie(graph)) == part


def _block_recursive(graph):
    for v in graph.nodes:
        component, earlier = _chain(graph, v)
        above = graph.reach(graph.step(component, "<-"), _tie(graph))
        yield component, earlier - above, above
        for part in subsets(component)[1:]:
            parents, neighbours = graph.step(part, "<-"), graph.step(part, _tie(graph)) - part
            if graph.kind in ("lwf", "amp"):
                yield part, component - part - neighbours, above | neighbours
            elif _is_connected(graph, part):
                yield part, component - part - neighbours, above
            yield (
                part,
                above - parents,
                parents | neighbours if graph.kind in ("lwf", "dual-amp") else parents,
            )


def markov(graph, name):
    """The ordered triples of a property."""
    match name:
        case "global":
            found = (t for t in oracles.all_triples(graph.nodes) if separated(graph, *t))
        case "local":
            found = _local(graph)
        case "ordered-local":
            found = _ordered_local(graph)
        case "block-recursive":
            found = _block_recursive(graph)
        case "connected-set":
            parts = (part for part in subsets(graph.nodes)[1:] if _is_connected(graph, part))
            found = ((part, set(graph.nodes) - part - graph.step(part, "<->"), ()) for part in parts)
        case _:
            found = _pairwise(graph, name)
    return {triple(a, b, given) for a, b, given in found if b}


def is_maximal(graph):
    gaps = ((i, j) for i, j in combinations(graph.nodes, 2) if j not in adjacent(graph, i))
    return all(
        any(separated(graph, {i}, {j}, given) for given in subsets(set(graph.nodes) - {i, j}))
        for i, j in gaps
    )


def lacks(graph, name):
    """Whether the property is undefined for this graph, or false of it."""
    is_at_risk = name == "pairwise" and graph.kind in ("admg", "mixed")
    return is_at_risk and (has_ribbon(graph) or not is_maximal(graph))


@lru_cache(maxsize=256)
def member(graph):
    """The first DAG of a PDAG, or the first MAG of a PAG."""
    edges = [(u, "@-@" if (graph.kind, e) == ("pdag", "--") else e, v) for u, e, v in graph.edges]
    drawn, allowed = (
        class_oracles.marks(edges),
        mixed_oracles.MARKS["dag" if graph.kind == "pdag" else "mixed"],
    )

    def completions(chosen):
        part = Mixed("mixed", graph.nodes, chosen)
        at = dict.fromkeys(drawn, "@") | class_oracles.marks(chosen)
        if class_oracles.is_ancestral(part) and class_oracles.colliders(at) <= class_oracles.colliders(drawn):
            if len(chosen) == len(edges):
                yield part
                return
            u, _, v = edges[len(chosen)]
            for edge in allowed:
                if all(
                    drawn[end] in (mark, "@") for end, mark in class_oracles.marks([(u, edge, v)]).items()
                ):
                    yield from completions((*chosen, (u, edge, v)))

    return next(found for found in completions(()) if graph.kind == "pdag" or is_maximal(found))


@lru_cache(maxsize=256)
def _dual_amp_model(graph):
    return oracles.elementary_closure(markov(graph, "block-recursive"), graph.nodes)


def separated(graph, a, b, given):
    if graph.kind == "dual-amp":
        return oracles.elementary_parts(triple(a, b, given)) <= _dual_amp_model(graph)
    if graph.kind == "sigma":
        return class_oracles.sigma_separates(graph, a, b, given)
    return mixed_oracles.separated(member(graph) if graph.kind in ("pdag", "pag") else graph, a, b, given)


def determined_apart(dag, deterministic, a, b, given):
    """Geiger, Verma and Pearl's D-separation, on paths."""

    def is_determined(v):
        return v in given or (v in deterministic and all(map(is_determined, dag.step([v], "<-"))))

    def is_active(nodes, edges):
        turns = zip(nodes, (None, *edges), (*edges, None), strict=True)
        return all(
            v in dag.reach(given, "<-") if (before, after) == ("->", "<-") else not is_determined(v)
            for v, before, after in turns
        )

    paths = (path for start in a for path in class_oracles.paths_from(dag, (start,)))
    return not any(is_active(nodes, edges) for nodes, edges in paths if nodes[-1] in b)


def elementary_triples(nodes):
    return [triple(*query) for query in mixed_oracles.elementary_queries(nodes)]


def model(graph, latent=(), selected=()):
    """The elementary separations of the observed nodes, given the selected ones."""
    queries = elementary_triples(set(graph.nodes) - {*latent, *selected})
    return {(a, b, given) for a, b, given in queries if separated(graph, a, b, given | set(selected))}


def minimal_statements(statements):
    """Those of a model with a minimal separator."""
    larger = {
        one for one, other in product(statements, repeat=2) if one[:2] == other[:2] and other[2] < one[2]
    }
    return set(statements) - larger
