"""One space against many cells at once: the same lines and sightlines that a single shot would ask
for.

It settles only what it can prove, and names the cells that are left for a shot of their own.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from cover_cli.geometry.bulk.doubts import Doubt, End, on_the_way
from cover_cli.geometry.bulk.fan import Fan, Keep
from cover_cli.geometry.bulk.masks import cells_met
from cover_cli.geometry.bulk.nearer import Nearer
from cover_cli.geometry.bulk.sweep import sweep
from cover_cli.geometry.plane.exact import Wall, whole_point
from cover_cli.geometry.plane.graded import GradedObstacles
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask, centres, tile_mask
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.geometry.terrain.outlines import ENDS, NUMBER
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import CLEAR, TOTAL, Grade
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT

UNSETTLED, NOBODY = -1, -2
"""In place of a pattern: the cell needs a shot of its own, or nobody can stand on it."""
_GRADES = tuple(Grade)


class Bound(NamedTuple):
    sealed: Grade
    """The highest grade whose barriers leave no sightline."""
    grades: Sequence[Sequence[Grade]] = ()
    """For each corner of the fixed space, the grade of its line to each corner of the cell, in ring
    order. With none, nothing on the way has a higher grade than `sealed`.
    """


class Pattern(NamedTuple):
    """What the cell has at least, and at most."""

    least: Bound
    most: Bound


class Obstacles(NamedTuple):
    """What a survey is given."""

    graded: GradedObstacles
    beside: Sequence[Wall]
    """The walls near the fixed space."""
    apart: Collection[Cell]
    """Cells that need a shot of their own."""
    is_touchy: Callable[[Kind], bool]
    """So do those that touch such a kind."""
    doubts: Sequence[Doubt]
    ends: tuple[End, End] | None
    """And those with one of these on the way, unless the sheet with these ends clears it."""
    caps: bool
    """Whether to look for cells that have nothing on the way of a higher grade than what seals
    them.
    """
    nearer_to: Literal["fixed", "cell"] | None
    """What is nearer to this end than to the other is left out of the lines."""


def _bound(row: list[int], lines: int) -> Bound:
    sealed, *grades = map(_GRADES.__getitem__, row)
    return Bound(sealed, [grades[start : start + lines] for start in range(0, len(grades), lines)])


class Survey:
    """Cells are given as places in the window's reading order."""

    def __init__(self, scenes: Sequence[Scene], fixed: Space, window: Block) -> None:
        """`scenes` are the map's plans. A cell is plain only if it is so on all of them."""
        self._scenes, self._fixed, self._grid = scenes, fixed, fixed.grid
        self._window = np.s_[
            window.first[1] : window.last[1] + 1, window.first[0] : window.last[0] + 1
        ]
        self._centres = centres(self._grid, *np.meshgrid(window.columns, window.rows)).reshape(
            -1, 2
        )
        ring = np.array(self._grid.tiling.corner_offsets)
        low, high = (
            self._centres.min(axis=0) + ring.min(axis=0),
            self._centres.max(axis=0) + ring.max(axis=0),
        )
        self._box = (*(low // UNIT).tolist(), *(-(-high // UNIT)).tolist())

    def maybe_seen(self, walls: Sequence[Wall]) -> list[bool]:
        """False for each cell that provably has no sightline past these walls."""
        possible: list[bool] = (~self._sight(walls)[1]).tolist()
        return possible

    def _sight(self, walls: Sequence[Wall]) -> tuple[Mask, Mask]:
        """The cells that surely have a sightline if no wall enters them, and those that surely have
        none.
        """
        entered, approached, close = (
            it[self._window].ravel() for it in sweep(self._fixed, walls, self._box)
        )
        if not self._grid.is_hex:
            return entered, ~(close | entered | (approached & self._uneven))
        unsure = approached & ~entered & ~close
        fan = Fan(GradedObstacles(walls, [], lambda _: TOTAL))
        entered[unsure] = fan.surely_untouched(self._fixed.standpoint, self._centres[unsure])
        return entered, ~(close | approached | entered)

    def patterns(self, given: Obstacles, wanted: Mask) -> tuple[list[Pattern], list[int]]:
        """The distinct patterns, and each `wanted` cell's place among them, or else `UNSETTLED` or
        `NOBODY`.
        """
        layers, places = given.graded.walls_by_grade, np.where(wanted, UNSETTLED, NOBODY)
        seen, unseen = self._sight(layers.get(TOTAL, []))
        usual = wanted & ~unseen & ~self._special(given)
        usual[usual] = ~on_the_way(given.doubts, self._fixed, self._centres[usual], given.ends)

        least, most = (np.full(len(places), CLEAR) for _ in range(2))
        for grade in sorted(set(layers) - {TOTAL}):
            passed, stopped = self._sight(layers[grade])
            least[stopped], most[~passed] = CLEAR if given.nearer_to else grade, grade
        capped = self._capped(given.graded, usual * least) if given.caps else np.zeros_like(usual)
        plain = usual & seen & ~self._uneven & ~capped

        patterns, places[plain] = self._lined(given, plain, least[plain], most[plain])
        places[capped], places[wanted & unseen] = (
            len(patterns) + least[capped],
            len(patterns) + TOTAL,
        )
        return [
            *patterns,
            *(Pattern(Bound(grade), Bound(grade)) for grade in Grade),
        ], places.tolist()

    def _capped(self, graded: GradedObstacles, sealed: Ints) -> Mask:
        """The cells that are sealed at some grade, with nothing of a higher one on the way."""
        capped, pieces = (
            sealed > CLEAR,
            [*graded.walls, *(it for body in graded.bodies for it in body.outline)],
        )
        for grade in np.unique(sealed[capped]).tolist():
            higher = [
                Doubt(it.owner, (whole_point(it.a), whole_point(it.b)))
                for it in pieces
                if graded.grades[it.owner] > grade
            ]
            capped[sealed == grade] = ~on_the_way(
                higher, self._fixed, self._centres[sealed == grade]
            )
        return capped

    def _lined(
        self, given: Obstacles, plain: Mask, least: Ints, most: Ints
    ) -> tuple[list[Pattern], Ints]:
        """The patterns of some cells, from their lines and the grades that seal them, and the place
        of each cell's.
        """
        fixed, fan, ring = (
            self._fixed,
            Fan(given.graded),
            np.array(self._grid.tiling.corner_offsets),
        )
        ends = (self._centres[plain][:, None] + ring).reshape(-1, 2)
        stands = np.repeat(self._centres[plain], len(ring), axis=0)
        beside = given.beside if fixed.cutting_walls or self._grid.is_hex else []

        def lines(keep: Keep | None, legs: Sequence[Wall]) -> list[Ints]:
            return [
                fan.grades(fixed.standpoint, it, ends, stands, legs, keep).reshape(-1, len(ring))
                for it in fixed.corners
            ]

        if given.nearer_to:
            surely, maybe = Nearer(
                self._scenes[0], fan.pieces, fixed, given.nearer_to == "fixed"
            ).bounds(stands)
            lower, upper = lines(surely, []), lines(maybe, beside)
        else:
            lower = upper = lines(None, beside)
        rows = np.ascontiguousarray(np.column_stack([least, *lower, most, *upper]), dtype=np.int8)
        _, firsts, which = np.unique(
            rows.view(f"V{rows.shape[1]}").ravel(), return_index=True, return_inverse=True
        )
        halves = rows[firsts].reshape(len(firsts), 2, rows.shape[1] // 2).tolist()
        return [
            Pattern(_bound(low, len(ring)), _bound(high, len(ring))) for low, high in halves
        ], which

    def only(self, cells: Iterable[Cell]) -> Mask:
        mask = np.zeros((self._grid.height, self._grid.width), dtype=np.bool_)
        for column, row in cells:
            mask[row, column] = True
        return mask[self._window].ravel()

    def standable(self) -> Mask:
        """The cells on which a one-square creature can stand, on a flat map."""
        (scene,) = self._scenes
        blocked = tile_mask(
            scene.layout, (it.symbol for it in scene.layout.tile_kinds() if not it.has_room)
        )
        held = (
            self._held(scene, lambda kind: not kind.has_room)[self._window] & ~blocked[self._window]
        )
        for row, column in (np.argwhere(held) + [part.start for part in self._window]).tolist():
            blocked[row, column] = scene.buried_in([Cell((column, row))]) is not None
        return ~blocked[self._window].ravel()

    def _held(self, scene: Scene, wanted: Callable[[Kind], bool]) -> Mask:
        held = np.zeros((self._grid.height, self._grid.width), dtype=np.bool_)
        for solid in filter(lambda solid: wanted(solid.kind), scene.solids):
            for (left, top), (right, bottom) in blocks_held(self._grid, scene.shape_of(solid)):
                held[top : bottom + 1, left : right + 1] = True
        return held

    @cached_property
    def _uneven(self) -> Mask:
        """The cells that an outline may enter."""
        return cells_met(self._grid, np.concatenate(list(map(self._off_the_grid, self._scenes))))[
            self._window
        ].ravel()

    def _off_the_grid(self, scene: Scene) -> Ints:
        """The ends of the segments that may not follow the sides of cells."""
        table = scene.index.table
        if self._grid.is_hex:
            shapes = [feature.shape for feature in scene.layout.features]
            free = np.array([not isinstance(shape, Block) for shape in shapes] + [False])[
                table[:, NUMBER]
            ]
        else:
            x0, y0, x1, y1 = table[:, ENDS].T
            free = ~(((x0 == x1) & (x0 % UNIT == 0)) | ((y0 == y1) & (y0 % UNIT == 0)))
        ends: Ints = table[free][:, ENDS]
        return ends

    def _special(self, given: Obstacles) -> Mask:
        """The cells on which different obstacles may count."""
        found = self.only(given.apart)
        for scene in self._scenes:
            mask = tile_mask(
                scene.layout, (it.symbol for it in scene.layout.tile_kinds() if it.body != "zone")
            )
            mask |= self._held(scene, lambda _: True)
            mask |= cells_met(
                self._grid, scene.index.table[scene.index.rows_of(given.is_touchy)][:, ENDS]
            )
            found |= mask[self._window].ravel()
        return found
