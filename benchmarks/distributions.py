"""The speed of `implies`, beside psitip and on named cases, and the share of questions that end unknown.

Run `python -m benchmarks.distributions`. Both tools are warmed up, and take turns in one process.
psitip only says "proved" or "not proved"; we also give a proof or a table, and check it.
"""

import json
import random
import signal
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

import reasoner as r
from benchmarks.reasoning import pgmpy_closure
from benchmarks.timing import Row, compile_product, duration, measure, print_table
from reasoner.logic.triples import elementary_statements, mask_of, members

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


def sullivant(size: int) -> Question:
    return statement([0], [1], []), [statement([i], [(i + 1) % size], [(i + 2) % size]) for i in range(size)]


def parsed(goal: str, premises: str) -> Question:
    return r.parse_statement(goal), list(map(r.parse_statement, premises.split(";")))


MAKARYCHEV = parsed(
    "a _||_ b", "a _||_ b | c; a _||_ b | d; c _||_ d; a _||_ b | e; a _||_ e | b; b _||_ e | a"
)
SPOHN = parsed("a _||_ b", "a _||_ b | c, d; c _||_ d | a, b; a _||_ b | c; a _||_ b | d")


def matroid(size: int, rank: int, dependent: Sequence[str] = ()) -> Question:
    """Its first non-statement and its statements. All sets of `rank` elements are bases but those listed."""
    lower = [mask_of(map(int, digits)) for digits in dependent]

    def rank_of(mask: int) -> int:
        return min(mask.bit_count(), rank) - (mask in lower)

    parts: dict[bool, list[r.Statement]] = {True: [], False: []}
    for a, b, c in elementary_statements(size):
        parts[rank_of(a | c) + rank_of(b | c) == rank_of(a | b | c) + rank_of(c)].append(
            statement(*map(members, (a, b, c)))
        )
    return parts[False][0], parts[True]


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


def psitip_with_copy_lemma(question: Question) -> bool:
    import psitip as p

    with p.copylem().assumed():
        return psitip(question)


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


def side_by_side(
    job: str, questions: Sequence[Question], expected: bool, ratio: int, peer: Callable = psitip
) -> Row:
    times = [(seconds(ours, q, expected), seconds(peer, q, expected)) for q in questions]
    mine, theirs = (statistics.mean(column) for column in zip(*times, strict=True))
    shown = (
        f"{duration(mine)}; psitip {'over ' * (theirs >= PATIENCE)}{duration(theirs)}, {theirs / mine:.1f}×"
    )
    return Row(job, f"{ratio}× psitip", shown, theirs >= ratio * mine)


def speed_rows() -> Iterator[Row]:
    for question in studeny(4), chain(4):
        ours(question), psitip(question)
    for size in 10, 11:
        yield side_by_side(f"Studený's rule, {size} variables", [studeny(size)], True, 20)
    yield side_by_side("Markov chain of 12", [chain(12)], True, 20)
    copied = [MAKARYCHEV] * 3
    yield side_by_side("Makarychev and others, by the copy lemma", copied, True, 2, psitip_with_copy_lemma)
    took = seconds(ours, studeny(16), True)
    yield Row("Studený's rule, 16 variables", "2 s", duration(took), took <= 2)
    for size in 6, 7, 8, 9, 10:
        for true in True, False:
            chance = random.Random(size)
            questions = [random_question(size, chance, true=true) for _ in range(20 if size < 9 else 4)]
            yield side_by_side(f"random {str(true).lower()} questions, {size} variables", questions, true, 2)


def named_rows() -> Iterator[Row]:
    compile_product()
    p = measure(pgmpy_closure, runs=3).seconds
    yield Row("pgmpy's `closure()`, directed chain of 6", "", f"{duration(p)} = P", None)
    for job, (goal, premises), within, verdict in [
        ("Makarychev and others", MAKARYCHEV, "discrete", "yes"),
        ("the Vámos matroid", matroid(8, 4, ["0123", "0145", "0167", "2345", "2367"]), "discrete", "yes"),
        ("Spohn's rule", SPOHN, "positive", "yes"),
        ("U(3,5)", matroid(5, 3), "discrete", "no"),
        ("U(4,7)", matroid(7, 4), "discrete", "no"),
        ("U(5,7)", matroid(7, 5), "discrete", "no"),
        ("the non-Fano matroid", matroid(7, 3, ["012", "034", "056", "135", "146", "236"]), "discrete", "no"),
        ("Sullivant's cycle of 20", sullivant(20), "gaussian", "yes"),
    ]:
        command = [sys.executable, "-m", "reasoner", "implies", str(goal), "--within", within, "--json"]
        start = time.perf_counter()
        printed = subprocess.run(
            [*command, "--premise-file", "-"],
            input="\n".join(map(str, premises)),
            capture_output=True,
            text=True,
        ).stdout
        took = time.perf_counter() - start
        if json.loads(printed)["verdict"] != verdict:
            raise RuntimeError(f"The verdict on {job} is not {verdict}.")
        yield Row(f"{job}, whole process", "5 P", f"{duration(took)} = {took / p:.1f} P", took <= 5 * p)


def unknown_rows(count: int = 50, timeout: float = 3) -> Iterator[Row]:
    """Half of the questions have up to 2n premises on sets, and half up to 4n elementary ones."""
    for within in "discrete", "positive", "gaussian":
        shares = []
        for size in 4, 5, 6, 7, 8:
            chance, verdicts = random.Random(size), Counter()
            for number in range(count):
                wide, most = (0.4, 2 * size) if number % 2 else (0, 4 * size)
                premises = [random_statement(size, chance, wide) for _ in range(chance.randint(2, most))]
                goal = random_statement(size, chance, 0)
                verdicts[r.implies(goal, premises, within=within, timeout=timeout).verdict] += 1
            shares.append(f"{100 * verdicts['unknown'] / count:.0f}%")
        yield Row(f"unknown within {within}, on 4, 5, 6, 7 and 8 variables", "", ", ".join(shares), None)


if __name__ == "__main__":
    print_table(row for rows in (speed_rows, named_rows, unknown_rows) for row in rows())
