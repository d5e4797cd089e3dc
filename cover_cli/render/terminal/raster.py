"""A picture as characters, with its rulers."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from rich.text import Text

from cover_cli.model.creatures import Condition
from cover_cli.model.grid import UNIT, Point, Segment
from cover_cli.model.heights import signed
from cover_cli.model.kinds import OPEN_DOOR, WALL
from cover_cli.model.squares import Cell, column_name, square_name
from cover_cli.render.picture.palette import PAINTS, glyph_of
from cover_cli.render.picture.relief import brinks, relief_of
from cover_cli.render.picture.sheet import Picture, Token, uncovered
from cover_cli.render.picture.signs import Sign, in_a_row, signs_of
from cover_cli.render.picture.terrain import Piece, pieces_of, surroundings
from cover_cli.render.picture.text import safe_text
from cover_cli.render.terminal.canvas import At, Canvas
from cover_cli.rules.ruling import Position


def rasterised(picture: Picture, ascii_only: bool) -> list[Text]:
    return _Raster(picture, ascii_only).draw()


class _Raster:
    def __init__(self, picture: Picture, ascii_only: bool) -> None:
        self.picture, self.view, self.grid = picture, picture.view, picture.map.grid
        self.is_ruled = self.view.scale.is_ruled
        self.canvas = Canvas(*self.view.size, ascii_only)
        self._signs: dict[Cell, list[Sign]] = {}
        self._lines_look_like_sides = ascii_only and bool(picture.strokes)

    def draw(self) -> list[Text]:
        picture, canvas = self.picture, self.canvas
        self._grid_lines()
        half_a_character = (
            int(UNIT / self.view.scale.columns / 2) if self.view.scale.columns < 1 else 1
        )
        pieces, figures = pieces_of(picture, half_a_character), picture.lit_figures
        self._squares(pieces)
        self._relief({it.cell for it in pieces if it.cell})
        for piece in pieces:
            if piece.cell:
                self._solid(piece, piece.cell)
        for figure in figures:
            self._body(figure)
        for piece in pieces:
            if not piece.cell:
                self._outline(piece)
        for points, style in picture.strokes:
            spots = list(map(self._at, points))
            if len(spots) == 2:
                canvas.line(spots[0], spots[1], style)
            else:
                canvas.shade(spots, style, dense=style == "blocked")
        for lamp in picture.map.lamps:
            canvas.write(self._spot(lamp.point), "☼", "lamp")
        for figure in figures:
            self._label(figure.label, figure.style, picture.map.cells_of(figure.creature))
        for at, glyph, style in picture.marks:
            if glyph.isalnum():
                self._label(glyph, style, [self.grid.cell_at(*self.grid.point(*at))])
            else:
                canvas.mark(self._at(at), glyph, style)
        for figure in uncovered(picture.map, figures):
            self._elevation(figure)
        return self._with_rulers(canvas.lines())

    def _label(self, label: str, style: str, cells: Sequence[Cell]) -> None:
        """On one square with a sign, the label keeps to the left. If that leaves no room, the sign goes above."""
        if (
            len(cells) > 1 and self.grid.is_hex
        ):  # its middle may be a corner, where a mark would hide the label
            for cell in cells:
                self._label(label, style, [cell])
            return
        x, y = self._spot(self.grid.middle(cells))
        row, signs = self._middle_row(cells[0]), self._signs.get(cells[0])
        if len(cells) == 1 and signs and len(row) <= 3 and self.view.window.holds(cells[0]):
            x = row[0][0] + len(label) / 2 if len(label) < len(row) else x
            if len(label) >= len(row) and self.is_ruled and signs[0].style.startswith("fill"):
                self.canvas.put(
                    row[-1][0], row[-1][1] - 1, signs[0].glyph, signs[0].style, firm=True
                )
        self.canvas.write((x, y), label, style)

    def _middle_row(self, cell: Cell) -> list[tuple[int, int]]:
        places = self.view.inside(cell)
        return [place for place in places if place[1] == places[len(places) // 2][1]]

    def _spot(self, point: Point) -> At:
        return self.view.place(point[0] / UNIT, point[1] / UNIT)

    def _at(self, position: Position) -> At:
        return self._spot(self.grid.point(*position))

    def _grid_lines(self) -> None:
        picture, canvas = self.picture, self.canvas
        cells = surroundings(picture).cells() if self.is_ruled else self.view.window.cells()
        for cell in cells if min(self.view.scale) >= 1 else ():
            if picture.known is not None and cell not in picture.known:
                continue
            if not self.is_ruled:
                canvas.put(*self.view.inside(cell)[0], "·", "grid")
            elif self.grid.is_hex:
                self._sides(self.grid.sides(cell), "grid")
            else:
                for x, y in map(self._spot, self.grid.corners(cell)):
                    canvas.put(math.floor(x), math.floor(y), "·", "grid")

    def _squares(self, pieces: Sequence[Piece]) -> None:
        picture = self.picture
        self._signs = signs_of(picture, [it for it in pieces if not self._is_block(it)])
        taken = picture.labelled
        for cell, signs in self._signs.items():
            middle = self._middle_row(cell)
            if signs:
                row = list(in_a_row(signs, len(middle), cell in taken))
                for column, line in self.view.inside(cell):
                    sign = row[column - middle[0][0]]
                    glyph = sign.glyph if sign.spreads or line == middle[0][1] else " "
                    self.canvas.put(column, line, glyph, sign.style, sign.is_firm)

    def _is_block(self, piece: Piece) -> bool:
        """Whether it is drawn as solid rock, and not with its symbol."""
        return piece.kind is WALL and (not self.grid.is_hex or min(self.view.scale) < 1)

    def _relief(self, furnished: set[Cell]) -> None:
        """A square that is painted or taken shows only its brinks."""
        picture, lit = self.picture, {it.at for it in self.picture.blockers if it.is_footing}
        taken = furnished | picture.labelled
        taken |= {self.grid.cell_at(*lamp.point) for lamp in picture.map.lamps}
        for cell, relief in relief_of(picture).items() if min(self.view.scale) >= 1 else ():
            is_painted = cell in picture.paints and PAINTS[picture.paints[cell]][2] != "gloom"
            if (
                not is_painted
                and cell not in taken
                and (self.is_ruled or self.view.window.holds(cell))
            ):
                row = self._middle_row(cell)
                text = relief.text(len(row) - (not self.is_ruled))
                for place, glyph in zip(
                    row[(len(row) - len(text) + self.is_ruled) // 2 :], text, strict=False
                ):
                    self.canvas.put(
                        *place, glyph, "blocker" if square_name(cell) in lit else relief.style
                    )
        for a, b in brinks(picture) if self.is_ruled else ():
            if self.grid.is_hex:
                self._sides([(a, b)], "rise")
            else:
                for x, y in self.canvas.along(self._spot(a), self._spot(b)):
                    self.canvas.put(
                        math.floor(x), math.floor(y), "┊" if a[0] == b[0] else "┄", "rise"
                    )

    def _elevation(self, figure: Token) -> None:
        """On the bottom of its box, unless it is standing on the level that is drawn."""
        creature, picture = figure.creature, self.picture
        cells, level = picture.map.cells_of(creature), picture.plan.level.elevation
        if (
            self.is_ruled
            and creature.elevation != (level or 0)
            and any(map(self.view.window.holds, cells))
        ):
            x = self._spot(self.grid.middle(cells))[0]
            y = (
                max(self._spot(self.grid.centre(cell))[1] for cell in cells)
                + self.view.scale.rows / 2
            )
            self.canvas.write((x, y + 0.25), signed(creature.elevation), figure.style)

    def _sides(self, segments: Iterable[Segment], style: str | None) -> None:
        """Thin lines along the sides of cells. With no style, those of hexes are rubbed out."""
        for a, b in ((self._spot(a), self._spot(b)) for a, b in segments):
            if not self.grid.is_hex:
                self.canvas.rule(a, b, "light", style or "")
                continue
            x, y = math.floor((a[0] + b[0]) / 2), math.ceil((a[1] + b[1]) / 2) - 1
            slope = (b[0] - a[0]) * (b[1] - a[1])
            glyph = "╲" if slope > 0 else "╱" if slope < 0 else "│" if a[0] == b[0] else "_"
            if style == "grid" and self._lines_look_like_sides:
                glyph = "·"
            for dx in (-1, 0, 1) if glyph == "_" else (0,):
                self.canvas.put(x + dx, y, glyph if style else " ", style or "")

    def _solid(self, piece: Piece, cell: Cell) -> None:
        if self._is_block(piece) and min(self.view.scale) >= 1:
            corners = self.grid.corners(cell)
            self.canvas.box(self._spot(corners[0]), self._spot(corners[2]), piece.style)
        elif self._is_block(piece):
            self.canvas.quadrant(*self._spot(self.grid.centre(cell)), piece.style)
        elif self.is_ruled and piece.kind.body != "zone" and not piece.is_open:
            self._sides(
                self.grid.sides(cell) if self.grid.is_hex or piece.kind.body == "loose" else (),
                piece.style,
            )

    def _body(self, figure: Token) -> None:
        cells = self.picture.map.cells_of(figure.creature)
        if not any(map(surroundings(self.picture).holds, cells)):
            return
        if self.is_ruled and not figure.creature.has(Condition.DEAD):
            if self.grid.is_hex:
                self._sides((side for cell in cells for side in self.grid.sides(cell)), None)
            self._sides(self.grid.outline(cells), figure.outline)
        for cell in cells if len(cells) > 1 and not self.is_ruled else ():
            for place in self.view.inside(cell):
                self.canvas.put(*place, figure.label[0], figure.style, firm=True)

    def _outline(self, piece: Piece) -> None:
        canvas, spots = self.canvas, list(map(self._spot, piece.points))
        glyph = glyph_of(piece.kind) or " "
        if piece.is_open:
            (ax, ay), (bx, by) = spots[0], spots[-1]
            canvas.mark(((ax + bx) / 2, (ay + by) / 2), OPEN_DOOR, piece.style)
            return
        for x, y in canvas.inside(spots, 2, 2) if piece.is_filled else ():
            if piece.kind is WALL:
                canvas.quadrant(x, y, piece.style)
            else:
                canvas.put(int(x), int(y), glyph, piece.style)
        for a, b in pairwise(spots + spots[:1] if piece.is_filled else spots):
            if piece.kind is not WALL:
                along = list(canvas.along(a, b))
                # A door's ends belong to the wall that it is in.
                for x, y in (
                    along[1:-1] if len(along) > 2 else [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)]
                ):
                    canvas.mark((x, y), glyph, piece.style)
            elif piece.is_filled or not (
                self.is_ruled and self._is_level(a, b) and canvas.rule(a, b, "heavy", piece.style)
            ):
                for x, y in canvas.along(a, b, 2, 2):
                    canvas.quadrant(x, y, piece.style)

    def _is_level(self, a: At, b: At) -> bool:
        return min(abs(a[0] - b[0]), 2 * abs(a[1] - b[1])) * 20 < max(
            abs(a[0] - b[0]), 2 * abs(a[1] - b[1])
        )

    def _with_rulers(self, lines: list[Text]) -> list[Text]:
        view, (left, top) = self.view, self.view.window.first
        numbers: dict[int, int] = {}
        for row in view.window.rows:
            numbers.setdefault(
                math.ceil(self._spot(self.grid.centre(Cell((left, row))))[1]) - 1, row + 1
            )
        depth = view.ruler_depth
        ruler = Canvas(view.size[0], depth, False)
        every = 1 if view.scale.columns >= 1 else math.ceil(2 / view.scale.columns)
        for column in view.window.columns[::every]:
            x, name = self._spot(self.grid.centre(Cell((column, top))))[0], column_name(column)
            for number, part in enumerate([name] if depth == 1 else name.rjust(depth)):
                ruler.write((x, number + 1), part, "quiet")
        heading = [safe_text(" " * view.gutter, line) for line in ruler.lines()]
        return heading + [
            safe_text((f"{numbers.get(number, ''):>{view.gutter - 1}} ", "quiet"), line)
            for number, line in enumerate(lines)
        ]
