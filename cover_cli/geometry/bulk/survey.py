"""One space against many cells at once: the same lines and sightlines that a single shot would ask for.

It settles only what it can prove, and names the cells that are left for a shot of their own.
"""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from cover_cli.geometry.bulk.fan import Fan
from cover_cli.geometry.bulk.sweep import sweep
from cover_cli.geometry.plane.exact import Wall
from cover_cli.geometry.plane.graded import Graded
from cover_cli.geometry.plane.spaces import Space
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


class Pattern(NamedTuple):
    sealed: Grade
    """The highest grade whose barriers leave no sightline."""
    grades: Sequence[Sequence[Grade]]
    """For each corner of the fixed space, the grade of its line to each corner of the cell, in ring order."""


def _pattern(row: list[int], lines: int) -> Pattern:
    sealed, *grades = map(Grade, row)
    return Pattern(sealed, [grades[start : start + lines] for start in range(0, len(grades), lines)])


class Survey:
    """Cells are given as places in the window's reading order."""

    def __init__(self, scene: Scene, fixed: Space, window: Block) -> None:
        self._scene, self._fixed, self._grid = scene, fixed, scene.grid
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
        self, graded: Graded, sensitive: Callable[[Kind], bool], apart: Collection[Cell]
    ) -> tuple[list[Pattern], list[int]]:
        """The distinct patterns, and each cell's place among them, or else `UNSETTLED` or `NOBODY`.

        Cells that touch a `sensitive` kind, and those `apart`, are left unsettled unless they have no sightline.
        """
        wanted = self._standable()
        places = np.where(wanted, UNSETTLED, NOBODY)
        seen, unseen = self._sight(graded.layers.get(TOTAL, []))
        plain = wanted & seen & ~self._irregular(sensitive, apart)
        sealed = np.full(len(places), CLEAR)
        for grade in sorted(set(graded.layers) - {TOTAL}):
            passed, stopped = self._sight(graded.layers[grade])
            sealed[stopped] = grade
            plain &= passed | stopped

        ring, fan, stands = np.array(self._grid.tiling.ring), Fan(graded), self._centres[plain]
        ends, stands = (stands[:, None] + ring).reshape(-1, 2), np.repeat(stands, len(ring), axis=0)
        fixed = self._fixed
        beside = self._scene.near(fixed.grid_points).walls if fixed.cutters or self._grid.is_hex else []
        lines = [fan.grades(fixed.stand, it, ends, stands, beside).reshape(-1, len(ring)) for it in fixed.corners]
        rows = np.ascontiguousarray(np.column_stack([sealed[plain], *lines]), dtype=np.int8)
        _, firsts, which = np.unique(rows.view(f"V{rows.shape[1]}").ravel(), return_index=True, return_inverse=True)
        patterns = [_pattern(row, len(ring)) for row in rows[firsts].tolist()]
        places[plain], places[wanted & unseen] = which, len(patterns)
        return [*patterns, Pattern(TOTAL, [])], places.tolist()

    def _standable(self) -> Mask:
        """The cells on which a one-square creature can stand."""
        scene = self._scene
        blocked = tile_mask(scene.layout, (kind.symbol for kind in scene.layout.kinds if kind.walking == "blocked"))
        held = self._held(lambda kind: kind.walking == "blocked")[self._window] & ~blocked[self._window]
        for row, column in (np.argwhere(held) + [part.start for part in self._window]).tolist():
            blocked[row, column] = scene.buried_in([Cell((column, row))]) is not None
        return ~blocked[self._window].ravel()

    def _held(self, wanted: Callable[[Kind], bool]) -> Mask:
        held = np.zeros((self._grid.height, self._grid.width), dtype=np.bool_)
        for solid in filter(lambda solid: wanted(solid.kind), self._scene.solids):
            for (left, top), (right, bottom) in blocks_held(self._grid, self._scene.shape_of(solid)):
                held[top : bottom + 1, left : right + 1] = True
        return held

    @cached_property
    def _uneven(self) -> Mask:
        """The cells that an outline may enter."""
        table = self._scene.index.table
        if self._grid.is_hex:
            shapes = [feature.shape for feature in self._scene.layout.features]
            free = np.array([not isinstance(shape, Block) for shape in shapes] + [False])[table[:, NUMBER]]
        else:
            x0, y0, x1, y1 = table[:, ENDS].T
            free = ~(((x0 == x1) & (x0 % UNIT == 0)) | ((y0 == y1) & (y0 % UNIT == 0)))
        return self._on_cells(self._squares_met(table[free][:, ENDS]))

    def _irregular(self, sensitive: Callable[[Kind], bool], apart: Collection[Cell]) -> Mask:
        scene = self._scene
        mask = tile_mask(scene.layout, (kind.symbol for kind in scene.layout.kinds if kind.body != "zone"))
        mask |= self._held(lambda _: True)
        for column, row in apart:
            mask[row, column] = True
        touchy = scene.index.table[scene.index.rows_of(sensitive)]
        return mask[self._window].ravel() | self._uneven | self._on_cells(self._squares_met(touchy[:, ENDS]))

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
