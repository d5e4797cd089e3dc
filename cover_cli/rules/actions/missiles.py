"""The board as an arrow finds it, on which a wall of wind is as solid as glass."""

from dataclasses import replace

from cover_cli.model.layout import Feature
from cover_cli.model.scales import TOTAL
from cover_cli.rules.board import Board
from cover_cli.rules.lasting_spells import LASTING_SPELLS, spell_of_feature_name
from cover_cli.rules.options import Attack, RuleOptions


def board_for_attack(board: Board, options: RuleOptions) -> Board:
    """Return the board on which to judge an attack's cover, which is usually the one given."""
    action = options.action
    is_missile = action is None or (action.attack_roll == "ranged" and not action.is_heavy)
    if options.attack != Attack.RANGED or not is_missile:
        return board

    layout = board.map.layout
    for number, plan in enumerate(layout.plans):
        if any(feature.name and _stops_missiles(feature) for feature in plan.features):
            features = tuple(_as_a_missile_finds(feature) for feature in plan.features)
            layout = layout.with_plan(number, plan.tiles, features)
    return board if layout is board.map.layout else Board(replace(board.map, layout=layout))


def _stops_missiles(feature: Feature) -> bool:
    spell = spell_of_feature_name(feature.name)
    return spell is not None and LASTING_SPELLS[spell].stops_missiles


def _as_a_missile_finds(feature: Feature) -> Feature:
    if not _stops_missiles(feature):
        return feature
    return feature._replace(kind=feature.kind.but(body="barrier", grade=TOTAL, walking="blocked"))
