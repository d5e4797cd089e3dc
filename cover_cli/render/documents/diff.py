"""The JSON of `cover diff`."""

from collections.abc import Sequence
from dataclasses import asdict

from cover_cli.model.creatures import Creature
from cover_cli.model.squares import Cell, square_name
from cover_cli.model.tiers import Tier
from cover_cli.queries.diff.changed_terrain import ChangedSite, CoverChange
from cover_cli.queries.diff.diff import Diff, Difference, MapReport
from cover_cli.queries.see import Sight
from cover_cli.render.documents.common import Document, creature_json, document


def diff_document(diff: Diff) -> Document:
    """Return every ruling, creature and obstacle that differs between two maps."""
    grid_sizes = None
    if diff.grids:
        before, after = diff.grids
        grid_sizes = {"before": before, "after": after}
    return document(
        differs=diff.differs,
        changes=list(map(_cover_change_json, diff.changes)),
        bonus_changes=list(map(_bonus_change_json, diff.bonus_changes)),
        sight_changes=list(map(_sight_change_json, diff.sight_changes)),
        added=list(map(creature_json, diff.added)),
        removed=list(map(creature_json, diff.removed)),
        moved=list(map(_move_json, diff.moved)),
        obstacles=list(map(_site_json, diff.obstacles)),
        squares=list(map(_square_json, diff.squares)),
        grid=grid_sizes,
        kind_changes=[asdict(change) for change in diff.kind_changes],
    )


def reports_document(reports: Sequence[MapReport]) -> Document:
    """Return what has become of each map of a repository since some commit."""
    maps = [
        {
            "path": report.path,
            "old_path": report.old_path,
            "status": report.status,
            "problem": report.problem,
            "diff": diff_document(report.diff) if report.diff else None,
        }
        for report in reports
    ]
    return document(differs=any(report.differs for report in reports), maps=maps)


def _cover_change_json(change: CoverChange) -> Document:
    return {
        "attacker": change.attacker.name,
        "target": change.target.name,
        "before": change.before,
        "after": change.after,
    }


def _bonus_change_json(change: Difference[tuple[Creature, Creature], int | None]) -> Document:
    attacker, target = change.subject
    return {
        "attacker": attacker.name,
        "target": target.name,
        "before": change.before,
        "after": change.after,
    }


def _sight_change_json(change: Difference[tuple[Creature, Creature], Sight]) -> Document:
    observer, target = change.subject
    return {
        "observer": observer.name,
        "target": target.name,
        "before": change.before,
        "after": change.after,
    }


def _move_json(move: Difference[str, Creature]) -> Document:
    return {
        "name": move.subject,
        "before": creature_json(move.before),
        "after": creature_json(move.after),
    }


def _site_json(site: ChangedSite) -> Document:
    return {
        "at": site.at,
        "pairs": len(site.changes),
        "freed": site.freed,
        "blocked": site.blocked,
        "compared": site.is_compared,
    }


def _square_json(change: Difference[Cell, Tier | None]) -> Document:
    return {"at": square_name(change.subject), "before": change.before, "after": change.after}
