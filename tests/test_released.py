"""Certificates that earlier releases wrote still verify. They are kept outside this project."""

import json
import os
from pathlib import Path

import pytest

from reasoner.cli.main import run


@pytest.fixture
def released() -> Path:
    folder = os.environ.get("REASONER_RELEASED")
    if not folder:
        pytest.skip("REASONER_RELEASED does not name the folder of released certificates")
    return Path(folder)


def test_each_certificate_of_format_1_keeps_its_exit_status(released):
    recorded = json.loads((released / "format-1.json").read_text(encoding="utf-8"))
    found = {path.name: run(["verify", str(path)]) for path in (released / "format-1").glob("*.json")}
    assert found and found.keys() == recorded.keys()
    # A later kernel may check what an earlier one could not, so a 3 may become 0.
    improved = {name: 0 for name, status in found.items() if (recorded[name], status) == (3, 0)}
    assert found == recorded | improved
