"""How large a map or a request may be.

Whatever is past a limit is refused at once, with an error that names the limit, rather than being
left to run out of time or memory.
"""

from typing import NamedTuple

from cover_cli.model.errors import CoverError, ErrorCode, Where


class Limit(NamedTuple):
    """The most that there may be of something, with the words for refusing more."""

    most: int
    """This amount is allowed, and any more is not."""
    what: str
    """These words follow the number in the message, as in "2,000 creatures"."""
    advice: str
    """This sentence ends the message, and says what to do about it."""

    def check(self, amount: float, where: Where | None) -> None:
        """Raise this limit's error at `where` if the amount is past it."""
        if amount > self.most:
            raise self.error(where)

    def error(self, where: Where | None) -> CoverError:
        """Return the error that says that something at `where` is past this limit."""
        message = f"past the limit of {self.most:,} {self.what}. {self.advice}"
        return CoverError(message, where, id=ErrorCode.PAST_LIMIT)


MEGABYTE = 2**20
_SPLIT_THE_MAP = "Split the map into smaller ones."

# The size of a file

TEXT_BYTES = Limit(10 * MEGABYTE, "bytes (10 MB) of text or YAML", _SPLIT_THE_MAP)
EXPANDED_YAML_BYTES = Limit(
    TEXT_BYTES.most, "bytes (10 MB) of YAML once aliases are expanded", "Use fewer aliases."
)
JSON_BYTES = Limit(300 * MEGABYTE, "bytes (300 MB) of JSON", "Export the map with a smaller image.")
JSON_VALUES = Limit(8_000_000, "values in one JSON file", _SPLIT_THE_MAP)
NESTING = Limit(50, "levels of nesting", "No map needs that many: check the brackets.")
BASE_CHAIN = Limit(50, "maps in a chain of `base`", "Merge some of them with `cover convert`.")
PACK_BYTES = Limit(
    JSON_BYTES.most, "bytes (300 MB) in a pack", "Export the one scene from Foundry instead."
)
PACK_ENTRIES = Limit(1_000_000, "entries in a pack", PACK_BYTES.advice)
IMAGE_PIXELS = Limit(100_000_000, "pixels in an image", "Export it with fewer pixels to a square.")

# How much a map holds

SQUARES_PER_SIDE = Limit(1_000, "squares along a side", _SPLIT_THE_MAP)
SEGMENTS = Limit(200_000, "wall segments", _SPLIT_THE_MAP)
WALL_NEAR_MISSES = Limit(
    500_000, "near misses between walls and wall ends", "Thin out the walls where they pile up."
)
CREATURES = Limit(2_000, "creatures", "If these letters are terrain, say so in a legend line.")
CUSTOM_KINDS = Limit(
    500, "kinds of its own", "Let one kind stand for several things, each with a `name`."
)
STOREYS = Limit(50, "storeys", _SPLIT_THE_MAP)
LEVEL_PIECES = Limit(50_000, "pieces of ground, floors and stairs", _SPLIT_THE_MAP)

# The size of a number

RANGE_FEET = Limit(10_000, "ft for a range or radius", "That already crosses the largest map.")
HEIGHT = Limit(10_000, "ft above or below the map's zero", "Heights are in feet.")
# The bulk engine's error bound (geometry/bulk/contacts.py) is proved for coordinates this large.
COORDINATE = Limit(
    2_000, "squares from the map's corner for a point", "Points count squares, not pixels or feet."
)

# How much work a question takes

PLACEMENTS = Limit(
    50_000, "squares to try an area from or aim it at", "Give a smaller area, or name its origin."
)
DIFF_CREATURES = Limit(300, "creatures in both maps", "Compare copies that have fewer.")
DIFF_PAIRS = 20_000
"""`diff` rules on at most this many pairs of squares near changed obstacles.

Going past this is no error: `diff` names the places that it has left out.
"""
