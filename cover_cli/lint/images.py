"""The check for a map's `image` that leads outside the repository, or that cannot be drawn."""

from collections.abc import Iterator

from cover_cli.formats.art import is_an_address, pixels_of
from cover_cli.formats.confinement import Confinement
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError, ErrorCode, Finding


def unusable_image(
    battlemap: BattleMap, confinement: Confinement, *, decodes: bool
) -> Iterator[Finding]:
    """Yield an error if the `image` may not be read, or a warning if it cannot be drawn.

    Decoding an image is slow. Unless it `decodes`, this looks only at where the path leads. A
    picture that an export embeds is not checked, unless an `image` key names that export.
    """
    art = battlemap.art
    if art is None or not art.is_listed:
        return
    try:
        if not is_an_address(art.path):
            confinement.check(art.path, "`image`", art.where)
        if decodes:
            pixels_of(art)
    except CoverError as error:
        finding = error.finding(art.where)
        if error.id == ErrorCode.BAD_IMAGE:
            finding = finding._replace(severity="warning")
        yield finding
