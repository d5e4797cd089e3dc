"""The JSON of `cover show`."""

from cover_cli.model.creatures import Creature
from cover_cli.model.readings import Reading
from cover_cli.queries.show import MapOverview
from cover_cli.render.documents.common import Document, creature_json, document


def show_document(overview: MapOverview) -> Document:
    """Return a map's name and size, and the creatures that the viewer knows of."""
    return document(
        name=overview.name,
        width=overview.grid.width,
        height=overview.grid.height,
        shape=overview.grid.shape,
        creatures=[_detailed_json(creature) for creature in overview.creatures],
    )


def explanation_document(overview: MapOverview, reading: Reading) -> Document:
    """Return what `show_document` does, with the roles on each line and what the legend made."""
    lines = [[{"role": role, "text": text} for role, text in line] for line in reading.lines]
    legend = [
        {
            "symbol": entry.symbol,
            "text": entry.text,
            "is_terrain": entry.is_terrain,
            "became": entry.became,
        }
        for entry in reading.entries
    ]
    return show_document(overview) | {"lines": lines, "legend": legend}


def _detailed_json(creature: Creature) -> Document:
    return {
        **creature_json(creature),
        "symbol": creature.symbol or None,
        "side": creature.side,
        "conditions": sorted(creature.conditions),
    }
