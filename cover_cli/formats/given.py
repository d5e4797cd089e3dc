"""What a reader is told from outside the file: by flags, a table's own file, or a map that has it as its `base`."""

from typing import NamedTuple

from cover_cli.formats.legend.meanings import Legend
from cover_cli.model.kinds import Kinds


class Given(NamedTuple):
    """Each takes the place of what the file says."""

    symbols: Legend
    kinds: Kinds
    portals: str | None
