"""The height of the ground in a drawing whose legend has ledges, pits or bridges.

A cell holds one symbol, so a creature or a crate hides the ground that it is on. It stands on
whatever its legend entry says (`on the ledge`). Failing that, it stands on the commonest surface
that shows beside it, with a warning if those surfaces differ in height.

    LLL...      L is a ledge.
    LAL.B.      A is on the ledge, and B is on the floor.
    LLLC..      C has ledge on one side and floor on two, so it is on the floor, with a warning.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cover_cli.formats.creature_changes import with_keys
from cover_cli.formats.drawn_symbols import DrawnSymbols
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meaning import Meaning, Surface
from cover_cli.model.creatures import Creature
from cover_cli.model.english import listed, quoted
from cover_cli.model.grid import Grid
from cover_cli.model.heights import UNSTATED_EXTENT, Floor, Ground, Patch
from cover_cli.model.kinds import WALL
from cover_cli.model.layout import Layout
from cover_cli.model.shapes import blocks_from_cells, connected_cells
from cover_cli.model.squares import Cell, square_name

_PLAIN_FLOOR = Surface("floor", elevation=0)
_PLAIN_GROUND = Surface("ground", elevation=0)


class _HiddenPatch(NamedTuple):
    """Connected cells of one symbol that does not show what it stands on."""

    symbol: str
    cells: list[Cell]


def needs_surfaces(symbols: DrawnSymbols) -> bool:
    """Return whether a drawing has ground off the zero level, or says what something stands on."""
    if any(surface.elevation for surface in _drawn_surfaces(symbols)):
        return True
    return any(meaning.stands_on for meaning in symbols.meanings.values())


def _drawn_surfaces(symbols: DrawnSymbols) -> list[Surface]:
    """Return the surfaces, such as ledges, pits and bridges, that a drawing's symbols stand for."""
    surfaces = []
    for meaning in symbols.meanings.values():
        if meaning.scenery and meaning.scenery.surface:
            surfaces.append(meaning.scenery.surface)
    return surfaces


class SurfaceFinder:
    """Works out which surface is under each cell of a drawing."""

    def __init__(self, symbols: DrawnSymbols, log: FindingLog) -> None:
        self._symbols = symbols
        self._log = log
        self._drawn_surfaces = _drawn_surfaces(symbols)
        self._surfaces: dict[Cell, Surface] = {}
        self._symbols_warned_of: set[str] = set()

    def find(self) -> dict[Cell, Surface]:
        """Return the surface of each cell that is drawn, except for walls that have no top."""
        hidden_patches = []
        for symbol, meaning in self._symbols.meanings.items():
            if surface := _surface_shown_by(meaning):
                self._surfaces.update(dict.fromkeys(self._symbols.cells_of(symbol), surface))
            elif not _is_endless_wall(meaning):
                for cells in self._symbols.patches_of(symbol):
                    hidden_patches.append(_HiddenPatch(symbol, cells))

        while hidden_patches:
            hidden_patches = self._settle_outermost(hidden_patches)
        return self._surfaces

    def _settle_outermost(self, patches: list[_HiddenPatch]) -> list[_HiddenPatch]:
        """Settle the patches that have a known surface beside them, and return the others.

        A creature in a ring of crates thus waits until the crates are settled. If no patch has a
        known surface beside it, waiting cannot help, and all of them are settled.
        """
        # All are surveyed before any is settled, so that none sways another in the same round.
        surveys = [(patch, self._surfaces_beside(patch.cells)) for patch in patches]
        is_stuck = not any(beside for _, beside in surveys)
        waiting = []
        for patch, beside in surveys:
            if beside or is_stuck:
                surface = self._surface_under(patch, beside)
                self._surfaces.update(dict.fromkeys(patch.cells, surface))
            else:
                waiting.append(patch)
        return waiting

    def _surfaces_beside(self, cells: list[Cell]) -> Counter[Surface]:
        """Count the sides of some cells by the surface that is known to lie beyond each."""
        grid = self._symbols.grid
        surfaces = []
        for cell in cells:
            for neighbour in grid.across(cell):
                if neighbour in self._surfaces:
                    surfaces.append(self._surfaces[neighbour])
        return Counter(surfaces)

    def _surface_under(self, patch: _HiddenPatch, beside: Counter[Surface]) -> Surface:
        """Return the surface that the legend puts a patch on, or else the commonest beside it."""
        meaning = self._symbols.meanings[patch.symbol]
        if "elevation" in meaning.keys:
            stated = _surface_at_or_below(meaning.keys["elevation"], beside)
        else:
            stated = self._surface_named_by(meaning, beside)
        if stated:
            return stated

        def likelihood(surface: Surface) -> tuple[int, float]:
            # Of two that are equally common, the one nearer the zero level is taken.
            return beside[surface], -abs(surface.elevation)

        guess = max(beside, key=likelihood, default=_PLAIN_FLOOR)
        elevations = {surface.elevation for surface in beside}
        if len(elevations) > 1:
            self._warn_of_guess(patch, guess, beside)
        return guess

    def _surface_named_by(self, meaning: Meaning, beside: Counter[Surface]) -> Surface | None:
        """Return the surface that words such as `on the ledge` name, or None if they name none.

        Of several with that name, one that is beside the patch is preferred. An unknown name gets a
        warning.
        """
        if meaning.stands_on is None:
            return None
        name = meaning.stands_on.lower()
        candidates = [*beside, *self._drawn_surfaces, _PLAIN_FLOOR]
        for surface in [*candidates, _PLAIN_GROUND]:
            if surface.name != name:
                continue
            if surface.elevation == 0:
                return surface._replace(name=_PLAIN_FLOOR.name)
            return surface
        names = listed(list(dict.fromkeys(surface.name for surface in candidates)), last=" or ")
        message = (
            f"{quoted(name)} is no ground to stand on here, so it does not count. "
            f"Name the {names}, give an elevation, or put `note:` before it."
        )
        self._log.warn("unclear-text", message, meaning.where)
        return None

    def _warn_of_guess(self, patch: _HiddenPatch, guess: Surface, beside: Counter[Surface]) -> None:
        """Warn that what a patch stands on is a guess, unless its symbol has had that warning."""
        if patch.symbol in self._symbols_warned_of:
            return
        self._symbols_warned_of.add(patch.symbol)

        choices = listed([f"`on {surface.name}`" for surface in beside], last=" or ")
        if self._symbols.meanings[patch.symbol].scenery:
            advice = f"Add {choices} to its legend line."
        else:
            advice = f"Add {choices} to its legend line, or an elevation."
        cell = patch.cells[0]
        token = self._symbols.tokens[patch.symbol]
        message = (
            f"it is unclear what '{token}' at {square_name(cell)} stands on, "
            f"and it is taken to be the {guess.name}. {advice}"
        )
        self._log.warn("unclear-text", message, self._symbols.source.of_cell(cell))


def _surface_shown_by(meaning: Meaning) -> Surface | None:
    """Return the surface that a symbol draws, or None if it is a creature or terrain on one."""
    scenery = meaning.scenery
    if scenery is None:
        return None
    if scenery.surface:
        return scenery.surface
    return _PLAIN_FLOOR if scenery.kind is None else None


def _is_endless_wall(meaning: Meaning) -> bool:
    """Return whether a symbol is a wall with no top, so that its footing makes no difference."""
    scenery = meaning.scenery
    return scenery is not None and scenery.kind is WALL and scenery.extent == UNSTATED_EXTENT


def _surface_at_or_below(elevation: float, beside: Counter[Surface]) -> Surface | None:
    """Return a surface at exactly this elevation, or else the commonest below it, or else None."""
    for surface in beside:
        if surface.elevation == elevation:
            return surface
    below = [surface for surface in beside if surface.elevation < elevation]
    return max(below, key=lambda surface: beside[surface], default=None)


def layout_with_surfaces(layout: Layout, surfaces: Mapping[Cell, Surface]) -> Layout:
    """Return a layout whose ground and overhead floors are the surfaces of its cells."""
    ground_cells: dict[Surface, list[Cell]] = defaultdict(list)
    overhead_cells: dict[Surface, list[Cell]] = defaultdict(list)
    for cell, surface in surfaces.items():
        if surface.is_overhead:
            overhead_cells[surface].append(cell)
        else:
            ground_cells[surface].append(cell)

    floors = []
    for bridge, cells in overhead_cells.items():
        raised_cells = []
        for connected in connected_cells(cells, layout.grid):
            beneath = _ground_under_bridge(bridge, connected, surfaces, layout.grid)
            ground_cells[beneath] += connected
            # A bridge with no room under it is only ground.
            if beneath.elevation < bridge.elevation:
                raised_cells += connected
        for block in blocks_from_cells(raised_cells):
            floors.append(Floor(block, bridge.elevation, bridge.name))

    patches = []
    for surface, cells in ground_cells.items():
        # The ground is at 0 wherever no patch says otherwise.
        if surface.elevation != 0:
            for block in blocks_from_cells(cells):
                patches.append(Patch(block, surface.elevation, surface.name))
    return layout._replace(ground=Ground(patches), floors=tuple(floors))


def _ground_under_bridge(
    bridge: Surface, cells: list[Cell], surfaces: Mapping[Cell, Surface], grid: Grid
) -> Surface:
    """Return the lowest ground beside a bridge's cells, or plain floor if none is below it."""
    ground_beside = []
    for cell in cells:
        for neighbour in grid.across(cell):
            surface = surfaces.get(neighbour, _PLAIN_FLOOR)
            if not surface.is_overhead:
                ground_beside.append(surface)
    lowest = min(ground_beside, key=lambda surface: surface.elevation, default=_PLAIN_FLOOR)
    return lowest if lowest.elevation < bridge.elevation else _PLAIN_FLOOR


def standing_on_surface(
    creature: Creature, layout: Layout, surfaces: Mapping[Cell, Surface]
) -> Creature:
    """Return a creature on its bridge, or on the highest ground under it.

    One that was given an elevation keeps it. The layout must come from `layout_with_surfaces`.
    """
    if not creature.follows_ground:
        return creature
    surface = surfaces.get(creature.cell, _PLAIN_FLOOR)
    if surface.is_overhead:
        # This also stops it following the ground, which would drop it off the bridge.
        return with_keys(creature, {"elevation": surface.elevation})
    footprint = layout.grid.footprint(creature.cell, creature.span)
    return replace(creature, elevation=layout.ground.under(footprint))
