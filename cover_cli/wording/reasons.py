"""Putting the reasons why a creature is seen, hidden or attacked as it is into a DM's words.

Each sort of reason has a template. Its placeholders are filled from the details of the reason.
"""

from collections.abc import Iterable

from cover_cli.model.creatures import Creature
from cover_cli.model.english import feet_text, listed
from cover_cli.model.lights import STANDARD_LIGHTS, Lamp
from cover_cli.model.scales import LightLevel, Obscured
from cover_cli.model.squares import square_name
from cover_cli.rules.house import HouseRule
from cover_cli.rules.perception.light import Light
from cover_cli.rules.perception.reasons import Reason, ReasonKind
from cover_cli.rules.traits import Trait

_TEMPLATES = {
    # What helps or hinders a sense
    ReasonKind.IN_CONDITION: "{who} is {condition}",
    ReasonKind.AIRBORNE: "{who} is off the ground",
    ReasonKind.ON_ANOTHER_SURFACE: "{who} is not on the same surface as {others}",
    ReasonKind.OUT_OF_RANGE: "beyond {senses} {range}",
    ReasonKind.SMOTHERED: "{who} is in {zones}",
    ReasonKind.STOPPED_BY_COVER: "total cover stops {senses}",
    ReasonKind.NO_SIGHTLINE: "no sightline{past_blocker}",
    ReasonKind.FACING_AWAY: "{who} is facing {facing}, away from {others}",
    ReasonKind.LIGHT: "{light}",
    ReasonKind.COLOURLESS: "{senses} makes it dim and colourless",
    ReasonKind.IN_ZONES: "{degree} obscured by {zones}",
    ReasonKind.BEHIND_COVER: "behind {cover}",
    ReasonKind.BEHIND_CREATURES: "behind {others}",
    # How an attempt to hide goes
    ReasonKind.SEEN: "seen by {senses}: {causes}",
    ReasonKind.UNSEEN: "unseen: {causes}",
    ReasonKind.BY_TRAIT: "{trait}: {causes}",
    ReasonKind.ALLOWED: "by the DM's leave: {causes}",
    ReasonKind.GIVEN_AWAY: "{who} has given its place away",
    ReasonKind.NO_SENSE_REACHES: "no sense reaches it",
    ReasonKind.KEEPING_STILL: "keeping still, no sense reaches it",
    ReasonKind.SEARCHING: "searching by {senses}",
    ReasonKind.PASSIVE_PERCEPTION: "by {senses}{modifiers}",
    ReasonKind.BELOW_THE_DC: "hiding takes a total of {number}",
    ReasonKind.IN_CLEAR_VIEW: "it cannot hide in clear view of {others}",
    ReasonKind.HIDDEN: "{who} is hidden: {stealth}{against_perception}",
    ReasonKind.STEALTH_TOO_LOW: "{stealth} is short of {number}",
    # What gives advantage or disadvantage on an attack
    ReasonKind.CANNOT_SEE: "{who} cannot see {others}: {causes}",
    ReasonKind.HIDDEN_FROM: "{who} is hidden from {others}",
    ReasonKind.PRONE_NEARBY: "{who} is prone within 5 ft",
    ReasonKind.PRONE_AFAR: "{who} is prone beyond 5 ft",
    ReasonKind.ENEMY_ADJACENT: "{who} is adjacent to the shooter",
    ReasonKind.LONG_RANGE: "long range, beyond {range}",
    ReasonKind.GANGING_UP: "{trait}, with {others}",
    ReasonKind.FLANKING: "flanking, with {others}",
    ReasonKind.IN_SUNLIGHT: "{trait}",
}
# These take the place of the templates above where a whole ruling must fit on one line.
_BRIEF_TEMPLATES = _TEMPLATES | {
    ReasonKind.CANNOT_SEE: "{who} cannot see {others} ({first_cause})",
    ReasonKind.ENEMY_ADJACENT: "{who} is adjacent",
    ReasonKind.LONG_RANGE: "long range",
    ReasonKind.GANGING_UP: "{trait}",
    ReasonKind.NO_SIGHTLINE: "no sightline",
    ReasonKind.FACING_AWAY: "facing away",
    ReasonKind.IN_ZONES: "{zones}",
}
_LIGHT_LEVEL_WORDS = {
    LightLevel.DARK: "darkness",
    LightLevel.DIM: "dim light",
    LightLevel.BRIGHT: "bright light",
    LightLevel.SUNLIGHT: "sunlight",
}
_LIGHT_NAMES_BY_RANGES = {(glow.bright, glow.dim): name for name, glow in STANDARD_LIGHTS.items()}


def reasons_in_words(reasons: Iterable[Reason]) -> tuple[str, ...]:
    """Return a phrase for each reason, in order, leaving out any that repeats an earlier one.

    >>> reason = Reason(ReasonKind.LONG_RANGE, number=80)
    >>> reasons_in_words([reason, reason])
    ('long range, beyond 80 ft',)
    """
    phrases = [_TEMPLATES[reason.kind].format_map(_placeholders(reason)) for reason in reasons]
    return tuple(dict.fromkeys(phrases))


def reasons_in_brief(reasons: Iterable[Reason]) -> tuple[str, ...]:
    """Return what `reasons_in_words` does, without the details.

    >>> reasons_in_brief([Reason(ReasonKind.LONG_RANGE, number=80)])
    ('long range',)
    """
    phrases = []
    for reason in reasons:
        first_cause = "".join(reasons_in_brief(reason.causes[:1]))
        placeholders = _placeholders(reason) | {"first_cause": first_cause}
        phrases.append(_BRIEF_TEMPLATES[reason.kind].format_map(placeholders))
    return tuple(dict.fromkeys(phrases))


def _placeholders(reason: Reason) -> dict[str, object]:
    """Return the value of every placeholder that a template might use for this reason."""
    return {
        **_creature_placeholders(reason.who),
        **_number_placeholders(reason.number),
        **_list_placeholders(reason),
        "condition": reason.condition,
        "trait": reason.trait.title if reason.trait else None,
        "light": _light_in_words(reason.light) if reason.light else None,
        "cover": reason.cover.phrase,
        "past_blocker": f" past the {reason.blocker}" if reason.blocker else "",
        "degree": reason.obscured.name.lower(),
    }


def _creature_placeholders(creature: Creature | None) -> dict[str, object]:
    """Return the placeholders for the creature that a reason is about, which may be unnamed."""
    placeholders: dict[str, object] = {
        "who": "it",
        "facing": None,
        "stealth": "no Stealth total given",
    }
    if creature is None:
        return placeholders
    placeholders["who"] = creature.name
    if creature.facing is not None:
        placeholders["facing"] = creature.facing.upper()
    if creature.stealth is not None:
        placeholders["stealth"] = f"Stealth {creature.stealth}"
    return placeholders


def _number_placeholders(number: float | None) -> dict[str, object]:
    """Return the ways to word a reason's number, which is a range or a total to be met."""
    return {
        "number": number,
        "range": feet_text(number or 0),
        "against_perception": "" if number is None else f" against Perception {number}",
    }


def _list_placeholders(reason: Reason) -> dict[str, object]:
    """Return the placeholders for those details of which a reason can have several."""
    return {
        "others": listed([other.name for other in reason.others]),
        "senses": listed([sense.label for sense in reason.senses]),
        "zones": listed([zone.label for zone in reason.zones]),
        "modifiers": _modifiers_in_words(reason),
        "causes": ", ".join(reasons_in_words(reason.causes)) or "nothing hides it",
    }


def _modifiers_in_words(reason: Reason) -> str:
    """Return the modifiers to Perception, each after a comma, as in ", -5 lightly obscured"."""
    text = ""
    for modifier in reason.modifiers:
        text += f", {modifier.amount:+} {_cause_in_words(modifier.cause)}"
    return text


def _cause_in_words(cause: Trait | HouseRule | Obscured) -> str:
    if isinstance(cause, Obscured):
        return f"{cause.name.lower()} obscured"
    if isinstance(cause, Trait):
        return cause.title
    return cause.name


def _light_in_words(light: Light) -> str:
    """Return the light on a square, such as "darkness" or "dim light, 35 ft from Kara's torch"."""
    level = _LIGHT_LEVEL_WORDS[light.level]
    source = light.source
    if source is None:
        if light.zone and light.zone.magical:
            return light.zone.label
        return level

    lamp_name = _lamp_name(source.lamp)
    distance = feet_text(round(light.lamp_ft))
    if source.bearer:
        return f"{level}, {distance} from {source.bearer}'s {lamp_name}"
    return f"{level}, {distance} from the {lamp_name} at {square_name(source.cell)}"


def _lamp_name(lamp: Lamp) -> str:
    """Return a lamp's own name, or that of the usual light that shines as far, or else "light"."""
    if lamp.name:
        return lamp.name
    return _LIGHT_NAMES_BY_RANGES.get((lamp.glow.bright, lamp.glow.dim), "light")
