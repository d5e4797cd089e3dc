"""Exact cover rulings for D&D battle maps.

What `__all__` lists is public, and keeps working in later releases; the rest is not. Each name is loaded on first
use, so that `cover --help` does not wait for Shapely.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cover_cli.version import __version__

if TYPE_CHECKING:
    from cover_cli.api import check, load_map
    from cover_cli.model.battlemap import BattleMap
    from cover_cli.model.creatures import Creature
    from cover_cli.model.errors import CoverError
    from cover_cli.model.tiers import Tier
    from cover_cli.rules.cover.ruling import Blocker, Corner, Line, Ruling

__all__ = [
    "BattleMap",
    "Blocker",
    "Corner",
    "CoverError",
    "Creature",
    "Line",
    "Ruling",
    "Tier",
    "__version__",
    "check",
    "load_map",
]

_HOMES = ("model.errors", "model.tiers", "model.battlemap", "rules.cover.ruling", "api")


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"{__name__}.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
