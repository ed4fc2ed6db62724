import pytest

from reasoner.errors import InputError
from reasoner.logic.axioms import Axioms
from reasoner.syntax.axioms import chosen_axioms


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["none"], ""),
        (["S5"], "S5"),
        (["s4", "S1", "S4"], "S1 S4"),
        (["symmetry", "decomposition", "weak union"], "S1 S2 S3"),
        (["contraction", "Intersection", "composition"], "S4 S5 S6"),
        (["semi-graphoid"], "S1 S2 S3 S4"),
        (["graphoid"], "S1 S2 S3 S4 S5"),
        (["compositional-semigraphoid"], "S1 S2 S3 S4 S6"),
        (["compositional-graphoid"], "S1 S2 S3 S4 S5 S6"),
    ],
)
def test_axioms_are_chosen_by_name_title_or_family(words, names):
    assert chosen_axioms(words, []).names == tuple(names.split())


def test_an_unknown_axiom_gets_a_suggestion():
    with pytest.raises(InputError, match=r"no axiom 'intersecton'\. Did you mean 'intersection'"):
        chosen_axioms(["intersecton"], [])


@pytest.mark.parametrize("absent", ["S1", "S2", "S3", "S4"])
def test_a_semigraphoid_needs_each_of_the_four(absent):
    assert not Axioms.named({"S1", "S2", "S3", "S4", "S5", "S6"} - {absent}).is_semigraphoid


@pytest.mark.parametrize(
    ("words", "text"), [(["none"], "no axioms"), (["S2", "S1"], "S1, S2"), (["graphoid"], "S1–S4, S5")]
)
def test_axioms_in_words(words, text):
    assert str(chosen_axioms(words, [])) == text
