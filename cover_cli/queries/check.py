"""The `check` question: the whole ruling on one attack.

It gathers the tier of cover, what that is worth after traits, the part that house rules played, the
range or reach, and any advantage or disadvantage on the roll.
"""

from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.english import feet_text
from cover_cli.model.errors import CoverError
from cover_cli.model.heights import signed_elevation
from cover_cli.queries.context import RulingContext
from cover_cli.rules.board import Board
from cover_cli.rules.cover.bonuses import bonuses_for
from cover_cli.rules.cover.decision import decide
from cover_cli.rules.cover.house_changes import house_changes_and_hints
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.distance import in_reach, range_ft, steps_between
from cover_cli.rules.options import Attack
from cover_cli.rules.perception.rolls import attack_ranges, provokes, roll_reasons
from cover_cli.rules.ruling import Ruling, Working
from cover_cli.wording.reasons import reasons_in_words

_EXAMPLE_FLYING_HEIGHT_FT = 20


def check(context: RulingContext, attacker_name: str, target_name: str) -> Ruling:
    """Return the ruling on an attack by one creature or square on another."""
    board, options = context
    attacker = context.creature(attacker_name)
    target = context.creature(target_name)
    # Stand-ins on one square share a name, but `E5` and `E5/large` are different creatures.
    if attacker.name == target.name and attacker.size == target.size:
        raise CoverError(
            f"{attacker} is both the attacker and the target."
            " Name two different creatures or squares."
        )

    decision = decide(Shot(board, options, attacker, target))
    working = decision.working
    bonuses = bonuses_for(working.cover, options, attacker)
    advantages, disadvantages = roll_reasons(board, options, attacker, target)
    house_changes, house_hints = house_changes_and_hints(board, options, attacker, target, working)

    distance_ft = range_ft(board, options.rules, attacker, target)
    ranges = attack_ranges(options, attacker)
    is_in_range = None if ranges is None else distance_ft <= ranges.long
    is_in_reach = None
    if options.attack == Attack.MELEE:
        is_in_reach = in_reach(board, attacker, target)
    would_provoke = None
    if options.rules.rules_on_provoking:
        would_provoke = provokes(board, options, attacker, target)

    return Ruling(
        rules=options.rules.name,
        house=options.house_names,
        attack=options.attack.value,
        attacker=attacker,
        target=target,
        cover=working.cover,
        effective_cover=bonuses.cover,
        ac_bonus=bonuses.ac_bonus,
        dex_bonus=bonuses.dex_bonus,
        range_ft=distance_ft,
        in_range=is_in_range,
        in_reach=is_in_reach,
        provokes=would_provoke,
        advantages=reasons_in_words(advantages),
        disadvantages=reasons_in_words(disadvantages),
        ignored_by=bonuses.ignored_by,
        changes=house_changes,
        hints=house_hints,
        notes=(
            *_condition_notes(board, attacker, target),
            *_flying_notes(board, attacker, target, working),
            *_floor_overhead_notes(board, attacker, target),
        ),
        working=working,
        heights=decision.heights,
        profile=decision.profile,
    )


def _condition_notes(board: Board, attacker: Creature, target: Creature) -> list[str]:
    """Return reminders of conditions that prevent the attack, or make a hit critical."""
    notes = []
    if attacker.is_incapacitated:
        notes.append(f"{attacker.name} is incapacitated, and cannot attack.")
    is_defenceless = target.has(Condition.PARALYZED) or target.has(Condition.UNCONSCIOUS)
    if is_defenceless and steps_between(board, attacker, target) <= 1:
        notes.append(f"From this close, any hit on {target.name} is critical.")
    return notes


def _flying_notes(
    board: Board, attacker: Creature, target: Creature, working: Working
) -> list[str]:
    """Return a warning for each creature in the ruling that is `flying`, yet not in the air."""
    names_in_the_way = working.creatures_in_the_way
    in_the_way = [creature for creature in board.map.creatures if creature.name in names_in_the_way]
    notes = []
    for creature in (attacker, target, *in_the_way):
        if creature.has(Condition.FLYING) and not board.is_airborne(creature):
            example = creature.at + signed_elevation(creature.elevation + _EXAMPLE_FLYING_HEIGHT_FT)
            notes.append(
                f"{creature.name} is flying at no height, so height was ignored."
                f" Give it one, as in {example}."
            )
    return notes


def _floor_overhead_notes(board: Board, attacker: Creature, target: Creature) -> list[str]:
    """Return a warning for a bare square that is on sunken ground, with a floor above it.

    A bare square means the ground, which under a bridge is easily not what was meant.
    """
    notes = []
    for creature in (attacker, target):
        is_bare_square = creature.name == f"@{creature.at}"
        if not is_bare_square or creature.elevation >= 0:
            continue
        surfaces = board.surfaces(creature.cell)
        overhead = [surface for surface in surfaces if surface > creature.elevation]
        if overhead:
            notes.append(
                f"{creature.at} means the ground, at {feet_text(creature.elevation)}."
                f" The floor over it is {creature.at}{signed_elevation(overhead[0])}."
            )
    return notes
