"""Embedding the part of a map's own picture that lies under a panel.

It is encoded afresh, so that nothing from the original file but its pixels gets into the SVG.
"""

import base64
import io

from cover_cli.formats.art import Pixels
from cover_cli.render.svg.elements import Rectangle

# At most this many of the art's pixels are kept for each of the drawing's, along each axis.
_GREATEST_DENSITY = 2
_JPEG_QUALITY = 82


def art_element(pixels: Pixels, whole: Rectangle, frame: Rectangle) -> str:
    """Return an `<image>` of as much of the art as shows in a frame, or nothing if none does.

    The art is stretched over `whole`. Both rectangles are in the drawing's pixels.
    """
    shown = Rectangle(
        left=max(whole.left, frame.left),
        top=max(whole.top, frame.top),
        right=min(whole.right, frame.right),
        bottom=min(whole.bottom, frame.bottom),
    )
    if shown.width <= 0 or shown.height <= 0:
        return ""

    image = pixels.image
    density_across = image.width / whole.width
    density_down = image.height / whole.height
    crop = Rectangle(
        left=(shown.left - whole.left) * density_across,
        top=(shown.top - whole.top) * density_down,
        right=min(image.width, (shown.right - whole.left) * density_across),
        bottom=min(image.height, (shown.bottom - whole.top) * density_down),
    )
    width = max(1, round(shown.width * min(density_across, _GREATEST_DENSITY)))
    height = max(1, round(shown.height * min(density_down, _GREATEST_DENSITY)))

    encoded = base64.b64encode(_jpeg_of(pixels, crop, (width, height))).decode()
    address = f"data:image/jpeg;base64,{encoded}"
    return f'<image {shown.attributes} preserveAspectRatio="none" href="{address}"/>'


def _jpeg_of(pixels: Pixels, crop: Rectangle, size: tuple[int, int]) -> bytes:
    """Return a part of the art as a JPEG of a given size, with white behind what is transparent."""
    # Pillow is slow to import, and only a map with art needs it.
    from PIL import Image  # noqa: PLC0415

    image = pixels.image
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey at 255, which is nearly all of it, and not scale it.
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
    # An image with a palette, for one, cannot be resized smoothly as it is.
    if image.mode not in ("RGB", "RGBA"):
        image = image.convert("RGBA")
    resized = image.resize(size, Image.Resampling.BICUBIC, crop, reducing_gap=2)
    on_white = Image.alpha_composite(Image.new("RGBA", size, "white"), resized.convert("RGBA"))

    jpeg = io.BytesIO()
    on_white.convert("RGB").save(jpeg, "JPEG", quality=_JPEG_QUALITY)
    return jpeg.getvalue()
