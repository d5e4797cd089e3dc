"""Two maps, or one under two sets of rules. Creatures are matched by name."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Generic, TypeVar

from cover_cli.model import limits
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell
from cover_cli.model.tiers import Tier
from cover_cli.queries.context import RulingContext
from cover_cli.queries.diff.obstacles import ChangedSite, CoverChange, sites
from cover_cli.queries.heat import heat
from cover_cli.queries.matrix import matrix_of
from cover_cli.queries.see import Sight
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.perception.sight import SightCheck

T = TypeVar("T")
S = TypeVar("S")


@dataclass(frozen=True)
class Difference(Generic[S, T]):
    subject: S
    before: T
    after: T


Two = tuple[Creature, Creature]


@dataclass(frozen=True)
class Diff:
    changes: tuple[CoverChange, ...] = ()
    """Of cover: between creatures, and then between the squares of each of `obstacles`."""
    bonus_changes: tuple[Difference[Two, int | None], ...] = ()
    """To AC, where the cover is the same."""
    sight_changes: tuple[Difference[Two, Sight], ...] = ()
    added: tuple[Creature, ...] = ()
    removed: tuple[Creature, ...] = ()
    """The dead count as absent."""
    moved: tuple[Difference[str, Creature], ...] = ()
    """Or given another size."""
    obstacles: tuple[ChangedSite, ...] = ()
    squares: tuple[Difference[Cell, Tier | None], ...] = ()
    """Whose cover from `attackers` changed; `None` where nobody can stand."""
    attackers: tuple[Creature, ...] = ()
    level: Level = field(default=ON_THE_GROUND, repr=False)
    grids: tuple[str, str] | None = None
    """Their sizes, if those differ."""

    @property
    def differs(self) -> bool:
        rulings = self.changes, self.bonus_changes, self.sight_changes, self.obstacles, self.squares
        return any((*rulings, self.added, self.removed, self.moved, self.grids))


def diff(
    old: RulingContext,
    new: RulingContext,
    attacker_names: Sequence[str] = (),
    level_name: str | None = None,
    with_terrain: bool = False,
    track: ProgressTracker = iter,
) -> Diff:
    """The squares near changed obstacles are compared if that is asked for, or no two creatures are in both."""
    was, now = (
        {it.name: it for it in table.map.creatures if not it.has(Condition.DEAD)}
        for table in (old, new)
    )
    both = [name for name in now if name in was]
    grids = [
        f"{it.map.width} by {it.map.height} {it.map.grid.shape.replace('square', 'squares')}"
        for it in (old, new)
    ]
    is_alike = old.map.grid.shape == new.map.grid.shape
    if (attacker_names or with_terrain) and not is_alike:
        raise CoverError(
            f"the cells of {grids[0]} and {grids[1]} do not match. Leave out --from and --terrain."
        )

    names = _worth_ruling(old, new, both)
    before, after = ([(own[a], own[b]) for a, b in names] for own in (was, now))
    ruled = list(
        zip(matrix_of(old, before, track).pairs, matrix_of(new, after, track).pairs, strict=True)
    )
    sights = (
        (after[n], _sight(old, before[n]), _sight(new, after[n])) for n in track(range(len(names)))
    )
    found = (
        sites(old, new, track)
        if is_alike and (with_terrain or (len(both) < 2 and not attacker_names))
        else []
    )
    attackers, level, squares = _squares(old, new, attacker_names, level_name, track)
    return Diff(
        changes=(
            *(
                CoverChange(b.attacker, b.target, a.cover, b.cover)
                for a, b in ruled
                if a.cover != b.cover
            ),
            *(change for site in found for change in site.changes),
        ),
        bonus_changes=tuple(
            Difference((b.attacker, b.target), a.ac_bonus, b.ac_bonus)
            for a, b in ruled
            if a.cover == b.cover and a.ac_bonus != b.ac_bonus
        ),
        sight_changes=tuple(Difference(*it) for it in sights if it[1] != it[2]),
        added=tuple(it for name, it in now.items() if name not in was),
        removed=tuple(it for name, it in was.items() if name not in now),
        moved=tuple(
            Difference(it, was[it], now[it])
            for it in both
            if _standing(was[it]) != _standing(now[it])
        ),
        obstacles=tuple(found),
        squares=squares,
        attackers=attackers,
        level=level,
        grids=None if grids[0] == grids[1] else (grids[0], grids[1]),
    )


def _worth_ruling(old: RulingContext, new: RulingContext, both: list[str]) -> list[tuple[str, str]]:
    """If only unlit creatures differ, a pair can have changed only with one of those on the way. Otherwise, any can."""
    limits.DIFF_CREATURES.check(len(both), None)
    pairs, changed = list(permutations(both, 2)), set(old.map.creatures) ^ set(new.map.creatures)
    if _setting(old) != _setting(new) or any(it.light for it in changed):
        return pairs
    grid, cells = new.map.grid, {it.name: new.map.cells_of(it) for it in new.map.creatures}
    spaces = [Block.around(grid, new.map.cells_of(it), 1) for it in changed]
    return [
        (a, b)
        for a, b in pairs
        if any(map(Block.around(grid, cells[a] + cells[b]).overlaps, spaces))
    ]


def _setting(table: RulingContext) -> tuple[object, ...]:
    """All but the creatures, without its places in a file."""
    layout = table.map.layout
    plans = [
        (it.tiles, [feature._replace(where=None) for feature in it.features]) for it in layout.plans
    ]
    levels = layout.ground, layout.stairs, [it[:2] for it in (*layout.floors, *layout.storeys)]
    return (
        table.options,
        table.map.grid,
        table.map.lamps,
        table.map.light,
        table.map.diagonals,
        plans,
        levels,
    )


def _standing(creature: Creature) -> tuple[object, ...]:
    return creature.place, creature.size


def _sight(table: RulingContext, pair: Two) -> Sight:
    look = SightCheck(*table, *pair)
    return list(Sight)[look.best.obscured] if look.sees else Sight.UNSEEN


def _squares(
    old: RulingContext,
    new: RulingContext,
    attacker_names: Sequence[str],
    level_name: str | None,
    track: ProgressTracker,
) -> tuple[tuple[Creature, ...], Level, tuple[Difference[Cell, Tier | None], ...]]:
    if not attacker_names:
        return (), ON_THE_GROUND, ()
    before, after = (heat(table, attacker_names, None, level_name, track) for table in (old, new))
    both = (cell for cell in new.map.grid.cells() if old.map.grid.holds(cell))
    squares = (
        Difference(cell, before.cover[cell[1]][cell[0]], after.cover[cell[1]][cell[0]])
        for cell in both
    )
    return after.attackers, after.level, tuple(it for it in squares if it.before != it.after)
