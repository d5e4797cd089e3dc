"""Which of many squares an observer sees.

It sees a square if it would see a medium creature there. That includes the square of a statue or a
window, where nobody could stand, but not the inside of a wall or of anything else that is opaque.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.model.creatures import Creature
from cover_cli.model.scales import LightLevel
from cover_cli.model.squares import Cell
from cover_cli.model.units import feet_to_units
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.bulk.proofs import maybe_seen
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.light import light_on
from cover_cli.rules.perception.sight import SightCheck


def squares_seen(
    board: Board,
    options: RuleOptions,
    observer: Creature,
    among: Iterable[Cell],
    elevation: float | None,
    track: ProgressTracker = iter,
) -> Iterator[tuple[Cell, LightLevel]]:
    """Yield those `among` some squares that an observer sees, each with the light on it.

    The squares are taken at an elevation in feet, or on the ground if that is None. Each is ruled
    on only when it is asked for, so a caller that needs just one can stop early.
    """
    stand_ins = _stand_ins_worth_checking(board, options, observer, among, elevation)
    cubes = [(stand_in.cell, feet_to_units(stand_in.elevation) + WAIST) for stand_in in stand_ins]
    lights = light_on(board, cubes)
    for number in track(range(len(stand_ins))):
        stand_in = stand_ins[number]
        light = lights[number]
        if SightCheck(board, options, observer, stand_in, light).sees:
            yield stand_in.cell, light.level


def _stand_ins_worth_checking(
    board: Board,
    options: RuleOptions,
    observer: Creature,
    cells: Iterable[Cell],
    elevation: float | None,
) -> list[Creature]:
    """Return a stand-in on each of some squares, but for those that are provably out of sight."""
    ground = board.map.layout.ground
    cells_by_elevation = defaultdict(list)
    for cell in cells:
        cells_by_elevation[ground.at(cell) if elevation is None else elevation].append(cell)

    stand_ins = []
    for feet, level_cells in cells_by_elevation.items():
        for cell in maybe_seen(board, options, observer, level_cells, feet):
            terrain = board.buried_in((cell,), feet)
            if terrain is None or not terrain.kind.opaque:
                stand_ins.append(board.map.stand_in(cell, elevation=feet))
    return stand_ins
