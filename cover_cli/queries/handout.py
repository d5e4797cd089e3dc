"""`show --handout`: the whole of a map's terrain, with no enemies and no secrets.

It is built in the same way as the players' view, as if they could see every square.
"""

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.places import ON_THE_GROUND
from cover_cli.model.shapes import Block
from cover_cli.queries.context import RulingContext
from cover_cli.queries.floor_plans import FloorPlan, floor_plan_at, level_asked
from cover_cli.queries.show import MapOverview
from cover_cli.rules.known.creatures import players_creatures
from cover_cli.rules.known.outlook import OutlookFromAbove
from cover_cli.rules.known.terrain import known_lamps, known_layout


def handout(context: RulingContext, level_name: str | None) -> MapOverview:
    """Return a map's size and the players' creatures, but not its name, which may be a spoiler."""
    battlemap = context.map
    return MapOverview(
        name=None,
        grid=battlemap.grid,
        creatures=players_creatures(battlemap.creatures),
        level=level_asked(battlemap, level_name) or ON_THE_GROUND,
    )


def handout_plan(context: RulingContext, overview: MapOverview) -> FloorPlan:
    """Return the floor plan of a handout's level, which holds nothing that is not to be drawn."""
    plan = floor_plan_at(context, overview.level)
    cells = Block.all_of(overview.grid).cells()
    outlook = OutlookFromAbove(context.board, plan.map.layout, overview.level.elevation, cells)
    names = {creature.name for creature in overview.creatures}
    known_map = BattleMap(
        layout=known_layout(outlook, names),
        creatures=overview.creatures,
        lamps=known_lamps(outlook, plan.map.lamps, context.map.layout, names),
    )
    places = [creature.place for creature in overview.creatures]
    return FloorPlan(known_map, overview.level, plan.places_on_other_levels.intersection(places))
