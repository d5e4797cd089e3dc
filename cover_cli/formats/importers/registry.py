"""Other tools' formats, each told by its content. To add one, write a module with a `read` and give it a row."""

import re
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from cover_cli.formats.finding_log import FindingLog
from cover_cli.model.battlemap import BattleMap

PORTALS = ("doors", "windows")
"""What a Universal VTT portal that is not `closed` can be taken for."""

_DONJON_CELL = r"(?:F|D[SP]?[TBLR]|SUU?|SDD?|)"
_DONJON_ROW = re.compile(rf"{_DONJON_CELL}(?:\t{_DONJON_CELL}){{4,}}")


class Export(NamedTuple):
    """A file to import."""

    text: str
    document: Any
    """Its JSON, or `None` if it is text."""
    report: FindingLog
    portals: str | None = None


def _has(*keys: str) -> Callable[[Export], bool]:
    return lambda export: (
        isinstance(export.document, dict) and all(key in export.document for key in keys)
    )


def _is_foundry(export: Export) -> bool:
    return _has("width", "height")(export) and not isinstance(
        export.document.get("grid"), str | list
    )


def is_donjon_table(text: str) -> bool:
    return text.count("F\t") > 8 and all(map(_DONJON_ROW.fullmatch, text.strip("\n").split("\n")))


_IMPORTERS: dict[str, Callable[[Export], bool]] = {
    "uvtt": lambda export: _has("resolution")(export) or _has("line_of_sight")(export),
    "watabou": _has("rects"),
    "donjon": _has("cell_bit", "cells"),
    "donjon_table": lambda export: export.document is None and is_donjon_table(export.text),
    "foundry.scene": _is_foundry,
}


def imported(export: Export) -> BattleMap | None:
    """The map, if the file is in one of these formats."""
    name = next((name for name, is_one in _IMPORTERS.items() if is_one(export)), None)
    return import_module(f"{__package__}.{name}").read(export) if name else None
