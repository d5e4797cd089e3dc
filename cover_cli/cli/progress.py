"""A progress bar on a terminal, for work that turns out to be slow. Quick work never loads it."""

import sys
import threading
from collections.abc import Iterable, Iterator, Sized
from typing import TYPE_CHECKING, Self, TypeVar

from cover_cli.cli.streams import is_terminal

if TYPE_CHECKING:
    import rich.progress

T = TypeVar("T")


class Progress:
    def __init__(self, label: str, delay: float = 0.7) -> None:
        self._label = label
        self._timer = threading.Timer(delay, self._show)
        self._timer.daemon = True
        self._bar: rich.progress.Progress | None = None

    def __enter__(self) -> Self:
        if is_terminal(sys.stderr):
            self._timer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        if self._timer.is_alive():
            self._timer.join()
        if self._bar:
            self._bar.stop()

    def _show(self) -> None:
        from rich.console import Console
        from rich.progress import Progress

        bar = Progress(
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        bar.add_task(self._label, total=None)
        bar.start()
        self._bar = bar

    def track(self, items: Iterable[T], total: int | None = None) -> Iterator[T]:
        total = len(items) if isinstance(items, Sized) else total
        for done, item in enumerate(items):
            if self._bar:
                self._bar.update(self._bar.task_ids[0], completed=done, total=total)
            yield item
