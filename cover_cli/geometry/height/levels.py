"""The world at walking height, as a flat map to take steps on.

Only what lies between a walker's feet and waist is in its way. It passes over anything that ends at
its feet, and under anything that starts above its waist. Heights are in grid units.
"""

from collections.abc import Callable, Sequence

from cover_cli.geometry.height.prisms import WAIST, Prism
from cover_cli.geometry.height.volume import Volume
from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.exact import Wall
from cover_cli.geometry.plane.spaces import Space
from cover_cli.geometry.terrain.scene import Nearby
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.squares import Cell


class Footing:
    """What is in the way of someone whose feet are at one height.

    It answers the same questions that `StepRule` asks of a flat map's `Scene`.
    """

    def __init__(
        self, volume: Volume, feet: int, counts: Callable[[Prism], bool] = lambda _: True
    ) -> None:
        """Only the prisms that `counts` accepts are in the way of a step. By default, all are."""
        self.grid = volume.grid
        self._volume = volume
        self._feet = feet
        self._counts = counts

    def prisms_around(self, cell: Cell) -> list[Prism]:
        """Return the prisms that a step from a cell could meet, between the feet and the waist."""
        waist = self._feet + WAIST
        prisms = []
        for prism in self._volume.around(cell):
            if prism.rise.meets(self._feet, waist) and self._counts(prism):
                prisms.append(prism)
        return prisms

    def near_steps_from(self, cell: Cell) -> Nearby:
        """Return the barriers and the loose obstacles that a step from a cell could meet."""
        walls: list[Wall] = []
        bodies = []
        for prism in self.prisms_around(cell):
            if prism.kind.body == "barrier":
                walls += prism.outline
            elif prism.kind.body == "loose":
                bodies.append(Body(prism.owner, tuple(prism.outline)))
        return Nearby(walls, bodies)

    def space(self, cells: tuple[Cell, ...]) -> Space:
        """Return the space of a creature on some cells, as the walls at its waist cut it."""
        return self._volume.presence(cells, self._feet, 1).full

    def underfoot(self, cells: Sequence[Cell]) -> list[Obstacle]:
        """Return the terrain, such as furniture, that a creature on some cells has its feet in."""
        return self._volume.underfoot(cells, self._feet)

    def is_thin(self, obstacle: Obstacle) -> bool:
        """Return whether an obstacle is a thin wall, which has no inside."""
        return self._volume.scenes[obstacle.storey].is_thin(obstacle)
