"""A progress bar on a terminal, for work that turns out to be slow."""

import sys
import threading
from collections.abc import Iterable, Iterator, Sized
from typing import TYPE_CHECKING, Self, TypeVar

from rich.console import Console

from cover_cli.cli.streams import is_terminal

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")


class DelayedProgress:
    """A `with` block that shows a bar on standard error once it has lasted `delay` seconds."""

    def __init__(self, label: str, delay: float = 0.7) -> None:
        self._label = label
        self._timer = threading.Timer(delay, self._show)
        self._timer.daemon = True
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        if is_terminal(sys.stderr):
            self._timer.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._timer.cancel()
        if self._timer.is_alive():
            self._timer.join()
        if self._bar:
            self._bar.stop()

    def _show(self) -> None:
        # This part of rich is slow to import, and most commands finish without it.
        from rich.progress import Progress  # noqa: PLC0415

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
        """Yield the items, and move the bar along. `total` is for items that have no length."""
        if isinstance(items, Sized):
            total = len(items)
        for done, item in enumerate(items):
            if self._bar:
                self._bar.update(self._bar.task_ids[0], completed=done, total=total)
            yield item
