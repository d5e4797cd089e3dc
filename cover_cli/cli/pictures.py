"""The files that `--svg` and `--png` write."""

import os
from collections.abc import Mapping

from cover_cli.model.errors import CoverError, Finding, Where
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.svg.page import to_svg

_SIGNATURES = {"svg": b"<svg", "png": b"\x89PNG"}


def pictures_of(
    sheet: Sheet, paths: Mapping[str, str], has_art: bool
) -> tuple[dict[str, bytes], list[Finding]]:
    """Each path's contents, given the path for each form; and any warning."""
    art, pixels, findings = sheet.rows[0][0].map.art if sheet.rows else None, None, []
    for form, path in paths.items():
        _check_is_replaceable(path, form, art and art.path)
    if art and has_art:
        from cover_cli.formats.art import pixels_of

        try:
            pixels = pixels_of(art)
        except CoverError as error:
            findings.append(error.finding(art.where))
    svg = to_svg(sheet, pixels)
    return {
        path: svg.encode() if form == "svg" else _png(svg) for form, path in paths.items()
    }, findings


def _png(svg: str) -> bytes:
    from cover_cli.render.svg.png import to_png

    return to_png(svg)


def _check_is_replaceable(path: str, form: str, art: str | None) -> None:
    """An earlier picture is replaced, but a slip such as `--svg crypt.yaml` must not cost a map or its art."""
    if path == "-" or not os.path.isfile(path):
        return
    if art and os.path.realpath(path) == os.path.realpath(art):
        raise CoverError(
            f"this file is the map's own picture. Give --{form} another name.", Where(path)
        )
    try:
        with open(path, "rb") as stream:
            start = stream.read(1_000)
    except OSError:
        start = b"unreadable"
    if start.strip() and _SIGNATURES[form] not in start and not path.lower().endswith(f".{form}"):
        raise CoverError(
            f"this file exists and is not a picture. Give --{form} another name.", Where(path)
        )
