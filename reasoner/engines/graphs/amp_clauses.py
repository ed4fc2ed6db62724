"""The separators of an AMP chain graph, as the models of clauses for Z3.

Give each node an error term. The error is *open* unless the node and all its parents are given, and a line
joins the errors of its ends. An ancestor's error is also joined to the node and to its parents. Then a set
separates iff no path leads from one side to the other through open errors and nodes that are not given.
So each node has four propositions: it is given, it is an ancestor, it is reached from the first side, and its
error is reached. The clauses spread the last three, and say that the second side is not reached.

Example. In a -- b -- c with p -> b, the error of a is reached, and with it that of b, unless both b and p are
given. Past b's error lie that of c, and c itself. So each model gives b and p.

Source: the error terms are those of Peña 2013, "Error AMP chain graphs".
"""

from collections.abc import Collection, Iterable

from reasoner.engines.graphs.cuts import SeparatorTask
from reasoner.engines.sat.optimizer import cheapest_model
from reasoner.engines.sat.solver import Solver
from reasoner.errors import Undecided
from reasoner.graphs.graph import Graph
from reasoner.graphs.structure import anteriors


class SeparatorClauses:
    """A separator is written without the nodes that the task includes."""

    def __init__(self, graph: Graph, task: SeparatorTask) -> None:
        nodes = sorted(anteriors(graph, task.a | task.b | task.include))
        given, ancestor, reached, error = (
            {node: 4 * place + offset for place, node in enumerate(nodes)} for offset in (1, 2, 3, 4)
        )
        usable = task.among - task.a - task.b - task.include
        clauses = [[reached[node]] for node in task.a] + [[-reached[node]] for node in task.b]
        clauses += [[ancestor[node]] for node in task.a | task.b]
        for node in nodes:
            if node not in usable:
                clauses.append([given[node] if node in task.include else -given[node]])
            clauses.append([-given[node], ancestor[node]])
            parents = graph.along["<-"][node]
            clauses += [[-ancestor[node], ancestor[parent]] for parent in parents]
            for member in node, *parents:
                clauses.append([-ancestor[node], -reached[member], error[node]])
                clauses.append([-ancestor[node], -error[node], given[member], reached[member]])
                clauses += [[-error[other], given[member], error[node]] for other in graph.along["--"][node]]
        self._clauses, self._given = clauses, {node: given[node] for node in nodes if node in usable}
        self._solver = Solver()
        self._solver.add_clauses(clauses)

    def exclude(self, separators: Iterable[Iterable[int]]) -> None:
        """Leave out these, and all sets that hold one of them."""
        self._solver.add_clauses([[-self._given[node] for node in nodes] for nodes in separators])

    def some(self) -> set[int] | None:
        return (
            self._read(set(self._solver.true_propositions().tolist())) if self._solver.satisfiable() else None
        )

    def smallest(self) -> set[int] | None:
        if self.some() is None:
            return None
        found = cheapest_model(self._clauses, dict.fromkeys(self._given.values(), 1), effort=None)
        if found is None:
            raise Undecided("Z3 gave up the search for a smallest separator")
        return self._read(found)

    def _read(self, model: Collection[int]) -> set[int]:
        return {node for node, proposition in self._given.items() if proposition in model}
