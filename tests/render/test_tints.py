"""Light and the ground are tints on a colour terminal, and can be read without colour too."""

import json

import pytest
from rich.console import Console
from rich.text import Text

from tests.conftest import output_of, write

# From left to right, the lamp leaves bright light, dim light and darkness.
NIGHT = {
    "light": "dark",
    "grid": ["........", "........", ".......z"],
    "lights": [{"at": "A1", "bright": 10, "dim": 10}],
}
# Each sort of ground is two squares from the next, and B2 is plain floor.
MARSH = {
    "size": [12, 3],
    "kinds": {"shallow-water": {"like": "water", "walking": "double"}},
    "terrain": [{"at": "D2", "kind": "shallow-water"}, {"at": "J2", "kind": "chasm"}],
    "ground": [{"at": "F2", "elevation": 10}, {"at": "H2", "elevation": -10}],
    "creatures": {"z": {"at": "L3"}},
}


def shown(keys, *options):
    return output_of("show", write("m.json", json.dumps(keys)), *options)


def in_colour(keys, *options):
    """Return the lines that `show` prints on a colour terminal."""
    return [Text.from_ansi(line) for line in shown(keys, *options, "--color", "always").split("\n")]


def background_at(line, offset):
    """Return the number of the background colour at one character, or None if it has none."""
    background = line.get_style_at_offset(Console(), offset).bgcolor
    return background and background.number


def tint_of(square, lines):
    """Return the background in the middle of a square, which is found from the rulers."""
    column, row = square
    (line,) = [line for line in lines if line.plain.startswith(f"{row} ")]
    return background_at(line, lines[0].plain.index(column))


def tint_in_key(meaning, lines):
    """Return the background of the last character of a sample in the key."""
    (line,) = [line for line in lines if f" {meaning}" in line.plain]
    return background_at(line, line.plain.index(f" {meaning}") - 1)


@pytest.mark.parametrize("shape", ["square", "hex-rows"])
def test_light_is_a_tint_that_the_key_explains(shape):
    lines = in_colour(NIGHT | {"shape": shape})
    assert not any("░" in line.plain or "▒" in line.plain for line in lines)
    tints = [tint_of(square, lines) for square in ("B1", "E1", "G1")]
    assert len({*tints, None}) == 4
    assert tints == [tint_in_key(name, lines) for name in ("bright light", "dim light", "darkness")]


def test_light_is_shading_without_colour():
    text = shown(NIGHT)
    assert "░░░ ░░░ ▒▒▒" in text
    assert "░ dim light   ▒ darkness" in text


def test_a_square_that_the_players_do_not_see_has_no_tint():
    lines = in_colour(NIGHT, "--as", "z")
    assert tint_of("B1", lines) == tint_in_key("bright light", lines)
    assert tint_of("F1", lines) is None


@pytest.mark.parametrize("colour", ["always", "never"])
@pytest.mark.parametrize(("light", "mentions"), [("bright", 1), ("dark", 2)])
def test_the_key_tells_the_darkness_spell_from_the_night(light, mentions, colour):
    path = write("m.yaml", f"size: [12, 3]\nlight: {light}")
    output = output_of("play", path, "--color", colour, stdin="cast darkness B2\nshow\n")
    text = Text.from_ansi(output).plain
    key = text[text.rindex("▓") : text.index("12 by 3")]
    assert key.startswith("▓ magical darkness")
    assert key.count("darkness") == mentions


def test_each_sort_of_ground_has_its_own_tint():
    lines = in_colour(MARSH)
    floor, water, ledge, pit, chasm = [tint_of(f"{column}2", lines) for column in "BDFHJ"]
    assert floor is None
    assert len({floor, water, ledge, pit}) == 4
    assert chasm == pit
    meanings = ("shallow water", "ground at 10 ft", "ground at -10 ft")
    assert [water, ledge, pit] == [tint_in_key(meaning, lines) for meaning in meanings]


@pytest.mark.parametrize("light", ["bright", "dark", "sunlight"])
@pytest.mark.parametrize("columns", [80, 40, 28])
def test_each_sort_of_ground_has_its_own_character(columns, light, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    lines = shown(MARSH | {"light": light}).splitlines()
    (row,) = [line for line in lines if line.startswith("2 ")]
    assert row.index("≋") < row.index("▲") < row.index("▼") < row.index("▽")


def test_ledges_and_pits_show_beside_the_marks_of_a_heat_map():
    text = output_of("heat", write("m.json", json.dumps(MARSH)), "--from", "z")
    (row,) = [line for line in text.splitlines() if line.startswith("2 ")]
    assert row.index("≋") < row.index("▲") < row.index("▼")
