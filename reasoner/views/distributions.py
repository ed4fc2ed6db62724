"""Tables, matrices and identities, as the evidence about distributions is shown."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from reasoner.distributions.evidence import Algebra, Covariance, Distribution, Polynomial
from reasoner.distributions.gaussian import Gaussian
from reasoner.distributions.imsets import uncancelled
from reasoner.distributions.sizes import partial_covariance, worst_cell, worst_pair
from reasoner.distributions.table import Table
from reasoner.logic.evidence import Copy, Inequality, Multiple
from reasoner.logic.names import natural
from reasoner.logic.statement import Statement
from reasoner.logic.triples import Universe, members
from reasoner.views import markup
from reasoner.views.markup import bar, formula
from reasoner.views.report import Part

_NAMED = 40
_TERMS = 12


def distribution_part(evidence: Distribution | Covariance, failing: Iterable[Statement] = ()) -> Part:
    """The table or the matrix, with remarks on the variables that are left out and on what fails in it."""
    names = evidence.variables
    if isinstance(evidence, Covariance):
        kept = [i for i, row in enumerate(evidence.matrix) if sum(map(bool, row)) > 1 or len(names) <= 6]
        cells = [["", *(markup.name(names[i]) for i in kept)]]
        cells += [[markup.name(names[i]), *(str(evidence.matrix[i][j]) for j in kept)] for i in kept]
    else:
        kept = [i for i, column in enumerate(zip(*evidence.rows, strict=True)) if len(set(column)) > 1]
        cells = [[*(markup.name(names[i]) for i in kept), "probability"]]
        cells += [
            [*(markup.words(row[i]) for i in kept), str(w)]
            for row, w in zip(evidence.rows, evidence.weights, strict=True)
        ]
    rest = [name for i, name in enumerate(names) if i not in kept]
    state = "Independent of all others" if isinstance(evidence, Covariance) else "Constant"
    remarks = (
        [f"{state}: {markup.names(rest) if len(rest) <= _NAMED else 'all other variables'}."] if rest else []
    )
    return Part(cells=cells, remarks=[*remarks, *filter(None, (failure_line(evidence, s) for s in failing))])


def failure_line(evidence: Distribution | Covariance, statement: Statement) -> str | None:
    """The two numbers that the statement would make equal, if they are not."""
    universe = Universe(evidence.variables)
    triple, fails = universe.encode(statement), f"{markup.statement(statement)} fails"
    if isinstance(evidence, Covariance):
        gaussian = Gaussian.of(evidence, universe)
        _, i, j = worst_pair(gaussian, triple)
        pair = f"{markup.name(universe.names[i])}, {markup.name(universe.names[j])}"
        value = partial_covariance(gaussian, i, j, triple[2])
        return (
            f"{fails}: {formula(f'cov({pair}{bar(statement.given)}) = {value}')}, not 0." if value else None
        )
    table = Table.of(evidence, universe)
    values, joint, expected = worst_cell(table, triple)

    def p(mask: int) -> str:
        varying = (v for v in members(mask) if len(table.labels[v]) > 1)
        inside = ", ".join(
            f"{markup.name(universe.names[v])}={markup.words(table.labels[v][values[v]])}" for v in varying
        )
        return f"P({inside})" if inside else ""

    a, b, c = triple
    found = formula(f"{p(a | b | c)} = {joint}")
    product = formula(f"{p(a | c)} {p(b | c)}{f' / {p(c)}' if p(c) else ''} = {expected}")
    return None if joint == expected else f"{fails}: {found}, but {product}."


def _information(statement: Statement) -> str:
    return f"I({markup.names(statement.a)}; {markup.names(statement.b)}{bar(statement.given)})"


def _sum(terms: Iterable[Multiple]) -> str:
    return " + ".join(
        f"{'' if t.multiplier == 1 else f'{t.multiplier} '}{_information(t.statement)}" for t in terms
    )


def identity(inequality: Inequality, goal: Statement) -> tuple[str, str]:
    """Its two sides, which are to go into a formula."""
    return _sum(inequality.premises) or "0", " + ".join(
        filter(None, [_information(goal), _sum(inequality.terms)])
    )


def inequality_lines(inequality: Inequality, goal: Statement) -> Iterator[str]:
    left, right = identity(inequality, goal)
    yield from [
        "Written out in entropies, these sums of informations are the same:",
        f"    {formula(left)}",
        f"  {formula(f'= {right}')}",
    ]
    yield "The premises make the first zero. No information is negative, so each term of the second is zero."


def copy_lines(copy: Copy) -> Iterator[str]:
    old, new = (", ".join(map(markup.name, names)) for names in zip(*copy.names, strict=True))
    over = markup.names(copy.over)
    yield f"Copy lemma: add {new}, a fresh draw from the distribution of {old} given {over} alone."
    yield f"Then {over}, {new} are distributed as {over}, {old} are, and the old variables as before."


def _signed(terms: Iterable[tuple[Fraction, str]]) -> str:
    text = ""
    for coefficient, term in terms:
        words = [str(abs(coefficient))] * (abs(coefficient) != 1 or not term) + [term] * bool(term)
        text += f" {'-' if coefficient < 0 else '+'} {' '.join(words)}"
    return text.removeprefix(" + ").strip() or "0"


def log_linear_lines(
    cited: Sequence[tuple[int, Statement]], multipliers: Sequence[Fraction], goal: Statement
) -> Iterator[str]:
    """Each cited line as an identity, their combination, and why that makes the goal's margin factorize."""
    names = goal.variables.union(*(statement.variables for _, statement in cited))
    universe = Universe(sorted(names, key=natural))
    a, b, c = universe.encode(goal)

    def logarithms(margins: dict[int, Fraction]) -> str:
        ordered = sorted(filter(None, margins), key=lambda margin: (margins[margin] < 0, members(margin)))
        return _signed((margins[m], f"log p({markup.names(universe.named(m))})") for m in ordered)

    yield "No probability is zero, so at all values of the variables:"
    triples = [universe.encode(statement) for _, statement in cited]
    for (line, _), triple in zip(cited, triples, strict=True):
        yield f"({markup.step(line)}) " + formula(f"{logarithms(uncancelled([(triple, -1)]))} = 0")
    rest = uncancelled(zip(triples, multipliers, strict=True))
    del rest[a | b | c]
    taken = _signed((m, f"({markup.step(line)})") for (line, _), m in zip(cited, multipliers, strict=True))
    joint, left, right = f"p({markup.names(goal.variables)})", markup.names(goal.a), markup.names(goal.b)
    yield f"The sum {formula(taken)} says that {formula(f'log {joint} = {logarithms(rest)}')}."
    factors = f"f({markup.names(goal.a | goal.given)}) g({markup.names(goal.b | goal.given)})"
    yield (
        f"Each term on the right lacks {left} or lacks {right}. So, with any other variables fixed, "
        f"{formula(f'{joint} = {factors}')} for some {formula('f')} and {formula('g')}."
    )


def _polynomial(polynomial: Polynomial) -> str:
    simplest = sorted(polynomial, key=lambda term: len(term[1]))[:_TERMS]
    terms = (
        (c, " ".join(f"r({markup.name(u)},{markup.name(v)})" for u, v in pairs)) for c, pairs in simplest
    )
    return _signed(terms) + " …" * (len(polynomial) > _TERMS)


def _minors(premise: Statement, given: frozenset[str]) -> str:
    from reasoner.distributions.minors import Minors

    statement = Statement(premise.a, premise.b, premise.given - given)
    universe = Universe(sorted(statement.variables, key=natural))
    minors = Minors(len(universe))
    written = (minors.written(minor, universe) for minor in minors.of(universe.encode(statement)))
    return ";  ".join(formula(_polynomial(each)) for each in written)


def algebra_lines(algebra: Algebra) -> Iterator[str]:
    """The minors of one premise share a line, so the numbers are not the certificate's."""
    owners = [premise for premise in algebra.premises for _ in range(len(premise.a) * len(premise.b))]
    sources = {source for lemma in algebra.lemmas for source, _ in lemma.combination}
    used = [owners[source] for source in sorted(sources) if source < len(owners)] or owners
    line_of = {premise: line for line, premise in enumerate(dict.fromkeys(used), start=1)}
    lines = [*map(line_of.get, owners), *range(len(line_of) + 1, len(line_of) + len(algebra.lemmas) + 1)]
    matrix = f"correlations {formula('r')}"
    if algebra.given:
        matrix = f"partial {matrix}, given {markup.names(algebra.given)},"
    yield f"Each premise says that some minors of the matrix of {matrix} are zero:"
    yield from (
        f"  ({line}) {_minors(premise, algebra.given)}   from {markup.statement(premise)}"
        for premise, line in line_of.items()
    )
    if algebra.lemmas:
        yield "Each of these is a sum of multiples of the lines that it cites, so it is zero too:"
    for line, lemma in zip(lines[len(owners) :], algebra.lemmas, strict=True):
        cited = " and ".join(dict.fromkeys(f"({lines[source]})" for source, _ in lemma.combination))
        divisors = "".join(
            f"({_polynomial(factor)})" for factor in lemma.factors if any(pairs for _, pairs in factor)
        )
        division = (
            f", after dividing by {formula(divisors)}, which is never zero in a regular Gaussian"
            if divisors
            else ""
        )
        yield f"  ({line}) {formula(_polynomial(lemma.zero))}{f'   from {cited}' if cited else ''}{division}"
    yield "The goal says just that its own minors are zero, and those are among these."
