import pytest

from reasoner.errors import InputError
from reasoner.graphs.criterion import Criterion, Turn, parse_criterion


def test_a_row_gives_a_turn_for_each_mark_and_guard():
    text = "# a table\nstart s\nend s t\ns -> -- t free  # a remark\nt <- s any\n"
    turns = [
        ("s", False, "->", "t"),
        ("s", False, "--", "t"),
        ("t", False, "<-", "s"),
        ("t", True, "<-", "s"),
    ]
    assert parse_criterion(text) == Criterion("s", ("s", "t"), tuple(Turn(*turn) for turn in turns))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("start s\ns -- s free", "needs a 'start' line and an 'end' line"),
        ("start s\nstart t\nend s", "^line 2, "),
        ("start s\nend s\ns => s free", "^line 3, "),
        ("start s\nend s\ns -- s open", "^line 3, "),
        ("start s\nend s\ns s free", "^line 3, "),
        ("start s\nend t\ns -- s free", "into the state 't'"),
        ("start s\nend s\nu -- s free", "into the state 'u'"),
    ],
)
def test_a_malformed_table_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_criterion(text)
