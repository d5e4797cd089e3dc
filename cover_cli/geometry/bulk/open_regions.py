"""Open ground: the cells that no obstacle touches, in the patches that they make side by side."""

from collections import defaultdict

import numpy as np

from cover_cli.geometry.bulk.masks import cells_met
from cover_cli.geometry.terrain.outlines import ENDS
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.connected import linked_groups
from cover_cli.model.squares import Cell


class Clearings:
    def __init__(self, scene: Scene) -> None:
        is_open = ~cells_met(scene.grid, scene.index.table[:, ENDS])
        # Number the runs along rows, and join each to those below it.
        runs = (
            np.cumsum(is_open & ~np.pad(is_open, ((0, 0), (1, 0)))[:, :-1]).reshape(is_open.shape)
            * is_open
        )
        is_linked = is_open[:-1] & is_open[1:]
        is_first = is_linked & ~np.pad(is_linked, ((0, 0), (1, 0)))[:, :-1]
        links = zip(runs[:-1][is_first].tolist(), runs[1:][is_first].tolist(), strict=True)
        # Run 0 stands for every cell that is not open. It comes first, so its patch is 0 too.
        patch_of_run = [0] * (runs.max() + 1)
        for patch, group in enumerate(linked_groups(range(len(patch_of_run)), links)):
            for run in group:
                patch_of_run[run] = patch
        self._numbers = np.array(patch_of_run)[runs]

        padded, (height, width) = np.pad(is_open, 1, constant_values=True), is_open.shape
        is_inland = np.all(
            [padded[y : y + height, x : x + width] for x in range(3) for y in range(3)], axis=0
        )
        self.rims: dict[int, list[Cell]] = defaultdict(list)
        """For each patch, its cells that are next to one that is touched."""
        rows, columns = np.nonzero(is_open & ~is_inland)
        for number, column, row in zip(
            *(it.tolist() for it in (self._numbers[rows, columns], columns, rows)), strict=True
        ):
            self.rims[number].append(Cell((column, row)))

    def number_at(self, cell: Cell) -> int:
        """0 if an obstacle may touch it."""
        return int(self._numbers[cell[1], cell[0]])
