"""A layout's terrain as one table of segments, built in bulk.

Each row is `x0, y0, x1, y1`, the owner's kind, its number among the features (or -1), and the first and last of its
tiles. A mass of tiles that always act together gives only its outer sides, merged into long runs; any other tile is
an obstacle of its own, since someone may stand on it or shoot along the seam between two.
"""

import re
from collections.abc import Callable, Iterable
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cover_cli.model.battlemap import Feature, Layout
from cover_cli.model.grid import UNIT, Grid, Segment
from cover_cli.model.kinds import Kind
from cover_cli.model.shapes import Block, stacked
from cover_cli.model.squares import Cell

Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]

ENDS, KIND, NUMBER = slice(0, 4), 4, 5
_COLUMNS = 10


def segment_table(
    layout: Layout, wanted: Callable[[Kind], bool], segments: Callable[[Feature], list[Segment]]
) -> Ints:
    parts = [_tile_rows(layout, kind) for kind in layout.tile_kinds() if wanted(kind)]
    codes = layout.kinds_in_use.codes
    listed = [
        (*a, *b, codes[feature.kind], number, 0, 0, 0, 0)
        for number, feature in enumerate(layout.features)
        if wanted(feature.kind) and not feature.open
        for a, b in segments(feature)
    ]
    return np.concatenate([*parts, np.array(listed, dtype=np.int64).reshape(-1, _COLUMNS)])


def tile_mask(layout: Layout, symbols: Iterable[str]) -> Mask:
    """Which cells, by row and column, hold one of these tiles."""
    codes = np.frombuffer("".join(layout.tiles).encode("ascii"), dtype=np.uint8)
    chosen = np.zeros(256, dtype=np.bool_)
    chosen[[ord(symbol) for symbol in symbols]] = True
    return chosen[codes].reshape(layout.grid.height, layout.grid.width)


def centres(grid: Grid, columns: Ints, rows: Ints) -> Ints:
    """`Grid.centre` for many cells."""
    (x, y), (shift_x, shift_y) = grid.tiling.first_centre, grid.tiling.stagger
    return np.stack(
        [x + columns * UNIT + rows % 2 * shift_x, y + rows * UNIT + columns % 2 * shift_y], axis=-1
    )


def spines(layout: Layout, kind: Kind) -> Ints:
    """A segment down the middle of each run of tiles. They tie a mass's inner outlines to its outer one."""
    if not kind.symbol:
        return np.zeros((0, _COLUMNS), dtype=np.int64)
    grid, run = layout.grid, re.compile(re.escape(kind.symbol) + "+")
    if grid.shape == "hex-columns":
        lines = map("".join, zip(*layout.tiles, strict=True))
        blocks = [
            (n, found.start(), n, found.end() - 1)
            for n, text in enumerate(lines)
            for found in run.finditer(text)
        ]
        reach = np.array([0, UNIT // 2])
    else:
        rows = enumerate(layout.tiles)
        blocks = [
            (found.start(), n, found.end() - 1, n)
            for n, text in rows
            for found in run.finditer(text)
        ]
        reach = np.array([UNIT // 2, 0])
    tiles = np.array(blocks, dtype=np.int64).reshape(-1, 4)
    return _rows(
        centres(grid, *tiles.T[:2]) - reach,
        centres(grid, *tiles.T[2:]) + reach,
        layout.kinds.codes[kind],
        tiles,
    )


def _tile_rows(layout: Layout, kind: Kind) -> Ints:
    grid, mask = layout.grid, tile_mask(layout, kind.symbol)
    ring = np.array(grid.tiling.ring)
    is_mass = kind.is_mass
    parts = []
    for number, (start, end) in enumerate(zip(ring, np.roll(ring, -1, axis=0), strict=True)):
        exposed = mask & ~_beyond(grid, mask, number) if is_mass else mask
        tiles = (
            _runs(exposed, along_rows=number % 2 == 0)
            if is_mass and not grid.is_hex
            else _singles(exposed)
        )
        first, last = centres(grid, *tiles.T[:2]), centres(grid, *tiles.T[2:])
        if number >= 2:
            first, last = last, first
        parts.append(_rows(first + start, last + end, layout.kinds.codes[kind], tiles))
    return np.concatenate(parts)


def shifted(padded: NDArray[Any], beyond: Callable[[Cell], Cell]) -> NDArray[Any]:
    """For each cell, the value at one of its neighbours, from an array with a margin of one cell."""
    result = np.empty_like(padded[1:-1, 1:-1])
    for column, row in product(
        (0, 1), repeat=2
    ):  # on hexes, neighbours differ between odd and even
        x, y = beyond(Cell((column, row)))
        part = result[row::2, column::2]
        part[...] = padded[y + 1 :: 2, x + 1 :: 2][: part.shape[0], : part.shape[1]]
    return result


def _beyond(grid: Grid, mask: Mask, side: int) -> Mask:
    """The mask's value in the cell across one side of each cell."""
    return shifted(np.pad(mask, 1), lambda cell: grid.across(cell)[side])


def blocks_in(mask: Mask, corner: Cell) -> list[Block]:
    """The cells of a mask as a few blocks, given the cell that it starts at."""
    return stacked(
        (_runs(mask, along_rows=True)[:, [1, 0, 2]] + (corner[1], corner[0], corner[0])).tolist()
    )


def _singles(mask: Mask) -> Ints:
    rows, columns = np.nonzero(mask)
    return np.stack([columns, rows, columns, rows], axis=1)


def _runs(mask: Mask, along_rows: bool) -> Ints:
    changes = np.diff(
        np.pad(mask if along_rows else mask.T, ((0, 0), (1, 1))).astype(np.int8), axis=1
    )
    (lines, firsts), (_, ends) = np.nonzero(changes == 1), np.nonzero(changes == -1)
    order = [firsts, lines, ends - 1, lines] if along_rows else [lines, firsts, lines, ends - 1]
    return np.stack(order, axis=1)


def _rows(starts: Ints, ends: Ints, code: int, tiles: Ints) -> Ints:
    owner = np.broadcast_to([code, -1], (len(tiles), 2))
    return np.concatenate([starts, ends, owner, tiles], axis=1, dtype=np.int64)
