"""The picture of a ruling: a panel for each attacker corner, or for a long shot an overview and a close-up."""

from collections import Counter
from collections.abc import Sequence

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.shapes import Block
from cover_cli.model.tiers import Tier
from cover_cli.model.words import counted, listed
from cover_cli.queries.plans import Plan
from cover_cli.render.picture.frame import Frame
from cover_cli.render.picture.palette import tier_style
from cover_cli.render.picture.sheet import Mark, Picture, Sheet, Stroke
from cover_cli.render.picture.text import Text, plain
from cover_cli.render.picture.view import CLOSE, NARROW, USUAL, View, fitted
from cover_cli.render.sheets.figures import creature_key, figures_of, in_view, item, terrain_key
from cover_cli.render.sheets.heights import side_view
from cover_cli.render.sheets.verdict import count_text, verdict
from cover_cli.render.terminal.page import GAP
from cover_cli.rules.ruling import Corner, Ruling

_MOST_LINES = 36  # of panels; any taller and the first have scrolled away
_OVERVIEW_LINES = 25
_FULL_CAPTION = 36
_KEY = {
    ("◆", "strong"): "corner used",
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


def check_sheet(ruling: Ruling, plan: Plan, frame: Frame, all_corners: bool) -> Sheet:
    battlemap = plan.map
    working, grid, screen = ruling.working, battlemap.grid, frame.screen
    shown = len(ruling.corners) if all_corners or ruling.attacker.span == 1 else 4
    corners = [ruling.corners[number] for number in sorted(working.ranking[:shown])]
    figures = figures_of(battlemap, screen.ascii, (ruling.attacker, ruling.target), by_side=False)
    cells = [*battlemap.cells_of(ruling.attacker), *battlemap.cells_of(ruling.target)]

    def picture(corner: Corner, view: View, is_long: bool = False) -> Picture:
        # On a long shot the target is far from where a line stops, so show where it was going.
        beyond = [Stroke((line.stop, line.to), "beyond") for line in corner.lines if line.stop and is_long]
        strokes, marks = _lines(ruling, corner)
        blockers = {it for line in corner.lines for it in line.blockers[:1]} | {*corner.blockers, *working.sealed_by}
        return Picture(plan, view, figures, [], [*beyond, *strokes], marks, blockers=blockers)

    window = frame.window or (frame.centre and Block.around(grid, [frame.centre], 4, 2))
    windows = [window] if window else [Block.around(grid, cells, *margin) for margin in ((1, 1), (1, 0), (0, 0))]
    layout = _panel_layout(battlemap, windows, min(len(corners), len(grid.tiling.ring)), screen.columns)
    if layout:
        view, across = layout
        is_narrow = screen.columns // across < _FULL_CAPTION
        panels = [picture(it, view)._replace(caption=_caption(ruling, it, is_narrow)) for it in corners]
        rows = [panels[start : start + across] for start in range(0, len(panels), across)]
    else:
        views = [fitted(grid, it, screen.columns, _OVERVIEW_LINES) for it in windows]
        overview = picture(ruling.best, max(views, key=lambda view: view.scale), is_long=True)
        overview = overview._replace(caption=plain(f"From corner {ruling.best.name}", "strong"))
        close_up = picture(ruling.best, _close_up(battlemap, ruling, screen.columns), is_long=True)
        captions = [_caption(ruling, corner) for corner in corners]
        rows = [[overview], [close_up._replace(caption=plain("Close-up", "strong"), beside=captions)]]

    drawn = [it for row in rows for it in row]
    marks = {(mark.glyph, mark.style) for it in drawn for mark in it.marks}
    strokes = {(len(stroke.points), stroke.style) for it in drawn for stroke in it.strokes}
    key = [item(*mark, meaning) for mark, meaning in _KEY.items() if mark in marks]
    key += [item(glyph, stroke[1], meaning) for stroke, (glyph, meaning) in _STROKE_KEY.items() if stroke in strokes]
    key += terrain_key(drawn[0]) + creature_key([it for it in in_view(drawn[0]) if it.style != "focus"])
    rest = [ruling.corners[number] for number in working.ranking[shown:]]
    return Sheet(
        rows, key, lines=[*([_tally(rest)] if rest else []), *verdict(ruling)], side=side_view(ruling, figures)
    )


def _panel_layout(battlemap: BattleMap, windows: Sequence[Block], count: int, columns: int) -> tuple[View, int] | None:
    """The first view, from the most generous, at which the panels fit, and how many then stand in a row."""
    grid, tightest = battlemap.grid, windows[-1]
    views = [View(grid, window, USUAL) for window in windows]
    if not grid.is_hex:
        close = [View(grid, tightest, CLOSE, (4, 1))] if len(tightest.columns) <= 3 and len(tightest.rows) <= 2 else []
        views = [*close, *views, View(grid, tightest, NARROW)]
    for view in views:
        for across in (2, 3, 4, 6):
            fits = across * max(view.width, 16) + (across - 1) * GAP <= columns and count % across == 0
            if fits and count // across * (view.size[1] + 3) <= _MOST_LINES - 8 * (view.window != tightest):
                return view, across
    return None


def _close_up(battlemap: BattleMap, ruling: Ruling, columns: int) -> View:
    grid, cells = battlemap.grid, battlemap.cells_of(ruling.target)
    views = [View(grid, Block.around(grid, cells, 2, 1), USUAL)]
    if not grid.is_hex and ruling.target.span == 1:
        views.insert(0, View(grid, Block.around(grid, cells, 1, 0), CLOSE, (0, 2)))
    return next(
        (view for view in views if view.width <= columns), fitted(grid, Block.around(grid, cells), columns, None)
    )


def _lines(ruling: Ruling, corner: Corner) -> tuple[list[Stroke], list[Mark]]:
    # With no sightline, a line that is not blocked is no way through either.
    unblocked, end = ("grazing", "◐") if ruling.cover != ruling.best.cover else ("clear", "●")
    wedges = sorted(corner.wedges, key=lambda wedge: bool(wedge.blockers))
    strokes = [Stroke((corner.point, it.a, it.b), "blocked" if it.blockers else unblocked) for it in wedges]
    strokes += [Stroke((corner.point, line.stop), "blocked") for line in corner.lines if line.stop]
    strokes += [Stroke((corner.point, line.to), unblocked) for line in corner.lines if not line.stop and not wedges]
    marks = [Mark(line.stop, "×", "blocked") for line in corner.lines if line.stop]
    marks += [Mark(line.to, "○", "blocked") if line.stop else Mark(line.to, end, unblocked) for line in corner.lines]
    sightline = ruling.working.sightline
    if sightline and corner is ruling.best and all(line.grade == Tier.TOTAL for line in corner.lines):
        strokes.append(Stroke(sightline, "sightline"))
        marks.append(Mark(sightline[1], "+", "sightline"))
    return strokes, [*marks, Mark(corner.point, "◆", "strong")]


def _caption(ruling: Ruling, corner: Corner, is_narrow: bool = False) -> Text:
    is_best = corner is ruling.best
    style = "strong" if is_best else "quiet"
    count = count_text(corner, ruling).removesuffix(" blocked" if is_narrow and not corner.wedges else "")
    opening = f"{'▶' if is_best else ' '} {corner.name}: {count}, "
    if ruling.cover.grade > corner.cover.grade and ruling.working.method != "square-to-square":
        return [(opening, style), ("no sightline", "grazing" if corner.blocked < len(corner.lines) else "blocked")]
    has_room = not is_narrow and corner.cover != Tier.THREE_QUARTERS
    best = [(" (best)", style)] if is_best and has_room and ruling.working.method != "square-to-square" else []
    return [(opening, style), (corner.cover, tier_style(corner.cover) if is_best else style), *best]


def _tally(corners: Sequence[Corner]) -> Text:
    tiers = Counter(corner.cover for corner in corners)
    tally = listed([f"{tiers[tier]} {tier}" for tier in Tier if tier in tiers])
    return plain(f"{counted(len(corners), 'other corner')}: {tally}. --all-corners draws them.", "quiet")
