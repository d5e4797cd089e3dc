"""The questions that rule on an attack, a spell or a breath, and what it changes on the board."""

from collections.abc import Sequence
from typing import NamedTuple

from cover_cli.fight.action_lines import ActionLine
from cover_cli.model.actions import RANGE_SELF, Action
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Condition, Creature
from cover_cli.model.errors import CoverError
from cover_cli.queries.area import Area
from cover_cli.queries.edits.basic_edits import EditResult
from cover_cli.queries.edits.hiding import record_attack_by_hider
from cover_cli.queries.edits.spell_upkeep import begin_concentration
from cover_cli.queries.naming.creature_names import side_named
from cover_cli.rules.ruling import Ruling


class Command(NamedTuple):
    """A question as it would be typed: its name, and the words after that."""

    name: str
    words: list[str]


def commands_for(line: ActionLine, battlemap: BattleMap) -> list[Command]:
    """Return the `area` that rules on a line, or a `check` for each of its targets."""
    action = line.action
    if action is not None and action.area is not None and not action.attack_roll:
        return [_area_command(line, action)]

    options = [] if action is None else [f"--using={action.name}"]
    if line.kind is not None:
        options.append(f"--attack={line.kind}")
    options += line.flags
    if action is None and not line.targets:
        return [Command("check", [*filter(None, [line.actor]), *options])]
    if line.actor is None:
        raise CoverError(f"say who uses it. Try: {_example(line, actor='wiz')}")
    targets = _names_of_targets(line, line.actor, battlemap)
    return [Command("check", [line.actor, target, *options]) for target in targets]


def _area_command(line: ActionLine, action: Action) -> Command:
    """Return the `area` for a line. One that needs aim and is given none takes the best."""
    places = [*filter(None, [line.actor]), *line.targets]
    if len(places) > 2 or not (places or line.flags):
        raise CoverError(f"aim it at one creature or square. Try: {_example(line, actor='wiz')}")
    words = [*places[:1], f"--using={action.name}"]
    is_round_actor = action.range_ft == RANGE_SELF and not _is_aimed(action)
    if len(places) == 2:
        words.append(f"--toward={places[1]}")
    elif line.actor is not None and not is_round_actor and not line.flags:
        words.append("--best")
    return Command("area", [*words, *line.flags])


def _is_aimed(action: Action) -> bool:
    return action.area is not None and action.area.shape in ("cone", "line", "cube")


def _names_of_targets(line: ActionLine, actor: str, battlemap: BattleMap) -> list[str]:
    """Return a line's targets, with each side as its members. A harmless spell may have none."""
    names = []
    for target in line.targets:
        members = [member.name for member in side_named(battlemap, target)]
        names += members or [target]
    if names:
        return names
    if line.action is None or line.action.attack_roll or line.action.save:
        raise CoverError(f"say whom it is aimed at. Try: {_example(line, actor)}")
    return [actor]


def _example(line: ActionLine, actor: str) -> str:
    """Return the line as it could have been typed, with its own words where it has them."""
    name = line.action.label if line.action else "attacks"
    verb = "casts " if line.action and line.action.is_spell else ""
    target = line.targets[0] if line.targets else "g2"
    return f"{line.actor or actor} {verb}{name} at {target}"


def consequences(battlemap: BattleMap, results: Sequence[object]) -> EditResult:
    """Return what an action changes: an attack gives a hider away, and a spell takes concentration.

    One that cannot be taken changes nothing, and neither does one that is taken by a bare square.
    """
    messages = []
    for result in results:
        if not isinstance(result, Ruling | Area) or not result.possible:
            continue
        if isinstance(result, Ruling):
            actor, action = _now(battlemap, result.attacker), result.action
            target = _now(battlemap, result.target)
            if actor and target and result.roll is not None and actor.has(Condition.HIDDEN):
                battlemap, message = record_attack_by_hider(battlemap, actor, target)
                messages.append(message)
        else:
            actor, action = _now(battlemap, result.start.caster), result.template.action
        if actor and action and action.needs_concentration:
            battlemap, message = begin_concentration(battlemap, actor, action)
            messages.append(message.strip())
    return EditResult(battlemap, " ".join(filter(None, messages)))


def _now(battlemap: BattleMap, creature: Creature | None) -> Creature | None:
    """Return a creature as it is on a map, or None if it is not on it."""
    matches = (other for other in battlemap.creatures if creature and other.name == creature.name)
    return next(matches, None)
