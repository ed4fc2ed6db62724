"""Do two graphs have the same model? Do two kinds read all graphs alike?"""

from functools import partial
from itertools import islice
from typing import Literal

from msgspec import structs

from reasoner.answers.equivalent import EquivalentAnswer
from reasoner.engines.graphs.equivalence import difference
from reasoner.engines.graphs.model import separated_many
from reasoner.engines.graphs.paths import Query
from reasoner.engines.graphs.walks import walk_or_cut
from reasoner.errors import Undecided
from reasoner.graphs.criterion import has_criterion
from reasoner.graphs.evidence import Cut, Difference, Invariant, Walk
from reasoner.graphs.graph import Graph
from reasoner.graphs.readings import instance
from reasoner.kernel.graph_questions import EquivalenceQuestion, with_selected
from reasoner.logic.evidence import Computation
from reasoner.logic.names import natural
from reasoner.logic.statement import Statement
from reasoner.questions.common import answered
from reasoner.questions.markov import minimal_list, without_selected

_SHORTEN_UP_TO = 40
_BATCH = 1024


def equivalent(question: EquivalenceQuestion, limit: int | None = None) -> EquivalentAnswer:
    """With a `limit`, it lists up to that many of the statements that each graph alone has."""
    form, graphs = partial(EquivalentAnswer, question=question), question.graphs()
    question.require_same_nodes()

    def work() -> EquivalentAnswer:
        missing = difference(*graphs)
        if missing is None:
            return form(verdict="yes", evidence=Computation("search"))
        for name in sorted(missing.given, key=natural) if len(missing.given) <= _SHORTEN_UP_TO else []:
            shorter = Statement(missing.a, missing.b, missing.given - {name})
            if len({_holds(graph, shorter) for graph in graphs}) == 2:
                missing = shorter
        separating: Literal[0, 1] = 1 if _holds(graphs[1], missing) else 0
        evidence = _difference(graphs[separating], graphs[1 - separating], missing) or Computation("search")
        return form(verdict="no", evidence=evidence, missing=missing, separating=separating)

    answer = answered(form, work)
    if limit is None or answer.verdict == "unknown":
        return answer

    def with_lists() -> EquivalentAnswer:
        first = [] if answer else _only_in(graphs[0], graphs[1], limit + 1)
        second = [] if answer else _only_in(graphs[1], graphs[0], limit + 1)
        is_complete = max(len(first), len(second)) <= limit
        return structs.replace(
            answer, only_first=tuple(first[:limit]), only_second=tuple(second[:limit]), complete=is_complete
        )

    return answered(form, with_lists, otherwise=answer)


def _only_in(having: Graph, lacking: Graph, most: int) -> list[Statement]:
    """The statements of one graph's minimal list that the other does not separate."""
    listed = (without_selected(having, statement) for statement in minimal_list(having))
    found: list[Statement] = []
    while len(found) < most and (batch := list(islice(listed, _BATCH))):
        shared = separated_many(lacking, [_query(lacking, statement) for statement in batch])
        found += [statement for statement, holds in zip(batch, shared, strict=True) if not holds]
    return found


def equivalent_kinds(question: EquivalenceQuestion) -> EquivalentAnswer:
    from reasoner.questions.all_graphs import Open, Refuted, decided

    form, clauses = partial(EquivalentAnswer, question=question), question.clauses

    def work() -> EquivalentAnswer:
        asked = clauses[0]
        notes = () if asked.edge_types else ("Only the graphs without edges fit both kinds.",)
        if not asked.has_tables and (asked.having == asked.giving or not asked.edge_types):
            return form(verdict="yes", evidence=Computation("search"), notes=notes)
        match decided(clauses):
            case Invariant() as invariant:
                return form(verdict="yes", evidence=invariant, notes=notes)
            case Refuted(graph, shown, smallest, walks):
                return form(
                    verdict="no",
                    evidence=shown,
                    graph=graph,
                    missing=instance(asked.clause.premises[0], shown.sets),
                    separating=1 if shown.conclusion else 0,
                    smallest=smallest,
                    walks=walks,
                )
            case Open() as searched:
                cause = "walks and paths differ at ribbons" if asked.has_tables else "a kind has no criterion"
                raise Undecided(f"{searched}, and larger ones are not decided, since {cause}")

    return answered(form, work)


def _query(graph: Graph, statement: Statement) -> Query:
    a, b, given = (graph.universe.numbers(s) for s in with_selected(graph, statement).sets)
    return a, b, given


def _holds(graph: Graph, statement: Statement) -> bool:
    return separated_many(graph, [_query(graph, statement)])[0]


def _difference(having: Graph, lacking: Graph, statement: Statement) -> Difference | None:
    cut, walk = (has_criterion(g) and walk_or_cut(g, _query(g, statement)) for g in (having, lacking))
    return Difference(cut, walk) if isinstance(cut, Cut) and isinstance(walk, Walk) else None
