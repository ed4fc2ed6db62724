"""Random changes to the JSON of a certificate."""

import json
from copy import deepcopy

from reasoner.distributions.classes import CLASSES, basic_axioms
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.markov import properties_of
from tests import worlds
from tests.oracles import AXIOMS

JUNK = [None, [], "", "1/0", "9" * 5000, -1, 10**30, "\x1b", "global", "S5"]
RULES = [
    "A _||_ B, D => A _||_ B and D _||_ A | B",
    "A _||_ B => A _||_ B | C",
    "A _||_ B, C => A _||_ B | C",
    "A _||_ B, D => A _||_ B and B _||_ D",
]
#: Of `inspect` and `fit`. The same keys in a question are part of the claim.
_SIDE_FINDINGS = "kind", "edges", "axioms"


def mutants(original, chance, tries):
    for number in range(tries):
        yield (misstated if number % 3 else damaged)(original, chance)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def damaged(original, chance):
    """Any one value is dropped, or replaced by another or by junk."""
    mutant = json.loads(json.dumps(original))
    found = list(places(mutant))
    (owner, key), (donor, its_key) = chance.choice(found), chance.choice(found)
    if chance.random() < 0.25:
        del owner[key]
    else:
        owner[key] = deepcopy(donor[its_key] if chance.random() < 0.4 else chance.choice(JUNK))
    return mutant


def misstated(original, chance):
    """The same evidence, for a claim that is well formed and a little different."""
    mutant = json.loads(json.dumps(original))
    owners = [mutant["question"], mutant.get("truth", {}), mutant.get("graph", {}), *_graphs(mutant)]
    choices = [(owner, key) for owner in owners for key in owner if key in _CHANGES]
    choices += [(mutant, key) for key in mutant if key in _CHANGES and key not in _SIDE_FINDINGS]
    if mutant["command"] == "rules":
        choices = [(mutant, "verdict"), (mutant, "redundant"), (mutant["question"], "axioms")]
    names = _names([mutant["question"], mutant.get("graph")])
    for _ in range(chance.choice([1, 1, 2])):
        owner, key = chance.choice(choices)
        owner[key] = _CHANGES[key](owner[key], owner, names, chance)
    _keep_up_appearances(mutant)
    return mutant


def _graphs(certificate):
    return [graph for key, graph in certificate["question"].items() if key in ("graph", "first", "second")]


def _names(question):
    lists = (owner[key] for owner, key in places(question) if key in ("a", "b", "given", "nodes"))
    return sorted(set().union(*lists))


def _keep_up_appearances(mutant):
    """So that the evidence is looked at, and not only the labels."""
    question, graphs = mutant["question"], _graphs(mutant)
    if graphs and not any("criterion" in graph for graph in graphs):
        mutant["criterion"] = " and ".join(dict.fromkeys(KINDS[graph["kind"]].criterion for graph in graphs))
    if mutant["command"] in ("implies", "consistent") and "within" in question:
        question["axioms"] = list(basic_axioms(question["within"]).names)
    kinds = question.get("kinds", [question["within"]] if {"rule", "within"} <= question.keys() else [])
    if kinds and set(kinds) <= KINDS.keys() and "criterion" not in question:
        mutant["criterion"] = " and ".join(dict.fromkeys(KINDS[kind].criterion for kind in kinds))
    if "lean" in mutant["evidence"]:
        mutant["evidence"]["lean"] = f"{graphs[0]['kind']}_{question['from']}".replace("-", "_")
    if "graph" in mutant and not kinds:
        shown = mutant.get("rest", mutant["evidence"])
        (shown["instances"][0]["evidence"] if "instances" in shown else shown)["model"]["graph"] = deepcopy(
            mutant["graph"]
        )


def _statement(names, chance):
    a, b, *others = chance.sample(names, len(names))
    sets = {"a": [a], "b": [b], "given": []}
    for name in others[:3]:
        sets.get(chance.choice(["a", "b", "given", "given", "none", "none"]), []).append(name)
    return sets


def _claim(old, _owner, names, chance):
    if isinstance(old, list) and old and chance.random() < 0.6:
        options = deepcopy(old)
        chance.choice(options)["holds"] ^= True
        return chance.choice([options, old[1:] or options])
    if isinstance(old, dict) and chance.random() < 0.5:
        others = [name for name in names if name not in old["a"] + old["b"]]
        return old | {"given": sorted(set(old["given"]) ^ set(chance.sample(others, min(len(others), 1))))}
    return _statement(names, chance)


def _some(old, new, chance):
    """One item is dropped, added or replaced."""
    place = chance.randrange(len(old) or 1)
    before, after = old[:place], old[place + 1 :]
    return chance.choice([before + after, [*old, new], [*before, new, *after]])


def _claims(old, owner, names, chance):
    return _some(old, _claim(chance.choice(old or [None]), owner, names, chance), chance)


def _conflicts(old, *rest):
    return [_claims(old[0], *rest), *old[1:]]


def _within(old, owner, names, chance):
    """Only a question on premises may be asked within a kind."""
    return _one_of(*CLASSES, *KINDS if "axioms" in owner else ())(old, owner, names, chance)


def _edges(old, graph, _names, chance):
    u, v = chance.sample(graph["nodes"], 2)
    return _some(old, [u, chance.choice(KINDS[graph["kind"]].edge_types), v], chance)


def _axioms(old, _owner, _names, chance):
    return sorted(set(old) ^ {chance.choice([*old, *AXIOMS, "weak-transitivity"])})


def _sets_of_axioms(old, owner, names, chance):
    return _some(old, _axioms(chance.choice(old or [[]]), owner, names, chance), chance)


def _nodes(old, _owner, names, chance):
    return sorted(set(_some(old, chance.choice(names), chance)))


def _property(_old, question, _names, chance):
    return chance.choice(properties_of(question["graph"]["kind"]))


def _one_of(*values):
    return lambda old, _owner, _names, chance: chance.choice([value for value in values if value != old])


_CHANGES = {
    "verdict": _one_of("yes", "no"),
    "within": _within,
    "separating": _one_of(0, 1),
    "rule": _one_of(*RULES),
    "required": _one_of("1", "2", "8"),
    "goal": _claim,
    "missing": _claim,
    "premises": _claims,
    "goals": _claims,
    "redundant": lambda old, owner, _names, chance: _some(
        old, chance.choice(owner["question"]["asked"]), chance
    ),
    "conflict": _claims,
    "conflicts": _conflicts,
    "drop": _claims,
    "statements": lambda old, owner, names, chance: [_claim(old[0], owner, names, chance)],
    "axioms": _axioms,
    "minimal": _sets_of_axioms,
    "table": lambda old, *rest: {start: _sets_of_axioms(sets, *rest) for start, sets in old.items()},
    "order": lambda old, _owner, _names, chance: chance.sample(old, len(old)),
    "from": _property,
    "to": _property,
    "kind": _one_of(*KINDS),
    "kinds": lambda old, _owner, _names, chance: chance.sample(
        [chance.choice(old), chance.choice(worlds.KINDS)], 2
    ),
    "edges": _edges,
    **dict.fromkeys(["exposure", "outcome", "set", "among"], _nodes),
    "sets": lambda old, *rest: [_nodes(old[0] if old else [], *rest), *old[1:]],
}
