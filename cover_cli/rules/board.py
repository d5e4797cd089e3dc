"""A map made ready for questions: its terrain and creatures indexed, and each creature's space worked out."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cover_cli.geometry.height.prisms import WAIST, Prism, Rise
from cover_cli.geometry.height.volume import Presence, Volume, volume_of
from cover_cli.geometry.passages.flat import FlatPassage
from cover_cli.geometry.passages.passage import Passage
from cover_cli.geometry.passages.shafts import passage_between
from cover_cli.geometry.plane.bodies import Body
from cover_cli.geometry.plane.exact import Exact, rough, whole
from cover_cli.geometry.plane.spaces import Space, outline_of
from cover_cli.geometry.terrain.index import BoxIndex
from cover_cli.geometry.terrain.scene import scene_of
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.battlemap import BattleMap, Feature
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.grid import Point, feet_to_units, units_to_feet
from cover_cli.model.heights import LAYER_FT, Floor, Place, signed
from cover_cli.model.kinds import CREATURE, ROCK, SLAB
from cover_cli.model.obstacles import Obstacle
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, square_name
from cover_cli.rules.ruling import Blocker, Position

_NO_OBSTACLE = frozenset({Condition.DEAD, Condition.INCORPOREAL, Condition.ETHEREAL})


class Board:
    def __init__(self, battlemap: BattleMap) -> None:
        self.map = battlemap
        self.grid = battlemap.grid
        self.scene = scene_of(battlemap.layout)
        self._prisms: dict[int, Prism] = {}

    def space(self, creature: Creature) -> Space:
        """On a flat map."""
        return self.scene.space(self.map.cells_of(creature))

    @cached_property
    def _is_flat(self) -> bool:
        return not self.scene.has_heights and not any(
            creature.elevation for creature in self.map.creatures
        )

    def is_flat(self, *creatures: Creature) -> bool:
        """Whether nothing has a height or an elevation, these stand-ins included."""
        return self._is_flat and not any(creature.elevation for creature in creatures)

    @cached_property
    def volume(self) -> "Volume":

        return volume_of(self.map.layout)

    def presence(self, creature: Creature) -> "Presence":
        return self.volume.presence(
            self.map.cells_of(creature), feet_to_units(creature.elevation), creature.span
        )

    def waists(self, creature: Creature) -> list[int]:
        """Of the layers that it can use, in grid units. On a flat map only the lowest can matter."""
        return (
            [WAIST]
            if self.is_flat(creature)
            else [layer.waist for layer in self.presence(creature).layers]
        )

    def passage(self, source: Creature, target: Creature) -> Passage:
        if self.is_flat(source, target):
            return FlatPassage(
                self.scene, self.space(source), self.space(target), self.creatures_near
            )
        return self._raised(self.presence(source), self.presence(target))

    def passage_from_a_point(
        self,
        source: Creature,
        corner: Point | None,
        target: Creature,
        cells: Sequence[Cell],
        layer: int,
    ) -> Passage:
        """From one of the source's corners or else its centre, to some cells of one of the target's layers."""
        if self.is_flat(source, target):
            spaces = self.space(source).point(corner), self.space(target).part(cells)
            return FlatPassage(self.scene, *spaces, self.creatures_near)
        far = self.presence(target)
        return self._raised(self.presence(source).point(corner), far.part(cells, far.layers[layer]))

    def _raised(self, near: "Presence", far: "Presence") -> Passage:

        return passage_between(self.volume, near, far, self.prisms_near)

    def overlap(self, one: Creature, other: Creature) -> bool:
        """Whether two creatures share a square at some height."""
        if set(self.map.cells_of(one)).isdisjoint(self.map.cells_of(other)):
            return False
        lower, upper = sorted((one, other), key=lambda creature: creature.elevation)
        return (
            lower.elevation == upper.elevation
            or feet_to_units(upper.elevation) < self.presence(lower).top
        )

    def fills(self, creature: Creature, cell: Cell, elevation: float | None) -> bool:
        """Whether a creature on a cell is at an elevation there, or with none, on the ground."""
        layout = self.map.layout
        if elevation is None:
            return creature.elevation in (
                layout.ground.at(cell),
                layout.ground.under(self.map.cells_of(creature)),
            )
        is_within = creature.elevation < elevation < creature.elevation + creature.span * LAYER_FT
        return creature.elevation == elevation or (
            is_within and feet_to_units(elevation) < self.presence(creature).top
        )

    def stands_in_terrain(self, creature: Creature) -> bool:
        cells = self.map.cells_of(creature)
        if self.is_flat(creature):
            return bool(self.scene.underfoot(cells))
        presence, held = (
            self.presence(creature),
            (prism for cell in cells for prism in self.volume.holding(cell)),
        )
        return any(it.kind.has_room and it.rise.meets(presence.feet, presence.top) for it in held)

    def is_airborne(self, creature: Creature) -> bool:
        """Whether it is above whatever is beneath it."""
        if self.is_flat(creature):
            return False
        if creature.riding:
            return any(
                self.is_airborne(it) for it in self.map.creatures if it.name == creature.riding
            )
        cells, feet = self.map.cells_of(creature), creature.elevation
        on_stairs = any(
            it.low <= feet <= it.high and any(map(it.block.holds, cells))
            for it in self.map.layout.stairs
        )
        return not on_stairs and not self.volume.supports(cells, feet_to_units(feet))

    def surfaces(self, cell: Cell, span: int = 1) -> list[float]:
        """What a creature there could have under its feet, lowest first, whether or not there is room."""
        if not self.scene.has_heights:
            return [0]
        return list(map(units_to_feet, self.volume.surfaces(self.grid.footprint(cell, span))))

    @cached_property
    def has_zones(self) -> bool:
        return any(zones_of(plan).exist for plan in self.map.layout.plans)

    def zones_at(self, cell: Cell, height: float) -> list[Obstacle]:
        """The zones that hold a cell at a height in grid units: the grid's first, then the others as listed."""
        if not self.has_zones:
            return []
        return (
            self.volume.zones_at(cell, height)
            if self.scene.has_heights
            else zones_of(self.map.layout).at(cell)
        )

    @cached_property
    def living(self) -> list[Creature]:
        return [creature for creature in self.map.creatures if not creature.has(Condition.DEAD)]

    def enemies_of(self, creature: Creature) -> list[Creature]:
        """The living who are not on its side. A bystander has none, and is none."""
        others = (
            it for it in self.living if it.name != creature.name and not it.sides_with(creature)
        )
        return [] if creature.is_bystander else [it for it in others if not it.is_bystander]

    @cached_property
    def _bodies(self) -> list[Body]:
        solid = (
            number
            for number, creature in enumerate(self.map.creatures)
            if not creature.conditions & _NO_OBSTACLE
        )
        owners = [Obstacle(CREATURE, number) for number in solid]
        return [
            Body(it, outline_of(self.grid, self.map.cells_of(self.map.creatures[it.number]), it))
            for it in owners
        ]

    @cached_property
    def _body_boxes(self) -> BoxIndex:
        return BoxIndex([[whole(piece.a) for piece in body.outline] for body in self._bodies])

    def creatures_near(self, points: Sequence[Point]) -> list[Body]:
        """The bodies of solid creatures that may meet the convex hull of these points."""
        return [self._bodies[number] for number in self._body_boxes.meeting(points)]

    def prisms_near(self, points: Sequence[Point]) -> list[Prism]:
        """The same, each from its feet to its head or the ceiling."""
        return list(map(self._prism, self._body_boxes.meeting(points)))

    def _prism(self, number: int) -> Prism:
        if number not in self._prisms:
            owner, outline = self._bodies[number]
            presence = self.presence(self.map.creatures[owner.number])
            self._prisms[number] = Prism(
                owner, outline, True, Rise(presence.feet, presence.top, presence.feet)
            )
        return self._prisms[number]

    def misplaced(self, creature: Creature) -> CoverError | None:
        """Why a creature cannot stand where it does, if it cannot."""
        cells = self.map.cells_of(creature)
        who = f"a {creature.size} creature" if creature.is_stand_in else creature.name
        if not all(map(self.grid.holds, cells)):
            if self.grid.holds(creature.cell):
                message = (
                    f"at {creature.at}, {who} would reach off the map. Choose a square further in."
                )
            else:
                message = f"{who} is off the map. {self.grid.extent}"
            return CoverError(message, creature.where, "off-map")
        terrain = self.buried_in(cells, creature.elevation)
        if terrain is None:
            return None
        inside = "rock" if terrain.kind is ROCK else terrain.kind.label
        message = f"{who} cannot stand at {creature.place}, inside the {inside}. {self._room_for(creature)}"
        return CoverError(message, creature.where, "inside-terrain")

    def _room_for(self, creature: Creature) -> str:
        above = (
            it for it in self.surfaces(creature.cell, creature.span) if it > creature.elevation
        )
        if (
            surface := next(
                (it for it in above if self.can_stand(creature.cell, creature.span, it)), None
            )
        ) is not None:
            return f"To stand on top, give it an elevation, as in {creature.at}{signed(surface)}."
        beside = (Place(cell, creature.elevation) for cell in self.grid.neighbours(creature.cell))
        free = (it for it in beside if self.can_stand(it.cell, creature.span, it.elevation))
        return f"Choose a free square{next((f', such as {place}' for place in free), '')}."

    def buried_in(self, cells: tuple[Cell, ...], elevation: float) -> Obstacle | None:
        """What keeps anyone from being on these cells at this elevation."""
        if not elevation and not self.scene.has_heights:
            return self.scene.buried_in(cells)
        prism = self.volume.buried_in(cells, feet_to_units(elevation))
        return prism.owner if prism else None

    def can_stand(self, cell: Cell, span: int = 1, elevation: float | None = None) -> bool:
        """Whether there is room, by default on the ground."""
        cells = self.grid.footprint(cell, span)
        if not all(map(self.grid.holds, cells)):
            return False
        return (
            self.buried_in(
                cells, self.map.layout.ground.under(cells) if elevation is None else elevation
            )
            is None
        )

    def problems(self) -> Iterator[CoverError]:
        return filter(None, map(self.misplaced, self.map.creatures))

    def position(self, point: Exact) -> Position:
        return self.grid.coordinates(*rough(point))

    def blocker(self, obstacle: Obstacle, near: Exact) -> Blocker:
        """An obstacle as a DM would point to it: by name, and by its square nearest to a point."""
        if obstacle.is_creature:
            creature = self.map.creatures[obstacle.number]
            return Blocker(creature.name, CREATURE.name, creature.at)
        layout, cell = self.map.layout, self.grid.nearest_cell(*rough(near))
        listed: Feature | Floor | None = None
        if not obstacle.tiles:
            entries = (
                layout.floors if obstacle.kind is SLAB else layout.plans[obstacle.storey].features
            )
            listed = entries[obstacle.number]
        shape = listed.shape if listed else obstacle.tiles
        if isinstance(shape, Block):
            cell = shape.nearest(cell)
        name = (
            listed.name if listed else self._name_of_footing(obstacle, cell)
        ) or obstacle.kind.label
        feature = obstacle.number if isinstance(listed, Feature) else None
        return Blocker(name, obstacle.kind.name, square_name(cell), feature, obstacle.storey)

    def _name_of_footing(self, obstacle: Obstacle, cell: Cell) -> str | None:
        layout = self.map.layout
        if obstacle.kind is SLAB:
            name = layout.storeys[obstacle.storey - 1].name
            return name if name.lower().endswith("floor") else f"{name} floor"
        patch = layout.ground.patch_at(cell) if obstacle.kind is ROCK else None
        return patch and (patch.name or ("ledge" if patch.elevation > 0 else None))
