"""Do observations reject what a graph implies?"""

from collections.abc import Iterator, Sequence
from functools import partial

from reasoner.answers.data_tests import DataColumn, DataTest, untested_among
from reasoner.answers.fit import FitAnswer
from reasoner.answers.markov import MarkovQuestion
from reasoner.engines.graphs.model import separated_many
from reasoner.engines.observations.family import BY_PAIRS, Choice, holm, log_p, outcomes
from reasoner.engines.observations.sample import Outcome, Sample
from reasoner.formats.observations.reading import Observations
from reasoner.graphs.graph import Graph
from reasoner.kernel.graph_questions import FitQuestion
from reasoner.limits import share_of_time
from reasoner.logic.evidence import Computation, Limit
from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.questions.common import answered
from reasoner.questions.markov import markov, without_selected
from reasoner.views.phrases import counted

#: Of the time that is left. What is found by then is still tested, and what is tested is still reported.
_SHARE_FOR_THE_LIST = 0.5
_SHARE_FOR_THE_TESTS = 0.75


def fit_data(
    listing: MarkovQuestion, data: Observations, alpha: float, test: Choice, limit: int
) -> FitAnswer:
    """No if an implication is rejected; yes if each one was tested and none is; and otherwise unknown."""
    graph, sample = listing.graph, data.sample
    form = partial(
        FitAnswer,
        question=FitQuestion(graph=graph, property=listing.property, order=listing.order, alpha=alpha),
        faithful=None,
        tests=[],
        columns=list(_columns(data)),
        observations=sample.size,
        complete=False,
    )

    def work() -> FitAnswer:
        with share_of_time(_SHARE_FOR_THE_LIST):
            listed = markov(listing, limit)
        testable, others = _observable(graph, listed.statements, is_minimal=listing.property == "minimal")
        with share_of_time(_SHARE_FOR_THE_TESTS):
            found = outcomes(sample, [without_selected(graph, each) for each in testable], test)
        tests = judged([*zip(testable, found, strict=True), *others], alpha)
        gaps = []
        if untested := len(untested_among(tests)):
            gaps.append(f"{counted(untested, 'implication')} could not be tested")
        notes = list(_notes(sample, tests, has_others=bool(others)))
        if not listed.complete:
            why = (
                listed.evidence.reason if isinstance(listed.evidence, Limit) else "--limit raises its length"
            )
            gaps.append(f"the list of implications is cut short after {len(listed.statements):,}: {why}")
        answer = partial(form, tests=tests, complete=listed.complete)
        if (is_rejected := any(each.result == "rejected" for each in tests)) or not gaps:
            notes += [f"There may be more to reject, since {gaps[-1]}."] if not listed.complete else []
            return answer(
                verdict="no" if is_rejected else "yes", evidence=Computation("tests"), notes=tuple(notes)
            )
        by = f" by {counted(len(tests) - untested, 'test')}" if len(tests) > untested else ""
        reason = f"nothing is rejected{by}, but {', and '.join(gaps)}"
        return answer(verdict="unknown", evidence=Limit(reason), notes=tuple(notes))

    return answered(form, work)


def _columns(data: Observations) -> Iterator[DataColumn]:
    counts = data.sample.counts
    for name, (_, levels, present) in data.sample.columns.items():
        missing = 0 if present is None else int((~present if counts is None else counts[~present]).sum())
        if levels is None:
            yield DataColumn(name, "numeric", None, missing, guessed=name in data.guessed)
        else:
            yield DataColumn(name, "categorical", len(levels), missing, guessed=name in data.guessed)


def _observable(
    graph: Graph, statements: list[Statement], *, is_minimal: bool
) -> tuple[list[Statement], list[tuple[Statement, Outcome]]]:
    """What the statements say of the observed nodes, given the selected ones; and those that say nothing."""
    if is_minimal or not (graph.latent or graph.selected):
        return statements, []
    observed, reduced, reasons = frozenset(graph.observed), {}, {}
    for statement in statements:
        a, b, given = statement.sets
        if hidden := given.intersection(graph.latent):
            reasons[statement] = f"it is given the latent {spell_all(hidden)}"
        elif a.isdisjoint(observed) or b.isdisjoint(observed):
            reasons[statement] = "one side has no observed node"
        else:
            reduced[statement] = Statement(a & observed, b & observed, given.union(graph.selected))
    numbers = graph.universe.numbers
    holds = separated_many(graph, [(numbers(s.a), numbers(s.b), numbers(s.given)) for s in reduced.values()])
    for statement, is_separated in zip(list(reduced), holds, strict=True):
        if not is_separated:
            reasons[statement] = "the graph does not imply it among the selected rows"
            del reduced[statement]
    others = [(statement, Outcome("none", 0, doubt=reason)) for statement, reason in reasons.items()]
    return list(dict.fromkeys(reduced.values())), others


def judged(found: Sequence[tuple[Statement, Outcome]], alpha: float) -> list[DataTest]:
    """Worst first. A test that is in doubt may reject its statement, but cannot pass it."""
    ordered = sorted(found, key=lambda each: log_p(each[1]))
    adjusted: list[float | None] = [*holm([outcome.p for _, outcome in ordered if outcome.p is not None])]
    adjusted += [None] * (len(ordered) - len(adjusted))
    return [
        DataTest(
            statement,
            *(test, rows, effect, statistic, df, p, level),
            "rejected" if level is not None and level <= alpha else "untested" if doubt else "not rejected",
            doubt,
        )
        for (statement, (test, rows, effect, statistic, df, p, doubt)), level in zip(
            ordered, adjusted, strict=True
        )
    ]


def _notes(sample: Sample, tests: Sequence[DataTest], *, has_others: bool) -> Iterator[str]:
    if constant := [name for name in sample.columns if sample.complete([name]).constants]:
        yield f"Constant columns: {spell_all(constant)}."
    if any(test.test.endswith(BY_PAIRS) for test in tests):
        yield "A test by pairs takes one variable a side, and misses what shows only in several at once."
    if has_others:
        yield "This property is about all nodes. The default list has just what the observed ones can show."
