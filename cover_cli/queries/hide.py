"""One hider against all who are not on its side."""

from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.queries.request import Table
from cover_cli.rules.hiding import Attempt, Verdict, judge
from cover_cli.rules.sight import Look


class Hiding(NamedTuple):
    hider: Creature
    attempt: Attempt
    verdicts: list[Verdict]


def hide(table: Table, hider: Creature, attempt: Attempt, observers: list[Creature] | None = None) -> Hiding:
    attempt = attempt._replace(stealth=hider.stealth if attempt.stealth is None else attempt.stealth)
    watching = table.board.enemies_of(hider) if observers is None else observers
    return Hiding(hider, attempt, [judge(Look(*table, observer, hider), attempt) for observer in watching])
