"""The few SVG elements that every drawing uses. People's text is always escaped."""

from html import escape

from rich.style import Style

from cover_cli.render.picture.palette import SVG_THEME
from cover_cli.render.picture.text import printable

_PLAIN_INK = "#1c1c1c"
_DASHES = {"blocked": "6 3", "grazing": "2 3", "beyond": "2 8"}


def escaped(text: str) -> str:
    return escape(printable(text))


def style_named(name: str) -> Style:
    """Return one of the palette's styles as it is on the page. The empty name has no style."""
    return SVG_THEME.styles[name or "none"]


def colour_of(name: str) -> str:
    """Return the colour of one of the palette's styles, as SVG writes it."""
    return _colour(style_named(name))


def _colour(style: Style) -> str:
    return style.color.get_truecolor().hex if style.color else _PLAIN_INK


def ink(style: Style) -> str:
    """Return the attributes that give text a style."""
    weight = ' font-weight="bold"' if style.bold else ""
    return f'fill="{_colour(style)}"{weight}'


def label(
    at: tuple[float, float], text: str, style: str, size: float, has_halo: bool = False
) -> str:
    """A halo keeps it legible on any ground."""
    place = (
        f'x="{at[0]:g}" y="{at[1] + size * 0.36:.2f}" font-size="{size:.1f}" text-anchor="middle"'
    )
    if has_halo:
        place += f' stroke="#ffffff" stroke-width="{size / 6:.1f}" stroke-linejoin="round" paint-order="stroke"'
        place += ' font-weight="bold"' * (not style_named(style).bold)
    return f"<text {place} {ink(style_named(style))}>{escaped(text)}</text>"


def line(path: str, style: str) -> str:
    dashes = f' stroke-dasharray="{_DASHES[style]}"' if style in _DASHES else ""
    return f'<path d="{path}" stroke="{colour_of(style)}" stroke-width="1.8"{dashes}/>'


def cross(at: tuple[float, float], style: str) -> str:
    return f'<path d="M{at[0] - 4:g} {at[1] - 4:g}l8 8m0 -8l-8 8" stroke="{colour_of(style)}" stroke-width="2.2"/>'
