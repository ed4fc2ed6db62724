"""What a saved Lean file states, and which answers have none. tests/formal/ runs Lean on such files."""

import re
from functools import reduce
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

import reasoner as r
from reasoner.cli.main import run
from reasoner.distributions.classes import CLASSES, axioms_within
from reasoner.logic.axioms import built_in
from reasoner.logic.rules import is_single, read_rule
from reasoner.views.lean import document
from reasoner.views.lean.statements import conditions
from reasoner.views.lean.text import comment, identifier, nested, projections
from tests import oracles
from tests.exports import HOSTILE, RULES, SAMPLES, path, statement


@pytest.fixture
def saved(tmp_path):
    def save(answer):
        answer.save(tmp_path / "proof.lean")
        return (tmp_path / "proof.lean").read_text(encoding="utf-8")

    return save


def stated(text):
    """The hypotheses and the conclusion of the file's one theorem."""
    return re.search(r"^theorem answer .*?\n(.*?)    : (.*?) := by", text, re.MULTILINE | re.DOTALL).groups()


def read(text):
    """The statements in a part of a theorem, whose sets are short lists of plain names."""
    found = re.findall(r"M (\{.*?\}) (\{.*?\}) (\{.*?\}|∅)", text)
    return [statement(*(re.findall(r"\w+", each) for each in sets)) for sets in found]


def remarks(text):
    return " ".join(re.findall(r"^ *-- (.*)", text, re.MULTILINE))


def test_the_theorem_is_the_question(saved):
    premises = ["a _||_ b, c", "not x _||_ y or a _||_ x | y", "not x _||_ c"]
    hypotheses, conclusion = stated(saved(r.prove("b _||_ a and not c _||_ x", premises)))
    assert hypotheses.splitlines() == [
        "    (obeysS1 : S1 M) (obeysS2 : S2 M) (obeysS3 : S3 M) (obeysS4 : S4 M)",
        "    (premise1 : M {a} {b, c} ∅)",
        "    (premise2 : ¬ M {x} {y} ∅ ∨ M {a} {x} {y})",
        "    (premise3 : ¬ M {x} {c} ∅)",
    ]
    assert conclusion == "M {b} {a} ∅ ∧\n    ¬ M {c} {x} ∅"


def test_the_excerpt_in_the_manual_is_real(saved):
    manual = (Path(__file__).parents[2] / "docs" / "sharing.md").read_text(encoding="utf-8")
    text = saved(r.prove("b _||_ a | c", ["a _||_ b, c", "not a _||_ d"]))
    pieces = re.search(r"```lean\n(.*?)```", manual, re.DOTALL)[1].split("…\n")
    assert [piece for piece in pieces if piece not in text] == []


def test_a_long_list_of_premises_is_whole(saved):
    premises = [statement([f"a{i}"], [f"b{j}"]) for i in range(21) for j in range(10)]
    hypotheses, _ = stated(saved(r.prove("b0 _||_ a0", premises)))
    assert read(hypotheses) == premises and hypotheses.count("premise") <= 100


def test_a_large_set_is_written_by_what_it_lacks(saved):
    text = saved(r.prove("x0 _||_ x2 | x1", graph=path("--", 30), from_="local"))
    assert "(graph1 : M {x0} (allBut {x0, x1}) {x1})" in text


def test_a_check_states_all_that_the_graph_separates(saved):
    graph = r.Graph.parse("a -> b -> c <- d")
    text = saved(r.check(graph, "local"))
    hypotheses, conclusion = stated(text)
    triples = [t for t in oracles.all_triples("abcd") if len(t[0]) == len(t[1]) == 1 and graph.separated(*t)]
    assert {sets for s in read(conclusion) for sets in (s.sets, (s.b, s.a, s.given))} == set(triples)
    assert set(read(hypotheses)) <= set(graph.markov("local")) and read(hypotheses)
    assert "The graph: a -> b; b -> c; d -> c" in text and "graph's local property" in text


def test_a_basis_says_what_is_left(saved):
    answer = SAMPLES["basis"](None)
    text = saved(answer)
    assert set(read(stated(text)[1])) == set(r.Graph.parse(path("->", 9)).markov("ordered-local"))
    assert "to the global property is no part of this file" in remarks(text)
    assert answer.evidence.theorem.source in remarks(text)


def test_a_rule_is_about_all_sets(saved):
    text = saved(r.prove(rule="a _||_ B, D | C => B _||_ a | C"))
    assert "theorem answer {V : Type} (M : Model V)" in text
    assert stated(text)[1].split("\n") == [
        "∀ a B C D : Set V, Disjoint [a, B, C, D] → a.IsSingle → B.Nonempty →",
        "      M a (B ∪ D) C → M B a C",
    ]


def test_what_is_assumed_of_a_class_is_said(saved):
    text = saved(SAMPLES["implies"](None))
    hypotheses, conclusion = stated(text)
    assert "«rule I1» M" in hypotheses and "«rule I2»" not in text and conclusion.endswith("M d c L")
    assert "each discrete distribution obeys them" in remarks(text)


@pytest.mark.parametrize("within", CLASSES)
def test_each_rule_of_a_class_may_be_given_more(within):
    """The proof of a rule relies on that."""
    assert all(clause.carried for rule in axioms_within(within).rules for clause in rule.clauses)


def test_each_trial_with_a_proof_has_a_theorem(saved):
    answer = SAMPLES["rules"](None)
    assert re.findall(r"The rule (\S+) follows", saved(answer)) == list(answer.redundant) != []


@pytest.mark.parametrize("rule", [*built_in().values(), *map(read_rule, RULES.strip().splitlines())], ids=str)
def test_the_conditions_allow_just_the_instances(rule):
    for clause in rule.clauses:
        for sizes in product(range(3), repeat=len(clause.letters)):
            size = dict(zip(clause.letters, sizes, strict=True))
            totals = [(need, sum(map(size.get, need.letters))) for need in conditions(clause)]
            sides = [sum(map(size.get, side)) for s in clause.statements for side in (s.a, s.b)]
            is_instance = all(sides) and all(size[x] == 1 for x in size if is_single(x))
            assert all(total == 1 if need.is_single else total for need, total in totals) == is_instance


@given(st.lists(st.text('a_"\\«»u0b. ', min_size=1, max_size=8) | st.sampled_from(HOSTILE), unique=True))
def test_names_stay_apart_and_cannot_end_their_quotes(names):
    spelt = [
        re.fullmatch(r"([A-Za-z]\w*)|«([^»_][^»]*)»", identifier(x), re.ASCII) for x in {*names, *HOSTILE}
    ]
    assert len({each[1] or each[2] for each in spelt}) == len(spelt)


def test_no_text_ends_a_comment():
    lines = comment("a\nb\r-/ \u2028" * 40).splitlines()
    assert len(lines) > 1 and all(line.startswith("-- ") for line in lines)


@pytest.mark.parametrize("count", [1, 2, 16, 17, 33, 257, 300])
def test_each_projection_finds_its_item(count):
    pairs = nested(range(count), lambda group: reduce(lambda rest, item: (item, rest), reversed(group)))
    found = [reduce(lambda pair, i: pair[int(i) - 1], p.split(".")[1:], pairs) for p in projections(count)]
    assert found == list(range(count))


def test_the_command_saves_one_file_that_needs_nothing(tmp_path, capsys):
    file = tmp_path / "proof.LEAN"
    assert run(["consistent", "-p", "a _||_ b, c", "-p", "not b _||_ a", "-o", str(file)]) == 1
    text = file.read_text(encoding="utf-8")
    assert stated(text)[1] == "False" and text.endswith("#print axioms answer\n")
    assert not re.search(r"^import|^axiom|sorry|native", text, re.MULTILINE)
    assert capsys.readouterr().out.endswith(f"Saved in {file}.\n")


@pytest.mark.parametrize(
    ("command", "instead", "verdict"),
    [
        (["prove", "a _||_ c", "-p", "a _||_ b"], "a countermodel", "No: a _||_ c does not"),
        (["prove", "--rule", "A _||_ B => A _||_ B | C"], "a countermodel", "No: the rule"),
        (["check", path("->", 9), "--from", "local"], "a theorem in place of steps", "Yes: the local"),
        (["check", path("->", 9), "--from", "local", "--to", "local"], "no steps", "Yes: the local"),
        (["separated", "a -> b -> c", "a _||_ c | b"], "a cut", "Yes: the graph"),
        (["consistent", "-p", "a _||_ b"], "a model of the premises", "Yes: the 1 premise"),
        (["rules", "S1,S5", "--axioms", "S2"], "no trial whose verdict is yes", "Of 2 rules"),
    ],
)
def test_another_answer_is_refused_with_its_verdict(command, instead, verdict, tmp_path, capsys):
    assert run([*command, "-o", str(tmp_path / "proof.lean")]) == 2
    message, headline = capsys.readouterr().err.splitlines()
    assert (
        f"this answer has {instead}" in message and "Save it as" in message and headline.startswith(verdict)
    )
    assert not list(tmp_path.iterdir())


def test_a_step_about_distributions_is_refused(saved):
    answer = r.implies("b _||_ a", ["a _||_ b"])
    premise, last = answer.evidence.steps
    evidence = structs.replace(answer.evidence, steps=(premise, structs.replace(last, rule="shannon")))
    with pytest.raises(r.InputError, match="has a step by Shannon's inequalities"):
        saved(structs.replace(answer, evidence=evidence))


def test_a_theorem_that_is_too_large_is_refused(saved, monkeypatch):
    monkeypatch.setattr(document, "MAX_NAMES", 4)
    with pytest.raises(r.InputError, match=r"has 5 names, past the limit of 4\."):
        saved(r.prove("b _||_ a", ["a _||_ b, c"]))
