"""The sheet of `cover path`: the way as a line, with a mark where each opportunity attack comes."""

from itertools import pairwise

from rich.text import Text

from cover_cli.model.grid import Grid
from cover_cli.model.heights import Place
from cover_cli.model.shapes import Block
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.picture import Mark, Picture, Stroke
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.sheets.keys import key_item, map_key, paint_item
from cover_cli.render.sheets.notes import level_note
from cover_cli.render.sheets.summary import summary_text
from cover_cli.render.sheets.tokens import tokens_of
from cover_cli.rules.movement.moves import Move
from cover_cli.rules.ruling import Position
from cover_cli.wording.moves import move_summary

_END_MARK = "◆"
_ATTACK_MARK = "!"


def path_sheet(move: Move, plan: FloorPlan, framing: Framing) -> Sheet:
    """Return a picture of a move, and its summary. The plan may be from before it or after it."""
    grid = plan.map.grid
    span = move.mover.span
    strokes = [
        Stroke((_middle_of(grid, start, span), _middle_of(grid, end, span)), "sightline")
        for start, end in pairwise(move.path)
        if start.cell != end.cell
    ]

    marks = [Mark(_middle_of(grid, move.destination, span), _END_MARK, "sightline")]
    for attack in move.attacks:
        marks.append(Mark(_middle_of(grid, attack.place, span), _ATTACK_MARK, "fill-danger"))

    names_in_focus = {move.mover.name, *move.opportunity_attacks}
    focus = [creature for creature in plan.map.creatures if creature.name in names_in_focus]
    if move.mover.is_stand_in:
        focus.append(move.mover)
    cells = [
        move.mover.cell,
        move.destination.cell,
        *(place.cell for place in move.path),
        *(creature.cell for creature in focus),
    ]
    view = framing.view(grid, cells, Block.around(grid, cells, across=span + 1, down=span))
    tokens = tokens_of(plan.map, framing.screen.ascii, focus)
    picture = Picture(plan, view, tokens, strokes=strokes, marks=marks, blockers=move.in_the_way)
    lines = [summary_text(move_summary(move)), *level_note(plan)]
    return Sheet([[picture]], _key(move) + map_key(picture), lines=lines)


def _middle_of(grid: Grid, place: Place, span: int) -> Position:
    x, y = grid.middle(grid.footprint(place.cell, span))
    return grid.coordinates(x, y)


def _key(move: Move) -> list[Text]:
    key = [key_item("⠒", "sightline", "the way")] if move.path else []
    key.append(key_item(_END_MARK, "sightline", "its end"))
    if move.attacks:
        key.append(paint_item("provokes", "opportunity attack"))
    return key
