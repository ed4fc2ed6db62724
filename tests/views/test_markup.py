"""A report marks all that a page or LaTeX must know of, and no mark gets any further."""

import re
from functools import cache
from itertools import combinations

import pytest

import reasoner as r
from reasoner.kernel.separation import separates
from reasoner.views import markup
from reasoner.views.report import Listed
from reasoner.views.spreadsheet import to_csv

MARK = re.compile("[\ufdd0-\ufdef]")
ADVICE = re.compile(r"--[a-z]|reasoner [a-z]")


def q(text):
    """Each letter that stands alone becomes a name that no sentence has: a is qqa."""
    return re.sub(r"\b[a-z]\b", r"qq\g<0>", text)


def each(text):
    return q(text).split(";")


CHAIN, LONG = q("a -> b -> c -> d"), " -> ".join(f"qq{i}" for i in range(70))
CYCLE = each("a _||_ b | c; a _||_ c | d; a _||_ d | b")
PAIRS = list(combinations([f"qq{i}" for i in range(10)], 2))
TABLE = q("a,b") + ",n\nqqx,0,1\nqqy,1,1"
DATA = q("a,b,c,d,e,f,g\n") + "".join(
    ",".join(["1", *(str((row + 1) ** power % 31 / 7) for power in range(1, 7))]) + "\n" for row in range(30)
)
# Column c is twice a, g says whether a is large, and h and k have a value for nearly each row.
ODD_DATA = q("a,b,c,g,h,k\n") + "".join(
    f"{n / 7},{n * n % 31 / 7},{2 * n / 7},{'old' if n > 45 else 'young'},h{n % 29},k{n % 31}\n"
    for n in range(90)
)

ANSWERS = {
    "proof": lambda: r.prove(q("a _||_ d | b"), graph=CHAIN, from_="local"),
    "cases": lambda: r.prove(q("b _||_ c"), each("a _||_ b; a _||_ b | c; not a _||_ c"), axioms="gaussoid"),
    "countermodel": lambda: r.prove(q("a _||_ b, c"), each("a _||_ b | c; a _||_ c | b")),
    "true all the same": lambda: r.prove(q("a _||_ c | b"), CYCLE),
    "goals": lambda: r.prove(q("b _||_ a and a _||_ c"), each("a _||_ b, c")),
    "contradiction": lambda: r.prove(q("a _||_ d"), each("a _||_ b, c; not a _||_ b")),
    "function": lambda: r.prove(q("a _||_ b | c"), each("H(a | c) = 0")),
    "rule": lambda: r.prove(rule="A _||_ B, D | C => D _||_ A | C"),
    "check": lambda: r.check(CHAIN, "local"),
    "missing": lambda: r.check(CHAIN.replace("->", "--"), "pairwise"),
    "basis": lambda: r.check(q("a -> b -> c -> d -> e -> f -> g -> h -> i"), "pairwise", axioms="+S5"),
    "lattice": lambda: r.sufficiency(CHAIN.replace("->", "--")),
    "rules": lambda: r.rules("S5,strong-union"),
    "table": lambda: r.implies(q("a _||_ b, c"), each("a _||_ b; a _||_ c")),
    "matrix": lambda: r.implies(q("a _||_ b | c"), each("a _||_ b"), within="gaussian"),
    "inequality": lambda: r.implies(q("a _||_ c | b"), CYCLE),
    "logarithms": lambda: r.implies(
        q("a _||_ b"),
        each("a _||_ b | c, d; c _||_ d | a, b; a _||_ b | c; a _||_ b | d"),
        within="positive",
    ),
    "graph": lambda: r.implies(q("a _||_ b | c"), graph=q("a -> c <- b"), from_="local", within="dag"),
    "invariant": lambda: r.implies(rule="S5", within="amp"),
    "counterexample": lambda: r.implies(rule="strong-union", within="dag"),
    "conflicts": lambda: r.consistent(each("a _||_ b, c; not a _||_ b; not a _||_ c"), redundant=True),
    "witness": lambda: r.consistent(each("a _||_ b; not a _||_ c"), within="dag"),
    "whole": lambda: r.consistent(each("a _||_ b; a _||_ c | b"), whole=True),
    "walk": lambda: r.separated(q("a -> c <- b; c -> d"), q("a _||_ b | d")),
    "path": lambda: r.separated(CHAIN, q("a _||_ c | b"), path=q("a,b,c")),
    "queries": lambda: r.separated(CHAIN, queries=each("a _||_ c; a _||_ c | b")),
    "score": lambda: r.separated(LONG, queries=["not qq0 _||_ qq1", *(f"{u} _||_ {v}" for u, v in PAIRS)]),
    "markov": lambda: r.markov(CHAIN, "ordered-local", limit=1),
    "inspect": lambda: r.inspect(q("a -> b -> c -> d; a <-> d"), axioms="strong-union"),
    "factorization": lambda: r.inspect(q("a -> c -- d <- b")),
    "long lists": lambda: r.inspect(LONG),
    "equivalent": lambda: r.equivalent(CHAIN, q("a -> b <- c -> d"), all=True),
    "kinds": lambda: r.equivalent(kind="lwf,amp"),
    "convert": lambda: r.convert(CHAIN, "cpdag"),
    "separators": lambda: r.separators(CHAIN, "qqa", "qqd", all=True, limit=1),
    "sets": lambda: r.adjust(q("x <- a <- b -> y; x -> y"), "qqx", "qqy", all=True),
    "bias": lambda: r.adjust(q("x <- a -> y; b"), "qqx", "qqy", among="qqb"),
    "forbidden": lambda: r.adjust(q("x -> m -> y; m -> d"), "qqx", "qqy", set="qqd"),
    "fit": lambda: r.fit(q("a; b"), TABLE),
    "tests": lambda: r.fit(q("a; b; c; d; e; f; g"), data=DATA),
    # views/stored.py finds the names in these reasons by their wording.
    "collinear": lambda: r.fit(q("b <- a -> c"), data=ODD_DATA),
    "determined": lambda: r.fit(q("b <- a -> g"), data=ODD_DATA),
    "many values": lambda: r.fit(q("h <- a -> k"), data=ODD_DATA),
    "latent": lambda: r.fit(q("b <- u -> c; u") + " [latent]", data=DATA, property="local"),
    "no separator": lambda: r.inspect(q("a -> b <- c; b -- d; a <-> e <-> f <-> g; e -> g; f -> a")),
    "represent": lambda: r.represent(CHAIN),
    "derive": lambda: r.derive(each("a _||_ b | c")).marginal(q("a, b")).answer(),
    "count": lambda: r.count(3, each("a _||_ b"), list=True, limit=2),
    "census": lambda: r.census("bidirected", 3, from_="pairwise"),
    "unknown": lambda: r.count(6, timeout=0.01),
}


@cache
def answer(name):
    return ANSWERS[name]()


def sentences(parts):
    for part in parts:
        yield from [part.heading, part.title, *part.remarks, *(line.reason for line in part.proof)]
        yield from (cell for row in part.cells for cell in row)
        for block in part.text:
            yield from (cell for row in block.rows for cell in row) if isinstance(block, Listed) else [block]
        yield from sentences(part.inner)


def prose(pieces):
    """What is left without the names, the words and the hints."""
    for piece in pieces:
        if isinstance(piece, str):
            yield piece
        elif piece.role == "formula":
            yield from prose(piece.inside)


def unmarked_prose(report):
    # The graph that `convert` gives is code, which stays as it is.
    parts = report.all_parts()
    for sentence in report.finding, *report.setting, *sentences([*parts, *report.appendix, *report.asked]):
        yield from prose(markup.parse(sentence))


def lists(parts):
    return [block for part in parts for block in part.text if isinstance(block, Listed)]


@pytest.mark.parametrize("name", ANSWERS)
def test_names_and_advice_are_marked_and_no_mark_gets_out(name):
    found = answer(name)
    assert [text for text in unmarked_prose(found.report()) if "qq" in text or ADVICE.search(text)] == []
    report = found.report()
    titles = [picture.title for picture in report.pictures]
    plain = [str(found), found.to_json(), report.headline, *found.caveats(), *titles]
    assert not MARK.search("".join([*plain, to_csv(report) if report.rows else ""]))


def test_a_page_has_the_rows_that_a_terminal_leaves_out():
    [listed] = lists(answer("score").report().parts)
    assert len(list(listed.rows)) == len(PAIRS) > listed.shown
    [table] = (part for part in answer("tests").report().parts if part.cells)
    assert len(list(table.cells)) - 1 == 15 > table.shown


def test_the_question_has_its_premises_and_edges():
    premises, [edges, local] = (lists(answer(name).report().asked) for name in ("table", "proof"))
    rows = [[markup.unmarked(row[0]) for row in listed.rows] for listed in (*premises, edges, local)]
    assert rows[:2] == [each("a _||_ b;a _||_ c"), each("a -> b;b -> c;c -> d")]
    assert rows[2] == list(map(str, r.markov(CHAIN, "local")))


def test_evidence_for_which_a_terminal_points_elsewhere_is_in_the_appendix():
    [basis], [truth] = (answer(name).report().appendix for name in ("basis", "countermodel"))
    steps = [step for step in answer("basis").evidence.steps if step.rule != "S1"]
    assert sum(line.number is not None for line in basis.proof) >= len(steps) > 0
    assert len(truth.cells) - 1 == len(answer("countermodel").truth.evidence.rows)


@pytest.mark.parametrize("name", ["equivalent", "kinds"])
def test_of_two_graphs_each_picture_says_what_is_true_of_it(name):
    pictures = list(answer(name).report().pictures)
    assert sorted(picture.is_separated for picture in pictures) == [False, True]
    assert all(picture.has_caption for picture in pictures)
    for graph, statement, walk, is_separated, *_ in pictures:
        assert separates(graph, graph.universe.encode(statement)) == is_separated == (walk is None)


@pytest.mark.parametrize(
    ("name", "wording"),
    [
        ("tests", "qqa is constant"),
        ("collinear", "qqc is collinear"),
        ("determined", "all but determine qqg"),
        ("many values", "qqk has too many"),
        ("latent", "given the latent qqu"),
        ("inspect", "an arc joins qqd"),
        ("no separator", "no set separates qqa and qqg"),
    ],
)
def test_the_answers_above_have_each_reason_that_names_a_node(name, wording):
    assert wording in str(answer(name))
