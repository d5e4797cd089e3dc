"""The figures of the area spells in the System Reference Documents, 5.1 and 5.2.

A spell whose size varies is listed at its largest, and one with several areas as one of them.
"""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import choose

# These are the ranges that the books give in words, in feet.
RANGE_SELF = 0
_TOUCH = 5
_MILE = 5_280
_SIGHT = inf


class Spell(NamedTuple):
    """The area of one spell, and how far away it can be cast. All lengths are in feet."""

    shape: str
    """This is `sphere`, `cone`, `line`, `cube` or `emanation`."""
    feet: int
    """This is the radius of a sphere or an emanation, the length of a cone or a line, or the side
    of a cube."""
    range_ft: float
    """The origin can be this far from the caster. `RANGE_SELF` means at the caster."""
    save: str | None = None
    """The saving throw uses this ability, if there is one. Cover only helps `DEX`."""
    around_corners: bool = False
    """The effect spreads around corners."""
    height: int | None = None
    """The area is this tall. A cylinder is listed as a sphere with a height, and a square of
    ground as a cube with a height."""
    width: int = 5
    """A line is this wide."""


SPELLS_2014 = {
    "alarm": Spell("cube", 20, 30),
    "antilife-shell": Spell("emanation", 10, RANGE_SELF),
    "antimagic-field": Spell("emanation", 10, RANGE_SELF),
    "black-tentacles": Spell("cube", 20, 90, "DEX", height=5),
    "burning-hands": Spell("cone", 15, RANGE_SELF, "DEX"),
    "call-lightning": Spell("sphere", 5, 120, "DEX"),
    "calm-emotions": Spell("sphere", 20, 60, "CHA"),
    "circle-of-death": Spell("sphere", 60, 150, "CON"),
    "cloudkill": Spell("sphere", 20, 120, "CON", around_corners=True),
    "color-spray": Spell("cone", 15, RANGE_SELF),
    "cone-of-cold": Spell("cone", 60, RANGE_SELF, "CON"),
    "confusion": Spell("sphere", 10, 90, "WIS"),
    "control-water": Spell("cube", 100, 300, "STR"),
    "create-or-destroy-water": Spell("cube", 30, 30),
    "darkness": Spell("sphere", 15, 60, around_corners=True),
    "daylight": Spell("sphere", 60, 60),
    "delayed-blast-fireball": Spell("sphere", 20, 150, "DEX", around_corners=True),
    "detect-evil-and-good": Spell("emanation", 30, RANGE_SELF),
    "detect-magic": Spell("emanation", 30, RANGE_SELF),
    "detect-poison-and-disease": Spell("emanation", 30, RANGE_SELF),
    "earthquake": Spell("sphere", 100, 500, "DEX", height=5),
    "entangle": Spell("cube", 20, 90, "STR", height=5),
    "faerie-fire": Spell("cube", 20, 60, "DEX"),
    "fear": Spell("cone", 30, RANGE_SELF, "WIS"),
    "fire-storm": Spell("cube", 10, 150, "DEX"),
    "fireball": Spell("sphere", 20, 150, "DEX", around_corners=True),
    "flame-strike": Spell("sphere", 10, 60, "DEX", height=40),
    "fog-cloud": Spell("sphere", 20, 120, around_corners=True),
    "forcecage": Spell("cube", 20, 100),
    "freezing-sphere": Spell("sphere", 60, 300, "CON"),
    "globe-of-invulnerability": Spell("emanation", 10, RANGE_SELF),
    "glyph-of-warding": Spell("sphere", 20, _TOUCH, "DEX", around_corners=True),
    "grease": Spell("cube", 10, 60, "DEX", height=5),
    "gust-of-wind": Spell("line", 60, RANGE_SELF, "STR", width=10),
    "hallow": Spell("sphere", 60, _TOUCH, "CHA"),
    "hallucinatory-terrain": Spell("cube", 150, 300),
    "holy-aura": Spell("emanation", 30, RANGE_SELF),
    "hypnotic-pattern": Spell("cube", 30, 120, "WIS"),
    "ice-storm": Spell("sphere", 20, 300, "DEX", height=40),
    "incendiary-cloud": Spell("sphere", 20, 150, "DEX", around_corners=True),
    "insect-plague": Spell("sphere", 20, 300, "CON", around_corners=True),
    "lightning-bolt": Spell("line", 100, RANGE_SELF, "DEX"),
    "magic-circle": Spell("sphere", 10, 10, "CHA", height=20),
    "major-image": Spell("cube", 20, 120),
    "mass-cure-wounds": Spell("sphere", 30, 60),
    "meteor-swarm": Spell("sphere", 40, _MILE, "DEX", around_corners=True),
    "minor-illusion": Spell("cube", 5, 30),
    "moonbeam": Spell("sphere", 5, 120, "CON", height=40),
    "move-earth": Spell("cube", 40, 120, height=5),
    "pass-without-trace": Spell("emanation", 30, RANGE_SELF),
    "plant-growth": Spell("sphere", 100, 150),
    "prismatic-spray": Spell("cone", 60, RANGE_SELF, "DEX"),
    "private-sanctum": Spell("cube", 100, 120),
    "programmed-illusion": Spell("cube", 30, 120),
    "purify-food-and-drink": Spell("sphere", 5, 10),
    "reverse-gravity": Spell("sphere", 50, 100, "DEX", height=100),
    "shatter": Spell("sphere", 10, 60, "CON"),
    "silence": Spell("sphere", 20, 120),
    "silent-image": Spell("cube", 15, 60),
    "sleep": Spell("sphere", 20, 90),
    "sleet-storm": Spell("sphere", 40, 150, "DEX", height=20),
    "slow": Spell("cube", 40, 120, "WIS"),
    "speak-with-plants": Spell("emanation", 30, RANGE_SELF),
    "spike-growth": Spell("sphere", 20, 150, height=5),
    "spirit-guardians": Spell("emanation", 15, RANGE_SELF, "WIS"),
    "stinking-cloud": Spell("sphere", 20, 90, "CON", around_corners=True),
    "storm-of-vengeance": Spell("sphere", 360, _SIGHT, "CON"),
    "sunbeam": Spell("line", 60, RANGE_SELF, "CON"),
    "sunburst": Spell("sphere", 60, 150, "CON"),
    "symbol": Spell("sphere", 60, _TOUCH, "CON"),
    "thunderwave": Spell("cube", 15, RANGE_SELF, "CON"),
    "tiny-hut": Spell("emanation", 10, RANGE_SELF),
    "web": Spell("cube", 20, 60, "DEX"),
    "weird": Spell("sphere", 30, 120, "WIS"),
    "zone-of-truth": Spell("sphere", 15, 60, "CHA"),
}
# In 2024 no spell spreads around corners, and the spells listed here are new or changed.
SPELLS_2024 = {name: spell._replace(around_corners=False) for name, spell in SPELLS_2014.items()}
SPELLS_2024 |= {
    "acid-splash": Spell("sphere", 5, 60, "DEX"),
    "aura-of-life": Spell("emanation", 30, RANGE_SELF),
    "black-tentacles": Spell("cube", 20, 90, "STR", height=5),
    "color-spray": Spell("cone", 15, RANGE_SELF, "CON"),
    "conjure-celestial": Spell("sphere", 10, 90, "DEX", height=40),
    "conjure-minor-elementals": Spell("emanation", 15, RANGE_SELF),
    "conjure-woodland-beings": Spell("emanation", 10, RANGE_SELF, "WIS"),
    "dragons-breath": Spell("cone", 15, RANGE_SELF, "DEX"),
    "phantasmal-force": Spell("cube", 10, 60, "INT"),
    "sleep": Spell("sphere", 5, 60, "WIS"),
    "sleet-storm": Spell("sphere", 20, 150, "DEX", height=40),
    "storm-of-vengeance": Spell("sphere", 300, _MILE, "CON"),
    "vitriolic-sphere": Spell("sphere", 20, 150, "DEX"),
}
SPELL_NAMES = tuple(sorted(SPELLS_2024))
"""These are the spells of both editions, since 2024 has all that 2014 has."""
MOST_WORDS_IN_SPELL_NAME = max(name.count("-") + 1 for name in SPELL_NAMES)
"""No name in `SPELL_NAMES` has more words than this."""


def spell_named(text: str, spells: Mapping[str, Spell]) -> tuple[str, Spell]:
    """Return the standard name and the figures of the spell that someone typed.

    `spells` is the table of the edition in play.

    >>> name, spell = spell_named("Burning Hands", SPELLS_2014)
    >>> name, spell.shape, spell.feet
    ('burning-hands', 'cone', 15)

    Raises:
        CoverError: There is no such spell, or it has no area in this edition.
    """
    name = choose(text, SPELL_NAMES, "spell", code=ErrorCode.UNKNOWN_SPELL)
    if name not in spells:
        raise CoverError(f"{name} has an area only under the 2024 rules. Add --rules 5e-2024.")
    return name, spells[name]
