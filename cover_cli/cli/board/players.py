"""The players' board, which follows the DM's saved fight.

It draws what `show --as` does, and nothing that it says comes from the rest of the map.
"""

from dataclasses import replace
from typing import NamedTuple

from cover_cli.cli.board.display import Display
from cover_cli.fight.following import Following
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.layout import blank_layout
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.queries.request import Request, context_for
from cover_cli.queries.show import MapOverview, lit_plan_for_overview, show
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import View
from cover_cli.render.sheets.show import show_sheet


class _Perception(NamedTuple):
    """The board as it stands, and what the viewer perceives of it."""

    context: RulingContext
    overview: MapOverview


class PlayersBoard(Display):
    """The map as one creature or side perceives it. Nothing can be changed from here."""

    hints = "Tab next  +/- zoom  </> storey  q quits"

    def __init__(self, following: Following, viewer: str, screen: Screen) -> None:
        """Show a fight as `viewer`, the name of a creature or a side, perceives it."""
        self._following = following
        self._viewer = viewer
        following.catch_up()
        self._perception = self._perceive()
        super().__init__(following.map, screen, [observer.cell for observer in self._observers])
        self._update_level_and_words()

    @property
    def _observers(self) -> tuple[Creature, ...]:
        return self._perception.overview.observers if self._perception else ()

    def _perceive(self) -> _Perception | None:
        """Return what the viewer perceives, or None if the viewer is not on the board."""
        try:
            context = context_for(self._following.map, Request())
            return _Perception(context, show(context, self._viewer))
        except CoverError:
            # The error's message could name anyone, so it is not shown.
            return None

    def catch_up(self) -> bool:
        """Take in any changes that the DM has made, and return whether there were some."""
        grid_before = self._following.map.grid
        observers_before = self._observers
        if not self._following.catch_up():
            return False
        self._perception = self._perceive()
        if self._following.map.grid != grid_before:
            self.open_on(self._following.map, [])
        self._update_level_and_words()
        changed = [observer for observer in self._observers if observer not in observers_before]
        self.viewport.bring_in([observer.cell for observer in changed])
        return True

    def _update_level_and_words(self) -> None:
        levels = self.levels()
        if self.level not in levels:
            self.level = levels[0]
        notes = []
        if self._perception is None:
            notes.append(safe_text(f"Waiting for {quoted(self._viewer)} to be on the board."))
        if self._following.is_behind:
            notes.append(safe_text("The DM's fight cannot be read just now."))
        self.say(Sheet(lines=notes))

    def levels(self) -> list[Level]:
        """Return the levels that the viewer's creatures are on."""
        if self._perception is None:
            return [ON_THE_GROUND]
        return list(self._perception.overview.observer_levels)

    def sheet_in(self, view: View) -> Sheet:
        """Return what the viewer perceives of a part of the map."""
        if self._perception is None:
            return _blank_sheet(view)
        overview = replace(self._perception.overview, level=self.level)
        lit_plan = lit_plan_for_overview(self._perception.context, overview, view.window)
        return show_sheet(overview, lit_plan, view, self.screen)


def _blank_sheet(view: View) -> Sheet:
    """Return a picture that has rulers and nothing else."""
    empty_map = BattleMap(blank_layout(view.grid))
    return Sheet([[Picture(FloorPlan(empty_map), view, [], known_cells=())]])
