"""What a command draws, before it becomes terminal text or SVG: pictures, a key, tables and the verdict."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.squares import Cell
from cover_cli.render.picture.text import Text
from cover_cli.render.picture.view import View
from cover_cli.rules.cover.ruling import Blocker, Position


class Figure(NamedTuple):
    """A creature as it is drawn."""

    creature: Creature
    label: str
    style: str


class Stroke(NamedTuple):
    """A line through two points, or a wedge with three."""

    points: tuple[Position, ...]
    style: str


class Mark(NamedTuple):
    at: Position
    glyph: str
    style: str


class Picture(NamedTuple):
    map: BattleMap
    view: View
    figures: Sequence[Figure]
    caption: Text = []  # noqa: RUF012 (never changed in place)
    strokes: Sequence[Stroke] = ()
    marks: Sequence[Mark] = ()
    paints: Mapping[Cell, str] = {}
    """Names from `palette.PAINTS`."""
    blockers: Collection[Blocker] = ()
    """To be highlighted."""
    known: Collection[Cell] | None = None
    """The only squares to draw the grid on, if not all."""
    beside: Sequence[Text] = ()
    """Lines to set next to it."""

    @property
    def lit_figures(self) -> list[Figure]:
        """The figures, with those that block a line highlighted."""
        lit = {blocker.name for blocker in self.blockers if blocker.is_creature}
        return [it._replace(style="blocker") if it.creature.name in lit else it for it in self.figures]


class Listing(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[Text]]
    centred: bool = False
    """Whether all but the first column are centred, and may be carried over into further tables to fit."""
    gap: int = 2


class Sheet(NamedTuple):
    rows: Sequence[Sequence[Picture]] = ()
    """Pictures, as they stand side by side."""
    key: Sequence[Text] = ()
    tables: Sequence[Listing] = ()
    lines: Sequence[Text] = ()
    """The verdict. It comes last, so that it is what stays on screen."""
