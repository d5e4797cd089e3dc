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
    """The number of lines, as seen from above, that each of the profile's routes stands for."""
    most_rows: int = 12
    """The greatest number of a terminal's lines that the drawing may take."""
    is_beside: bool = False
    """Whether, in a terminal, it stands beside the last picture and not below it."""

    @property
    def ends(self) -> list[tuple[Token, SideBox]]:
        """The attacker and the target, each with the box that it takes up."""
        return [(self.attacker, self.profile.attacker), (self.target, self.profile.target)]

    def bars_between(self, low: float, high: float) -> list[SideObstacle]:
        """Return the parts of obstacles that reach between two heights, with blockers last."""
        in_view = []
        for bar in self.profile.bars:
            if bar.box.top > low and bar.box.bottom < high:
                in_view.append(bar)
        return sorted(in_view, key=lambda bar: bar.blocks)

    def token_of(self, bar: SideObstacle) -> Token:
        """Return the token for a bar that is a creature, highlighted if it blocks the shot."""
        return self.tokens[bar.blocker.name]._replace(is_blocker=bar.blocks)

    @property
    def _routes(self) -> list[SideLines]:
        if self.profile.head is None:
            return [self.profile.waist]
        return [self.profile.waist, self.profile.head]

    @property
    def stops(self) -> list[Position]:
        """The points at which the lines to the waist and to the head are first blocked."""
        return [route.stop for route in self._routes if route.stop]

    @property
    def strokes(self) -> list[Stroke]:
        """The straight pieces of the lines to the waist and to the head."""
        strokes = []
        for route in self._routes:
            strokes += _strokes_along(route, route_style(route, self.line_count))
        return strokes


def route_style(route: SideLines, line_count: int) -> str:
    """Return the style that shows whether none, some or all of a route's lines are blocked."""
    if not route.blocked:
        return "clear"
    return "blocked" if route.blocked >= line_count else "grazing"


def _strokes_along(route: SideLines, style: str) -> list[Stroke]:
    """Return a route's strokes. One that is wholly blocked goes on past its stop more faintly."""
    strokes = []
    points = list(route.points)
    if style == "blocked" and route.stop:
        points_before_stop = sum(along < route.stop[0] for along, _ in points)
        reached = max(1, points_before_stop)
        for ends in pairwise([route.stop, *points[reached:]]):
            strokes.append(Stroke(ends, "beyond"))
        points = [*points[:reached], route.stop]
    for start, end in pairwise(points):
        if start != end:
            strokes.append(Stroke((start, end), style))
    return strokes
