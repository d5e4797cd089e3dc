"""The sheet of `cover see`: the light round two creatures, and whether one perceives the other."""

from rich.text import Text

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.english import feet_text, listed
from cover_cli.model.shapes import Block
from cover_cli.queries.see import Sight, Sighting
from cover_cli.queries.show import LitFloorPlan
from cover_cli.render.picture.framing import Framing
from cover_cli.render.picture.picture import Picture, Stroke
from cover_cli.render.picture.screen import Screen
from cover_cli.render.picture.sheet import Sheet
from cover_cli.render.picture.text import safe_text
from cover_cli.render.picture.view import View
from cover_cli.render.sheets.keys import creature_key, key_item, terrain_key
from cover_cli.render.sheets.light import light_key, light_paints
from cover_cli.render.sheets.phrases import creature_phrase
from cover_cli.render.sheets.tokens import tokens_of

_SIGHTLINE_STYLES = {
    Sight.CLEAR: "clear",
    Sight.LIGHTLY_OBSCURED: "grazing",
    Sight.UNSEEN: "blocked",
}
_PERCEPTION_CHECK_NOTES = {
    "disadvantage": "Perception checks by sight are at disadvantage.",
    "fails": "Perception checks by sight fail.",
}


def see_view(sighting: Sighting, battlemap: BattleMap, framing: Framing) -> View:
    """Return the part of a map to draw, which by default is the two creatures and a margin."""
    cells = [*battlemap.cells_of(sighting.observer), *battlemap.cells_of(sighting.target)]
    close_up = Block.around(battlemap.grid, cells, across=3, down=2)
    return framing.view(battlemap.grid, cells, close_up)


def see_sheet(sighting: Sighting, lit_plan: LitFloorPlan, view: View, screen: Screen) -> Sheet:
    """Return a picture of the two creatures with any sightline between them, and the verdict."""
    strokes = []
    key = []
    if sighting.sightline:
        style = _SIGHTLINE_STYLES[sighting.sight]
        strokes.append(Stroke(sighting.sightline, style))
        key.append(key_item("⠒", style, "sightline"))

    plan = lit_plan.plan
    tokens = tokens_of(plan.map, screen.ascii, [sighting.observer, sighting.target])
    picture = Picture(plan, view, tokens, strokes=strokes, paints=light_paints(lit_plan.light))
    key += terrain_key(picture) + light_key(picture, screen) + creature_key(picture.tokens_in_view)
    return Sheet([[picture]], key, lines=_verdict_lines(sighting))


def see_summary(sighting: Sighting) -> str:
    """Return the verdict in one line, with its reasons unless the target is clearly seen."""
    headline = _headline(sighting).plain
    if sighting.sight == Sight.CLEAR and not sighting.hidden:
        return headline
    return f"{headline.removesuffix('.')}: {'; '.join(sighting.reasons)}."


def _verdict_lines(sighting: Sighting) -> list[Text]:
    why = f"Why: {'; '.join(sighting.reasons)}. Range {feet_text(sighting.range_ft)}."
    lines = [_headline(sighting), safe_text(why)]
    if sighting.true_form:
        lines.append(safe_text(f"Its true form shows: {sighting.true_form}."))
    if sighting.perception_check in _PERCEPTION_CHECK_NOTES:
        lines.append(safe_text(_PERCEPTION_CHECK_NOTES[sighting.perception_check], style="quiet"))
    return lines


def _headline(sighting: Sighting) -> Text:
    observer = creature_phrase(sighting.observer, starts_sentence=True)
    target = creature_phrase(sighting.target)
    if not sighting.sense:
        ending = f" {target}{_locating_clause(sighting)}."
        return safe_text(f"{observer} ", ("CANNOT SEE", "tier-total"), ending)
    if sighting.hidden:
        ending = f" {target}, who is hidden in view."
        return safe_text(f"{observer} ", ("HAS NOT NOTICED", "tier-total"), ending)

    if sighting.sight == Sight.CLEAR:
        how = safe_text("CLEARLY", style="tier-none")
    else:
        how = safe_text("LIGHTLY OBSCURED", style="tier-half")
    return safe_text(f"{observer} sees {target} ", how, f", by {_sense_name(sighting.sense)}.")


def _locating_clause(sighting: Sighting) -> str:
    """Return the end of a headline about an unseen target, which says whether it is located."""
    senses = [_sense_name(sense) for sense in sighting.located_by if sense != "revealed"]
    if senses:
        return f", but locates it by {listed(senses)}"
    return ", but knows where it is" if sighting.located else " or locate it"


def _sense_name(sense: str) -> str:
    return sense.replace("devils-sight", "devil's sight")
