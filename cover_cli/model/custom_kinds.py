"""A map's own kinds: a standard one with its cover, sight, walking or height changed."""

from typing import Literal, NamedTuple

from cover_cli.model.battlemap import Feature, Layout
from cover_cli.model.kinds import DOOR, FLOOR, KINDS, OPEN_DOOR, Kind, Kinds
from cover_cli.model.scales import (
    CLEAR,
    HALF,
    HEAVILY,
    LIGHTLY,
    THREE_QUARTERS,
    TOTAL,
    UNOBSCURED,
    Grade,
)
from cover_cli.model.shapes import Block, blocks_of
from cover_cli.model.squares import Cell

SIGHTS = {
    "clear": UNOBSCURED,
    "opaque": UNOBSCURED,
    "lightly-obscured": LIGHTLY,
    "heavily-obscured": HEAVILY,
}
WALKINGS = ("free", "double", "blocked")


class KindChanges(NamedTuple):
    """`None` leaves a property to follow from the others."""

    cover: Grade | None = None
    sight: str | None = None
    walking: Literal["free", "double", "blocked"] | None = None
    tall: float | None = None


def custom_kind(name: str, like: Kind, changes: KindChanges) -> Kind:
    """More than half cover makes a barrier that blocks walking, and total is opaque, unless stated.

    >>> yew = custom_kind("yew", KINDS["furniture"], KindChanges(cover=TOTAL))
    >>> yew.body, yew.walking, yew.opaque, custom_kind("ruin", KINDS["wall"], KindChanges(cover=HALF)).opaque
    ('barrier', 'blocked', True, False)
    """
    grade = like.grade if changes.cover is None else changes.cover
    opaque = changes.sight == "opaque"
    if changes.sight is None:
        opaque = like.opaque if (grade == TOTAL) == (like.grade == TOTAL) else grade == TOTAL
    is_barrier = opaque or grade > HALF or like.body == "barrier"
    return like.but(
        name=name,
        symbol="",
        glyph=like.glyph or (like.symbol if not like.symbol.isalpha() else ""),
        like=like.like or like.name,
        body="barrier" if is_barrier else "zone" if grade == CLEAR else "loose",
        grade=grade,
        opaque=opaque,
        obscures=SIGHTS[changes.sight] if changes.sight else like.obscures,
        walking=changes.walking or ("blocked" if grade > HALF else like.walking),
        is_loophole=like.is_loophole and grade != TOTAL,
        tall=changes.tall or like.tall,
    )


def nearest_kind(changes: KindChanges) -> Kind:
    """What something is like, when only this is known of it."""
    by_cover = {TOTAL: "wall", THREE_QUARTERS: "statue", HALF: "furniture"}.get(
        changes.cover or CLEAR
    )
    by_sight = {"opaque": "curtain", "heavily-obscured": "fog", "lightly-obscured": "mist"}.get(
        changes.sight or ""
    )
    return KINDS[by_cover or by_sight or ("chasm" if changes.walking == "blocked" else "difficult")]


def changes_in(kind: Kind) -> KindChanges:
    """The fewest that make one of a map's own kinds from the standard kind that it is like."""
    like = KINDS[kind.like or kind.name]
    sight = (
        "opaque"
        if kind.opaque
        else next(name for name, level in SIGHTS.items() if level == kind.obscures)
    )
    changes = KindChanges(kind.grade, sight, kind.walking, kind.tall)
    for field in KindChanges._fields:
        fewer = changes._replace(**{field: None})
        changes = fewer if custom_kind(kind.name, like, fewer) is kind else changes
    return changes


def blocks_for(kind: Kind, cells: list[Cell]) -> list[Block]:
    """Drawn squares as the shapes of features that act as tiles would."""
    return blocks_of(cells) if kind.is_mass else [Block(cell, cell) for cell in cells]


def with_kinds(layout: Layout, own: Kinds) -> Layout:
    """A layout that knows these kinds. Each takes the place of any that has its name, wherever that is used."""
    if not own:
        return layout
    named = own.by_name
    storeys = tuple(it._replace(layout=with_kinds(it.layout, own)) for it in layout.storeys)
    features, tiles = (
        [it._replace(kind=_instead(it.kind, own)) for it in layout.features],
        layout.tiles,
    )
    drawn = [(kind.symbol, named[kind.name]) for kind in layout.tile_kinds() if kind.name in named]
    for symbol, kind in drawn + ([(OPEN_DOOR, named[DOOR.name])] if DOOR.name in named else []):
        blocks = blocks_for(kind, list(layout.tiles_of(symbol)))
        features += [Feature(kind, block, open=symbol == OPEN_DOOR) for block in blocks]
        tiles = tuple(row.replace(symbol, FLOOR) for row in tiles)
    kinds = Kinds([*(it for it in layout.kinds if it.symbol or it.name not in named), *own])
    return layout._replace(tiles=tiles, features=tuple(features), kinds=kinds, storeys=storeys)


def _instead(kind: Kind, own: Kinds) -> Kind:
    other = own.by_name.get(kind.two_way_name)
    return kind if other is None else other.facing(kind.one_way) if kind.one_way else other
