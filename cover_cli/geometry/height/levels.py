"""The world at walking height, as a flat map to take steps on."""

from collections.abc import Callable, Sequence

from cover_cli.geometry.height.prisms import WAIST, Prism
from cover_cli.geometry.height.volume import Volume
from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.scene import Nearby
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell


class Footing:
    """What blocks someone whose feet are at one height. It answers what `StepRule` asks of a
    `Scene`.
    """

    def __init__(
        self, volume: Volume, feet: int, counts: Callable[[Prism], bool] = lambda _: True
    ) -> None:
        self._volume, self.grid, self._feet, self._counts = volume, volume.grid, feet, counts

    def prisms_around(self, cell: Cell) -> list[Prism]:
        near = self._volume.around(cell)
        return [
            it for it in near if it.rise.meets(self._feet, self._feet + WAIST) and self._counts(it)
        ]

    def near_steps_from(self, cell: Cell) -> Nearby:
        near = self.prisms_around(cell)
        walls = [piece for prism in near if prism.kind.body == "barrier" for piece in prism.outline]
        return Nearby(
            walls, [Body(it.owner, tuple(it.outline)) for it in near if it.kind.body == "loose"]
        )

    def space(self, cells: tuple[Cell, ...]) -> Space:
        return self._volume.presence(cells, self._feet, 1).full

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        return self._volume.underfoot(cells, self._feet)

    def is_thin(self, obstacle: Obstacle) -> bool:
        return self._volume.scenes[obstacle.storey].is_thin(obstacle)
