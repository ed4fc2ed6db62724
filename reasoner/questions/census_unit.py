"""One unit of a census: the graphs that belong to a few parents, and the answer for each."""

import hashlib
import math
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.metadata import version
from itertools import combinations, islice, permutations

from msgspec import Struct, structs

from reasoner.answers.census import CensusQuestion
from reasoner.engines.census.batch import Batch
from reasoner.engines.census.isomorphs import Edges, as_graph, canonical_model, children
from reasoner.engines.choice import close
from reasoner.engines.closure import Problem, problem_of
from reasoner.engines.distributions import discrete
from reasoner.engines.distributions.coins import Coins
from reasoner.engines.distributions.faithful import random_gaussians
from reasoner.engines.distributions.shannon import Program
from reasoner.engines.exploration import strongest
from reasoner.engines.graphs.model import Property
from reasoner.engines.graphs.orders import default_order
from reasoner.errors import InputError, Undecided
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.edges import edge, spell_edge
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS
from reasoner.graphs.validity import misfit
from reasoner.kernel.premise_questions import CheckQuestion
from reasoner.limits import checkpoint
from reasoner.logic.axioms import GAUSSOID, S1_TO_S6, SEMIGRAPHOID, Axioms
from reasoner.logic.triples import Triple, by_size, elementary_statements
from reasoner.views.phrases import lone_nodes

HOLDS, FAILS, UNKNOWN, UNDEFINED = "yn?-"

#: On this many nodes, `closed` looks at whole triples, so that S1–S4 are not taken on trust.
_WHOLE_UP_TO = 6
#: On more nodes, the search for tables is a short one.
_SEARCHED_UP_TO = 5
#: The Gaussians that `gaussian` draws for a graph. Later draws have fewer coincidences.
_DRAWS = 30

_SEMIGRAPHOID = Axioms.named(SEMIGRAPHOID)


class Row(Struct, array_like=True):
    graph: str
    edges: int
    #: The number of labelled graphs in its class.
    labelled: int
    #: A letter for each column.
    results: str
    #: For `models`: a digest of its model's type, and the number of labelled models of that type.
    model: str = ""
    models: int = 0


@cache
def edition() -> str:
    """Which graphs belong to a parent depends on these, so all units of a census need the same."""
    return f"markov-reasoner {version('markov-reasoner')} with igraph {version('igraph')}"


def answer_unit(question: CensusQuestion, parents: Sequence[Edges], expected_edition: str) -> list[Row]:
    if edition() != expected_edition:
        raise InputError(f"A worker has {edition()}, and this census needs {expected_edition}.")
    found = [child for parent in parents for child in children(question.kind, question.nodes, parent)]
    graphs = [as_graph(question.kind, question.nodes, shape) for shape, _ in found]
    unit, renamings = _Unit(question, graphs), math.factorial(question.nodes)
    rows = [
        Row(_text(graph), len(graph.edges), renamings // symmetries, "".join(results))
        for graph, (_, symmetries), *results in zip(graphs, found, *unit.columns(), strict=True)
    ]
    for place, row in enumerate(rows) if question.ask == "models" else ():
        form, symmetries = canonical_model(question.nodes, unit.model(place))
        row.model = hashlib.blake2b(repr(sorted(form)).encode(), digest_size=12).hexdigest()
        row.models = renamings // symmetries
    return rows


def _text(graph: Graph) -> str:
    return "; ".join([*map(spell_edge, graph.edges), *lone_nodes(graph)]) + ";" * (len(graph.nodes) == 1)


class _Unit:
    def __init__(self, question: CensusQuestion, graphs: list[Graph]) -> None:
        self._question, self._graphs, self._size = question, graphs, question.nodes
        self._is_closure = KINDS[question.kind].table is None
        self._batch = cache(self._statements)
        self._closure = cache(lambda axioms: self._batch("global", True).closed(axioms))

    def columns(self) -> list[Sequence[str]]:
        match self._question.ask:
            case "check":
                return [self._checked(axioms) for axioms in self._question.columns]
            case "closed":
                return [self._closed(axioms) for axioms in self._question.columns]
            case "compositional":
                return [self._closure_obeys(axioms, S1_TO_S6) for axioms in self._question.columns]
            case "gaussian":
                return [self._gaussian(axioms) for axioms in self._question.columns]
            case "maximal":
                return [[self._maximal(place) for place in range(len(self._graphs))]]
            case "edge-maximal":
                full = [self._is_edge_maximal(place) for place in range(len(self._graphs))]
                return [
                    [HOLDS if is_full else FAILS for is_full in full],
                    [self._maximal(place) if is_full else UNDEFINED for place, is_full in enumerate(full)],
                ]
            case "representable":
                return [
                    [_representable(graph, self.model(place)) for place, graph in enumerate(self._graphs)]
                ]
            case "models":
                return []

    def _maximal(self, place: int) -> str:
        """By the definition, whatever theorems say of the kind: each pair has an edge or a separator."""
        return FAILS if self._inseparable_pairs(place) else HOLDS

    def _inseparable_pairs(self, place: int) -> list[tuple[str, str]]:
        graph, separable = self._graphs[place], {a | b for a, b, _ in self.model(place)}
        return [
            (graph.nodes[i], graph.nodes[j])
            for i, j in combinations(range(self._size), 2)
            if 1 << i | 1 << j not in separable and j not in graph.adjacent(i)
        ]

    def _is_edge_maximal(self, place: int) -> bool:
        """No set separates the ends of an edge. So only an edge on an inseparable pair can keep the model."""
        graph = self._graphs[place]
        edges = {
            edge(u, edge_type, v)
            for pair in self._inseparable_pairs(place)
            for edge_type in KINDS[graph.kind].edge_types
            for u, v in (permutations(pair) if edge_type == "->" else [pair])
        }
        larger = (structs.replace(graph, edges=(*graph.edges, extra)) for extra in edges)
        return not any(
            _Unit(self._question, [other]).model(0) == self.model(place)
            for other in larger
            if misfit(other, graph.kind) is None
        )

    def model(self, place: int) -> list[Triple]:
        return self._batch("global", True).model(place)

    @cached_property
    def _properties(self) -> list[dict[str, Property]]:
        """For each graph, those that the question needs; or none, where pairwise is not defined for it."""
        names, found = {self._question.start or "global", self._question.to, "global"}, []
        for graph in self._graphs:
            order = default_order(graph) if "ordered-local" in names else ()
            # Where there is no criterion, the global property is the closure of the block-recursive one.
            basis = {
                name: name if name != "global" or has_criterion(graph) else "block-recursive"
                for name in names
            }
            try:
                found.append({name: Property(graph, basis[name], order) for name in names})
            except InputError:
                found.append({})
        return found

    def _statements(self, name: str, elementary: bool) -> Batch:
        models = (its[name].statements(elementary=elementary) if its else () for its in self._properties)
        batch = Batch(self._size, elementary, models)
        return batch.closed(_SEMIGRAPHOID) if name == "global" and self._is_closure else batch

    def _letters(self, failing: int) -> list[str]:
        return [
            UNDEFINED if not its else FAILS if failing >> i & 1 else HOLDS
            for i, its in enumerate(self._properties)
        ]

    def _checked(self, axioms: Axioms) -> list[str]:
        start, to, elementary = self._question.start or "global", self._question.to, axioms.is_elementary
        closures = self._batch(start, elementary).closed(axioms.where(lambda rule: rule.is_horn))
        letters = self._letters(closures.lacking(self._batch(to, elementary)))
        # A rule with `or` may still help, and takes Z3.
        for place, graph in enumerate(self._graphs) if not all(rule.is_horn for rule in axioms.rules) else ():
            if letters[place] == FAILS:
                order, own = self._properties[place][start].order, self._question.own
                asked = CheckQuestion(
                    graph=graph, start=start, to=to, order=order, axioms=axioms.names, own=own
                )
                tally = close(problem_of(asked), "z3").tally(self._properties[place][to])
                letters[place] = HOLDS if tally.missing is None else FAILS
        return letters

    def _closed(self, axioms: Axioms) -> list[str]:
        joined = Axioms.named([*SEMIGRAPHOID, *axioms.names], axioms.own)
        if joined.is_elementary and (self._size > _WHOLE_UP_TO or self._is_closure):
            return self._letters(self._batch("global", True).breaking(joined))
        return self._letters(self._batch("global", False).breaking(axioms))

    def _closure_obeys(self, axioms: Axioms, names: Sequence[str]) -> list[str]:
        return self._letters(self._closure(axioms).breaking(Axioms.named(names)))

    def _gaussian(self, axioms: Axioms) -> list[str]:
        """The model of each regular Gaussian is a gaussoid."""
        return [
            _by_a_gaussian(self._graphs[place], self._closure(axioms).model(place))
            if letter == HOLDS
            else letter
            for place, letter in enumerate(self._closure_obeys(axioms, GAUSSOID))
        ]


_gaussian_models: set[tuple[int, frozenset[Triple]]] = set()


def _by_a_gaussian(graph: Graph, model: list[Triple]) -> str:
    size = len(graph.nodes)
    key = size, canonical_model(size, model)[0]
    if key not in _gaussian_models:
        lacking = set(elementary_statements(size)) - set(model)
        draws = islice(random_gaussians(graph), _DRAWS)
        if not any(all(map(each.holds, model)) and not any(map(each.holds, lacking)) for each in draws):
            return UNKNOWN
        _gaussian_models.add(key)
    return HOLDS


_settled: dict[tuple[int, frozenset[Triple]], str] = {}


def _representable(graph: Graph, model: list[Triple]) -> str:
    """By independent Gaussians and tables side by side, one against each statement that the model lacks."""
    size = len(graph.nodes)
    key = size, canonical_model(size, model)[0]
    if key not in _settled:
        waiting = sorted(set(elementary_statements(size)) - set(model), key=by_size)
        for gaussian in islice(random_gaussians(graph), 4):
            if all(map(gaussian.holds, model)) and not (waiting := list(filter(gaussian.holds, waiting))):
                _settled[key] = HOLDS
                break
        else:
            # The search takes time for each premise, and a few strong ones say the same.
            premises = strongest(close(Problem(size, _SEMIGRAPHOID, model), "auto"))
            _settled[key] = _by_tables(Problem(size, _SEMIGRAPHOID, premises), waiting)
    return _settled[key]


def _by_tables(problem: Problem, waiting: list[Triple]) -> str:
    """Shannon's inequalities are tried on every statement. The search for tables ends at its first miss."""
    program = Program(problem.premises, Coins(problem).unrefuted())
    waiting = [triple for triple in waiting if triple in program.terms]
    if any(map(program.prove, waiting)):
        return FAILS
    while waiting:
        try:
            table = discrete.find(
                problem, waiting.pop(), "discrete", quickly=problem.size > _SEARCHED_UP_TO
            ).table
        except Undecided:
            checkpoint()
            return UNKNOWN
        if table is None:
            return FAILS
        waiting = list(filter(table.holds, waiting))
    return HOLDS
