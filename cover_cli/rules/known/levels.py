"""The storeys, bridges and balconies that some observers know of.

They know of one if they stand on it, or see a square of its floor. Everyone knows of the ground.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.model.creatures import Creature
from cover_cli.model.heights import LAYER_FT
from cover_cli.model.kinds import AIR_TILE
from cover_cli.model.layout import Layout, Storey
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.viewpoint import squares_seen
from cover_cli.rules.options import RuleOptions


def levels_of_observers(
    board: Board, options: RuleOptions, observers: Sequence[Creature]
) -> list[Level]:
    """Return the levels that some observers look out over, the most crowded first."""
    crowds = Counter(_level_of(board, options, observer) for observer in observers)
    return [level for level, _ in crowds.most_common()]


def _level_of(board: Board, options: RuleOptions, observer: Creature) -> Level:
    """Return the listed floor or the storey that an observer stands on.

    Failing that, return a bridge that it sees at its own elevation, a storey that it sees beneath
    it, or else the ground.
    """
    layout = board.map.layout
    own_square = Block.around(board.grid, board.map.cells_of(observer))
    level_floors = [floor for floor in layout.floors if floor.elevation == observer.elevation]
    for floor in level_floors:
        if blocks_held(board.grid, floor.shape, own_square):
            return Level(floor.name, floor.elevation)
    storeys = _storeys_beneath(layout, observer)
    if storeys and observer.elevation < storeys[0].elevation + LAYER_FT:
        return Level(storeys[0].name, storeys[0].elevation)

    levels = [Level(floor.name, floor.elevation) for floor in level_floors]
    levels += [Level(storey.name, storey.elevation) for storey in storeys]
    for level in dict.fromkeys(levels):
        if _is_seen(board, options, [observer], level, Block.all_of(board.grid)):
            return level
    return ON_THE_GROUND


def _storeys_beneath(layout: Layout, creature: Creature) -> list[Storey]:
    """Return the storeys with a floor under a creature and no ground between, the highest first."""
    ground_elevation = layout.ground.at(creature.cell)
    storeys = []
    # Of two storeys at one elevation, the later one counts.
    for storey in reversed(layout.storeys):
        has_floor = storey.layout.tile(creature.cell) != AIR_TILE
        is_buried = storey.elevation < ground_elevation <= creature.elevation
        if has_floor and storey.elevation <= creature.elevation and not is_buried:
            storeys.append(storey)
    return sorted(storeys, key=lambda storey: -storey.elevation)


def levels_flown_over(
    board: Board, options: RuleOptions, observers: Sequence[Creature], shown: Level, window: Block
) -> list[Level]:
    """Return the known levels in a window that are lower than some observer in the air.

    There is one for each elevation but that of the level `shown`. The ground counts as 0 ft.
    """
    heights = [observer.elevation for observer in observers if board.is_airborne(observer)]
    if not heights:
        return []
    layout = board.map.layout
    levels = [ON_THE_GROUND]
    levels += [Level(storey.name, storey.elevation) for storey in layout.storeys]
    levels += [Level(floor.name, floor.elevation) for floor in layout.floors]

    known: dict[float | None, Level] = {}
    for level in dict.fromkeys(levels):
        is_new = level.elevation != shown.elevation and level.elevation not in known
        if not is_new or (level.elevation or 0) >= max(heights):
            continue
        if level == ON_THE_GROUND or _is_seen(board, options, observers, level, window):
            known[level.elevation] = level
    return list(known.values())


def level_as_known(layout: Layout, level: Level, seen: Iterable[Cell], window: Block) -> Level:
    """Return a level without its name, unless some of its floor in a window is `seen`."""
    if level == ON_THE_GROUND or set(_floor_cells(layout, level, window)).intersection(seen):
        return level
    return Level(name=None, elevation=level.elevation)


def _is_seen(
    board: Board, options: RuleOptions, observers: Sequence[Creature], level: Level, window: Block
) -> bool:
    """Return whether any of the observers sees a square of a level's floor in a window."""
    cells = _floor_cells(board.map.layout, level, window)
    for observer in observers:
        if any(squares_seen(board, options, observer, cells, level.elevation)):
            return True
    return False


def _floor_cells(layout: Layout, level: Level, window: Block) -> list[Cell]:
    """Return the cells of a window on which a storey, or the listed floors of one name, lie."""
    level_floors = [floor for floor in layout.floors if floor.elevation == level.elevation]
    floors = [floor for floor in level_floors if floor.name == level.name]
    cells = []
    for storey in layout.storeys:
        if Level(storey.name, storey.elevation) != level:
            continue
        cells += [cell for cell in window.cells() if storey.layout.tile(cell) != AIR_TILE]
        if not any(row.strip(AIR_TILE) for row in storey.layout.tiles):
            # A storey with no floor in its grid has those that are listed at its elevation.
            floors = level_floors
    for floor in floors:
        for block in blocks_held(layout.grid, floor.shape, window):
            cells += block.cells()
    return cells
