"""Riders, who go where their mounts do."""

from collections.abc import Sequence
from dataclasses import replace

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError, ErrorCode
from cover_cli.model.keywords import name_key, unknown_word_error


def seat_riders(creatures: Sequence[Creature]) -> tuple[Creature, ...]:
    """With each rider on its mount. One that is dead, or whose mount is, is on the ground where that was."""
    named = (
        {name_key(it.name): it for it in creatures} if any(it.riding for it in creatures) else {}
    )

    def on_its_mount(rider: Creature) -> Creature:
        mount = named.get(name_key(rider.riding or ""))
        if mount is None:
            raise unknown_word_error(
                rider.riding or "",
                [it.name for it in creatures],
                "mount",
                rider.where,
                code=ErrorCode.UNKNOWN_CREATURE,
            )
        if mount.riding or mount.size_rank <= rider.size_rank:
            message = f"{rider.name} cannot ride {mount.name}. A mount is at least a size larger, and rides nothing."
            raise CoverError(message, rider.where)
        if rider.has(Condition.DEAD) or mount.has(Condition.DEAD):
            return replace(rider.moved_to(mount.place), riding=None)
        return rider.seated_on(mount)

    return tuple(on_its_mount(it) if it.riding else it for it in creatures)
