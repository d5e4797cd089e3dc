"""Timing whole commands, start-up included, and work inside this process."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

Command = Sequence[object]

# A child's peak memory starts from its parent's, so a small process starts it and reports on it.
_MEASURING_SCRIPT = """
import os, subprocess, sys, time
started = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
status, usage = os.wait4(child.pid, 0)[1:] if hasattr(os, "wait4") else (child.wait(), None)
print(status, time.perf_counter() - started, usage.ru_maxrss if usage else "nan")
"""
# macOS counts peak memory in bytes, and Linux in kilobytes.
_COUNTS_TO_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    """The time that a command took, and the most memory that it held."""

    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def cover(*arguments: object) -> Command:
    """Return the command that runs `cover` with some arguments."""
    return (sys.executable, "-m", "cover_cli", *arguments)


def cost_of_one_run(command: Command) -> Cost:
    """Run a command once, and return its cost. Stop the benchmark if the command fails."""
    words = [str(word) for word in command]
    environment = dict(os.environ)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    measuring = [sys.executable, "-c", _MEASURING_SCRIPT, *words]
    status, seconds, peak = subprocess.check_output(measuring, env=environment, text=True).split()
    if status != "0":
        raise SystemExit(f"failed: {' '.join(words)}")
    return Cost(float(seconds), float(peak) / _COUNTS_TO_A_MEGABYTE)


def costs(*commands: Command, runs: int = 5) -> list[Cost]:
    """Return the median time and the peak memory of each command, after a run to warm up.

    The commands take turns, so that a busy spell slows them all alike.
    """
    for command in commands:
        cost_of_one_run(command)
    samples: list[list[Cost]] = [[] for _ in commands]
    for _ in range(runs):
        for command, sample in zip(commands, samples, strict=True):
            sample.append(cost_of_one_run(command))
    return [_summary(sample) for sample in samples]


def _summary(sample: list[Cost]) -> Cost:
    seconds = statistics.median(cost.seconds for cost in sample)
    return Cost(seconds, max(cost.megabytes for cost in sample))


def median_seconds(work: Callable[[], object], runs: int = 9) -> float:
    """Call a function several times, and return the median of the times that it took."""
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return statistics.median(times)
