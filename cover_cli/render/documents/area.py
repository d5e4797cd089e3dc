"""The JSON of `cover area`."""

from cover_cli.model.actions import Action
from cover_cli.model.creatures import Creature
from cover_cli.queries.area import Area
from cover_cli.render.documents.common import (
    Document,
    blockers_json,
    creature_json,
    document,
    rules_json,
)
from cover_cli.rules.areas.area import Caught


def area_document(area: Area) -> Document:
    """Return an area of effect, with the squares and the creatures that are inside its shape."""
    return document(
        **rules_json(area),
        origin=list(area.origin),
        elevation=area.elevation,
        shape=area.shape,
        size_ft=area.size_ft,
        height_ft=area.height_ft,
        spell=area.spell,
        save=area.save,
        around_corners=area.around_corners,
        squares=list(area.squares),
        creatures=[caught_json(caught) for caught in area.creatures],
        using=area.using,
        possible=area.possible,
        prevented_by=list(area.prevented_by),
        summary=area.summary,
    )


def caught_json(caught: Caught) -> Document:
    """Return a creature that is inside an area's shape, and how the effect bears on it."""
    return {
        **creature_json(caught.creature),
        "side": caught.creature.side,
        "affected": caught.affected,
        "cover": caught.cover,
        "dex_bonus": caught.dex_bonus,
        "blocked_by": blockers_json(caught.blocked_by),
        "fails_save": caught.fails_save,
        "spared": caught.spared,
    }


def uncaught_json(creature: Creature) -> Document:
    """Return a creature that is outside an area's shape, for an `expect` entry to compare with."""
    outcome = {"affected": False, "fails_save": False, "spared": False}
    return {**creature_json(creature), "side": creature.side, **outcome}


def cast_json(spell: Action, area: Area | None, summary: str) -> Document:
    """Return the keys for a lasting spell that has been cast: its area's, or fewer for a wall."""
    if area is not None and spell.area is not None:
        return area_document(area) | {"summary": summary}
    prevented_by = list(area.prevented_by) if area else []
    keys: Document = {"spell": spell.name, "using": spell.name, "save": spell.save}
    return keys | {"possible": not prevented_by, "prevented_by": prevented_by, "summary": summary}
