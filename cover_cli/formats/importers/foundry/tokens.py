"""A scene's tokens as creatures."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cover_cli.formats.importers.foundry.canvas import SceneCanvas
from cover_cli.formats.importers.foundry.lights import bearing_of
from cover_cli.formats.importers.json_tree import Json
from cover_cli.formats.importers.losses import Losses
from cover_cli.model import limits
from cover_cli.model.creatures import SPAN_OF_SIZE, Condition, Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.squares import Cell
from cover_cli.model.tilings import COMPASS
from cover_cli.model.units import Coordinates

_SIDES = {1: "party", -1: "monsters"}
_SENSES = {
    "basicSight": "darkvision",
    "feelTremor": "tremorsense",
    "seeAll": "truesight",
    "blindsight": "blindsight",
}
_STATUSES = {
    **{str(it): (it,) for it in Condition},
    **dict.fromkeys(("skull", "defeated"), (Condition.DEAD,)),
    **dict.fromkeys(("fly", "hover", "hovering", "wing"), (Condition.FLYING,)),
    **dict.fromkeys(("sleep", "sleeping"), (Condition.UNCONSCIOUS,)),
    "poison": (Condition.POISONED,),
    "fear": (Condition.FRIGHTENED,),
    "blind": (Condition.BLINDED,),
    "deaf": (Condition.DEAFENED,),
    "falling": (Condition.PRONE,),  # the icon's name
    "hiding": (Condition.HIDDEN,),
}
_NO_BEARING = (
    "exhaustion bleeding blood bloodied burning cursed curse disease diseased bless concentrating"
    " marked target silenced silence regen degen upgrade downgrade surprised transformed stable"
)


def centre_of_token(token: Json, canvas: SceneCanvas) -> Coordinates:
    width, height = (token[key].number(1) * canvas.cell_pixels for key in ("width", "height"))
    return canvas.position(token["x"].number() + width / 2, token["y"].number() + height / 2)


def creature_of(token: Json, canvas: SceneCanvas, losses: Losses) -> Creature:
    conditions = [Condition.HIDDEN] if token["hidden"] else []
    for status, source in _statuses(token):
        conditions += _STATUSES.get(status, ())
        if status not in _STATUSES and status not in _NO_BEARING.split():
            losses.add(f"token with the status {status[:30]}", "ruled without it", source)
    creature = Creature(
        token["name"].text() or "Token",
        Cell((0, 0)),
        _size(token, canvas, losses),
        side=_SIDES.get(int(token["disposition"].number(0))),
        facing=_facing(token, losses),
    )
    return _with_senses(creature.gaining(*conditions), token, canvas, losses)


def _size(token: Json, canvas: SceneCanvas, losses: Losses) -> str:
    """A token takes up a cell for each square of its size, even where cells are over 5 ft."""
    width, height = token["width"].number(1), token["height"].number(1)
    cells, squares = max(width, height), max(width, height) * canvas.cell_pixels / canvas.pixels
    across = min(cells, squares) if cells >= 1 else squares
    span = min(max(int(across + 0.5), 1), 4)
    if across > 4.5:
        losses.add("token that is more than 20 ft across", "made gargantuan", token["width"])
    if width != height:
        losses.add("oblong token", "made square", token["width"])
    stated = token["flags"]["wall-height"]["tokenHeight"].otherwise(
        token["flags"]["levels"]["tokenHeight"]
    )
    if stated.number_or_none() or token["depth"].number(1) not in (1, cells):
        losses.add("token with a stature of its own", "as tall as it is wide", token)
    return (
        "tiny"
        if across <= 0.5
        else [size for size in SPAN_OF_SIZE if SPAN_OF_SIZE[size] == span][-1]
    )


def _statuses(token: Json) -> Iterator[tuple[str, Json]]:
    """From its actor's effects, or in older scenes from the icons on it."""
    for effect in (
        it
        for actor in ("delta", "actorData")
        for it in token[actor]["effects"]
        if not it["disabled"]
    ):
        for status in (*effect["statuses"], effect["flags"]["core"]["statusId"]):
            yield from [(status.text().lower(), status)] if status.text() else ()
    for icon in (*token["effects"], token["overlayEffect"]):
        if name := re.search(r"(\w+)\.\w+$", icon.text()[-200:]):
            yield name[1].lower(), icon


def _facing(token: Json, losses: Losses) -> str | None:
    source = token["sight"]["angle"].otherwise(token["sightAngle"])
    angle, bearing = source.number(360), bearing_of(token)
    if not 0 < angle < 360:
        return None
    if angle >= 180:
        losses.add("token with a field of view of 180° or more", "sees all round", source)
        return None
    if angle != 90 or bearing % 45:
        losses.add(
            "token with a narrow field of view", "given 90° to the nearest compass point", source
        )
    return list(COMPASS)[round(bearing / 45) % 8]


def _with_senses(creature: Creature, token: Json, canvas: SceneCanvas, losses: Losses) -> Creature:
    """A range of null has no limit."""
    sight, endless = token["sight"], limits.RANGE_FEET.most / canvas.feet
    old_range = max(token["dimSight"].number(0), token["brightSight"].number(0))
    has_no_limit = "range" in sight and sight["enabled"].value is not False
    ranges = {"darkvision": sight["range"].number(endless if has_no_limit else old_range)}
    modes = token["detectionModes"]
    named = (
        [(id, modes[id]) for id in modes.value]
        if isinstance(modes.value, dict)
        else [(it["id"].text(), it) for it in modes]
    )
    for id, mode in named:
        reach = 0 if mode["enabled"].value is False else mode["range"].number(endless)
        if id in _SENSES:
            ranges[_SENSES[id]] = reach
        elif id == "seeInvisibility" and reach:
            creature = replace(creature, traits=creature.traits | {"see-invisibility"})
        elif id == "lightPerception" and reach < endless:
            losses.add("token with a limit to its ordinary sight", "sees any distance", mode)
        elif id != "lightPerception" and reach:
            losses.add(f"token with the detection mode {id[:30]}", "ruled without it", mode)
    feet = {
        sense: min(round(reach * canvas.feet, 2), limits.RANGE_FEET.most)
        for sense, reach in sorted(ranges.items())
    }
    return replace(
        creature,
        senses=tuple((sense, int_if_whole(reach)) for sense, reach in feet.items() if reach > 0),
    )
