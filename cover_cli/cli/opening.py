"""Opening the map that a command names, with `--symbol`, `--with` and `--portals` applied."""

import gc
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from cover_cli.model.errors import CoverError
from cover_cli.model.keywords import choose
from cover_cli.rules.rulesets import rules_named

if TYPE_CHECKING:
    from cover_cli.formats.confinement import Confinement
    from cover_cli.formats.yaml.table_file import TableFile
    from cover_cli.model.battlemap import BattleMap

DEFAULT_WITH = "COVER_WITH"


def table_file(path: str | None) -> "TableFile | None":
    if path is None or path == "none":
        return None

    from cover_cli.formats.yaml.table_file import read_table_file

    return read_table_file(os.path.expanduser(path))


class Opening(NamedTuple):
    path: str
    symbols: list[str] | None
    given_with: str | None
    portals: str | None
    rules: str | None = None

    @classmethod
    def among(cls, flags: Mapping[str, Any]) -> "Opening":
        return cls(*(flags[key] for key in ("path", "symbol", "laid_over", "portals", "rules")))

    @property
    def laid_over(self) -> str | None:
        """The table's own file, if there is one."""
        path = self.given_with or os.environ.get(DEFAULT_WITH)
        return path if path and path != "none" else None

    @property
    def mention(self) -> str | None:
        """A default is easily forgotten, so each answer names it."""
        return (
            f"With {self.laid_over}, from {DEFAULT_WITH}."
            if self.laid_over and not self.given_with
            else None
        )

    def map(self, text: str | None = None, within: "Confinement | None" = None) -> "BattleMap":
        from cover_cli.formats.importers.registry import PORTALS
        from cover_cli.formats.legend.meanings import symbol_options
        from cover_cli.formats.load import load

        try:
            table = table_file(self.laid_over)
        except CoverError as error:
            advice = (
                f" {DEFAULT_WITH} names this file, and `--with none` does without it."
                if self.mention
                else ""
            )
            raise CoverError(error.message + advice, error.where, error.id) from None
        portals = self.portals and choose(self.portals, PORTALS, "reading of portals")
        symbols, rules = symbol_options(self.symbols or []), self.rules and rules_named(self.rules)
        gc.disable()  # reading makes no cycles, and a large map makes millions of objects to look through
        try:
            return load(self.path, symbols, text, within, table, portals, rules).map_or_raise()
        finally:
            gc.enable()
