"""Putting on the map what a lasting spell leaves over its area: a zone, a fence or a light."""

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import LAYER_FT, UNSTATED_EXTENT, Extent, Place
from cover_cli.model.kinds import STANDARD_KINDS_BY_NAME
from cover_cli.model.layout import Feature
from cover_cli.model.lights import Lamp
from cover_cli.model.scales import LightLevel
from cover_cli.model.shapes import Path, blocks_from_cells
from cover_cli.model.squares import Cell
from cover_cli.queries.area import Area, area
from cover_cli.queries.context import RulingContext
from cover_cli.queries.edits.active_spells import spell_cast_as
from cover_cli.queries.edits.basic_edits import with_features_added, with_lamp_added
from cover_cli.queries.edits.placing_terrain import is_off_the_floor
from cover_cli.rules.areas.area import AreaEffect
from cover_cli.rules.board import Board
from cover_cli.rules.lasting_spells import LASTING_SPELLS, OCCUPIED, Terrain
from cover_cli.rules.options import options_of

# An outline runs clockwise, so the outside is on its left.
_OPAQUE_FROM_OUTSIDE = STANDARD_KINDS_BY_NAME["curtain"].facing("left")


def area_of_casting(battlemap: BattleMap, casting: str, origin: str, toward: str | None) -> Area:
    """Return the area that a casting would have. `origin` and `toward` are as `area` takes them."""
    context = RulingContext(Board(battlemap), options_of(battlemap))
    return area(context, origin, {}, spell_cast_as(casting), toward, around_corners=False)


def with_terrain_of(
    battlemap: BattleMap, casting: str, spell_area: Area, follows: str | None
) -> BattleMap:
    """Return the map with what a casting leaves on the squares that its area reaches.

    It goes with the creature that `follows` names, if any.
    """
    spell = spell_cast_as(casting)
    lasting = LASTING_SPELLS[spell]
    effect = AreaEffect(
        Board(battlemap), options_of(battlemap), spell_area.start, spell_area.template
    )
    cells = _cells_reached(effect)
    if not cells:
        raise CoverError(
            f"from there, {spell} would reach no square of the map. Aim it another way."
        )

    source = spell_area.start.holder
    own_cells = battlemap.cells_of(source)
    if lasting.holds_caster:
        cells = list(dict.fromkeys([*cells, *own_cells]))
    features = _zone_features(battlemap, spell_area, cells)
    if lasting.occupies:
        kind = OCCUPIED.kind(f"{spell}-itself", tall=source.span * LAYER_FT)
        features += [Feature(kind, block) for block in blocks_from_cells(own_cells)]
    if lasting.fence:
        features += _fence_features(battlemap, spell, lasting.fence, cells)
    if is_off_the_floor(battlemap.layout, source.place):
        features = [_raised(feature, source.elevation) for feature in features]
    features = [feature._replace(name=casting, follows=follows) for feature in features]

    if lasting.glow:
        lamp = Lamp(effect.point, lasting.glow, name=casting, elevation=source.elevation or None)
        battlemap = with_lamp_added(battlemap, lamp)
    return with_features_added(battlemap, battlemap.layout.plan_at(source.place), features)


def _cells_reached(effect: AreaEffect) -> list[Cell]:
    """Return an area's squares, less those that are shielded from it at its origin's height."""
    source = effect.origin.holder
    cells = []
    for cell in effect.cells:
        stand_in = effect.board.map.stand_in(cell).moved_to(Place(cell, source.elevation))
        # None means that the shape holds this square only at some other height, so it is kept.
        is_shielded = effect.reaches(stand_in) is False
        if not is_shielded:
            cells.append(cell)
    return cells


def _zone_features(battlemap: BattleMap, spell_area: Area, cells: list[Cell]) -> list[Feature]:
    """Return the features of the zone that a spell fills its squares with, if it has one."""
    spell = spell_area.spell or ""
    zone = _zone_in_edition(battlemap, spell)
    if zone is None:
        return []
    below_ft, above_ft = _vertical_reach(spell_area)
    if zone.changes.tall:
        below_ft, above_ft = 0, zone.changes.tall
    kind = zone.kind(spell, above_ft)

    source = spell_area.start.holder
    extent = UNSTATED_EXTENT
    if is_off_the_floor(battlemap.layout, source.place):
        extent = Extent(bottom=source.elevation - below_ft, top=source.elevation + above_ft)
    caster = spell_area.start.caster
    seers = (caster.name,) if caster and kind.is_illusion else ()
    return [
        Feature(kind, block, extent=extent, seen_through_by=seers)
        for block in blocks_from_cells(cells)
    ]


def _zone_in_edition(battlemap: BattleMap, spell: str) -> Terrain | None:
    """Return a spell's zone under a map's rules. One of bright light does not dim the sun."""
    zone = LASTING_SPELLS[spell].zone
    if zone is None:
        return None
    like = options_of(battlemap).rules.edition.lasting_spell_kinds.get(spell, zone.like)
    if like == LightLevel.BRIGHT and battlemap.light == LightLevel.SUNLIGHT:
        like = battlemap.light
    return zone._replace(like=like)


def _vertical_reach(spell_area: Area) -> tuple[float, float]:
    """Return how many feet an area goes below the elevation that it starts at, and how many above.

    A cube, or a shape with a height of its own, stands on that elevation. Any other is kept as an
    upright column, from its size below its source's feet to its size above its source's head.
    """
    template = spell_area.template
    if template.height_ft:
        return 0, template.height_ft
    if template.shape == "cube":
        return 0, template.feet
    source_height_ft = spell_area.start.holder.span * LAYER_FT
    return template.feet, template.feet + source_height_ft


def _fence_features(
    battlemap: BattleMap, spell: str, fence: Terrain, cells: list[Cell]
) -> list[Feature]:
    """Return the thin walls that run round some squares."""
    kinds = [fence.kind(f"{spell}-wall")]
    if LASTING_SPELLS[spell].hides_inside:
        kinds.append(_OPAQUE_FROM_OUTSIDE)
    sides = battlemap.grid.outline(cells)
    return [Feature(kind, Path(side)) for kind in kinds for side in sides]


def _raised(feature: Feature, elevation: float) -> Feature:
    """Return a feature that starts at an elevation, unless it states its own heights."""
    if feature.extent != UNSTATED_EXTENT:
        return feature
    return feature._replace(extent=Extent(bottom=elevation))
