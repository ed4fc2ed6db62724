"""Which sets of observed nodes separate two sets, or one set from all the rest?"""

from functools import partial
from itertools import islice

from reasoner.answers.separators import SeparatorsAnswer, SeparatorsQuestion
from reasoner.engines.graphs.blankets import blanket
from reasoner.engines.graphs.cuts import SeparatorTask
from reasoner.engines.graphs.separators import minimal_separators, smallest_separator
from reasoner.errors import InputError
from reasoner.graphs.graph import Graph
from reasoner.kernel.adjustment import Which
from reasoner.logic.evidence import Computation
from reasoner.logic.names import natural, spell_all
from reasoner.logic.statement import Statement
from reasoner.questions.common import answered


def separators(question: SeparatorsQuestion, limit: int) -> SeparatorsAnswer:
    graph, task = question.graph, _task(question)
    form = partial(SeparatorsAnswer, question=question, notes=_pointer_to_adjust(question))

    def work() -> SeparatorsAnswer:
        found, is_complete = (
            ((_named(graph, blanket(graph, task.a)),), True)
            if question.b is None
            else named_separators(graph, task, question.which, limit)
        )
        return form(
            verdict="yes" if found else "no",
            evidence=Computation("search"),
            separators=found,
            complete=is_complete,
        )

    return answered(form, work)


def named_separators(
    graph: Graph, task: SeparatorTask, which: Which, limit: int
) -> tuple[tuple[tuple[str, ...], ...], bool]:
    """At most `limit` of them, the smallest first; and whether those are all that were asked for."""
    if which == "smallest":
        found = [each for each in [smallest_separator(graph, task)] if each is not None]
    else:
        found = list(islice(minimal_separators(graph, task), limit + 1 if which == "all" else 1))
    named = [_named(graph, each) for each in found[:limit]]
    named.sort(key=lambda names: (len(names), list(map(natural, names))))
    return tuple(named), len(found) <= limit


def _named(graph: Graph, nodes: frozenset[int]) -> tuple[str, ...]:
    return tuple(sorted((graph.nodes[node] for node in nodes), key=natural))


def _pointer_to_adjust(question: SeparatorsQuestion) -> tuple[str, ...]:
    graph, sides = question.graph, (question.a, question.b or frozenset())
    if any(a.intersection(graph.exposure) and b.intersection(graph.outcome) for a, b in (sides, sides[::-1])):
        return (
            "A separator of an exposure and an outcome blocks the causal paths too. "
            "For a set to adjust for, use 'reasoner adjust'.",
        )
    return ()


def _task(question: SeparatorsQuestion) -> SeparatorTask:
    graph, among, other_side = question.graph, question.among, question.b or frozenset()
    a, b, include = (frozenset(graph.universe.numbers(s)) for s in (question.a, other_side, question.include))
    if question.b is not None:
        Statement(question.a, question.b, question.include)  # raises unless they are disjoint
    elif not a:
        raise InputError("Name the node, or the nodes, whose Markov blanket is wanted.")
    elif include or among is not None:
        raise InputError(
            "A Markov blanket leaves no choice of nodes, so --include and --among need a side B."
        )
    sides = question.a | other_side
    if hidden := (sides | question.include | (among or set())) & set(graph.latent):
        raise InputError(f"Separators are about observed nodes, and {spell_all(hidden)} is marked latent.")
    if fixed := sides & set(graph.selected):
        raise InputError(f"{spell_all(fixed)} is marked selected, so it is always given.")
    usable = graph.universe.numbers(graph.observed if among is None else among)
    return SeparatorTask(a, b, include.union(graph.universe.numbers(graph.selected)), frozenset(usable))
