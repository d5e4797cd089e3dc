"""Only what a creature or a side perceives, as a map of its own that can be turned to the players.

What it does not perceive is taken out of the data, not painted over, so no picture or document can
give it away.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from cover_cli.geometry.height.prisms import WAIST
from cover_cli.geometry.plane.exact import exact_point, whole_point, zero_between
from cover_cli.geometry.plane.strings import is_blocked
from cover_cli.geometry.terrain.held_cells import blocks_held
from cover_cli.geometry.terrain.scene import Scene, scene_of
from cover_cli.geometry.terrain.zones import zones_of
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.heights import Floor, Ground, Patch
from cover_cli.model.kinds import FLOOR_TILE, STANDARD_KINDS_BY_NAME, WALL, Kind
from cover_cli.model.layout import Feature, Layout
from cover_cli.model.scales import HEAVILY, LightLevel
from cover_cli.model.shapes import Block, Path, Shape, blocks_from_cells
from cover_cli.model.squares import Cell
from cover_cli.model.units import UNIT, Point, feet_to_units
from cover_cli.rules.board import Board
from cover_cli.rules.bulk.field import maybe_seen
from cover_cli.rules.bulk.gate import ProgressTracker
from cover_cli.rules.lasting_spells import spell_of_feature_name
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.light import light_on
from cover_cli.rules.perception.perceiving import perceive
from cover_cli.rules.perception.sight import SightCheck

UNSEEN_NAME = "something unseen"
_NUMBER = re.compile(r"(?:[ _#-]*\(?[0-9]+\)?| [A-Z]| [IVX]+)(?=$| \(truly )")


def perceived_creatures(
    board: Board, options: RuleOptions, observers: Sequence[Creature]
) -> list[Creature]:
    """The observers and all that any of them sees, with no more than they can tell; those only
    located have no name.
    """
    found, own = list(observers), {it.name for it in observers}
    for other in (it for it in board.map.creatures if it.name not in own):
        located = [
            it
            for observer in observers
            if (it := perceive(board, options, observer, other)).located
        ]
        if any(it.sense for it in located):
            shown = other.conditions & {Condition.DEAD, Condition.PRONE, Condition.FLYING}
            name = other.name + f" (truly {other.true_form})" * any(it.true_form for it in located)
            seen = Creature(
                name, other.cell, other.size, other.symbol, side=other.side, conditions=shown
            )
            found.append(seen.moved_to(other.place))
        elif located and not other.has(Condition.DEAD):
            found.append(Creature(UNSEEN_NAME, other.cell, symbol="?", elevation=other.elevation))
    return found


def unnumbered(creature: Creature) -> Creature:
    """Without the number or letter that would say how many of its kind there are.

    >>> names = ["Goblin 3", "Guard B", "Hag (2) (truly night hag)", "g12", "Area 51 Guard"]
    >>> [unnumbered(Creature(name, (0, 0))).name for name in names]
    ['Goblin', 'Guard', 'Hag (truly night hag)', 'g', 'Area 51 Guard']
    """
    name = _NUMBER.sub("", creature.name) or "creature"
    return replace(creature, name=name, symbol=creature.symbol.strip("0123456789") or name[0])


def squares_seen(
    board: Board,
    options: RuleOptions,
    observer: Creature,
    among: list[Cell],
    elevation: float | None,
    track: ProgressTracker = iter,
) -> dict[Cell, LightLevel]:
    """The light on each of some squares on which it would see someone, at an elevation or else on
    the ground.
    """
    levels = defaultdict(list)
    for cell in among:
        levels[board.map.layout.ground.at(cell) if elevation is None else elevation].append(cell)
    stand_ins = [
        board.map.stand_in(cell, elevation=level)
        for level, cells in levels.items()
        for cell in maybe_seen(board, options, observer, cells, level)
    ]
    if not board.is_flat(observer, *stand_ins[:1]):
        stand_ins = [it for it in stand_ins if board.can_stand(it.cell, 1, it.elevation)]
    lights = light_on(board, [(it.cell, feet_to_units(it.elevation) + WAIST) for it in stand_ins])
    return {
        stand_ins[number].cell: lights[number].level
        for number in track(range(len(stand_ins)))
        if SightCheck(board, options, observer, stand_ins[number], lights[number]).sees
    }


def seen_map(battlemap: BattleMap, seen: set[Cell]) -> BattleMap:
    """Of a map with no storeys, what can be told from seeing these squares."""
    lamps = tuple(lamp for lamp in battlemap.lamps if battlemap.grid.cell_at(*lamp.point) in seen)
    return replace(battlemap, layout=_seen_layout(scene_of(battlemap.layout), seen), lamps=lamps)


def _seen_layout(scene: Scene, seen: set[Cell]) -> Layout:
    """One sees where a wall or a bank of fog begins, though not what is in it.

    An illusion or a secret door passes for a wall.
    """
    layout, grid, zones = scene.layout, scene.grid, zones_of(scene.layout)
    faced = _faced(scene, seen, grid.across)
    rows = [[FLOOR_TILE] * grid.width for _ in range(grid.height)]
    for cell in _faced(scene, seen, grid.neighbours):
        kind, tile = layout.kind_on(cell), FLOOR_TILE
        veils = (
            [zone.kind for zone in zones.at(cell) if zone.kind.obscures] if cell in faced else []
        )
        if (
            kind is WALL
            or (kind and kind.is_secret)
            or (cell not in seen and any(veil.is_illusion for veil in veils))
        ):
            tile = WALL.symbol
        elif cell in seen or (kind and kind.opaque and cell in faced):
            tile = layout.tile(cell) if not kind or _is_visible(kind) else FLOOR_TILE
        rows[cell[1]][cell[0]] = _symbol_of(veils[-1]) if veils and tile == FLOOR_TILE else tile
    solid = (
        it
        for it in layout.features
        if _is_visible(it.kind) or (spell_of_feature_name(it.name) and _is_a_marking(it.kind))
    )
    features = [part for feature in solid for part in _seen_parts(feature, scene, seen, faced)]

    def parts(shape: Shape) -> list[Block]:
        if shape == Block.all_of(grid):  # a roof over everything is not drawn
            return [Block.all_of(grid)]
        return blocks_from_cells(
            cell for block in blocks_held(grid, shape) for cell in block.cells() if cell in seen
        )

    patches = ((cell, layout.ground.patch_at(cell)) for cell in sorted(seen))
    return layout._replace(
        tiles=tuple(map("".join, rows)),
        features=tuple(features),
        ground=Ground(
            Patch(Block(cell, cell), patch.elevation) for cell, patch in patches if patch
        ),
        floors=tuple(
            Floor(block, it.elevation) for it in layout.floors for block in parts(it.shape)
        ),
        stairs=tuple(it._replace(block=block) for it in layout.stairs for block in parts(it.block)),
    )


def _is_visible(kind: Kind) -> bool:
    return kind.body != "zone" or kind.walking != "free"


def _is_a_marking(kind: Kind) -> bool:
    """Whether a zone is only drawn. Others show by what they do to light and sight."""
    return not (kind.obscures or kind.light or kind.smothers)


def _symbol_of(veil: Kind) -> str:
    return (
        veil.symbol or STANDARD_KINDS_BY_NAME["fog" if veil.obscures == HEAVILY else "mist"].symbol
    )


def _faced(scene: Scene, seen: set[Cell], beside: Callable[[Cell], list[Cell]]) -> set[Cell]:
    """The squares that are seen, and those beside them that no opaque wall but their own shuts
    off.
    """

    def is_open_to(start: Cell, end: Cell) -> bool:
        way = [scene.space((start,)).standpoint, exact_point(scene.grid.centre(end))]
        opaque = (
            piece
            for piece in scene.near(list(map(whole_point, way))).walls
            if piece.owner.kind.opaque
        )
        return not is_blocked(
            way, [it for it in opaque if not isinstance(scene.shape_of(it.owner), Block)]
        )

    steps = ((cell, beyond) for cell in seen for beyond in beside(cell) if beyond not in seen)
    return seen | {end for start, end in steps if scene.grid.holds(end) and is_open_to(start, end)}


def _seen_parts(feature: Feature, scene: Scene, seen: set[Cell], faced: set[Cell]) -> list[Feature]:
    grid, kind = scene.grid, feature.kind
    kind = scene.layout.kinds.by_name.get(kind.two_way_name, WALL) if kind.one_way else kind
    kind = WALL if kind.is_secret and not feature.open else kind
    if isinstance(feature.shape, Block) or kind.body != "barrier":
        held = (cell for block in blocks_held(grid, feature.shape) for cell in block.cells())
        cells = [cell for cell in held if cell in seen or (kind.opaque and cell in faced)]
        return [Feature(kind, Block(cell, cell), open=feature.open) for cell in cells]

    def in_view(a: Point, b: Point) -> bool:
        """Whether this bit of wall can be seen from a square beside it that is itself seen."""
        middle = Point(((a[0] + b[0]) // 2, (a[1] + b[1]) // 2))
        home = grid.cell_at(*middle)
        for cell in seen.intersection([home, *grid.neighbours(home)]):
            stand = scene.space((cell,)).standpoint
            nearly = zero_between(stand, exact_point(middle), 49, -1)
            if not is_blocked(
                [stand, nearly],
                [
                    it
                    for it in scene.near([whole_point(stand), middle]).walls
                    if it.owner.kind.opaque
                ],
            ):
                return True
        return False

    parts = []
    for (ax, ay), (bx, by) in feature.shape.segments(grid):
        count = 1 if kind.opens else math.ceil(2 * math.dist((ax, ay), (bx, by)) / UNIT)
        points = [
            Point((ax + (bx - ax) * step // count, ay + (by - ay) * step // count))
            for step in range(count + 1)
        ]
        parts += [
            Feature(kind, Path(part), open=feature.open)
            for part in pairwise(points)
            if in_view(*part)
        ]
    return parts
