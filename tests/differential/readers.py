"""Graphs, logs and statements, written in some format or notation, and read back.

A case holds the seed of its harmless variation as `style`. Awkward names may be refused, but never misread.
"""

import gzip
import json
import random

import reasoner as r
from tests import class_oracles, oracles
from tests.differential import drawing
from tests.differential.cases import Case, saved, verified
from tests.differential.graph_writers import FORMATS, cell, quoted

_PLAIN = ["age", "Rain", "x_1", "X2", "wet_grass", "smoking", "BMI", "T0", "income"]
_AWKWARD = [
    "blood pressure",
    "Y(0)",
    "größe",
    "a-b",
    "x.1",
    "年齢",
    "R&D",
    "p, q",
    "12",
    "it's",
    "X[t-1]",
    "α",
]


def _options(chance, may_be_awkward=True):
    pool = chance.choice([list("abcdefg"), _PLAIN, _PLAIN + _AWKWARD * may_be_awkward])
    return {"names": chance.sample(sorted(set(pool)), 6), "style": chance.randrange(1 << 20)}


def _naming(case):
    return dict(zip(drawing.LETTERS, case.options["names"], strict=False))


def _as_saved(text, chance):
    text = (text + chance.choice(["", "\n", "\n\n"])).replace("\n", chance.choice(["\n", "\n", "\r\n"]))
    content = text.encode(chance.choice(["utf-8", "utf-8", "utf-8", "utf-8-sig", "utf-16"]))
    return gzip.compress(content) if chance.random() < 0.05 else content


def _read_back(case, text, read, expected, is_ambiguous=False):
    found = None
    try:
        found = read()
    except r.InputError as error:
        is_awkward = any(name in _AWKWARD for name in case.options["names"])
        assert is_awkward or is_ambiguous, f"{error}\n{text}"
    assert found in (None, expected), f"{found} is not {expected}, in:\n{text}"
    return "refused" if found is None else "yes"


def draw_graph(chance):
    name = chance.choice(list(FORMATS))
    kind = chance.choice(FORMATS[name].kinds.split())
    graph = drawing.simple(drawing.graph(kind, chance.randint(3, 6), chance))
    return Case(graph=graph, setting=name, options=_options(chance, FORMATS[name].has_quotes))


def graph(case):
    chance, form, new = random.Random(case.options["style"]), FORMATS[case.setting], _naming(case)
    turned = {"<-": "->", "<-@": "@->", "--@": "@--"}
    edges = [
        (new[v], turned[e], new[u]) if e in turned else (new[u], e, new[v]) for u, e, v in case.graph.edges
    ]
    nodes = [new[v] for v in case.graph.nodes if form.has_lone_nodes or any(v in e for e in case.graph.edges)]
    text = form.write(nodes, edges, chance)
    # A cycle needs a kind. So do circles that could be ornaments, and lines that could be unoriented arrows.
    needs_kind = case.graph.kind in ("mixed", "pag") or (case.graph.kind == "lwf" and form.is_of_search)
    kind = case.graph.kind if needs_kind or chance.random() < 0.3 else None

    def read():
        with saved("graph.txt", _as_saved(text, chance)) as path:
            found = r.read_graph(path, kind, coding=form.coding)
        return sorted(found.nodes), class_oracles.marks(found.edges), len(found.edges)

    return _read_back(case, text, read, (sorted(nodes), class_oracles.marks(edges), len(edges)))


def _renamed(case, claim):
    new = _naming(case)
    return [sorted(map(new.get, side)) for side in oracles.read(claim.removeprefix("not "))]


def _notation(sides, holds, chance):
    def names(side):
        text = chance.choice([", ", ",", ", ", " ", r" \cup "]).join(quoted(name, chance) for name in side)
        return chance.choice(["{}", "{}", "{{{}}}", r"\{{{}\}}", "({})"]).format(text)

    a, b = names(sides[0]), names(sides[1])
    given = chance.choice([" | ", " | ", r" \mid ", " given "]) + names(sides[2]) if sides[2] else ""
    if chance.random() < 0.15:
        return f"I({a}; {b}{given}) {'=' if holds else '>'} 0"
    sign = chance.choice(["_||_", "_|_", "⊥", "⟂", "⫫", "⊥⊥", "∐", r"\perp", r"\perp\!\!\!\perp", r"\indep"])
    if not holds and chance.random() < 0.5:
        return " ".join([a, chance.choice([r"\not\perp", r"\nindep", "_/||_"]), b + given])
    text = chance.choice(["{}", "{}", "({})", "${}$"] if holds else ["not {}", "¬{}", "not ({})"])
    return text.format(f"{a} {sign} {b}{given}")


def _claims_read(premises):
    """Each as its sides and whether it holds."""
    answer = verified(r.consistent(premises, axioms="none", limit=1))
    found = set()
    for claim in answer.question.premises:
        is_plain = isinstance(claim, r.Statement)
        found |= {(claim.sets, True)} if is_plain else {(o.statement.sets, o.holds) for o in claim}
    return found


def _expected(case):
    return {(oracles.triple(*_renamed(case, claim)), not claim.startswith("not ")) for claim in case.premises}


def _draw_claims(chance, sides):
    texts = sorted(set(drawing.statements("abcde", chance, 4, sides)))
    return Case(
        premises=tuple(chance.choice(["", "not "]) + text for text in texts), options=_options(chance)
    )


def draw_statements(chance):
    return _draw_claims(chance, sides=1)


def statements(case):
    chance = random.Random(case.options["style"])
    lines = [
        _notation(_renamed(case, claim), not claim.startswith("not "), chance) for claim in case.premises
    ]
    if chance.random() < 0.5:
        return _read_back(case, lines, lambda: _claims_read(lines), _expected(case))
    text = chance.choice(["", "# Results\n"]) + chance.choice(["\n", "\n\n", "  # seen\n"]).join(lines)
    with saved("premises.txt", _as_saved(text, chance)) as path:
        return _read_back(case, text, lambda: _claims_read(path), _expected(case))


def draw_log(chance):
    return _draw_claims(chance, sides=0)


_HEADERS = [("x", "y"), ("var1", "var2"), ("node1", "node2"), ("X", "Y"), ("from", "to")]
_RESULTS = {
    "p": (["0.05", "0.001", "1e-8", "< 2.2e-16", "0"], ["0.051", "0.5", "1", "6e-2"]),
    "independent": (["FALSE", "no", "0"], ["TRUE", "yes", "1"]),
}


def log(case):
    chance = random.Random(case.options["style"])
    separator, result = chance.choice(",;\t"), chance.choice(list(_RESULTS))
    is_plain = all(name.isidentifier() for name in case.options["names"])
    as_set = chance.choice(
        [
            repr,
            lambda s: repr(tuple(s)),
            lambda s: f"c({json.dumps(s, ensure_ascii=False)[1:-1]})" if s else "NA",
        ]
        + [joiner.join for joiner in (", ", " ", "+", ";")] * is_plain
    )
    rows = [[*chance.choice(_HEADERS), chance.choice(["given", "S", "Z", "cond", "sepset"]), result]]
    for claim in case.premises:
        [x], [y], given = _renamed(case, claim)
        rows.append([x, y, as_set(given), chance.choice(_RESULTS[result][not claim.startswith("not ")])])
    order = chance.sample(range(4), 4) if chance.random() < 0.3 else range(4)
    text = "\n".join(separator.join(cell(row[place], separator) for place in order) for row in rows)
    with saved("log.csv", _as_saved(text, chance)) as path:
        return _read_back(
            case, text, lambda: _claims_read(path), _expected(case), is_ambiguous=as_set(["a", "b"]) == "a b"
        )
