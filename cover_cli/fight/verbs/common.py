"""The slots that many verbs have, and the way to do one edit to several creatures."""

from collections.abc import Callable, Sequence

from cover_cli.fight.grammar.fillers import CREATURE, GROUP, NAME
from cover_cli.fight.grammar.forms import Slot, marked
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError
from cover_cli.queries.edits.basic_edits import EditResult
from cover_cli.queries.naming.creature_names import names_with_sides_spread

WHO = Slot("who", CREATURE)
"""This is the one creature that a line is about."""
WHO_ALL = Slot("who", GROUP, repeats=True)
"""These are the creatures or sides that a line is about."""
ACTOR = marked("actor", NAME, "by", "with")
"""This is whoever does something to a door, say, which picks the nearest one."""
DOER = marked("actor", NAME, "by", "with", is_used=False)
"""This is whoever does something to another, as in `lia kills g2`. No ruling turns on it."""


def for_each(edit: Callable[..., EditResult]) -> Callable[..., EditResult]:
    """Return an edit to one creature as an edit to several creatures or sides.

    A side's member is passed over if the edit cannot be made to it, unless that goes for them all.
    """

    def edit_each(battlemap: BattleMap, who: str | Sequence[str], **values: object) -> EditResult:
        messages = []
        for typed in [who] if isinstance(who, str) else who:
            names = names_with_sides_spread(battlemap, [typed])
            refusals = []
            for name in names:
                try:
                    battlemap, message = edit(battlemap, name, **values)
                    messages.append(message)
                except CoverError as error:
                    refusals.append(error)
            if len(refusals) == len(names):
                raise refusals[0]
        return EditResult(battlemap, " ".join(dict.fromkeys(messages)))

    return edit_each
