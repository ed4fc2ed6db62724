"""Is what a certificate claims true? This looks at its question, and at none of the kernel's checks.

The oracles decide what they can: separation, a given distribution, and on a few variables S1–S6 and
every graph of a kind. The engines decide the rest. A question that means nothing raises InputError.
"""

import json
from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product

import msgspec
import sympy

import reasoner as r
from reasoner.engines.graphs.model import Property, separated_many
from reasoner.graphs.graph import Graph
from reasoner.graphs.validity import misfit, require_fit
from reasoner.kernel.graph_questions import InspectQuestion, RepresentQuestion
from reasoner.kernel.premise_questions import Entailment, Implication, RulesQuestion
from reasoner.limits import time_limit
from reasoner.questions.entailment import outcome
from reasoner.questions.implies import implies
from reasoner.questions.in_distributions import settled
from reasoner.questions.inspect import obedience
from reasoner.questions.prove import prove
from reasoner.questions.represent import represent
from tests import adjustment_oracles, mixed_oracles, oracles, rule_oracles, worlds
from tests.strategies import decoded

MAX_FOR_ORACLES = 5
CLASS_AXIOMS = {
    "discrete": oracles.SEMIGRAPHOID,
    "positive": (*oracles.SEMIGRAPHOID, "S5"),
    "gaussian": (*oracles.AXIOMS, "weak-transitivity"),
}


def is_true(certificate):
    """Whether the verdict is right, and with it each key that the kernel checks."""
    answer = _given(certificate)
    question = _given(answer["question"])
    with time_limit(60):
        for key in question.keys() & {"graph", "first", "second"}:
            require_fit(_read(question[key], Graph))
        is_right = _COMMANDS[answer["command"]](answer, question, answer["verdict"] == "yes")
        return answer["verdict"] != "unknown" and is_right and _truth_is_right(answer, question)


def _given(keys):
    return {key: value for key, value in keys.items() if value is not None}


def _read(value, kind):
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise r.InputError(str(error)) from None


def _remembered(decide):
    """Many mutants ask the same."""
    cached = lru_cache(maxsize=1024)(lambda text: decide(*json.loads(text)))
    return lambda *arguments: cached(json.dumps(arguments, sort_keys=True))


def _triple(statement):
    return oracles.triple(statement["a"], statement["b"], statement["given"])


def _statement(triple):
    return dict(zip(["a", "b", "given"], map(sorted, triple), strict=True))


def _options(claim):
    options = claim if isinstance(claim, list) else [{"statement": claim, "holds": True}]
    return [(_triple(option["statement"]), option["holds"]) for option in options]


def _premises_of(question, **changes):
    shared = {key: question[key] for key in question.keys() - {"goal", "goals", "to", "within", "weights"}}
    return _given(shared | changes)


# Graphs.


def _separates(graph, triple):
    if graph["kind"] == "dual-amp" or graph.get("criterion") is not None:
        plain = _read(graph, Graph)
        return separated_many(plain, [tuple(map(plain.universe.numbers, triple))])[0]
    sketch = mixed_oracles.Mixed(graph["kind"], tuple(graph["nodes"]), tuple(map(tuple, graph["edges"])))
    return mixed_oracles.separated(sketch, *triple)


def _separates_observed(graph, triple):
    a, b, given = triple
    return _separates(graph, (a, b, given | set(graph.get("selected", ()))))


def _observed(graph):
    return set(graph["nodes"]) - {*graph.get("latent", ()), *graph.get("selected", ())}


@_remembered
def _property(graph, name, order):
    source = Property(plain := _read(graph, Graph), name, tuple(order))
    is_known = name in oracles.PROPERTIES.get(plain.kind, ()) and plain.criterion is None
    if is_known and len(plain.nodes) <= MAX_FOR_ORACLES:
        edges = tuple((v, u) if mark == "<-" else (u, v) for u, mark, v in plain.edges)
        return oracles.markov(oracles.Sketch(plain.kind, plain.nodes, edges), name, order)
    return set(decoded(plain, source.statements(elementary=False)))


# Axioms.


def _has_model(clauses, axioms, facts=frozenset()):
    model = _closure(facts, axioms)
    unmet = [clause for clause in clauses if not any((t in model) == holds for t, holds in clause)]
    fewest = min(([t for t, holds in clause if holds] for clause in unmet), key=len, default=None)
    return fewest is None or any(_has_model(clauses, axioms, facts | {case}) for case in fewest)


_closure = lru_cache(maxsize=256)(oracles.closure)


@_remembered
def _follows(question, goal):
    asked = _read(question | {"goal": goal}, Entailment)
    _ = asked.source, asked.wanted, asked.listed, asked.disjunctions  # These raise if it means nothing.
    if not set(asked.axioms) <= set(oracles.AXIOMS) or len(asked.universe) > MAX_FOR_ORACLES:
        return outcome(asked, "auto")[0]
    facts = _property(question["graph"], asked.start, asked.order) if asked.graph else ()
    clauses = [*map(_options, question.get("premises", [])), *([(t, not x)] for t, x in _options(goal))]
    return not _has_model(clauses, asked.axioms, frozenset(facts))


@_remembered
def _gives_target(question, to):
    target = _property(question["graph"], to, question.get("order", []))
    return all(_follows(question, _statement(triple)) for triple in sorted(target, key=_size))


def _size(triple):
    return sum(map(len, triple)), list(map(sorted, triple))


@_remembered
def _holds_within(question, goal, within):
    if within not in CLASS_AXIOMS:
        return "yes" if _holds_in_graphs(question, goal, within) else "no"
    changes = {"goal": goal, "within": within, "axioms": CLASS_AXIOMS[within], "rules": []}
    return settled(_read(question | changes, Implication), quickly=False)[0]


@_remembered
def _verdict_on_rule(question):
    return prove(_read(question, Entailment), "auto").verdict


@_remembered
def _verdict_within(question):
    return implies(_read(question, Implication)).verdict


# Graphs as unknowns.


def _variables(question, goal):
    if "graph" in question:
        return question["graph"]["nodes"]
    options = (option for claim in [*question.get("premises", []), goal] for option in _options(claim))
    return sorted({name for triple, _ in options for part in triple for name in part})


def _against(question, goal):
    """The clauses that a graph meets if it has the premises and lacks the goal."""
    asked = _read(question | {"goal": goal}, Entailment)
    _ = asked.source, asked.wanted, asked.claims  # These raise if it means nothing.
    facts = _property(question["graph"], asked.start, asked.order) if asked.graph else ()
    return [
        *([(fact, True)] for fact in facts),
        *map(_options, question.get("premises", [])),
        *([(triple, not holds)] for triple, holds in _options(goal)),
    ]


def _holds_in_graphs(question, goal, kind):
    """By the graphs with one edge to a pair. Only for `mixed` do several give a few more models."""
    clauses, names = _against(question, goal), _variables(question, goal)
    if kind not in worlds.KINDS or len(names) > len(worlds.NAMES):
        axioms = {"dual-amp": (), "mixed": oracles.AXIOMS}.get(kind, CLASS_AXIOMS["gaussian"])
        if _follows(question | {"axioms": list(axioms)}, goal):
            return True
        raise r.Undecided("these graphs cannot be listed")
    # A graph on fewer nodes is one on four, in which the others are alone.
    new, spare = dict(zip(names, worlds.NAMES, strict=False)), worlds.NAMES[len(names) :]
    clauses = [[([map(new.get, part) for part in t], holds) for t, holds in clause] for clause in clauses]
    clauses += [[((name, worlds.NAMES.replace(name, ""), ""), True)] for name in spare]
    texts = [
        " or ".join("not " * (not holds) + str(r.Statement(*map(frozenset, t))) for t, holds in clause)
        for clause in clauses
    ]
    return "" in texts or not worlds.can_hold(worlds.worlds(kind), texts)


def _graph_is_right(answer, question, goal, within):
    """The graph that the answer shows, if any, is a plain one of the class, and a counterexample."""
    if "graph" not in answer:
        return True
    graph = _given(answer["graph"])
    return (
        graph["kind"] in (("dag", "admg") if within in CLASS_AXIOMS else (within,))
        and not misfit(_read(graph, Graph), graph["kind"])
        and "criterion" not in graph
        and _observed(graph) == set(graph["nodes"]) == set(_variables(question, goal))
        and all(any(_separates(graph, t) == x for t, x in clause) for clause in _against(question, goal))
    )


def _part(question, premises):
    """These premises alone. One that is always true keeps the other variables, which may connect."""
    names = _variables(question, question.get("goal", []))
    if "graph" in question or not names:
        return _premises_of(question, premises=premises)
    statement = {"a": names[:1], "b": names[1:2], "given": names[2:]}
    either = [{"statement": statement, "holds": holds} for holds in (True, False)]
    return _premises_of(question, premises=[*premises, either])


# Distributions.


def _has(data, triple):
    a, b, c = ([data["variables"].index(name) for name in sorted(part)] for part in triple)
    if data["kind"] == "covariance":
        matrix = sympy.Matrix([list(map(sympy.Rational, row)) for row in data["matrix"]])
        return matrix.extract(a + c, b + c).rank() == len(c)

    def margin(*parts):
        sums = Counter()
        for row, weight in zip(data["rows"], data["weights"], strict=True):
            sums[tuple(tuple(row[v] for v in part) for part in parts)] += Fraction(weight)
        return sums

    abc, ac, bc, given = margin(a, b, c), margin(a, c), margin(b, c), margin(c)
    pairs = (pair for pair in product(ac, bc) if pair[0][1] == pair[1][1])
    return all(abc[x, y, z] * given[z,] == ac[x, z] * bc[y, z] for (x, z), (y, _) in pairs)


@_remembered
def _model(data):
    queries = mixed_oracles.elementary_queries(data["variables"])
    return {oracles.triple(*query) for query in queries if _has(data, query)}


def _separations(graph, nodes, separates):
    queries = (oracles.triple(*query) for query in mixed_oracles.elementary_queries(nodes))
    return set(filter(partial(separates, graph), queries))


# Commands.


def _conflict_is_right(answer, question, follows):
    if "conflict" not in answer:
        return True
    conflict, listed = answer["conflict"], list(map(_options, question.get("premises", [])))
    is_listed = all(_options(claim) in listed for claim in conflict)
    return answer["verdict"] == "yes" and is_listed and follows(_part(question, conflict), [])


def _truth_is_right(answer, question):
    truth, goal = answer.get("truth"), answer.get("missing", question.get("goal"))
    if truth is None or truth["verdict"] == "unknown":
        return True
    return truth["verdict"] == _holds_within(_premises_of(question), goal, truth["within"])


def _conjuncts(question):
    """Each goal, with the premises. Those that are always true keep the variables of the other goals."""
    if not question.get("goals"):
        return [(_premises_of(question), question.get("goal", []))]
    statements = [_statement(triple) for goal in question["goals"] for triple, _ in _options(goal)]
    either = [[{"statement": each, "holds": holds} for holds in (True, False)] for each in statements]
    premises = _premises_of(question, premises=[*question.get("premises", []), *either])
    return [(premises, goal) for goal in question["goals"]]


def _prove(answer, question, yes):
    if "rule" in question:
        return _verdict_on_rule(question) == answer["verdict"]
    follows = all(_follows(*each) for each in _conjuncts(question))
    return follows == yes and _conflict_is_right(answer, question, _follows)


def _in_all_graphs(answer, rule, clauses):
    """A yes is tried on the small graphs. Each clause comes with the ways to read its two parts."""
    if any(
        way.kind not in mixed_oracles.MARKS or way == ("dual-amp", None)
        for _, ways in clauses
        for way in ways
    ):
        raise r.Undecided("these graphs cannot be listed")
    if answer["verdict"] == "yes":
        size = 4 if clauses[0][1][0].table is None else 3
        return not any(rule_oracles.fewest_nodes(rule, *ways, up_to=size) for _, ways in clauses)
    graph, shown = answer["graph"], answer["evidence"]
    sketch = mixed_oracles.Mixed(graph["kind"], tuple(graph["nodes"]), tuple(map(tuple, graph["edges"])))
    clause, ways = clauses[shown["conclusion"]]
    sets = defaultdict(set, shown["sets"])
    return graph["kind"] in [way.kind for way in ways] and rule_oracles.breaks(sketch, sets, clause, *ways)


def _implies(answer, question, yes):
    if "rule" in question and question["within"] in CLASS_AXIOMS:
        return _verdict_within(question) == answer["verdict"]
    if question.get("goals"):
        failing = [each for each in _conjuncts(question) if _holds_within(*each, question["within"]) == "no"]
        return yes != bool(failing) and (
            yes or any(_graph_is_right(answer, *each, question["within"]) for each in failing)
        )
    if "rule" in question:
        way = rule_oracles.Way(question["within"], question.get("criterion"))
        clauses = [(clause, [way]) for clause in rule_oracles.clauses(question["rule"])]
        return yes == ("graph" not in answer) and _in_all_graphs(answer, question["rule"], clauses)
    asked = _premises_of(question), question.get("goal", []), question["within"]
    return (
        _holds_within(*asked) == answer["verdict"]
        and _graph_is_right(answer, *asked)
        and _conflict_is_right(answer, question, lambda *part: _holds_within(*part, asked[2]) == "yes")
    )


def _consistent(answer, question, yes):
    within, premises = question.get("within"), question.get("premises", [])
    conflicts, drop = answer.get("conflicts", []), list(map(_options, answer.get("drop", [])))

    def can_hold(claims):
        part = _part(question, claims)
        return not _follows(part, []) if within is None else _holds_within(part, [], within) == "no"

    named = [*drop, *(_options(claim) for conflict in conflicts for claim in conflict)]
    rest = [claim for claim in premises if _options(claim) not in drop]
    return (
        can_hold(premises) == yes == (not conflicts)
        and all(claim in map(_options, premises) for claim in named)
        and not any(map(can_hold, conflicts))
        and ("drop" not in answer or can_hold(rest))
        and _graph_is_right(answer, _part(question, rest), [], within)
    )


def _check(answer, question, yes):
    premises, axioms = _premises_of(question), question["axioms"]
    target = _property(question["graph"], question["to"], question.get("order", []))
    if yes:
        is_elementary = set(oracles.SEMIGRAPHOID) <= set(axioms)
        parts = set().union(*map(oracles.elementary_parts, target)) if is_elementary else target
        # Beside a theorem or a basis, the counts are side findings.
        count = str(len(parts)) if answer["evidence"]["kind"] == "proof" else answer.get("required")
        is_counted = answer.get("derived") == answer.get("required") == count
        return is_counted and "missing" not in answer and _gives_target(premises, question["to"])
    if "missing" not in answer:
        return False
    missing = answer["missing"]
    is_required = _follows(premises | {"from": question["to"]}, missing)
    return is_required and not _follows(premises, missing)


def _sufficiency(answer, question, yes):
    kept = set(answer.get("kept", ()))

    def suffices(start, axioms):
        premises = _premises_of(question, axioms=sorted(axioms), **{"from": start})
        if "to" in question:
            return _gives_target(premises, question["to"])
        if "rule" in question:
            return _verdict_on_rule(premises) == "yes"
        return all(_follows(premises, goal) for goal in question.get("goals") or [question.get("goal", [])])

    def are_least(start, listed):
        enough = [
            each for each in oracles.subsets(question["axioms"]) if kept <= each and suffices(start, each)
        ]
        return set(map(frozenset, listed)) == {x for x in enough if not any(y < x for y in enough)}

    if "table" in answer:
        return yes and all(are_least(*row) for row in answer["table"].items())
    minimal = answer.get("minimal", [])
    return yes == bool(minimal) and are_least(question.get("from"), minimal)


def _rules(answer, question, yes):
    asked = _read(question, RulesQuestion)

    def follows(name, without):
        others = [each for each in asked.axioms if each not in without]
        return _verdict_on_rule(msgspec.to_builtins(asked.whether(name, others))) == "yes"

    drop = answer.get("drop", [])
    redundant = [name for name in asked.asked if follows(name, [name])]
    return yes and answer.get("redundant") == redundant and all(follows(name, drop) for name in drop)


def _separated(_answer, question, yes):
    graph, denied = question["graph"], question.get("dependences", ())
    if "path" in question:
        [statement], nodes, marks = question["statements"], *map(question["path"].get, ["nodes", "edges"])
        sketch = mixed_oracles.Mixed(graph["kind"], tuple(graph["nodes"]), tuple(map(tuple, graph["edges"])))
        is_there = all((mark, v) in sketch.at(u) for u, mark, v in zip(nodes, marks, nodes[1:], strict=False))
        joins = nodes[0] in statement["a"] and nodes[-1] in statement["b"]
        return (
            is_there
            and joins
            and bool(mixed_oracles.blocking(sketch, nodes, marks, statement["given"])) == yes
        )
    queries = enumerate(question["statements"])
    return all(_separates(graph, _triple(each)) != (place in denied) for place, each in queries) == yes


def _adjust(answer, question, yes):
    graph, x, y = question["graph"], set(question["exposure"]), set(question["outcome"])
    sketch = mixed_oracles.Mixed("admg", tuple(graph["nodes"]), tuple(map(tuple, graph["edges"])))
    selected = set(graph.get("selected", ()))
    required = selected.union(question.get("set", ()), question.get("include", ()))
    required |= set(graph.get("adjusted", ())) - x - y
    allowed = required.union(() if "set" in question else question.get("among", _observed(graph)))
    valid = {z for z in adjustment_oracles.valid_sets(sketch, x, y) if required <= z <= allowed}
    listed = set(map(frozenset, answer.get("sets", ())))
    if answer.get(
        "population"
    ):  # The outcome, with the exposure set by hand, shares no cause with selection.
        free = sketch._replace(edges=tuple(e for e in sketch.edges if e[1] != "->" or e[0] not in x))
        causes = sketch.reach(selected, "<-")
        if free.reach(y, "<-") & (causes | sketch.step(causes, "<->")):
            return False
    return yes == bool(valid) == bool(listed) and listed <= valid


def _equivalent(answer, question, yes):
    if "kinds" in question:
        rule, ways = "A _||_ B | C => A _||_ B | C", list(map(rule_oracles.Way, question["kinds"]))
        [clause], shown = rule_oracles.clauses(rule), answer["evidence"]
        named = (
            [shown["conclusion"], oracles.triple(*map(shown["sets"].get, "ABC"))] if "sets" in shown else None
        )
        is_named = (
            named is None if yes else named and named == [answer["separating"], _triple(answer["missing"])]
        )
        return is_named and _in_all_graphs(answer, rule, [(clause, ways), (clause, ways[::-1])])
    found = [_separates_observed(question[key], _triple(answer["missing"])) for key in ("first", "second")]
    return not yes and found == [answer["separating"] == 0, answer["separating"] == 1]


def _is_broken(graph, violation):
    premises, alternatives = (
        [_separates(graph, _triple(each)) for each in violation[key]] for key in ("premises", "alternatives")
    )
    return all(premises) and not any(alternatives)


def _inspect(answer, question, yes):
    asked = _read(question, InspectQuestion)
    is_broken = obedience(asked.graph, asked.rules) is not None
    return not yes and is_broken and _is_broken(question["graph"], answer["violation"])


def _represent(answer, question, yes):
    graph, shown = question["graph"], answer["evidence"]
    if "violation" in answer:
        is_impossible = not yes and _is_broken(graph, answer["violation"])
        return is_impossible and represent(_read(question, RepresentQuestion)).verdict != "yes"
    is_of_class = (shown["kind"] == "covariance") == (question["within"] == "gaussian")
    return yes and is_of_class and _model(shown) == _separations(graph, graph["nodes"], _separates)


def _fit(_answer, question, yes):
    graph = question["graph"]
    required = _separations(graph, _observed(graph), _separates_observed)
    return (required <= _model(question["distribution"])) == yes


_COMMANDS = {
    "prove": _prove,
    "implies": _implies,
    "consistent": _consistent,
    "check": _check,
    "sufficiency": _sufficiency,
    "rules": _rules,
    "separated": _separated,
    "adjust": _adjust,
    "equivalent": _equivalent,
    "inspect": _inspect,
    "represent": _represent,
    "fit": _fit,
}
