"""Which sets of observed nodes separate two sets?"""

from functools import partial
from itertools import islice

from reasoner.answers.separators import SeparatorsAnswer, SeparatorsQuestion
from reasoner.engines.graphs.cuts import SeparatorTask
from reasoner.engines.graphs.separators import minimal_separators, smallest_separator
from reasoner.errors import InputError
from reasoner.logic.evidence import Computation
from reasoner.logic.names import natural, spell_all
from reasoner.logic.statement import Statement
from reasoner.questions.common import answered


def separators(question: SeparatorsQuestion, limit: int) -> SeparatorsAnswer:
    graph, task = question.graph, _task(question)
    form = partial(SeparatorsAnswer, question=question)

    def work() -> SeparatorsAnswer:
        if question.which == "smallest":
            found = [each for each in [smallest_separator(graph, task)] if each is not None]
        else:
            found = list(islice(minimal_separators(graph, task), limit + 1 if question.which == "all" else 1))
        named = [tuple(sorted((graph.nodes[node] for node in each), key=natural)) for each in found[:limit]]
        named.sort(key=lambda names: (len(names), list(map(natural, names))))
        return form(
            verdict="yes" if found else "no",
            evidence=Computation("search"),
            separators=tuple(named),
            complete=len(found) <= limit,
        )

    return answered(form, work)


def _task(question: SeparatorsQuestion) -> SeparatorTask:
    graph, among = question.graph, question.among
    a, b, include = (frozenset(graph.universe.numbers(s)) for s in (question.a, question.b, question.include))
    Statement(question.a, question.b, question.include)  # raises unless they are disjoint
    sides = question.a | question.b
    if hidden := (sides | question.include | (among or set())) & set(graph.latent):
        raise InputError(f"Separators are about observed nodes, and {spell_all(hidden)} is marked latent.")
    if fixed := sides & set(graph.selected):
        raise InputError(f"{spell_all(fixed)} is marked selected, so it is always given.")
    usable = graph.universe.numbers(graph.observed if among is None else among)
    return SeparatorTask(a, b, include.union(graph.universe.numbers(graph.selected)), frozenset(usable))
