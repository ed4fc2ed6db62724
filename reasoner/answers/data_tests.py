"""The part of the answer of `fit` that is about observations: the tests, and how the columns were read."""

from collections.abc import Iterator, Sequence
from typing import Literal, overload

from msgspec import Struct

from reasoner.logic.names import spell_all
from reasoner.logic.statement import Statement
from reasoner.views import markup, stored
from reasoner.views.phrases import counted
from reasoner.views.report import Dot, Listed, Part, Plot

_SHOWN = 10
_HEADER = "implication", "adjusted", "p", "effect", "test", "statistic", "df", "rows"
#: A column named p would be held against the alpha of whoever reads the log, with no adjustment.
_LOG_HEADER = (
    "x",
    "y",
    "given",
    "independent",
    "p_unadjusted",
    "p_holm",
    "effect",
    "statistic",
    "df",
    "rows",
    "test",
)


class DataTest(Struct, frozen=True, gc=False):
    """One implication, and its test. The numbers are None where it has none."""

    statement: Statement
    test: str
    #: The observations that have all of the statement's values.
    rows: int
    effect: float | None
    statistic: float | None
    df: int | None
    p: float | None
    #: By Holm's method, over all the tests that have a p.
    adjusted: float | None
    result: Literal["rejected", "not rejected", "untested"]
    #: Why it is untested; or for a rejection, what is odd about its data.
    reason: str | None


class DataColumn(Struct, frozen=True):
    """How a node's column was read."""

    name: str
    kind: Literal["numeric", "categorical"]
    #: The number of a categorical column's values.
    levels: int | None
    missing: int
    #: Whether its kind is a guess, since whole numbers may be codes or amounts.
    guessed: bool


def _made(tests: Sequence[DataTest]) -> list[DataTest]:
    return [test for test in tests if test.result != "untested"]


def untested_among(tests: Sequence[DataTest]) -> list[DataTest]:
    return [test for test in tests if test.result == "untested"]


def headline(tests: Sequence[DataTest], alpha: float) -> str:
    """The answer in one sentence, if the verdict is yes or no."""
    if not tests:
        return "Yes: not rejected, but only because the graph has no testable implication."
    rejected, made = sum(test.result == "rejected" for test in tests), len(_made(tests))
    if rejected:
        return (
            f"No: the data reject {rejected:,} of {counted(made, 'tested implication')}, at level {alpha:g}."
        )
    return f"Yes: the graph is not rejected by {counted(made, 'test')}, at level {alpha:g}."


def parts(tests: Sequence[DataTest], columns: Sequence[DataColumn], observations: int) -> Iterator[Part]:
    if made := _made(tests):
        shown = max(_SHOWN, min(sum(test.result == "rejected" for test in made), 4 * _SHOWN))
        rest = markup.hint(f"  … and {len(made) - shown:,} more (--json or -o FILE.csv has them all)")
        odd = [
            f"  {markup.statement(test.statement)} is rejected, and {stored.reason(test.reason)}."
            for test in made[:shown]
            if test.reason
        ]
        yield Part(
            ["Worst first. The p-values are adjusted by Holm's method, and * marks a rejection."],
            cells=_Table(made),
            remarks=[*[rest] * (len(made) > shown), *odd[:_SHOWN]],
            title="Tests",
            shown=shown,
        )
    if untested := untested_among(tests):
        lines = (f"  {test.statement}: {test.reason}" for test in untested)
        rows = ((markup.statement(test.statement), stored.reason(str(test.reason))) for test in untested)
        start = f"Not tested, and so not passed: {counted(len(untested), 'implication')}."
        yield Part([start, Listed(rows, len(untested), _SHOWN, lines=lines)])
    yield Part([f"Data: {counted(observations, 'observation')}.", *_readings(columns)])


class _Table(Sequence[Sequence[str]]):
    """A header, and a row for each test. Only the rows that are read are worked out."""

    def __init__(self, tests: Sequence[DataTest]) -> None:
        self._tests = tests

    def __len__(self) -> int:
        return len(self._tests) + 1

    @overload
    def __getitem__(self, index: int) -> Sequence[str]: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Sequence[str]]: ...
    def __getitem__(self, index: int | slice) -> Sequence[str] | Sequence[Sequence[str]]:
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return [self[row] for row in chosen]
        return _cells(self._tests[chosen - 1]) if chosen else _HEADER


def _cells(test: DataTest) -> Sequence[str]:
    def p(value: float | None) -> str:
        return f"{value:.2g}" if value and value > 1e-300 else "<1e-300"

    return (
        markup.statement(test.statement),
        "* " * (test.result == "rejected") + p(test.adjusted),
        p(test.p),
        "" if test.effect is None else f"{test.effect:.3f}",
        markup.words(test.test),
        "" if test.statistic is None else f"{test.statistic:.2f}",
        "" if test.df is None else str(test.df),
        f"{test.rows:,}",
    )


def _readings(columns: Sequence[DataColumn]) -> Iterator[str]:
    def listed(title: str, chosen: list[str], remark: str = "") -> list[str]:
        return [f"  {title}: {', '.join(chosen)}.{remark}"] if chosen else []

    def named(kind: str, *, is_guessed: bool) -> list[str]:
        return [
            markup.name(column.name)
            + ("" if column.levels is None else f" ({counted(column.levels, 'value')})")
            for column in columns
            if (column.kind, column.guessed) == (kind, is_guessed)
        ]

    for kind, other, what in ("numeric", "categorical", "codes"), ("categorical", "numeric", "amounts"):
        yield from listed(kind.title(), named(kind, is_guessed=False))
        hint = markup.hint(f" If they are {what}, give --{other}.")
        yield from listed(f"Whole numbers, read as {kind}", named(kind, is_guessed=True), hint)
    yield from listed(
        "Missing",
        [f"{column.missing:,} of {markup.name(column.name)}" for column in columns if column.missing],
        " Each test leaves out the rows that lack one of its values, which may bias it.",
    )


def plot(tests: Sequence[DataTest], alpha: float) -> Plot:
    return Plot(
        [Dot(t.statement, t.effect, t.adjusted or 0, t.result == "rejected") for t in _made(tests)], alpha
    )


def about_the_log(tests: Sequence[DataTest]) -> str:
    untested = len(untested_among(tests))
    return f" It leaves out {counted(untested, 'untested implication')}." * bool(untested)


def log_rows(tests: Sequence[DataTest]) -> Iterator[Sequence[str | float | None]]:
    """An untested implication has no row, so that it cannot pass for an independence."""
    yield _LOG_HEADER
    for test in _made(tests):
        a, b, given = test.statement.sets
        sides = ("{" + spell_all(side) + "}" if len(side) > 1 else spell_all(side) for side in (a, b))
        numbers = test.p, test.adjusted, test.effect, test.statistic, test.df, test.rows
        yield *sides, spell_all(given), test.result != "rejected", *numbers, test.test
