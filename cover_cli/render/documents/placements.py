"""The JSON of `cover area --best`."""

from cover_cli.queries.placements import Placement, Placements
from cover_cli.render.documents.area import caught_json
from cover_cli.render.documents.common import Document, creature_json, document, rules_json


def placements_document(result: Placements) -> Document:
    """Return the places where a caster could put an area, the best first."""
    return document(
        **rules_json(result),
        caster=creature_json(result.caster),
        spell=result.spell,
        range_ft=result.range_ft,
        placements=[_placement_json(placement) for placement in result.placements],
        using=result.using,
        summary=result.summary,
    )


def _placement_json(placement: Placement) -> Document:
    return {
        "origin": placement.origin,
        "toward": placement.toward,
        "enemies": [enemy.name for enemy in placement.enemies],
        "targets": [target.name for target in placement.targets],
        "squares": list(placement.area.squares),
        "creatures": [caught_json(caught) for caught in placement.area.creatures],
    }
