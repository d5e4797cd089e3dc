"""An SVG picture as PNG. The font comes with the package, so a machine that has none still draws the words."""

import re
from importlib import resources

_MOST_PIXELS = 4_096  # along a side


def to_png(svg: str) -> bytes:
    # resvg is slow to load, and only `--png` needs it.
    import resvg_py

    size = re.match(r'<svg [^>]*width="([0-9]+)" height="([0-9]+)"', svg)
    assert size is not None
    zoom = min(2, _MOST_PIXELS / max(int(size[1]), int(size[2])))
    with resources.as_file(resources.files(__package__) / "DejaVuSansMono.ttf") as font:
        return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=zoom, font_files=[str(font)]))
