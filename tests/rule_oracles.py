"""Rules in graphs by brute force: every graph on a few nodes, with every choice of sets for the letters."""

from functools import cache, reduce
from itertools import combinations, pairwise, permutations, product
from operator import and_
from typing import NamedTuple

from tests import mixed_oracles
from tests.mixed_oracles import MARKS, Mixed
from tests.oracles import subsets


class Way(NamedTuple):
    """A way to read graphs: a kind, and perhaps the text of a table."""

    kind: str
    table: str | None = None

    def read(self, graph):
        arc = {"--": "<->"} if self.kind == "mvr" else {}
        return Mixed(self.kind, graph.nodes, tuple((u, arc.get(m, m), v) for u, m, v in graph.edges))

    def fits(self, graph):
        read = self.read(graph)
        return all(mark in MARKS[self.kind] for _, mark, _ in read.edges) and read.fits()

    def separates(self, graph, a, b, given):
        if self.table is None:
            return mixed_oracles.separated(self.read(graph), set(a), set(b), set(given))
        return not _walks_to(self.read(graph), self.table, a, b, given)


def _walks_to(graph, table, a, b, given):
    rows = [words for line in table.splitlines() if (words := line.partition("#")[0].split())]
    (_, start), (_, *ends), *turns = rows
    found = {(node, start) for node in a}
    while (
        more := {
            (other, into)
            for node, state in found
            for old, *marks, into, guard in turns
            if old == state and guard != ("free" if node in given else "given")
            for other in graph.step([node], *marks)
        }
        - found
    ):
        found |= more
    return any(node in b and state in ends for node, state in found)


def random_table(chance, states="pq"):
    rows = [f"{old} {chance.choice(MARKS['mixed'])} {new} free" for old, new in pairwise(states)]
    for old, mark in product(states, MARKS["mixed"]):
        if chance.random() < 0.85:
            rows.append(
                f"{old} {mark} {chance.choice(states)} {chance.choice(['free', 'free', 'given', 'any'])}"
            )
    ends = chance.sample(states, chance.randint(1, len(states)))
    return "\n".join([f"start {states[0]}", f"end {' '.join(ends)}", *rows])


def random_rule(chance, letters, premises, conclusions=1, joiner="and"):
    def statement():
        a, b, *others = chance.sample(letters, len(letters))
        sets = [[a], [b], [], []]
        for letter in others:
            chance.choice([*sets, sets[2], sets[2]]).append(letter)
        return "{} _||_ {} | {}".format(*map(", ".join, sets[:3])).removesuffix(" | ")

    before, after = ([statement() for _ in range(count)] for count in (premises, conclusions))
    return f"{' and '.join(before)} => {f' {joiner} '.join(after)}"


def clauses(rule):
    """Each as its premises and its alternatives, and each of those as three lists of letters."""

    def statements(text, joiner):
        parts = (f"{each} |".replace("_||_", "|").split("|")[:3] for each in text.split(joiner))
        return [[side.replace(",", " ").split() for side in sides] for sides in parts]

    before, after = rule.split("=>")
    conclusions = (
        [statements(after, " or ")] if " or " in after else [[s] for s in statements(after, " and ")]
    )
    return [(statements(before, " and "), alternatives) for alternatives in conclusions]


@cache
def graphs(kind, size):
    """Up to isomorphism, with one edge to a pair. On 3 nodes or fewer, a pair may have several."""
    nodes = "abcde"[:size]
    if size > 3:
        return list(mixed_oracles.unlabelled(kind, nodes))
    links = [(u, mark, v) for u, v in combinations(nodes, 2) for mark in MARKS[kind]]
    found = {}
    for edges in subsets(links):
        graph = Mixed(kind, tuple(nodes), tuple(sorted(edges)))
        renamings = (dict(zip(nodes, order, strict=True)) for order in permutations(nodes))
        forms = ([(new[u], m, new[v]) for u in nodes for m, v in graph.at(u)] for new in renamings)
        found.setdefault(tuple(min(map(sorted, forms))), graph)
    return [graph for graph in found.values() if graph.fits()]


@cache
def _fitting(having, giving, size):
    kind = giving.kind if having.kind in ("mixed", "mvr") and giving.kind != "mvr" else having.kind
    return [graph for graph in graphs(kind, size) if having.fits(graph) and giving.fits(graph)]


@cache
def _separating(way, having, giving, size, i, j, given):
    """A bit for each graph. Sets are separated iff all the pairs across them are."""
    if way.table is None and i > j:
        return _separating(way, having, giving, size, j, i, given)
    found = _fitting(having, giving, size)
    return sum(way.separates(graph, {i}, {j}, given) << place for place, graph in enumerate(found))


def _instance(statement, sets):
    return [frozenset().union(*(sets[letter] for letter in side)) for side in statement]


def _is_instance(statements, sets):
    singles = all(len(nodes) == 1 for letter, nodes in sets.items() if letter.islower())
    return singles and all(all(_instance(statement, sets)[:2]) for statement in statements)


def fewest_nodes(rule, having, giving=None, up_to=4):
    """Of a graph in which `having` has the premises, and `giving` lacks a conclusion. None if it has more."""
    giving = giving or having
    for size, (premises, alternatives) in product(range(2, up_to + 1), clauses(rule)):
        letters = sorted({letter for s in premises + alternatives for side in s for letter in side})
        for chosen in product([None, *letters], repeat=size):
            sets = {x: {v for v, its in zip("abcde", chosen, strict=False) if its == x} for x in letters}
            if not _is_instance(premises + alternatives, sets):
                continue

            def bits(way, statement, sets=sets, size=size):
                a, b, given = _instance(statement, sets)
                return reduce(
                    and_, (_separating(way, having, giving, size, i, j, given) for i in a for j in b)
                )

            if reduce(
                and_, [*(bits(having, s) for s in premises), *(~bits(giving, s) for s in alternatives)]
            ):
                return size
    return None


def breaks(graph, sets, clause, having, giving=None):
    """Whether this graph, with these sets for the letters, is a counterexample."""
    (premises, alternatives), giving = clause, giving or having
    used = [node for nodes in sets.values() for node in nodes]
    return (
        having.fits(graph)
        and giving.fits(graph)
        and len(used) == len(set(used) & set(graph.nodes))
        and _is_instance(premises + alternatives, sets)
        and all(having.separates(graph, *_instance(statement, sets)) for statement in premises)
        and not any(giving.separates(graph, *_instance(statement, sets)) for statement in alternatives)
    )
