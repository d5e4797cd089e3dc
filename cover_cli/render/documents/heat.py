"""The JSON of `cover heat`."""

from cover_cli.queries.heat import Heat
from cover_cli.render.documents.common import Document, creature_json, document, rules_json


def heat_document(heat: Heat) -> Document:
    """Return the cover on every square, row by row.

    The creatures that were asked about are under `to` or `from`, after the option that named them.
    """
    role = "to" if heat.target else "from"
    creatures = {role: [creature_json(creature) for creature in heat.creatures]}
    keys = document(
        **rules_json(heat), **creatures, width=heat.width, height=heat.height, cover=heat.cover
    )
    if heat.using is not None:
        keys.update(using=heat.using, in_range=heat.in_range)
    return keys
