"""The tables of kinds, properties, formats and commands agree with their types, and with the docs."""

import re
from pathlib import Path
from typing import get_args

import grimp
import pytest

import reasoner as r
from reasoner.cli.commands import COMMANDS
from reasoner.cli.options import HOW_TO_READ
from reasoner.distributions.classes import ASKED_WITHIN
from reasoner.formats.graphs.draft import Coding
from reasoner.formats.graphs.matrices import _CODINGS
from reasoner.formats.graphs.table import FORMATS, FormatName
from reasoner.graphs.definitions import DEFINITIONS, Definition, PropertyName
from reasoner.graphs.kinds import KINDS, IndirectRow, Kind, KindRow
from reasoner.kernel.certificate import AnyEvidence
from reasoner.questions.count import REACH

ROOT = Path(__file__).parents[1]


def test_each_literal_names_the_rows_of_its_table():
    assert get_args(Kind) == tuple(KINDS)
    assert set(get_args(PropertyName)) == {name for name, _ in DEFINITIONS} | {"global"}
    assert set(get_args(FormatName)) == {row.names.split()[0] for row in FORMATS}
    assert {kind.__name__ for kind in get_args(AnyEvidence)} == set(r.evidence.__all__)
    assert set(get_args(Coding)) == {*_CODINGS, "directed"}


def test_a_row_has_no_default():
    assert KindRow._field_defaults == IndirectRow._field_defaults == Definition._field_defaults == {}


def test_count_has_a_limit_for_each_class():
    assert set(REACH) == set(ASKED_WITHIN)


def test_each_answer_has_its_command():
    assert {command.answer for command in COMMANDS.values()} == set(r.Answer.__subclasses__())
    assert all(command.answer.__struct_config__.tag == name for name, command in COMMANDS.items())


#: Those that a command's own `read` or `finish` takes.
READ_BY_THE_COMMAND = {
    "derive": {
        "about",
        "size",
        "strongest",
        "limit",
        "conditional",
        "marginal",
        "dual",
        "intersect",
        "compare",
    },
    "sufficiency": {"subject"},
    "equivalent": {"graph"},
    "verify": {"files"},
}


@pytest.mark.parametrize("name", COMMANDS)
def test_no_option_is_ignored(name):
    command = COMMANDS[name]
    shared = {"premise", "premise_file", *(option.keyword for option in HOW_TO_READ)}
    others = {option.keyword for option in command.options} - {*command.defaults(), *shared}
    assert others == READ_BY_THE_COMMAND.get(name, set()) and "timeout" in command.defaults()


def test_the_docs_give_the_size_of_the_trusted_base():
    imports = grimp.build_graph("reasoner", cache_dir=None)
    trusted = imports.find_upstream_modules("reasoner.kernel", as_package=True)
    paths = [ROOT / f"{name.replace('.', '/')}.py" for name in trusted]
    paths += [path for path in (ROOT / "reasoner" / "kernel").glob("*.py") if path.stem != "__init__"]
    lines = sum(len(path.read_text(encoding="utf-8").splitlines()) for path in paths)
    text = (ROOT / "docs" / "certificates.md").read_text(encoding="utf-8")
    said_lines, said_files = re.search(r"about ([\d,]+) lines in (\d+) files", text).groups()
    assert int(said_files) == len(paths) and abs(int(said_lines.replace(",", "")) - lines) <= 100, lines
