"""The speed of `implies` beside psitip, and the share of random questions that end unknown.

Run `python -m benchmarks.distributions`. Both tools are warmed up, and take turns in one process.
psitip only says "proved" or "not proved"; we also give a proof or a table, and check it.
"""

import random
import signal
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import reasoner as r
from benchmarks.timing import Row, duration, print_table

Question = tuple[r.Statement, list[r.Statement]]

PATIENCE = 60


def statement(a: Sequence[int], b: Sequence[int], given: Sequence[int]) -> r.Statement:
    return r.Statement(*(frozenset(f"x{v}" for v in part) for part in (a, b, given)))


def studeny(size: int) -> Question:
    return statement([0], [2], [1]), [statement([0], [i], [i % (size - 1) + 1]) for i in range(1, size)]


def chain(size: int) -> Question:
    return statement([0], [size - 1], [size // 2]), [
        statement([i], range(i - 1), [i - 1]) for i in range(2, size)
    ]


def random_statement(size: int, chance: random.Random, wide: float) -> r.Statement:
    a, b, *others = chance.sample(range(size), size)
    parts = [a], [b], [], []
    for variable in others:
        parts[chance.choices(range(4), [wide, wide, 1, 1.5])[0]].append(variable)
    return statement(*parts[:3])


def random_question(size: int, chance: random.Random, *, true: bool) -> Question:
    """As many premises as variables. A true goal follows by S1–S4, and from no one premise."""
    while True:
        premises = [random_statement(size, chance, 0.6) for _ in range(size)]
        if len(frozenset().union(*(premise.variables for premise in premises))) < size:
            continue
        if true:
            outright = {s for premise in premises for s in r.derive([premise])}
            if goals := [s for s in r.derive(premises) if s not in outright]:
                return chance.choice(goals), premises
        elif r.implies(goal := random_statement(size, chance, 0), premises).verdict == "no":
            return goal, premises


def ours(question: Question) -> bool:
    return bool(r.implies(*question))


def psitip(question: Question) -> bool:
    import psitip as p

    p.PsiOpts.setting(solver="ortools.GLOP")

    def zero(s: r.Statement) -> object:
        a, b, given = (sum(map(p.rv, sorted(part)), p.Comp.empty()) for part in s.sets)
        return p.I(a & b | given) == 0

    region = p.Region.universe()
    for premise in question[1]:
        region &= zero(premise)
    return bool(region.implies(zero(question[0])))


def _stop(*_: object) -> None:
    raise TimeoutError


def seconds(tool: Callable[[Question], bool], question: Question, expected: bool) -> float:
    signal.signal(signal.SIGALRM, _stop)
    signal.alarm(PATIENCE)
    start = time.perf_counter()
    try:
        if tool(question) != expected:
            raise RuntimeError(f"{tool.__name__} is wrong on {question}")
    except TimeoutError:
        return PATIENCE
    finally:
        signal.alarm(0)
    return time.perf_counter() - start


def side_by_side(job: str, questions: Sequence[Question], expected: bool, ratio: int) -> Row:
    times = [(seconds(ours, q, expected), seconds(psitip, q, expected)) for q in questions]
    mine, theirs = (statistics.mean(column) for column in zip(*times, strict=True))
    measure = (
        f"{duration(mine)}; psitip {'over ' * (theirs >= PATIENCE)}{duration(theirs)}, {theirs / mine:.1f}×"
    )
    return Row(job, f"{ratio}× psitip", measure, theirs >= ratio * mine)


def speed_rows() -> Iterator[Row]:
    for question in studeny(4), chain(4):
        ours(question), psitip(question)
    for size in 10, 11:
        yield side_by_side(f"Studený's rule, {size} variables", [studeny(size)], True, 20)
    yield side_by_side("Markov chain of 12", [chain(12)], True, 20)
    took = seconds(ours, studeny(16), True)
    yield Row("Studený's rule, 16 variables", "2 s", duration(took), took <= 2)
    for size in 6, 7, 8, 9, 10:
        for true in True, False:
            chance = random.Random(size)
            questions = [random_question(size, chance, true=true) for _ in range(20 if size < 9 else 4)]
            yield side_by_side(f"random {str(true).lower()} questions, {size} variables", questions, true, 2)


def unknown_rows(count: int = 50, timeout: float = 3) -> Iterator[Row]:
    """Half of the questions have up to 2n premises on sets, and half up to 4n elementary ones."""
    for within in "discrete", "positive", "gaussian":
        shares = []
        for size in 5, 6, 7, 8:
            chance, verdicts = random.Random(size), Counter()
            for number in range(count):
                wide, most = (0.4, 2 * size) if number % 2 else (0, 4 * size)
                premises = [random_statement(size, chance, wide) for _ in range(chance.randint(2, most))]
                goal = random_statement(size, chance, 0)
                verdicts[r.implies(goal, premises, within=within, timeout=timeout).verdict] += 1
            shares.append(f"{100 * verdicts['unknown'] / count:.0f}%")
        yield Row(f"unknown within {within}, on 5, 6, 7 and 8 variables", "", ", ".join(shares), None)


if __name__ == "__main__":
    print_table(row for rows in (speed_rows, unknown_rows) for row in rows())
