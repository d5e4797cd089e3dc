"""Where should it move this turn?"""

from collections.abc import Sequence
from dataclasses import dataclass

from cover_cli.formats.values import FEET
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.nodes import Node
from cover_cli.queries.request import Table
from cover_cli.queries.results import Ruled
from cover_cli.rules.bulk.gate import Track
from cover_cli.rules.bulk.spots import Spot, ranked_spots


@dataclass(frozen=True)
class Spots(Ruled):
    mover: Creature
    target: Creature | None
    enemies: tuple[Creature, ...]
    move_ft: float
    spots: tuple[Spot, ...]
    """Best first."""


def spots(
    table: Table, mover_name: str, shoot: str | None, avoid: Sequence[str], move: str | None, track: Track = iter
) -> Spots:
    mover, target = table.creature(mover_name), None if shoot is None else table.creature(shoot)
    if target == mover:
        raise CoverError(f"{mover.name} cannot shoot itself. Give --shoot another creature.")
    enemies = [it for it in table.creatures(avoid) if it != mover] if avoid else table.board.enemies_of(mover)
    move_ft = mover.speed if move is None else FEET.read(Node(move))
    ranked = ranked_spots(*table, mover, target, enemies, move_ft, track)
    return Spots(*table.under, mover, target, tuple(enemies), move_ft, tuple(ranked))
