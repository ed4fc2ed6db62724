"""Claims on four variables, against all models: `consistent`, `Knowledge`, `count`, and `--within` a kind."""

from itertools import permutations

import numpy as np

import reasoner as r
from tests import oracles, rule_oracles, worlds
from tests.differential import drawing
from tests.differential.axioms import common_to, models_of, random_rule
from tests.differential.cases import Case, agreed, bare, unordered, verdict, verified
from tests.markov_oracles import model as model_of
from tests.rule_oracles import Way
from tests.worlds import BIT, CLASSES, FAMILIES, KINDS, NAMES, QUERIES


def _draw_log(chance, settings, most):
    setting = chance.choice(list(settings))
    options = {"redundant": chance.random() < 0.2}
    return Case(premises=worlds.random_log(setting, chance, most), setting=setting, options=options)


def draw_under_axioms(chance):
    return _draw_log(chance, FAMILIES, 14)


def draw_in_kind(chance):
    return _draw_log(chance, KINDS, 10)


def draw_in_class(chance):
    return _draw_log(chance, CLASSES, 10)


def _assert_names_all_four(case):
    """Shrinking must not lose a variable, since graphs on three nodes are not those of the oracle."""
    assert all(any(name in claim.replace("not", "") for claim in case.premises) for name in NAMES)


def _assert_graph_has(graph, claims):
    bits = sum(map(BIT.get, model_of(bare(graph))))
    assert bare(graph).fits() and worlds.can_hold(np.array([bits]), claims)


def consistent(case):
    _assert_names_all_four(case)
    answer = r.consistent(case.premises, **worlds.keywords(case.setting), **case.options)
    worlds.assert_is_right(answer, case.premises, worlds.worlds(case.setting))
    if case.setting in KINDS:
        _assert_graph_has(answer.graph, [c for c in answer.question.premises if c not in (answer.drop or ())])
    return verified(answer).verdict


def draw_weighted(chance):
    """A table of tests, each with a p and a weight."""
    tests = (
        (*a, *b, ", ".join(sorted(given)), chance.choice([0.01, 0.05, 0.3]), chance.randint(1, 9))
        for a, b, given in [QUERIES[-1], *chance.sample(QUERIES[:-1], chance.randint(5, 14))]
    )
    return Case(premises=tuple(tests), setting=chance.choice([*FAMILIES, "ug", "dag", "admg"]))


def weighted(case):
    claims = ["not " * (p <= 0.05) + f"{x} _||_ {y} | {given}" for x, y, given, p, _ in case.premises]
    _assert_names_all_four(case._replace(premises=claims))
    text = "x;y;given;p;weight\n" + "\n".join(";".join(map(str, test)) for test in case.premises)
    answer = r.consistent(text, **worlds.keywords(case.setting))
    assert list(answer.question.weights) == [test[-1] for test in case.premises]
    worlds.assert_is_right(answer, claims, worlds.worlds(case.setting))
    return verified(answer).verdict


def knowledge(case):
    worlds.assert_knowledge_as_brute_force(case.premises, case.setting)
    return verdict(len(models_of(case)))


def draw_whole(chance):
    setting = chance.choice([*FAMILIES, *CLASSES, *KINDS])
    bits = int(chance.choice(worlds.worlds(chance.choice([setting, setting, "gaussoid", "semigraphoid"]))))
    bits ^= (chance.random() < 0.3) << chance.randrange(len(QUERIES))
    return Case(
        premises=tuple(oracles.spell(triple) for triple in QUERIES if bits & BIT[triple]), setting=setting
    )


def whole(case):
    answer = r.consistent(case.premises, whole=True, variables=list(NAMES), **worlds.keywords(case.setting))
    return agreed(answer, sum(map(BIT.get, case.triples)) in worlds.worlds(case.setting))


def draw_count(chance):
    """Seldom within `mixed`, which takes seconds."""
    settings = [*FAMILIES, *CLASSES, *(kind for kind in KINDS if kind != "mixed" or chance.random() < 0.05)]
    case = _draw_log(chance, settings, 6)
    return case._replace(options={"up_to": chance.choice([None, None, "renaming", "duality"])})


def _least_images(models, up_to):
    duals = [(a, b, frozenset(NAMES) - a - b - given) for a, b, given in QUERIES]
    least = models
    for images in [QUERIES, duals] if up_to == "duality" else [QUERIES]:
        for order in permutations(NAMES):
            moved = ((models >> place & 1) * BIT[worlds.renamed(t, order)] for place, t in enumerate(images))
            least = np.minimum(least, sum(moved))
    return least


def count(case):
    models, up_to = models_of(case), case.options["up_to"]
    answer = verified(r.count(4, case.premises, **worlds.keywords(case.setting), up_to=up_to))
    assert answer.count == len(set((_least_images(models, up_to) if up_to else models).tolist())), answer
    return verdict(answer.count)


def draw_implies_in_kind(chance):
    setting = chance.choice(KINDS)
    first, *others = worlds.random_log(setting, chance, most=6)
    case = Case(drawing.statement(NAMES, chance, 0.3), (first, *others), setting=setting)
    if chance.random() < 0.6:
        sure = common_to(models_of(case))
        new = sure - common_to(models_of(case._replace(setting="semigraphoid")))
        return case._replace(goal=drawing.one_of(new or sure or QUERIES, chance))
    return case


def implies_in_kind(case):
    _assert_names_all_four(case)
    answer = r.implies(case.goal, case.premises, within=case.setting)
    if answer.verdict == "no":
        _assert_graph_has(answer.graph, [*case.premises, f"not {case.goal}"])
    return agreed(answer, worlds.having(models_of(case), case.goal).all())


def draw_derive_within(chance):
    return Case(
        premises=drawing.statements(NAMES, chance, 4, sides=0.1), setting=chance.choice([*CLASSES, *KINDS])
    )


def derive_within(case):
    model = r.derive(case.premises, within=case.setting, variables=list(NAMES))
    assert unordered(model) == common_to(models_of(case))
    return verified(model.answer()).verdict


def draw_rule_in_kind(chance):
    return Case(random_rule(chance), setting=chance.choice(KINDS))


def rule_in_kind(case):
    """A no must have a graph that breaks the rule. A yes must have none on up to four nodes."""
    answer, way = r.implies(rule=case.goal, within=case.setting), Way(case.setting)
    fewest = rule_oracles.fewest_nodes(case.goal, way)
    if answer.verdict != "no":
        return agreed(answer, fewest is None)
    clause, size = (
        rule_oracles.clauses(answer.question.rule)[answer.evidence.conclusion],
        len(answer.graph.nodes),
    )
    assert rule_oracles.breaks(bare(answer.graph), answer.evidence.sets, clause, way)
    assert not answer.smallest or fewest is None or size <= fewest
    return verified(answer).verdict
