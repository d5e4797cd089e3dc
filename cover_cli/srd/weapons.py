"""The weapons that anyone can carry, and the actions that each monster has."""

from functools import cache

from cover_cli.model.actions import RANGE_SELF, Action, Ranges
from cover_cli.model.keywords import keyword
from cover_cli.srd.areas import area_in
from cover_cli.srd.tables import Row, feet_in, is_ticked, rows_of

_HEAVY_MISSILES = ("rock", "boulder")


@cache
def weapons_of(year: int) -> dict[str, Action]:
    """Return the weapons of one edition, by name.

    >>> weapons_of(2014)["longbow"].range
    Ranges(normal=150, long=600)
    """
    weapons = {}
    for row in rows_of("weapons", year):
        name = keyword(row["name"])
        weapons[name] = _attack(name, row)
    return weapons


@cache
def actions_of_monster(monster: str, year: int) -> tuple[Action, ...]:
    """Return the actions of the monster with exactly this name, in the order of its stat block.

    An attack that can be melee or ranged comes twice.
    """
    return tuple(_action(row) for row in _action_rows(year) if row["monster"] == monster)


@cache
def _action_rows(year: int) -> list[Row]:
    return rows_of("actions", year)


def _action(row: Row) -> Action:
    name = keyword(row["action"])
    if row["kind"] in ("melee", "ranged"):
        is_spell = is_ticked(row, "spell_attack")
        return _attack(name, row)._replace(is_spell=is_spell, is_heavy=name in _HEAVY_MISSILES)
    range_ft = feet_in(row, "range_ft") or RANGE_SELF
    return Action(
        name,
        range=Ranges(range_ft, range_ft),
        save=row["save"],
        needs_sight=is_ticked(row, "needs_sight"),
        area=area_in(row),
    )


def _attack(name: str, row: Row) -> Action:
    """Return the melee or ranged attack in a row of either table."""
    ranges = None
    if normal_ft := feet_in(row, "range_ft"):
        ranges = Ranges(normal_ft, feet_in(row, "long_range_ft") or normal_ft)
    if row["kind"] == "ranged":
        return Action(name, "ranged", range=ranges)
    return Action(name, "melee", reach=feet_in(row, "reach_ft"), range=ranges)
