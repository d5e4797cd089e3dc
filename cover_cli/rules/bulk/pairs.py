"""The tiers of many pairs of creatures, which are those that `tier_of` gives for each.

Two shortcuts prove total cover, where the gate allows them: a single wall may cut right between a
pair, or the pair may have had total cover the other way round.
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
    """Return the target's cover for each pair of an attacker and a target."""
    # Creatures are numbered by identity, because hashing all of a creature's fields is slow.
    creatures = {id(creature): creature for pair in pairs for creature in pair}
    number_of = {identity: number for number, identity in enumerate(creatures)}
    numbered_pairs = [(number_of[id(one)], number_of[id(other)]) for one, other in pairs]
    shortcuts = allowed(board, options, creatures.values())

    are_walled_off = [False] * len(pairs)
    if Shortcut.WALLED_OFF in shortcuts and len(pairs) > 1:
        spaces = [board.space(creature) for creature in creatures.values()]
        are_walled_off = partitioned(board.scene.index, spaces, numbered_pairs, _always_seals)

    total_by_mirroring: set[tuple[int, int]] = set()
    tiers = []
    for index in track(range(len(pairs))):
        if are_walled_off[index] or numbered_pairs[index] in total_by_mirroring:
            tiers.append(Tier.TOTAL)
            continue
        attacker, target = pairs[index]
        tier = tier_of(board, options, attacker, target)
        tiers.append(tier)
        if tier == Tier.TOTAL and Shortcut.MIRRORED in shortcuts:
            attacker_number, target_number = numbered_pairs[index]
            total_by_mirroring.add((target_number, attacker_number))
    return tiers


def _always_seals(kind: Kind) -> bool:
    """Return whether a kind stops every sightline that touches it, wherever the two ends are."""
    return kind.grade == TOTAL and not kind.is_conditional
