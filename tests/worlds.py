"""Consistency by brute force: every model and every graph on four variables, each as 24 bits."""

from functools import cache
from itertools import combinations, permutations, product
from pathlib import Path

import numpy as np

import reasoner as r
from tests import mixed_oracles, oracles

NAMES = "abcd"
QUERIES = [oracles.triple(*query) for query in mixed_oracles.elementary_queries(NAMES)]
BIT = {oracles.unordered(triple): 1 << place for place, triple in enumerate(QUERIES)}

#: As in the usual table. A premise or a conclusion is its pair and the rest of what is given.
_RULES = {
    "S4": [(["ab", "acb"], ["ac"]), (["ab", "acb"], ["abc"])],
    "S5": [(["abc", "acb"], ["ab"])],
    "S6": [(["ab", "ac"], ["abc"])],
    "weak-transitivity": [(["ab", "abc"], ["ac", "bc"])],
}
FAMILIES = {
    "semigraphoid": ["S4"],
    "graphoid": ["S4", "S5"],
    "compositional-graphoid": ["S4", "S5", "S6"],
    "gaussoid": list(_RULES),
    "+weak-transitivity": ["S4", "weak-transitivity"],
}
KINDS = [kind for kind in mixed_oracles.MARKS if kind != "dual-amp"]
#: Found by a random search, and with them the number of models is that of `count`.
_SEVERAL_EDGES = [
    "a -- d; a -> d; c -> d; b <-> d",
    "b -> c; c -> b; a <-> c; b <-> d",
    "b -- d; b <-> d; c -> d; a <-> b",
]
#: The rules in encodings/ cut each class out of this family. The tests hold the numbers to published ones.
CLASSES = {"discrete": "semigraphoid", "positive": "discrete", "gaussian": "gaussoid"}


@cache
def published_rules(within):
    """Each as its premises and its conclusions, on the four variables."""
    lines = (Path(__file__).parents[1] / "encodings" / f"{within}.rules").read_text().splitlines()
    texts = [line.partition(":")[2].replace("L", "") for line in lines if line.startswith("rule")]
    if within == "positive":
        texts += [f"a _||_ b | c {d} and a _||_ c | b {d} => a _||_ b | {d}" for d in ("", "d")]
    return [[list(map(oracles.read, side.split(" and "))) for side in text.split("=>")] for text in texts]


def renamed(triple, order):
    return oracles.unordered(oracles.triple(*([order[NAMES.index(v)] for v in side] for side in triple)))


@cache
def _mask(text):
    return sum({BIT[part] for part in oracles.elementary_parts(oracles.read(text))})


@cache
def worlds(setting):
    """The models of a family of axioms, of a class of distributions, or of the graphs of a kind."""
    if setting in KINDS:
        return np.array(sorted({model for graph in _graphs(setting) for model in _renamed(graph)}))
    if setting in CLASSES:
        found = worlds(CLASSES[setting])
        for (premises, conclusions), order in product(published_rules(setting), permutations(NAMES)):
            before, after = (sum({BIT[renamed(s, order)] for s in side}) for side in (premises, conclusions))
            found = found[(found & before != before) | (found & after == after)]
        return found
    found = np.arange(1 << 24, dtype=np.uint32) if setting == "semigraphoid" else worlds("semigraphoid")
    for (*letters, last), is_given in ((order, x) for order in permutations(NAMES) for x in (False, True)):

        def bits(patterns, letters=letters, more=last * is_given):
            spelt = ([letters["abc".index(x)] for x in pattern] for pattern in patterns)
            return sum(BIT[oracles.unordered(oracles.triple(i, j, [*rest, *more]))] for i, j, *rest in spelt)

        for premises, alternatives in (clause for rule in FAMILIES[setting] for clause in _RULES[rule]):
            found = found[(found & bits(premises) != bits(premises)) | (found & bits(alternatives) != 0)]
    return found


def _graphs(kind):
    """With one edge to a pair. Only for `mixed` do several edges give more models, of these three types."""
    yield from mixed_oracles.unlabelled(kind, NAMES)
    for text in _SEVERAL_EDGES if kind == "mixed" else ():
        yield mixed_oracles.Mixed(kind, tuple(NAMES), tuple(tuple(edge.split()) for edge in text.split(";")))


def _renamed(graph):
    having = [triple for triple, holds in zip(QUERIES, mixed_oracles.model(graph), strict=True) if holds]
    for order in permutations(NAMES):
        new = dict(zip(NAMES, order, strict=True)).get
        yield sum(BIT[oracles.unordered(oracles.triple(*(map(new, s) for s in triple)))] for triple in having)


def having(models, claim):
    """For each model, whether it has the claim, which is text."""
    result = np.zeros(len(models), dtype=bool)
    for option in str(claim).split(" or "):
        mask = _mask(option.removeprefix("not "))
        result |= (models & mask == mask) != option.startswith("not ")
    return result


def can_hold(models, claims):
    return bool(
        np.logical_and.reduce([np.ones(len(models), bool), *(having(models, c) for c in claims)]).any()
    )


def random_log(setting, chance, most=14):
    """Results from one of the models, with some turned round. Together they name all four variables."""
    model, claims = worlds(setting)[[chance.randrange(len(worlds(setting)))]], []
    for number in range(chance.randint(2, most)):
        names = chance.sample(NAMES, 4)
        side, size = 2 + (chance.random() < 0.1), 4 if number == 0 else chance.randint(2, 4)
        text = str(r.Statement(*map(frozenset, (names[:1], names[1:side], names[side:size]))))
        holds = having(model, text)[0] != (chance.random() < 0.25)
        claims.append(text if holds else f"not {text}")
        if number and chance.random() < 0.07:
            claims[-2:] = [" or ".join(claims[-2:])]
    return tuple(claims)


def keywords(setting):
    return {"within": setting} if setting not in FAMILIES else {"axioms": setting}


def assert_as_brute_force(claims, setting, **options):
    models = worlds(setting)
    answer = r.consistent(claims, redundant=True, **keywords(setting), **options)
    claims = answer.question.premises if hasattr(claims, "columns") else claims
    assert answer.checked and r.verify(answer.to_json()) and answer.redundant is not None
    return assert_is_right(answer, claims, models)


def assert_is_right(answer, claims, models):
    """The verdict of `consistent`, its conflicts, what it drops, and what it finds redundant if asked."""
    assert bool(answer) == can_hold(models, claims)
    kept, redundant = [], []
    for claim in () if answer.redundant is None else answer.question.premises:
        possible = np.logical_and.reduce([np.ones(len(models), bool), *(having(models, c) for c in kept)])
        if having(models, claim)[possible].all():
            redundant.append(claim)
        elif having(models, claim)[possible].any():
            kept.append(claim)
    assert list(answer.redundant or ()) == redundant
    if not answer:
        for conflict in answer.conflicts:
            assert not can_hold(models, conflict)
            assert all(can_hold(models, fewer) for fewer in combinations(conflict, len(conflict) - 1))
        assert list(map(len, answer.conflicts)) == sorted(map(len, answer.conflicts))
        premises, weights = answer.question.premises, answer.question.weights or [1] * len(claims)
        costs = sum(weight * ~having(models, claim) for claim, weight in zip(premises, weights, strict=True))
        dropped = sum(weight for claim, weight in zip(premises, weights, strict=True) if claim in answer.drop)
        assert answer.optimal and abs(dropped - costs.min()) < 1e-9
        assert can_hold(models, [claim for claim in premises if claim not in answer.drop])
    return answer


def assert_knowledge_as_brute_force(claims, setting):
    models, known = worlds(setting), r.Knowledge(axioms=setting)
    for claim in claims:
        verdicts = having(models, claim)
        assert known.status(claim) == (True if verdicts.all() else None if verdicts.any() else False)
        conflict = known.add(claim)
        assert (conflict is None) == verdicts.any()
        if conflict is None:
            models = models[verdicts]
        else:
            assert not can_hold(worlds(setting), conflict) and set(conflict[:-1]) <= set(known)
            assert all(
                can_hold(worlds(setting), fewer) for fewer in combinations(conflict, len(conflict) - 1)
            )
    assert known.is_exact


def assert_implies_as_brute_force(claims, kind):
    *premises, goal = claims
    models = worlds(kind)
    for claim in premises:
        models = models[having(models, claim)]
    answer = r.implies(goal, premises, within=kind)
    assert bool(answer) == having(models, goal).all() and answer.checked
    assert (answer.graph is None) == bool(answer) and r.verify(answer.to_json())
