"""A shot from the side, as evidence."""

from math import inf

from cover_cli.geometry.passages.passage import Aim
from cover_cli.geometry.passages.profiles import Section, height_matters, side_of
from cover_cli.rules.cover.method import Evidence
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.ruling import Bar, Box, Profile, Route


def profile_of(shot: Shot, aim: Aim, shown: Evidence) -> Profile | None:
    if not height_matters(shot.passage):
        return None
    board = shot.board
    side = side_of(
        shot.passage,
        aim,
        shown.ranking[0],
        shown.ends,
        lambda creature: bool(shot.grade_of(creature)),
    )

    def bar(section: Section) -> Bar:
        blocker, kind = board.blocker(section.owner, section.point), section.owner.kind
        ground = board.map.layout.ground.at(board.grid.square(blocker.at))
        tall = (
            section.top
            if kind.is_footing
            else section.top - max(section.bottom, ground if ground < section.top else -inf)
        )
        box = Box(section.start, section.end, section.bottom, section.top)
        return Bar(blocker, kind, box, tall, section.owner in side.blockers, section.is_cleared)

    source, target = (Box(*end) for end in side.ends)
    head = side.head and Route(*side.head)
    return Profile(
        side.start,
        side.end,
        tuple(map(bar, side.sections)),
        source,
        target,
        Route(*side.waist),
        head,
    )
