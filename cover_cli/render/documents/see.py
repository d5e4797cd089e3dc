"""The JSON of `cover see`."""

from cover_cli.queries.see import Sighting
from cover_cli.render.documents.common import Document, creature_json, document, feet_json


def see_document(sighting: Sighting) -> Document:
    """Return whether and how one creature sees or locates another."""
    return document(
        observer=creature_json(sighting.observer),
        target=creature_json(sighting.target),
        sight=sighting.sight,
        sense=sighting.sense,
        located=sighting.located,
        located_by=list(sighting.located_by),
        hidden=sighting.hidden,
        light=sighting.light,
        perception_check=sighting.perception_check,
        true_form=sighting.true_form,
        range_ft=feet_json(sighting.range_ft),
        reasons=list(sighting.reasons),
    )
