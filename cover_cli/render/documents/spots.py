"""The JSON of `cover spots`."""

from cover_cli.queries.spots import Spots
from cover_cli.render.documents.common import Document, creature_json, document, rules_json
from cover_cli.rules.bulk.spots import Spot


def spots_document(result: Spots) -> Document:
    """Return every square that a creature can move to, the best first."""
    return document(
        **rules_json(result),
        mover=creature_json(result.mover),
        target=creature_json(result.target) if result.target else None,
        move_ft=result.move_ft,
        spots=[_spot_json(spot) for spot in result.spots],
        notes=list(result.notes),
    )


def _spot_json(spot: Spot) -> Document:
    return {
        "at": spot.at,
        "elevation": spot.elevation,
        "cost_ft": spot.cost_ft,
        "target_cover": spot.target_cover,
        "own_cover": spot.own_cover,
        "in_reach": spot.in_reach,
        "in_range": spot.in_range,
        "opportunity_attacks": list(spot.opportunity_attacks),
        "roll": spot.roll,
        "ends_at": str(spot.ends_at) if spot.ends_at else None,
        "total_ft": spot.total_ft,
    }
