"""The DM's board: typed lines and clicks go to the fight, and the last answer is drawn on the map."""

from collections.abc import Callable
from typing import NamedTuple

from cover_cli.cli.board.display import Display
from cover_cli.cli.play.replies import Flags, help_sheet, parsed
from cover_cli.cli.progress import Progress
from cover_cli.cli.questions import Answer, Asked, Call
from cover_cli.fight.session import Reply, Session
from cover_cli.fight.timeline import Fight
from cover_cli.formats.files import write_bytes
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import GROUND_LEVEL, signed
from cover_cli.model.places import ON_THE_GROUND, Level, levels_of
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.floor_plans import is_on, level_of, plan_of
from cover_cli.queries.matrix import Matrix, standing
from cover_cli.queries.request import Request, context_for
from cover_cli.queries.show import MapOverview, scenery_in
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import Text, joined, plain
from cover_cli.render.picture.view import Screen, View
from cover_cli.render.sheets.lists import cover_lines
from cover_cli.render.sheets.maps import action_of, selected_sheet, show_sheet

_KEYS = (
    (
        "Click, or Enter on an empty line",
        "Selects a creature; then rules on a target, or moves it.",
    ),
    ("Arrows, Tab; Shift and an arrow", "The cursor, to a square or the next creature; pans."),
    ("+ and -, < and >, Esc", "Zoom, storey; lets go. Here Ctrl-P recalls, not Up."),
)


class _Ruled(NamedTuple):
    answer: Answer
    notes: list[str]

    @property
    def result(self) -> object:
        return self.answer.result


class _Question(NamedTuple):
    """One that the board draws for itself."""

    asked: Asked

    @property
    def request(self) -> Request:
        return self.asked.request

    def ask(self, battlemap: BattleMap) -> _Ruled:
        asked, paths = self.asked, self.asked.picture_paths.values()
        if asked.shared["as_json"] or "-" in paths:
            raise CoverError(
                "the board has no standard output. For JSON, use `cover play`; give a picture a file."
            )
        if asked.shared.get("window"):
            raise CoverError(
                "the board has its own window. Pan with Shift and an arrow, and zoom with + and -."
            )
        table = context_for(battlemap, asked.request)
        answer = asked.question(Call(table, Progress("")), **asked.own)
        pictures, warnings = asked.pictures(answer, table)
        for path, picture in pictures.items():
            write_bytes(path, picture, overwrite=True)
        notes = [*(it.message for it in warnings), *(f"Wrote {it}." for it in paths)]
        return _Ruled(answer, [*notes, *filter(None, [answer.disappointment])])


class DmBoard(Display):
    hints = "Enter picks  Tab next  +/- zoom  </> storey  help  quit"

    def __init__(
        self, fight: Fight, usual: Flags, sources: tuple[str, ...], screen: Screen
    ) -> None:
        super().__init__(fight.map, screen, action_of(fight.map), ON_THE_GROUND)
        self.fight, self._usual, self.is_over = fight, usual, False
        self._session = Session(fight, self._parsed, sources)
        self._selected: tuple[Creature, Matrix] | None = None
        self._overlay: Callable[[Framing], Sheet] | None = None

    def _parsed(self, question: str, words: list[str]) -> _Question | str:
        asked = parsed(self._usual, question, words)
        return asked if isinstance(asked, str) else _Question(asked)

    def levels(self) -> list[Level]:
        return list(levels_of(self.fight.map.layout).values())

    def take(self, line: str | list[str]) -> None:
        before, reply = self.fight.map, self._session.take(line)
        self.is_over = reply.is_over
        if not reply.error:
            self._selected, self._overlay = None, None
        words = self._words_of(reply)
        news = [
            *([reply.said] if reply.said else []),
            *(reply.answer.notes if reply.answer else ()),
            *reply.news,
        ]
        self.say(words._replace(lines=[*words.lines, *map(plain, news)]))
        was = {it.name: it.place for it in before.creatures}
        if moved := [it.place for it in self.fight.map.creatures if was.get(it.name) != it.place]:
            self.level = (
                self.level
                if is_on(before.layout, moved[0], self.level)
                else level_of(self.fight.map, moved)
            )
            self.viewport.go_to(moved[0].cell)

    def _words_of(self, reply: Reply[_Ruled]) -> Sheet:
        if reply.error:
            return Sheet(lines=[[("error", "tier-total"), (f": {reply.error}", "")]])
        if reply.answer:
            return self._drawn_on(reply.answer.answer)
        return (
            help_sheet(*_KEYS)
            if reply.lists_the_words
            else Sheet(lines=list(map(plain, reply.usage.splitlines())))
        )

    def _drawn_on(self, answer: Answer) -> Sheet:
        """Put an answer's picture on the map and in view, and give its words."""
        sheet = answer.sheet(Framing(self.screen, fixed=self.viewport.view))
        if not sheet.rows:
            return sheet
        picture, grid = sheet.rows[0][0], self.fight.map.grid
        self._overlay, self.level = answer.sheet, picture.plan.level
        focus = [
            cell
            for it in picture.figures
            if it.is_focus
            for cell in picture.map.cells_of(it.creature)
        ]
        cells = focus or [grid.nearest_cell(*grid.point(*it.at)) for it in picture.marks]
        self.viewport.bring_in(cells)
        self.viewport.go_to(cells[-1] if cells else self.viewport.cursor)
        corners: list[Text] = [joined(picture.beside, " ")] if picture.beside else []
        heights = [sheet.side.caption] if sheet.side else []
        lines = [plain(answer.word)] if answer.word else [*sheet.lines, *heights, *corners]
        return Sheet(tables=sheet.tables, lines=lines)

    def pick(self, cell: Cell) -> None:
        """A click, or Enter at the cursor."""
        self.viewport.go_to(cell)
        there, chosen = self.creature_at(cell), self._selected and self._selected[0]
        there = next(
            (it for it in self.fight.map.creatures if there and it.name == there.name), None
        )
        if chosen is None and there:
            self._select(there)
        elif chosen is None or chosen == there:
            self.let_go()
        elif there:
            self.take(["check", "--", chosen.name, there.name])
        else:
            self.take(["move", chosen.name, f"@{square_name(cell)}{self._height_for(chosen)}"])

    def _select(self, creature: Creature) -> None:
        try:
            found = standing(context_for(self.fight.map, Request.among(self._usual)), creature)
        except (
            CoverError
        ) as error:  # a flag that the board was started with may name someone who has gone
            self.say(self._words_of(Reply(error=error)))
            return
        self._selected, self._overlay = (creature, found), None
        advice = plain("Pick a target, or a square to move to. Esc lets go.", "quiet")
        self.say(Sheet(lines=[*cover_lines(creature, found), advice]))

    def let_go(self) -> None:
        self._selected, self._overlay = None, None
        self.say(Sheet())

    def _height_for(self, mover: Creature) -> str:
        """One that is flying, or on the level that is shown, keeps to its own."""
        if mover.has(Condition.FLYING) or is_on(self.fight.map.layout, mover.place, self.level):
            return ""
        return f"/{GROUND_LEVEL}" if self.level.elevation is None else signed(self.level.elevation)

    def sheet_in(self, view: View) -> Sheet:
        table = context_for(self.fight.map, Request())
        scenery = scenery_in(table, plan_of(table, self.level), view.window)
        shown = MapOverview(None, view.grid, table.map.creatures, self.level)
        plain_map = show_sheet(shown, scenery, view, self.screen)
        if self._selected:
            return selected_sheet(plain_map, *self._selected, self.screen)
        sheet = self._overlay and self._overlay(Framing(self.screen, fixed=view))
        if not sheet or sheet.rows[0][0].plan.level != self.level:
            return plain_map
        picture = sheet.rows[0][0]
        light = (
            plain_map.rows[0][0].paints
            if picture.known is None and not picture.paints
            else picture.paints
        )
        return sheet._replace(rows=[[picture._replace(paints=light)]])
