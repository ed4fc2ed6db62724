"""LaTeX. The tests that compile it skip without pdflatex."""

import shutil
import subprocess

import pytest

from tests.views.answers import ANSWERS


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("name", ANSWERS)
def test_latex_compiles(name, tmp_path):
    ANSWERS[name]().save(tmp_path / "answer.tex")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "answer.tex"]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, errors="replace", check=False
    )
    assert done.returncode == 0, done.stdout[-1500:]
