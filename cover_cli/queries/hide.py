"""One hider against all who are not on its side."""

from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.queries.request import Table
from cover_cli.rules.perception.hiding import Attempt, Verdict, judge
from cover_cli.rules.perception.sight import Look


class Hiding(NamedTuple):
    hider: Creature
    attempt: Attempt
    verdicts: list[Verdict]


def hide(table: Table, hider: Creature, attempt: Attempt, observers: list[Creature] | None = None) -> Hiding:
    """A new Stealth total is a new attempt. Without one, those whom it gave itself away to know where it is."""
    told = hider.revealed_to if attempt.stealth is None else frozenset()
    if attempt.stealth is None:
        attempt = attempt._replace(stealth=hider.stealth, still=attempt.still or "still" in hider.conditions)
    watching = table.board.enemies_of(hider) if observers is None else observers
    return Hiding(hider, attempt, [judge(Look(*table, it, hider), attempt, it.name in told) for it in watching])
