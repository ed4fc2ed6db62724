"""A graph's factorization, as a SymPy expression."""

from collections import Counter
from typing import Any

import sympy
from sympy.core.symbol import Str

from reasoner.engines.graphs.factors import factors, has_factors
from reasoner.graphs.graph import Graph
from reasoner.limits import checkpoint


class Term(sympy.Function):  # type: ignore[misc]
    """A function of some variables, perhaps given others: `Term(name, variables, given)`."""

    is_commutative = True

    def _inside(self, printer: Any, bar: str) -> str:
        return bar.join(", ".join(map(printer._print, part)) for part in self.args[1:] if part)

    def _sympystr(self, printer: Any) -> str:
        return f"{self.args[0]}({self._inside(printer, ' | ')})"

    def _latex(self, printer: Any, exp: str | None = None) -> str:
        name = {"psi": r"\psi"}.get(str(self.args[0]), str(self.args[0]))
        return name + ("" if exp is None else f"^{{{exp}}}") + "(" + self._inside(printer, r" \mid ") + ")"


def symbols(graph: Graph) -> list[sympy.Symbol]:
    """A symbol for each node. As in the lecture, the node 1 has the variable x1."""
    is_numbered = all(name.isdecimal() for name in graph.nodes)
    return [sympy.Symbol(f"x{name}" if is_numbered else name) for name in graph.nodes]


def factorization(graph: Graph) -> sympy.Expr | None:
    """None for a mixed graph, which has no factorization in general."""
    if not has_factors(graph):
        return None
    variable = symbols(graph)
    terms, uses = [], Counter[tuple[str, str]]()
    for name, *parts in factors(graph):
        checkpoint()
        # Two chain components with the same parents have different normalizers.
        uses[key := (name, str(parts))] += 1
        term = Term(
            Str(name if uses[key] == 1 else f"{name}_{uses[key]}"),
            *(sympy.Tuple(*(variable[node] for node in part)) for part in parts),
        )
        terms.append(1 / term if name == "Z" else term)
    return sympy.Mul(*terms)
