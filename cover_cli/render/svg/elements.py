"""The SVG elements and colours that every drawing uses. People's text is always escaped.

Sizes and positions are in the drawing's pixels, and a style is a name from `palette`.
"""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from rich.style import Style

from cover_cli.render.picture.palette import SVG_THEME
from cover_cli.render.picture.text import printable

PagePoint = tuple[float, float]
"""A position in the drawing's pixels, as (x, y) from the top left."""

WHITE = "#ffffff"
BLACK = "#000000"
_PLAIN_INK = "#1c1c1c"

# Each is the length of a dash and then of a gap, so that lines can be told apart without colour.
_DASHES = {"blocked": "6 3", "grazing": "2 3", "beyond": "2 8"}
# The middle of a capital is about this share of the font's size above its baseline.
_MIDDLE_TO_BASELINE = 0.36
# The font's size is this many times the width of a halo's stroke.
_FONT_SIZE_TO_HALO = 6
_RULER_FONT_SIZE = 11


class Rectangle(NamedTuple):
    """An upright rectangle, given by its edges."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        """The distance from its left edge to its right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """The distance from its top edge to its bottom."""
        return self.bottom - self.top

    @property
    def attributes(self) -> str:
        """The attributes that give an element this place and size."""
        return f'x="{self.left:g}" y="{self.top:g}" width="{self.width:g}" height="{self.height:g}"'


def escaped(text: str) -> str:
    """Return text as it may stand in SVG, with its markup and control characters made harmless."""
    return escape(printable(text))


def colour_of(style: str) -> str:
    """Return the colour of one of the palette's styles, as SVG writes it."""
    return _colour(_style_named(style))


def text_attributes(style: Style) -> str:
    """Return the attributes that give text the colour and weight of one of rich's styles."""
    weight = ' font-weight="bold"' if style.bold else ""
    return f'fill="{_colour(style)}"{weight}'


def _style_named(name: str) -> Style:
    """Return one of the palette's styles as it is on the page. The empty name has no style."""
    return SVG_THEME.styles[name or "none"]


def _colour(style: Style) -> str:
    return style.color.get_truecolor().hex if style.color else _PLAIN_INK


def path_through(points: Iterable[PagePoint]) -> str:
    """Return the `d` attribute of a path that joins some points with straight lines.

    >>> path_through([(0, 0), (1.5, 2.0)])
    'M0 0L1.5 2'
    """
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def label(centre: PagePoint, text: str, style: str, size: float, has_halo: bool = False) -> str:
    """Return text that is centred on a point. A halo makes it bold and edges it with white."""
    x, y = centre
    baseline = y + size * _MIDDLE_TO_BASELINE
    attributes = f'x="{x:g}" y="{baseline:.2f}" font-size="{size:.1f}" text-anchor="middle"'
    text_style = _style_named(style)
    if has_halo:
        attributes += f' stroke="{WHITE}" stroke-width="{size / _FONT_SIZE_TO_HALO:.1f}"'
        attributes += ' stroke-linejoin="round" paint-order="stroke"'
        if not text_style.bold:
            attributes += ' font-weight="bold"'
    return f"<text {attributes} {text_attributes(text_style)}>{escaped(text)}</text>"


def ruler_label(centre: PagePoint, text: str) -> str:
    """Return the name of a column, or the number of a row or a height, centred on a point."""
    return label(centre, text, "quiet", _RULER_FONT_SIZE)


def filled(path: str, colour: str, opacity: float) -> str:
    """Return the inside of a path in a colour, with no outline."""
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def border(path: str, colour: str, width: float) -> str:
    """Return a path of separate sides as a line, with round ends so that the sides join up."""
    return f'<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def line_of_sight(path: str, style: str) -> str:
    """Return a path as a fine line, which is dashed if its style says that it is not clear."""
    dashes = f' stroke-dasharray="{_DASHES[style]}"' if style in _DASHES else ""
    return f'<path d="{path}" stroke="{colour_of(style)}" stroke-width="1.8"{dashes}/>'


def cross(centre: PagePoint, style: str) -> str:
    """Return a diagonal cross that is 8 pixels wide."""
    x, y = centre
    path = f"M{x - 4:g} {y - 4:g}l8 8m0 -8l-8 8"
    return f'<path d="{path}" stroke="{colour_of(style)}" stroke-width="2.2"/>'


def diamond(centre: PagePoint, style: str) -> str:
    """Return a solid diamond that is 12 pixels wide."""
    x, y = centre
    return f'<path d="M{x:g} {y - 6:g}l6 6l-6 6l-6 -6Z" fill="{colour_of(style)}"/>'


def dot(centre: PagePoint, style: str, is_hollow: bool) -> str:
    """Return a small circle, which is white inside if it is hollow."""
    x, y = centre
    colour = colour_of(style)
    paint = f'fill="{WHITE if is_hollow else colour}" stroke="{colour}" stroke-width="1.6"'
    return f'<circle cx="{x:g}" cy="{y:g}" r="4" {paint}/>'
