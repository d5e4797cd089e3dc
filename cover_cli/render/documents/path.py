"""The JSON of `cover path`, and of the reply to a move at the prompt."""

from cover_cli.render.documents.common import Document, blockers_json, creature_json, document
from cover_cli.rules.movement.moves import Move, SaferWay
from cover_cli.wording.moves import move_summary


def path_document(move: Move) -> Document:
    """Return who moves where, the move itself, and its summary."""
    return document(
        mover=creature_json(move.mover),
        destination=creature_json(move.mover.moved_to(move.destination)),
        **move_json(move),
        summary=move_summary(move),
    )


def move_json(move: Move) -> Document:
    """Return what a move costs, the way that it takes, and what happens on that way."""
    return {
        "cost_ft": move.cost_ft,
        "speed_ft": move.speed_ft,
        "within_speed": move.within_speed,
        "path": [str(place) for place in move.path],
        "opportunity_attacks": list(move.opportunity_attacks),
        "climbs_ft": move.climbs_ft,
        "falls_ft": move.falls_ft,
        "enters": list(move.enters),
        "leaves": list(move.leaves),
        "in_the_way": blockers_json(move.in_the_way),
        "safer_way": _safer_way_json(move.safer_way) if move.safer_way else None,
    }


def _safer_way_json(way: SaferWay) -> Document:
    return {
        "cost_ft": way.cost_ft,
        "via": str(way.via) if way.via else None,
        "opportunity_attacks": list(way.opportunity_attacks),
    }
