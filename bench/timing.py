"""Timing whole commands, start-up included."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

COVER = (sys.executable, "-m", "cover_cli")
BARE_IMPORTS = (sys.executable, "-c", "import shapely, yaml")

# A child's peak memory starts from its parent's, so a small process starts it and reports on it.
_MEASURE = """
import os, subprocess, sys, time
started = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
status, usage = os.wait4(child.pid, 0)[1:] if hasattr(os, "wait4") else (child.wait(), None)
print(status, time.perf_counter() - started, usage.ru_maxrss if usage else "nan")
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def _once(command: Sequence[object]) -> Cost:
    environment = {
        key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"
    }
    report = subprocess.check_output(
        [sys.executable, "-c", _MEASURE, *map(str, command)], env=environment, text=True
    )
    status, seconds, peak = report.split()
    if status != "0":
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return Cost(float(seconds), float(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def costs(*commands: Sequence[object], runs: int = 5) -> list[Cost]:
    """The median time and peak memory of each. They take turns, so that a busy spell slows them all alike."""
    rounds = [[_once(command) for command in commands] for _ in range(runs + (runs > 1))][
        runs > 1 :
    ]
    columns = zip(*rounds, strict=True)
    return [
        Cost(statistics.median(it.seconds for it in own), max(it.megabytes for it in own))
        for own in columns
    ]


def median_seconds(work: Callable[[], object], runs: int = 9) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(runs))
