"""The Lean files as text, and how the table of kinds is said in them."""

import re
from pathlib import Path
from typing import NamedTuple

from reasoner.graphs.kinds import KINDS

LEAN = Path(__file__).parents[1] / "proofs" / "lean"

CONDITIONS = {
    "ug": "G.IsUG",
    "dag": "G.IsDAG",
    "bidirected": "G.IsBidirected",
    "admg": "G.IsADMG",
    "lwf": "G.IsLWF",
    "mvr": "G.IsMVR",
    "mixed": "G.IsRibbonless",
}
CRITERIA = {"m": "G.mSeparation", "lwf": "G.cSeparation"}
VARIABLES = "{V : Type} [Finite V] {G : Graph V} {M : Model V} {place : V → Nat}"

_THEOREM = re.compile(r"theorem (\w+) ((?:\(\w+ : [^()]+\) )*): Has M ([^→]+) → Has M ([^ ]+) :=")


class Stated(NamedTuple):
    hypotheses: list[str]
    property: str
    separation: str


def code_of(path):
    """On one line, without comments."""
    return " ".join(re.sub(r"(?s)/-.*?-/|--[^\n]*", " ", path.read_text(encoding="utf-8")).split())


def stated_theorems():
    """Those of Theorems.lean that have the usual form, by name."""
    return {
        name: Stated(re.findall(r": ([^()]+)\)", binders), premise, conclusion)
        for name, binders, premise, conclusion in _THEOREM.findall(code_of(LEAN / "Markov" / "Theorems.lean"))
    }


def hypotheses_of(theorem):
    order = ["G.IsOrder place"] if theorem.property == "ordered-local" else []
    return [CONDITIONS[theorem.kind], *order, *(f"{name} M" for name in theorem.axioms)]


def separation_of(theorem):
    return CRITERIA[KINDS[theorem.kind].table]
