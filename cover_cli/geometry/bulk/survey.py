"""One space against many cells at once: the same lines and sightlines that a single shot would ask for.

It settles only what it can prove, and names the cells that are left for a shot of their own.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.fan import Fan
from cover_cli.geometry.bulk.sweep import sweep
from cover_cli.geometry.plane.exact import Wall
from cover_cli.geometry.plane.graded import Graded
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.index import BoxIndex
from cover_cli.geometry.terrain.outlines import ENDS, NUMBER, Ints, Mask, centres, tile_mask
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.geometry.terrain.zones import blocks_held
from cover_cli.model.degrees import CLEAR, TOTAL, Grade
from cover_cli.model.grid import UNIT
from cover_cli.model.kinds import Kind
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell

UNSETTLED, NOBODY = -1, -2
"""In place of a pattern: the cell needs a shot of its own, or nobody can stand on it."""
_GRADES = tuple(Grade)


class Pattern(NamedTuple):
    sealed: Grade
    """The highest grade whose barriers leave no sightline."""
    grades: Sequence[Sequence[Grade]]
    """For each corner of the fixed space, the grade of its line to each corner of the cell, in ring order."""


def _pattern(row: list[int], lines: int) -> Pattern:
    sealed, *grades = map(_GRADES.__getitem__, row)
    return Pattern(sealed, [grades[start : start + lines] for start in range(0, len(grades), lines)])


class Survey:
    """Cells are given as places in the window's reading order."""

    def __init__(self, scenes: Sequence[Scene], fixed: Space, window: Block) -> None:
        """`scenes` are the map's plans. A cell is plain only if it is so on all of them."""
        self._scenes, self._fixed, self._grid = scenes, fixed, fixed.grid
        self._window = np.s_[window.first[1] : window.last[1] + 1, window.first[0] : window.last[0] + 1]
        self._centres = centres(self._grid, *np.meshgrid(window.columns, window.rows)).reshape(-1, 2)
        corners = self._centres[:, None] + self._grid.tiling.ring
        self._box = (*(corners.min(axis=(0, 1)) // UNIT).tolist(), *(-(-corners.max(axis=(0, 1)) // UNIT)).tolist())
        self._shape = self._grid.height + 1, self._grid.width + 1

    def maybe_seen(self, walls: Sequence[Wall]) -> list[bool]:
        """False for each cell that provably has no sightline past these walls."""
        possible: list[bool] = (~self._sight(walls)[1]).tolist()
        return possible

    def _sight(self, walls: Sequence[Wall]) -> tuple[Mask, Mask]:
        """The cells that surely have a sightline if no wall enters them, and those that surely have none."""
        reach = sweep(self._fixed, walls, self._box, self._shape)
        possible = self._on_cells(reach.approached | reach.close)
        if not self._grid.is_hex:
            entered, close = self._on_cells(reach.entered), self._on_cells(reach.close)
            return entered, ~possible | ~(entered | close | self._uneven)
        seen = np.zeros_like(possible)
        fan = Fan(Graded(walls, [], lambda _: TOTAL))
        seen[possible] = fan.surely_untouched(self._fixed.stand, self._centres[possible])
        return seen & ~self._on_cells(reach.close), ~possible

    def patterns(
        self, graded: Graded, beside: Sequence[Wall], wanted: Mask, apart: Collection[Cell], doubts: BoxIndex
    ) -> tuple[list[Pattern], list[int]]:
        """The distinct patterns, and each `wanted` cell's place among them, or else `UNSETTLED` or `NOBODY`.

        `beside` are the walls near the fixed space. A cell is left unsettled, unless it has no sightline, if it is
        `apart`, touches a loophole, or has one of the `doubts` on the way to it.
        """
        places = np.where(wanted, UNSETTLED, NOBODY)
        seen, unseen = self._sight(graded.layers.get(TOTAL, []))
        plain = wanted & seen & ~self._irregular(apart)
        if doubts:
            plain[plain] = ~doubts.meets_each(self._ways_to(self._centres[plain]))
        sealed = np.full(len(places), CLEAR)
        for grade in sorted(set(graded.layers) - {TOTAL}):
            passed, stopped = self._sight(graded.layers[grade])
            sealed[stopped] = grade
            plain &= passed | stopped

        ring, fan, stands = np.array(self._grid.tiling.ring), Fan(graded), self._centres[plain]
        ends, stands = (stands[:, None] + ring).reshape(-1, 2), np.repeat(stands, len(ring), axis=0)
        fixed = self._fixed
        beside = beside if fixed.cutters or self._grid.is_hex else []
        lines = [fan.grades(fixed.stand, it, ends, stands, beside).reshape(-1, len(ring)) for it in fixed.corners]
        rows = np.ascontiguousarray(np.column_stack([sealed[plain], *lines]), dtype=np.int8)
        _, firsts, which = np.unique(rows.view(f"V{rows.shape[1]}").ravel(), return_index=True, return_inverse=True)
        patterns = [_pattern(row, len(ring)) for row in rows[firsts].tolist()]
        places[plain], places[wanted & unseen] = which, len(patterns)
        return [*patterns, Pattern(TOTAL, [])], places.tolist()

    def _ways_to(self, stands: Ints) -> Ints:
        """For each of these centres, the corners of its cell and of the fixed space."""
        fixed: Ints = np.broadcast_to(np.array(self._fixed.hull), (len(stands), len(self._fixed.hull), 2))
        return np.concatenate([stands[:, None] + np.array(self._grid.tiling.ring), fixed], axis=1)

    def only(self, cells: Iterable[Cell]) -> Mask:
        mask = np.zeros((self._grid.height, self._grid.width), dtype=np.bool_)
        for column, row in cells:
            mask[row, column] = True
        return mask[self._window].ravel()

    def standable(self) -> Mask:
        """The cells on which a one-square creature can stand, on a flat map."""
        (scene,) = self._scenes
        blocked = tile_mask(scene.layout, (it.symbol for it in scene.layout.tile_kinds() if not it.has_room))
        held = self._held(scene, lambda kind: not kind.has_room)[self._window] & ~blocked[self._window]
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
        return self._on_cells(self._squares_met(np.concatenate(list(map(self._off_the_grid, self._scenes)))))

    def _off_the_grid(self, scene: Scene) -> Ints:
        """The ends of the segments that may not follow the sides of cells."""
        table = scene.index.table
        if self._grid.is_hex:
            shapes = [feature.shape for feature in scene.layout.features]
            free = np.array([not isinstance(shape, Block) for shape in shapes] + [False])[table[:, NUMBER]]
        else:
            x0, y0, x1, y1 = table[:, ENDS].T
            free = ~(((x0 == x1) & (x0 % UNIT == 0)) | ((y0 == y1) & (y0 % UNIT == 0)))
        ends: Ints = table[free][:, ENDS]
        return ends

    def _irregular(self, apart: Collection[Cell]) -> Mask:
        found = self.only(apart) | self._uneven
        for scene in self._scenes:
            mask = tile_mask(scene.layout, (it.symbol for it in scene.layout.tile_kinds() if it.body != "zone"))
            mask |= self._held(scene, lambda _: True)
            loopholes = scene.index.table[scene.index.rows_of(lambda kind: kind.is_loophole)]
            found |= mask[self._window].ravel() | self._on_cells(self._squares_met(loopholes[:, ENDS]))
        return found

    def _squares_met(self, ends: Ints) -> Mask:
        """Every square of side `UNIT` that these segments touch, and a few more."""
        met = np.zeros(self._shape, dtype=np.bool_)
        starts, spans = ends[:, :2], ends[:, 2:] - ends[:, :2]
        parts = 2 * np.abs(spans).max(axis=1, initial=0) // UNIT + 1  # each is under half a square long
        for number in range(parts.max(initial=0)):
            left = number < parts
            starts, spans, parts = starts[left], spans[left], parts[left]
            a, b = (starts + spans * step // parts[:, None] for step in (number, number + 1))
            low, high = (np.minimum(a, b) - 1) // UNIT, (np.maximum(a, b) + 1) // UNIT
            for columns, rows in product((low[:, 0], high[:, 0]), (low[:, 1], high[:, 1])):
                inside = (columns >= 0) & (columns < met.shape[1]) & (rows >= 0) & (rows < met.shape[0])
                met[rows[inside], columns[inside]] = True
        return met

    def _on_cells(self, squares: Mask) -> Mask:
        """The cells that overlap any of these squares. A hex overlaps those right of and below its own."""
        if self._grid.is_hex:
            squares = squares[:-1, :-1] | squares[1:, :-1] | squares[:-1, 1:] | squares[1:, 1:]
        return squares[self._window].ravel()
