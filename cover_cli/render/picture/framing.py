"""Choosing what part of the board a picture of it shows."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import Screen, View, cropped, fitted

_LEAST_LINES = 7


class Framing(NamedTuple):
    """The screen, and the window that was asked for if any was."""

    screen: Screen
    window: Block | None = None
    centre: Cell | None = None
    fixed: View | None = None
    """The one view that the board has."""
    kept: int = 6
    """Lines kept for the ruler, the key and the verdict."""

    def view(
        self, battlemap: BattleMap, action: Sequence[Cell], closely: Block | None = None
    ) -> View:
        """The window asked for; or else `closely`, if given; or else the map, cropped to the action if need be."""
        if self.fixed:
            return self.fixed
        columns = self.screen.columns
        lines = self.screen.lines and max(_LEAST_LINES, self.screen.lines - self.kept)
        if self.window:
            return fitted(battlemap.grid, self.window, columns, None)
        if closely and not self.centre:
            return fitted(battlemap.grid, closely, columns, lines)
        return cropped(battlemap.grid, [self.centre] if self.centre else action, columns, lines)


def crop_note(view: View) -> list[Text]:
    if view.window == Block.all_of(view.grid):
        return []
    return [
        safe_text(
            f"Showing {view.window} of {Block.all_of(view.grid)}. --window takes a range, a square or all.",
            style="quiet",
        )
    ]
