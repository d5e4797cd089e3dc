"""Painting a picture with the light on each square, and the key to that."""

from collections.abc import Mapping

from rich.text import Text

from cover_cli.model.scales import LightLevel
from cover_cli.model.squares import Cell
from cover_cli.render.picture.palette import BRIGHT_TINT, PAINTS
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.tints import light_shown, light_tints
from cover_cli.render.sheets.keys import key_item, paint_item

# Ordinary bright light is not painted.
_MEANINGS = {
    LightLevel.SUNLIGHT: "sunlight",
    LightLevel.DIM: "dim light",
    LightLevel.DARK: "darkness",
}
_MEANINGS_OF_TINTS = {BRIGHT_TINT: "bright light"} | {
    PAINTS[level].tint: meaning for level, meaning in _MEANINGS.items()
}
# The dot is the grid's. It shows where the sample is if the terminal has the tint's own colour.
_SAMPLE_OF_A_TINT = " · "


def light_paints(light: Mapping[Cell, LightLevel]) -> dict[Cell, str]:
    """Return the name of the paint for each cell that is in sunlight, dim light or darkness."""
    return {cell: level for cell, level in light.items() if level in _MEANINGS}


def light_key(picture: Picture, screen: Screen) -> list[Text]:
    """Return an item of the key for each level of light in a picture, as a screen shows it."""
    if not screen.colour:
        shown = set(light_shown(picture).values())
        return [paint_item(level, words) for level, words in _MEANINGS.items() if level in shown]

    tints = set(light_tints(picture).values())
    key = []
    for tint, meaning in _MEANINGS_OF_TINTS.items():
        if tint in tints:
            key.append(key_item(_SAMPLE_OF_A_TINT, tint, meaning))
    return key
