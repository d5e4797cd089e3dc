"""Other people's files, which are not ours to ship. These tests are skipped where the folder is absent."""

import random

import pytest

from cover_cli import check, load_map
from cover_cli.formats.yaml.writer import to_yaml
from cover_cli.model.squares import square_name
from cover_cli.rules.board import Board
from tests.conftest import SHARED_MAPS, run_cover, write

pytestmark = pytest.mark.skipif(
    not SHARED_MAPS.is_dir(), reason="no third-party maps beside the project"
)

FILES = [
    path
    for folder in ("uvtt", "foundry", "watabou", "donjon", "text")
    for path in sorted((SHARED_MAPS / folder).glob("*"))
]
MAPS = [
    f"{path}{choice}"
    for path in FILES
    for choice in ([f"#{n}" for n in range(1, 8)] if path.suffix == ".md" else [""])
]


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.replace("\\", "/").rpartition("/")[2])
def test_it_loads_draws_and_converts_with_the_same_rulings(path):
    assert max(map(len, run_cover("show", path).out.splitlines())) <= 80
    source, rng = load_map(path), random.Random(1)
    again, board = load_map(write("out.yaml", to_yaml(source))), Board(source)
    for _ in range(25):
        start = rng.randrange(source.width), rng.randrange(source.height)
        pair = start, (start[0] + rng.randint(1, 9), start[1] + rng.randint(-6, 6))
        if all(map(board.can_stand, pair)):
            names = [f"@{square_name(cell)}/medium" for cell in pair]
            before, after = check(source, *names), check(again, *names)
            assert (after.cover, after.corners, after.roll) == (
                before.cover,
                before.corners,
                before.roll,
            )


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
