"""Recognising other tools' exports by their content, and handing each to its reader.

To add a format, write a module with a `read` function that takes an `Export` and returns a map,
and give it a row in `_RECOGNISERS`.
"""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from cover_cli.formats.finding_log import FindingLog
from cover_cli.model.battlemap import BattleMap

PORTALS = ("doors", "windows")
"""A Universal VTT portal that is not `closed` can be taken for one of these."""

_DONJON_CELL = r"""
    (?: F                  # floor
      | D [SP]? [TBLR]     # a door, perhaps secret or a portcullis, and the side that it is on
      | SUU? | SDD?        # stairs up or down
      |                    # rock, which is left empty
    )
"""
_DONJON_ROW = re.compile(rf"{_DONJON_CELL} (?: \t {_DONJON_CELL} ){{4,}}", re.VERBOSE)
_LEAST_DONJON_FLOOR_CELLS = 9


class Export(NamedTuple):
    """A file that may be another tool's export, with what is needed to read it."""

    text: str
    document: Any
    """This is the parsed JSON, or None if the file is not JSON."""
    log: FindingLog
    """Warnings go here."""
    portals: str | None = None
    """This is the user's choice from `PORTALS`, or None to go by the tool that made the file."""
    root: tuple[str | int, ...] = ()
    """If the document is only a part of the text, these keys and indexes lead to it."""


def is_donjon_table(text: str) -> bool:
    """Return whether text is donjon's tab-separated table, with five cells or more in each row."""
    if text.count("F\t") < _LEAST_DONJON_FLOOR_CELLS:
        return False
    rows = text.strip("\n").split("\n")
    return all(_DONJON_ROW.fullmatch(row) for row in rows)


def _has_keys(export: Export, *keys: str) -> bool:
    return isinstance(export.document, dict) and all(key in export.document for key in keys)


def _is_universal_vtt(export: Export) -> bool:
    return _has_keys(export, "resolution") or _has_keys(export, "line_of_sight")


def _is_watabou(export: Export) -> bool:
    return _has_keys(export, "rects")


def _is_donjon_json(export: Export) -> bool:
    return _has_keys(export, "cell_bit", "cells")


def _is_donjon_text(export: Export) -> bool:
    return export.document is None and is_donjon_table(export.text)


def _is_foundry_scene(export: Export) -> bool:
    if not _has_keys(export, "width", "height"):
        return False
    # A scene's `grid` is a number or an object. Text or a list is the `grid` of one of our maps.
    return not isinstance(export.document.get("grid"), str | list)


# Each reader's module, with the test for its format. The first that passes is used.
_RECOGNISERS: dict[str, Callable[[Export], bool]] = {
    "uvtt": _is_universal_vtt,
    "watabou": _is_watabou,
    "donjon": _is_donjon_json,
    "donjon_table": _is_donjon_text,
    "foundry.scene": _is_foundry_scene,
}


def read_export(export: Export) -> BattleMap | None:
    """Return the map in an export, or None if the file is in none of these formats."""
    for module_name, recognises in _RECOGNISERS.items():
        if recognises(export):
            # Few commands read an export, so a reader is loaded only when a file needs it.
            reader = import_module(f"{__package__}.{module_name}")
            battlemap: BattleMap = reader.read(export)
            return battlemap
    return None
