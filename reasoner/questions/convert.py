"""Which graph of another type stands for the observed nodes?"""

from collections.abc import Callable
from functools import partial

from reasoner.answers.convert import ConvertAnswer, ConvertQuestion, Target
from reasoner.engines.graphs import conversion
from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.logic.evidence import Computation
from reasoner.questions.common import answered

_CONVERSIONS: dict[Target, Callable[[Graph], Graph]] = {
    "cpdag": conversion.cpdag,
    "mag": conversion.mag,
    "pag": conversion.pag,
    "admg": conversion.latent_projection,
    "moral": conversion.moral,
    "dag": conversion.dag,
}


def convert(question: ConvertQuestion) -> ConvertAnswer:
    form = partial(ConvertAnswer, question=question)
    if not question.graph.observed:
        raise InputError("The graph has no observed node.")

    def work() -> ConvertAnswer:
        graph = _CONVERSIONS[question.to](question.graph)
        return form(
            verdict="yes",
            evidence=Computation("search"),
            nodes=graph.nodes,
            edges=graph.shown_edges,
            graph=graph,
        )

    return answered(form, work)
