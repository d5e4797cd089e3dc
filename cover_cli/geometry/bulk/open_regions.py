"""Open ground: the cells that no obstacle touches, in the regions that they make side by side.

Nothing can stop a step between two open cells, so whoever gets to one cell of a region can get to
all of it. A search for a way can therefore skip from where it enters a region to the region's rim.
"""

from collections import defaultdict

import numpy as np

from cover_cli.geometry.bulk.masks import cells_met
from cover_cli.geometry.terrain.cell_arrays import Ints, Mask
from cover_cli.geometry.terrain.outlines import ENDS
from cover_cli.geometry.terrain.scene import Scene
from cover_cli.model.connected import linked_groups
from cover_cli.model.squares import Cell


class Clearings:
    """The open regions of a flat map, which are numbered from 1.

    Attributes:
        rims: For each region, its cells that are next to one that is not open, even at a corner.
    """

    def __init__(self, scene: Scene) -> None:
        is_open = ~cells_met(scene.grid, scene.index.table[:, ENDS])
        self._numbers = _number_regions(is_open)
        self.rims: dict[int, list[Cell]] = defaultdict(list)
        for row, column in np.argwhere(is_open & ~_has_only_open_neighbours(is_open)).tolist():
            cell = Cell((column, row))
            self.rims[self.number_at(cell)].append(cell)

    def number_at(self, cell: Cell) -> int:
        """Return the number of a cell's region, or 0 if an obstacle may touch the cell."""
        column, row = cell
        return int(self._numbers[row, column])


def _number_regions(is_open: Mask) -> Ints:
    """Return the number of each cell's region, by row and column.

    The unbroken runs in each row are numbered first. Then each is joined to the runs below it.

    >>> _number_regions(np.array([[1, 0, 1, 0, 1], [1, 1, 1, 0, 0]], dtype=bool)).tolist()
    [[1, 0, 1, 0, 2], [1, 1, 1, 0, 0]]
    """
    runs = np.cumsum(_run_starts(is_open)).reshape(is_open.shape) * is_open
    # Two runs may share a long side, and one link between them is enough.
    is_link = _run_starts(is_open[:-1] & is_open[1:])
    links = zip(runs[:-1][is_link].tolist(), runs[1:][is_link].tolist(), strict=True)

    # Run 0 stands for every cell that is not open. It comes first, so its region is 0 too.
    region_of_run = [0] * (runs.max() + 1)
    for region, linked_runs in enumerate(linked_groups(range(len(region_of_run)), links)):
        for run in linked_runs:
            region_of_run[run] = region
    regions: Ints = np.array(region_of_run)[runs]
    return regions


def _run_starts(mask: Mask) -> Mask:
    """Return the cells of a mask whose neighbour to the left is not in it."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    return starts


def _has_only_open_neighbours(is_open: Mask) -> Mask:
    """Return the open cells whose eight neighbours are each open or off the map."""
    height, width = is_open.shape
    padded = np.pad(is_open, 1, constant_values=True)
    all_open = is_open.copy()
    for down in range(3):
        for across in range(3):
            all_open &= padded[down : down + height, across : across + width]
    return all_open
