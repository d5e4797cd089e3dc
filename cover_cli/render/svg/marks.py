"""The few SVG elements that every drawing uses. People's text is always escaped."""

from html import escape

from cover_cli.render.picture.palette import STYLES
from cover_cli.render.picture.text import printable

_DASHES = {"blocked": "6 3", "grazing": "2 3", "beyond": "2 8"}


def escaped(text: str) -> str:
    return escape(printable(text))


def ink(style: str) -> str:
    return f'fill="{STYLES[style].svg}"' + (' font-weight="bold"' if STYLES[style].bold else "")


def label(
    at: tuple[float, float], text: str, style: str, size: float, has_halo: bool = False
) -> str:
    """A halo keeps it legible on any ground."""
    place = (
        f'x="{at[0]:g}" y="{at[1] + size * 0.36:.2f}" font-size="{size:.1f}" text-anchor="middle"'
    )
    if has_halo:
        place += f' stroke="#ffffff" stroke-width="{size / 6:.1f}" stroke-linejoin="round" paint-order="stroke"'
        place += ' font-weight="bold"' * (not STYLES[style].bold)
    return f"<text {place} {ink(style)}>{escaped(text)}</text>"


def line(path: str, style: str) -> str:
    dashes = f' stroke-dasharray="{_DASHES[style]}"' if style in _DASHES else ""
    return f'<path d="{path}" stroke="{STYLES[style].svg}" stroke-width="1.8"{dashes}/>'


def cross(at: tuple[float, float], style: str) -> str:
    return f'<path d="M{at[0] - 4:g} {at[1] - 4:g}l8 8m0 -8l-8 8" stroke="{STYLES[style].svg}" stroke-width="2.2"/>'
