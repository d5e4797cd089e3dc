"""How a spell that stays is kept on the map, and how it keeps up with the creatures there.

Each casting has a name of its own: `fog-cloud`, then `fog-cloud 2`. It is nothing more than the
features and lamps that bear that name, so it is saved and undone along with the map. The features
of an aura also name the caster that they follow.
"""

from dataclasses import replace

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import LAYER_FT, UNSTATED_EXTENT, Extent, Place
from cover_cli.model.layout import Feature
from cover_cli.model.lights import Lamp
from cover_cli.model.shapes import blocks_from_cells
from cover_cli.model.squares import Cell
from cover_cli.queries.area import Area, area
from cover_cli.queries.context import RulingContext
from cover_cli.queries.edits.basic_edits import (
    EditResult,
    with_features,
    with_features_added,
    with_lamp_added,
)
from cover_cli.queries.edits.placing_terrain import is_off_the_floor
from cover_cli.queries.naming.creature_names import creature_on_map
from cover_cli.rules.areas.area import AreaEffect
from cover_cli.rules.board import Board
from cover_cli.rules.lasting_spells import SPELL_LIGHTS, kind_of_spell, spell_of_feature_name
from cover_cli.rules.options import options_of
from cover_cli.rules.spells import spell_named


def castings_on(battlemap: BattleMap) -> list[str]:
    """Return the names of the castings on the map, storey by storey and the oldest first."""
    names = []
    for plan in battlemap.layout.plans:
        for feature in plan.features:
            if feature.name and spell_of_feature_name(feature.name):
                names.append(feature.name)
    return list(dict.fromkeys(names))


def spell_cast_as(casting: str) -> str:
    """Return the spell of a casting, which is its name without any number."""
    spell, _, _ = casting.partition(" ")
    return spell


def spoken_name(casting: str) -> str:
    """Return the name of a casting as a message gives it, such as `fog cloud 2`."""
    return casting.replace("-", " ")


def without_casting(battlemap: BattleMap, casting: str) -> BattleMap:
    """Return the map without the features and lamps of one casting."""
    for storey, plan in enumerate(battlemap.layout.plans):
        features = [feature for feature in plan.features if feature.name != casting]
        battlemap = with_features(battlemap, storey, features)
    return replace(battlemap, lamps=tuple(lamp for lamp in battlemap.lamps if lamp.name != casting))


def with_area_casting(
    battlemap: BattleMap, casting: str, origin: str, toward: str | None = None
) -> BattleMap:
    """Return the map with a casting of an area spell, as a zone on the squares that it reaches.

    `origin` and `toward` are as `area` takes them. For an aura, the origin must be a creature.
    """
    context = RulingContext(Board(battlemap), options_of(battlemap))
    edition = context.options.rules.edition
    spell = spell_cast_as(casting)
    _, figures = spell_named(spell, edition.spells)
    follows = None
    if figures.shape == "emanation":
        follows = creature_on_map(battlemap, origin).name

    spell_area = area(
        context, origin, sizes={}, spell=spell, toward=toward, around_corners=False, among=[]
    )
    cells = _cells_reached(context, spell_area)
    if not cells:
        raise CoverError(
            f"from there, {spell} would reach no square of the map. Aim it another way."
        )

    source = spell_area.start.holder
    below_ft, above_ft = _vertical_reach(spell_area)
    kind = kind_of_spell(spell, above_ft, edition.lasting_spell_kinds.get(spell))
    extent = UNSTATED_EXTENT
    if is_off_the_floor(battlemap.layout, source.place):
        extent = Extent(bottom=source.elevation - below_ft, top=source.elevation + above_ft)
    features = [
        Feature(kind, block, name=casting, extent=extent, follows=follows)
        for block in blocks_from_cells(cells)
    ]
    if spell in SPELL_LIGHTS:
        lamp = Lamp(
            point=battlemap.grid.centre(source.cell),
            glow=SPELL_LIGHTS[spell],
            name=casting,
            elevation=source.elevation or None,
        )
        battlemap = with_lamp_added(battlemap, lamp)
    return with_features_added(battlemap, battlemap.layout.plan_at(source.place), features)


def _cells_reached(context: RulingContext, spell_area: Area) -> list[Cell]:
    """Return an area's squares, less those that are shielded from it at its origin's height."""
    effect = AreaEffect(context.board, context.options, spell_area.start, spell_area.template)
    source = spell_area.start.holder
    cells = []
    for cell in spell_area.cells:
        # None means that the shape holds this square only at some other height, so it is kept.
        is_shielded = effect.reaches(source.moved_to(Place(cell, source.elevation))) is False
        if not is_shielded:
            cells.append(cell)
    return cells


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


def update_auras(before: BattleMap, after: BattleMap) -> EditResult:
    """Bring each aura to where its caster is after an edit.

    An aura ends if its caster is gone, dead or incapacitated, and so cannot concentrate. The
    message is to follow the edit's own, so it starts with a space, or else is empty.
    """
    able_casters = {
        creature.name: creature
        for creature in after.creatures
        if not creature.has(Condition.DEAD) and not creature.is_incapacitated
    }
    message = ""
    for casting, caster_name in _auras_on(after).items():
        caster = able_casters.get(caster_name)
        if caster is None:
            after = without_casting(after, casting)
            message += f" That ends {spoken_name(casting)}."
        elif caster not in before.creatures:
            after = with_area_casting(without_casting(after, casting), casting, caster.name)
    return EditResult(after, message)


def _auras_on(battlemap: BattleMap) -> dict[str, str]:
    """Return the name of each aura's caster, by the name of the casting.

    A map's file can say that any feature follows a creature. Only a spell that is an emanation
    under the map's rules counts here, since nothing else could be drawn afresh around its caster.
    """
    followed_by_name = {}
    for plan in battlemap.layout.plans:
        for feature in plan.features:
            if feature.follows:
                followed_by_name[feature.name or ""] = feature.follows

    auras = {}
    for name, caster_name in followed_by_name.items():
        figures = options_of(battlemap).rules.edition.spells.get(spell_of_feature_name(name) or "")
        if figures and figures.shape == "emanation":
            auras[name] = caster_name
    return auras


def spells_holding(battlemap: BattleMap, creature: Creature) -> set[str]:
    """Return the spells whose areas hold any part of a creature, leaving out its own auras."""
    spells = set()
    for feature in _zone_features_holding(Board(battlemap), creature):
        spell = spell_of_feature_name(feature.name)
        if spell and feature.follows != creature.name:
            spells.add(spell)
    return spells


def _zone_features_holding(board: Board, creature: Creature) -> list[Feature]:
    """Return the listed zones, as opposed to drawn ones, that hold any 5 ft cube of a creature."""
    zones = []
    for cell in board.map.cells_of(creature):
        for waist in board.waist_heights(creature):
            zones += board.zones_at(cell, waist)
    plans = board.map.layout.plans
    listed_zones = [zone for zone in zones if zone.number >= 0 and not zone.tiles]
    return [plans[zone.storey].features[zone.number] for zone in listed_zones]


def spells_entered_and_left(before: BattleMap, after: BattleMap) -> tuple[list[str], list[str]]:
    """Return the spells that are entered in an edit, and those that are left, each list sorted.

    All the creatures that it moves, such as a mount and its rider, are taken together.
    """
    if not castings_on(after):
        return [], []
    old_creatures = {creature.name: creature for creature in before.creatures}
    old_spells = set()
    new_spells = set()
    for creature in after.creatures:
        old_creature = old_creatures.get(creature.name)
        if old_creature is not None and old_creature.place != creature.place:
            old_spells |= spells_holding(before, old_creature)
            new_spells |= spells_holding(after, creature)
    return sorted(new_spells - old_spells), sorted(old_spells - new_spells)
