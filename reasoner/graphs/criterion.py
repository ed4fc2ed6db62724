"""Separation criteria, as tables of the turns that an active walk may take."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple, cast

from reasoner.errors import InputError, Undecided, error_at
from reasoner.graphs.deterministic import is_plain_dag
from reasoner.graphs.edges import REVERSED, EdgeType
from reasoner.graphs.graph import Graph, per_graph
from reasoner.graphs.kinds import INDIRECT_KINDS, KINDS, Kind
from reasoner.graphs.structure import line_ribbon
from reasoner.graphs.unrolling import Unrolling
from reasoner.logic.axioms import S1_TO_S6, Axioms
from reasoner.logic.encodings import content_lines, read_encoding
from reasoner.logic.rules import read_rule

#: A user's table with more is not tried against S1–S6.
_MOST_STATES = 8

#: Read by two tables, this says that the second separates all that the first does.
[SAME] = read_rule("rule same: A _||_ B | C => A _||_ B | C").clauses

_GUARDS: dict[str, tuple[bool, ...]] = {"free": (False,), "given": (True,), "any": (False, True)}


class Turn(NamedTuple):
    """In `state`, at a node that is or is not `given`, a walk may leave by `edge_type` into state `into`."""

    state: str
    given: bool
    edge_type: EdgeType
    into: str


@dataclass(frozen=True)
class Criterion:
    """C separates A from B unless turns lead from a node of A in `start` to one of B in one of `ends`."""

    start: str
    ends: tuple[str, ...]
    turns: tuple[Turn, ...]

    @cached_property
    def states(self) -> list[str]:
        return list(dict.fromkeys([self.start, *(turn.into for turn in self.turns)]))


def parse_criterion(text: str) -> Criterion:
    """Read a `.walk` table: a `start` line, an `end` line, and rows of `state edges… into guard`."""
    header: dict[Literal["start", "end"], list[str]] = {}
    turns: list[Turn] = []
    for number, line in content_lines(text):
        match line.partition("#")[0].split():
            case ["start", state] if "start" not in header:
                header["start"] = [state]
            case ["end", *states] if states and "end" not in header:
                header["end"] = states
            case [state, *edge_types, into, guard] if (
                edge_types and set(edge_types) <= set(REVERSED) and guard in _GUARDS
            ):
                turns += [
                    Turn(state, g, cast(EdgeType, edge_type), into)
                    for edge_type in edge_types
                    for g in _GUARDS[guard]
                ]
            case _:
                cause = (
                    "expected one 'start STATE', one 'end STATE…', or a row 'STATE MARK… STATE GUARD' "
                    "with the marks -> <- -- <-> and the guard free, given or any"
                )
                raise error_at(line, 0, cause, first_line=number)
    if len(header) < 2:
        raise InputError("A criterion needs a 'start' line and an 'end' line.")
    criterion = Criterion(header["start"][0], tuple(header["end"]), tuple(turns))
    if unreached := {*criterion.ends, *(turn.state for turn in turns)} - set(criterion.states):
        raise InputError(f"No row of the criterion leads into the state {min(unreached)!r}.")
    return criterion


@cache
def _built_in(name: str) -> Criterion:
    return parse_criterion(read_encoding(f"{name}.walk"))


def has_criterion(graph: Graph) -> bool:
    return graph.criterion is not None or KINDS[graph.kind].table is not None


@per_graph
def criterion_of(graph: Graph) -> Criterion:
    if graph.criterion is not None:
        return parse_criterion(graph.criterion)
    if (table := KINDS[graph.kind].table) is None:
        raise Undecided(f"no criterion is known for the kind {graph.kind}")
    return _built_in(table)


def goes_by_paths(graph: Graph) -> bool:
    """Whether the criterion is m-separation, which is defined on paths. Its table is a shortcut."""
    return graph.criterion is None and KINDS[graph.kind].table == "m"


def criterion_name(graph: Graph) -> str:
    if graph.original:
        return INDIRECT_KINDS[graph.original.kind].criterion
    if graph.deterministic and is_plain_dag(graph):
        return "D-separation"
    return KINDS[graph.kind].criterion if graph.criterion is None else "a table of your own"


def is_built_in(graph: Graph) -> bool:
    """Whether it separates by its kind's own table. Only then do the theorems about that kind apply.

    One such theorem is that each Markov property is true of the graph. S1–S6 do not give that.
    """
    return graph.criterion is None and KINDS[graph.kind].table is not None


def obeys(graph: Graph, axioms: Iterable[str]) -> bool:
    """Whether its separations are known to be closed under S1–S6 and these. False may mean unknown."""
    if graph.criterion is None:
        return {*S1_TO_S6, *axioms} <= set(KINDS[graph.kind].axioms)
    return set(axioms) <= set(S1_TO_S6) and _obeys_s1_to_s6(criterion_of(graph), graph.kind)


def is_compositional_graphoid(graph: Graph) -> bool:
    return obeys(graph, ())


def is_semigraphoid(graph: Graph) -> bool:
    """Whether its model is known to obey S1–S4. One with no criterion is defined as a closure under them."""
    return is_compositional_graphoid(graph) or not has_criterion(graph)


@lru_cache(maxsize=64)
def _obeys_s1_to_s6(table: Criterion, kind: Kind) -> bool:
    """Whether a user's table does so on all graphs of the kind. For ours, see encodings/invariants/."""
    edge_types = [each for own in KINDS[kind].edge_types for each in {own, REVERSED[own]}]
    clauses = Axioms.named(S1_TO_S6).clauses(elementary=False)
    return len(table.states) <= _MOST_STATES and all(
        Unrolling(clause, table, table, edge_types).is_shown_to_hold() for clause in clauses
    )


@cache
def tables_agree(first: Criterion, second: Criterion, edge_types: frozenset[EdgeType]) -> bool:
    """Whether their walks are shown to connect alike, in all graphs that have only these types of edge."""
    ways = (first, second), (second, first)
    return all(Unrolling(SAME, *way, sorted(edge_types)).is_shown_to_hold() for way in ways)


@per_graph
def has_ribbon(graph: Graph) -> bool:
    """Whether the table's walks may connect what the criterion's paths do not."""
    return goes_by_paths(graph) and line_ribbon(graph) is not None
