"""Turning one of our SVG drawings into a PNG.

The font comes with the package, so a machine that has no fonts still draws the words.
"""

import re
from importlib import resources

_USUAL_ZOOM = 2
_LONGEST_SIDE = 4_096


def to_png(svg: str) -> bytes:
    """Return what `to_svg` drew as a PNG of twice its size, up to 4,096 pixels along a side."""
    # resvg is slow to load, and only `--png` needs it.
    import resvg_py  # noqa: PLC0415

    size = re.match(r'<svg [^>]*width="(?P<width>[0-9]+)" height="(?P<height>[0-9]+)"', svg)
    assert size is not None
    longer_side = max(int(size["width"]), int(size["height"]))
    zoom = min(_USUAL_ZOOM, _LONGEST_SIDE / longer_side)
    with resources.as_file(resources.files(__package__) / "DejaVuSansMono.ttf") as font:
        return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, font_files=[str(font)]))
