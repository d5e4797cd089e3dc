"""Results as JSON. These keys are a promise to scripts: add to them freely, and never rename one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cover_cli.model.battlemap import BattleMap
from cover_cli.model.creatures import Creature
from cover_cli.model.errors import CoverError, Finding
from cover_cli.model.squares import square_name
from cover_cli.model.tiers import Tier
from cover_cli.model.words import plain

if TYPE_CHECKING:
    from cover_cli.queries.hide import Hiding
    from cover_cli.rules.areas.area import Area, Caught
    from cover_cli.rules.bulk.heat import Heat
    from cover_cli.rules.bulk.matrix import Pair
    from cover_cli.rules.bulk.spots import Spots
    from cover_cli.rules.cover.attack import Effect
    from cover_cli.rules.cover.ruling import Blocker, Corner, Ruling
    from cover_cli.rules.options import Options
    from cover_cli.rules.perception.hiding import Verdict
    from cover_cli.rules.perception.perceiving import Perception

SCHEMA = 1

Document = dict[str, Any]


def document(**keys: Any) -> Document:
    return {"schema": SCHEMA, **keys}


def failure(error: CoverError) -> Document:
    column = error.where.column if error.where else None
    return document(error={"message": error.message, "file": error.file, "line": error.line, "column": column})


def _creature(creature: Creature) -> Document:
    return {"name": creature.name, "at": creature.at, "size": creature.size}


def _feet(distance: float) -> float:
    return plain(round(distance, 3))


def _under(options: "Options") -> Document:
    return {"rules": options.rules.name, "house": list(options.house_names)}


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
        rules=ruling.rules,
        house=list(ruling.house),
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
        house_changes=[{"house": list(it.house), "cover_without": it.cover} for it in ruling.changes],
        hints=[{"house": list(it.house), "cover_with": it.cover} for it in ruling.hints],
        notes=list(ruling.notes),
        sightline=sightline and list(map(list, sightline)),
        best_corner=list(ruling.best_corner),
        corners=list(map(_corner, ruling.corners)),
    )


def show(battlemap: BattleMap, creatures: Iterable[Creature]) -> Document:
    described = [
        _creature(it) | {"symbol": it.symbol or None, "side": it.side, "conditions": sorted(it.conditions)}
        for it in creatures
    ]
    grid = battlemap.grid
    return document(name=battlemap.name, width=grid.width, height=grid.height, shape=grid.shape, creatures=described)


def see(perception: "Perception") -> Document:
    return document(
        observer=_creature(perception.observer),
        target=_creature(perception.target),
        sight=perception.sight,
        sense=perception.sense,
        located=perception.located,
        located_by=list(perception.located_by),
        hidden=perception.hidden,
        light=perception.light,
        perception_check=perception.check,
        true_form=perception.true_form,
        range_ft=_feet(perception.range_ft),
        reasons=list(perception.reasons),
    )


def verdict(it: "Verdict") -> Document:
    keys = {"result": it.result, "passive": it.passive, "needs": it.needs, "senses": list(it.senses)}
    return _creature(it.observer) | keys | {"reasons": list(it.reasons)}


def hide(hiding: "Hiding", options: "Options") -> Document:
    attempt, observers = hiding.attempt, list(map(verdict, hiding.verdicts))
    return document(
        **_under(options),
        hider=_creature(hiding.hider),
        stealth=attempt.stealth,
        still=attempt.still,
        observers=observers,
    )


def caught(it: "Caught") -> Document:
    keys = {"side": it.creature.side, "affected": it.affected, "cover": it.cover, "dex_bonus": it.dex_bonus}
    return _creature(it.creature) | keys | {"blocked_by": _blockers(it.blockers)}


def area(it: "Area") -> Document:
    template = it.template
    return document(
        **_under(it.options),
        origin=list(it.board.grid.coordinates(*it.point)),
        shape=template.shape,
        size_ft=template.feet,
        spell=template.spell,
        save=template.save,
        around_corners=template.around_corners,
        squares=list(map(square_name, it.cells)),
        creatures=list(map(caught, it.caught)),
    )


def worth(cover: Tier, effect: "Effect") -> Document:
    return {"cover": cover, "effective_cover": effect.cover, "ac_bonus": effect.ac_bonus, "dex_bonus": effect.dex_bonus}


def matrix(pairs: "Iterable[Pair]", options: "Options") -> Document:
    rows = [
        {
            "attacker": it.attacker.name,
            "target": it.target.name,
            **worth(it.cover, it.effect),
            "range_ft": _feet(it.range_ft),
        }
        for it in pairs
    ]
    return document(**_under(options), pairs=rows)


def heat(it: "Heat", options: "Options") -> Document:
    role = {"from" if it.are_attackers else "to": list(map(_creature, it.creatures))}
    return document(**_under(options), **role, width=len(it.rows[0]), height=len(it.rows), cover=it.rows)


def spots(it: "Spots", options: "Options") -> Document:
    ranked = [
        {
            "at": square_name(spot.cell),
            "cost_ft": spot.cost_ft,
            "target_cover": spot.target_cover,
            "own_cover": spot.own_cover,
            "in_reach": spot.in_reach,
        }
        for spot in it.ranked
    ]
    target = it.target and _creature(it.target)
    return document(**_under(options), mover=_creature(it.mover), target=target, move_ft=it.move_ft, spots=ranked)


def finding(it: Finding) -> Document:
    where = {"file": it.where.file, "line": it.where.line or 1, "column": it.where.column or 1}
    return where | {"id": it.id, "severity": it.severity, "message": it.message}
