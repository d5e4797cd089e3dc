"""A map's own kinds of terrain: standard kinds with their cover, sight, walking or height changed.

What a map does not state follows from what it does. More than half cover makes a barrier that
blocks walking, and total cover is opaque. All else comes from the standard kind.
"""

from contextlib import suppress
from typing import Literal, NamedTuple, get_args

from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import (
    DOOR,
    FLOOR_TILE,
    OPEN_DOOR_TILE,
    STANDARD_KINDS_BY_NAME,
    Kind,
    Kinds,
    Walking,
)
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.scales import CLEAR, HALF, THREE_QUARTERS, TOTAL, Grade, Obscured
from cover_cli.model.shapes import Block, blocks_from_cells
from cover_cli.model.squares import Cell

SIGHT_CHOICES = {
    "clear": Obscured.NOT,
    "opaque": Obscured.NOT,
    "lightly-obscured": Obscured.LIGHTLY,
    "heavily-obscured": Obscured.HEAVILY,
}
"""These are the values that `sight` can have, each with how much it obscures."""
WALKING_CHOICES = get_args(Walking)
"""These are the values that `walking` can have."""

_SIGHT_IF_NOT_OPAQUE = {
    Obscured.NOT: "clear",
    Obscured.LIGHTLY: "lightly-obscured",
    Obscured.HEAVILY: "heavily-obscured",
}
_TYPICAL_KIND_FOR_COVER = {TOTAL: "wall", THREE_QUARTERS: "statue", HALF: "furniture"}
_TYPICAL_KIND_FOR_SIGHT = {
    "opaque": "curtain",
    "heavily-obscured": "fog",
    "lightly-obscured": "mist",
}


class KindChanges(NamedTuple):
    """What a map states about a kind of its own. A property that it does not state is None."""

    cover: Grade | None = None
    """The kind gives at most this much cover."""
    sight: str | None = None
    """This is one of `SIGHT_CHOICES`."""
    walking: Walking | None = None
    """This is the cost of walking through it."""
    tall: float | None = None
    """It is usually this many feet tall."""


def custom_kind(name: str, like: Kind, changes: KindChanges) -> Kind:
    """Return a kind with this name that is `like` another, but for some changes.

    Raises a `CoverError` if the result contradicts itself, as total cover that can be walked
    through would.

    >>> yew = custom_kind("yew", STANDARD_KINDS_BY_NAME["furniture"], KindChanges(cover=TOTAL))
    >>> yew.body, yew.walking, yew.opaque
    ('barrier', 'blocked', True)
    >>> custom_kind("ruin", STANDARD_KINDS_BY_NAME["wall"], KindChanges(cover=HALF)).opaque
    False
    """
    grade = like.grade if changes.cover is None else changes.cover
    opaque = _is_opaque(like, grade, changes.sight)
    usual_walking = "blocked" if grade > HALF else like.walking
    return like.but(
        name=name,
        symbol="",
        glyph=_inherited_glyph(like),
        like=like.like or like.name,
        body=_body(like, grade, opaque),
        grade=grade,
        opaque=opaque,
        obscures=SIGHT_CHOICES[changes.sight] if changes.sight else like.obscures,
        walking=changes.walking or usual_walking,
        is_loophole=like.is_loophole and grade != TOTAL,
        tall=changes.tall or like.tall,
    )


def _is_opaque(like: Kind, grade: Grade, sight: str | None) -> bool:
    """Return whether a kind is opaque, which by default comes and goes with total cover."""
    if sight is not None:
        return sight == "opaque"
    is_total = grade == TOTAL
    was_total = like.grade == TOTAL
    if is_total != was_total:
        return is_total
    return like.opaque


def _body(like: Kind, grade: Grade, opaque: bool) -> Literal["barrier", "loose", "zone"]:
    if opaque or grade > HALF or like.body == "barrier":
        return "barrier"
    if grade == CLEAR:
        return "zone"
    return "loose"


def _inherited_glyph(like: Kind) -> str:
    """Return the character that a kind is drawn with, unless that would look like a creature."""
    if like.glyph:
        return like.glyph
    return "" if like.symbol.isalpha() else like.symbol


def closest_standard_kind(changes: KindChanges) -> Kind:
    """Return the standard kind to start from for something of which only this much is known.

    >>> closest_standard_kind(KindChanges(cover=HALF))
    <furniture>
    >>> closest_standard_kind(KindChanges(walking="blocked"))
    <chasm>
    """
    if changes.cover in _TYPICAL_KIND_FOR_COVER:
        return STANDARD_KINDS_BY_NAME[_TYPICAL_KIND_FOR_COVER[changes.cover]]
    if changes.sight in _TYPICAL_KIND_FOR_SIGHT:
        return STANDARD_KINDS_BY_NAME[_TYPICAL_KIND_FOR_SIGHT[changes.sight]]
    if changes.walking == "blocked":
        return STANDARD_KINDS_BY_NAME["chasm"]
    return STANDARD_KINDS_BY_NAME["difficult"]


def changes_from_standard(kind: Kind) -> KindChanges:
    """Return what a map must state to make one of its own kinds from the standard one it is like.

    This undoes `custom_kind`, and leaves out whatever would follow anyway.
    """
    like = STANDARD_KINDS_BY_NAME[kind.like or kind.name]
    changes = _all_that_it_does(kind)
    for field in KindChanges._fields:
        without_field = changes._replace(**{field: None})
        # With this field left out, the others may contradict each other. Then it is needed.
        with suppress(CoverError):
            if custom_kind(kind.name, like, without_field) is kind:
                changes = without_field
    return changes


def _all_that_it_does(kind: Kind) -> KindChanges:
    sight = "opaque" if kind.opaque else _SIGHT_IF_NOT_OPAQUE[kind.obscures]
    return KindChanges(cover=kind.grade, sight=sight, walking=kind.walking, tall=kind.tall)


def two_way_kind(kind: Kind) -> Kind:
    """Return the kind that a one-way kind was made from. Any other kind is returned as it is."""
    if not kind.one_way:
        return kind
    if kind.like is None:
        return STANDARD_KINDS_BY_NAME[kind.two_way_name]
    like = STANDARD_KINDS_BY_NAME[kind.like]
    return custom_kind(kind.two_way_name, like, _all_that_it_does(kind))


def feature_blocks_for_tiles(kind: Kind, cells: list[Cell]) -> list[Block]:
    """Return the shapes for features that will act just as tiles of a kind on these cells would."""
    if kind.is_mass:
        return blocks_from_cells(cells)
    return [Block(cell, cell) for cell in cells]


def with_custom_kinds(layout: Layout, custom_kinds: Kinds) -> Layout:
    """Return a layout that knows a map's own kinds, as do its storeys.

    Each takes the place of any kind that has its name, wherever that is used. A map's own kind has
    no symbol, so tiles of a kind that is replaced become features.
    """
    if not custom_kinds:
        return layout

    storeys = tuple(
        storey._replace(layout=with_custom_kinds(storey.layout, custom_kinds))
        for storey in layout.storeys
    )
    features = [
        feature._replace(kind=_replacement_for(feature.kind, custom_kinds))
        for feature in layout.features
    ]
    tiles = layout.tiles
    for symbol, kind in _replacements_by_tile(layout, custom_kinds).items():
        cells = list(layout.tiles_of(symbol))
        for block in feature_blocks_for_tiles(kind, cells):
            features.append(Feature(kind, block, open=symbol == OPEN_DOOR_TILE))
        tiles = tuple(row.replace(symbol, FLOOR_TILE) for row in tiles)

    # A standard kind stays even if it is replaced, so that its symbol can still be read.
    kept_kinds = [
        kind for kind in layout.kinds if kind.symbol or kind.name not in custom_kinds.by_name
    ]
    kinds = Kinds([*kept_kinds, *custom_kinds])
    return layout._replace(tiles=tiles, features=tuple(features), kinds=kinds, storeys=storeys)


def _replacement_for(kind: Kind, custom_kinds: Kinds) -> Kind:
    """Return the custom kind that replaces a kind, one-way if that is; or else the kind itself."""
    replacement = custom_kinds.by_name.get(kind.two_way_name)
    if replacement is None:
        return kind
    if kind.one_way:
        return replacement.facing(kind.one_way)
    return replacement


def _replacements_by_tile(layout: Layout, custom_kinds: Kinds) -> dict[str, Kind]:
    """Return the custom kind that takes over each tile of a layout whose kind is replaced."""
    replacements = {}
    for kind in layout.tile_kinds():
        if kind.name in custom_kinds.by_name:
            replacements[kind.symbol] = custom_kinds.by_name[kind.name]
    if DOOR.name in custom_kinds.by_name:
        replacements[OPEN_DOOR_TILE] = custom_kinds.by_name[DOOR.name]
    return replacements
