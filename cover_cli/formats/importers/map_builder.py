"""Building a map from a virtual tabletop's export: its walls, lights and tokens.

A reader gives positions as `Coordinates`, which are true squares from the map's top-left corner.
With each it gives a `source`, the value in the export that an error or a warning should point to.
"""

import math
from collections.abc import Container, Sequence
from dataclasses import replace

from cover_cli.formats.drawn_creatures import with_unique_names
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.formats.importers.token_placement import Token, nearest_cells, place_token
from cover_cli.formats.importers.walls import Placed, Walls
from cover_cli.geometry.terrain.regions import Region, box_ring
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Source
from cover_cli.model.creatures import Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.grid import Grid
from cover_cli.model.layout import Layout, blank_layout
from cover_cli.model.lights import Glow, Lamp
from cover_cli.model.squares import reading_order
from cover_cli.model.units import Coordinates, Point
from cover_cli.rules.board import Board


def glow_from_radii(bright_ft: float, outer_ft: float, source: Json) -> Glow | None:
    """Return the light that has these two radii, to a hundredth of a foot, or None if it is dark.

    An export measures both radii from the source, but a `Glow` counts its dim light from where the
    bright light ends. A negative radius counts as 0.
    """
    source.check_limit(limits.RANGE_FEET, max(bright_ft, outer_ft))
    bright = round(max(bright_ft, 0), 2)
    outer = round(max(bright_ft, outer_ft, 0), 2)
    if outer == 0:
        return None
    dim = round(outer - bright, 2)
    return Glow(bright=int_if_whole(bright), dim=int_if_whole(dim))


class MapBuilder:
    """A map that is being built from an export. A reader adds to it, and then calls `finish`.

    Attributes:
        grid: The map's grid.
        size: The export's own width and height, in true squares.
        losses: What has been repaired, guessed or left out so far.
        walls: The walls so far.
        lamps: The lights so far, other than those that creatures carry.
    """

    def __init__(
        self, width: float, height: float, shape: str, size_source: Json, log: FindingLog
    ) -> None:
        """The `width` and `height` count cells. A part of a cell is made up to a whole one."""
        size_source.check_limit(limits.SQUARES_PER_SIDE, max(width, height))
        self.grid = Grid(_whole_cells(width), _whole_cells(height), shape)
        stretch_x, stretch_y = self.grid.stretch
        self.size = (width * stretch_x, height * stretch_y)
        self.losses = Losses(log)
        self.walls = Walls(self.grid, self.losses)
        self.lamps: list[Lamp] = []
        self._tokens: list[Token] = []
        self._file = log.file

    @property
    def whole_map(self) -> Region:
        """All that is inside the export's border."""
        return Region.inside(box_ring(0, 0, *self.size))

    def point(self, at: Coordinates, source: Json) -> Point:
        """Return a position in grid units, or raise an error if it is past the limit."""
        x, y = at
        source.check_limit(limits.COORDINATE, max(abs(x), abs(y)))
        return self.grid.point(x, y)

    def add_creature(self, centre: Coordinates, creature: Creature, source: Json) -> None:
        """Add a token, or count it as lost if it is off the map or does not fit on it.

        The creature's `cell` is ignored. Its square is chosen by `finish`, once the walls are in.
        """
        source.check_limit(limits.CREATURES, len(self._tokens) + 1)
        point = self.grid.point(centre[0], centre[1])
        is_on_map = self.grid.holds(self.grid.cell_at(point[0], point[1]))
        if is_on_map and nearest_cells(self.grid, point, creature.span):
            self._tokens.append(Token(point, replace(creature, where=source.where), source))
        else:
            self.losses.add("[token|tokens] off the map [is|are] left out.", source)

    def flat_layout(self, features: Sequence[Placed]) -> Layout:
        """Return a layout of open floor with these features on it, each filling its span."""
        with_heights = [feature._replace(extent=span.extent) for feature, span in features]
        return blank_layout(self.grid)._replace(features=tuple(with_heights))

    def finish(
        self, layout: Layout, name: str | None, light: str, document: Json, ignored: Container[str]
    ) -> BattleMap:
        """Return the map with its tokens placed, and log the warnings about all that was lost.

        Args:
            layout: The map's terrain, with its walls in it.
            name: The map's name, if it has one.
            light: The level of light where no lamp shines, such as `bright` or `dark`.
            document: The whole export.
            ignored: The fields of the export that are known to bear on no ruling.
        """
        battlemap = BattleMap(
            layout, lamps=tuple(self.lamps), name=name, light=light, source=Source(self._file)
        )
        board = Board(battlemap)
        creatures = [place_token(token, board, self.losses) for token in self._tokens]
        creatures.sort(key=lambda creature: reading_order(creature.cell))
        self.losses.log_warnings(document, ignored)
        return replace(battlemap, creatures=tuple(with_unique_names(creatures)))


def _whole_cells(length: float) -> int:
    """Round a length up to at least one whole cell. A rounding error does not add a cell.

    >>> _whole_cells(20.5), _whole_cells(20.0000001), _whole_cells(0.0001)
    (21, 20, 1)
    """
    return max(1, math.ceil(round(length, 3)))
