"""Other people's files, which are not ours to ship. Without that folder, these are skipped."""

import random
from pathlib import Path

import pytest

from cover_cli import check, load_map
from cover_cli.model.squares import square_name
from cover_cli.rules.board import Board
from tests.conftest import SHARED_MAPS, converted, output_of

pytestmark = pytest.mark.skipif(
    not SHARED_MAPS.is_dir(), reason="no third-party maps beside the project"
)

MAPS_IN_THE_MARKDOWN_FILE = 7


def every_map():
    """Return the path of each map, as it would be typed."""
    paths = []
    for folder in ("uvtt", "foundry", "watabou", "donjon", "text"):
        for path in sorted((SHARED_MAPS / folder).glob("*")):
            if path.suffix == ".md":
                paths += [f"{path}#{index + 1}" for index in range(MAPS_IN_THE_MARKDOWN_FILE)]
            else:
                paths.append(str(path))
    return paths


def random_nearby_pairs(battlemap):
    """Return the squares of 25 seeded tries at two places, for each try where both have room."""
    rng = random.Random(1)
    board = Board(battlemap)
    pairs = []
    for _ in range(25):
        start = rng.randrange(battlemap.width), rng.randrange(battlemap.height)
        end = start[0] + rng.randint(1, 9), start[1] + rng.randint(-6, 6)
        if board.can_stand(start) and board.can_stand(end):
            pairs.append((square_name(start), square_name(end)))
    return pairs


@pytest.mark.parametrize("path", every_map(), ids=lambda path: Path(path).name)
def test_it_loads_draws_and_converts_with_the_same_rulings(path):
    assert max(map(len, output_of("show", path).splitlines())) <= 80
    source = load_map(path)
    again = converted(source)
    pairs = random_nearby_pairs(source)
    assert pairs
    for start, end in pairs:
        attacker = f"@{start}/medium"
        target = f"@{end}/medium"
        before = check(source, attacker, target)
        after = check(again, attacker, target)
        assert after.cover == before.cover, (start, end)
        assert after.corners == before.corners, (start, end)
        assert after.roll == before.roll, (start, end)


@pytest.mark.parametrize(
    ("file", "attacker", "target", "tier"),
    [
        ("uvtt/lich-tomb.dd2vtt", "Y9", "AI3", "total"),  # a sealed hall, and the rock outside
        ("uvtt/lich-tomb.dd2vtt", "E3", "F8", "none"),  # along the slanted cliff
        ("uvtt/alchemist-cave.dd2vtt", "H19", "L7", "total"),
        ("uvtt/alchemist-cave.dd2vtt", "Y5", "AE12", "none"),  # along a slanted cave wall
        ("text/hash-level.txt", "A", "S", "total"),
    ],
)
def test_rulings(file, attacker, target, tier):
    assert check(load_map(SHARED_MAPS / file), attacker, target).cover == tier
