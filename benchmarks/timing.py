"""Timing in fresh processes, and the table of results. Each topic's script is built on this."""

import compileall
import importlib
import importlib.util
import multiprocessing
import os
import pkgutil
import platform
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

#: Makes its imports and its input, and returns the work to be timed.
Case = Callable[..., Callable[[], object]]


class Measure(NamedTuple):
    seconds: float  # on the wall clock
    peak_bytes: int  # resident, of the whole process
    result: object


class Row(NamedTuple):
    job: str
    target: str
    measure: str
    met: bool | None  # None for a baseline, or where nothing was measured


def compile_product() -> None:
    """Write the bytecode, as pip has done for the peers, even under PYTHONDONTWRITEBYTECODE."""
    compileall.compile_dir(Path(importlib.util.find_spec("reasoner").origin).parent, quiet=1)


def import_product() -> ModuleType:
    """`reasoner`, with the modules that it would import on first use. Its caches stay cold."""
    package = importlib.import_module("reasoner")
    for module in pkgutil.walk_packages(package.__path__, "reasoner."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    return package


def _once(case: Case, arguments: tuple[object, ...]) -> Measure:
    work = case(*arguments)
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    unit = 1 if sys.platform == "darwin" else 1024
    return Measure(seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit, result)


def measure(case: Case, *arguments: object, runs: int) -> Measure:
    """The median time and the highest peak. Each run has its own process, so no cache carries over."""
    found = []
    for _ in range(runs):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            found.append(process.submit(_once, case, arguments).result())
    if any(run.result != found[0].result for run in found):
        raise RuntimeError(f"The runs of {case.__name__} disagree: {[run.result for run in found]}")
    seconds = statistics.median(run.seconds for run in found)
    return Measure(seconds, max(run.peak_bytes for run in found), found[0].result)


def whole_processes(*commands: Sequence[str], runs: int) -> list[float]:
    """Each command's median time from start to exit. They take turns, so a busy spell slows all alike."""

    def seconds(command: Sequence[str]) -> float:
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    rounds = [[seconds(command) for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def duration(seconds: float) -> str:
    if seconds < 0.0009995:
        return f"{seconds * 10**6:.3g} µs"
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def print_table(rows: Iterable[Row]) -> None:
    """Print each row, in Markdown, as soon as it is measured."""
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, {machine}\n")
    print("| job | target | measure | met |\n|---|---|---|---|")
    for job, target, measured, met in rows:
        verdict = {True: "yes", False: "**no**", None: ""}[met]
        print(f"| {job} | {target} | {measured} | {verdict} |", flush=True)
