"""Reading the entries under `lights`, which are the lights that no creature carries."""

from collections.abc import Mapping
from typing import Any

from cover_cli.formats import values
from cover_cli.formats.creature_changes import with_position_read
from cover_cli.formats.creature_values import BEAM, GLOW_KEYS
from cover_cli.formats.values import ValueType, read_mapping
from cover_cli.formats.yaml.forms import entry_list
from cover_cli.formats.yaml.shapes import SQUARE_OR_POINT, read_point
from cover_cli.model.grid import Grid
from cover_cli.model.lights import Glow, Lamp
from cover_cli.model.nodes import Node
from cover_cli.model.places import Level
from cover_cli.model.squares import square_name

_LIGHT_KEYS: dict[str, ValueType[Any]] = {
    "at": SQUARE_OR_POINT,
    **GLOW_KEYS,
    "name": values.TEXT,
    "elevation": values.HEIGHT,
    "beam": BEAM,
    "through_walls": values.FLAG,
}
LIGHT_LIST = entry_list(_LIGHT_KEYS, required=["at"])


def read_light(
    entry: Node, grid: Grid, levels: Mapping[str, Level], floor_ft: float | None
) -> Lamp:
    """Return the lamp that one entry under `lights` describes.

    Unless the entry gives a height, the lamp stands at `floor_ft`. That is the elevation of the
    storey that lists it, or None for the ground.
    """
    keys = read_mapping(entry, _LIGHT_KEYS, "light key")
    has_radius = "bright" in keys or "dim" in keys
    if "at" not in keys or not has_radius:
        raise entry.error("a light needs `at` and a radius, as in {at: C3, bright: 20, dim: 20}.")

    position = keys["at"]
    if isinstance(position.value, str):
        # A place such as `C3+10` or `C3/loft` is taken apart into a square and an `elevation`.
        keys = with_position_read(keys, levels)
        position = position._replace(value=square_name(keys["cell"]))
    glow_keys = {key: keys[key] for key in GLOW_KEYS if key in keys}
    return Lamp(
        point=read_point(position, grid),
        glow=Glow(**glow_keys),
        name=keys.get("name"),
        elevation=keys.get("elevation", floor_ft),
        beam=keys.get("beam"),
        through_walls=keys.get("through_walls", False),
    )
