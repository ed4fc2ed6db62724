"""Distributions: `implies`, functions as premises, `fit`, `derive --table` and `represent`."""

from functools import cache, partial
from itertools import product

import reasoner as r
from tests import distribution_oracles, markov_oracles, oracles, worlds
from tests.differential import drawing
from tests.differential.axioms import closed, has, models_of
from tests.differential.cases import Case, agreed, unordered, variables_of, verified
from tests.oracles import read, spell
from tests.worlds import CLASSES, NAMES

_SECONDS = 3


@cache
def _true_rules(within):
    """Premises and a goal on four variables, which S1–S4 do not prove."""
    rules = [rule for source in sorted({within, "discrete"}) for rule in worlds.published_rules(source)]
    found = [(list(map(spell, before)), spell(goal)) for before, after in rules for goal in after]
    own = []
    if within != "discrete":
        own += [(["a _||_ b | c", "a _||_ c | b"], "a _||_ b, c")]
        own += [(["a _||_ b | c, d", "a _||_ c | b, d", "a _||_ d | b, c"], "a _||_ b")]
    if within == "gaussian":
        own += [
            (["a _||_ b", "a _||_ c"], "a _||_ b | c"),
            (["a _||_ b | d", "a _||_ c | d"], "a _||_ b, c | d"),
        ]
        own += [(["a _||_ b", "a _||_ b | c"], "a _||_ c or b _||_ c")]
        own += [(["a _||_ b | d", "a _||_ b | c, d", "not a _||_ c | d"], "b _||_ c | d")]
    return found + own * 6


def _substituted(claim, sets, given=()):
    options = []
    for option in claim.split(" or "):
        a, b, c = ([v for letter in side for v in sets[letter]] for side in read(option.removeprefix("not ")))
        options.append("not " * option.startswith("not ") + spell((a, b, [*c, *given])))
    return " or ".join(options)


def draw_implies(chance):
    """Mostly a true rule, renamed, perhaps with a premise more or less, and perhaps on more variables."""
    within = chance.choice(list(CLASSES))
    premises, goal = chance.choice(_true_rules(chance.choice([within] * 5 + list(CLASSES))))
    premises, names = (
        chance.sample(premises, len(premises)),
        dict(zip(NAMES, chance.sample(NAMES, 4), strict=True)),
    )
    match chance.choice(["as it is", "as it is", "more", "more", "fewer", "other goal", "random"]):
        case "more":
            premises += drawing.statements(NAMES, chance, 2, sides=0.1)
        case "fewer":
            premises.pop()
        case "other goal":
            goal = drawing.statement(NAMES, chance, 0.2)
        case "random":
            goal, *premises = worlds.random_log(within, chance, most=6)
    goal, *premises = (_substituted(claim, names) for claim in (goal, *premises))
    is_plain = not any("not" in claim or " or " in claim for claim in (goal, *premises))
    ways = ["given", "apart", *["set"] * (within != "gaussian")]
    padding = chance.choice(ways) if is_plain and chance.random() < 0.25 else None
    return Case(goal, tuple(premises), setting=within, options={"padding": padding})


def _assert_is_counterexample(answer, goal, premises):
    if answer.evidence.kind in ("distribution", "covariance"):

        def holds(claim):
            return any(
                distribution_oracles.has(answer.evidence, read(o.removeprefix("not ")))
                != o.startswith("not ")
                for o in claim.split(" or ")
            )

        assert all(map(holds, premises)) and not holds(goal), answer


def implies(case):
    """The padding changes no truth: a new variable given throughout, two apart, or a set for a variable."""
    padding = case.options["padding"]
    sets = {name: [name] for name in NAMES} | ({"a": ["a", "e"]} if padding == "set" else {})
    goal, *premises = (_substituted(c, sets, "e" * (padding == "given")) for c in (case.goal, *case.premises))
    premises += ["e _||_ f | a"] * (padding == "apart")
    answer = r.implies(goal, premises, within=case.setting, timeout=_SECONDS if padding else 60)
    _assert_is_counterexample(answer, goal, premises)
    return agreed(answer, worlds.having(models_of(case), case.goal).all(), may_be_open=bool(padding))


def draw_family(chance):
    """The cycles of Studený and of Sullivant. Each is false without its first premise."""
    within, size = chance.choice(list(CLASSES)), chance.randint(4, 6)
    a, *v = chance.sample(drawing.LETTERS, size + 1)
    if within == "gaussian" and chance.random() < 0.6:
        cycle = [f"{v[i - 2]} _||_ {v[i - 1]} | {v[i]}" for i in range(size)]
        goal = f"{v[-2]} _||_ {v[-1]}"
    else:
        cycle, goal = [f"{a} _||_ {v[i - 1]} | {v[i]}" for i in range(size)], f"{a} _||_ {v[0]} | {v[-1]}"
    return Case(goal, tuple(cycle[chance.random() < 0.3 :]), setting=within, options={"size": size})


def family(case):
    answer = r.implies(case.goal, case.premises, within=case.setting, timeout=_SECONDS)
    _assert_is_counterexample(answer, case.goal, case.premises)
    return agreed(answer, len(case.premises) == case.options["size"], may_be_open=True)


def draw_rule(chance):
    case = draw_implies(chance)
    while "not" in case.goal or " or " in case.goal or any("not" in p or " or " in p for p in case.premises):
        case = draw_implies(chance)
    return case._replace(options=None)


def rule(case):
    """In small letters with L after each bar, a rule is true iff it is so with L empty."""
    goal, *premises = (_substituted(c, {v: v for v in NAMES}, "L") for c in (case.goal, *case.premises))
    answer = r.implies(rule=f"{' and '.join(premises)} => {goal}", within=case.setting, timeout=_SECONDS)
    return agreed(answer, worlds.having(models_of(case), case.goal).all(), may_be_open=True)


def draw_function(chance):
    value, *others = chance.sample(NAMES, 4)
    options = {"value": value, "of": sorted(others[: chance.choice([0, 1, 1, 1, 2])])}
    premises = drawing.statements(NAMES, chance, 3, sides=0.5)
    setting = chance.choice(["semigraphoid", "discrete"])
    return Case(drawing.statement(NAMES, chance, 0.2), premises, setting=setting, options=options)


def function(case):
    value, of = case.options["value"], case.options["of"]
    premises = [*case.premises, f"H({value} | {', '.join(of)}) = 0".replace(" | )", ")")]
    rest = set(variables_of([read(case.goal), *case.triples])) - {value, *of}
    triples = case.triples + [oracles.triple([value], rest, of)] * bool(rest)
    follows = has(closed(triples, oracles.SEMIGRAPHOID), read(case.goal))
    if case.setting == "semigraphoid":
        return agreed(r.prove(case.goal, premises), follows)
    answer = r.implies(case.goal, premises, timeout=_SECONDS)
    if answer.verdict == "no":
        _assert_is_counterexample(answer, case.goal, case.premises)
        assert distribution_oracles.is_function(answer.evidence, value, of)
        return verified(answer).verdict
    models = models_of(case._replace(premises=tuple(map(spell, triples))))
    return agreed(answer, worlds.having(models, case.goal).all(), may_be_open=not follows)


def _random_table(dag, order, chance):
    """Of bits, as rows with whole weights. Zeros and ties make many of them unfaithful."""
    rows, ones = [({}, 1)], chance.choice([[1, 2, 3, 4], [0, 1, 3, 5], [0, 5]])
    for v in order:
        parents = sorted(dag.step([v], "<-"))
        chances = {
            key: chance.choice(ones if parents else [1, 2]) for key in product((0, 1), repeat=len(parents))
        }
        rows = [
            (row | {v: bit}, weight * share)
            for row, weight in rows
            for one in [chances[tuple(map(row.get, parents))]]
            for bit, share in enumerate([5 - one, one])
            if share
        ]
    return tuple((*(row[v] for v in sorted(order)), weight) for row, weight in rows)


def _random_covariance(dag, order, chance):
    """Small whole coefficients, so that paths often cancel."""
    loadings = {}
    for v in order:
        slopes = {parent: chance.choice([-2, -1, 1, 1, 2]) for parent in sorted(dag.step([v], "<-"))}
        loadings[v] = [
            (u == v) + sum(x * loadings[p][i] for p, x in slopes.items()) for i, u in enumerate(order)
        ]
    rows = [loadings[v] for v in sorted(order)]
    return tuple(tuple(sum(x * y for x, y in zip(one, other, strict=True)) for other in rows) for one in rows)


def draw_distribution(chance):
    dag = drawing.graph("dag", 4, chance)
    order = sorted(dag.nodes, key=lambda v: len(dag.reach([v], "<-")))
    graph = dag if chance.random() < 0.4 else drawing.graph(chance.choice(drawing.KINDS), 4, chance)
    if chance.random() < 0.5:
        return Case(premises=_random_table(dag, order, chance), graph=graph, setting="table")
    return Case(premises=_random_covariance(dag, order, chance), graph=graph, setting="covariance")


def _given(case):
    """The distribution as a keyword, and its elementary statements."""
    header = [*NAMES, "count"] if case.setting == "table" else NAMES
    text = "\n".join(",".join(map(str, row)) for row in (header, *case.premises))
    if case.setting == "table":
        holds = partial(
            distribution_oracles.table_has, NAMES, case.premises, [row[-1] for row in case.premises]
        )
    else:
        holds = partial(distribution_oracles.gaussian_has, NAMES, case.premises)
    return {case.setting: text}, set(filter(holds, worlds.QUERIES))


def fit(case):
    (keyword, statements), separations = _given(case), markov_oracles.model(case.graph)
    answer = r.fit(case.public_graph(), **keyword)
    assert answer.faithful == (separations == statements), answer
    return agreed(answer, separations <= statements)


def derive(case):
    keyword, statements = _given(case)
    model = r.derive(**keyword, variables=list(NAMES))
    assert unordered(model) == statements
    return verified(model.answer()).verdict


def draw_represent(chance):
    graph = drawing.graph(chance.choice(drawing.KINDS), 4, chance)
    return Case(graph=graph, setting=chance.choice(["gaussian", "gaussian", "discrete"]))


def represent(case):
    answer, model = r.represent(case.public_graph(), case.setting), markov_oracles.model(case.graph)
    if answer.verdict == "yes":
        found = answer.distribution or answer.evidence
        assert {triple for triple in worlds.QUERIES if distribution_oracles.has(found, triple)} == model
    return agreed(answer, sum(map(worlds.BIT.get, model)) in worlds.worlds(case.setting))
