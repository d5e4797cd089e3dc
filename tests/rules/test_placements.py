"""How far from its caster `area --best` may put an area."""

import pytest

from tests.conftest import ask


def catches(squares_away, *options):
    """Return whether any placement catches a lone enemy that is so far along a corridor."""
    corridor = "W" + "." * (squares_away - 1) + "g"
    return bool(ask("area", "W", "--best", *options, grid=corridor)["placements"])


@pytest.mark.parametrize(
    ("options", "furthest"),
    [
        # Shatter has a range of 12 squares, and reaches 2 more from the far side of the last.
        ("--spell shatter", 14),
        ("--spell shatter --range 30", 8),
        ("--spell shatter --range 30/90", 20),
        ("--sphere 10 --range 30", 8),
        ("--cube 10 --range 30", 8),
    ],
)
def test_an_area_starts_at_the_very_end_of_its_range_and_no_further(options, furthest):
    assert catches(furthest, *options.split())
    assert not catches(furthest + 1, *options.split())
