"""What a reader is told from outside the file: by flags, a table's own file, or a map that has it as its `base`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cover_cli.formats.bestiary import Bestiary
from cover_cli.formats.legend.meanings import Legend
from cover_cli.model.kinds import Kinds


class LoadOptions(NamedTuple):
    """Each takes the place of what the file says."""

    symbols: Legend
    kinds: Kinds
    portals: str | None
    settings: Mapping[str, Any]
    """Those of a table's own file."""

    def bestiary(self, own: Mapping[str, Any]) -> Bestiary:
        """Given the file's own settings."""
        settings = {**own, **self.settings}
        return Bestiary(settings.get("rules", "5e"), settings.get("bestiary") == "srd")
