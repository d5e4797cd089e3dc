"""What the spells that stay put on the board: a kind of zone for those with an area, or of wall."""

from cover_cli.model.creatures import Glow
from cover_cli.model.custom_kinds import KindChanges, custom_kind
from cover_cli.model.kinds import KINDS, Kind
from cover_cli.model.scales import CLEAR

_MARKED = (
    "difficult",
    KindChanges(walking="free"),
)  # drawn and reported, with its effects left to the table

LASTING = {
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
LIGHTS = {"daylight": Glow(60, 60, magical=True)}
"""Those that also shine, beyond their area and into magical darkness."""
WALLS = {
    "blade-barrier": ("thick-tree", KindChanges(tall=20)),
    "prismatic-wall": ("curtain", KindChanges(tall=30)),
    "wall-of-fire": ("curtain", KindChanges(tall=20)),
    "wall-of-force": ("wall", KindChanges(sight="clear", tall=10)),
    "wall-of-ice": ("wall", KindChanges(tall=10)),
    "wall-of-stone": ("wall", KindChanges(tall=10)),
    "wall-of-thorns": ("curtain", KindChanges(CLEAR, walking="double", tall=10)),
}
LASTING_NAMES = tuple(sorted([*LASTING, *WALLS]))


def kind_of_spell(spell: str, tall: float | None = None, instead: str | None = None) -> Kind:
    """It is named for the spell, and never as a standard kind is. An edition may make it like another `instead`."""
    like, changes = (LASTING | WALLS)[spell]
    name = f"{spell}-spell" if spell in KINDS else spell
    return custom_kind(name, KINDS[instead or like], changes._replace(tall=tall or changes.tall))


def spell_of(name: str | None) -> str | None:
    """The spell that a feature's name says it is an effect of, as `web` and `web 2` do."""
    spell = (name or "").partition(" ")[0]
    return spell if spell in LASTING_NAMES else None
