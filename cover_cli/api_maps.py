"""The Python API's two ways to get a map: from a file, or from text that was pasted."""

import os
from collections.abc import Mapping
from pathlib import Path

from cover_cli.formats.confinement import Confinement
from cover_cli.formats.decode import decode
from cover_cli.formats.legend.meaning import Legend
from cover_cli.formats.legend.meanings import symbol_options
from cover_cli.formats.load import load
from cover_cli.formats.yaml.table_file import read_table_file
from cover_cli.model.battlemap import BattleMap
from cover_cli.rules.board import Board

_NAME_OF_PASTED_MAP = "<text>"
_NO_FILES = Confinement(
    roots=(), refusal="names a file, and a pasted map may not. Paste the whole map, without it."
)


def load_map(
    path: str | os.PathLike[str],
    *,
    symbols: Mapping[str, str] | None = None,
    table: str | os.PathLike[str] | None = None,
) -> BattleMap:
    """Read a map from a file of any format: text, YAML or another tool's export.

    Args:
        path: The map's file. Its format is told from its content, not from its name.
        symbols: What characters in the grid mean, such as `{"o": "pillar"}`. This is `--symbol`.
        table: A YAML file of your table's own rules, kinds and creatures, to lay over the map.
            This is `--with`.

    Returns:
        The map. Anything in the file that is doubtful but not wrong is in its `warnings`.

    Raises:
        CoverError: A file cannot be read, the map is malformed, or a creature is somewhere that it
            cannot be.
    """
    table_file = None if table is None else read_table_file(os.fspath(table))
    result = load(os.fspath(path), _legend_of(symbols), table_file=table_file)
    return _with_places_checked(result.map_or_raise())


def parse_map(
    text: str,
    *,
    folder: str | os.PathLike[str] | None = None,
    symbols: Mapping[str, str] | None = None,
) -> BattleMap:
    """Read a map from text, which may come from a stranger.

    Args:
        text: What the map's file would hold, in any format that is text.
        folder: The folder in which to find the map's `base` and `image`, which may not lead out of
            it. Without this, both keys are refused, and no file is read.
        symbols: What characters in the grid mean, as for `load_map`.

    Returns:
        The map. Anything in the text that is doubtful but not wrong is in its `warnings`.

    Raises:
        CoverError: The map is malformed, names a file that it may not, or has a creature somewhere
            that it cannot be.
    """
    path = _NAME_OF_PASTED_MAP
    confinement = _NO_FILES
    if folder is not None:
        path = os.path.join(folder, _NAME_OF_PASTED_MAP)
        refusal = "leads outside the folder that was given. Name a file that is inside it."
        confinement = Confinement(roots=(Path(folder).resolve(),), refusal=refusal)

    # Pasted text has the same byte-order marks and line endings as a file, so it is read as one.
    contents = decode(text.encode(errors="replace"), path)
    battlemap = load(path, _legend_of(symbols), contents, confinement).map_or_raise()
    if battlemap.art and battlemap.art.is_listed:
        confinement.check(battlemap.art.path, "`image`", battlemap.art.where)
    return _with_places_checked(battlemap)


def _legend_of(symbols: Mapping[str, str] | None) -> Legend:
    meanings = symbols or {}
    return symbol_options([f"{symbol}={meaning}" for symbol, meaning in meanings.items()])


def _with_places_checked(battlemap: BattleMap) -> BattleMap:
    """Return the same map, or raise an error if a creature is somewhere that it cannot be."""
    first_error = next(Board(battlemap).placement_errors(), None)
    if first_error is not None:
        raise first_error
    return battlemap
