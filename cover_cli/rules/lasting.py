"""What the spells that stay put on the board: a kind of zone for those with an area, or of wall."""

from cover_cli.model.degrees import CLEAR
from cover_cli.model.kinds import KINDS, Kind
from cover_cli.model.own_kinds import Changes, own_kind

_MARKED = ("difficult", Changes(walking="free"))  # drawn and reported, with its effects left to the table

LASTING = {
    "antimagic-field": _MARKED,
    "black-tentacles": ("difficult", Changes()),
    "cloudkill": ("fog", Changes()),
    "darkness": ("magical-darkness", Changes()),
    "daylight": ("bright", Changes()),
    "entangle": ("difficult", Changes()),
    "fog-cloud": ("fog", Changes()),
    "grease": ("difficult", Changes()),
    "incendiary-cloud": ("fog", Changes()),
    "insect-plague": ("swarm", Changes(walking="double")),
    "moonbeam": _MARKED,
    "silence": ("silence", Changes()),
    "sleet-storm": ("fog", Changes(walking="double")),
    "spike-growth": ("difficult", Changes()),
    "spirit-guardians": _MARKED,
    "stinking-cloud": ("fog", Changes()),
    "web": ("difficult", Changes(sight="lightly-obscured")),
}
WALLS = {
    "wall-of-fire": ("curtain", Changes(tall=20)),
    "wall-of-force": ("wall", Changes(sight="clear", tall=10)),
    "wall-of-ice": ("wall", Changes(tall=10)),
    "wall-of-stone": ("wall", Changes(tall=10)),
    "wall-of-thorns": ("curtain", Changes(CLEAR, walking="double", tall=10)),
}
LASTING_NAMES = tuple(sorted([*LASTING, *WALLS]))


def kind_of_spell(spell: str, tall: float | None = None) -> Kind:
    """It is named for the spell, and never as a standard kind is."""
    like, changes = (LASTING | WALLS)[spell]
    name = f"{spell}-spell" if spell in KINDS else spell
    return own_kind(name, KINDS[like], changes._replace(tall=tall or changes.tall))


def spell_of(name: str | None) -> str | None:
    """The spell that a feature's name says it is an effect of, as `web` and `web 2` do."""
    spell = (name or "").partition(" ")[0]
    return spell if spell in LASTING_NAMES else None
