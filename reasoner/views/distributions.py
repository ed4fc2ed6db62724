"""Tables, matrices and identities, as the evidence about distributions is shown."""

from collections.abc import Iterable, Iterator

from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Polynomial
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.sizes import partial_covariance, worst_cell, worst_pair
from reasoner.distributions.table import Table
from reasoner.logic.evidence import Inequality, Multiple
from reasoner.logic.names import spell, spell_all
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe, members
from reasoner.views.report import Part

_NAMED = 40


def distribution_part(evidence: Distribution | Covariance, failing: Iterable[Statement] = ()) -> Part:
    """The table or the matrix, with remarks on the variables that are left out and on what fails in it."""
    names = evidence.variables
    if isinstance(evidence, Covariance):
        kept = [i for i, row in enumerate(evidence.matrix) if sum(map(bool, row)) > 1 or len(names) <= 6]
        cells = [["", *(spell(names[i]) for i in kept)]]
        cells += [[spell(names[i]), *(str(evidence.matrix[i][j]) for j in kept)] for i in kept]
    else:
        kept = [i for i, column in enumerate(zip(*evidence.rows, strict=True)) if len(set(column)) > 1]
        cells = [[*(spell(names[i]) for i in kept), "probability"]]
        cells += [
            [*(str(row[i]) for i in kept), str(w)]
            for row, w in zip(evidence.rows, evidence.weights, strict=True)
        ]
    rest = [name for i, name in enumerate(names) if i not in kept]
    state = "Independent of all others" if isinstance(evidence, Covariance) else "Constant"
    remarks = (
        [f"{state}: {spell_all(rest) if len(rest) <= _NAMED else 'all other variables'}."] if rest else []
    )
    return Part(cells=cells, remarks=[*remarks, *filter(None, (failure_line(evidence, s) for s in failing))])


def failure_line(evidence: Distribution | Covariance, statement: Statement) -> str | None:
    """The two numbers that the statement would make equal, if they are not."""
    universe = Universe(evidence.variables)
    triple = universe.encode(statement)
    if isinstance(evidence, Covariance):
        gaussian = Gaussian.of(evidence, universe)
        _, i, j = worst_pair(gaussian, triple)
        given = f" | {spell_all(statement.given)}" if statement.given else ""
        pair, value = (
            f"{spell(universe.names[i])}, {spell(universe.names[j])}",
            partial_covariance(gaussian, i, j, triple[2]),
        )
        return f"{statement} fails: cov({pair}{given}) = {value}, not 0." if value else None
    table = Table.of(evidence, universe)
    values, joint, product = worst_cell(table, triple)

    def p(mask: int) -> str:
        varying = (v for v in members(mask) if len(table.labels[v]) > 1)
        inside = ", ".join(f"{spell(universe.names[v])}={table.labels[v][values[v]]}" for v in varying)
        return f"P({inside})" if inside else ""

    a, b, c = triple
    formula = f"{p(a | c)} {p(b | c)}{f' / {p(c)}' if p(c) else ''}"
    return (
        None
        if joint == product
        else f"{statement} fails: {p(a | b | c)} = {joint}, but {formula} = {product}."
    )


def _information(statement: Statement) -> str:
    given = f" | {spell_all(statement.given)}" if statement.given else ""
    return f"I({spell_all(statement.a)}; {spell_all(statement.b)}{given})"


def _sum(terms: Iterable[Multiple]) -> str:
    return " + ".join(
        f"{'' if t.multiplier == 1 else f'{t.multiplier} '}{_information(t.statement)}" for t in terms
    )


def identity(inequality: Inequality, goal: Statement) -> tuple[str, str]:
    return _sum(inequality.premises) or "0", " + ".join(
        filter(None, [_information(goal), _sum(inequality.terms)])
    )


def inequality_lines(inequality: Inequality, goal: Statement) -> Iterator[str]:
    left, right = identity(inequality, goal)
    yield from [
        "Written out in entropies, these sums of informations are the same:",
        f"    {left}",
        f"  = {right}",
    ]
    yield "The premises make the first zero. No information is negative, so each term of the second is zero."


def _polynomial(polynomial: Polynomial) -> str:
    text = ""
    for coefficient, factors in polynomial[:12]:
        words = [str(abs(coefficient))] * (abs(coefficient) != 1 or not factors)
        words += [f"r({spell(u)},{spell(v)})" for u, v in factors]
        text += f" {'-' if coefficient < 0 else '+'} {' '.join(words)}"
    return text.removeprefix(" + ").strip() + " …" * (len(polynomial) > 12)


def algebra_lines(algebra: Algebra) -> Iterator[str]:
    yield "In the correlations r, the premises' minors vanish. By checked identities, so do:"
    for lemma in algebra.lemmas:
        divisors = "".join(
            f"({_polynomial(factor)})" for factor in lemma.factors if any(pairs for _, pairs in factor)
        )
        reason = f"   after dividing by {divisors}, which cannot vanish" if divisors else ""
        yield f"  {_polynomial(lemma.zero) or '0'}{reason}"
    yield "The last are the goal's minors."
