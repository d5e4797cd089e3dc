"""What keeps an attack or a spell from being made at all."""

from collections.abc import Mapping
from dataclasses import replace

from cover_cli.model.actions import Prevention
from cover_cli.model.creatures import Creature
from cover_cli.model.tiers import Tier
from cover_cli.rules.areas.area import AreaEffect
from cover_cli.rules.board import Board
from cover_cli.rules.distance import is_within_range, range_ft
from cover_cli.rules.options import RuleOptions
from cover_cli.rules.perception.reasons import Reason
from cover_cli.rules.perception.rolls import reasons_unnoticed
from cover_cli.rules.perception.sight import SightCheck


def preventions(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature, cover: Tier
) -> tuple[str, ...]:
    """Return all that prevents an attack on a target that has some tier of cover.

    An area is aimed at the place where its target is, so that is all that must be seen.
    """
    action = options.action
    needs_path = action is None or action.needs_path
    is_prevented_by = {
        Prevention.RANGE: is_within_range(board, options, attacker, target) is False,
        Prevention.SIGHT: bool(why_unseen(board, options, attacker, target)),
        Prevention.COVER: needs_path and cover == Tier.TOTAL,
        Prevention.PLANE: not attacker.shares_plane_with(target),
        Prevention.INCAPACITATED: not attacker.can_act,
    }
    return in_order(is_prevented_by)


def why_unseen(
    board: Board, options: RuleOptions, attacker: Creature, target: Creature
) -> list[Reason]:
    """Return why an attacker cannot see a target that its action needs it to see, if it cannot."""
    action = options.action
    if action is None or not action.needs_sight or attacker == target:
        return []
    if action.area:
        target = replace(target, conditions=frozenset())
    return reasons_unnoticed(SightCheck(board, options, attacker, target))


def area_preventions(effect: AreaEffect) -> tuple[str, ...]:
    """Return all that prevents an area from being put where it is. With no caster, nothing does."""
    caster = effect.origin.caster
    if caster is None:
        return ()
    is_prevented_by = {Prevention.INCAPACITATED: not caster.can_act}
    action = effect.template.action
    if action is not None and not effect.origin.is_a_caster:
        board = effect.board
        options = effect.options._replace(action=action)
        place = effect.origin.holder
        is_prevented_by |= {
            Prevention.RANGE: range_ft(board, options.rules, caster, place) > action.range_ft,
            Prevention.SIGHT: bool(why_unseen(board, options, caster, place)),
            Prevention.COVER: not effect.is_in_line_of_effect(caster),
        }
    return in_order(is_prevented_by)


def in_order(is_prevented_by: Mapping[Prevention, bool]) -> tuple[str, ...]:
    """Return the names of the preventions that hold, in the order in which answers give them."""
    return tuple(prevention.value for prevention in Prevention if is_prevented_by.get(prevention))
