"""Laying tints behind a picture's characters, and keeping what is drawn on them easy to read."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

from rich.color import Color, ColorSystem
from rich.style import Style

from cover_cli.model.squares import Cell
from cover_cli.render.picture.palette import COLOUR_THEME, TINTS
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.tints import ground_tints, light_tints
from cover_cli.render.picture.view import Character, View

_BLACK = Color.parse("color(16)")
_FULL_CHANNEL = 255
# A colour is lightened by adding this much at a time to its red, green and blue.
_LIFT = 10
# These are ratios of luminances, as the Web Content Accessibility Guidelines define them.
_LEAST_CONTRAST = 2.8
_LEAST_CONTRAST_OF_A_LABEL = 8


def tints_by_character(picture: Picture) -> dict[Character, str]:
    """Return the tint behind each character of a picture that has one.

    Light spreads over the borders of its cells. The tint of the ground stops short of a border
    with plain floor, where its edge is drawn.
    """
    view = picture.view
    light = light_tints(picture)
    if light:
        return _spread(light, view)

    ground = ground_tints(picture)
    tints = _spread(ground, view)
    if tints and view.scale.has_borders:
        for cell in view.window.cells():
            if cell not in ground:
                for character in _characters_and_borders(cell, view):
                    tints.pop(character, None)
    return tints


def _spread(tints: Mapping[Cell, str], view: View) -> dict[Character, str]:
    """Return the tint of each character, which if cells share it is the latest in `TINTS`."""
    spread = {}
    for cell in sorted(filter(view.window.holds, tints), key=lambda cell: TINTS.index(tints[cell])):
        for character in _characters_and_borders(cell, view):
            spread[character] = tints[cell]
    return spread


def _characters_and_borders(cell: Cell, view: View) -> Iterator[Character]:
    """Return the characters inside a cell, and those of its borders if the scale has any."""
    inside = view.characters_in(cell)
    left, top = inside[0]
    right, bottom = inside[-1]
    border = 1 if view.scale.has_borders else 0
    columns = range(left - border, right + border + 1)
    rows = range(top - border, bottom + border + 1)
    return product(columns, rows)


@cache
def on_tint(style_name: str, tint: str) -> Style:
    """Return one of the palette's styles as it is drawn on a tint. A fill keeps its own colours."""
    style = COLOUR_THEME.styles[style_name or "none"]
    if style.bgcolor:
        return style
    tinted = COLOUR_THEME.styles[tint] + style
    assert tinted.color is not None
    assert tinted.bgcolor is not None
    return tinted + Style(color=_lightened(tinted.color, tinted.bgcolor, _LEAST_CONTRAST))


@cache
def label_on_tint(style_name: str, tint: str) -> Style:
    """Return a label's style on a tint, which is black on its own colour unless it is faded.

    In pale ink like the rest, the sides would be hard to tell from each other and from terrain.
    """
    if style_name == "quiet":
        return on_tint(style_name, tint)
    style = COLOUR_THEME.styles[tint] + COLOUR_THEME.styles[style_name]
    assert style.color is not None
    background = _lightened(style.color, _BLACK, _LEAST_CONTRAST_OF_A_LABEL)
    return Style(color=_BLACK, bgcolor=background, bold=style.bold)


def _lightened(colour: Color, darker: Color, least_contrast: float) -> Color:
    """Return a colour made just light enough to stand out from a darker one."""
    paler = colour
    for lift in range(_LIFT, _FULL_CHANNEL, _LIFT):
        if _contrast(paler, darker) >= least_contrast:
            break
        channels = [min(channel + lift, _FULL_CHANNEL) for channel in colour.get_truecolor()]
        paler = Color.from_rgb(*channels).downgrade(ColorSystem.EIGHT_BIT)
    return paler


def _contrast(lighter: Color, darker: Color) -> float:
    return (_luminance(lighter) + 0.05) / (_luminance(darker) + 0.05)


def _luminance(colour: Color) -> float:
    """Return roughly how bright a colour looks, from 0 for black to 1 for white."""
    red, green, blue = [float(part**2.2) for part in colour.get_truecolor().normalized]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
