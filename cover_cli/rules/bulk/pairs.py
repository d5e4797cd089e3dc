"""The tiers of many pairs of creatures: what `tier_of` gives, by the shortcuts that the gate
allows.
"""

from collections.abc import Sequence

from cover_cli.geometry.bulk.partitions import partitioned
from cover_cli.model.creatures import Creature
from cover_cli.model.kinds import Kind
from cover_cli.model.scales import TOTAL
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.gate import ProgressTracker, Shortcut, allowed
from cover_cli.rules.cover.decision import tier_of
from cover_cli.rules.options import RuleOptions


def tiers_of(
    board: Board,
    options: RuleOptions,
    pairs: Sequence[tuple[Creature, Creature]],
    track: ProgressTracker = iter,
) -> list[Tier]:
    shortcuts = allowed(board, options, {id(it): it for pair in pairs for it in pair}.values())
    is_worth_it = Shortcut.WALLED_OFF in shortcuts and len(pairs) > 1
    walled_off = _walled_off(board, pairs) if is_worth_it else [False] * len(pairs)
    mirrors = Shortcut.MIRRORED in shortcuts
    sealed: set[tuple[int, int]] = set()
    tiers = []
    for number in track(range(len(pairs))):
        attacker, target = pairs[number]
        is_total = walled_off[number] or (id(target), id(attacker)) in sealed
        tiers.append(Tier.TOTAL if is_total else tier_of(board, options, attacker, target))
        if mirrors and tiers[-1] == Tier.TOTAL and not walled_off[number]:
            sealed.add((id(attacker), id(target)))
    return tiers


def _walled_off(board: Board, pairs: Sequence[tuple[Creature, Creature]]) -> list[bool]:
    creatures = {id(creature): creature for pair in pairs for creature in pair}
    places = {key: number for number, key in enumerate(creatures)}
    numbered = [(places[id(a)], places[id(b)]) for a, b in pairs]
    spaces = list(map(board.space, creatures.values()))
    return partitioned(board.scene.index, spaces, numbered, _always_seals)


def _always_seals(kind: Kind) -> bool:
    return kind.grade == TOTAL and not kind.is_conditional
