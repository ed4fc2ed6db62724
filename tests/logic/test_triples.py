import pytest
from hypothesis import given
from hypothesis import strategies as st

from reasoner.errors import InputError
from reasoner.logic.triples import Universe, chain, covers, elementary_parts, mask_of, members, subsets
from tests import oracles, strategies
from tests.strategies import as_statement, as_triple

UNIVERSE = Universe("abcde")
triples = strategies.triples(UNIVERSE.names)


def encode(triple):
    return UNIVERSE.encode(as_statement(triple))


def decode(masks):
    return as_triple(UNIVERSE.decode(masks))


@given(st.sets(st.integers(0, 200), max_size=6))
def test_masks_behave_as_sets(numbers):
    mask = mask_of(numbers)
    assert members(mask) == sorted(numbers)
    assert sorted(map(members, subsets(mask))) == sorted(map(sorted, oracles.subsets(numbers)))


@given(triples)
def test_encoding_loses_nothing(triple):
    assert decode(encode(triple)) == triple


def test_an_unknown_variable_gets_a_suggestion():
    with pytest.raises(InputError, match=r"no variable smokng\. Did you mean 'smoking'"):
        Universe(["smoking", "cancer"]).mask(["cancer", "smokng"])


@given(triples)
def test_elementary_parts_are_the_elementary_consequences(triple):
    parts = [decode(part) for part in elementary_parts(encode(triple))]
    assert len(parts) == len(set(parts))
    assert set(parts) == oracles.elementary(oracles.closure([triple])) == oracles.elementary_parts(triple)


@given(triples)
def test_a_statement_covers_what_it_gives_with_its_sides_in_place(triple):
    covered = {t for t in oracles.all_triples(UNIVERSE.names) if covers(encode(triple), encode(t))}
    assert covered == {t for t in oracles.closure([triple]) if t[0] <= triple[0]}


@given(triples)
def test_contraction_rebuilds_a_statement_from_its_chain(triple):
    links = [decode(link) for link in chain(encode(triple))]
    assert len(links) == len(triple[0]) * len(triple[1])
    assert set(links) <= oracles.closure([triple])
    assert triple in oracles.closure(links, ["S1", "S4"])


@given(st.lists(st.tuples(st.integers(0, 1), st.sets(st.integers(2, 99), max_size=6)), max_size=12))
def test_large_sets_that_differ_in_a_few_names_are_kept_apart(changes):
    names = [f"x{v}" for v in range(100)]
    writer, reader = Universe(names), Universe(names)
    sets = [set(range(2, 52)), set(range(50, 100))]
    for which, toggled in changes:
        sets[which] ^= toggled
        masks = 1, 2, mask_of(sets[which])
        statement = writer.decode(masks)
        assert statement.given == {names[v] for v in sets[which]}
        assert reader.encode(statement) == masks


def test_an_unknown_variable_in_a_large_set_is_named_though_the_rest_was_just_seen():
    universe = Universe(f"x{v}" for v in range(50))
    a, b, given = universe.decode((1, 2, universe.everything ^ 3)).sets
    with pytest.raises(InputError, match="no variable other"):
        universe.encode(as_statement((a, b, given | {"other"})))
