"""Which cells some segments may touch."""

from itertools import product

import numpy as np

from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.model.grid import Grid
from cover_cli.model.units import UNIT

_PARTS_AT_ONCE = 200_000


def cells_met(grid: Grid, ends: Ints) -> Mask:
    """By row and column, every cell that these segments touch, and a few more."""
    met = np.zeros((grid.height + 1, grid.width + 1), dtype=np.bool_)
    counts = (
        2 * np.abs(ends[:, 2:] - ends[:, :2]).max(axis=1, initial=0) // UNIT + 1
    )  # each under half a square long
    for chosen in np.split(
        np.arange(len(ends)), np.flatnonzero(np.diff(np.cumsum(counts) // _PARTS_AT_ONCE)) + 1
    ):
        sizes = counts[chosen]
        own, parts = ends[np.repeat(chosen, sizes)], np.repeat(sizes, sizes)[:, None]
        numbers = (np.arange(len(own)) - np.repeat(np.cumsum(sizes) - sizes, sizes))[:, None]
        a, b = (
            own[:, :2] + (own[:, 2:] - own[:, :2]) * step // parts
            for step in (numbers, numbers + 1)
        )
        low, high = (np.minimum(a, b) - 1) // UNIT, (np.maximum(a, b) + 1) // UNIT
        for columns, rows in product((low[:, 0], high[:, 0]), (low[:, 1], high[:, 1])):
            inside = (columns >= 0) & (columns < met.shape[1]) & (rows >= 0) & (rows < met.shape[0])
            met[rows[inside], columns[inside]] = True
    return cells_over(grid, met)


def cells_over(grid: Grid, squares: Mask) -> Mask:
    """The cells that overlap any of these squares of side `UNIT`. A hex overlaps those right of and
    below its own.
    """
    if grid.is_hex:
        return squares[:-1, :-1] | squares[1:, :-1] | squares[:-1, 1:] | squares[1:, 1:]
    return squares[:-1, :-1]
