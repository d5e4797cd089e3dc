"""The terrain that a spell with a duration leaves on the map: a zone over its area, or a wall.

Each row names the standard kind of terrain that the spell is like, and how it differs from that.
"""

from cover_cli.model.custom_kinds import KindChanges, custom_kind
from cover_cli.model.kinds import STANDARD_KINDS_BY_NAME, Kind
from cover_cli.model.lights import Glow
from cover_cli.model.scales import CLEAR

# This zone is only drawn and reported. What it does is left to the people at the table.
_MARKED = ("difficult", KindChanges(walking="free"))

LASTING_ZONES = {
    "antilife-shell": _MARKED,
    "antimagic-field": _MARKED,
    "aura-of-life": _MARKED,
    "black-tentacles": ("difficult", KindChanges()),
    "cloudkill": ("fog", KindChanges()),
    "conjure-celestial": _MARKED,
    "conjure-minor-elementals": _MARKED,
    "conjure-woodland-beings": _MARKED,
    "darkness": ("magical-darkness", KindChanges()),
    "daylight": ("bright", KindChanges()),
    "earthquake": ("difficult", KindChanges()),
    "entangle": ("difficult", KindChanges()),
    "fog-cloud": ("fog", KindChanges()),
    "grease": ("difficult", KindChanges()),
    "holy-aura": _MARKED,
    "incendiary-cloud": ("fog", KindChanges()),
    "insect-plague": ("swarm", KindChanges(walking="double")),
    "magic-circle": _MARKED,
    "moonbeam": _MARKED,
    "pass-without-trace": _MARKED,
    "silence": ("silence", KindChanges()),
    "sleet-storm": ("fog", KindChanges(walking="double")),
    "spike-growth": ("difficult", KindChanges()),
    "spirit-guardians": _MARKED,
    "stinking-cloud": ("fog", KindChanges()),
    "web": ("difficult", KindChanges(sight="lightly-obscured")),
    "zone-of-truth": _MARKED,
}
SPELL_LIGHTS = {"daylight": Glow(60, 60, magical=True)}
"""These spells also shed light, which reaches beyond their area and into magical darkness."""
WALL_SPELLS = {
    "blade-barrier": ("thick-tree", KindChanges(tall=20)),
    "prismatic-wall": ("curtain", KindChanges(tall=30)),
    "wall-of-fire": ("curtain", KindChanges(tall=20)),
    "wall-of-force": ("wall", KindChanges(sight="clear", tall=10)),
    "wall-of-ice": ("wall", KindChanges(tall=10)),
    "wall-of-stone": ("wall", KindChanges(tall=10)),
    "wall-of-thorns": ("curtain", KindChanges(CLEAR, walking="double", tall=10)),
}
LASTING_SPELL_NAMES = tuple(sorted([*LASTING_ZONES, *WALL_SPELLS]))


def kind_of_spell(spell: str, tall: float | None = None, instead: str | None = None) -> Kind:
    """Return the kind of terrain that one of `LASTING_SPELL_NAMES` leaves on the map.

    Its height is `tall` feet, or what its row says if that is None or 0. It is like the standard
    kind named `instead`, if an edition gives one in place of its row's.

    The kind is named for the spell, with a suffix if a standard kind has that name already:

    >>> kind_of_spell("fog-cloud").name, kind_of_spell("silence").name
    ('fog-cloud', 'silence-spell')
    """
    like, changes = WALL_SPELLS[spell] if spell in WALL_SPELLS else LASTING_ZONES[spell]
    if instead:
        like = instead
    if tall:
        changes = changes._replace(tall=tall)
    name = f"{spell}-spell" if spell in STANDARD_KINDS_BY_NAME else spell
    return custom_kind(name, STANDARD_KINDS_BY_NAME[like], changes)


def spell_of_feature_name(name: str | None) -> str | None:
    """Return the spell that made a map's feature, going by the feature's name, or None if none did.

    >>> [spell_of_feature_name(name) for name in ("web", "web 2", "north door")]
    ['web', 'web', None]
    """
    if name is None:
        return None
    first_word, _, _ = name.partition(" ")
    return first_word if first_word in LASTING_SPELL_NAMES else None
