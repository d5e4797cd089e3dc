r"""Beams that are carried across a mirrored board (see `octants`), one column at a time.

A beam is a convex set of lines (see `plane.beams`). In each column, every piece of wall takes out
the lines that touch it, and what is left goes on to the next:

      start |     |     |     |
          /-|-----|-----|-----|->       One beam comes to the second column,
         /  |     | ### |     |         and a wall there splits it in two.
        /`--|-..__|     |     |
            |     |`--..|__   |
            |     |     |  `--|->

Walls are cut at the sides of the columns (see `wall_pieces`), so that a wall stops only the lines
that have got as far as it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from cover_cli.geometry.bulk.octants import Run
from cover_cli.geometry.bulk.wall_pieces import Piece, PiecesByRow, WallPieces
from cover_cli.geometry.plane.beams import LEFT, RIGHT, Beam, clip_beam, split_beam
from cover_cli.geometry.plane.exact import (
    Edge,
    ExactLine,
    ExactPoint,
    clip_to_region,
    line_through,
    reversed_line,
)
from cover_cli.model.units import UNIT

_PlacedBeam = tuple[Beam, int]
"""This is a beam, with the first row that it is in as it comes to a column."""


class BeamFront:
    """The lines of one octant on their way out from a space, and the squares that they get to.

    Attributes:
        entered: The squares that some line gets into, provided that no wall enters them.
        approached: The squares that lines were heading for when they met a wall in that column.
            A line may get into part of one of those, if a wall does enter it.
        beams_by_column: The beams that come to the near side of each column.
    """

    def __init__(self, walls: WallPieces, end_column: int, end_row: int) -> None:
        """Set up a front that stops short of a column and a row."""
        self._walls = walls
        self._end_column = end_column
        self._end_row = end_row
        self.entered: list[Run] = []
        self.approached: list[Run] = []
        self.beams_by_column: dict[int, list[Beam]] = defaultdict(list)

    def carry(self, start: Edge) -> None:
        """Carry outwards the lines that leave an edge by its left, and record where they get to.

        Nothing is recorded for the columns that the edge itself is in. There a beam's lines also
        run on backwards behind the edge. Those parts are no sightlines, and no wall stops them.
        """
        whole_beam = _lines_leaving(start)
        if not whole_beam:
            return
        first_column = min(u // (w * UNIT) for u, _, w in start)
        first_clear_column = max(-(-u // (w * UNIT)) for u, _, w in start)
        start_line = reversed_line(line_through(*start))
        first_row, _ = _rows_at(whole_beam, first_column)
        beams = [(whole_beam, first_row)]

        for column in range(first_column, self._end_column):
            rows_beyond = [_rows_at(beam, column + 1) for beam, _ in beams]
            first_row = min([row for _, row in beams])
            end_row = max([end for _, end in rows_beyond])
            pieces_by_row = self._walls.in_column(column, first_row, end_row)
            is_clear_of_start = column >= first_clear_column
            if not is_clear_of_start:
                pieces_by_row = _right_of(start_line, pieces_by_row, range(first_row, end_row))

            beams, entered, approached = _cross_column(column, beams, rows_beyond, pieces_by_row)
            if is_clear_of_start:
                self.entered += entered
                self.approached += approached
            if beams and column + 1 >= first_clear_column:
                self.beams_by_column[column + 1] += [beam for beam, _ in beams]
            beams = [(beam, row) for beam, row in beams if row < self._end_row]
            if not beams:
                return


def _right_of(line: ExactLine, pieces_by_row: PiecesByRow, rows: range) -> PiecesByRow:
    """Return the pieces in some rows, without whatever is to the left of a line."""
    kept: PiecesByRow = {}
    for row in rows:
        for piece in pieces_by_row.get(row, ()):
            edge = clip_to_region(piece.edge, [line])
            if edge is not None:
                kept.setdefault(row, []).append(Piece(edge, piece.is_on_near_side))
    return kept


def _cross_column(
    column: int,
    beams: Sequence[_PlacedBeam],
    rows_beyond: Sequence[tuple[int, int]],
    pieces_by_row: PiecesByRow,
) -> tuple[list[_PlacedBeam], list[Run], list[Run]]:
    """Return the beams that get across a column, the squares entered, and the squares approached.

    `rows_beyond` holds the rows that each beam would be in at the far side, if nothing stopped it.

    A line drops by at most one row in a column, so it can get into a square in only two ways:

          |       |         |`.     |
          +-------+         +--`.---+       It comes in by the near side, or it comes in by the top
        --|-->    |         |    `. |       and then leaves by the far side.
          +-------+         +------`+

    So if no wall enters a square, a line gets into it exactly if it passes the walls on the near
    side of the column at that square, or passes all the column's walls and comes out at it.
    """
    survivors: list[_PlacedBeam] = []
    entered: list[Run] = []
    approached: list[Run] = []
    for (beam, first_row), (first_row_beyond, end_row) in zip(beams, rows_beyond, strict=True):
        pieces: set[Piece] = set()
        for row in range(first_row, end_row):
            if row in pieces_by_row:
                pieces.update(pieces_by_row[row])
        if not pieces:
            entered.append((column, first_row, end_row))
            survivors.append((beam, first_row_beyond))
            continue

        approached.append((column, first_row, end_row))
        on_near_side = [piece.edge for piece in pieces if piece.is_on_near_side]
        further_in = [piece.edge for piece in pieces if not piece.is_on_near_side]
        let_in = _lines_past([beam], on_near_side)
        for part in let_in:
            entered.append((column, *_rows_at(part, column)))
        for part in _lines_past(let_in, further_in):
            part_first_row, part_end_row = _rows_at(part, column + 1)
            entered.append((column, part_first_row, part_end_row))
            survivors.append((part, part_first_row))
    return survivors, entered, approached


def _lines_past(beams: list[Beam], edges: Iterable[Edge]) -> list[Beam]:
    """Return what is left of some beams without the lines that touch any of some edges."""
    for a, b in sorted(edges):
        parts = []
        for beam in beams:
            parts += split_beam(beam, a, b)
        beams = parts
    return beams


def _lines_leaving(start: Edge) -> Beam:
    """Return all the lines of the octant that cross an edge from its right to its left.

    They are cut from a beam that holds every line of the octant through an upright gate. The gate
    stands a square behind the edge, and is tall enough for any line that meets the edge:

        top    +.
               |  `.
               |    `.  /
               |      `/  the edge
               |      /
        bottom +-------------
    """
    us = [u // w for u, _, w in start]
    vs = [v // w for _, v, w in start]
    gate_u = min(us) - UNIT
    longest_drop = max(us) - gate_u
    top = ExactPoint((gate_u, min(vs) - longest_drop - UNIT, 1))
    bottom = ExactPoint((gate_u, max(vs) + UNIT, 1))
    # A direction is a point that is infinitely far away, which has a denominator of zero.
    level = ExactPoint((1, 0, 0))
    steepest = ExactPoint((1, 1, 0))
    through_gate = [
        line_through(top, level),
        line_through(top, steepest),
        line_through(bottom, steepest),
        line_through(bottom, level),
    ]
    a, b = start
    return clip_beam(clip_beam(through_gate, a, LEFT), b, RIGHT)


def _rows_at(beam: Beam, column: int) -> tuple[int, int]:
    """Return the first row that a beam is in at a column's near side, and the row after its last.

    A beam is convex, so its highest and lowest lines are among its vertices. It holds only the
    lines strictly between those, so a row that they merely touch is left out.
    """
    u = column * UNIT
    rounded_down = []
    rounded_up = []
    for a, b, c in beam:
        # The line au + bv + c = 0 is at v = -(au + c) / b.
        row, remainder = divmod(-a * u - c, b * UNIT)
        rounded_down.append(row)
        rounded_up.append(row + 1 if remainder else row)
    return min(rounded_down), max(rounded_up)
