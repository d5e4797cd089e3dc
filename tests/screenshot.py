"""The README's picture: the board as a terminal would show it, in SVG. Sizes are in pixels."""

import html
from pathlib import Path

from rich.segment import Segment
from rich.style import Style

from cover_cli import load_map
from cover_cli.cli.board.dm import DmBoard
from cover_cli.cli.map_source import MapSource
from cover_cli.cli.play.settings import FightSettings
from cover_cli.fight.timeline import Fight
from cover_cli.render.picture.screen import Screen

CRYPT = Path(__file__).parent.parent / "maps" / "crypt.txt"

CHARACTER_WIDTH = 9
LINE_HEIGHT = 18
BASELINE = 14
SIDE_MARGIN = 14
TOP_MARGIN = 12

BACKGROUND = "#16171a"
FOREGROUND = "#dcdcdc"
HIGHLIGHT = "#3a3d44"
FONT = (
    'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" text-anchor="middle"'
)

QUADRANT_BLOCKS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
"""The bits of a block's index here say which of the `QUADRANTS` it fills."""
QUADRANTS = [(0, 0), (1, 0), (0, 1), (1, 1)]

BLANK_BRAILLE = 0x2800
"""The bits of a Braille character's offset from this say which of the `BRAILLE_DOTS` it has."""
BRAILLE_DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]


def board_screenshot():
    """Return the board as SVG. Each character is placed on its own, so that any font lines up."""
    fight = Fight.begin(load_map(CRYPT), [])
    board = DmBoard(fight, FightSettings(MapSource(str(CRYPT))), (), Screen(80, 31, colour=True))
    board.take("William Goblin")
    lines = [*board.lines(), [Segment("> ")]]

    width = 2 * SIDE_MARGIN + CHARACTER_WIDTH * board.screen.columns
    height = 2 * TOP_MARGIN + LINE_HEIGHT * len(lines)
    size = f'width="{width}" height="{height}"'
    elements = [f'<rect {size} rx="8" fill="{BACKGROUND}"/>']
    for row, line in enumerate(lines):
        x = SIDE_MARGIN
        y = TOP_MARGIN + LINE_HEIGHT * row
        for segment in line:
            for glyph in segment.text:
                elements += _character(glyph, segment.style or Style.null(), x, y)
                x += CHARACTER_WIDTH
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {FONT}>{"".join(elements)}</svg>\n'


def _character(glyph, style, x, y):
    """Yield the SVG elements for one character, given its top-left corner."""
    colour = style.color.get_truecolor().hex if style.color else FOREGROUND
    if style.reverse:
        yield _path(_rectangle(x, y, CHARACTER_WIDTH, LINE_HEIGHT), HIGHLIGHT)
    if glyph == " ":
        return
    # Terminals draw blocks and Braille dots for themselves, rather than with the font.
    if glyph in QUADRANT_BLOCKS:
        yield _path(_block_outline(glyph, x, y), colour)
    elif 0 < ord(glyph) - BLANK_BRAILLE < 2 ** len(BRAILLE_DOTS):
        yield _path(_braille_outline(glyph, x, y), colour)
    else:
        weight = ' font-weight="bold"' if style.bold else ""
        place = f'x="{x + CHARACTER_WIDTH / 2}" y="{y + BASELINE}"'
        yield f'<text {place} fill="{colour}"{weight}>{html.escape(glyph)}</text>'


def _block_outline(glyph, x, y):
    width = CHARACTER_WIDTH / 2
    height = LINE_HEIGHT // 2
    filled = _chosen_by_bits(QUADRANTS, QUADRANT_BLOCKS.index(glyph))
    return "".join(
        _rectangle(x + across * width, y + down * height, width, height) for across, down in filled
    )


def _braille_outline(glyph, x, y):
    pitch = CHARACTER_WIDTH / 2
    dots = _chosen_by_bits(BRAILLE_DOTS, ord(glyph) - BLANK_BRAILLE)
    return "".join(
        _rectangle(x + 1 + across * pitch, y + 1 + down * pitch, 2, 2) for across, down in dots
    )


def _chosen_by_bits(items, bits):
    """Return the items whose bits are set, where the first item's is the lowest."""
    return [item for index, item in enumerate(items) if bits & (1 << index)]


def _rectangle(x, y, width, height):
    """Return the commands of an SVG path that goes round a rectangle."""
    return f"M{x} {y}h{width}v{height}h-{width}z"


def _path(commands, colour):
    return f'<path d="{commands}" fill="{colour}" shape-rendering="crispEdges"/>'
