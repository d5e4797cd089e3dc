"""What is written inside each square. Things that share one get a character each, the most important first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cover_cli.model.kinds import OPEN_DOOR, WALL
from cover_cli.model.squares import Cell
from cover_cli.render.picture.palette import PAINTS, glyph_of
from cover_cli.render.picture.sheet import Picture
from cover_cli.render.picture.terrain import Piece


class Sign(NamedTuple):
    glyph: str
    style: str
    is_firm: bool = False
    """Lines of sight pass behind it."""
    spreads: bool = True
    """Alone, it fills its square."""


def terrain_signs(pieces: Sequence[Piece]) -> dict[Cell, list[Sign]]:
    """For each square: what stands on it, and then its zones."""
    signs: dict[Cell, list[Sign]] = defaultdict(list)
    for piece in reversed(pieces):
        glyph = OPEN_DOOR if piece.is_open else glyph_of(piece.kind)
        if piece.cell and glyph and all(it.glyph != glyph for it in signs[piece.cell]):
            signs[piece.cell].append(
                Sign(
                    glyph,
                    piece.style,
                    piece.style == "blocker" or piece.kind is WALL,
                    not piece.is_open,
                )
            )
    return signs


def signs_of(picture: Picture, pieces: Sequence[Piece]) -> dict[Cell, list[Sign]]:
    """With a cover mark before those, or light after them."""
    signs = terrain_signs(pieces)
    for cell, name in picture.paints.items():
        fill, mark, style = PAINTS[name]
        if style.startswith("fill"):  # all of the square takes its colour
            signs[cell] = [
                Sign(mark, style, spreads=False),
                *(it._replace(style=style, spreads=False) for it in signs[cell]),
            ]
        else:
            signs[cell].insert(
                len(signs[cell]) if fill == mark else 0, Sign(mark, style, spreads=fill == mark)
            )
    return signs


def in_a_row(signs: Sequence[Sign], room: int, is_taken: bool) -> Iterator[Sign]:
    """One for each of so many characters. In a square that a label has taken they keep to the right.

    >>> table, dark, half = Sign("%", ""), Sign("▒", ""), Sign("½", "", spreads=False)
    >>> ["".join(it.glyph for it in in_a_row(signs, 3, False)) for signs in ([table], [half], [table, dark])]
    ['%%%', ' ½ ', '▒%▒']
    """
    blank = Sign(" ", signs[0].style if signs[0].style.startswith("fill") else "")
    order = sorted(range(room), key=lambda place: -place if is_taken else abs(place - room // 2))
    chosen = dict(zip(order, signs[:1] if is_taken else signs, strict=False))
    rest = signs[-1] if signs[-1].spreads and not is_taken else blank
    return (chosen.get(place, rest) for place in range(room))
