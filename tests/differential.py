"""A seeded hunt for wrong verdicts: the engines against each other, the naive oracles and the kernel.

Run `python -m tests.differential COUNT [FIRST_SEED]`. A case that fails is shrunk, and printed in a form
that `run` takes, to be kept as a test.
"""

import json
import random
import sys
import traceback
from typing import NamedTuple

from msgspec import structs

import reasoner as r
from reasoner.graphs.markov import properties_of
from reasoner.questions.check import comparison_of, decided
from tests import mixed_oracles, oracles, worlds
from tests.mixed_oracles import Mixed
from tests.oracles import EXTENSIONS


class Case(NamedTuple):
    question: str
    axioms: tuple[str, ...]
    goal: str
    premises: tuple[str, ...] = ()
    graph: Mixed | None = None
    start: str | None = None


def _statement(names, chance):
    a, b, *others = chance.sample(names, len(names))
    parts = [a], [b], [], []
    for name in others:
        chance.choices(parts, [1, 1, 2, 2])[0].append(name)
    return str(r.Statement(*map(frozenset, parts[:3])))


def draw(seed):
    chance = random.Random(seed)
    question = chance.choices(list(_QUESTIONS), [30, 6, 6, 6, 30, 14, 8, 10, 5, 5, 5])[0]
    if question in _SETTINGS:
        setting = chance.choice(_SETTINGS[question])
        return Case(question, (setting,), "", worlds.random_log(setting, chance))
    size = chance.randint(7, 9) if question == "large" and seed % 4 == 0 else chance.choice([3, 4, 4, 5])
    size = chance.randint(4, 7) if question == "separated" else size
    is_partial = question in ("prove", "derive", "check") and size < 5 and chance.random() < 0.3
    axioms = (
        tuple(a for a in oracles.AXIOMS if chance.random() < 0.6) if is_partial else chance.choice(EXTENSIONS)
    )
    names = "abcdefghi"[:size]
    goal = _statement(names, chance)
    if question in ("separated", "check", "large"):
        kind = chance.choice([kind for kind in mixed_oracles.MARKS if kind != "dual-amp"])
        graph = mixed_oracles.random_graph(kind, size, chance)
        return Case(question, axioms, goal, graph=graph, start=chance.choice(properties_of(kind)))
    premises = [_statement(names, chance) for _ in range(chance.randint(1, 6))]
    if question == "cases":
        premises += [
            f"{chance.choice(['', 'not '])}{_statement(names, chance)} or {_statement(names, chance)}"
        ]
    elif chance.random() < 0.5:  # A random goal seldom follows.
        closure = oracles.closure(map(_sets, premises), axioms)
        goal = chance.choice(sorted(str(r.Statement(*triple)) for triple in closure))
    return Case(question, axioms, goal, tuple(premises))


def _sets(text):
    return r.parse_statement(text).sets


def _engines(case):
    return ["z3", "diagram"] if case.axioms in EXTENSIONS else ["z3"]


def _truth(answer):
    """The verdict, once its certificate has been written, read back and checked."""
    assert r.verify(answer.to_json()).verdict == "yes" or answer.evidence.kind == "computation"
    return bool(answer)


def _prove(case):
    expected = _sets(case.goal) in oracles.closure(map(_sets, case.premises), case.axioms)
    for engine in _engines(case):
        assert _truth(r.prove(case.goal, case.premises, axioms=case.axioms, engine=engine)) == expected


def _derive(case):
    expected = oracles.counted(oracles.closure(map(_sets, case.premises), case.axioms), case.axioms)
    for engine in _engines(case):
        model = r.derive(case.premises, axioms=case.axioms, engine=engine)
        assert oracles.counted([s.sets for s in model], case.axioms) == expected and model.count() == len(
            expected
        )


def _cases(case):
    plain = [_sets(premise) for premise in case.premises if " or " not in premise]
    branches = [plain]
    for options in (premise.split(" or ") for premise in case.premises if " or " in premise):
        branches = [[*plain, _sets(option)] for option in options if not option.startswith("not ")]
        denied = [_sets(option[4:]) for option in options if option.startswith("not ")]
        branches += [plain for triple in denied if triple not in oracles.closure(plain, case.axioms)]
    expected = all(_sets(case.goal) in oracles.closure(branch, case.axioms) for branch in branches)
    assert _truth(r.prove(case.goal, case.premises, axioms=case.axioms)) == expected


def _check(case):
    graph, sketch = r.Graph.parse(str(case.graph), case.graph.kind), case.graph
    try:
        answers = [r.check(graph, case.start, axioms=case.axioms, engine=engine) for engine in _engines(case)]
    except r.InputError:
        assert case.start == "pairwise" and sketch.kind in ("admg", "mixed")
        return
    separations = {t for t in oracles.all_triples(sketch.nodes) if mixed_oracles.separated(sketch, *t)}
    premises = separations if case.start == "global" else {s.sets for s in graph.markov(case.start)}
    counts = [
        len(oracles.counted(model, case.axioms))
        for model in (oracles.closure(premises, case.axioms), separations)
    ]
    assert premises <= separations
    for answer in answers:
        assert (_truth(answer), answer.derived, answer.required) == (counts[0] == counts[1], *counts)
    _by_shortcuts(answers[0], case)


def _by_shortcuts(answer, case):
    """The theorem or basis of a large graph has the same verdict, and no theorem backs a false yes."""
    asked = answer.question
    if comparison_of(asked).by_proof(asked.rules):
        short = decided(asked, comparison_of(asked), "auto")
        assert short.verdict == answer.verdict
        assert r.verify(structs.replace(short, criterion=answer.criterion)).verdict != "no"
    name = f"{case.graph.kind}_{case.start}".replace("-", "_")
    forged = {"format": 1, "command": "check", "verdict": "yes", "criterion": answer.criterion}
    forged["question"] = json.loads(answer.to_json())["question"]
    forged["evidence"] = {"kind": "theorem", "result": "", "source": "", "lean": name}
    assert answer.verdict == "yes" or r.verify(json.dumps(forged)).verdict == "no"


def _separated(case):
    graph, sets = r.Graph.parse(str(case.graph), case.graph.kind), _sets(case.goal)
    expected = mixed_oracles.separated(case.graph, *sets)
    assert _truth(r.separated(graph, case.goal)) == graph.separated(*sets) == expected
    assert graph.separated_many([sets] * 40) == [expected] * 40


def _implies(case):
    """What the axioms give is true; and what is true of a larger class is true of a smaller."""
    by_axioms = _sets(case.goal) in oracles.closure(map(_sets, case.premises))
    for within in "discrete", "gaussian" if "S6" in case.axioms else "positive":
        answer = r.implies(case.goal, case.premises, within=within, timeout=2)
        assert answer.verdict == "yes" or not by_axioms
        by_axioms = answer.verdict != "unknown" and _truth(answer)


def _large(case):
    """Constructed proofs and the other shortcuts for many variables, against the plain closure."""
    graph = r.Graph.parse(str(case.graph), case.graph.kind)
    start = "local" if "local" in properties_of(graph.kind) else "global"
    question = {"graph": graph, "from_": start, "axioms": case.axioms}
    expected = case.goal in r.derive(**question, engine="z3" if len(graph.nodes) == 7 else "diagram")
    assert _truth(r.prove(case.goal, **question)) == expected


def _names_all_four(case):
    """Shrinking may lose a variable, and graphs on three nodes are not those of the oracle."""
    return all(any(name in claim.replace("not", "") for claim in case.premises) for name in worlds.NAMES)


def _consistent(case):
    if _names_all_four(case):
        worlds.assert_as_brute_force(case.premises, *case.axioms)


def _knowledge(case):
    worlds.assert_knowledge_as_brute_force(case.premises, *case.axioms)


def _within_kind(case):
    if _names_all_four(case):
        worlds.assert_implies_as_brute_force(case.premises, *case.axioms)


def _chaining(case):
    """Results about other variables take the question to forward chaining, and change no answer."""
    *premises, goal = case.premises
    padding = [f"not x{i} _||_ x{i + 1} | y{j}" for i in range(10) for j in range(10)]
    models = worlds.worlds(*case.axioms)
    for claim in premises:
        models = models[worlds.having(models, claim)]
    answer = r.prove(goal, [*premises, *padding], axioms=case.axioms)
    assert _truth(answer) == worlds.having(models, goal).all()
    if len(models):
        members = {str(s) for s in r.derive([*premises, *padding], axioms=case.axioms)}
        texts = (str(r.Statement(*triple)) for triple in worlds.QUERIES)
        assert members == {text for text in texts if worlds.having(models, text).all()}


_SETTINGS = {
    "consistent": [*worlds.FAMILIES, *worlds.KINDS],
    "knowledge": list(worlds.FAMILIES),
    "within_kind": worlds.KINDS,
    "chaining": list(worlds.FAMILIES),
}
_QUESTIONS = {
    f.__name__[1:]: f
    for f in (
        _prove,
        _derive,
        _cases,
        _check,
        _separated,
        _implies,
        _large,
        _consistent,
        _knowledge,
        _within_kind,
        _chaining,
    )
}


def run(case):
    _QUESTIONS[case.question](case)


def fails(case):
    try:
        run(case)
    except Exception:
        return True
    return False


def shrunk(case):
    """Drop premises and edges for as long as the case still fails."""
    edges = case.graph.edges if case.graph else ()
    smaller = [
        case._replace(premises=case.premises[:i] + case.premises[i + 1 :]) for i in range(len(case.premises))
    ]
    smaller += [
        case._replace(graph=case.graph._replace(edges=edges[:i] + edges[i + 1 :])) for i in range(len(edges))
    ]
    return next((shrunk(other) for other in smaller if fails(other)), case)


def main(count, first=0):
    failures = 0
    for seed in range(first, first + count):
        try:
            run(case := draw(seed))
        except Exception:
            failures += 1
            print(f"seed {seed}: {traceback.format_exc(limit=-2)}    {shrunk(case)!r},", flush=True)
    print(f"{count:,} cases from seed {first:,}: {failures} failed")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
