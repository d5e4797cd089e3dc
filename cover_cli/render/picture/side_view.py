"""A shot as it is seen from the side, which is drawn when height matters to a ruling.

A point is (along, height), in feet from the attacker's centre and above the map's zero.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from rich.text import Text

from cover_cli.render.picture.picture import Stroke, Token
from cover_cli.rules.ruling import Position, Profile, SideBox, SideLines, SideObstacle


class SideView(NamedTuple):
    """The attacker, the target, what stands between them, and the lines to waist and head."""

    profile: Profile
    low: float
    """The lowest height to draw, in feet."""
    high: float
    """The greatest height to draw, in feet."""
    caption: Text
    attacker: Token
    target: Token
    tokens: Mapping[str, Token]
    """Every creature's token, by the creature's name."""
    line_count: int
    """The number of lines, as seen from above, that the line to the waist or head stands for."""
    most_rows: int = 12
    """The greatest number of a terminal's lines that the drawing may take."""
    is_beside: bool = False
    """Whether, in a terminal, it stands beside the last picture and not below it."""

    @property
    def ends(self) -> list[tuple[Token, SideBox]]:
        """The attacker and the target, each with the box that it takes up."""
        return [(self.attacker, self.profile.attacker), (self.target, self.profile.target)]

    def obstacles_between(self, low: float, high: float) -> list[SideObstacle]:
        """Return the parts of obstacles that reach between two heights, with blockers last."""
        in_view = []
        for obstacle in self.profile.bars:
            if obstacle.box.top > low and obstacle.box.bottom < high:
                in_view.append(obstacle)
        return sorted(in_view, key=lambda obstacle: obstacle.blocks)

    def token_of(self, obstacle: SideObstacle) -> Token:
        """Return the token of a creature in the way, highlighted if it blocks the shot."""
        return self.tokens[obstacle.blocker.name]._replace(is_blocker=obstacle.blocks)

    @property
    def _waist_and_head(self) -> list[SideLines]:
        if self.profile.head is None:
            return [self.profile.waist]
        return [self.profile.waist, self.profile.head]

    @property
    def stops(self) -> list[Position]:
        """The points at which the lines to the waist and to the head are first blocked."""
        return [side_lines.stop for side_lines in self._waist_and_head if side_lines.stop]

    @property
    def strokes(self) -> list[Stroke]:
        """The straight pieces of the lines to the waist and to the head."""
        strokes = []
        for side_lines in self._waist_and_head:
            strokes += _strokes_along(side_lines, side_lines_style(side_lines, self.line_count))
        return strokes


def side_lines_style(side_lines: SideLines, line_count: int) -> str:
    """Return the style that shows whether none, some or all of `line_count` lines are blocked."""
    if not side_lines.blocked:
        return "clear"
    return "blocked" if side_lines.blocked >= line_count else "grazing"


def _strokes_along(side_lines: SideLines, style: str) -> list[Stroke]:
    """Return the strokes for some lines. If all are blocked, they go on faintly past the stop."""
    strokes = []
    points = list(side_lines.points)
    if style == "blocked" and side_lines.stop:
        points_before_stop = sum(along < side_lines.stop[0] for along, _ in points)
        reached = max(1, points_before_stop)
        for ends in pairwise([side_lines.stop, *points[reached:]]):
            strokes.append(Stroke(ends, "beyond"))
        points = [*points[:reached], side_lines.stop]
    for start, end in pairwise(points):
        if start != end:
            strokes.append(Stroke((start, end), style))
    return strokes
