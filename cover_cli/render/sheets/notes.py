"""Remarks that follow a verdict, on which rules, which level and which part of the map it shows."""

from rich.text import Text

from cover_cli.model.english import feet_text, listed
from cover_cli.model.places import ON_THE_GROUND, Level
from cover_cli.model.shapes import Block
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import View


def rules_suffix(result: RulesUsed) -> str:
    """Return sentences that name the rules, each after a blank, or nothing for plain 5e."""
    suffix = ""
    if result.rules != "5e":
        suffix += f" Rules: {result.rules}."
    if result.house:
        suffix += f" House: {listed(result.house)}."
    return suffix


def level_note(plan: FloorPlan) -> list[Text]:
    """Return a line that says which level is drawn, or no lines if there is only the ground."""
    if plan.level == ON_THE_GROUND and not plan.other_levels:
        return []
    note = f"Level: {_level_phrase(plan.level)}."
    if plan.other_levels:
        others = [_level_phrase(level) for level in plan.other_levels]
        note += f" --level draws {listed(others, last=' or ')}."
    return [safe_text(note, style="quiet")]


def _level_phrase(level: Level) -> str:
    """Return a level's name, its height, or both, as in `upstairs (10 ft)`."""
    if level.name is None:
        return feet_text(level.elevation or 0)
    if level.elevation is None:
        return level.name
    return f"{level.name} ({feet_text(level.elevation)})"


def crop_note(view: View) -> list[Text]:
    """Return a line that says which part of the map is drawn, or no lines if all of it is."""
    whole_map = Block.all_of(view.grid)
    if view.window == whole_map:
        return []
    note = f"Showing {view.window} of {whole_map}. --window takes a range, a square or all."
    return [safe_text(note, style="quiet")]
