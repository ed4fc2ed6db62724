"""What all questions have, as certificates record them."""

from functools import cached_property

from msgspec import Struct, field, structs

from reasoner.graphs.criterion import criterion_name
from reasoner.graphs.deterministic import refuse_deterministic
from reasoner.graphs.graph import Graph
from reasoner.graphs.readings import Reading
from reasoner.logic.axioms import Axioms
from reasoner.logic.rules import read_rule


class Question(Struct, frozen=True, kw_only=True, dict=True, omit_defaults=True, forbid_unknown_fields=True):
    """What was asked."""

    def __post_init__(self) -> None:
        for graph in self.graphs():
            if graph.deterministic and not self.takes_deterministic():
                refuse_deterministic(graph)

    def takes_deterministic(self) -> bool:
        """Whether its answer is right for a graph with deterministic nodes. A question must opt in."""
        return False

    def graphs(self) -> tuple[Graph, ...]:
        return tuple(part for part in structs.astuple(self) if isinstance(part, Graph))

    def readings(self) -> tuple[Reading, ...]:
        """The kind and criterion of each of its graphs. A question about all graphs names its own."""
        return tuple(Reading(graph.kind, graph.criterion) for graph in self.graphs())

    def criteria(self) -> str | None:
        readings, graphs = self.readings(), self.graphs()
        has_own_name = any(graph.original or graph.deterministic for graph in graphs)
        named = graphs if has_own_name else [each.blank for each in readings]
        return " and ".join(dict.fromkeys(map(criterion_name, named))) or None

    def assumptions(self) -> tuple[str, ...]:
        """What the answer rests on that is not built in."""
        tables = dict.fromkeys(each.criterion for each in self.readings() if each.criterion is not None)
        rows = ([" ".join(line.partition("#")[0].split()) for line in table.splitlines()] for table in tables)
        return tuple(f"criterion: {'; '.join(filter(None, lines))}" for lines in rows)


class Axiomatic(Question, frozen=True, kw_only=True):
    """A question under `axioms`. Those that are not built in have their text in `own`."""

    axioms: tuple[str, ...]
    own: tuple[str, ...] = field(default=(), name="rules")

    @cached_property
    def rules(self) -> Axioms:
        """The axioms themselves. The built-in ones come from the package, never from the certificate."""
        return Axioms.named(self.axioms, map(read_rule, self.own))

    def assumptions(self) -> tuple[str, ...]:
        return (*map(str, self.rules.own), *super().assumptions())
