"""The whole ruling on an attack: the rule set's tier, then traits, house rules, reach and the roll."""

from collections.abc import Iterator

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import feet_text
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import signed
from cover_cli.queries.context import RulingContext
from cover_cli.rules.board import Board
from cover_cli.rules.cover.decision import decide
from cover_cli.rules.cover.effects import effect_of, house_effects
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.distance import in_reach, range_ft, steps_between
from cover_cli.rules.options import Attack
from cover_cli.rules.perception.rolls import provokes, ranges_of, roll_reasons
from cover_cli.rules.ruling import Ruling, Working
from cover_cli.wording.reasons import in_words


def check(table: RulingContext, attacker_name: str, target_name: str) -> Ruling:
    board, options = table
    attacker, target = table.creature(attacker_name), table.creature(target_name)
    if attacker.name == target.name and attacker.size == target.size:
        raise CoverError(
            f"{attacker} is both the attacker and the target. Name two different creatures or squares."
        )
    decision = decide(Shot(board, options, attacker, target))
    working = decision.working
    effect = effect_of(working.cover, options, attacker)
    advantages, disadvantages = roll_reasons(board, options, attacker, target)
    changes, hints = house_effects(board, options, attacker, target, working)
    ranges, distance = (
        ranges_of(options, attacker),
        range_ft(board, options.rules, attacker, target),
    )
    return Ruling(
        rules=options.rules.name,
        house=options.house_names,
        attack=options.attack.value,
        attacker=attacker,
        target=target,
        cover=working.cover,
        effective_cover=effect.cover,
        ac_bonus=effect.ac_bonus,
        dex_bonus=effect.dex_bonus,
        range_ft=distance,
        in_range=ranges and distance <= ranges.long,
        in_reach=in_reach(board, attacker, target) if options.attack == Attack.MELEE else None,
        provokes=provokes(board, options, attacker, target)
        if options.rules.rules_on_provoking
        else None,
        advantages=in_words(advantages),
        disadvantages=in_words(disadvantages),
        ignored_by=effect.ignored_by,
        changes=changes,
        hints=hints,
        notes=(
            *_condition_notes(board, attacker, target),
            *_height_notes(board, attacker, target, working),
            *_deck_notes(board, attacker, target),
        ),
        working=working,
        heights=decision.heights,
        profile=decision.profile,
    )


def _condition_notes(board: Board, attacker: Creature, target: Creature) -> Iterator[str]:
    if attacker.is_incapacitated:
        yield f"{attacker.name} is incapacitated, and cannot attack."
    is_defenceless = target.has(Condition.PARALYZED) or target.has(Condition.UNCONSCIOUS)
    if is_defenceless and steps_between(board, attacker, target) <= 1:
        yield f"From this close, any hit on {target.name} is critical."


def _height_notes(
    board: Board, attacker: Creature, target: Creature, working: Working
) -> tuple[str, ...]:
    in_the_way = working.creatures_in_the_way
    involved = [
        attacker,
        target,
        *(creature for creature in board.map.creatures if creature.name in in_the_way),
    ]
    return tuple(
        f"{creature.name} is flying at no height, so height was ignored."
        f" Give it one, as in {creature.at}{signed(creature.elevation + 20)}."
        for creature in involved
        if creature.has(Condition.FLYING) and not board.is_airborne(creature)
    )


def _deck_notes(board: Board, *ends: Creature) -> Iterator[str]:
    """A bare square means the ground, which under a bridge is easily not what was meant."""
    for end in ends:
        is_bare = end.name == f"@{end.at}" and end.elevation < 0
        if is_bare and (above := [it for it in board.surfaces(end.cell) if it > end.elevation]):
            deck = end.at + signed(above[0])
            yield f"{end.at} means the ground, at {feet_text(end.elevation)}. The floor over it is {deck}."
