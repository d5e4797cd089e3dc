"""One level of a layout as a flat layout, for drawing.

It has floor wherever something solid ends at just that level, and open air elsewhere. On that is
drawn whatever someone there would meet between the feet and the waist. Seen from the side:

                  ###
    waist  - - - -###- - - - - - - - - - -
                  ###    %%%
    feet   =======###=========                = a floor
                  ###             ###
    drawn  .......###....%%%..                the last wall is too low to show
"""

from collections.abc import Iterator

from cover_cli.geometry.height.prisms import WAIST, Prism
from cover_cli.geometry.height.volume import Volume
from cover_cli.geometry.plane.exact import ExactPoint, approximate_point
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.model.heights import UNSTATED_EXTENT
from cover_cli.model.kinds import AIR_TILE, FLOOR_TILE, OPEN_DOOR_TILE, SLAB, WALL
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Path, Shape
from cover_cli.model.units import Point, feet_to_units


def layout_at(volume: Volume, elevation: float) -> tuple[Layout, list[tuple[int, int]]]:
    """Return the flat layout at an elevation in feet, and where each of its features came from.

    That is the feature's storey and its number there, in the whole layout. Rock is drawn as wall.
    """
    feet = feet_to_units(elevation)
    drawing = _LevelDrawing(volume.layout, elevation)
    for prism in volume.obstacles.all:
        if prism.is_solid and prism.rise.top == feet and prism.kind.walking == "blocked":
            drawing.paint(prism.owner, FLOOR_TILE)
    for prism in (*volume.zones.all, *volume.obstacles.all):
        if prism.rise.meets(feet, feet + WAIST):
            drawing.add_prism(prism)
    drawing.add_open_doors()
    return drawing.flat_layout(), drawing.feature_sources()


class _LevelDrawing:
    """The tiles and features of one level as they are gathered. A later tile hides an earlier."""

    def __init__(self, layout: Layout, elevation: float) -> None:
        self._layout = layout
        self._grid = layout.grid
        self._elevation = elevation
        self._rows = [[AIR_TILE] * layout.grid.width for _ in range(layout.grid.height)]
        # The key is a storey, a number and a shape, so that a solid in many prisms is drawn once.
        self._features: dict[tuple[int, int, Shape], Feature] = {}

    def paint(self, owner: Obstacle, tile: str) -> None:
        """Put a tile on each cell that an obstacle holds."""
        for block in blocks_held(self._grid, self._shape_of(owner)):
            columns = block.columns
            for row in block.rows:
                self._rows[row][columns.start : columns.stop] = tile * len(columns)

    def _shape_of(self, owner: Obstacle) -> Shape:
        """Return the shape of some tiles, of a listed floor or of a feature."""
        if owner.tiles:
            return owner.tiles
        if owner.kind is SLAB:
            return self._layout.floors[owner.number].shape
        return self._feature_of(owner).shape

    def _feature_of(self, owner: Obstacle) -> Feature:
        return self._layout.plans[owner.storey].features[owner.number]

    def add_prism(self, prism: Prism) -> None:
        """Draw a prism as tiles or as a feature, whichever the map made it from."""
        owner = prism.owner
        if owner.kind.is_footing:
            self.paint(owner, WALL.symbol)
        elif owner.tiles:
            self.paint(owner, owner.kind.symbol)
        else:
            feature = self._feature_of(owner)
            shape = feature.shape if prism.is_solid else _path_of(prism)
            flat_feature = feature._replace(shape=shape, extent=UNSTATED_EXTENT)
            self._features[owner.storey, owner.number, shape] = flat_feature

    def add_open_doors(self) -> None:
        """Draw whatever stands open on this level. That is no obstacle, and so has no prism."""
        for storey, plan in enumerate(self._layout.plans):
            for cell in plan.tiles_of(OPEN_DOOR_TILE):
                if self._layout.floor_of(storey, cell) == self._elevation:
                    column, row = cell
                    self._rows[row][column] = OPEN_DOOR_TILE
            for number, feature in self._open_features_on_level(storey, plan):
                self._features[storey, number, feature.shape] = feature

    def _open_features_on_level(self, storey: int, plan: Layout) -> Iterator[tuple[int, Feature]]:
        """Yield each open feature of a plan whose first corner is on this level, and its number."""
        for number, feature in enumerate(plan.features):
            segments = feature.shape.segments(self._grid) if feature.open else []
            if not segments:
                continue
            (x, y), _ = segments[0]
            if self._layout.floor_of(storey, self._grid.nearest_cell(x, y)) == self._elevation:
                yield number, feature

    def flat_layout(self) -> Layout:
        """Return what has been drawn, with the stairs that reach this level or pass through it."""
        flights = self._layout.stairs
        return Layout(
            self._grid,
            tiles=tuple("".join(row) for row in self._rows),
            features=tuple(self._features.values()),
            kinds=self._layout.kinds,
            stairs=tuple(
                flight for flight in flights if flight.low <= self._elevation <= flight.high
            ),
        )

    def feature_sources(self) -> list[tuple[int, int]]:
        """Return the storey and the number, in the whole layout, of each feature that is drawn."""
        return [(storey, number) for storey, number, _ in self._features]


def _path_of(thin_wall: Prism) -> Path:
    """Return the stretch of a thin wall that one prism is, with its ends rounded."""
    piece = thin_wall.outline[0]
    return Path((_nearest_whole_point(piece.a), _nearest_whole_point(piece.b)))


def _nearest_whole_point(point: ExactPoint) -> Point:
    x, y = approximate_point(point)
    return Point((round(x), round(y)))
