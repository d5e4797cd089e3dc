"""Reading a map's picture. Only what decodes as an image is ever used, and nothing is fetched."""

import base64
import io
import os
import re
import warnings
from typing import TYPE_CHECKING, NamedTuple

from cover_cli.formats.decode import decode
from cover_cli.formats.files import os_error_reason
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.registry import Export, read_export
from cover_cli.formats.json_text import parse_json
from cover_cli.model import limits
from cover_cli.model.battlemap import Art
from cover_cli.model.errors import CoverError, ErrorCode

if TYPE_CHECKING:
    from PIL.Image import Image

_IMAGE_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_UTF8_MARK_AND_BLANKS = b"\xef\xbb\xbf \t\r\n"
_ADDRESS = r"""(?ix)
      [a-z][a-z0-9+.-]+ ://   # https://host/file
    | data:                   # data:image/png;base64,...
    | [/\\]{2}                # //host/file
"""


class Pixels(NamedTuple):
    """A map's picture, decoded."""

    image: "Image"
    size: tuple[float, float] | None
    """This is its width and height in squares. None stretches it to the grid's edges."""


def is_an_address(text: str) -> bool:
    """Return whether text is a URL or a network path, rather than the path of a local file.

    `//host/file` counts, because Windows would reach for another machine to open it.

    >>> [is_an_address(text) for text in ("https://a/b.png", "//a/b.png", "data:image/png")]
    [True, True, True]
    >>> is_an_address("C:/b.png"), is_an_address("art/b.png")
    (False, False)
    """
    return bool(re.match(_ADDRESS, text))


def pixels_of(art: Art) -> Pixels:
    """Return a map's picture, or raise a `bad-image` error that says why it cannot be drawn."""
    try:
        return _read_pixels(art)
    except CoverError as error:
        problem = error.message
    except ValueError:
        problem = "it is damaged. Export it again."
    raise CoverError(f"the map's image cannot be drawn: {problem}", art.where, ErrorCode.BAD_IMAGE)


def _read_pixels(art: Art) -> Pixels:
    """Return the picture that came with an export, or that is in the image or export at a path."""
    if art.encoded is not None:
        return Pixels(_decode_base64_image(art.encoded), art.size)
    data = _read_local_file(art.path)
    if data.lstrip(_UTF8_MARK_AND_BLANKS).startswith(b"{"):
        return _pixels_in_export(data, art.path)
    return Pixels(_decode_image(data), size=None)


def _read_local_file(path: str) -> bytes:
    if is_an_address(path):
        raise CoverError(
            "it is an address, and nothing is fetched. Save it beside the map, and give that path."
        )
    if not os.path.isfile(path):
        raise CoverError("there is no such file. Give its path relative to the map.")
    try:
        if os.path.getsize(path) > limits.JSON_BYTES.most:
            megabytes = limits.JSON_BYTES.most // limits.MEGABYTE
            raise CoverError(f"it is past the limit of {megabytes} MB. Export it smaller.")
        with open(path, "rb") as stream:
            return stream.read()
    except OSError as error:
        raise CoverError(f"{os_error_reason(error)}. Check its permissions.") from None


def _pixels_in_export(data: bytes, path: str) -> Pixels:
    """Return the picture inside another tool's JSON export."""
    try:
        text = decode(data, path)
        battlemap = read_export(Export(text, parse_json(text, path), FindingLog(path)))
    except CoverError:
        battlemap = None
    art = battlemap.art if battlemap else None
    if art is None or art.encoded is None:
        raise CoverError("it is no image, and no export with one. Give a PNG, JPEG, WebP or GIF.")
    return Pixels(_decode_base64_image(art.encoded), art.size)


def _decode_base64_image(encoded: str) -> "Image":
    """Return the image in some Base64, which may start with `data:image/png;base64,`."""
    _, _, without_prefix = encoded.rpartition(",")
    return _decode_image(base64.b64decode(without_prefix))


def _decode_image(data: bytes) -> "Image":
    """Return an image the way up that a viewer shows it. Raise `ValueError` if it is damaged."""
    # Pillow is slow to import, and few commands draw a map's picture.
    from PIL import Image, ImageOps, UnidentifiedImageError  # noqa: PLC0415

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_IMAGE_FORMATS)
            limits.IMAGE_PIXELS.check(image.width * image.height, None)
            # This also reads the pixels, so any damage shows here rather than when they are drawn.
            ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise limits.IMAGE_PIXELS.error(None) from None
    except UnidentifiedImageError:
        raise CoverError("it is not a PNG, JPEG, WebP or GIF. Save it as one of them.") from None
    except (OSError, SyntaxError, EOFError) as error:
        raise ValueError from error
    return image
