"""Exact cover rulings for D&D battle maps.

What `__all__` lists is public, and keeps working in later releases; the rest is not. Each name is loaded on first
use, so that `cover --help` does not wait for Shapely.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cover_cli.version import __version__

if TYPE_CHECKING:
    from cover_cli.api import (
        area,
        check,
        diff,
        heat,
        hide,
        load_map,
        matrix,
        placements,
        see,
        spots,
    )
    from cover_cli.model.battlemap import BattleMap
    from cover_cli.model.creatures import Creature
    from cover_cli.model.errors import CoverError
    from cover_cli.model.tiers import Tier
    from cover_cli.queries.area import Area
    from cover_cli.queries.diff.diff import Diff
    from cover_cli.queries.heat import Heat
    from cover_cli.queries.hide import Hiding, Watcher
    from cover_cli.queries.matrix import Matrix, Pair
    from cover_cli.queries.placements import Placements
    from cover_cli.queries.see import Sighting
    from cover_cli.queries.spots import Spots
    from cover_cli.rules.areas.area import Caught
    from cover_cli.rules.bulk.spots import Spot
    from cover_cli.rules.ruling import Blocker, Corner, Line, Ruling

__all__ = [
    "Area",
    "BattleMap",
    "Blocker",
    "Caught",
    "Corner",
    "CoverError",
    "Creature",
    "Diff",
    "Heat",
    "Hiding",
    "Line",
    "Matrix",
    "Pair",
    "Placements",
    "Ruling",
    "Sighting",
    "Spot",
    "Spots",
    "Tier",
    "Watcher",
    "__version__",
    "area",
    "check",
    "diff",
    "heat",
    "hide",
    "load_map",
    "matrix",
    "placements",
    "see",
    "spots",
]

_HOMES = {
    "api": "area check diff heat hide load_map matrix placements see spots",
    "model.battlemap": "BattleMap",
    "model.creatures": "Creature",
    "model.errors": "CoverError",
    "model.tiers": "Tier",
    "queries.area": "Area",
    "queries.diff.diff": "Diff",
    "queries.placements": "Placements",
    "queries.heat": "Heat",
    "queries.hide": "Hiding Watcher",
    "queries.matrix": "Matrix Pair",
    "queries.see": "Sighting",
    "queries.spots": "Spots",
    "rules.areas.area": "Caught",
    "rules.bulk.spots": "Spot",
    "rules.ruling": "Blocker Corner Line Ruling",
}


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
