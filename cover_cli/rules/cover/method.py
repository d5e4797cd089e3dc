"""What a rule set must provide to turn the lines of a shot into a grade of cover."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cover_cli.geometry.plane.lines import CornerLines
from cover_cli.model.scales import Grade
from cover_cli.model.tiers import Tier
from cover_cli.rules.cover.evidence import Evidence
from cover_cli.rules.cover.shot import Shot
from cover_cli.rules.options import RuleOptions

CornerGrades = Sequence[Sequence[Grade]]
"""There is a row for each choice of an attacker's corner and a target's square. It holds the grades
of the lines from that corner to the corners of that square."""


class CoverMethod(NamedTuple):
    """One way to judge lines. `fifth_edition` and `minis` each define one."""

    tiers: Sequence[Tier]
    """Indexing this by a grade gives the rule set's tier for that grade."""
    grade_lines: Callable[[Shot, CornerLines], Grade]
    """This returns the grade of cover that the lines give, as quickly as it can."""
    gather_evidence: Callable[[Shot, CornerLines], Evidence]
    """This judges the same lines from every corner, and records what blocks each."""
    prove_from_corner_lines: Callable[[CornerGrades, Grade, RuleOptions], Grade | None]
    """This serves the shortcuts in `rules.bulk`, which have no `Shot`. It takes the grades of the
    lines, and the highest grade whose barriers leave no sightline. It returns the grade of cover,
    or None if those are not enough to prove it."""
    drop_ignored_obstacles: Callable[[Shot], Shot] = lambda shot: shot
    """This returns the shot without any obstacles that the method ignores."""
