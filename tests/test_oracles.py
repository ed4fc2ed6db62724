"""The oracles, held to published values, since all else is held to them."""

import pytest

from tests import oracles


@pytest.mark.parametrize(("axioms", "count"), list(zip(oracles.EXTENSIONS, [22, 18, 18, 14], strict=True)))
def test_the_number_of_models_on_three_variables(axioms, count):
    statements = oracles.elementary(oracles.all_triples("abc"))
    models = {frozenset(oracles.closure(premises, axioms)) for premises in oracles.subsets(statements)}
    assert len(models) == count


@pytest.mark.parametrize(("kind", "counts"), [("ug", [1, 2, 4, 11]), ("dag", [1, 2, 6, 31])])
def test_the_number_of_unlabelled_graphs(kind, counts):
    assert [len(oracles.unlabelled(kind, size)) for size in (1, 2, 3, 4)] == counts


@pytest.mark.parametrize(("kind", "count"), [("ug", 107), ("dag", 94)])
def test_the_separations_of_the_lectures_graphs(kind, count):
    assert len(oracles.elementary(oracles.separations(oracles.S1_TO_S6[kind]))) == count
