"""One picture of a map as SVG shapes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from cover_cli.formats.art import Pixels
from cover_cli.model.creatures import Condition
from cover_cli.model.grid import UNIT
from cover_cli.model.heights import signed
from cover_cli.model.kinds import WALL
from cover_cli.model.shapes import Block
from cover_cli.model.squares import Cell, column_name, square_name
from cover_cli.render.picture.palette import PAINTS, glyph_of
from cover_cli.render.picture.relief import brinks, relief_of
from cover_cli.render.picture.sheet import Mark, Picture, on_top
from cover_cli.render.picture.signs import terrain_signs
from cover_cli.render.picture.terrain import Piece, pieces_of
from cover_cli.render.svg.art import art_in
from cover_cli.render.svg.marks import colour_of, cross, label, line

_RULER = 26
_OPACITY = {"dim": 0.22, "dark": 0.55, "sunlight": 0.15, "sheltered": 0.12, "aloft": 0.06}


_OVER_ART = 0.45  # how opaque a filled square is
_WIDEST_NAME = 24  # pixels


class Panel:
    def __init__(self, picture: Picture, clip: str, art: Pixels | None) -> None:
        self._art = (
            art if picture.plan.level.elevation is None else None
        )  # it is a picture of the ground
        self._veil = _OVER_ART if self._art else 1
        self.picture, self.grid, self.window, self._clip = (
            picture,
            picture.map.grid,
            picture.view.window,
            clip,
        )
        counts = len(self.window.columns), len(self.window.rows)
        self.size = max(
            8, min(64 if max(counts) <= 4 else 40, (2400 if self._art else 1600) // max(counts))
        )
        """Pixels to a square."""
        self._is_busy = bool(self._art) or "dark" in picture.paints.values()
        rim = [point for cell in self._rim() for point in self.grid.corners(cell)]
        self._low = min(x for x, _ in rim) - UNIT // 6, min(y for _, y in rim) - UNIT // 6
        self.width, self.height = self._at(
            (max(x for x, _ in rim) + UNIT // 6, max(y for _, y in rim) + UNIT // 6)
        )

    def _rim(self) -> list[Cell]:
        columns, rows = self.window.columns, self.window.rows
        return [
            Cell((x, y)) for x in (*columns[:2], *columns[-2:]) for y in (*rows[:2], *rows[-2:])
        ]

    def _at(self, point: tuple[int, int]) -> tuple[float, float]:
        x, y = (
            _RULER + (point[n] - self._low[n]) * self.grid.stretch[n] * self.size / UNIT
            for n in (0, 1)
        )
        return round(x, 2), round(y, 2)

    def _path(self, points: Iterable[tuple[int, int]], closed: bool = True) -> str:
        return (
            "M"
            + "L".join(f"{x:g} {y:g}" for x, y in map(self._at, points))
            + ("Z" if closed else "")
        )

    def _cells(self, cells: Iterable[Cell]) -> str:
        return "".join(self._path(self.grid.corners(cell)) for cell in cells)

    def draw(self) -> Iterator[str]:
        yield from self._rulers()
        frame = f'x="{_RULER}" y="{_RULER}" width="{self.width - _RULER:g}" height="{self.height - _RULER:g}"'
        yield f'<clipPath id="{self._clip}"><rect {frame}/></clipPath><g clip-path="url(#{self._clip})">'
        if self.picture.known is not None:
            yield f'<rect {frame} fill="#c4c4c4"/><path d="{self._cells(sorted(self.picture.known))}" fill="#ffffff"/>'
        if self._art:
            yield self._under(self._art)
        yield from self._floor()
        yield from self._relief()
        pieces = pieces_of(self.picture)
        for style in ("wall", "blocker"):  # as one shape, or hairlines show between the squares
            cells = [it.cell for it in pieces if it.cell and it.kind is WALL and it.style == style]
            if cells:
                yield f'<path d="{self._cells(cells)}" fill="{colour_of(style)}" fill-opacity="{self._veil}"/>'
        for piece in pieces:
            yield from self._terrain(piece)
        yield from self._creatures()
        yield from self._signs(pieces)
        if self._art:
            yield from self._names()
        for points, style in self.picture.strokes:
            path, colour = (
                self._path((self.grid.point(*it) for it in points), len(points) > 2),
                colour_of(style),
            )
            if len(points) > 2:
                yield f'<path d="{path}" fill="{colour}" fill-opacity="{0.4 if style == "blocked" else 0.18}"/>'
            else:
                if self._art and style != "beyond":
                    yield f'<path d="{path}" stroke="#ffffff" stroke-width="3.6" stroke-opacity="0.8"/>'
                yield line(path, style)
        yield from map(self._mark, self.picture.marks)
        yield "</g>"

    def _under(self, art: Pixels) -> str:

        last = Block.around(self.grid, [Block.all_of(self.grid).last], 1)
        xs, ys = zip(
            *(point for cell in last.cells() for point in self.grid.corners(cell)), strict=True
        )
        far = self.grid.point(*art.size) if art.size else (max(xs), max(ys))
        return art_in(
            art, (*self._at((0, 0)), *self._at(far)), (_RULER, _RULER, self.width, self.height)
        )

    def _names(self) -> Iterator[str]:
        """Each square's own, or as many as there is room for."""
        every = -(-_WIDEST_NAME // self.size)
        for row, column in product(self.window.rows[::every], self.window.columns[::every]):
            x, y = self._at(self.grid.centre(Cell((column, row))))
            size = max(7.5, self.size * 0.22)
            yield label(
                (x, y - self.size / 2 + size * 0.7),
                square_name(Cell((column, row))),
                "",
                size,
                has_halo=True,
            )

    def _signs(self, pieces: Sequence[Piece]) -> Iterator[str]:
        """The first in the middle of its square, unless a label is there; and the next in its lower left corner."""
        taken = self.picture.labelled | {
            self.grid.cell_at(*lamp.point) for lamp in self.picture.map.lamps
        }
        drawn = [it for it in pieces if it.kind is not WALL and not it.kind.magical]
        for cell, signs in terrain_signs(drawn).items():
            x, y = self._at(self.grid.centre(cell))
            spots = [((x, y), 0.45), ((x - 0.3 * self.size, y + 0.3 * self.size), 0.3)][
                cell in taken :
            ]
            for sign, (at, size) in zip(signs, spots, strict=False):
                yield self._label(at, sign.glyph, sign.style, size)

    def _label(self, at: tuple[float, float], text: str, style: str, share: float) -> str:
        """Of this share of a square's size. On art, or in the dark, it has a halo."""
        return label(at, text, style, self.size * share, has_halo=self._is_busy)

    def _rulers(self) -> Iterator[str]:
        (left, top), every = self.window.first, -(-22 // self.size)
        for column in self.window.columns[::every]:
            yield label(
                (self._at(self.grid.centre(Cell((column, top))))[0], _RULER - 9),
                column_name(column),
                "quiet",
                11,
            )
        for row in self.window.rows[::every]:
            yield label(
                (_RULER / 2, self._at(self.grid.centre(Cell((left, row))))[1]),
                str(row + 1),
                "quiet",
                11,
            )

    def _floor(self) -> Iterator[str]:
        picture, cells = self.picture, self.window.cells()
        painted = [cell for cell in cells if cell in picture.paints]
        for name in sorted({picture.paints[cell] for cell in painted}):
            (_, mark, style), own = (
                PAINTS[name],
                [cell for cell in painted if picture.paints[cell] == name],
            )
            opacity = min(_OPACITY.get(name, 1), self._veil)
            yield f'<path d="{self._cells(own)}" fill="{colour_of(style)}" fill-opacity="{opacity}"/>'
            for cell in own if mark in "½¾×○°" and self.size >= 16 else ():
                (x, y), aside = (
                    self._at(self.grid.centre(cell)),
                    0.32 * self.size,
                )  # clear of any label or symbol
                yield self._label((x + aside, y + aside), mark, "quiet", 0.3)
        if self.grid.is_hex:
            lines = self._cells(cells)
        else:
            (left, top), (right, bottom) = (
                self.grid.corners(self.window.first)[0],
                self.grid.corners(self.window.last)[2],
            )
            ends = [((x, top), (x, bottom)) for x in range(left, right + 1, UNIT)]
            ends += [((left, y), (right, y)) for y in range(top, bottom + 1, UNIT)]
            lines = "".join(self._path(side, closed=False) for side in ends)
        yield f'<path d="{lines}" fill="none" stroke="#000000" stroke-opacity="{0.35 if self._art else 0.14}"/>'

    def _relief(self) -> Iterator[str]:
        for cell, relief in relief_of(self.picture).items():
            (x, y), colour = self._at(self.grid.centre(cell)), colour_of(relief.style)
            if cell not in self.picture.paints:
                yield f'<path d="{self._cells([cell])}" fill="{colour}" fill-opacity="0.22"/>'
            if self.size >= 16:
                corner = x - self.size * 0.2, y - self.size * 0.32  # clear of any label or symbol
                is_number = relief.elevation is not None
                size = self.size * (0.25 if is_number else 0.45)
                yield label(corner if is_number else (x, y), relief.text(9), relief.style, size)
        if sides := "".join(self._path(side, closed=False) for side in brinks(self.picture)):
            yield f'<path d="{sides}" stroke="{colour_of("rise")}" stroke-width="2" stroke-linecap="round"/>'

    def _terrain(self, piece: Piece) -> Iterator[str]:
        colour, glyph = colour_of(piece.style), "/" if piece.is_open else glyph_of(piece.kind)
        points = self.grid.corners(piece.cell) if piece.cell else piece.points
        if not glyph or (piece.cell and piece.kind is WALL):
            return
        if piece.cell or piece.is_filled:
            opacity = (
                1
                if piece.kind is WALL
                else 0.65
                if piece.kind.magical
                else 0.08
                if piece.is_open
                else 0.28
            )
            opacity = min(opacity, self._veil)
            edge = "none" if piece.kind.body == "zone" or piece.is_open else colour
            yield f'<path d="{self._path(points)}" fill="{colour}" fill-opacity="{opacity}" stroke="{edge}"/>'
        else:
            dashes = "" if piece.kind.opaque and not piece.is_open else ' stroke-dasharray="4 3"'
            pen = f'stroke="{colour}" stroke-width="{max(1.5, self.size / (24 if piece.is_open else 10)):.1f}"{dashes}'
            yield f'<path d="{self._path(points, closed=False)}" fill="none" {pen} stroke-linejoin="round"/>'
        if piece.kind is not WALL and not piece.cell:
            ends = points if piece.is_filled else points[:2]
            x, y = self._at(
                (sum(x for x, _ in ends) // len(ends), sum(y for _, y in ends) // len(ends))
            )
            if not piece.is_filled:
                yield f'<circle cx="{x:g}" cy="{y:g}" r="{self.size * 0.17:.1f}" fill="#ffffff" stroke="{colour}"/>'
            yield self._label((x, y), glyph, piece.style, 0.3)

    def _creatures(self) -> Iterator[str]:
        picture = self.picture
        for lamp in picture.map.lamps:
            yield self._label(self._at(lamp.point), "☼", "lamp", 0.6)
        for figure in on_top(picture.map, picture.lit_figures):
            creature, name, style, *_ = figure
            cells = picture.map.cells_of(creature)
            if not any(map(self.window.holds, cells)):
                continue
            colour, outline = (
                colour_of(figure.outline),
                "".join(self._path(side, False) for side in self.grid.outline(cells)),
            )
            if not creature.has(Condition.DEAD):
                ground = (
                    '"#ffffff" fill-opacity="0.75"'
                    if self._is_busy
                    else f'"{colour}" fill-opacity="0.14"'
                )
                yield f'<path d="{self._cells(cells)}" fill={ground}/>'
                yield f'<path d="{outline}" stroke="{colour}" stroke-width="1.6" stroke-linecap="round"/>'
            yield label(
                self._at(self.grid.middle(cells)),
                name,
                style,
                self.size * (0.4 + 0.08 * creature.span),
            )
            if creature.elevation != (picture.plan.level.elevation or 0):
                x, y = self._at(self.grid.middle(cells))
                yield label(
                    (x, y + self.size * (0.5 * creature.span - 0.15)),
                    signed(creature.elevation),
                    style,
                    self.size * 0.27,
                )

    def _mark(self, mark: Mark) -> str:
        (x, y), colour = self._at(self.grid.point(*mark.at)), colour_of(mark.style)
        if mark.glyph in "●◐○":
            fill = "#ffffff" if mark.glyph == "○" else colour
            return f'<circle cx="{x:g}" cy="{y:g}" r="4" fill="{fill}" stroke="{colour}" stroke-width="1.6"/>'
        if mark.glyph == "×":
            return cross((x, y), mark.style)
        if mark.glyph == "◆":
            return f'<path d="M{x:g} {y - 6:g}l6 6l-6 6l-6 -6Z" fill="{colour}"/>'
        return self._label((x, y), mark.glyph, mark.style, 0.55)
