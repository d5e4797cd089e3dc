"""The shapes of the common area spells in the System Reference Documents (5.1 and 5.2)."""

from collections.abc import Mapping
from typing import NamedTuple

from cover_cli.model.errors import CoverError
from cover_cli.model.words import choose


class Spell(NamedTuple):
    shape: str
    feet: int
    save: str | None
    """The ability that it is saved against. Cover only helps DEX."""
    around_corners: bool = False
    height: int | None = None
    """Of a cylinder, which is listed as a sphere; or of a square of ground, listed as a cube."""


SPELLS_2014 = {
    "antimagic-field": Spell("emanation", 10, None),
    "black-tentacles": Spell("cube", 20, "DEX", height=5),
    "burning-hands": Spell("cone", 15, "DEX"),
    "circle-of-death": Spell("sphere", 60, "CON"),
    "cloudkill": Spell("sphere", 20, "CON", around_corners=True),
    "color-spray": Spell("cone", 15, None),
    "cone-of-cold": Spell("cone", 60, "CON"),
    "darkness": Spell("sphere", 15, None, around_corners=True),
    "daylight": Spell("sphere", 60, None),
    "delayed-blast-fireball": Spell("sphere", 20, "DEX", around_corners=True),
    "entangle": Spell("cube", 20, "STR", height=5),
    "faerie-fire": Spell("cube", 20, "DEX"),
    "fear": Spell("cone", 30, "WIS"),
    "fireball": Spell("sphere", 20, "DEX", around_corners=True),
    "flame-strike": Spell("sphere", 10, "DEX", height=40),
    "fog-cloud": Spell("sphere", 20, None, around_corners=True),
    "grease": Spell("cube", 10, "DEX", height=5),
    "hypnotic-pattern": Spell("cube", 30, "WIS"),
    "ice-storm": Spell("sphere", 20, "DEX", height=40),
    "incendiary-cloud": Spell("sphere", 20, "DEX", around_corners=True),
    "insect-plague": Spell("sphere", 20, "CON", around_corners=True),
    "lightning-bolt": Spell("line", 100, "DEX"),
    "meteor-swarm": Spell("sphere", 40, "DEX", around_corners=True),
    "moonbeam": Spell("sphere", 5, "CON", height=40),
    "prismatic-spray": Spell("cone", 60, "DEX"),
    "shatter": Spell("sphere", 10, "CON"),
    "silence": Spell("sphere", 20, None),
    "sleep": Spell("sphere", 20, None),
    "sleet-storm": Spell("sphere", 40, "DEX", height=20),
    "spike-growth": Spell("sphere", 20, None, height=5),
    "spirit-guardians": Spell("emanation", 15, "WIS"),
    "stinking-cloud": Spell("sphere", 20, "CON", around_corners=True),
    "sunbeam": Spell("line", 60, "CON"),
    "thunderwave": Spell("cube", 15, "CON"),
    "web": Spell("cube", 20, "DEX"),
}
SPELLS_2024 = {name: spell._replace(around_corners=False) for name, spell in SPELLS_2014.items()} | {
    "acid-splash": Spell("sphere", 5, "DEX"),
    "color-spray": Spell("cone", 15, "CON"),
    "sleep": Spell("sphere", 5, "WIS"),
    "sleet-storm": Spell("sphere", 20, "DEX", height=40),
    "black-tentacles": Spell("cube", 20, "STR", height=5),
}
SPELL_NAMES = tuple(sorted(SPELLS_2024))


def spell_named(text: str, spells: Mapping[str, Spell]) -> tuple[str, Spell]:
    name = choose(text, SPELL_NAMES, "spell")
    if name not in spells:
        raise CoverError(f"{name} has an area only under the 2024 rules. Add --rules 5e-2024.")
    return name, spells[name]
