"""What a reader is told from outside the file that it reads."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cover_cli.formats.bestiary import Bestiary
from cover_cli.formats.legend.meaning import Legend
from cover_cli.model.kinds import Kinds


class LoadOptions(NamedTuple):
    """Choices that take the place of what a file says itself.

    They come from flags, from a gaming table's own file, or from a map that has this file as its
    `base`.
    """

    symbols: Legend
    """These legend entries are used in place of the file's for the same symbols."""
    kinds: Kinds
    """These custom kinds of terrain are used in place of the file's with the same names."""
    portals: str | None
    """A Universal VTT portal that is not closed is taken for one of `doors` or `windows`."""
    settings: Mapping[str, Any]
    """These are keys of the whole map, such as `rules` and `bestiary`."""

    def bestiary(self, file_settings: Mapping[str, Any]) -> Bestiary:
        """Return the bestiary for a file that has these settings, once ours are laid over them."""
        settings = {**file_settings, **self.settings}
        return Bestiary(
            rules=settings.get("rules", "5e"),
            matches_names=settings.get("bestiary") == "srd",
            written_for=file_settings.get("rules", "5e"),
        )
