"""Cover in D&D Miniatures: none, cover or total, on square grids.

Ranged attacks, and all melee attacks by a creature with Melee Reach: the target has no cover only if, from one of
the attacker's corners, every line to every point of its whole space is clear.

Other melee attacks: it has cover if a barrier crosses any line between the attacker's square and its own. The
attacker picks among the nearest pairs of squares, and loose obstacles do not count.

Every creature is an obstacle whatever its size. With no sightline past the barriers it is at least cover, and with
none past the total barriers it is total.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import dist, inf

from cover_cli.geometry.plane.exact import Along, Exact, blend, join, midpoint, rough, side
from cover_cli.geometry.plane.shadows import Stretch, stretches
from cover_cli.geometry.plane.spaces import Space
from cover_cli.model.kinds import CLEAR, HALF
from cover_cli.model.squares import square_name
from cover_cli.model.tiers import Tier
from cover_cli.rules.cover import evidence
from cover_cli.rules.cover.ruling import Blocker, Corner, Wedge, Working
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import Options, RuleSet

_TIERS = (Tier.NONE, Tier.COVER, Tier.COVER, Tier.TOTAL)


def _is_plain_melee(shot: Shot) -> bool:
    return shot.options.attack == "melee" and shot.attacker is not None and shot.attacker.reach <= 5


def _stretches(shot: Shot, corner: Exact, target: Space) -> Iterator[Stretch]:
    eye = [shot.source.stand, corner]
    for edge in target.rim():
        yield from stretches(eye, edge, shot.graded.walls, shot.graded.bodies, target.stand)


def _is_clear(shot: Shot, corner: Exact, target: Space) -> bool:
    if any(shot.graded.grade(shot.string(corner, point)) for point in target.corners):
        return False
    return not any(stretch.owners for stretch in _stretches(shot, corner, target))


def _melee_squares(shot: Shot) -> tuple[Space, Space, bool]:
    """The pair of squares that the attacker picks, and whether the way between them is clear."""
    steps = {(a, b): shot.board.grid.steps(a, b)[0] for a in shot.source.cells for b in shot.target.cells}
    least = max(1, min(steps.values()))
    nearest = [(shot.source.part([a]), shot.target.part([b])) for (a, b), count in steps.items() if count <= least]
    for source, target in nearest:
        if all(_is_clear(shot, corner, target) for corner in source.corners):
            return source, target, True
    return *nearest[0], False


def tier(shot: Shot) -> Tier:
    if shot.sightline() is None:
        return Tier.TOTAL
    if _is_plain_melee(shot):
        shot = shot.past_barriers_only()
        clear = _melee_squares(shot)[2]
    else:
        clear = any(_is_clear(shot, corner, shot.target) for corner in shot.source.corners)
    covered = not clear or shot.cover_underfoot(shot.target.cells) or shot.sealed()
    return Tier.COVER if covered else Tier.NONE


def working(shot: Shot) -> Working:
    plain_melee = _is_plain_melee(shot)
    source, target = shot.source, shot.target
    if plain_melee:
        shot = shot.past_barriers_only()
        source, target, _ = _melee_squares(shot)
    underfoot = shot.cover_underfoot(shot.target.cells)
    corners = [
        _corner(shot, corner, name, target, bool(underfoot))
        for corner, name in zip(source.corners, evidence.corner_names(source), strict=True)
    ]

    def preference(number: int) -> tuple[int, int, float]:
        # In plain melee any blocked corner decides; otherwise any clear one.
        corner, sign = corners[number], -1 if plain_melee else 1
        return (
            sign * corner.cover.grade,
            sign * corner.blocked,
            dist(rough(source.corners[number]), rough(target.stand)),
        )

    method = "square-to-square" if plain_melee else "whole-space"
    return evidence.working(shot, method, corners, sorted(range(len(corners)), key=preference), _TIERS, underfoot)


def _corner(shot: Shot, corner: Exact, name: str, target: Space, on_cover: bool) -> Corner:
    moved = dict(zip(target.grid_points, target.corners, strict=True))
    far_corners = sorted((piece.a[:2] for piece in target.outline), key=lambda point: point[::-1])
    lines = [evidence.traced(shot, corner, moved[point], _TIERS) for point in far_corners]
    found = list(_stretches(shot, corner, target))
    if all(line.grade == Tier.NONE for line in lines):
        # The corner lines miss it, so show one line that does not.
        others = [*target.corners, *(midpoint(stretch.a, stretch.b) for stretch in found if stretch.owners)]
        blocked = (point for point in others if shot.graded.grade(shot.string(corner, point)))
        lines += [evidence.traced(shot, corner, point, _TIERS) for point in islice(blocked, 1)]
    position = shot.board.position
    wedges = tuple(Wedge(position(it.a), position(it.b), _cutting(shot, corner, it)) for it in found)
    covered = on_cover or any(line.grade != Tier.NONE for line in lines) or any(stretch.owners for stretch in found)
    cover = _TIERS[HALF if covered else CLEAR]
    return Corner(position(corner), name, cover, square_name(target.cells[0]), tuple(lines), wedges)


def _cutting(shot: Shot, corner: Exact, stretch: Stretch) -> tuple[Blocker, ...]:
    """What blocks a stretch, nearest first."""
    aim = midpoint(stretch.a, stretch.b)
    met = [(it.owner, blend(corner, aim, side(it.line, corner), side(it.line, aim))) for it in stretch.casters]
    met.sort(key=lambda pair: Along(join(corner, aim), pair[1]))
    return evidence.named(shot, met or [(owner, aim) for owner in stretch.owners])


def tier_from_lines(corners: Sequence[Sequence[int]], sealed: int, options: Options) -> Tier | None:
    """Blocked corner lines prove cover, but clear ones do not prove the whole space clear."""
    if options.attack == "melee" or any(rule.regrade for rule in options.house):
        return None
    return Tier.COVER if sealed or all(map(any, corners)) else None


RULES = RuleSet(
    "minis",
    tier,
    working,
    tier_from_lines,
    bonuses={Tier.NONE: (0, 0), Tier.COVER: (4, 0)},
    smallest_cover=lambda _: -inf,
    diagonals="5-10-5",
    hexes=False,
    rules_on_provoking=True,
)
