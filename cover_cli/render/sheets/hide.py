"""The sheet of `cover hide`: a table of how an attempt to hide goes against each observer."""

from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text

from cover_cli.model.english import listed
from cover_cli.queries.hide import Hiding, Watcher
from cover_cli.render.picture.sheet import Listing, Sheet, column_headings
from cover_cli.render.picture.text import joined, safe_text
from cover_cli.render.sheets.notes import rules_suffix
from cover_cli.render.sheets.phrases import creature_phrase

# The results run from the worst for the hider to the best, which is their order in the summary.
_RESULT_STYLES = {
    "seen": "tier-total",
    "located": "tier-three-quarters",
    "contested": "tier-half",
    "hidden": "tier-none",
}


def hide_sheet(hiding: Hiding) -> Sheet:
    """Return a row for each observer, and a summary with any advice for the DM."""
    attempt = _attempt_phrase(hiding)
    if not hiding.observers:
        nobody = f"{attempt}, has nobody to hide from: no one alive is on another side."
        return Sheet(lines=[safe_text(nobody)])

    headings = column_headings(["Observer", "Result", "Perception", "Needs", "Why"])
    table = Listing(headings, [_row(watcher) for watcher in hiding.observers])
    summary = safe_text(f"{attempt}: ", _results_text(hiding.observers), f".{rules_suffix(hiding)}")
    return Sheet(tables=[table], lines=[summary, *_advice(hiding)])


def hide_summary(hiding: Hiding) -> str:
    """Return the verdict in one line, with the total that would settle any contest."""
    lines = hide_sheet(replace(hiding, could_be_allowed=False)).lines
    return " ".join(line.plain for line in lines)


def _attempt_phrase(hiding: Hiding) -> str:
    """Return the start of a sentence, such as `Rogue (B2), Stealth 17, moving`."""
    parts = [creature_phrase(hiding.hider, starts_sentence=True)]
    if hiding.stealth is not None:
        parts.append(f"Stealth {hiding.stealth}")
    parts.append("keeping still" if hiding.still else "moving")
    return ", ".join(parts)


def _row(watcher: Watcher) -> list[Text]:
    return [
        safe_text(str(watcher.creature)),
        safe_text(watcher.result, style=_RESULT_STYLES[watcher.result]),
        safe_text(str(watcher.passive)),
        safe_text("-" if watcher.needs is None else str(watcher.needs)),
        safe_text("; ".join(watcher.reasons)),
    ]


def _results_text(watchers: Sequence[Watcher]) -> Text:
    """Return the observers grouped by result, as in `SEEN by Ogre; HIDDEN from Orc and Wolf`."""
    parts = []
    for result, style in _RESULT_STYLES.items():
        names = [watcher.creature.name for watcher in watchers if watcher.result == result]
        if not names:
            continue
        is_all_of_several = len(names) == len(watchers) and len(watchers) > 1
        whom = "all" if is_all_of_several else listed(names, most=4)
        preposition = "from" if result == "hidden" else "by"
        parts.append(safe_text((result.upper(), style), f" {preposition} {whom}"))
    return joined(parts, "; ")


def _advice(hiding: Hiding) -> list[Text]:
    totals_needed = []
    for watcher in hiding.observers:
        if watcher.result == "contested" and watcher.needs is not None:
            totals_needed.append(watcher.needs)

    lines = _prevention_note(hiding)
    if totals_needed:
        highest = str(max(totals_needed))
        lines.append(safe_text("A Stealth total of ", (highest, "strong"), " wins every contest."))
    if hiding.could_be_allowed:
        hint = "The DM may let it try from light obscurement or any cover: add --allow."
        lines.append(safe_text(hint, style="quiet"))
    return lines


def _prevention_note(hiding: Hiding) -> list[Text]:
    """Return a line on how one enemy's clear view bears on the other observers, if it does."""
    if len(hiding.observers) == 1:
        return []
    if hiding.prevented_by:
        names = listed([enemy.name for enemy in hiding.prevented_by], most=4)
        return [safe_text(f"It cannot hide from anyone while in clear view of {names}.")]
    if hiding.could_be_prevented:
        hint = "If an enemy has a clear view, it is hidden from nobody. Sides say who is an enemy."
        return [safe_text(hint, style="quiet")]
    return []
