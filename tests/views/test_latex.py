"""LaTeX and TikZ. Many bodies are pasted into one paper, since each run of pdflatex takes a while."""

import random
import re
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import reasoner as r
from reasoner.cli.main import run
from reasoner.logic.names import spell
from reasoner.syntax.statements import parse_claim
from reasoner.views import markup
from reasoner.views.latex.columns import MAX_LISTED, MAX_ROWS
from reasoner.views.latex.document import to_latex
from reasoner.views.latex.names import Names
from reasoner.views.latex.sentences import MAX_SENTENCE, Sentences
from reasoner.views.latex.tikz import MAX_NODES
from reasoner.views.report import Listed, Part
from tests.views.answers import ANSWERS, ODD, QUOTED

EXAMPLES = Path(__file__).parents[2] / "examples"
needs_latex = pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")


def compiled(text, folder):
    """The log, once it is seen to have no error and no missing glyph."""
    (folder / "paper.tex").write_text(text, "ascii")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-draftmode", "paper.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    log = (folder / "paper.log").read_text("latin-1")
    assert done.returncode == 0, log[-1500:]
    assert "Missing character" not in log
    return log


def pasted(files, preamble):
    bodies = (text[text.index(r"\begingroup") : text.index(r"\end{document}")] for text in files)
    return "\n".join([preamble, r"\begin{document}", *bodies, r"\end{document}"])


def saved(answer, folder):
    answer.save(folder / "answer.tex")
    return (folder / "answer.tex").read_text()


def showing(*parts):
    return to_latex(r.inspect("a; b").report()._replace(parts=parts))


def arbitrary_names(count):
    rng = random.Random(17)
    likely = [*"aAXi1_^{}()[]'*,=- αΑ₁²\u0302\u0304", "_{", "^{", "age", r"\star"]
    odd = [*'\\$%&#~"`!?<>|@;:.é中ß′\u20d7\u0332\u0338\xa0\u00b5Ω', r"\input{x}", r"\par", "^^M", "--"]
    return {
        rng.choice(["", "X", "X", "Y^{", "a("])
        + "".join(rng.choices(pool, k=rng.randint(1, 6)))
        + rng.choice(["", "}", ")"])
        for pool in rng.choices([likely, likely + odd], k=count)
    }


@pytest.mark.parametrize(
    ("typed", "spelt"),
    [
        ("A_1", "A_{1}"),
        ("x12", "x_{12}"),
        ("X₁²", "X_{1}^{2}"),
        ("X_{t - 1}", "X_{t-1}"),
        ("X^1_t", "X_{t}^{1}"),
        ("Y^*", "Y^{*}"),
        ("Y^{a}'", "{Y^{a}}'"),
        ("Y(a, M(a'))", "Y(a,M(a'))"),
        ("X[t-1]", "X[t-1]"),
        (r"Y^{\bar a_{t}=1}", r"Y^{\bar{a}_{t}=1}"),
        (r"\hat{Y}", r"\hat{Y}"),
        (r"\hat\beta_1", r"\hat{\beta}_{1}"),
        (r"\vec{i}", r"\vec{\imath}"),
        (r"X_{\leq t}", r"X_{\leq t}"),
        (r"X_{\text{age}}", r"X_{\mathit{age}}"),
        ("age_{t}", r"\mathit{age}_{t}"),
        ("age_1", r"\textit{age\_1}"),
        ("p_value", r"\textit{p\_value}"),
        ("café", r"\textit{caf\'{e}}"),
        ("X_1_2", r"\textit{X\_1\_2}"),
        (r"X_{\input}", r"\textit{X\_\{\texttt{\char92}input\}}"),
        ('"a, b"', r"\mbox{``}\textit{a, b}\mbox{''}"),
        ('"not ill"', r"\mbox{``}\textit{not ill}\mbox{''}"),
        ('"notes taken"', r"\textit{notes taken}"),
        (r"Y^\alpha", r"Y^{\alpha}"),
        (r"Y^\bar{a}", r"Y^{\bar{a}}"),
    ],
)
def test_a_name_comes_back_as_typed(typed, spelt):
    statement = f"{typed} _||_ z"
    assert rf"${spelt} \indep z$" in to_latex(r.prove(statement, [statement]).report())


@pytest.mark.parametrize(
    "alike",
    [
        ["A_1", "A1", "A_{1}", "A₁", "A_{ 1}"],
        ["A", "Α"],
        ["X^1_t", "X_t^1"],
        ["X'", "X′", r"X^{\prime}"],
        ["Y*", "Y^*", r"Y^{\ast}"],
        ["\u00b5", "μ"],
        ["a b", "a  b"],
        ["[U+4E2D]", "中"],
    ],
)
def test_of_names_that_look_alike_all_but_one_are_literal(alike):
    spellings = list(map(Names(alike).spelling, alike))
    assert [s.startswith(r"\texttt{") for s in spellings] == [False] + [True] * (len(alike) - 1)


def test_a_command_in_brackets_stays_in_the_name():
    claim = parse_claim(r"L_{\ell}, \hat{Y}^{\ell} _||_ Y^{\ast}, Y^\alpha")
    assert claim.variables == {r"L_{\ell}", r"Ŷ^{\ell}", r"Y^{\ast}", "Y^α"}


def test_the_names_of_a_graph_are_mathematics_too(tmp_path):
    text = saved(r.draw(r'Y^{\bar a} -> Y_{\text{obs}} -> "\hat\theta" -> "\bar{L}_{k-1}"'), tmp_path)
    spelt = [r"Y^{\bar{a}}", r"Y_{\mathit{obs}}", r"\hat{\theta}", r"\bar{L}_{k-1}"]
    assert re.findall(r"\{\$(.*)\$\};", text) == spelt


def test_a_name_has_one_spelling_in_a_file(tmp_path):
    text = saved(r.inspect("A_1 -> A_{1}"), tmp_path)
    assert "Note:" in text
    assert r"\_" not in text


@needs_latex
def test_arbitrary_names_compile_and_stay_apart(tmp_path):
    names = sorted(arbitrary_names(1500) | {"X" + "_{a" * 300 + "}" * 300, "w" * 3000, "", " "})
    spellings = list(map(Names(names).spelling, names))
    assert len(set(spellings)) == len(names)
    assert sum(r"\text" not in spelling for spelling in spellings) > 30
    assert not re.search(r"\\(input|par)", "".join(spellings))
    compiled(showing(Part([*map(markup.name, names), *map(markup.words, names), *names])), tmp_path)


@pytest.mark.parametrize(
    ("formula", "spelt"),
    [
        ("a <- b <-> c @-> d", r"a \leftarrow b \leftrightarrow c \mathrel\circ\joinrel\rightarrow d"),
        ("1/2 I(a; b | c)", r"\frac{1}{2}\,I(a; b \mid c)"),
        ("log p(a) - log p(b)", r"\log p(a) - \log p(b)"),
        ("p = 1e-05", "p = 10^{-5}"),
        ("p <= 2.5e-12", r"p \leq 2.5 \times 10^{-12}"),
        ("{a, b}", r"\{a, b\}"),
        (f"P(a={markup.words('$5%')})", r"P(a = \mbox{\ensuremath{\$}5\%})"),
    ],
)
def test_a_formula_is_mathematics(formula, spelt):
    assert Sentences([]).text(markup.formula(formula)) == f"${spelt}$"


def test_a_hint_leaves_no_trace():
    assert showing(Part(["So.", markup.hint("See --json.")])) == showing(Part(["So."]))


def test_premises_are_shown_but_not_a_long_list_of_edges(tmp_path):
    assert r"$x \indep y$" in saved(r.prove("a _||_ b", ["x _||_ y"]), tmp_path)
    text = saved(r.separated(" -> ".join(f"x{i}" for i in range(200)), "x0 _||_ x2 | x1"), tmp_path)
    assert "199 edges: too long to show here" in text
    assert "x_{150}" not in text


def test_a_new_graph_is_listed_by_its_edges(tmp_path):
    text = saved(r.convert("a -> b", to="cpdag"), tmp_path)
    assert r"$a \relbar\joinrel\relbar b$" in text


def test_a_list_does_not_stand_under_the_heading_of_a_remark(tmp_path):
    run(["derive", "-p", "a _||_ b | c", "--compare", "a; b; c", "-o", str(tmp_path / "model.tex")])
    text = (tmp_path / "model.tex").read_text()
    assert text.index("Answer") < text.rindex(r"$a \indep b \mid c$") < text.index("Comparison")


def test_a_table_of_tests_is_whole_if_the_line_holds_it(tmp_path):
    answer = r.fit(EXAMPLES / "pressure.dagitty", data=EXAMPLES / "pressure.csv")
    whole, cut = saved(answer, tmp_path).split("The same table, cut up.")
    assert [part.count(r"\begin{tabular}") for part in (whole, cut)] == [1, 2]


def matrix(size):
    entries = [[str(Fraction(1000 * i + j, 7)) for j in range(size)] for i in range(size)]
    names = [markup.name(f"X_{i}") for i in range(size)]
    return [["", *names], *([name, *row] for name, row in zip(names, entries, strict=True))]


def test_a_wide_matrix_keeps_each_entry_in_its_row_and_column():
    cells, found = matrix(40), {}
    for block in re.findall(r"\\begin\{tabular\}.*\n((?:.*&.*\n)+)", showing(Part(cells=cells))):
        header, *rows = [re.findall(r"\$(?:X_\{)?([\d/]+)", line) for line in block.splitlines()]
        found |= {(int(row[0]), int(j)): x for row in rows for j, x in zip(header, row[1:], strict=True)}
    assert found == {(i, j): cells[i + 1][j + 1] for i in range(40) for j in range(40)}


def test_each_cap_says_what_it_leaves_out():
    text = showing(
        Part([Listed.of(range(MAX_LISTED + 3), str), "so " * MAX_SENTENCE], cells=[["a"]] * (MAX_ROWS + 6))
    )
    assert "and 3 more, which are left out" in text
    assert f"Of the {MAX_ROWS + 5} rows, only the first {MAX_ROWS}" in text
    assert "the rest of this line" in text


@needs_latex
def test_answers_fit_a_paper_in_one_column_and_in_two(tmp_path):
    many = ", ".join(f"variable{i}" for i in range(600))
    answers = [make() for make in ANSWERS.values()] + [r.prove(f"a _||_ b | {many}", [f"a _||_ b, {many}"])]
    files = [*(saved(answer, tmp_path) for answer in answers), showing(Part(cells=matrix(12)))]
    own_sign = r"\newcommand{\indep}[2]{#1\perp#2}"
    for preamble in (
        r"\documentclass{article}" + own_sign,
        r"\documentclass[twocolumn]{article}\usepackage{amsmath}",
    ):
        assert "Overfull" not in compiled(pasted(files, preamble), tmp_path)
    compiled(files[0], tmp_path)


MARKED = "dag { u [latent]; s [selected]; d [deterministic]; u -> a -> d -> s; u -> b }"
PAG = "pag { a @-> c; b @-> c; c -> d; e @-@ a; f -- g; h @-- f; d <-> i }"


def test_a_picture_shows_marks_sets_and_the_walk(tmp_path):
    text = saved(r.draw(MARKED, "a _||_ b | d"), tmp_path)
    styles = {node: style for style, node in re.findall(r"\\node\[vertex, (.*?)\] \((\w+)\)", text)}
    assert styles == {
        "u": "latent",
        "s": "selected, given",
        "d": "deterministic, given",
        "a": "left side",
        "b": "right side",
    }
    assert re.findall(r"active\] \((\w)\) -- \((\w)\)", text) == [("u", "a"), ("u", "b")]
    assert r"not~$a \indep b \mid d, s$" in text


def test_each_type_of_edge_has_its_own_tips(tmp_path):
    tips = re.findall("arrows=(.*)", saved(r.draw(PAG), tmp_path))
    assert len(set(tips)) == 6


def test_a_picture_keeps_the_positions_and_goes_round_nodes(tmp_path):
    graph = (
        'dag { a [pos="0,0"]; b [pos="1,0"]; c [pos="2,0"]; d [pos="0,2"]; a -> b; a -> c; a -> d; a <-> d }'
    )
    assert run(["draw", graph, "-o", str(tmp_path / "g.tex")]) == 0
    text = (tmp_path / "g.tex").read_text()
    a, b, c, d = (complex(float(x), float(y)) for x, y in re.findall(r" at \((.*?),(.*?)\)", text))
    assert [(c - a) / (b - a), (d - a) / (b - a)] == pytest.approx([2, -2j], abs=0.02)
    assert re.findall(r"\\draw.*?\(a\) (--|to)", text) == ["--", "to", "--", "to"]


def test_an_edge_does_not_leave_from_under_an_arrowhead(tmp_path):
    places = 'a [pos="0,0"]; b [pos="0,4"]; c [pos="1,5"]'
    assert "bend" not in saved(r.draw(f"{places}; a -> b; a -> c"), tmp_path)
    assert "bend" in saved(r.draw(f"{places}; b -> a; a -> c"), tmp_path)


def test_a_large_picture_is_saved_in_silence(tmp_path):
    star = "; ".join(f"x{i // 3} -- x{i}" for i in range(1, 502))
    command = [sys.executable, "-m", "reasoner", "draw", star, "-o", tmp_path / "g.svg"]
    assert "Error" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr


@pytest.mark.parametrize("graph", ["; ".join(f"x{i}" for i in range(MAX_NODES + 1)), f"a -> {'w' * 3000}"])
def test_too_large_a_picture_is_refused(graph, tmp_path):
    with pytest.raises(r.InputError, match="TikZ picture"):
        r.draw(graph, output=tmp_path / "g.tex")
    assert not list(tmp_path.iterdir())


@needs_latex
def test_pictures_compile_and_fit_the_line(tmp_path):
    if subprocess.run(["kpsewhich", "tikz.sty"], capture_output=True, check=False).returncode:
        pytest.skip("TikZ is not installed")
    star = "; ".join(f"a -> {spell(name)}" for name in ["Y^{a=1}", "cycle", "1", "a.b", *map(str, range(20))])
    long = " -> ".join(map(str, range(30))) + "; 0 <-> 29; 0 -> 29"
    drawings = [r.draw(ODD, f"{QUOTED[0]} _||_ {QUOTED[4]}"), *map(r.draw, [MARKED, PAG, star, long])]
    files = [saved(drawing, tmp_path) for drawing in drawings]
    assert "Overfull" not in compiled(pasted(files, files[0].partition(r"\begin{document}")[0]), tmp_path)
