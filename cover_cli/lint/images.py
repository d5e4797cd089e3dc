"""An `image` that leads outside the repository, or that cannot be drawn."""

from collections.abc import Iterator

from cover_cli.formats.art import is_an_address, pixels_of
from cover_cli.formats.confinement import Confinement
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError, Finding


def unusable(battlemap: BattleMap, within: Confinement, is_read: bool) -> Iterator[Finding]:
    if not (art := battlemap.art) or not art.is_listed:
        return
    try:
        if not is_an_address(art.path):
            within.check(art.path, "`image`", art.where)
        if is_read:
            pixels_of(art)
    except CoverError as error:
        yield error.finding(art.where)._replace(
            severity="warning" if error.id == "bad-image" else "error"
        )
