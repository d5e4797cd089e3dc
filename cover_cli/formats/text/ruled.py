"""Ruled maps, which draw thin walls on the lines between squares.

+---+---+
| W   G |
+---+---+
"""

import re
from math import gcd

from cover_cli.formats.drawing import Drawing, Row
from cover_cli.formats.finding_log import FindingLog
from cover_cli.formats.legend.meanings import BOX_DRAWING, Legend, usual_meaning
from cover_cli.formats.legend.terrain import Scenery
from cover_cli.formats.text.tokens import NUMBERED, Tokens
from cover_cli.model import limits
from cover_cli.model.connected import reachable
from cover_cli.model.english import quoted
from cover_cli.model.errors import CoverError, Where
from cover_cli.model.grid import Grid
from cover_cli.model.kinds import AIR_TILE, DOOR, FLOOR_TILE, WALL
from cover_cli.model.layout import Feature
from cover_cli.model.shapes import Path
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point

_ACROSS = "-─━═┄┅┈┉╌╍"
_DOWN = "|│┃║┆┇┊┋╎╏"
_JOINTS = "".join(symbol for symbol in BOX_DRAWING if symbol not in _ACROSS + _DOWN)
_POST = re.compile(f"[+{_JOINTS}]")
_WIDEST_CELL = 12


def ruled(rows: list[Row], legend: Legend, report: FindingLog) -> Drawing | None:
    """The map, if it is ruled. Otherwise its lines and boxes are wall squares."""
    texts = [row.text.rstrip() for row in rows]
    if pitch := _pitch(texts):
        return _Lattice(rows, pitch, legend, report).read()
    uneven = next((row for row in rows[1:-1] if re.match(r"\+(?: +\+|-+\+ +\+)", row.text)), None)
    if uneven and re.fullmatch(r"\+(?:-+\+){2,}", texts[0]) and "+" not in legend:
        message = (
            "this map is ruled, but not with one line of text for each row of squares."
            " Redraw it that way."
        )
        raise CoverError(message, uneven.where)
    if re.fullmatch(r"\+-[-+]*\+", texts[0]) and "+" not in legend:
        message = (
            "these lines are read as wall squares, and each + as a door."
            " Add `+ = wall` if they are corners."
        )
        report.warn("unclear-text", message, rows[0].where)
    return None


def with_air(drawing: Drawing) -> Drawing:
    """A ruled storey with a blank on each empty square that no walls enclose."""
    grid = Grid(len(drawing.rows[0].text), len(drawing.rows))
    walled = {
        frozenset(segment) for feature in drawing.walls for segment in feature.shape.segments(grid)
    }

    def beyond(cell: Cell) -> list[Cell]:
        return [
            it
            for it, side in zip(grid.across(cell), grid.sides(cell), strict=True)
            if frozenset(side) not in walled
        ]

    open_to_the_edge = [cell for cell in grid.cells() if not all(map(grid.holds, beyond(cell)))]
    outside = reachable(open_to_the_edge, lambda cell: filter(grid.holds, beyond(cell)))
    air = outside & drawing.blanks
    rows = [
        row._replace(
            text="".join(AIR_TILE if (x, y) in air else symbol for x, symbol in enumerate(row.text))
        )
        for y, row in enumerate(drawing.rows)
    ]
    return drawing._replace(rows=rows)


def _pitch(texts: list[str]) -> int | None:
    """How many columns of text a square takes, if every second line is a line of the grid."""
    lines, between = texts[::2], texts[1::2]
    if (
        len(texts) < 3
        or not _POST.search(texts[0])
        or not any(symbol in "".join(lines) for symbol in _ACROSS)
    ):
        return None
    if any(re.search(f"[{_JOINTS}]|[{_ACROSS}]{{2}}", text) for text in between):
        return None
    posts = {found.start() for text in lines for found in _POST.finditer(text)}
    marked = posts | {found.start() for text in texts for found in re.finditer(f"[{_DOWN}]", text)}
    has_floor = any(".." in text for text in texts)
    starts_with_posts = all(_POST.match(text) for text in lines)

    # An even top line settles it, so that a slip further down is reported instead of changing what
    # the map is.
    top = [found.start() for found in _POST.finditer(texts[0])]
    usual = gcd(*top)
    is_even = (
        len(top) >= 3 and 2 <= usual <= _WIDEST_CELL and top == list(range(0, top[-1] + 1, usual))
    )
    if (
        is_even
        and starts_with_posts
        and sum(column % usual == 0 for column in marked) * 2 >= len(marked)
    ):
        return None if has_floor and len(texts) == 3 else usual

    pitch = gcd(*marked)
    if has_floor or len(texts) % 2 == 0 or not 2 <= pitch <= _WIDEST_CELL // 2:
        return None
    # A plain box with things scattered in it is a room of wall squares.
    crowded = any(
        len(set(text[x + 1 : x + pitch]) - {" "}) > 1
        for text in between
        for x in range(0, len(text), pitch)
    )
    on_lines = any(re.search(r"(?<= )\w|\w(?= )", text) for text in lines)
    return (
        pitch
        if not crowded and not on_lines and (len(posts) > 2 or (pitch <= 4 and starts_with_posts))
        else None
    )


class _Lattice:
    def __init__(self, rows: list[Row], pitch: int, legend: Legend, report: FindingLog) -> None:
        self.rows, self.pitch, self.legend, self.report = rows, pitch, legend, report
        self.width = -(-(max(len(row.text.rstrip()) for row in rows) - 1) // pitch)
        self.walls: list[Feature] = []
        self.symbols: set[str] = set()
        self.blanks: set[Cell] = set()
        self.tokens = Tokens(legend)

    def read(self) -> Drawing:
        limits.SQUARES_PER_SIDE.check(max(self.width, len(self.rows) // 2), self.rows[0].where)
        if len(self.rows) % 2 == 0:
            raise CoverError(
                "a ruled map ends with a line of the grid, such as +---+. Add one.",
                self.rows[-1].where,
            )
        squares = []
        for number, row in enumerate(self.rows):
            text, y = row.text.ljust(self.width * self.pitch + 1), number // 2
            inner = [
                (x * self.pitch + 1, text[x * self.pitch + 1 : (x + 1) * self.pitch])
                for x in range(self.width)
            ]
            if number % 2:
                squares.append(
                    Row(
                        "".join(self._square(it, row.at(at)) for at, it in inner),
                        row.at(self.pitch // 2),
                    )
                )
                self.blanks |= {Cell((x, y)) for x, (_, it) in enumerate(inner) if it.isspace()}
                for x, symbol in enumerate(text[:: self.pitch]):
                    self._edge(symbol, (x, y), (x, y + 1), row.at(x * self.pitch))
                continue
            for x, symbol in enumerate(text[:: self.pitch]):
                if (
                    symbol not in f" .+{BOX_DRAWING}{_ACROSS}{_DOWN}"
                    and symbol not in text[x * self.pitch - 1 :][:3:2]
                ):
                    raise _out_of_line(symbol, row.at(x * self.pitch))
            for x, (at, edge) in enumerate(inner):
                self._edge(edge, (x, y), (x + 1, y), row.at(at))
            limits.SEGMENTS.check(len(self.walls), row.where)
        height = len(squares)
        is_all_lines = (
            len(self.walls) == 2 * self.width * height + self.width + height and not self.symbols
        )
        if (
            is_all_lines
            and self.width > 2
            and height > 1
            and all(it.kind is WALL for it in self.walls)
        ):
            message = (
                "every square here is boxed in, so the lines are read as a grid and not as walls."
            )
            self.report.warn(
                "unclear-text", f"{message} Keep only the lines that are walls.", self.rows[0].where
            )
            self.walls = []
        found = tuple(self.walls), frozenset(self.symbols), frozenset(self.blanks)
        return Drawing(squares, self.pitch, *found, self.tokens.by_symbol)

    def _square(self, text: str, where: Where) -> str:
        symbols = "".join(dict.fromkeys(text.replace(" ", "")))
        if any(symbol in _DOWN for symbol in symbols):
            raise _out_of_line("|", where)
        if text.strip() in self.legend or NUMBERED.fullmatch(text.strip()):
            return self.tokens.symbol(text.strip())
        if len(symbols) > 1 or (symbols.isalnum() and len(text.strip()) > 1):
            raise CoverError(
                f"the square {quoted(text.strip())} holds more than one symbol. Give it just one.",
                where,
            )
        return symbols or FLOOR_TILE

    def _edge(self, text: str, start: tuple[int, int], end: tuple[int, int], where: Where) -> None:
        plain = _DOWN if start[0] == end[0] else _ACROSS
        marks = {symbol for symbol in text if symbol not in plain + " ."}
        is_wall = any(symbol in plain for symbol in text)
        if not marks and not is_wall:
            return
        if (
            len(marks) > 1
            or (marks & set(_JOINTS + _DOWN + _ACROSS))
            or ("+" in marks and text != text[::-1])
        ):
            raise _out_of_line(min(marks), where)
        mark = marks.pop() if marks else ""
        scenery = (
            self._scenery(mark, is_wall, where)
            if mark
            else Scenery(DOOR, True)
            if " " in text
            else Scenery(WALL)
        )
        kind = scenery.kind
        if kind is None:
            return
        if kind.body != "barrier":
            raise CoverError(
                f"this {kind.label} is on a line of the grid. Move it into a square.", where
            )
        path = Path(tuple(Point((x * UNIT, y * UNIT)) for x, y in (start, end)))
        self.walls.append(
            Feature(kind, path, open=scenery.is_open, where=where, extent=scenery.extent)
        )

    def _scenery(self, symbol: str, in_a_wall: bool, where: Where) -> Scenery:
        is_new, meaning = symbol not in self.symbols, self.legend.get(symbol)
        self.symbols.add(symbol)
        if is_new and meaning and meaning.scenery and meaning.doubt:
            self.report.warn("unclear-text", meaning.doubt, meaning.where)
        if scenery := (meaning or usual_meaning(symbol)).scenery:
            return scenery
        if meaning or not in_a_wall:
            message = (
                f"'{symbol}' is on a line of the grid."
                f" Move it into a square, or add the legend line `{symbol} = door`."
            )
            raise CoverError(message, where)
        if is_new:
            message = (
                f"'{symbol}' in a wall is read as a shut door."
                f" Add the legend line `{symbol} = door`, or what it is."
            )
            self.report.warn("unclear-text", message, where)
        return Scenery(DOOR)


def _out_of_line(symbol: str, where: Where) -> CoverError:
    return CoverError(
        f"this map is ruled, and the '{symbol}' here is out of line with its grid. Line it up.",
        where,
    )
