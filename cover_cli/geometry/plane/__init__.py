"""Exact geometry on one plane: what blocks a line, and whether two spaces can see each other.

All that is decided here is decided by the sign of a whole number, so there are no tolerances.
The modules are best read in this order:

    exact       Points, lines and walls in homogeneous coordinates.
    strings     When walls, taken together, block a path.
    bodies      When a loose obstacle, such as a creature, blocks a line.
    shadows     Which parts of an edge a point can see.
    spaces      The cells that a creature takes up, and what walls through them leave.
    beams       Convex sets of lines, by which infinitely many lines are tried at once.
    sightlines  Whether any straight line joins two spaces without touching a wall.
    graded      How much cover the obstacles on a line can give.
    slices      Two spaces and the obstacles between them.
    lines       The corner-to-corner lines of a slice, as the rules of cover ask for them.
"""
