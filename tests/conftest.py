"""What all tests share."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and machine, so that a failure can always be had again.
settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def data() -> Path:
    """The folder of other people's files, which are not part of this project."""
    folder = os.environ.get("REASONER_DATA")
    if not folder:
        pytest.skip("REASONER_DATA does not name the folder of outside data")
    return Path(folder)
