"""What changed between two maps: tables of rulings, and the squares whose cover changed."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from cover_cli.model.creatures import Creature
from cover_cli.model.english import counted, listed
from cover_cli.model.tiers import Tier
from cover_cli.queries.diff.diff import Diff
from cover_cli.queries.diff.obstacles import ChangedSite, CoverChange
from cover_cli.queries.floor_plans import FloorPlan
from cover_cli.render.picture.framing import Framing, crop_note
from cover_cli.render.picture.sheet import Listing, Picture, Sheet, column_headings
from cover_cli.render.picture.text import safe_text
from cover_cli.render.sheets.figures import (
    creature_key,
    figures_of,
    in_view,
    level_note,
    terrain_key,
)
from cover_cli.render.sheets.tiers import tier_key, tier_text
from cover_cli.render.sheets.verdict import called

_MOST_ROWS = 100


def diff_sheet(diff: Diff, plan: FloorPlan, frame: Framing) -> Sheet:
    covers = [it for it in diff.changes if not it.attacker.is_stand_in]
    tables = [
        Listing(
            column_headings(["Attacker", "Target", "Cover was", "Now"]),
            [_row((it.attacker, it.target), it.before, it.after) for it in covers],
        ),
        Listing(
            column_headings(["Attacker", "Target", "AC bonus was", "Now"]),
            [_row(it.subject, it.before, it.after) for it in diff.bonus_changes],
        ),
        Listing(
            column_headings(["Observer", "Target", "Sight was", "Now"]),
            [_row(it.subject, it.before, it.after) for it in diff.sight_changes],
        ),
        Listing(
            column_headings(["Near", "Pairs of squares", "Such as"]),
            [_site_row(it) for it in diff.obstacles],
        ),
    ]
    lines = [*_board_lines(diff), _summary(diff, len(covers))]
    if any(len(it.rows) > _MOST_ROWS for it in tables):
        lines.append(
            safe_text(f"A table stops at {_MOST_ROWS} rows. --json has them all.", style="quiet")
        )
    sheet = Sheet(
        tables=[it._replace(rows=it.rows[:_MOST_ROWS]) for it in tables if it.rows], lines=lines
    )
    return _with_picture(sheet, diff, plan, frame) if diff.attackers else sheet


def _with_picture(sheet: Sheet, diff: Diff, plan: FloorPlan, frame: Framing) -> Sheet:
    view = frame.view(
        plan.map, [*(it.subject for it in diff.squares), *(it.cell for it in diff.attackers)]
    )
    paints = {
        it.subject: str(it.after)
        for it in diff.squares
        if it.after and view.window.holds(it.subject)
    }
    picture = Picture(
        plan, view, figures_of(plan.map, frame.screen.ascii, diff.attackers), paints=paints
    )
    key = [safe_text("Changed to:", style="quiet"), *tier_key(picture)] if paints else []
    key += terrain_key(picture) + creature_key(in_view(picture))
    return sheet._replace(
        rows=[[picture]], key=key, lines=[*sheet.lines, *level_note(plan), *crop_note(view)]
    )


def _row(pair: tuple[Creature, Creature], *values: object) -> list[Text]:
    return [
        *(safe_text(it.name) for it in pair),
        *(tier_text(it) if isinstance(it, Tier) else safe_text(str(it)) for it in values),
    ]


def _site_row(site: ChangedSite) -> list[Text]:
    lost = sum(it.after.grade < it.before.grade for it in site.changes)
    gained = sum(it.after.grade > it.before.grade for it in site.changes)
    counts = {
        "lost cover": lost,
        "gained cover": gained,
        "are ruled otherwise": len(site.changes) - lost - gained,
    }
    parts = [f"{count} {what}" for what, count in counts.items() if count]
    parts += ["too many to compare"] * (not site.is_compared)
    squares = ((site.freed, "can now be stood on"), (site.blocked, "can no longer be stood on"))
    examples = [
        *_example(site.changes),
        *(f"{listed(cells, 4)} {what}" for cells, what in squares if cells),
    ]
    return [
        safe_text(site.at),
        safe_text(", ".join(parts) or "none"),
        safe_text("; ".join(examples)),
    ]


def _example(changes: Sequence[CoverChange]) -> Iterator[str]:
    """The greatest change, between the nearest two."""

    def interest(it: CoverChange) -> tuple[int, int]:
        apart = sum(abs(a - b) for a, b in zip(it.attacker.cell, it.target.cell, strict=True))
        return -abs(it.after.grade - it.before.grade), apart

    for it in sorted(changes, key=interest)[:1]:
        yield f"{it.target.place} from {it.attacker.place}: {it.before} → {it.after}"


def _board_lines(diff: Diff) -> Iterator[Text]:
    def where(it: Creature, other: Creature) -> str:
        return f"{it.place}{f' ({it.size})' * (it.size != other.size)}"

    if diff.grids:
        yield safe_text(("Grid: ", "strong"), f"{diff.grids[0]} → {diff.grids[1]}.")
    moves = [
        f"{it.subject} {where(it.before, it.after)} → {where(it.after, it.before)}"
        for it in diff.moved
    ]
    for title, entries in (("Added", diff.added), ("Removed", diff.removed), ("Moved", moves)):
        if entries:
            yield safe_text(
                (f"{title}: ", "strong"), f"{listed(list(map(str, entries)), _MOST_ROWS)}."
            )


def _summary(diff: Diff, covers: int) -> Text:
    parts = [
        f"{what} {counted(count, noun)}"
        for what, count, noun in (
            ("cover for", covers, "pair"),
            ("the bonus for", len(diff.bonus_changes), "pair"),
            ("sight for", len(diff.sight_changes), "pair"),
            ("obstacles in", len(diff.obstacles), "place"),
            (
                f"cover from {listed(list(map(called, diff.attackers)))} on",
                len(diff.squares),
                "square",
            ),
        )
        if count
    ]
    return safe_text(
        f"Changed: {listed(parts)}." if parts else "No ruling changed.", style="strong"
    )
