"""How large a map may be. Past a limit the refusal comes at once and names it."""

from typing import NamedTuple

from cover_cli.model.errors import CoverError, Where


class Limit(NamedTuple):
    most: int
    what: str
    advice: str

    def check(self, amount: float, where: Where | None) -> None:
        if amount > self.most:
            raise self.error(where)

    def error(self, where: Where | None) -> CoverError:
        return CoverError(
            f"past the limit of {self.most:,} {self.what}. {self.advice}", where, "past-limit"
        )


_SPLIT = "Split the map into smaller ones."

SIDE = Limit(1_000, "squares along a side", _SPLIT)
SEGMENTS = Limit(200_000, "wall segments", _SPLIT)
CREATURES = Limit(2_000, "creatures", "If these letters are terrain, say so in a legend line.")
TEXT_BYTES = Limit(10 * 2**20, "bytes (10 MB) of text or YAML", _SPLIT)
JSON_BYTES = Limit(300 * 2**20, "bytes (300 MB) of JSON", "Export the map with a smaller image.")
JSON_VALUES = Limit(8_000_000, "values in one JSON file", _SPLIT)
CROWDING = Limit(
    500_000, "near misses between walls and wall ends", "Thin out the walls where they pile up."
)
NESTING = Limit(50, "levels of nesting", "No map needs that many: check the brackets.")
EXPANDED = Limit(
    TEXT_BYTES.most, "bytes (10 MB) of YAML once aliases are expanded", "Use fewer aliases."
)
BASES = Limit(50, "maps in a chain of `base`", "Merge some of them with `cover convert`.")
FEET = Limit(10_000, "ft for a range or radius", "That already crosses the largest map.")
HEIGHT = Limit(10_000, "ft above or below the map's zero", "Heights are in feet.")
KINDS = Limit(500, "kinds of its own", "Let one kind stand for several things, each with a `name`.")
STOREYS = Limit(50, "storeys", _SPLIT)
LEVEL_PIECES = Limit(50_000, "pieces of ground, floors and stairs", _SPLIT)
# The bulk engine's error bound (geometry/bulk/fan.py) is proved for coordinates up to this size.
COORDINATE = Limit(
    2_000, "squares from the map's corner for a point", "Points count squares, not pixels or feet."
)
IMAGE_PIXELS = Limit(100_000_000, "pixels in an image", "Export it with fewer pixels to a square.")
DIFF_PAIRS = 20_000
"""Pairs of squares that `diff` rules on near changed obstacles. It names the places that this leaves out."""
DIFF_CREATURES = Limit(300, "creatures in both maps", "Compare copies that have fewer.")
PLACEMENTS = Limit(
    50_000, "squares to try an area from or aim it at", "Give a smaller area, or name its origin."
)
