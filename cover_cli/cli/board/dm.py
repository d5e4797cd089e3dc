"""The DM's board. Lines and clicks go to the fight, and the last answer is drawn on the map."""

from collections.abc import Callable
from typing import NamedTuple

from cover_cli.cli.answers import Answer
from cover_cli.cli.board.display import Display
from cover_cli.cli.board.questions import BoardAnswer, BoardCommands
from cover_cli.cli.play.replies import table_of
from cover_cli.cli.play.settings import FightSettings
from cover_cli.cli.streams import error_text
from cover_cli.fight.replies import Reply
from cover_cli.fight.session import Session
from cover_cli.fight.timeline import Fight
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import GROUND_LEVEL, signed_elevation
from cover_cli.model.places import Level, levels_by_name
from cover_cli.model.squares import Cell, square_name
from cover_cli.queries.floor_plans import floor_plan_at, highest_level_of, is_on_level
from cover_cli.queries.matrix import Matrix, matrix_against_enemies
from cover_cli.queries.request import Request, context_for
from cover_cli.queries.show import MapOverview, lit_plan_in_window
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.picture import Picture
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import joined, safe_text
from cover_cli.render.picture.view import View
from cover_cli.render.sheets.light import light_key
from cover_cli.render.sheets.show import action_cells, show_sheet
from cover_cli.render.sheets.standing import selected_sheet, standing_lines
from cover_cli.render.sheets.summary import summary_text

_KEYS_HELP = (
    (
        "Click, or Enter on an empty line",
        "Selects a creature; then rules on a target, or moves it.",
    ),
    ("Arrows, Tab; Shift and an arrow", "The cursor, to a square or the next creature; pans."),
    ("+ and -, < and >, Esc", "Zoom, storey; lets go. Here Ctrl-P recalls, not Up."),
)


class _Selection(NamedTuple):
    """A creature that has been picked, with its cover against each enemy and theirs against it."""

    creature: Creature
    cover: Matrix


class DmBoard(Display):
    """The whole map, on which the DM types, picks creatures and sees rulings."""

    hints = "Enter picks  Tab next  +/- zoom  </> storey  help  quit"

    def __init__(
        self, fight: Fight, settings: FightSettings, map_files: tuple[str, ...], screen: Screen
    ) -> None:
        """Show a fight. The `map_files` are those that `save` must never write over."""
        super().__init__(fight.map, screen, action_cells(fight.map))
        self.fight = fight
        self._settings = settings
        self.is_over = False
        self._session = Session(fight, BoardCommands(settings), map_files)
        self._selection: _Selection | None = None
        self._last_answer_sheet: Callable[[Framing], Sheet] | None = None

    def levels(self) -> list[Level]:
        """Return the ground, and every storey or floor that has a name."""
        return list(levels_by_name(self.fight.map.layout).values())

    def take(self, line: str | list[str]) -> None:
        """Carry out a line, given as typed or as its words, and show the reply."""
        map_before = self.fight.map
        reply = self._session.take(line)
        self.is_over = reply.is_over
        if not reply.error:
            self._selection = None
            self._last_answer_sheet = None

        words = self._show_reply(reply)
        # Only the first answer is drawn, so any others are given as their summaries.
        remarks = [further.answer.summary or "" for further in reply.answers[1:]]
        if reply.said:
            remarks.append(reply.said)
        for answer in reply.answers:
            remarks += answer.notes
        remarks += reply.news
        before = [text for earlier in reply.earlier for text in _sentences_of(earlier)]
        lines = [*map(summary_text, before), *words.lines, *map(summary_text, remarks)]
        self.say(words._replace(lines=lines))
        self._follow_moves(map_before)

    def _follow_moves(self, map_before: BattleMap) -> None:
        """Bring into view the first creature that has moved or arrived, if any has."""
        battlemap = self.fight.map
        places_before = {creature.name: creature.place for creature in map_before.creatures}
        new_places = []
        for creature in battlemap.creatures:
            if places_before.get(creature.name) != creature.place:
                new_places.append(creature.place)
        if not new_places:
            return
        if not is_on_level(map_before.layout, new_places[0], self.level):
            self.level = highest_level_of(battlemap, new_places)
        self.viewport.go_to(new_places[0].cell)

    def _show_reply(self, reply: Reply[BoardAnswer]) -> Sheet:
        """Draw on the map whatever a reply has to draw, and return the words to put below it."""
        if reply.error:
            return Sheet(lines=[error_text(reply.error)])
        if reply.answers:
            return self._show_answer(reply.answers[0].answer)
        if reply.drawing:
            self._last_answer_sheet = reply.drawing.ask(self.fight.map).answer.sheet
        rows = [*_KEYS_HELP, *reply.rows] if reply.is_general_help else reply.rows
        usage = [safe_text(line) for line in reply.usage.splitlines()]
        return Sheet(tables=table_of(reply.headings, rows), lines=usage)

    def _show_answer(self, answer: Answer) -> Sheet:
        sheet = answer.sheet(Framing(self.screen, fixed_view=self.viewport.view))
        if not sheet.picture_rows:
            return sheet
        picture = sheet.first_picture
        self._last_answer_sheet = answer.sheet
        self.level = picture.plan.level
        cells = _cells_of_interest(picture)
        self.viewport.bring_in(cells)
        if cells:
            self.viewport.go_to(cells[-1])

        if answer.plain_text:
            return Sheet(tables=sheet.tables, lines=[safe_text(answer.plain_text)])
        # There is no room for a side view, or for notes beside the map, so only their words remain.
        lines = list(sheet.lines)
        if sheet.side_view:
            lines.append(sheet.side_view.caption)
        if picture.notes:
            lines.append(joined(picture.notes, " "))
        return Sheet(tables=sheet.tables, lines=lines)

    def pick(self, cell: Cell) -> None:
        """Act on a click, or on Enter at the cursor.

        The first pick selects a creature. The second rules on its shot at another, or moves it to
        an empty square, or lets go if it is the same creature.
        """
        self.viewport.go_to(cell)
        picked = self._real_creature_at(cell)
        selected = self._selection.creature if self._selection else None
        if selected is None and picked is not None:
            self._select(picked)
        elif selected is None or selected == picked:
            self.let_go()
        elif picked is not None:
            self.take(["check", "--", selected.name, picked.name])
        else:
            self.take(["move", selected.name, f"@{square_name(cell)}{self._height_for(selected)}"])

    def _real_creature_at(self, cell: Cell) -> Creature | None:
        """Return the creature of the fight that is drawn at a cell. A stand-in is not one."""
        drawn = self.creature_at(cell)
        if drawn is None:
            return None
        by_name = {creature.name: creature for creature in self.fight.map.creatures}
        return by_name.get(drawn.name)

    def _select(self, creature: Creature) -> None:
        try:
            context = context_for(self.fight.map, self._settings.on_every_line)
            cover = matrix_against_enemies(context, creature)
        except CoverError as error:
            # An option that the board was started with may name someone who has since gone.
            self.say(Sheet(lines=[error_text(error)]))
            return
        self._selection = _Selection(creature, cover)
        self._last_answer_sheet = None
        advice = safe_text("Pick a target, or a square to move to. Esc lets go.", style="quiet")
        self.say(Sheet(lines=[*standing_lines(creature, cover), advice]))

    def let_go(self) -> None:
        """Drop the selection and the last answer, and show the plain map."""
        self._selection = None
        self._last_answer_sheet = None
        self.say(Sheet())

    def _height_for(self, mover: Creature) -> str:
        """Return what to put after a clicked square, so that a move ends on the level shown.

        It is empty for a creature that is flying or is on that level, which keeps its own height.
        """
        layout = self.fight.map.layout
        if mover.has(Condition.FLYING) or is_on_level(layout, mover.place, self.level):
            return ""
        if self.level.elevation is None:
            return f"/{GROUND_LEVEL}"
        return signed_elevation(self.level.elevation)

    def sheet_in(self, view: View) -> Sheet:
        """Return a part of the map, with the selection or the last answer drawn on it."""
        plain_sheet = self._plain_sheet_in(view)
        if self._selection:
            creature, cover = self._selection
            return selected_sheet(plain_sheet, creature, cover, self.screen)
        if self._last_answer_sheet is None:
            return plain_sheet

        sheet = self._last_answer_sheet(Framing(self.screen, fixed_view=view))
        picture = sheet.first_picture
        if picture.plan.level != self.level:
            return plain_sheet
        # An answer that shows the whole map, and paints no squares itself, keeps the map's light.
        if picture.known_cells is None and not picture.paints:
            picture = picture._replace(paints=plain_sheet.first_picture.paints)
            sheet = sheet._replace(key=[*sheet.key, *light_key(picture, self.screen)])
        return sheet._replace(picture_rows=[[picture]])

    def _plain_sheet_in(self, view: View) -> Sheet:
        context = context_for(self.fight.map, Request())
        lit_plan = lit_plan_in_window(context, floor_plan_at(context, self.level), view.window)
        overview = MapOverview(
            name=None, grid=view.grid, creatures=context.map.creatures, level=self.level
        )
        return show_sheet(overview, lit_plan, view, self.screen)


def _sentences_of(reply: Reply[BoardAnswer]) -> list[str]:
    """Return what a reply that is not drawn has to say."""
    summaries = [answer.answer.summary for answer in reply.answers]
    return [text for text in (*summaries, reply.said) if text]


def _cells_of_interest(picture: Picture) -> list[Cell]:
    """Return the cells of the creatures that a picture is about, or else those that it marks."""
    cells: list[Cell] = []
    for token in picture.tokens:
        if token.is_focus:
            cells += picture.cells_of(token)
    if cells:
        return cells
    grid = picture.map.grid
    return [grid.nearest_cell(*grid.point(*mark.at)) for mark in picture.marks]
