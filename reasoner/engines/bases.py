"""Deciding whether one Markov property gives another, on a graph of any size, without a closure.

A theorem may cover the graph's whole kind. If none does, this very graph may still pass. Some other
property, the basis, does have a theorem under these axioms, and is a part of the global one. So the source
gives the global property iff it gives each statement of the basis. Those are proved by construction, with
their steps shared. Where the construction is stuck, a countermodel is sought on a few of the nodes there.

The basis may be a property of another kind, if that kind separates this graph in the same way. Where a yes
rests on something that the kernel cannot check, a basis is also sought that leaves nothing of the sort.

Example. For DAGs, the pairwise property takes S5 and S6. But in the chain a -> b -> c -> d, the
ordered-local statements are `c _||_ a | b`, which is a premise, and `d _||_ a, b | c`, which takes one
intersection. They give the global property under S1–S4, so S6 is not needed here.

Source: the theorems are in theorems.py. That LWF and AMP separation agree on a chain graph without flags is
from Andersson, Madigan and Perlman 2001.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

from reasoner.engines.graphs.model import Property, is_short
from reasoner.engines.graphs.orders import default_order
from reasoner.engines.proofs.builder import NoProof, ProofBuilder
from reasoner.engines.proofs.constructions import Construction, has_construction
from reasoner.engines.proofs.tactics import Room, Stuck
from reasoner.engines.small_failures import Failure, SmallFailures
from reasoner.engines.theorems import theorem_for
from reasoner.errors import Undecided
from reasoner.graphs.basis import Basis, leaves_nothing_unchecked, read_as
from reasoner.graphs.definitions import DEFINITIONS
from reasoner.graphs.graph import Graph
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.validity import misfit
from reasoner.limits import checkpoint, share_of_time
from reasoner.logic.axioms import Axioms
from reasoner.logic.evidence import Theorem
from reasoner.logic.triples import Triple

ROOM = Room(steps=1_000_000, names=500_000_000)
#: Of the time, for evidence that can be checked, once the verdict is known.
_SHARE_FOR_BETTER_EVIDENCE = 0.05

#: The properties to try as a basis, in this order. Pairwise is tried only if the premises have all of it.
_ORDER = "pairwise", "ordered-local", "local", "block-recursive", "connected-set"


class ByTheorem(NamedTuple):
    theorem: Theorem

    def evidence(self) -> Theorem:
        return self.theorem


class ProvedBasis(NamedTuple):
    basis: Property
    theorem: Theorem | None
    proof: ProofBuilder
    #: The statements that are no premises themselves.
    goals: list[Triple]

    def evidence(self) -> Basis:
        basis = self.basis
        return Basis(basis.name, basis.graph.kind, self.proof.packed(self.goals), basis.order, self.theorem)


class Comparison:
    """Whether the source gives the target, under one set of axioms after another. None means undecided."""

    def __init__(self, source: Property, target: Property) -> None:
        self.source, self._target = source, target
        self._failures = SmallFailures(source, target)
        self._is_short, self._is_among_premises = cache(is_short), cache(self._has_all)

    def decide(self, axioms: Axioms) -> ByTheorem | ProvedBasis | Failure | None:
        return self.by_proof(axioms) or self._failures.anywhere(axioms)

    def by_proof(self, axioms: Axioms) -> ByTheorem | ProvedBasis | Failure | None:
        """A failure is one that lies where a proof was stuck."""
        if self.source == self._target:
            return ProvedBasis(self._target, None, ProofBuilder(), [])
        if cited := theorem_for(self._target, self.source, axioms):
            return ByTheorem(cited)
        for basis, cited in self._bases(axioms):
            try:
                return self._proved(basis, cited, axioms)
            except NoProof:
                return None
            except Stuck as stuck:
                if failure := self._failures.near(stuck.sets, axioms):
                    return failure
        return None

    def best_evidence(self, found: ByTheorem | ProvedBasis, axioms: Axioms) -> Theorem | Basis:
        """That of `found`; or, if the kernel cannot check all of that, a basis that it can."""
        reading = (found.basis if isinstance(found, ProvedBasis) else self.source).graph.kind
        if not leaves_nothing_unchecked(self.source.graph, reading, found.theorem):
            with suppress(Undecided), share_of_time(_SHARE_FOR_BETTER_EVIDENCE):
                for basis, cited in self._bases(axioms, only_checkable=True):
                    with suppress(Stuck):
                        return self._proved(basis, cited, axioms).evidence()
        return found.evidence()

    def _proved(self, basis: Property, cited: Theorem | None, axioms: Axioms) -> ProvedBasis:
        construction, goals = Construction(self.source, axioms, ROOM), []
        checkpoint(f"proving the {basis.name} property")
        if not self._is_among_premises(basis):
            for statement in basis.statements():
                if not self.source.has(statement):
                    goals.append(construction.prove(statement, is_listed=True))
        return ProvedBasis(basis, cited, construction.proof, goals)

    def _has_all(self, basis: Property) -> bool:
        return all(map(self.source.has, basis.statements()))

    def _bases(
        self, axioms: Axioms, *, only_checkable: bool = False
    ) -> Iterator[tuple[Property, Theorem | None]]:
        if not has_construction(self.source):
            return
        for basis in self._candidates:
            cited = theorem_for(self._target, basis, axioms)
            if only_checkable and not leaves_nothing_unchecked(self.source.graph, basis.graph.kind, cited):
                continue
            if cited and (self._is_among_premises if basis.row.owner == "either" else self._is_short)(basis):
                yield basis, cited
        if self._target.name != "global" and self._is_short(self._target):
            yield self._target, None

    @cached_property
    def _candidates(self) -> list[Property]:
        """A graph with one type of edge is read as the narrowest kind alone."""
        graph = self.source.graph
        readings = [read_as(graph, kind) for kind in KINDS if _reads_alike(graph, kind)]
        narrow = [each for each in readings if len(KINDS[each.kind].edge_types) == 1]
        found = [
            Property(each, name, default_order(each) if name == "ordered-local" else ())
            for each in narrow[:1] or readings
            for name in _ORDER
            if (name, each.kind) in DEFINITIONS and (narrow or name != "pairwise")
        ]
        # An ADMG's ordered-local property has a statement for each ancestral set, so it comes last.
        return sorted(found, key=lambda basis: basis.graph.kind == "admg")


def _reads_alike(graph: Graph, kind: Kind) -> bool:
    """The criteria differ only where an arrowhead meets a line."""
    other, tables = read_as(graph, kind), {KINDS[kind].table, KINDS[graph.kind].table}
    if None in tables or misfit(other, kind):
        return False
    parents, lines = other.along["<-"], other.along["--"]
    meeting = [node for node, others in enumerate(lines) if others and parents[node]]
    has_flag = any(set(parents[node]) != set(parents[other]) for node in meeting for other in lines[node])
    return len(tables) == 1 or not meeting or (tables == {"lwf", "amp"} and not has_flag)
