"""What the spells that stay put on the board: a kind of zone for those with an area, or of wall."""

from cover_cli.model.creatures import Glow
from cover_cli.model.degrees import CLEAR
from cover_cli.model.kinds import KINDS, Kind
from cover_cli.model.own_kinds import Changes, own_kind

_MARKED = ("difficult", Changes(walking="free"))  # drawn and reported, with its effects left to the table

LASTING = {
    "antilife-shell": _MARKED,
    "antimagic-field": _MARKED,
    "aura-of-life": _MARKED,
    "black-tentacles": ("difficult", Changes()),
    "cloudkill": ("fog", Changes()),
    "conjure-celestial": _MARKED,
    "conjure-minor-elementals": _MARKED,
    "conjure-woodland-beings": _MARKED,
    "darkness": ("magical-darkness", Changes()),
    "daylight": ("bright", Changes()),
    "earthquake": ("difficult", Changes()),
    "entangle": ("difficult", Changes()),
    "fog-cloud": ("fog", Changes()),
    "grease": ("difficult", Changes()),
    "holy-aura": _MARKED,
    "incendiary-cloud": ("fog", Changes()),
    "insect-plague": ("swarm", Changes(walking="double")),
    "magic-circle": _MARKED,
    "moonbeam": _MARKED,
    "pass-without-trace": _MARKED,
    "silence": ("silence", Changes()),
    "sleet-storm": ("fog", Changes(walking="double")),
    "spike-growth": ("difficult", Changes()),
    "spirit-guardians": _MARKED,
    "stinking-cloud": ("fog", Changes()),
    "web": ("difficult", Changes(sight="lightly-obscured")),
    "zone-of-truth": _MARKED,
}
LIGHTS = {"daylight": Glow(60, 60, magical=True)}
"""Those that also shine, beyond their area and into magical darkness."""
WALLS = {
    "blade-barrier": ("thick-tree", Changes(tall=20)),
    "prismatic-wall": ("curtain", Changes(tall=30)),
    "wall-of-fire": ("curtain", Changes(tall=20)),
    "wall-of-force": ("wall", Changes(sight="clear", tall=10)),
    "wall-of-ice": ("wall", Changes(tall=10)),
    "wall-of-stone": ("wall", Changes(tall=10)),
    "wall-of-thorns": ("curtain", Changes(CLEAR, walking="double", tall=10)),
}
LASTING_NAMES = tuple(sorted([*LASTING, *WALLS]))


def kind_of_spell(spell: str, tall: float | None = None, instead: str | None = None) -> Kind:
    """It is named for the spell, and never as a standard kind is. An edition may make it like another `instead`."""
    like, changes = (LASTING | WALLS)[spell]
    name = f"{spell}-spell" if spell in KINDS else spell
    return own_kind(name, KINDS[instead or like], changes._replace(tall=tall or changes.tall))


def spell_of(name: str | None) -> str | None:
    """The spell that a feature's name says it is an effect of, as `web` and `web 2` do."""
    spell = (name or "").partition(" ")[0]
    return spell if spell in LASTING_NAMES else None
