"""Results as JSON. These keys are a promise to scripts: add to them freely, and never rename one."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from cover_cli.model.creatures import Creature
from cover_cli.model.english import int_if_whole
from cover_cli.model.errors import CoverError, Finding
from cover_cli.model.squares import square_name
from cover_cli.queries.area import Area
from cover_cli.queries.diff.diff import Diff
from cover_cli.queries.heat import Heat
from cover_cli.queries.hide import Hiding, Watcher
from cover_cli.queries.matrix import Matrix, Pair
from cover_cli.queries.placements import Placements
from cover_cli.queries.rules_used import RulesUsed
from cover_cli.queries.see import Sighting
from cover_cli.queries.show import MapOverview
from cover_cli.queries.spots import Spots
from cover_cli.rules.areas.area import Caught
from cover_cli.rules.ruling import Blocker, Corner, Ruling

SCHEMA = 1

Document = dict[str, Any]


def document(**keys: Any) -> Document:
    return {"schema": SCHEMA, **keys}


def failure(error: CoverError) -> Document:
    column = error.where.column if error.where else None
    return document(
        error={
            "message": error.message,
            "file": error.file,
            "line": error.line,
            "column": column,
            "code": error.code,
        }
    )


def _creature(creature: Creature) -> Document:
    return {
        "name": creature.name,
        "at": creature.at,
        "size": creature.size,
        "elevation": creature.elevation,
    }


def _feet(distance: float) -> float:
    return int_if_whole(round(distance, 3))


def _under(it: "RulesUsed | Ruling") -> Document:
    return {"rules": it.rules, "house": list(it.house)}


def _blockers(blockers: "Iterable[Blocker]") -> list[Document]:
    return [{"name": it.name, "kind": it.kind, "at": it.at} for it in blockers]


def _corner(corner: "Corner") -> Document:
    lines = [
        {
            "to": list(line.to),
            "grade": line.grade,
            "blockers": list(dict.fromkeys(blocker.name for blocker in line.blockers)),
            "blocked_by": _blockers(line.blockers),
            "stop": line.stop and list(line.stop),
        }
        for line in corner.lines
    ]
    return {
        "point": list(corner.point),
        "name": corner.name,
        "cover": corner.cover,
        "square": corner.square,
        "lines": lines,
    }


def check(ruling: "Ruling") -> Document:
    sightline = ruling.working.sightline
    return document(
        **_under(ruling),
        attack=ruling.attack,
        attacker=_creature(ruling.attacker),
        target=_creature(ruling.target),
        cover=ruling.cover,
        effective_cover=ruling.effective_cover,
        ignored_by=ruling.ignored_by,
        ac_bonus=ruling.ac_bonus,
        dex_bonus=ruling.dex_bonus,
        targetable=ruling.targetable,
        range_ft=_feet(ruling.range_ft),
        in_reach=ruling.in_reach,
        provokes=ruling.provokes,
        roll=ruling.roll,
        advantages=list(ruling.advantages),
        disadvantages=list(ruling.disadvantages),
        house_changes=[
            {"house": list(it.house), "cover_without": it.cover} for it in ruling.changes
        ],
        hints=[{"house": list(it.house), "cover_with": it.cover} for it in ruling.hints],
        notes=list(ruling.notes),
        sightline=sightline and list(map(list, sightline)),
        in_range=ruling.in_range,
        heights=ruling.heights and asdict(ruling.heights),
        best_corner=list(ruling.best_corner),
        corners=list(map(_corner, ruling.corners)),
    )


def show(shown: "MapOverview") -> Document:
    described = [
        _creature(it)
        | {"symbol": it.symbol or None, "side": it.side, "conditions": sorted(it.conditions)}
        for it in shown.creatures
    ]
    grid = shown.grid
    return document(
        name=shown.name, width=grid.width, height=grid.height, shape=grid.shape, creatures=described
    )


def see(perception: "Sighting") -> Document:
    return document(
        observer=_creature(perception.observer),
        target=_creature(perception.target),
        sight=perception.sight,
        sense=perception.sense,
        located=perception.located,
        located_by=list(perception.located_by),
        hidden=perception.hidden,
        light=perception.light,
        perception_check=perception.perception_check,
        true_form=perception.true_form,
        range_ft=_feet(perception.range_ft),
        reasons=list(perception.reasons),
    )


def watcher(it: "Watcher") -> Document:
    keys = {
        "result": it.result,
        "passive": it.passive,
        "needs": it.needs,
        "senses": list(it.senses),
    }
    return _creature(it.creature) | keys | {"reasons": list(it.reasons)}


def hide(it: "Hiding") -> Document:
    observers = list(map(watcher, it.observers))
    return document(
        **_under(it),
        hider=_creature(it.hider),
        stealth=it.stealth,
        still=it.still,
        observers=observers,
    )


def uncaught(creature: Creature) -> Document:
    return _creature(creature) | {"side": creature.side, "affected": False}


def caught(it: "Caught") -> Document:
    keys = {"affected": it.affected, "cover": it.cover, "dex_bonus": it.dex_bonus}
    return uncaught(it.creature) | keys | {"blocked_by": _blockers(it.blocked_by)}


def area(it: "Area") -> Document:
    return document(
        **_under(it),
        origin=list(it.origin),
        elevation=it.elevation,
        shape=it.shape,
        size_ft=it.size_ft,
        height_ft=it.height_ft,
        spell=it.spell,
        save=it.save,
        around_corners=it.around_corners,
        squares=list(it.squares),
        creatures=list(map(caught, it.creatures)),
    )


def placements(it: "Placements") -> Document:
    ranked = [
        {
            "origin": one.origin,
            "toward": one.toward,
            "enemies": [enemy.name for enemy in one.enemies],
        }
        | {"squares": list(one.area.squares), "creatures": list(map(caught, one.area.creatures))}
        for one in it.placements
    ]
    return document(
        **_under(it),
        caster=_creature(it.caster),
        spell=it.spell,
        range_ft=it.range_ft,
        placements=ranked,
    )


def pair(it: "Pair") -> Document:
    return {
        "attacker": it.attacker.name,
        "target": it.target.name,
        "cover": it.cover,
        "effective_cover": it.effective_cover,
        "ac_bonus": it.ac_bonus,
        "dex_bonus": it.dex_bonus,
        "range_ft": _feet(it.range_ft),
    }


def matrix(it: "Matrix") -> Document:
    return document(**_under(it), pairs=list(map(pair, it.pairs)))


def heat(it: "Heat") -> Document:
    role = {"to" if it.target else "from": list(map(_creature, it.creatures))}
    return document(**_under(it), **role, width=it.width, height=it.height, cover=it.cover)


def spots(it: "Spots") -> Document:
    ranked = [
        {
            "at": spot.at,
            "elevation": spot.elevation,
            "cost_ft": spot.cost_ft,
            "target_cover": spot.target_cover,
            "own_cover": spot.own_cover,
            "in_reach": spot.in_reach,
        }
        for spot in it.spots
    ]
    target = it.target and _creature(it.target)
    return document(
        **_under(it),
        mover=_creature(it.mover),
        target=target,
        move_ft=it.move_ft,
        spots=ranked,
        notes=list(it.notes),
    )


def diff(it: "Diff") -> Document:
    def between(
        roles: tuple[str, str], pair: tuple[Creature, Creature], before: object, after: object
    ) -> Document:
        return {roles[0]: pair[0].name, roles[1]: pair[1].name, "before": before, "after": after}

    shot, look = ("attacker", "target"), ("observer", "target")
    return document(
        differs=it.differs,
        changes=[
            between(shot, (one.attacker, one.target), one.before, one.after) for one in it.changes
        ],
        bonus_changes=[
            between(shot, one.subject, one.before, one.after) for one in it.bonus_changes
        ],
        sight_changes=[
            between(look, one.subject, one.before, one.after) for one in it.sight_changes
        ],
        added=list(map(_creature, it.added)),
        removed=list(map(_creature, it.removed)),
        moved=[
            {"name": one.subject, "before": _creature(one.before), "after": _creature(one.after)}
            for one in it.moved
        ],
        obstacles=[
            {
                "at": one.at,
                "pairs": len(one.changes),
                "freed": one.freed,
                "blocked": one.blocked,
                "compared": one.is_compared,
            }
            for one in it.obstacles
        ],
        squares=[
            {"at": square_name(one.subject), "before": one.before, "after": one.after}
            for one in it.squares
        ],
        grid=it.grids and {"before": it.grids[0], "after": it.grids[1]},
    )


def finding(it: Finding) -> Document:
    where = {"file": it.where.file, "line": it.where.line or 1, "column": it.where.column or 1}
    return where | {"id": it.id, "severity": it.severity, "message": it.message}
