"""What follows by axioms: `prove`, `derive`, `sufficiency`, `rules` and a model's operations."""

from itertools import product

import numpy as np

import reasoner as r
from tests import markov_oracles, oracles, rule_oracles, worlds
from tests.differential import drawing
from tests.differential.cases import Case, agreed, refused, saved, unordered, variables_of, verified
from tests.oracles import EXTENSIONS, SEMIGRAPHOID, read


def closed(triples, axioms):
    """As an answer counts it. Whole triples, which owe nothing to Matúš, serve wherever they are few."""
    variables = variables_of(triples)
    if axioms in EXTENSIONS and len(variables) > 4:
        return oracles.elementary_closure(triples, variables, axioms)
    return oracles.counted(oracles.closure(triples, axioms), axioms)


def has(model, triple, axioms=SEMIGRAPHOID):
    return oracles.elementary_parts(triple) <= model if axioms in EXTENSIONS else triple in model


def _draw(chance, sizes, engines, partial=0.0):
    names = drawing.LETTERS[: chance.choice(sizes)]
    axioms, premises = (
        drawing.axioms(chance, partial * (len(names) < 5)),
        drawing.statements(names, chance, 6),
    )
    goals = [drawing.statement(names, chance) for _ in range(1 + (chance.random() < 0.15))]
    if chance.random() < 0.55:  # A random goal seldom follows.
        model = closed(list(map(read, premises)), axioms)
        plain = {part for premise in premises for part in oracles.elementary_parts(read(premise))}
        goals[0] = drawing.one_of(model - plain or model, chance)
    engine = chance.choice(engines) if axioms in EXTENSIONS else "auto"
    return Case(" and ".join(goals), premises, axioms=axioms, engine=engine)


def draw_prove(chance):
    return _draw(chance, [3, 4, 4, 5, 5, 6], ["auto", "diagram"])


def draw_prove_by_z3(chance):
    return _draw(chance, [3, 4, 4, 5, 5, 6, 7], ["z3"], partial=0.3)


def prove(case):
    model = closed(case.triples, case.axioms)
    truth = all(has(model, read(goal), case.axioms) for goal in case.goal.split(" and "))
    return agreed(r.prove(case.goal, case.premises, axioms=case.axioms, engine=case.engine), truth)


def draw_derive(chance):
    return _draw(chance, [3, 4, 4, 5], ["auto", "auto", "diagram", "z3"], partial=0.15)


def derive(case):
    expected = closed(case.triples, case.axioms)
    model = r.derive(case.premises, axioms=case.axioms, engine=case.engine)
    assert oracles.counted([s.sets for s in model], case.axioms) == expected
    assert model.count() == len(expected)
    return verified(model.answer()).verdict


def draw_operations(chance):
    names = drawing.LETTERS[: chance.choice([4, 5])]
    steps = tuple(chance.choice(["dual", "marginal", "conditional"]) for _ in range(chance.randint(1, 2)))
    options = {"variables": chance.sample(names, len(names)), "steps": steps}
    return Case(premises=drawing.statements(names, chance, 5), axioms=drawing.axioms(chance), options=options)


def operations(case):
    names, expected = case.options["variables"], closed(case.triples, case.axioms)
    model = r.derive(case.premises, axioms=case.axioms, variables=names)
    for step in case.options["steps"]:
        if step == "dual":
            model, expected = model.dual(), {(a, b, frozenset(names) - a - b - c) for a, b, c in expected}
            continue
        gone, *names = names
        model = model.marginal(names) if step == "marginal" else model.conditional([gone])
        given = {gone} if step == "conditional" else set()
        expected = {
            (a, b, c) for a, b, c in markov_oracles.elementary_triples(names) if (a, b, c | given) in expected
        }
    assert unordered(model) == expected and model.count() == len(expected)
    return verified(model.answer()).verdict


def draw_cases(chance):
    setting = chance.choice(list(worlds.FAMILIES))
    goal, *premises = worlds.random_log(setting, chance, most=6)
    options = [f"{chance.choice(['', '', 'not '])}{drawing.statement('abcd', chance, 0.3)}" for _ in range(2)]
    case = Case(goal, (*premises, " or ".join(options)), setting=setting)
    if chance.random() < 0.4:
        sure = common_to(models_of(case))
        return case._replace(goal=drawing.one_of(sure, chance)) if sure else case
    return case


def models_of(case):
    """The models on four variables that have the premises."""
    models = worlds.worlds(case.setting)
    for claim in case.premises:
        models = models[worlds.having(models, claim)]
    return models


def common_to(models):
    bits = int(np.bitwise_and.reduce(models))
    return {triple for triple in worlds.QUERIES if bits & worlds.BIT[triple]}


def cases(case):
    truth = worlds.having(models_of(case), case.goal).all()
    return agreed(r.prove(case.goal, case.premises, axioms=case.setting), truth)


def chaining(case):
    """Results about other variables take the question to forward chaining, and change no answer."""
    premises = [*case.premises, *(f"not x{i} _||_ x{i + 1} | y{j}" for i in range(10) for j in range(10))]
    if len(models := models_of(case)):
        assert unordered(r.derive(premises, axioms=case.setting)) == common_to(models)
    return agreed(r.prove(case.goal, premises, axioms=case.setting), worlds.having(models, case.goal).all())


def draw_from_graph(chance):
    kind = chance.choice([*markov_oracles.PROPERTIES, "ug", "dag"])
    graph = drawing.graph(kind, chance.choice([4, 5, 5, 6, 6, 7, 8]), chance)
    starts = markov_oracles.PROPERTIES[kind]
    goals = [drawing.statement(graph.nodes, chance) for _ in range(chance.choice([1, 8, 8]))]
    goal = next((text for text in goals if markov_oracles.separated(graph, *read(text))), goals[0])
    start, engine = chance.choice([starts[0], chance.choice(starts)]), chance.choice(["auto", "auto", "z3"])
    return Case(goal, graph=graph, start=start, axioms=drawing.axioms(chance), engine=engine)


def from_graph(case):
    def ask():
        graph = case.public_graph()
        return r.prove(case.goal, graph=graph, from_=case.start, axioms=case.axioms, engine=case.engine)

    if markov_oracles.lacks(case.graph, case.start):
        return refused(ask)
    model = closed(markov_oracles.markov(case.graph, case.start), case.axioms)
    return agreed(ask(), has(model, read(case.goal)))


def _instances(rule):
    """With one variable or none for each letter, which for S1–S6 settles all sets."""
    for premises, [conclusion] in rule_oracles.clauses(rule):
        letters = variables_of([*premises, conclusion])
        for empty in oracles.subsets(letter for letter in letters if letter.isupper()):
            triples = [tuple(frozenset(side) - empty for side in s) for s in (conclusion, *premises)]
            if all(a and b for a, b, _ in triples):
                yield triples


def _gives(axioms, rule):
    return all(goal in oracles.closure(premises, axioms) for goal, *premises in _instances(rule))


def random_rule(chance):
    """On sets. Half have a conclusion that S1–S6 give when no set is empty."""
    premises = [drawing.statement("ABCD", chance) for _ in range(chance.randint(1, 3))]
    goal = drawing.statement("ABCD", chance)
    if chance.random() < 0.6:
        goal = drawing.one_of(oracles.closure(map(read, premises), oracles.AXIOMS), chance)
    return f"{' and '.join(premises)} => {goal}"


def draw_rule(chance):
    return Case(random_rule(chance), axioms=drawing.axioms(chance))


def rule(case):
    return agreed(r.prove(rule=case.goal, axioms=case.axioms), _gives(case.axioms, case.goal))


def draw_rules(chance):
    return Case(premises=tuple(random_rule(chance) for _ in range(2)), axioms=drawing.axioms(chance))


def rules(case):
    """The rules of a file, against a closure under the axioms and the other rules."""

    def is_redundant(number):
        rest = list(case.premises)
        text = rest.pop(number)
        others = [each for other in rest for each in _instances(other)]
        for goal, *premises in _instances(text):
            variables, model, before = variables_of([goal, *premises]), set(premises), None
            uses = [use for other in others for use in _substitutions(other, variables)]
            while model != before:
                before = oracles.closure(model, case.axioms)
                model = before | {new for new, *needed in uses if before.issuperset(needed)}
            if goal not in model:
                return False
        return True

    lines = [f"rule mine{number}: {text}\n" for number, text in enumerate(case.premises)]
    with saved("own.rules", "".join(lines).encode()) as path:
        answer = verified(r.rules(path, axioms=case.axioms, timeout=5))
    for number in range(len(case.premises)):
        if f"mine{number}" not in (answer.undecided or ()):
            assert (f"mine{number}" in answer.redundant) == is_redundant(number), answer
    return "unknown" if answer.undecided else "yes" if answer.redundant else "no"


def _substitutions(triples, variables):
    """Each way to put disjoint sets of the variables, none empty, for the letters."""
    letters = variables_of(triples)
    for owners in product([None, *letters], repeat=len(variables)):
        if set(letters) <= set(owners):
            pairs = list(zip(variables, owners, strict=True))
            yield [
                tuple(frozenset(v for v, x in pairs if x in side) for side in triple) for triple in triples
            ]


def draw_sufficiency(chance):
    if chance.random() < 0.5:
        premises = tuple(sorted(set(drawing.statements("abcd", chance, 3))))
        return Case(drawing.one_of(oracles.closure(map(read, premises), oracles.AXIOMS), chance), premises)
    kind = chance.choice(["ug", "dag", "bidirected", "lwf", "amp", "mvr"])
    return Case(graph=drawing.graph(kind, 4, chance), start=chance.choice(markov_oracles.PROPERTIES[kind]))


def sufficiency(case):
    if case.graph:
        premises, goals = (markov_oracles.markov(case.graph, name) for name in (case.start, "global"))
        answer = r.sufficiency(case.public_graph(), case.start)
    else:
        premises, goals = case.triples, {read(case.goal)}
        answer = r.sufficiency(goal=case.goal, premises=case.premises)
    least = []
    for axioms in oracles.subsets(oracles.AXIOMS):
        if not any(fewer < axioms for fewer in least) and goals <= oracles.closure(premises, axioms):
            least.append(axioms)
    assert set(map(frozenset, answer.minimal or ())) == set(least), answer
    return agreed(answer, least)
