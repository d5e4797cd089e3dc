"""The Python API: the same objects that the commands print."""

import os
from collections.abc import Iterable, Mapping

from cover_cli.formats.legend import symbol_options
from cover_cli.formats.load import load
from cover_cli.model.battlemap import BattleMap
from cover_cli.queries.request import Request, prepare
from cover_cli.rules.board import Board
from cover_cli.rules.cover.attack import rule
from cover_cli.rules.cover.ruling import Ruling


def load_map(path: str | os.PathLike[str], *, symbols: Mapping[str, str] | None = None) -> BattleMap:
    """Read a map of any format. `symbols` does what `--symbol` does, as in `{"o": "pillar"}`.

    Raises `CoverError` if the file is no sound map. Anything milder is in the map's `warnings`.
    """
    legend = symbol_options([f"{symbol}={meaning}" for symbol, meaning in (symbols or {}).items()])
    battlemap = load(os.fspath(path), legend).whole()
    for problem in Board(battlemap).problems():
        raise problem
    return battlemap


def check(
    battlemap: BattleMap,
    attacker: str,
    target: str,
    rules: str | None = None,
    *,
    house: Iterable[str] | None = None,
    attack: str = "ranged",
    ignore: str | None = None,
    over: Iterable[str] = (),
) -> Ruling:
    """Rule on the cover that `target` has from `attacker`, each a name, a symbol or a square.

    The other arguments are the command's options. `rules` and `house` default to the map's own.
    Raises `CoverError` for a name or option that is not known.
    """
    request = Request(rules, None if house is None else _several(house), attack, ignore, _several(over))
    table = prepare(battlemap, request)
    return rule(*table, table.creature(attacker), table.creature(target))


def _several(names: Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
