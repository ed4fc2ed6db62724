"""The check of wheels, on a folder of empty wheels in place of a registry."""

import tomllib
import zipfile
from pathlib import Path

import pytest

from tools import check_wheels
from tools.check_wheels import APPLE_SILICON, INTEL_MAC, LINUX, WINDOWS, NoWheel, applicable, wheels_for


@pytest.fixture
def publish(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))

    def write(name, tag, *requirements):
        lines = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 1"]
        lines += [f"Requires-Dist: {requirement}" for requirement in requirements]
        with zipfile.ZipFile(tmp_path / f"{name}-1-{tag}.whl", "w") as wheel:
            wheel.writestr(f"{name}-1.dist-info/METADATA", "\n".join(lines))
            wheel.writestr(f"{name}-1.dist-info/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}")

    return write


def test_markers_are_those_of_the_target_at_each_level(publish):
    publish("outer", "py3-none-any", "inner; os_name == 'nt'", "absent; os_name == 'posix'")
    publish("inner", "cp312-cp312-win_amd64")
    dependencies = ["outer; sys_platform == 'win32'", "absent; sys_platform == 'linux'"]
    found = wheels_for(dependencies, WINDOWS, "3.12")
    assert found == ["inner-1-cp312-cp312-win_amd64.whl", "outer-1-py3-none-any.whl"]
    with pytest.raises(NoWheel, match="inner"):
        wheels_for(dependencies, WINDOWS, "3.14")


def test_a_missing_wheel_fails_the_check(tmp_path, publish, monkeypatch, capsys):
    publish("native", "cp312-cp312-win_amd64")
    (tmp_path / "pyproject.toml").write_text('[project]\ndependencies = ["native"]')
    monkeypatch.setattr(check_wheels, "TARGETS", [(APPLE_SILICON, "3.12"), (WINDOWS, "3.12")])
    assert check_wheels.main(tmp_path / "pyproject.toml") == 1
    assert "Darwin on arm64, with Python 3.12: the package cannot" in capsys.readouterr().out


def test_pyganak_is_required_where_it_has_a_wheel():
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    targets = [(s, python) for s in (WINDOWS, APPLE_SILICON, INTEL_MAC, LINUX) for python in ("3.13", "3.14")]
    required = [t for t in targets if "pyganak" in str(applicable(project["project"]["dependencies"], *t))]
    assert required == [(APPLE_SILICON, "3.13"), (LINUX, "3.13")]
