"""Creatures: where they stand, and what the rules need to know about them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from cover_cli.model.errors import Where
from cover_cli.model.heights import LAYER_FT, Place, signed
from cover_cli.model.squares import Cell, square_name

SPANS = {"tiny": 1, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
"""Each size, smallest first, and how many squares it is across."""
SIZES = tuple(SPANS)


class Condition(StrEnum):
    BLINDED = "blinded"
    DEAFENED = "deafened"
    ANOSMIC = "anosmic"
    INVISIBLE = "invisible"
    SHROUDED = "shrouded"
    ETHEREAL = "ethereal"
    INCORPOREAL = "incorporeal"
    FLYING = "flying"
    PRONE = "prone"
    DEAD = "dead"
    HIDDEN = "hidden"
    DISTRACTED = "distracted"
    STILL = "still"
    LURKING = "lurking"
    """The DM has let it hide in light obscurement, or behind any cover."""
    CHARMED = "charmed"
    DODGING = "dodging"
    EXHAUSTED = "exhausted"
    FRIGHTENED = "frightened"
    GRAPPLED = "grappled"
    INCAPACITATED = "incapacitated"
    PARALYZED = "paralyzed"
    PETRIFIED = "petrified"
    POISONED = "poisoned"
    RESTRAINED = "restrained"
    STUNNED = "stunned"
    UNCONSCIOUS = "unconscious"


CONDITIONS = tuple(map(str, Condition))
HELPLESS = (Condition.PARALYZED, Condition.PETRIFIED, Condition.STUNNED, Condition.UNCONSCIOUS)


class Ranges(NamedTuple):
    """Of an attack, in feet."""

    normal: float
    long: float

    def __str__(self) -> str:
        return f"{self.normal:g}/{self.long:g}"


class Glow(NamedTuple):
    """Bright light out to `bright` feet, then dim light for `dim` feet more."""

    bright: float = 0
    dim: float = 0
    magical: bool = False


class Cone(NamedTuple):
    """Where a light shines, in degrees. By default it is as wide as it is long."""

    toward: float
    """Clockwise from north."""
    angle: float = 53.2

    def holds(self, across: float, down: float) -> bool:
        """Whether it holds a step from its source, edges included.

        >>> [Cone(90, 90).holds(*it) for it in ((1, 1), (1, -1), (1, 2), (-1, 0), (0, 0))]
        [True, True, False, False, True]
        """
        sides = []
        for sign in (-1, 1):
            bearing = math.radians(self.toward + sign * self.angle / 2)
            x, y = round(math.sin(bearing) * 1e6), round(-math.cos(bearing) * 1e6)
            sides.append(sign * (x * down - y * across) <= 0)
        return all(sides) if self.angle <= 180 else any(sides)


GLOWS = {
    "torch": Glow(20, 20),
    "lantern": Glow(30, 30),
    "lamp": Glow(15, 30),
    "candle": Glow(5, 5),
}


@dataclass(frozen=True)
class Creature:
    """One creature on a map. Distances are in feet."""

    name: str
    cell: Cell
    size: str = "medium"
    symbol: str = ""
    """A short second name, drawn on the map: `W`, `g2`."""
    ac: int | None = None
    reach: float = 5
    speed: float = 30
    side: str | None = None
    passive: int | None = None
    perception: int | None = None
    stealth: int | None = None
    senses: tuple[tuple[str, float], ...] = ()
    facing: str | None = None
    true_form: str | None = None
    light: Glow | None = None
    traits: frozenset[str] = frozenset()
    conditions: frozenset[str] = frozenset()
    revealed_to: frozenset[str] = frozenset()
    """Those who know where it is although it is hidden."""
    notes: str | None = None
    where: Where | None = field(default=None, compare=False, repr=False)
    elevation: float = 0
    """Where its feet are, above the map's zero."""
    follows_ground: bool = field(default=True, compare=False, repr=False)
    """While a map is being read: it was given no elevation, so it goes on whatever ground turns out to be there."""
    beam: Cone | None = None
    """Of its light, if that does not shine all round."""
    range: Ranges | None = None
    """Of its ranged attack."""
    riding: str | None = None
    """The name of its mount."""

    @property
    def at(self) -> str:
        return square_name(self.cell)

    @property
    def place(self) -> Place:
        return Place(self.cell, self.elevation)

    @property
    def span(self) -> int:
        return SPANS[self.size]

    @property
    def size_rank(self) -> int:
        return SIZES.index(self.size)

    @property
    def is_stand_in(self) -> bool:
        """Whether it is only what a bare square means."""
        return self.name in (f"@{self.at}", f"@{self.at}{signed(self.elevation)}")

    def moved_to(self, place: Place) -> "Creature":
        return replace(self, cell=place.cell, elevation=place.elevation)

    def seated_on(self, mount: "Creature") -> "Creature":
        """In its mount's top layer, so that the mount shares its space and does not shield it."""
        seat = Place(mount.cell, mount.elevation + (mount.span - 1) * LAYER_FT)
        return replace(self.moved_to(seat), riding=mount.name)

    def has(self, condition: Condition) -> bool:
        return condition in self.conditions

    @property
    def is_incapacitated(self) -> bool:
        return any(map(self.has, (Condition.INCAPACITATED, *HELPLESS)))

    @property
    def is_bystander(self) -> bool:
        return "bystander" in self.traits

    @property
    def is_down(self) -> bool:
        return self.has(Condition.PRONE) or self.has(Condition.UNCONSCIOUS)

    def gaining(self, *conditions: Condition) -> "Creature":
        return replace(self, conditions=self.conditions.union(map(str, conditions)))

    def losing(self, *conditions: Condition) -> "Creature":
        return replace(self, conditions=self.conditions.difference(conditions))

    def __str__(self) -> str:
        return self.name if self.is_stand_in else f"{self.name} ({self.place})"

    def sides_with(self, other: "Creature") -> bool:
        """Whether the two are allies. A creature with no side has none."""
        return self.side is not None and self.side.casefold() == (other.side or "").casefold()


PLAYERS = ("party", "players", "heroes", "pcs")
"""What the players' side is commonly called."""


def sides_of(creatures: Iterable[Creature]) -> list[str]:
    """Without their case. The players' side is first, and then the others as they are met."""
    sides = dict.fromkeys(it.side.casefold() for it in creatures if it.side)
    return sorted(sides, key=lambda side: side not in PLAYERS)
