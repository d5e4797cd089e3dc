"""The players' board. It draws what `show --as` does, and nothing that it says comes from the rest of the map."""

from dataclasses import replace

from cover_cli.cli.board.display import Display
from cover_cli.fight.following import Following
from cover_cli.model.battlemap import BattleMap, Layout
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import FLOOR
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.queries.request import Request, context_for
from cover_cli.queries.show import MapOverview, levels_of_view, scenery_shown, show
from cover_cli.render.picture.sheet import Picture, Sheet
from cover_cli.render.picture.text import plain
from cover_cli.render.picture.view import Screen, View
from cover_cli.render.sheets.maps import show_sheet


class PlayersBoard(Display):
    hints = "Tab next  +/- zoom  </> storey  q quits"

    def __init__(self, following: Following, viewer: str, screen: Screen) -> None:
        self._following, self._viewer = following, viewer
        following.catch_up()
        self._seen = self._perceived()
        super().__init__(
            following.map,
            screen,
            [it.cell for it in self._seen[1].observers] if self._seen else [],
            ON_THE_GROUND,
        )
        self._settle()

    def _perceived(self) -> tuple[RulingContext, MapOverview] | None:
        try:
            table = context_for(self._following.map, Request())
            return table, show(table, self._viewer)
        except CoverError:  # its message could name anyone
            return None

    def catch_up(self) -> bool:
        """Whether there is anything new to draw."""
        grid = self._following.map.grid
        if not self._following.catch_up():
            return False
        before, self._seen = self._seen[1].observers if self._seen else (), self._perceived()
        if self._following.map.grid != grid:
            super().__init__(self._following.map, self.screen, [], ON_THE_GROUND)
        self._settle()
        if self._seen:
            self.viewport.bring_in([it.cell for it in self._seen[1].observers if it not in before])
        return True

    def _settle(self) -> None:
        if self.level not in (levels := self.levels()):
            self.level = levels[0]
        waiting = f"Waiting for {quoted(self._viewer)} to be on the board."
        notes = [waiting] * (not self._seen) + [
            "The DM's fight cannot be read just now."
        ] * self._following.is_behind
        self.say(Sheet(lines=list(map(plain, notes))))

    def levels(self) -> list[Level]:
        return (
            levels_of_view(self._following.map, self._seen[1].observers)
            if self._seen
            else [ON_THE_GROUND]
        )

    def sheet_in(self, view: View) -> Sheet:
        if self._seen is None:
            empty = BattleMap(Layout(view.grid, (FLOOR * view.grid.width,) * view.grid.height))
            return Sheet([[Picture(FloorPlan(empty), view, [], known=())]])
        table, shown = self._seen[0], replace(self._seen[1], level=self.level)
        return show_sheet(shown, scenery_shown(table, shown, view.window), view, self.screen)
