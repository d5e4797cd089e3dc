"""The rule for a step, to any neighbouring square.

It needs a clear string from centre to centre past the barriers that block it, and never goes diagonally across the
corner of one, or of terrain that blocks it.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from cover_cli.geometry.plane.bodies import entry
from cover_cli.geometry.plane.exact import Exact, blocks_from, exact
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.plane.strings import is_blocked, touches
from cover_cli.geometry.terrain.scene import Nearby
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import Kind
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell


def blocks_walking(kind: Kind) -> bool:
    return kind.walking == "blocked"


class Plane(Protocol):
    """A flat map, or one with heights as it is at one of them."""

    grid: Grid

    def around(self, cell: Cell) -> Nearby: ...

    def space(self, cells: tuple[Cell, ...]) -> Space: ...

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]: ...

    def is_thin(self, obstacle: Obstacle) -> bool: ...


class Steps:
    def __init__(self, scene: Plane, blocks: Callable[[Kind], bool] = blocks_walking) -> None:
        self._scene, self._grid, self._blocks = scene, scene.grid, blocks
        self._around: dict[Cell, Nearby] = {}

    def allows(self, start: Cell, end: Cell) -> bool:
        if not self._grid.holds(end):
            return False
        near = self._near(start)
        walls = [piece for piece in near.walls if self._blocks(piece.owner.kind)]
        if any(piece.owner.kind.one_way for piece in walls):
            walls = [piece for piece in walls if blocks_from(piece, self._stand(start))]
        bodies = [body for body in near.bodies if self._blocks(body.owner.kind)]
        if not walls and not bodies:
            return True
        if self._grid.steps(start, end)[1]:
            corner = exact(self._grid.middle([start, end]))
            if touches(
                corner, corner, [*walls, *(piece for body in bodies for piece in body.outline)]
            ):
                return False
        a, b = self._stand(start), self._stand(end)
        return not is_blocked([a, b], walls) and not any(
            entry(a, b, body.outline) for body in bodies
        )

    def is_hard(self, start: Cell, end: Cell) -> bool:
        """Whether a step climbs over a thin wall, or onto terrain, that doubles its cost."""
        near, scene = self._near(start), self._scene
        low = [it for it in near.walls if it.owner.kind.walking == "double"]
        thin = [
            piece
            for piece in low
            if scene.is_thin(piece.owner) and blocks_from(piece, self._stand(start))
        ]
        return any(it.kind.walking == "double" for it in scene.underfoot([end])) or (
            bool(thin) and is_blocked([self._stand(start), self._stand(end)], thin)
        )

    def _stand(self, cell: Cell) -> Exact:
        centre = exact(self._grid.centre(cell))
        return (
            self._scene.space((cell,)).stand
            if touches(centre, centre, self._near(cell).walls)
            else centre
        )

    def _near(self, cell: Cell) -> Nearby:
        if cell not in self._around:
            self._around[cell] = self._scene.around(cell)
        return self._around[cell]
