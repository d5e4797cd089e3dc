"""Painting a picture with the light on each square, and the key to that."""

from collections.abc import Mapping

from rich.text import Text

from cover_cli.model.scales import LightLevel
from cover_cli.model.squares import Cell
from cover_cli.render.sheets.keys import paint_item

# Ordinary bright light is not painted.
_MEANINGS = {
    LightLevel.SUNLIGHT: "sunlight",
    LightLevel.DIM: "dim light",
    LightLevel.DARK: "darkness",
}


def light_paints(light: Mapping[Cell, LightLevel]) -> dict[Cell, str]:
    """Return the name of the paint for each cell that is in sunlight, dim light or darkness."""
    return {cell: level for cell, level in light.items() if level in _MEANINGS}


def light_key(light: Mapping[Cell, LightLevel]) -> list[Text]:
    """Return an item of the key for each level of light that is painted on some cell."""
    levels = set(light.values())
    return [paint_item(level, meaning) for level, meaning in _MEANINGS.items() if level in levels]
