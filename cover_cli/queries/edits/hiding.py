"""Who is hidden from whom, as a fight goes on."""

from dataclasses import replace

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import listed
from cover_cli.model.errors import CoverError
from cover_cli.queries.edits import edits
from cover_cli.queries.edits.edits import Changed
from cover_cli.queries.hide import Hiding
from cover_cli.queries.naming.names import by_name, resident_named, side_named
from cover_cli.rules.board import Board
from cover_cli.rules.options import options_of
from cover_cli.rules.perception.hiding import spotters


def reveal(battlemap: BattleMap, words: list[str]) -> Changed:
    hider = resident_named(battlemap, words[0])
    if not hider.has(Condition.HIDDEN):
        raise CoverError(
            f"{hider.name} is not hidden. `hide {words[0]} 15` hides it with a Stealth total of 15."
        )
    named = (
        word for word in words[1:] if word.lower() != "to" or by_name(battlemap.creatures, word)
    )
    told = [
        it
        for word in named
        for it in side_named(battlemap, word) or [resident_named(battlemap, word)]
    ]
    if told:
        return given_away(battlemap, hider, told)
    if words[1:]:
        raise CoverError("say who finds out. Try: reveal rogue to g2")
    return unhidden(battlemap, hider), f"{hider} is no longer hidden."


def unhidden(battlemap: BattleMap, hider: Creature) -> BattleMap:
    return edits.swapped(
        battlemap, hider, replace(hider.losing(Condition.HIDDEN, Condition.LURKING), stealth=None)
    )


def given_away(battlemap: BattleMap, hider: Creature, told: list[Creature]) -> Changed:
    names = [creature.name for creature in told]
    after = replace(hider, revealed_to=hider.revealed_to.union(names))
    return edits.swapped(
        battlemap, hider, after
    ), f"{hider.name} gives its place away to {listed(names)}."


def attempted(battlemap: BattleMap, hiding: Hiding) -> Changed:
    hider = next(it for it in battlemap.creatures if it == hiding.hider)
    if hiding.has_failed:
        return unhidden(battlemap, hider), f"{hider.name} fails to hide."
    after = hider.losing(Condition.STILL, Condition.LURKING).gaining(Condition.HIDDEN)
    after = after.gaining(*[Condition.STILL] * hiding.still, *[Condition.LURKING] * hiding.allowed)
    after = replace(after, stealth=hiding.stealth, revealed_to=frozenset())
    still = ", keeping still until it moves" * hiding.still
    return edits.swapped(
        battlemap, hider, after
    ), f"{hider.name} hides with a Stealth total of {hiding.stealth}{still}."


def attacked(battlemap: BattleMap, hider: Creature, target: Creature) -> Changed:
    if options_of(battlemap).rules.edition.attacking_ends_hiding:
        return unhidden(battlemap, hider), f"{hider.name} is no longer hidden."
    return given_away(battlemap, hider, [target])


def spotted(before: BattleMap, after: BattleMap) -> Changed:
    """Each hider revealed to whoever now sees it. Two who have not changed, in unchanged surroundings, are left be."""
    hiders = [it for it in after.creatures if it.has(Condition.HIDDEN)]
    board, said = Board(after), ""
    changed = set(after.creatures) - set(before.creatures)
    is_all_new = (after.layout, after.lamps, after.rules) != (
        before.layout,
        before.lamps,
        before.rules,
    )
    is_all_new |= any(it.light for it in set(after.creatures) ^ set(before.creatures))
    for hider in hiders:
        among = (
            it for it in board.enemies_of(hider) if is_all_new or hider in changed or it in changed
        )
        if found := spotters(board, options_of(after), hider, among):
            after = given_away(after, hider, found)[0]
            said += f" {hider.name} is seen by {listed([it.name for it in found])}."
    return after, said
