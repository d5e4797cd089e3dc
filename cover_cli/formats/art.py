"""A map's picture, as pixels. Only what decodes as an image is ever used, and nothing is fetched."""

import base64
import io
import os
import re
import warnings
from typing import TYPE_CHECKING, NamedTuple

from cover_cli.formats.decode import decode
from cover_cli.formats.files import os_error_reason
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.importers.json_tree import parse_json
from cover_cli.formats.importers.registry import Export, imported
from cover_cli.model import limits
from cover_cli.model.battlemap import Art
from cover_cli.model.errors import CoverError

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


class Pixels(NamedTuple):
    image: "Image"
    size: tuple[float, float] | None
    """In squares, if it stops short of the grid's edges."""


def is_an_address(text: str) -> bool:
    """Windows would reach for another machine to open `//host/file`.

    >>> [is_an_address(it) for it in ("https://a/b.png", "//a/b.png", "data:image/png", "C:/b.png", "art/b.png")]
    [True, True, True, False, False]
    """
    return bool(re.match(r"(?i)[a-z][a-z0-9+.-]+://|data:|[/\\]{2}", text))


def pixels_of(art: Art) -> Pixels:
    """Raises `CoverError` with the reason that there are none."""
    try:
        if art.encoded is None:
            data = _contents(art.path)
            if not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
                return Pixels(_decoded(data), None)
            art = _embedded_in(data, art)
        return Pixels(_decoded(base64.b64decode((art.encoded or "").rpartition(",")[2])), art.size)
    except CoverError as error:
        problem = error.message
    except ValueError:
        problem = "it is damaged. Export it again."
    raise CoverError(f"the map's image cannot be drawn: {problem}", art.where, "bad-image")


def _contents(path: str) -> bytes:
    if is_an_address(path):
        raise CoverError(
            "it is an address, and nothing is fetched. Save it beside the map, and give that path."
        )
    if not os.path.isfile(path):
        raise CoverError("there is no such file. Give its path relative to the map.")
    try:
        if os.path.getsize(path) > limits.JSON_BYTES.most:
            raise CoverError(
                f"it is past the limit of {limits.JSON_BYTES.most // 2**20} MB. Export it smaller."
            )
        with open(path, "rb") as stream:
            return stream.read()
    except OSError as error:
        raise CoverError(f"{os_error_reason(error)}. Check its permissions.") from None


def _embedded_in(data: bytes, art: Art) -> Art:

    try:
        text = decode(data, art.path)
        export = imported(Export(text, parse_json(text, art.path), FindingLog(art.path)))
    except CoverError:
        export = None
    if export is None or export.art is None or export.art.encoded is None:
        raise CoverError("it is no image, and no export with one. Give a PNG, JPEG, WebP or GIF.")
    return export.art._replace(where=art.where)


def _decoded(data: bytes) -> "Image":
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            limits.IMAGE_PIXELS.check(image.width * image.height, None)
            ImageOps.exif_transpose(
                image, in_place=True
            )  # which also reads it, the way up that a viewer shows
    except Image.DecompressionBombError:
        raise limits.IMAGE_PIXELS.error(None) from None
    except UnidentifiedImageError:
        raise CoverError("it is not a PNG, JPEG, WebP or GIF. Save it as one of them.") from None
    except (OSError, SyntaxError, EOFError) as error:
        raise ValueError from error
    return image
