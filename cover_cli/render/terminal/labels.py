"""Finding room for creatures' labels among characters, so that none is written over another.

A label's home is the character at its creature's middle. At a small scale a label may be wider than
its square, and then it slides sideways or is cut short to keep off its neighbours' homes.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cover_cli.render.picture.view import Character, Spot, centred_start
from cover_cli.render.terminal.canvas import Canvas, text_row


class Label(NamedTuple):
    """A short text that is to be centred on a spot."""

    spot: Spot
    text: str
    style: str
    is_focus: bool = False
    """Whether the question is about its creature, so that it must be shown in full."""

    @property
    def home(self) -> Character:
        """The character that it would take if it were only one character long."""
        x, y = self.spot
        return centred_start(x, 1), text_row(y)


def write_labels(canvas: Canvas, labels: Sequence[Label]) -> None:
    """Write labels on a canvas. Where two compete for room, the later one gets it."""
    labels = [label for label in labels if 0 <= label.spot[0] <= canvas.columns]
    homes = {label.home for label in labels}
    focus_homes = {label.home for label in labels if label.is_focus}
    for label in reversed(labels):
        if _write_at_home(canvas, label, homes):
            continue
        if label.is_focus:
            _write_nearby(canvas, label, focus_homes)
            continue
        for length in reversed(range(1, len(label.text))):
            if _write_at_home(canvas, label._replace(text=label.text[:length]), homes):
                break


def _write_at_home(canvas: Canvas, label: Label, homes: Collection[Character]) -> bool:
    """Write a label so that it takes in its own home, and return whether there was room."""
    home_column, _ = label.home
    # The canvas's far edge counts as inside it.
    home_column = min(max(home_column, 0), canvas.columns - 1)
    starts = range(home_column - len(label.text) + 1, home_column + 1)
    return _write_at_best_start(canvas, label, starts, homes)


def _write_nearby(canvas: Canvas, label: Label, homes: Collection[Character]) -> None:
    """Write a label as near to its home as there is room for it in the same row."""
    _write_at_best_start(canvas, label, range(canvas.columns), homes)


def _write_at_best_start(
    canvas: Canvas, label: Label, starts: range, homes: Collection[Character]
) -> bool:
    """Write a label from the column that best centres it, and return whether any had room.

    It keeps off other labels, and off all the `homes` but its own.
    """
    _, row = label.home
    centred = centred_start(label.spot[0], len(label.text))
    for start in sorted(starts, key=lambda start: abs(start - centred)):
        characters = [(column, row) for column in range(start, start + len(label.text))]
        if any(character in homes and character != label.home for character in characters):
            continue
        if all(map(canvas.has_room_at, characters)):
            canvas.put_label(start, row, label.text, label.style)
            return True
    return False
