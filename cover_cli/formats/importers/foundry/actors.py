"""What a token says of its actor: its AC, senses, hit points and statuses.

A scene holds only the `delta`, which is how a token differs from an actor that is kept elsewhere.
Before version 11 that was `actorData`. The figures are read as the fifth edition's system has them.
"""

import re
from collections.abc import Iterator

from cover_cli.formats.importers.foundry.canvas import FEET_IN
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.model.creatures import Condition

_SENSES = ("darkvision", "blindsight", "tremorsense", "truesight")
# With any other way of working AC out, `flat` is a stale number that Foundry does not use.
_USES_FLAT_AC = ("", "flat", "natural")
_HIGHEST_AC = 100

_CONDITIONS_BY_STATUS = {
    **{str(condition): condition for condition in Condition},
    **dict.fromkeys(("skull", "defeated"), Condition.DEAD),
    **dict.fromkeys(("fly", "hover", "hovering", "wing"), Condition.FLYING),
    **dict.fromkeys(("sleep", "sleeping"), Condition.UNCONSCIOUS),
    "poison": Condition.POISONED,
    "fear": Condition.FRIGHTENED,
    "blind": Condition.BLINDED,
    "deaf": Condition.DEAFENED,
    "hiding": Condition.HIDDEN,
}
# Foundry's own icon for being prone is called this. The status of that name is another thing.
_STATUSES_BY_ICON = {"falling": "prone"}
_NO_BEARING = (
    "exhaustion bleeding blood bloodied burning cursed curse disease diseased bless concentrating"
    " marked target silenced silence regen degen upgrade downgrade surprised transformed stable"
    " falling"
)
_LONGEST_STATUS = 30


def _attributes_of(token: Json) -> Json:
    actor = token["delta"].otherwise(token["actorData"])
    return actor["system"].otherwise(actor["data"])["attributes"]


def _figure(value: Json) -> float | None:
    """Return a number, or None for anything else, since other game systems differ from this."""
    return value.number() if type(value.value) in (int, float) else None


def _field(value: Json, key: str) -> Json:
    """Return a field of a value, or the value itself if another system has no object there."""
    return value[key] if value.value is None or isinstance(value.value, dict) else value


def armour_class_of(token: Json) -> int | None:
    """Return a token's AC, if it states one."""
    ac = _field(_attributes_of(token), "ac")
    flat = _figure(_field(ac, "flat")) if _field(ac, "calc").text() in _USES_FLAT_AC else None
    stated = _figure(_field(ac, "value")) if flat is None else flat
    return int(stated) if stated is not None and 0 < stated <= _HIGHEST_AC else None


def senses_of(token: Json) -> dict[str, float]:
    """Return the range in feet of each sense that a token's actor states."""
    senses = _field(_attributes_of(token), "senses")
    if not isinstance(senses.value, dict):
        return {}
    feet_per_unit = FEET_IN.get(senses["units"].text(), 1)
    ranges = senses["ranges"].otherwise(senses)
    figures = {sense: _figure(_field(ranges, sense)) for sense in _SENSES}
    return {sense: reach * feet_per_unit for sense, reach in figures.items() if reach is not None}


def conditions_of(token: Json, is_friendly: bool, losses: Losses) -> list[Condition]:
    """Return the conditions that a token has, from its statuses and its hit points."""
    conditions = [Condition.HIDDEN] if token["hidden"] else []
    for status, source in _statuses_of(token):
        if status in _CONDITIONS_BY_STATUS:
            conditions.append(_CONDITIONS_BY_STATUS[status])
        elif status not in _NO_BEARING.split():
            name = status[:_LONGEST_STATUS]
            losses.add(f"[token has|tokens have] the status {name}, which does not count.", source)

    hit_points = _figure(_field(_field(_attributes_of(token), "hp"), "value"))
    if hit_points is not None and hit_points <= 0 and Condition.DEAD not in conditions:
        conditions.append(Condition.UNCONSCIOUS if is_friendly else Condition.DEAD)
    return conditions


def _statuses_of(token: Json) -> Iterator[tuple[str, Json]]:
    """Yield the statuses of the actor's effects or, in older scenes, of the icons on the token."""
    for effect in (*token["delta"]["effects"], *token["actorData"]["effects"]):
        if effect["disabled"]:
            continue
        for status in (*effect["statuses"], effect["flags"]["core"]["statusId"]):
            if status.text():
                yield status.text().lower(), status
    for icon in (*token["effects"], token["overlayEffect"]):
        if file_name := re.search(r"(\w+)\.\w+$", icon.text()[-200:]):
            name = file_name[1].lower()
            yield _STATUSES_BY_ICON.get(name, name), icon
