"""The axioms under which each Markov property gives the global one, and which of that is proved in Lean."""

from typing import NamedTuple

from reasoner.graphs.definitions import DEFINITIONS
from reasoner.graphs.kinds import KINDS, Kind
from reasoner.graphs.markov import MarkovProperty
from reasoner.logic.axioms import SEMIGRAPHOID

#: Before a theorem's name, it names the converse: each statement of the property is a separation.
CONVERSE = "Converse."

#: Where the classical proof uses only some of S1–S4, all the axioms that it uses.
_FEWER_AXIOMS: dict[tuple[str, Kind], tuple[str, ...]] = {
    ("pairwise", "ug"): ("S1", "S2", "S5"),
    ("local", "ug"): ("S1", "S2", "S3", "S5"),
    ("pairwise", "bidirected"): ("S1", "S3", "S6"),
    ("local", "bidirected"): ("S1", "S2", "S3", "S6"),
}


class ProvedTheorem(NamedTuple):
    """In each graph of the kind, the property gives every separation under the axioms."""

    kind: Kind
    property: str
    #: Its name in proofs/lean/Markov/Theorems.lean.
    name: str
    axioms: tuple[str, ...]


def axioms_needed(kind: Kind, name: str) -> tuple[str, ...]:
    """Those under which the property of this name gives the global one, on every graph of the kind."""
    if name == "global":
        return ()
    return _FEWER_AXIOMS.get((name, kind), (*SEMIGRAPHOID, *DEFINITIONS[name, kind].axioms))


def proved_theorems() -> list[ProvedTheorem]:
    return [
        ProvedTheorem(kind, name, f"{kind}_{name}".replace("-", "_"), axioms_needed(kind, name))
        for kind, row in KINDS.items()
        for name in row.proved
    ]


def theorem_named(name: str) -> ProvedTheorem | None:
    return next((each for each in proved_theorems() if each.name == name), None)


def is_proved_to_hold(stated: MarkovProperty) -> bool:
    """Whether Lean shows each of its statements to be a separation, under the kind's own criterion."""
    return stated.name in ("global", *KINDS[stated.graph.kind].proved)
