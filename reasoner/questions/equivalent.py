"""Do two graphs have the same model? Do two kinds read all graphs alike?"""

from functools import partial
from typing import Literal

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

_SHORTEN_UP_TO = 40


def equivalent(question: EquivalenceQuestion) -> EquivalentAnswer:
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

    return answered(form, work)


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
