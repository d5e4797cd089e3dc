"""The JSON of `cover hide`."""

from cover_cli.queries.hide import Hiding, Watcher
from cover_cli.render.documents.common import Document, creature_json, document, rules_json


def hide_document(hiding: Hiding) -> Document:
    """Return an attempt to hide, and how it goes against each observer."""
    return document(
        **rules_json(hiding),
        hider=creature_json(hiding.hider),
        stealth=hiding.stealth,
        still=hiding.still,
        observers=[watcher_json(watcher) for watcher in hiding.observers],
    )


def watcher_json(watcher: Watcher) -> Document:
    """Return one observer, and how the attempt goes against it."""
    return {
        **creature_json(watcher.creature),
        "result": watcher.result,
        "passive": watcher.passive,
        "needs": watcher.needs,
        "senses": list(watcher.senses),
        "reasons": list(watcher.reasons),
    }
