"""What a command draws, before it becomes terminal text or SVG: pictures, a key, tables and the verdict."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.squares import Cell
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import View
from cover_cli.rules.ruling import Blocker, Position, Profile, Route


class Token(NamedTuple):
    """A creature as it is drawn."""

    creature: Creature
    label: str
    style: str
    is_focus: bool = False
    blocks: bool = False

    @property
    def outline(self) -> str:
        """The style of its box. Its label always keeps its side's."""
        return "blocker" if self.blocks else self.style


class Stroke(NamedTuple):
    """A line through two points, or a wedge with three."""

    points: tuple[Position, ...]
    style: str


class Mark(NamedTuple):
    at: Position
    glyph: str
    style: str


class Picture(NamedTuple):
    plan: FloorPlan
    view: View
    figures: Sequence[Token]
    caption: Text | None = None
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
    def map(self) -> BattleMap:
        return self.plan.map

    @property
    def labelled(self) -> set[Cell]:
        """The squares whose middles are taken, by a creature or a numbered mark."""
        grid = self.map.grid
        numbered = {grid.cell_at(*grid.point(*it.at)) for it in self.marks if it.glyph.isalnum()}
        return numbered | {cell for it in self.figures for cell in self.map.cells_of(it.creature)}

    @property
    def lit_figures(self) -> list[Token]:
        """The figures, with those that block a line highlighted, and those on another storey faded and drawn first."""
        lit = {blocker.name for blocker in self.blockers if blocker.is_creature}
        faded = [
            it
            for it in self.figures
            if it.creature.place in self.plan.elsewhere and not it.is_focus
        ]
        figures = [
            *(it._replace(style="quiet") for it in faded),
            *(it for it in self.figures if it not in faded),
        ]
        return [it._replace(blocks=it.creature.name in lit) for it in figures]


class SideView(NamedTuple):
    """A shot from the side, to be drawn between two heights."""

    profile: Profile
    low: float
    high: float
    caption: Text
    ends: tuple[Token, Token]
    """The attacker and the target."""
    figures: Mapping[str, Token]
    """Everyone, by name."""
    line_count: int
    most_rows: int = 12
    is_beside: bool = False
    """In a terminal, whether it stands beside the last picture, and not below it."""

    def style_of(self, route: Route) -> str:
        return (
            "clear"
            if not route.blocked
            else "blocked"
            if route.blocked >= self.line_count
            else "grazing"
        )

    def strokes(self) -> list[Stroke]:
        """The lines to waist and head, in feet. One that is wholly blocked goes on in a fainter style."""
        strokes = []
        for route in filter(None, (self.profile.waist, self.profile.head)):
            style, points = self.style_of(route), list(route.points)
            if style == "blocked" and route.stop:
                reached = max(1, sum(point[0] < route.stop[0] for point in points))
                strokes += [
                    Stroke(it, "beyond") for it in pairwise([route.stop, *points[reached:]])
                ]
                points = [*points[:reached], route.stop]
            strokes += [Stroke(it, style) for it in pairwise(points) if it[0] != it[1]]
        return strokes


class Listing(NamedTuple):
    headings: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    centred: bool = False
    """Whether all but the first column are centred, and may be carried over into further tables to fit."""
    gap: int = 2


def column_headings(titles: Sequence[str]) -> list[Text]:
    """Return the titles of a listing's columns, styled as headings."""
    return [safe_text(title, style="quiet") for title in titles]


class Sheet(NamedTuple):
    rows: Sequence[Sequence[Picture]] = ()
    """Pictures, as they stand side by side."""
    key: Sequence[Text] = ()
    tables: Sequence[Listing] = ()
    lines: Sequence[Text] = ()
    """The verdict. It comes last, so that it is what stays on screen."""
    side: SideView | None = None


def on_top(battlemap: BattleMap, figures: Sequence[Token]) -> list[Token]:
    """Those that no later figure is drawn exactly over."""
    return list({battlemap.cells_of(it.creature): it for it in figures}.values())


def uncovered(battlemap: BattleMap, figures: Sequence[Token]) -> list[Token]:
    """Those that no later figure is drawn over at all."""
    last = {cell: it for it in figures for cell in battlemap.cells_of(it.creature)}
    return [
        it for it in figures if all(last[cell] is it for cell in battlemap.cells_of(it.creature))
    ]
