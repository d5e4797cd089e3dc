"""A shot as it looks from the side, written down as evidence. It decides nothing."""

from cover_cli.geometry.passages.passage import Aim
from cover_cli.geometry.passages.profiles import Section, height_matters, side_of
from cover_cli.model.battlemap import BattleMap
from cover_cli.model.scales import CLEAR
from cover_cli.rules.cover.blockers import blocker_of
from cover_cli.rules.cover.evidence import Evidence
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.ruling import Profile, SideBox, SideLines, SideObstacle


def profile_of(shot: Shot, aim: Aim, evidence: Evidence) -> Profile | None:
    """Return the side view of the lines that decide a shot, or None if height does not matter.

    `evidence` is what was gathered for `aim`. Of the creatures near the way, only those that count
    as obstacles are shown.
    """
    if not height_matters(shot.passage):
        return None
    judged_aim = aim._replace(lines=evidence.lines)
    deciding_corner = evidence.ranking[0]
    view = side_of(
        shot.passage,
        judged_aim,
        deciding_corner,
        evidence.target_corners,
        lambda creature: shot.grade_of(creature) != CLEAR,
    )
    bars = [
        _side_obstacle(shot.board.map, section, blocks=section.owner in view.blockers)
        for section in view.sections
    ]
    # The geometry's boxes and lines are tuples with the same fields as the ruling's.
    attacker_box, target_box = view.ends
    return Profile(
        start=view.start,
        end=view.end,
        bars=tuple(bars),
        attacker=SideBox._make(attacker_box),
        target=SideBox._make(target_box),
        waist=SideLines._make(view.waist),
        head=None if view.head is None else SideLines._make(view.head),
    )


def _side_obstacle(battlemap: BattleMap, section: Section, *, blocks: bool) -> SideObstacle:
    """Return a section through an obstacle as a ruling gives it, with a name and a height."""
    blocker = blocker_of(battlemap, section.owner, section.point)
    ground_ft = battlemap.layout.ground.at(battlemap.grid.square(blocker.at))
    return SideObstacle(
        blocker=blocker,
        kind=section.owner.kind,
        box=SideBox(start=section.start, end=section.end, bottom=section.bottom, top=section.top),
        tall=_stated_height_ft(section, ground_ft),
        blocks=blocks,
        is_cleared=section.is_cleared,
    )


def _stated_height_ft(section: Section, ground_ft: float) -> float:
    """Return the height that a DM would give for an obstacle, on ground at some elevation."""
    if section.owner.kind.is_footing:
        # A ledge or a floor is known by its elevation, and not by its thickness.
        return section.top
    if ground_ft < section.top:
        # A wall may reach down into the ground, and only the part that shows is measured.
        return section.top - max(section.bottom, ground_ft)
    return section.top - section.bottom
