"""What every import shares: walls are kept where they are, hairline gaps are closed, and losses are counted."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cover_cli.formats.drawing import told_apart
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.report import Report
from cover_cli.geometry.plane.exact import exact, whole
from cover_cli.geometry.plane.strings import is_blocked
from cover_cli.geometry.terrain.faults import GAP_SQUARES, hairline_gaps
from cover_cli.geometry.terrain.scene import Scene, scene_of
from cover_cli.model import limits
from cover_cli.model.battlemap import BattleMap, Feature, Lamp, Layout, Source
from cover_cli.model.creatures import Creature, Glow
from cover_cli.model.errors import Where
from cover_cli.model.grid import UNIT, Grid, Point, Segment
from cover_cli.model.kinds import FLOOR, WALL, Kind
from cover_cli.model.shapes import Path
from cover_cli.model.squares import Cell, reading_order
from cover_cli.model.words import counted, listed, tidy

Coordinates = tuple[float, float]

_GAP_PASSES = 3  # a new segment may itself end just short of a third wall


class Import:
    """A map being gathered from another tool's file. Positions are true squares from its top-left corner."""

    def __init__(self, width: float, height: float, shape: str, origin: Json, report: Report) -> None:
        if max(width, height) > limits.SIDE.most:
            raise limits.SIDE.error(origin.where)
        self.grid = Grid(max(1, math.ceil(round(width, 3))), max(1, math.ceil(round(height, 3))), shape)
        self._creatures: list[tuple[Point, Creature]] = []
        self._report, self._where = report, Where(report.file, 1, 1)
        self._lamps: list[Lamp] = []
        self._walls: dict[frozenset[Point], tuple[Segment, Kind, bool]] = {}
        self._losses = Counter[tuple[str, str]]()
        self._dropped = Counter[str]()
        self._segments = 0

    def lose(self, thing: str, outcome: str) -> None:
        """Count something that cannot be represented."""
        self._losses[thing, outcome] += 1

    def add_wall(self, start: Coordinates, end: Coordinates, kind: Kind, source: Json, is_open: bool = False) -> None:
        self._segments += 1
        if self._segments > limits.SEGMENTS.most:
            raise limits.SEGMENTS.error(source.where)
        if max(map(abs, (*start, *end))) > limits.COORDINATE.most:
            raise limits.COORDINATE.error(source.where)
        a, b = self.grid.point(*start), self.grid.point(*end)
        # A cropped export keeps the whole level's walls, and those outside can be on no line.
        if self.grid.is_far_from((a, b)):
            self.lose("wall off the map", "left out")
            return
        twin = self._walls.get(frozenset((a, b)))
        if a == b or twin:
            self._dropped["repeated-wall" if twin else "zero-length-wall"] += 1
        if a != b and (twin is None or _strength(kind, is_open) > _strength(*twin[1:])):
            self._walls[frozenset((a, b))] = (a, b), kind, is_open

    def glow(self, bright_ft: float, outer_ft: float, source: Json) -> Glow | None:
        if max(bright_ft, outer_ft) > limits.FEET.most:
            raise limits.FEET.error(source.where)
        if min(bright_ft, outer_ft) < 0:
            self.lose("source of darkness", "left out")
            return None
        bright, outer = round(bright_ft, 2), round(max(bright_ft, outer_ft), 2)
        return Glow(tidy(bright), tidy(round(outer - bright, 2))) if outer else None

    def add_lamp(self, at: Coordinates, glow: Glow | None, source: Json) -> None:
        if max(map(abs, at)) > limits.COORDINATE.most:
            raise limits.COORDINATE.error(source.where)
        if glow:
            self._lamps.append(Lamp(self.grid.point(*at), glow))

    def add_creature(self, centre: Coordinates, creature: Creature, source: Json) -> None:
        """Its square is chosen once the walls are known."""
        if len(self._creatures) == limits.CREATURES.most:
            raise limits.CREATURES.error(source.where)
        point = self.grid.point(*centre)
        if self.grid.holds(self.grid.cell_at(*point)) and self._anchors(point, creature.span):
            self._creatures.append((point, creature))
        else:
            self.lose("token off the map", "left out")

    def _anchors(self, point: Point, span: int) -> list[Cell]:
        """The squares near a point on which a creature fits, those that bring its centre nearest first."""
        grid = self.grid
        cells = (it for it in grid.cells_around([point], span * UNIT) if all(map(grid.holds, grid.footprint(it, span))))
        return sorted(cells, key=lambda cell: grid.feet_between(point, grid.middle(grid.footprint(cell, span))))

    def _placed(self, point: Point, creature: Creature, scene: Scene) -> Creature:
        """On the nearest square that is on the token's own side of the walls, if a near one is."""

        def is_same_side(cell: Cell) -> bool:
            stand = scene.space(self.grid.footprint(cell, creature.span)).stand
            return not is_blocked([exact(point), stand], scene.near([point, whole(stand)]).walls)

        anchors = self._anchors(point, creature.span)
        return replace(creature, cell=next(filter(is_same_side, anchors[:4]), anchors[0]))

    def finish(self, name: str | None, light: str) -> BattleMap:
        walls = list(self._walls.values())
        drawn = len(walls)
        for _ in range(_GAP_PASSES):
            gaps = hairline_gaps(self.grid, [segment for segment, _, _ in walls])
            for gap in gaps:
                kind = min(walls[gap.wall][1], walls[gap.other][1], key=lambda kind: (kind.grade, kind.opaque))
                walls.append((gap.bridge, WALL if kind.opaque else kind, False))
            if not gaps:
                break
        if len(walls) > drawn:
            message = f"closed {counted(len(walls) - drawn, 'gap')} narrower than {GAP_SQUARES} squares between walls."
            self._report.warn("hairline-gap", message, self._where)
        for id, count in self._dropped.items():
            what = "repeated wall" if id == "repeated-wall" else "zero-length wall"
            self._report.warn(id, f"dropped {counted(count, what)}.", self._where)
        if self._losses:
            losses = [f"{_several(count, thing)} ({outcome})" for (thing, outcome), count in self._losses.items()]
            self._report.warn("not-imported", f"could not represent {listed(losses, most=99)}.", self._where)
        layout = Layout(self.grid, (FLOOR * self.grid.width,) * self.grid.height, _chained(walls, self._where))
        source = Source(self._report.file)
        placed = [self._placed(point, creature, scene_of(layout)) for point, creature in self._creatures]
        creatures = told_apart(sorted(placed, key=lambda creature: reading_order(creature.cell)))
        return BattleMap(layout, tuple(creatures), tuple(self._lamps), name, light=light, source=source)


def _strength(kind: Kind, is_open: bool) -> tuple[bool, int, bool, bool]:
    return not is_open, kind.grade, kind.opaque, not kind.opens


def _several(count: int, thing: str) -> str:
    """
    >>> _several(2, "wall that stops sight"), _several(2, "one-way wall")
    ('2 walls that stop sight', '2 one-way walls')
    """
    noun, *rest = re.split(r"(?= (?:of|off|that|with) )", thing, maxsplit=1)
    clause = "".join(rest)
    return counted(count, noun) + (
        re.sub(r"(?<=that )(\w+)s\b", r"\1", clause.replace("that is", "that are")) if count > 1 else clause
    )


def _chained(walls: Sequence[tuple[Segment, Kind, bool]], where: Where) -> tuple[Feature, ...]:
    """Join walls that follow on from each other into paths, as a person would list them. Each door stays its own."""
    paths: list[tuple[list[Point], Kind, bool]] = []
    for (a, b), kind, is_open in walls:
        if paths and paths[-1][1] is kind and not kind.opens and paths[-1][0][-1] == a and len(paths[-1][0]) < 6:
            paths[-1][0].append(b)
        else:
            paths.append(([a, b], kind, is_open))
    return tuple(Feature(kind, Path(tuple(points)), open=is_open, where=where) for points, kind, is_open in paths)
