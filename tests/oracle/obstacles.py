"""The terrain of a scene, and the most cover that each piece of it can give.

An obstacle is either a *barrier*, which joins with others to seal a way, or *loose*, which blocks
only a line through its inside. Each kind goes by the symbol that it has in a text map. The tables
here repeat the product's on purpose, so that a slip in either shows.
"""

from fractions import Fraction

from tests.oracle.cells import SPANS, corners_of
from tests.oracle.plane import SQUARE, is_inside, is_on_any, sides_of, touches_any

NONE, HALF, THREE_QUARTERS, TOTAL = range(4)

GRADES = {
    "#": TOTAL,  # wall
    "+": TOTAL,  # door
    '"': TOTAL,  # window
    ":": THREE_QUARTERS,  # portcullis
    "!": THREE_QUARTERS,  # arrow slit
    "*": THREE_QUARTERS,  # thick tree
    "=": HALF,  # low wall
    "&": HALF,  # statue
    "%": HALF,  # furniture
    "^": HALF,  # tree
}
WALL = "#"
ARROW_SLIT = "!"
STATUE = "&"

LOOSE = "&%^"
"""The kinds that are not barriers."""

STOOD_ON = "=%^"
"""The kinds that a creature can stand on or in."""


class Obstacle:
    """One piece of terrain. Two are equal only if they are the same object.

    Attributes:
        symbol: Its kind.
        sides: Its outline, or the one segment of a thin wall.
        is_filled: Whether it has an inside, which a thin wall does not.
        grade: The most cover that it can give.
        is_barrier: Whether it joins with others to seal a way.
        can_be_stood_on: Whether a creature's centre may be inside it.
    """

    def __init__(self, symbol, sides, *, is_filled):
        self.symbol = symbol
        self.sides = sides
        self.is_filled = is_filled
        self.grade = GRADES[symbol]
        self.is_barrier = symbol not in LOOSE
        self.can_be_stood_on = is_filled and symbol in STOOD_ON

    def encloses(self, point):
        """Return whether a point is strictly inside this obstacle."""
        return self.is_filled and is_inside(point, self.sides)

    def covers(self, point):
        """Return whether a point is inside this obstacle or on its outline."""
        return is_on_any(point, self.sides) or self.encloses(point)

    def meets(self, outline):
        """Return whether this obstacle touches an outline, or has all of it inside."""
        if any(touches_any(side, outline) for side in self.sides):
            return True
        first_corner = outline[0][0]
        return self.encloses(first_corner)


def tile_obstacle(shape, cell, symbol):
    """Return an obstacle that fills one cell."""
    return Obstacle(symbol, sides_of(corners_of(shape, cell)), is_filled=True)


def creature_obstacle(outline):
    """Return a creature as an obstacle. Like a statue, it is loose and gives half cover."""
    return Obstacle(STATUE, outline, is_filled=True)


def is_big_enough_to_cover(size, target_size):
    """Return whether a creature gives cover under 5e: it is at most one size below the target."""
    sizes = list(SPANS)
    return sizes.index(size) >= sizes.index(target_size) - 1


def point_in_units(point):
    """Return a scene's point, which counts in cells, in the oracle's whole units."""
    x, y = point
    return int(Fraction(x) * SQUARE), int(Fraction(y) * SQUARE)


def listed_obstacles(scene):
    """Return a scene's thin walls and then its polygons, which is how its `extents` count them."""
    obstacles = []
    for symbol, start, end in scene.walls:
        segment = point_in_units(start), point_in_units(end)
        obstacles.append(Obstacle(symbol, [segment], is_filled=False))
    for symbol, ring in scene.polygons:
        corners = [point_in_units(point) for point in ring]
        obstacles.append(Obstacle(symbol, sides_of(corners), is_filled=True))
    return obstacles


def obstacles_of(scene):
    """Return all of a scene's terrain."""
    tiles = [tile_obstacle(scene.shape, cell, symbol) for cell, symbol in scene.tiles.items()]
    return tiles + listed_obstacles(scene)


def barrier_sides(obstacles):
    """Return the sides of those obstacles that are barriers, in one list."""
    return [side for obstacle in obstacles if obstacle.is_barrier for side in obstacle.sides]
