"""The ground that a drawing shows, and what lies under the creatures and terrain that are drawn on top of it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

from cover_cli.formats.creature_keys import with_keys
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import Meaning
from cover_cli.formats.legend.nouns import footing_in
from cover_cli.formats.legend.terrain import Surface
from cover_cli.model.battlemap import Layout, Source
from cover_cli.model.creatures import Creature
from cover_cli.model.english import listed
from cover_cli.model.heights import UNSTATED, Floor, Ground, Patch
from cover_cli.model.keywords import unknown_word_error
from cover_cli.model.kinds import WALL
from cover_cli.model.shapes import blocks_of, connected_cells
from cover_cli.model.squares import Cell, square_name

_FLOOR = Surface("floor", 0)


class Underlay:
    def __init__(
        self, drawn: Layout, meanings: Mapping[str, Meaning], source: Source, report: FindingLog
    ) -> None:
        """`drawn` has the symbols as they were written."""
        self._drawn, self._meanings, self._source, self._report = drawn, meanings, source, report
        self._surfaces = {
            cell: meaning.scenery.surface or _FLOOR
            for symbol, meaning in meanings.items()
            if meaning.scenery and _shows_the_ground(meaning)
            for cell in drawn.tiles_of(symbol)
        }

    def under_all(self) -> dict[Cell, Surface]:
        """A covered square takes the level that shows round it, and where several do, the commonest with a warning."""
        covering = {
            symbol: it
            for symbol, it in self._meanings.items()
            if not (_shows_the_ground(it) or _is_endless(it))
        }
        patches = [
            (symbol, it)
            for symbol in covering
            for it in connected_cells(list(self._drawn.tiles_of(symbol)), self._drawn.grid)
        ]
        doubted: set[str] = set()
        while patches:
            found = [(symbol, patch, self._round(patch)) for symbol, patch in patches]
            is_stuck = not any(round_it for _, _, round_it in found)
            patches = [
                (symbol, patch) for symbol, patch, round_it in found if not (round_it or is_stuck)
            ]
            for symbol, patch, round_it in found:
                if round_it or is_stuck:
                    stated = self._stated(covering[symbol], round_it)
                    surface = stated or max(
                        round_it, key=lambda it: (round_it[it], -abs(it.elevation)), default=_FLOOR
                    )
                    if (
                        not stated
                        and len({it.elevation for it in round_it}) > 1
                        and symbol not in doubted
                    ):
                        doubted.add(symbol)
                        self._ask(symbol, patch[0], surface, round_it)
                    self._surfaces.update(dict.fromkeys(patch, surface))
        return self._surfaces

    def _round(self, patch: list[Cell]) -> Counter[Surface]:
        beside = (it for cell in patch for it in self._drawn.grid.across(cell))
        return Counter(self._surfaces[cell] for cell in beside if cell in self._surfaces)

    def _stated(self, meaning: Meaning, round_it: Counter[Surface]) -> Surface | None:
        known = [
            *round_it,
            *filter(None, (it.scenery and it.scenery.surface for it in self._meanings.values())),
        ]
        if "elevation" in meaning.keys:
            below = [it for it in round_it if it.elevation <= meaning.keys["elevation"]]
            level = next(
                (
                    it
                    for it in known
                    if it.elevation == meaning.keys["elevation"] and it in round_it
                ),
                None,
            )
            return level or max(below, key=round_it.__getitem__, default=None)
        word = footing_in(meaning.text)
        named = [it for it in (*known, _FLOOR, _FLOOR._replace(name="ground")) if it.name == word]
        if not named and meaning.must_stand_on:
            raise unknown_word_error(
                word or "",
                [it.name for it in (*known, _FLOOR)],
                "ground to stand on",
                meaning.where,
            )
        return (
            named[0]._replace(name=_FLOOR.name)
            if named and not named[0].elevation
            else next(iter(named), None)
        )

    def _ask(self, symbol: str, cell: Cell, taken: Surface, round_it: Counter[Surface]) -> None:
        names = listed([f"`on {it.name}`" for it in round_it], last=" or ")
        message = f"it is unclear what '{symbol}' at {square_name(cell)} stands on, and it is taken to be the {taken.name}."
        advice = f"Add {names} to its legend line" + (
            "." if self._meanings[symbol].scenery else ", or an elevation."
        )
        self._report.warn("unclear-text", f"{message} {advice}", self._source.of_cell(cell))


def _shows_the_ground(meaning: Meaning) -> bool:
    return bool(meaning.scenery and (meaning.scenery.surface or not meaning.scenery.kind))


def _is_endless(meaning: Meaning) -> bool:
    """What a wall with no top stands on makes no difference."""
    return bool(
        meaning.scenery and meaning.scenery.kind is WALL and meaning.scenery.extent == UNSTATED
    )


def with_surfaces(
    layout: Layout, creatures: list[Creature], surfaces: Mapping[Cell, Surface]
) -> tuple[Layout, list[Creature]]:
    cells = defaultdict(list)
    for cell, surface in surfaces.items():
        cells[surface].append(cell)
    for deck in [it for it in cells if it.is_overhead]:
        for patch in connected_cells(cells.pop(deck), layout.grid):
            # The lowest ground beside a bridge runs on under it.
            beside = (surfaces.get(it, _FLOOR) for cell in patch for it in layout.grid.across(cell))
            below = min(
                (it for it in beside if not it.is_overhead),
                key=lambda it: it.elevation,
                default=_FLOOR,
            )
            below = below if below.elevation < deck.elevation else _FLOOR
            cells[below] += patch
            cells[deck] += patch if below.elevation < deck.elevation else []
    parts = [
        (it, block)
        for it, own in cells.items()
        if it.elevation or it.is_overhead
        for block in blocks_of(own)
    ]
    ground = Ground(
        Patch(block, it.elevation, it.name) for it, block in parts if not it.is_overhead
    )
    floors = tuple(Floor(block, it.elevation, it.name) for it, block in parts if it.is_overhead)

    def standing(creature: Creature) -> Creature:
        surface = surfaces.get(creature.cell, _FLOOR)
        if not creature.follows_ground:
            return creature
        if surface.is_overhead:
            return with_keys(creature, {"elevation": surface.elevation})
        return replace(
            creature, elevation=ground.under(layout.grid.footprint(creature.cell, creature.span))
        )

    return layout._replace(ground=ground, floors=floors), list(map(standing, creatures))
