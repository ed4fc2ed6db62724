"""Check that the package's dependencies have wheels on other systems: `make check-wheels`.

`pip download --platform` picks another system's wheels, but it evaluates markers such as
`sys_platform == "win32"` for the running interpreter. So they are evaluated here, for our requirements
and for those of each wheel, and pip is told to follow no dependency itself.
"""

import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename


class System(NamedTuple):
    """The values of its markers, and the platform tags of the wheels that it takes."""

    platform_system: str
    sys_platform: str
    os_name: str
    platform_machine: str
    tags: tuple[str, ...]


WINDOWS = System("Windows", "win32", "nt", "AMD64", ("win_amd64",))
APPLE_SILICON = System("Darwin", "darwin", "posix", "arm64", ("macosx_13_0_arm64",))
INTEL_MAC = System("Darwin", "darwin", "posix", "x86_64", ("macosx_13_0_x86_64",))
# pip adds the tags of older releases by itself for macOS, but not for glibc.
_GLIBC = tuple(f"manylinux_2_{minor}_x86_64" for minor in range(17, 35))
LINUX = System("Linux", "linux", "posix", "x86_64", (*_GLIBC, "manylinux2014_x86_64"))

TARGETS = [
    *((system, python) for system in (WINDOWS, APPLE_SILICON, INTEL_MAC) for python in ("3.12", "3.14")),
    (LINUX, "3.14"),
]


class NoWheel(Exception):
    """The message is pip's."""


def applicable(lines: Iterable[str], system: System, python: str, extras: Iterable[str] = ()) -> set[str]:
    """The requirements whose markers hold there, without the markers."""
    environment = {
        "platform_system": system.platform_system,
        "sys_platform": system.sys_platform,
        "os_name": system.os_name,
        "platform_machine": system.platform_machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
        "implementation_version": f"{python}.0",
        "implementation_name": "cpython",
        "platform_python_implementation": "CPython",
    }
    found = set()
    for requirement in map(Requirement, lines):
        marker, requirement.marker = requirement.marker, None
        if marker is None or any(marker.evaluate(environment | {"extra": x}) for x in ["", *extras]):
            found.add(str(requirement))
    return found


def _download(requirements: Iterable[str], system: System, python: str, folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    command += [f"--python-version={python}", *(f"--platform={tag}" for tag in system.tags)]
    done = subprocess.run(
        [*command, f"--dest={folder}", *requirements], capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise NoWheel(done.stderr.strip())


def _requirements_of(wheel: Path) -> Iterator[str]:
    with zipfile.ZipFile(wheel) as archive:
        for folder in zipfile.Path(archive).iterdir():
            if folder.name.endswith(".dist-info"):
                yield from PathDistribution(folder).requires or ()


def wheels_for(dependencies: Iterable[str], system: System, python: str) -> list[str]:
    """The names of the wheels that an install there takes. Raises NoWheel if one is missing."""
    wanted, fetched = applicable(dependencies, system, python), set[str]()
    wheels: dict[str, str] = {}
    while new := wanted - fetched:
        # A package that is asked for again must meet the earlier requirements too.
        names = {canonicalize_name(Requirement(line).name) for line in new}
        asked = [each for each in map(Requirement, sorted(wanted)) if canonicalize_name(each.name) in names]
        fetched |= new
        with tempfile.TemporaryDirectory() as folder:
            _download(map(str, asked), system, python, Path(folder))
            for wheel in Path(folder).glob("*.whl"):
                name = parse_wheel_filename(wheel.name)[0]
                extras = [x for each in asked if canonicalize_name(each.name) == name for x in each.extras]
                wanted |= applicable(_requirements_of(wheel), system, python, extras)
                wheels[name] = wheel.name
    return sorted(wheels.values())


def main(project: Path) -> int:
    dependencies = tomllib.loads(project.read_text(encoding="utf-8"))["project"]["dependencies"]
    status = 0
    for system, python in TARGETS:
        target = f"{system.platform_system} on {system.platform_machine}, with Python {python}"
        try:
            print(f"{target}: {len(wheels_for(dependencies, system, python))} wheels", flush=True)
        except NoWheel as missing:
            print(f"{target}: the package cannot be installed from wheels.\n{missing}", flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(Path(__file__).parents[1] / "pyproject.toml"))
