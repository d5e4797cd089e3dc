"""What the DM's board and the players' have in common: a map above, words below, and a line of status."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from cover_cli.cli.board.viewport import Viewport
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.squares import Cell, square_name
from cover_cli.render.picture.sheet import Picture, Sheet
from cover_cli.render.picture.text import Text, plain, restyled, wrapped
from cover_cli.render.picture.view import Screen, View
from cover_cli.render.terminal.page import lines_of, safe
from cover_cli.render.terminal.raster import rasterised

_LEAST_BELOW = 4


class Display(ABC):
    hints = ""
    """The keys, for the line of status."""

    def __init__(
        self, battlemap: BattleMap, screen: Screen, action: Sequence[Cell], level: Level
    ) -> None:
        self.screen, self.level = screen, level
        self.viewport = Viewport(
            battlemap.grid, screen.columns, self._height - self._usually_below, action
        )
        self._words: Sheet = Sheet()
        self._scrolled = 0
        self._drawn: tuple[View, Sheet, list[Text]] | None = None

    @abstractmethod
    def sheet_in(self, view: View) -> Sheet:
        """The one picture of the map, and its key."""

    @abstractmethod
    def levels(self) -> list[Level]:
        """Those that can be shown."""

    @property
    def _height(self) -> int:
        """Less the line of status."""
        return max(3, (self.screen.lines or 24) - 1)

    @property
    def _usually_below(self) -> int:
        return min(max(_LEAST_BELOW, self._height // 5), self._height // 2)

    def say(self, words: Sheet) -> None:
        """With these under the map, which is drawn afresh."""
        self._words, self._scrolled, self._drawn = words, 0, None

    def scroll(self, pages: int) -> None:
        self._scrolled += pages * max(1, self._height // 2 - 1)

    def change_level(self, steps: int) -> None:
        levels = sorted(
            {*self.levels(), self.level}, key=lambda it: (it.elevation or 0, it.name or "")
        )
        self.level = levels[min(max(levels.index(self.level) + steps, 0), len(levels) - 1)]
        self._drawn = None

    @property
    def picture(self) -> Picture:
        return self._drawing()[1].rows[0][0]

    def _drawing(self) -> tuple[View, Sheet, list[Text]]:
        view = self.viewport.view
        if self._drawn is None or self._drawn[0] != view:
            sheet = self.sheet_in(view)
            lines = [
                safe(line, self.screen) for line in rasterised(sheet.rows[0][0], self.screen.ascii)
            ]
            self._drawn = view, sheet, lines
        return self._drawn

    def creature_at(self, cell: Cell) -> Creature | None:
        """The living one that is drawn on top there."""
        drawn = (it.creature for it in reversed(self.picture.lit_figures))
        return next(
            (
                it
                for it in drawn
                if cell in self.picture.map.cells_of(it) and not it.has(Condition.DEAD)
            ),
            None,
        )

    def next_creature(self, steps: int) -> None:
        """Take the cursor to the next, in reading order."""
        cells = sorted(
            {
                it.creature.cell[::-1]
                for it in self.picture.figures
                if not it.creature.has(Condition.DEAD)
            }
        )
        here, cells = self.viewport.cursor[::-1], cells[::steps]
        for row, column in [
            *(it for it in cells if (it > here if steps > 0 else it < here)),
            *cells,
        ][:1]:
            self.viewport.go_to(Cell((column, row)))

    def cell_at(self, column: int, line: int) -> Cell | None:
        """The square at a place on the screen."""
        view = self.viewport.view
        x, y = column - view.gutter, line - view.ruler_depth
        return view.cell_at(x, y) if 0 <= x < view.size[0] and 0 <= y < view.size[1] else None

    def lines(self) -> list[Text]:
        """Exactly as many as the screen has. The words take room from the map, up to half."""
        parts = (
            Sheet(lines=self._words.lines),
            Sheet(key=self._words.key, tables=self._words.tables),
        )
        words = [line for part in parts for line in lines_of(part, self.screen)]
        room = max(self._usually_below, min(len(words), self._height // 2))
        self.viewport.resize(self.screen.columns, self._height - room)
        view, sheet, drawn = self._drawing()
        above = drawn[: self._height - room]
        for x, y in view.inside(self.viewport.cursor):
            if 0 <= (line := y + view.ruler_depth) < len(above):
                above[line] = restyled(above[line], x + view.gutter, "cursor")

        room = self._height - len(above)
        key = lines_of(Sheet(key=sheet.key), self.screen)[: max(0, room - len(words))]
        blank: list[Text] = [[]] * (room - len(key) - len(words))
        return [*above, *key, *blank, *self._page_of(words, room), self._status()]

    def _page_of(self, words: list[Text], room: int) -> list[Text]:
        if len(words) <= room:
            return words
        first = self._scrolled = min(max(self._scrolled, 0), len(words) - room + 1)
        place = f"Lines {first + 1} to {first + room - 1} of {len(words)}. Page Up and Page Down scroll."
        return [
            *words[first : first + room - 1],
            wrapped(plain(place, "quiet"), self.screen.columns)[0],
        ]

    def _status(self) -> Text:
        cursor, level = self.viewport.cursor, self.level
        there = self.creature_at(cursor)
        storey = (
            ""
            if level == ON_THE_GROUND
            else f"/{level.name}"
            if level.name
            else f"{level.elevation:+g}"
        )
        place = f" {square_name(cursor)}{storey}{f' {there.name}' if there else ''} "
        return wrapped(
            safe([(place, "cursor"), (f" {self.hints}", "quiet")], self.screen), self.screen.columns
        )[0]
