"""The part of a map's own picture that lies under a panel. It is encoded afresh, so only its pixels are embedded."""

import base64
import io

from cover_cli.formats.art import Pixels

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_DENSITY = 2  # pixels of the picture to one of the drawing


def art_in(pixels: Pixels, whole: Box, frame: Box) -> str:
    """An element for what shows in a frame, when the picture is stretched over a box. Both are in the drawing."""
    # Pillow is slow to import, and only a map with art needs it.
    from PIL import Image

    image = pixels.image
    left, top, right, bottom = *map(max, whole[:2], frame[:2]), *map(min, whole[2:], frame[2:])
    if left >= right or top >= bottom:
        return ""
    across, down = image.width / (whole[2] - whole[0]), image.height / (whole[3] - whole[1])
    x, y = (left - whole[0]) * across, (top - whole[1]) * down
    part = (
        x,
        y,
        min(image.width, (right - whole[0]) * across),
        min(image.height, (bottom - whole[1]) * down),
    )
    size = (
        max(1, round((right - left) * min(across, _DENSITY))),
        max(1, round((bottom - top) * min(down, _DENSITY))),
    )
    smooth = image if image.mode in ("RGB", "RGBA") else image.convert("RGBA")
    shrunk = smooth.resize(size, Image.Resampling.BICUBIC, part, reducing_gap=2).convert("RGBA")

    data = io.BytesIO()
    Image.alpha_composite(Image.new("RGBA", size, "white"), shrunk).convert("RGB").save(
        data, "JPEG", quality=82
    )
    place = f'x="{left:g}" y="{top:g}" width="{right - left:g}" height="{bottom - top:g}" preserveAspectRatio="none"'
    return f'<image {place} href="data:image/jpeg;base64,{base64.b64encode(data.getvalue()).decode()}"/>'
