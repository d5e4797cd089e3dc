"""The picture of a ruling: a panel for each attacker corner, an overview and a close-up, or one panel."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import counted, listed
from cover_cli.model.shapes import Block
from cover_cli.model.tiers import Tier
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.layout import GAP
from cover_cli.render.picture.palette import tier_style
from cover_cli.render.picture.sheet import Mark, Picture, Sheet, Stroke
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import CLOSE, NARROW, USUAL, View, fitted, scales_for
from cover_cli.render.sheets.figures import creature_key, figures_of, in_view, item, terrain_key
from cover_cli.render.sheets.heights import side_view
from cover_cli.render.sheets.verdict import count_text, verdict
from cover_cli.render.terminal.page import LEAST_BESIDE, height_of
from cover_cli.rules.ruling import Corner, Ruling

_MOST_LINES = 36  # of panels; any taller and the first have scrolled away
_OVERVIEW_LINES = 25
_FULL_CAPTION = 36
_KEY = {
    ("◆", "strong"): "corner used",
    ("◇", "strong"): "others",
    ("●", "clear"): "clear",
    ("◐", "grazing"): "only grazes",
    ("○", "blocked"): "blocked",
    ("×", "blocked"): "stopped here",
}
# By how many points the stroke has, and its style.
_STROKE_KEY = {
    (3, "clear"): ("⠡", "clear wedge"),
    (3, "blocked"): ("⣿", "cut off"),
    (2, "beyond"): ("⠒ ⠒", "past the blocker"),
    (2, "sightline"): ("⠒", "sightline, to +"),
}


def check_sheet(ruling: Ruling, plan: FloorPlan, frame: Framing, all_corners: bool) -> Sheet:
    """On a terminal, the fullest sheet that fits above the next prompt."""
    sheets, screen = _Sheets(ruling, plan, frame, all_corners), frame.screen
    if frame.fixed:
        return sheets.of([[sheets.from_the_best(frame.fixed)]])
    if screen.lines is None or all_corners:
        return next(sheets.full())
    for sheet in chain(sheets.full(), sheets.single()):
        if height_of(sheet, screen) < screen.lines:
            break
    return sheet


class _Sheets:
    """The ways to lay out one ruling, each from the most generous."""

    def __init__(self, ruling: Ruling, plan: FloorPlan, frame: Framing, all_corners: bool) -> None:
        self._ruling, self._plan, self._grid, self._columns = (
            ruling,
            plan,
            plan.map.grid,
            frame.screen.columns,
        )
        ranking, shown = (
            ruling.working.ranking,
            len(ruling.corners) if all_corners or ruling.attacker.span == 1 else 4,
        )
        self._corners = [ruling.corners[number] for number in sorted(ranking[:shown])]
        rest = [ruling.corners[number] for number in ranking[shown:]]
        self._verdict = [*([_tally(rest)] if rest else []), *verdict(ruling)]
        self._figures = figures_of(plan.map, frame.screen.ascii, (ruling.attacker, ruling.target))
        self._side = side_view(ruling, self._figures)
        cells = [*plan.map.cells_of(ruling.attacker), *plan.map.cells_of(ruling.target)]
        window = frame.window or (frame.centre and Block.around(self._grid, [frame.centre], 4, 2))
        margins = (1, 1), (1, 0), (0, 0)
        self._windows = (
            [window] if window else [Block.around(self._grid, cells, *margin) for margin in margins]
        )
        self._map_keys: dict[Block, list[Text]] = {}

    def full(self) -> Iterator[Sheet]:
        """A panel for each corner; or if there is no width for that, an overview and a close-up."""
        ruling, count = self._ruling, min(len(self._corners), len(self._grid.tiling.ring))
        layouts = [it for view in self._ruled_views() for it in self._rows_of(view, count)]
        for view, across in layouts:
            is_narrow = self._columns // across < _FULL_CAPTION
            panels = [
                self._panel(it, view)._replace(caption=_caption(ruling, it, is_narrow))
                for it in self._corners
            ]
            yield self.of(
                [panels[start : start + across] for start in range(0, len(panels), across)]
            )
        if not layouts:
            views = [fitted(self._grid, it, self._columns, _OVERVIEW_LINES) for it in self._windows]
            overview = self._panel(ruling.best, max(views, key=lambda view: view.scale))
            overview = overview._replace(
                caption=safe_text(f"From corner {ruling.best.name}", style="strong")
            )
            close_up = self._panel(ruling.best, _close_up(self._plan.map, ruling, self._columns))
            captions = [_caption(ruling, corner) for corner in self._corners]
            yield self.of(
                [
                    [overview],
                    [
                        close_up._replace(
                            caption=safe_text("Close-up", style="strong"), beside=captions
                        )
                    ],
                ]
            )

    def single(self) -> Iterator[Sheet]:
        """One panel. The side view and the key give way before its scale does."""
        grid, columns = self._grid, self._columns
        small = [View(grid, it, scale) for scale in scales_for(grid)[-2:] for it in self._windows]
        shrunk = [
            fitted(grid, self._windows[-1], columns, lines) for lines in (24, 16, 12, 9, 6, 4)
        ]
        for views in (self._ruled_views(), small, shrunk):
            sheets = [
                self.of([[self.from_the_best(it)]])
                for it in views
                if it.width <= columns or views is shrunk
            ]
            for rows in (8, 6, 4):
                yield from (self._with_side(it, rows) for it in sheets)
            yield from (
                self._with_side(it, 6)._replace(key=_marks_key(it.rows[0])) for it in sheets
            )
            yield from (self._with_side(it, 4)._replace(key=[]) for it in sheets)

    def _with_side(self, sheet: Sheet, rows: int) -> Sheet:
        is_beside = self._columns - sheet.rows[0][0].view.width - GAP >= LEAST_BESIDE
        return sheet._replace(
            side=sheet.side and sheet.side._replace(most_rows=rows, is_beside=is_beside)
        )

    def from_the_best(self, view: View) -> Picture:
        """With every other corner marked, where there is room."""
        ruling, panel = self._ruling, self._panel(self._ruling.best, view)
        others = [
            Mark(it.point, "◇", "strong")
            for it in ruling.corners
            if view.scale.is_ruled and it is not ruling.best
        ]
        captions = [_caption(ruling, corner, is_narrow=True) for corner in self._corners]
        return panel._replace(marks=[*others, *panel.marks], beside=captions)

    def of(self, rows: list[list[Picture]]) -> Sheet:
        drawn = [it for row in rows for it in row]
        if (window := drawn[0].view.window) not in self._map_keys:
            others = [it for it in in_view(drawn[0]) if not it.is_focus]
            self._map_keys[window] = terrain_key(drawn[0]) + creature_key(others)
        return Sheet(
            rows, _marks_key(drawn) + self._map_keys[window], lines=self._verdict, side=self._side
        )

    def _panel(self, corner: Corner, view: View) -> Picture:
        blockers = {it for line in corner.lines for it in line.blockers[:1]}
        blockers |= {*corner.blockers, *self._ruling.working.sealed_by}
        return Picture(
            self._plan, view, self._figures, None, *_lines(self._ruling, corner), blockers=blockers
        )

    def _ruled_views(self) -> list[View]:
        grid, tightest = self._grid, self._windows[-1]
        views = [View(grid, window, USUAL) for window in self._windows]
        if grid.is_hex:
            return views
        close = (
            [View(grid, tightest, CLOSE, (4, 1))]
            if len(tightest.columns) <= 3 and len(tightest.rows) <= 2
            else []
        )
        return [*close, *views, View(grid, tightest, NARROW)]

    def _rows_of(self, view: View, count: int) -> Iterator[tuple[View, int]]:
        """Each number of panels that can stand in a row."""
        most_lines = _MOST_LINES - 8 * (view.window != self._windows[-1])
        for across in (2, 3, 4, 6):
            fits = (
                across * max(view.width, 16) + (across - 1) * GAP <= self._columns
                and count % across == 0
            )
            if fits and count // across * (view.size[1] + 3) <= most_lines:
                yield view, across


def _marks_key(drawn: Sequence[Picture]) -> list[Text]:
    marks = {(mark.glyph, mark.style) for it in drawn for mark in it.marks}
    strokes = {(len(stroke.points), stroke.style) for it in drawn for stroke in it.strokes}
    key = [item(*mark, meaning) for mark, meaning in _KEY.items() if mark in marks]
    return key + [
        item(glyph, it[1], meaning) for it, (glyph, meaning) in _STROKE_KEY.items() if it in strokes
    ]


def _close_up(battlemap: BattleMap, ruling: Ruling, columns: int) -> View:
    grid, cells = battlemap.grid, battlemap.cells_of(ruling.target)
    views = [View(grid, Block.around(grid, cells, 2, 1), USUAL)]
    if not grid.is_hex and ruling.target.span == 1:
        views.insert(0, View(grid, Block.around(grid, cells, 1, 0), CLOSE, (0, 2)))
    return next(
        (view for view in views if view.width <= columns),
        fitted(grid, Block.around(grid, cells), columns, None),
    )


def _lines(ruling: Ruling, corner: Corner) -> tuple[list[Stroke], list[Mark]]:
    # With no sightline, a line that is not blocked is no way through either.
    unblocked, end = ("grazing", "◐") if ruling.cover != ruling.best.cover else ("clear", "●")
    wedges = sorted(corner.wedges, key=lambda wedge: bool(wedge.blockers))
    strokes = [Stroke((line.stop, line.to), "beyond") for line in corner.lines if line.stop]
    strokes += [
        Stroke((corner.point, it.a, it.b), "blocked" if it.blockers else unblocked) for it in wedges
    ]
    strokes += [Stroke((corner.point, line.stop), "blocked") for line in corner.lines if line.stop]
    strokes += [
        Stroke((corner.point, line.to), unblocked)
        for line in corner.lines
        if not line.stop and not wedges
    ]
    marks = [Mark(line.stop, "×", "blocked") for line in corner.lines if line.stop]
    marks += [
        Mark(line.to, "○", "blocked") if line.stop else Mark(line.to, end, unblocked)
        for line in corner.lines
    ]
    sightline = ruling.working.sightline
    if (
        sightline
        and corner is ruling.best
        and all(line.grade == Tier.TOTAL for line in corner.lines)
    ):
        strokes.append(Stroke(sightline, "sightline"))
        marks.append(Mark(sightline[1], "+", "sightline"))
    return strokes, [*marks, Mark(corner.point, "◆", "strong")]


def _caption(ruling: Ruling, corner: Corner, is_narrow: bool = False) -> Text:
    is_best = corner is ruling.best
    style = "strong" if is_best else "quiet"
    count = count_text(corner, ruling).removesuffix(
        " blocked" if is_narrow and not corner.wedges else ""
    )
    opening = f"{'▶' if is_best else ' '} {corner.name}: {count}, "
    if ruling.cover.grade > corner.cover.grade and ruling.working.method != "square-to-square":
        return safe_text(
            (opening, style),
            ("no sightline", "grazing" if corner.blocked < len(corner.lines) else "blocked"),
        )
    has_room = not is_narrow and corner.cover != Tier.THREE_QUARTERS
    best = (
        safe_text((" (best)", style))
        if is_best and has_room and ruling.working.method != "square-to-square"
        else ""
    )
    return safe_text(
        (opening, style), (corner.cover, tier_style(corner.cover) if is_best else style), best
    )


def _tally(corners: Sequence[Corner]) -> Text:
    tiers = Counter(corner.cover for corner in corners)
    tally = listed([f"{tiers[tier]} {tier}" for tier in Tier if tier in tiers])
    return safe_text(
        f"{counted(len(corners), 'other corner')}: {tally}. --all-corners draws them.",
        style="quiet",
    )
