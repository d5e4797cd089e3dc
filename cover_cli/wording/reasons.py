"""Each reason in a DM's words."""

from collections.abc import Iterable

from cover_cli.model.creatures import GLOWS
from cover_cli.model.english import feet_text, listed
from cover_cli.model.scales import LightLevel, Obscured
from cover_cli.model.squares import square_name
from cover_cli.rules.house import HouseRule
from cover_cli.rules.perception.light import Light
from cover_cli.rules.perception.reasons import Reason, Why
from cover_cli.rules.traits import Trait

_LEVELS = {
    LightLevel.DARK: "darkness",
    LightLevel.DIM: "dim light",
    LightLevel.BRIGHT: "bright light",
    LightLevel.SUNLIGHT: "sunlight",
}
_USUAL_LIGHTS = {glow[:2]: name for name, glow in GLOWS.items()}
_TEMPLATES = {
    Why.IN_CONDITION: "{who} is {condition}",
    Why.AIRBORNE: "{who} is off the ground",
    Why.OUT_OF_RANGE: "beyond {senses} {range}",
    Why.SMOTHERED: "{who} is in {zones}",
    Why.STOPPED_BY_COVER: "total cover stops {senses}",
    Why.NO_SIGHTLINE: "no sightline{past}",
    Why.FACING_AWAY: "{who} is facing {facing}, away from {others}",
    Why.LIGHT: "{light}",
    Why.COLOURLESS: "{senses} makes it dim and colourless",
    Why.IN_ZONES: "{degree} obscured by {zones}",
    Why.BEHIND_COVER: "behind {cover}",
    Why.BEHIND_CREATURES: "behind {others}",
    Why.SEEN: "seen by {senses}: {causes}",
    Why.UNSEEN: "unseen: {causes}",
    Why.BY_TRAIT: "{trait}: {causes}",
    Why.ALLOWED: "by the DM's leave: {causes}",
    Why.GIVEN_AWAY: "{who} has given its place away",
    Why.NO_SENSE_REACHES: "no sense reaches it",
    Why.KEEPING_STILL: "keeping still, no sense reaches it",
    Why.SEARCHING: "searching by {senses}",
    Why.NOTICING: "by {senses}{modifiers}",
    Why.BELOW_THE_DC: "hiding takes a total of {number}",
    Why.HIDDEN: "{who} is hidden: {stealth}{against}",
    Why.OUTDONE: "{stealth} is short of {number}",
    Why.CANNOT_SEE: "{who} cannot see {others}: {causes}",
    Why.HIDDEN_FROM: "{who} is hidden from {others}",
    Why.PRONE_NEARBY: "{who} is prone within 5 ft",
    Why.PRONE_AFAR: "{who} is prone beyond 5 ft",
    Why.ENEMY_ADJACENT: "{who} is adjacent to the shooter",
    Why.LONG_RANGE: "long range, beyond {range}",
}


def in_words(reasons: Iterable[Reason]) -> tuple[str, ...]:
    """Each once."""
    return tuple(
        dict.fromkeys(_TEMPLATES[reason.why].format_map(_details(reason)) for reason in reasons)
    )


def _details(reason: Reason) -> dict[str, object]:
    who = reason.who
    return {
        "who": who.name if who else "it",
        "facing": who and who.facing and who.facing.upper(),
        "stealth": f"Stealth {who.stealth}"
        if who and who.stealth is not None
        else "no Stealth total given",
        "others": listed([other.name for other in reason.others]),
        "senses": listed([sense.label for sense in reason.senses]),
        "condition": reason.condition,
        "trait": reason.trait and reason.trait.title,
        "number": reason.number,
        "range": feet_text(reason.number or 0),
        "against": "" if reason.number is None else f" against Perception {reason.number}",
        "cover": reason.cover.phrase,
        "past": f" past the {reason.blocker}" if reason.blocker else "",
        "light": reason.light and _light(reason.light),
        "degree": reason.obscured.name.lower(),
        "zones": listed([zone.label for zone in reason.zones]),
        "modifiers": "".join(f", {amount:+} {_cause(cause)}" for amount, cause in reason.modifiers),
        "causes": ", ".join(in_words(reason.causes)) or "nothing hides it",
    }


def _cause(cause: Trait | HouseRule | Obscured) -> str:
    if isinstance(cause, Obscured):
        return f"{cause.name.lower()} obscured"
    return cause.title if isinstance(cause, Trait) else cause.name


def _light(light: Light) -> str:
    if light.lamp is None:
        return light.zone.label if light.zone and light.zone.magical else _LEVELS[light.level]
    lamp, cell, bearer = light.lamp
    name = lamp.name or _USUAL_LIGHTS.get(lamp.glow[:2], "light")
    source = f"{bearer}'s {name}" if bearer else f"the {name} at {square_name(cell)}"
    return f"{_LEVELS[light.level]}, {feet_text(round(light.lamp_ft))} from {source}"
