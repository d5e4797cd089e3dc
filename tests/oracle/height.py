"""The count of lines on a map with height: every sheet cuts every solid, and is ruled on as flat.

Total cover is left to `boxes`. The rules:

- Along with its corner and cell, the attacker picks one of its heights, whether to lean, and a
  layer of the target. Each line is traced on the sheet to that layer's waist and on the sheet to
  its head. Blocked on both it has the lower grade, and blocked on one it has half.
- Where one creature is above the other, the attacker takes the best ruling between any cell of
  each, as narrow creatures. Between a cell and itself, the cover is the grade of whatever lies
  straight between.
"""

from functools import cache
from itertools import product

from tests.oracle.obstacles import HALF, NONE, THREE_QUARTERS, is_big_enough_to_cover
from tests.oracle.plane import touches_any
from tests.oracle.ruling import FIFTH_TIERS, MINIS_TIERS, grade_from_lines
from tests.oracle.sheets import Sheet, shot_on_sheet
from tests.oracle.solids import Figure, solids_of


def fifth_edition_cover(scene, attacker_name, target_name):
    """Return the target's tier of cover under the fifth edition."""
    grade = _grade(scene, attacker_name, target_name, _corner_rule, every_size_counts=False)
    return FIFTH_TIERS[grade]


def minis_cover(scene, attacker_name, target_name):
    """Return the target's tier of cover against a ranged attack under the Miniatures rules."""
    grade = _grade(scene, attacker_name, target_name, _whole_space_rule, every_size_counts=True)
    return MINIS_TIERS[grade]


def _corner_rule(shots):
    """Return the fifth edition's grade, given the flat shots to one layer's waist and head."""
    attacker, target = shots[0].attacker, shots[0].target
    grades = []
    for start, cell in product(attacker.corners, target.cells):
        line_grades = [_line_grade(shots, start, end) for end in target.cell_corners[cell]]
        stands_on_cover = any(shot.target_stands_on_cover(cell) for shot in shots)
        grades.append(grade_from_lines(line_grades, stands_on_cover))
    return min(grades)


def _line_grade(shots, start, end):
    """Return the grade of the line between two grid points, traced to a waist and to a head."""
    grades = [
        shot.line_grade(shot.attacker.corners[start], shot.target.corners[end]) for shot in shots
    ]
    if min(grades) > NONE:
        return min(grades)
    return HALF if max(grades) > NONE else NONE


def _whole_space_rule(shots):
    """Return the Miniatures rules' grade, given the flat shots to one layer's waist and head."""
    attacker, target = shots[0].attacker, shots[0].target
    for shot, cell in product(shots, target.cells):
        if shot.target_stands_on_cover(cell):
            return HALF
    for start in attacker.corners:
        if all(
            shot.every_line_is_clear(shot.attacker.corners[start], target.cells) for shot in shots
        ):
            return NONE
    return HALF


def _grade(scene, attacker_name, target_name, line_rule, *, every_size_counts):
    """Return the grade of the target's cover, with `line_rule` to judge each layer's lines."""
    terrain = solids_of(scene)
    figures = {name: Figure(scene, name, terrain) for name in scene.creatures}
    attacker = figures[attacker_name]
    target = figures[target_name]

    solids = list(terrain)
    for figure in figures.values():
        if figure.overlaps(attacker) or figure.overlaps(target):
            continue
        if every_size_counts or is_big_enough_to_cover(figure.size, target.size):
            solids.append(figure.as_solid())

    if not attacker.space.cells & target.space.cells:
        return _grade_apart(attacker, target, solids, line_rule)

    grades = []
    narrow_attackers = _narrow_figures(scene, attacker, terrain)
    narrow_targets = _narrow_figures(scene, target, terrain)
    for narrow_attacker, narrow_target in product(narrow_attackers, narrow_targets):
        if narrow_attacker.space.cells == narrow_target.space.cells:
            grades.append(_grade_in_one_cell(narrow_attacker, narrow_target, solids))
        else:
            grades.append(_grade_apart(narrow_attacker, narrow_target, solids, line_rule))
    return min(grades)


def _narrow_figures(scene, figure, terrain):
    """Return a figure narrowed to each of its cells that no wall cuts it off from."""
    narrowed = [Figure(scene, figure.name, terrain, only_cell=cell) for cell in figure.space.cells]
    return [narrow for narrow in narrowed if figure.space.reaches(narrow.space.standpoint)]


def _grade_in_one_cell(attacker, target, solids):
    """Return the highest grade of what lies between two narrow figures in the same cell.

    The way between them goes straight up from the lower one's highest height to the upper one's
    waist, and then across to the upper one's standpoint, which a wall may have put elsewhere.
    Terrain that the target stands in counts too, at the waist of its layer nearest the attacker.
    """
    lower, upper = sorted([attacker, target], key=lambda figure: figure.feet)
    climb_start = min(max(lower.heights), upper.waist)
    way_across = lower.space.standpoint, upper.space.standpoint
    nearest_layer = target.layers[0] if target is upper else target.layers[-1]
    target_waist = nearest_layer[0]

    def is_between(solid):
        obstacle = solid.obstacle
        if solid.fills_any(climb_start, upper.waist) and obstacle.covers(lower.space.standpoint):
            return True
        is_barrier_at_the_top = obstacle.is_barrier and solid.fills(upper.waist)
        if is_barrier_at_the_top and touches_any(way_across, obstacle.sides):
            return True
        return target.stands_in(solid, target_waist, target_waist)

    counted = [solid for solid in solids if not attacker.stands_waist_deep_in(solid)]
    grade = max((solid.obstacle.grade for solid in counted if is_between(solid)), default=NONE)
    return min(grade, THREE_QUARTERS)


def _grade_apart(attacker, target, solids, line_rule):
    """Return the grade of cover between two figures that share no cell."""

    @cache
    def shot_on(leans, eye, aim):
        """Return the flat shot on one sheet, or None if the figures are too close for that sheet.

        `eye` is a height of the attacker and `aim` is one of the target.
        """
        sheet = Sheet(attacker, target, near_height=eye, far_height=aim, leans=leans)
        if not sheet.has_room_to_slope():
            return None
        return shot_on_sheet(sheet, attacker, target, solids, target_height=aim)

    by_lines = THREE_QUARTERS  # Lines alone never give more.
    for leans, eye, layer in product((False, True), attacker.heights, target.layers):
        shots = [shot_on(leans, eye, aim) for aim in layer]
        if None not in shots:
            by_lines = min(by_lines, line_rule(shots))
        if by_lines == NONE:
            break
    return by_lines
