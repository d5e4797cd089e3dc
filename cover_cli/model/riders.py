"""Putting riders on their mounts.

A rider goes wherever its mount does. A mount must be at least one size larger than its rider, and
must not itself be riding. If either is dead, the rider falls off where the mount is.
"""

from collections.abc import Sequence
from dataclasses import replace

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import name_key, unknown_word_error


def seat_riders(creatures: Sequence[Creature]) -> tuple[Creature, ...]:
    """Return the creatures in the same order, with each rider moved onto its mount.

    Raises a `CoverError` if a mount is not among the creatures, or cannot carry its rider.
    """
    if not any(creature.riding for creature in creatures):
        return tuple(creatures)

    by_name = {name_key(creature.name): creature for creature in creatures}
    seated = []
    for creature in creatures:
        if not creature.riding:
            seated.append(creature)
            continue
        mount = by_name.get(name_key(creature.riding))
        if mount is None:
            names = [other.name for other in creatures]
            raise unknown_word_error(
                creature.riding, names, "mount", creature.where, code=ErrorCode.UNKNOWN_CREATURE
            )
        seated.append(_with_mount(creature, mount))
    return tuple(seated)


def _with_mount(rider: Creature, mount: Creature) -> Creature:
    """Return the rider on its mount, or dismounted at the mount's feet if either is dead."""
    if mount.riding or mount.size_rank <= rider.size_rank:
        raise CoverError(
            f"{rider.name} cannot ride {mount.name}."
            " A mount is at least a size larger, and rides nothing.",
            rider.where,
        )
    if rider.has(Condition.DEAD) or mount.has(Condition.DEAD):
        return replace(rider.moved_to(mount.place), riding=None)
    return rider.seated_on(mount)
