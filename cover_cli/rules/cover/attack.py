"""The whole ruling on an attack: the rule set's tier, then traits, house rules, reach and the roll."""

from typing import NamedTuple

from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError
from cover_cli.model.kinds import CREATURE
from cover_cli.model.tiers import Tier
from cover_cli.rules.board import Board
from cover_cli.rules.cover.ruling import Change, Ruling, Working
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.distance import in_reach, range_ft, steps_between
from cover_cli.rules.house import HOUSE_RULES, HouseRule
from cover_cli.rules.options import Options
from cover_cli.rules.perception.rolls import notices, roll_reasons
from cover_cli.rules.traits import traits_of


class Effect(NamedTuple):
    """What a tier is worth once traits have had their say."""

    cover: Tier
    ac_bonus: int | None
    dex_bonus: int | None
    ignored_by: str | None = None


def tier_of(board: Board, options: Options, attacker: Creature, target: Creature) -> Tier:
    """The tier alone, which is much quicker than the ruling that explains it."""
    return options.rules.tier(Shot(board, options, attacker, target))


def effect_of(tier: Tier, options: Options, attacker: Creature | None) -> Effect:
    if tier == Tier.TOTAL:
        return Effect(tier, None, None)
    traits = traits_of(attacker.traits) if attacker else []
    ignoring = [(trait.title, trait.ignores) for trait in traits if trait.attack == options.attack]
    if options.ignore:
        ignoring.append((f"--ignore {options.ignore}", options.ignore.grade))
    ignored_by = next((name for name, grade in ignoring if 0 < tier.grade <= grade), None)
    effective = Tier.NONE if ignored_by else tier
    return Effect(effective, *options.rules.bonuses[effective], ignored_by)


def rule(board: Board, options: Options, attacker: Creature, target: Creature) -> Ruling:
    if attacker.name == target.name and attacker.size == target.size:
        raise CoverError(f"{attacker} is both the attacker and the target. Name two different creatures or squares.")
    working = options.rules.working(Shot(board, options, attacker, target))
    effect = effect_of(working.cover, options, attacker)
    advantages, disadvantages = roll_reasons(board, options, attacker, target)
    changes, hints = _house_effects(board, options, attacker, target, working.cover)
    return Ruling(
        rules=options.rules.name,
        house=options.house_names,
        attack=options.attack,
        attacker=attacker,
        target=target,
        cover=working.cover,
        effective_cover=effect.cover,
        ac_bonus=effect.ac_bonus,
        dex_bonus=effect.dex_bonus,
        range_ft=range_ft(board.map, options.rules, attacker, target),
        in_reach=in_reach(board.map, attacker, target) if options.attack == "melee" else None,
        provokes=_provokes(board, options, attacker, target) if options.rules.rules_on_provoking else None,
        advantages=advantages,
        disadvantages=disadvantages,
        ignored_by=effect.ignored_by,
        changes=changes,
        hints=hints,
        notes=_height_notes(board, attacker, target, working),
        working=working,
    )


def _provokes(board: Board, options: Options, attacker: Creature, target: Creature) -> bool:
    if steps_between(board.map, attacker, target) > 1 or "dead" in target.conditions:
        return False
    melee = options._replace(attack="melee")
    return tier_of(board, melee, attacker, target) == Tier.NONE and notices(board, options, attacker, target)


def _house_effects(
    board: Board, options: Options, attacker: Creature, target: Creature, cover: Tier
) -> tuple[tuple[Change, ...], tuple[Change, ...]]:
    """The house rules in force that changed the tier, and those worth a hint that would."""
    if cover == Tier.TOTAL:
        return (), ()

    def differs(switched: tuple[HouseRule, ...]) -> list[Change]:
        house = tuple(rule for rule in HOUSE_RULES.values() if (rule in options.house) != (rule in switched))
        tier = tier_of(board, options._replace(house=house), attacker, target)
        return [Change(tuple(rule.name for rule in switched), tier)] if tier != cover else []

    in_force = tuple(rule for rule in options.house if rule.regrade or rule.recount)
    changes = [change for rule in in_force for change in differs((rule,))]
    if not changes and len(in_force) > 1:  # each may be enough without the others
        changes = differs(in_force)
    offered = [rule for rule in HOUSE_RULES.values() if rule.hinted and rule not in in_force and cover != Tier.NONE]
    return tuple(changes), tuple(change for rule in offered for change in differs((rule,)))


def _height_notes(board: Board, attacker: Creature, target: Creature, working: Working) -> tuple[str, ...]:
    best = working.best
    in_the_way = {it.name for line in best.lines for it in line.blockers if it.kind == CREATURE.name}
    involved = [attacker, target, *(creature for creature in board.map.creatures if creature.name in in_the_way)]
    return tuple(
        f"{creature.name} is flying, and height was ignored: --over takes an obstacle out of the way."
        for creature in involved
        if "flying" in creature.conditions
    )
