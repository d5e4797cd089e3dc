"""The columns that describe an area, which the tables of spells and of actions share."""

from cover_cli.model.actions import ActionArea
from cover_cli.model.heights import LAYER_FT
from cover_cli.model.units import FEET_PER_CELL
from cover_cli.srd.tables import Row, feet_in, is_ticked

# To the rules, each of these is another shape with a height. Those on the ground are 5 ft tall.
_SHAPES_WITH_A_HEIGHT = {"cylinder": "sphere", "circle": "sphere", "square": "cube"}


def area_in(row: Row) -> ActionArea | None:
    """Return the area in a row, or None if it has none. A wall is terrain, and not an area."""
    shape = row["shape"]
    if shape in ("", "wall"):
        return None
    height = None
    if shape in _SHAPES_WITH_A_HEIGHT:
        height = feet_in(row, "height_ft") or LAYER_FT
    return ActionArea(
        shape=_SHAPES_WITH_A_HEIGHT.get(shape, shape),
        feet=int(row["size_ft"]),
        height=height,
        width=feet_in(row, "width_ft") or FEET_PER_CELL,
        around_corners=is_ticked(row, "around_corners"),
    )
