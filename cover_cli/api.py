"""The Python API: the same objects that the commands print."""

import os
from collections.abc import Iterable, Mapping
from typing import TypedDict, Unpack

from cover_cli.formats.legend.meanings import symbol_options
from cover_cli.formats.load import load
from cover_cli.formats.yaml.table_file import read_table_file
from cover_cli.model.battlemap import BattleMap
from cover_cli.queries.area import Area
from cover_cli.queries.area import area as _area
from cover_cli.queries.check import check as _check
from cover_cli.queries.context import RulingContext
from cover_cli.queries.diff.diff import Diff
from cover_cli.queries.diff.diff import diff as _diff
from cover_cli.queries.heat import Heat
from cover_cli.queries.heat import heat as _heat
from cover_cli.queries.hide import Hiding
from cover_cli.queries.hide import hide as _hide
from cover_cli.queries.matrix import Matrix
from cover_cli.queries.matrix import matrix as _matrix
from cover_cli.queries.placements import Placements
from cover_cli.queries.placements import placements as _placements
from cover_cli.queries.request import Request, context_for
from cover_cli.queries.see import Sighting
from cover_cli.queries.see import see as _see
from cover_cli.queries.spots import Spots
from cover_cli.queries.spots import spots as _spots
from cover_cli.rules.board import Board
from cover_cli.rules.perception.hiding import HidingAttempt
from cover_cli.rules.ruling import Ruling


def load_map(
    path: str | os.PathLike[str],
    *,
    symbols: Mapping[str, str] | None = None,
    table: str | os.PathLike[str] | None = None,
) -> BattleMap:
    """Read a map of any format. `symbols` is `--symbol`, as in `{"o": "pillar"}`, and `table` is `--with`.

    Raises `CoverError` if the file is no sound map. Anything milder is in the map's `warnings`.
    """
    legend = symbol_options([f"{symbol}={meaning}" for symbol, meaning in (symbols or {}).items()])
    battlemap = load(
        os.fspath(path), legend, table=None if table is None else read_table_file(os.fspath(table))
    ).map_or_raise()
    for problem in Board(battlemap).problems():
        raise problem
    return battlemap


Names = str | Iterable[str]
"""One name, or several."""


class Shared(TypedDict, total=False):
    """The options that every question takes, as its command does. `rules` and `house` default to the map's own."""

    rules: str | None
    house: Names | None
    attack: str
    ignore: str | None
    over: Names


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
    return _check(_table(battlemap, rules, house, attack, ignore, over), attacker, target)


def see(battlemap: BattleMap, observer: str, target: str, **shared: Unpack[Shared]) -> Sighting:
    """Whether `observer` sees or locates `target`, and by which sense."""
    return _see(_table(battlemap, **shared), observer, target)


def hide(
    battlemap: BattleMap,
    hider: str,
    *,
    stealth: int | None = None,
    still: bool = False,
    perception: int | None = None,
    allow: bool = False,
    **shared: Unpack[Shared],
) -> Hiding:
    """From whom `hider` is hidden."""
    return _hide(
        _table(battlemap, **shared), hider, HidingAttempt(stealth, still, perception, allow)
    )


def area(
    battlemap: BattleMap,
    origin: str,
    *,
    sphere: float | None = None,
    cone: float | None = None,
    line: float | None = None,
    cube: float | None = None,
    emanation: float | None = None,
    cylinder: float | None = None,
    height: float | None = None,
    spell: str | None = None,
    toward: str | None = None,
    around_corners: bool = False,
    **shared: Unpack[Shared],
) -> Area:
    """Who is caught in one shape of so many feet, or in a spell's area."""
    sizes = {
        "sphere": _typed(sphere),
        "cone": _typed(cone),
        "line": _typed(line),
        "cube": _typed(cube),
    }
    sizes |= {
        "emanation": _typed(emanation),
        "cylinder": _typed(cylinder),
        "height": _typed(height),
    }
    return _area(_table(battlemap, **shared), origin, sizes, spell, toward, around_corners)


def placements(
    battlemap: BattleMap, caster: str, spell: str, **shared: Unpack[Shared]
) -> Placements:
    """Where `caster` can put a spell's area to catch most enemies and nobody else, best first."""
    return _placements(_table(battlemap, **shared), caster, {}, spell, around_corners=False)


def diff(
    old: BattleMap,
    new: BattleMap,
    attackers: Names = (),
    *,
    level: str | float | None = None,
    terrain: bool = False,
    rules_b: str | None = None,
    house_b: Names | None = None,
    **shared: Unpack[Shared],
) -> Diff:
    """The rulings that differ between two maps, or with `rules_b` or `house_b`, between two sets of rules."""
    second = shared.copy()
    second["rules"] = rules_b or shared.get("rules")
    second["house"] = shared.get("house") if house_b is None else house_b
    return _diff(
        _table(old, **shared), _table(new, **second), _several(attackers), _typed(level), terrain
    )


def matrix(
    battlemap: BattleMap, attackers: Names = (), targets: Names = (), **shared: Unpack[Shared]
) -> Matrix:
    """Each attacker against each target. A side names its members, and naming nobody means everyone."""
    return _matrix(_table(battlemap, **shared), _several(attackers), _several(targets))


def heat(
    battlemap: BattleMap,
    attackers: Names = (),
    target: str | None = None,
    *,
    level: str | float | None = None,
    **shared: Unpack[Shared],
) -> Heat:
    """The cover on every square against `attackers`, or else `target`'s cover from every square."""
    return _heat(_table(battlemap, **shared), _several(attackers), target, _typed(level))


def spots(
    battlemap: BattleMap,
    mover: str,
    *,
    shoot: str | None = None,
    avoid: Names = (),
    move: float | None = None,
    level: str | float | None = None,
    **shared: Unpack[Shared],
) -> Spots:
    """The squares within `mover`'s move, best first."""
    return _spots(
        _table(battlemap, **shared), mover, shoot, _several(avoid), _typed(move), _typed(level)
    )


def _table(
    battlemap: BattleMap,
    rules: str | None = None,
    house: Names | None = None,
    attack: str | None = None,
    ignore: str | None = None,
    over: Names = (),
) -> RulingContext:
    request = Request(
        rules, None if house is None else _several(house), attack, ignore, _several(over)
    )
    return context_for(battlemap, request)


def _several(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _typed(number: str | float | None) -> str | None:
    """So that a number is held to the same limits as on the command line."""
    return None if number is None else str(number)
