"""Reading the squares of a ruled grid, and the walls on the lines between them.

+---+-"-+     The even lines of text have the posts, and the walls that run across.
| W   G |     The odd ones have the squares, and the walls that run down.
+---+---+
"""

from math import ceil

from cover_cli.formats.drawing import Drawing, Row
from cover_cli.formats.drawn_symbols import warn_of_doubts
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meaning import Legend, Scenery
from cover_cli.formats.legend.meanings import BOX_DRAWING, usual_meaning
from cover_cli.formats.text.tokens import NUMBERED, Tokens
from cover_cli.model import limits
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.kinds import DOOR, FLOOR_TILE, WALL
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Path
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point

ACROSS = "-─━═┄┅┈┉╌╍"
DOWN = "|│┃║┆┇┊┋╎╏"
JOINTS = "".join(symbol for symbol in BOX_DRAWING if symbol not in ACROSS + DOWN)
_LINES = ACROSS + DOWN + JOINTS

Corner = tuple[int, int]


class Lattice:
    """A ruled grid, in which each square takes `pitch` columns of text."""

    def __init__(self, rows: list[Row], pitch: int, legend: Legend, log: FindingLog) -> None:
        self._rows = rows
        self._pitch = pitch
        self._legend = legend
        self._log = log
        self._width = ceil((max(len(row.text.rstrip()) for row in rows) - 1) / pitch)
        self._height = len(rows) // 2
        self._walls: list[Feature] = []
        self._wall_symbols: set[str] = set()
        self._blanks: set[Cell] = set()
        self._tokens = Tokens(legend)

    def read(self) -> Drawing:
        """Return its squares and its thin walls, or raise an error where it is out of line."""
        limits.SQUARES_PER_SIDE.check(max(self._width, self._height), self._rows[0].where)
        if len(self._rows) % 2 == 0:
            message = "a ruled map ends with a line of the grid, such as +---+. Add one."
            raise CoverError(message, self._rows[-1].where)

        squares = []
        for number, row in enumerate(self._rows):
            padded = row._replace(text=row.text.ljust(self._width * self._pitch + 1))
            if number % 2:
                squares.append(self._read_squares(padded, number // 2))
            else:
                self._read_line(padded, number // 2)
            limits.SEGMENTS.check(len(self._walls), row.where)

        if self._is_every_square_boxed_in():
            message = (
                "every square here is boxed in, so the lines are read as a grid and not as walls. "
                "Keep only the lines that are walls."
            )
            self._log.warn("unclear-text", message, self._rows[0].where)
            self._walls = []
        return Drawing(
            squares,
            self._pitch,
            walls=tuple(self._walls),
            wall_symbols=frozenset(self._wall_symbols),
            blanks=frozenset(self._blanks),
            tokens=self._tokens.by_symbol,
        )

    def _between_posts(self, row: Row) -> list[Row]:
        starts = range(1, self._width * self._pitch, self._pitch)
        return [Row(row.text[start : start + self._pitch - 1], row.at(start)) for start in starts]

    def _read_squares(self, row: Row, y: int) -> Row:
        symbols = ""
        for x, inside in enumerate(self._between_posts(row)):
            symbols += self._symbol_in(inside)
            if inside.text.isspace():
                self._blanks.add(Cell((x, y)))
        for x, mark in enumerate(row.text[:: self._pitch]):
            self._read_side(Row(mark, row.at(x * self._pitch)), (x, y), (x, y + 1))
        return Row(symbols, row.at(self._pitch // 2))

    def _read_line(self, row: Row, y: int) -> None:
        for column in range(0, len(row.text), self._pitch):
            post = row.text[column]
            # A long door or window may run on through a post.
            neighbours = row.text[column - 1 : column] + row.text[column + 1 : column + 2]
            if post not in f" .+{_LINES}{neighbours}":
                raise _out_of_line(post, row.at(column))
        for x, side in enumerate(self._between_posts(row)):
            self._read_side(side, (x, y), (x + 1, y))

    def _symbol_in(self, square: Row) -> str:
        text = square.text.strip()
        marks = set(text) - {" "}
        if marks & set(DOWN):
            raise _out_of_line("|", square.where)
        if text in self._legend or NUMBERED.fullmatch(text):
            return self._tokens.symbol(text)
        if len(marks) > 1 or (len(text) > 1 and text[0].isalnum()):
            message = f"the square {quoted(text)} holds more than one symbol. Give it just one."
            raise CoverError(message, square.where)
        return text[:1] or FLOOR_TILE

    def _read_side(self, side: Row, start: Corner, end: Corner) -> None:
        """Add the wall, door or window that is drawn on one side of a square, if there is one."""
        plain = DOWN if start[0] == end[0] else ACROSS
        has_a_line = any(mark in plain for mark in side.text)
        marks = set(side.text) - set(f"{plain} .")
        is_a_shifted_post = "+" in marks and side.text != side.text[::-1]
        if len(marks) > 1 or marks & set(_LINES) or is_a_shifted_post:
            raise _out_of_line(min(marks), side.where)

        if marks:
            scenery = self._scenery_of(marks.pop(), has_a_line, side.where)
        elif has_a_line:
            scenery = Scenery(DOOR, is_open=True) if " " in side.text else Scenery(WALL)
        else:
            return
        kind = scenery.kind
        if kind is None:
            return
        if kind.body != "barrier":
            message = f"this {kind.label} is on a line of the grid. Move it into a square."
            raise CoverError(message, side.where)
        path = Path(tuple(Point((x * UNIT, y * UNIT)) for x, y in (start, end)))
        self._walls.append(
            Feature(kind, path, open=scenery.is_open, where=side.where, extent=scenery.extent)
        )

    def _scenery_of(self, symbol: str, is_in_a_wall: bool, where: Where) -> Scenery:
        is_new = symbol not in self._wall_symbols
        self._wall_symbols.add(symbol)
        meaning = self._legend.get(symbol) or usual_meaning(symbol)
        if meaning.scenery:
            warn_of_doubts(meaning, self._log)
            return meaning.scenery
        if symbol in self._legend or not is_in_a_wall:
            message = (
                f"'{symbol}' is on a line of the grid. "
                f"Move it into a square, or add the legend line `{symbol} = door`."
            )
            raise CoverError(message, where)
        if is_new:
            message = (
                f"'{symbol}' in a wall is read as a shut door. "
                f"Add the legend line `{symbol} = door`, or what it is."
            )
            self._log.warn("unclear-text", message, where)
        return Scenery(DOOR)

    def _is_every_square_boxed_in(self) -> bool:
        sides = 2 * self._width * self._height + self._width + self._height
        plain_walls = sum(wall.kind is WALL for wall in self._walls)
        is_big_enough = self._width > 2 and self._height > 1
        return plain_walls == sides and not self._wall_symbols and is_big_enough


def _out_of_line(symbol: str, where: Where) -> CoverError:
    message = (
        f"this map is ruled, and the '{symbol}' here is out of line with its grid. Line it up."
    )
    return CoverError(message, where)
