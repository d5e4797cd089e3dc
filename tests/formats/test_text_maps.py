"""A text map as people really write it is read as meant, or refused with the cause named."""

from typing import NamedTuple

import pytest

from cover_cli import CoverError, load_map
from tests.conftest import ROOT, ask, refusal, run_cover, write
from tests.formats.text_forms import BOXED, FORMS, LEGEND, RULED, SMALL_ROOM


def wide_room():
    """Return the rows of a map with columns past Z and rows past 9, whose labels are longer."""
    wall = "#" * 30
    diagonal_of_tables = ["#" + "." * x + "%" + "." * (27 - x) + "#" for x in range(9)]
    creatures = "#W" + "." * 26 + "g#"
    return [wall, *diagonal_of_tables, creatures, wall]


def crypt():
    """Return the rows of the crypt that we ship, without its title, rulers and legend."""
    lines = (ROOT / "maps" / "crypt.txt").read_text(encoding="utf-8").splitlines()
    return [line[4:] for line in lines[3:13]]


class Reading(NamedTuple):
    """What a text map is taken to mean, which must not depend on how it is written."""

    tiles: tuple
    creatures: tuple
    warning_ids: list


def read(content):
    """Return the `Reading` of a file. One legend serves many maps, so it may have unused lines."""
    battlemap = load_map(write("map", content))
    warning_ids = [warning.id for warning in battlemap.warnings if warning.id != "unused-legend"]
    return Reading(battlemap.layout.tiles, battlemap.creatures, warning_ids)


def read_lines(lines):
    """Return the `Reading` of a file that has some lines."""
    return read("\n".join(lines))


def squares_of(creatures):
    """Return the square of each creature, with blanks between them."""
    return " ".join(creature.at for creature in creatures)


@pytest.mark.parametrize("rows", [SMALL_ROOM, wide_room(), crypt()], ids=["small", "wide", "crypt"])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_clean_map(form, rows):
    lines = FORMS[form](rows)
    assert read_lines([*lines, "", *LEGEND]) == read_lines([*rows, *LEGEND])


@pytest.mark.parametrize(
    "form", ["title", "row numbers", "spaced", "blanks for floor", "rulers all round", "tabs"]
)
def test_a_legend_may_stand_beside_the_map(form):
    lines = FORMS[form](SMALL_ROOM)
    for index, text in enumerate(["Legend:", *LEGEND], start=len(lines) - 4):
        lines[index] += "    " + text
    assert read_lines(lines) == read_lines([*SMALL_ROOM, *LEGEND])


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, end):
    lines = [*SMALL_ROOM, "W: Zoë"]
    assert read(end.join(lines).encode(encoding)) == read_lines(lines)


def test_ragged_rows_are_filled_with_floor():
    assert read("####\n#A\n#..T#").tiles == ("####.", "#....", "#...#")


def test_repeats_are_numbered_and_blocks_of_a_capital_are_one_creature():
    creatures = read_lines(["gg.OO.HHH", "gg.OO.HHH", "PPP...HHH", "", "g: Goblin"]).creatures
    in_a_row = [creature.name for creature in creatures if creature.symbol.startswith("P")]
    assert in_a_row == ["P1", "P2", "P3"]
    in_blocks = [
        (creature.name, creature.symbol, creature.at, creature.size)
        for creature in creatures
        if not creature.symbol.startswith("P")
    ]
    assert in_blocks == [
        ("Goblin 1", "g1", "A1", "medium"),
        ("Goblin 2", "g2", "B1", "medium"),
        ("O", "O", "D1", "large"),
        ("H", "H", "G1", "huge"),
        ("Goblin 3", "g3", "A2", "medium"),
        ("Goblin 4", "g4", "B2", "medium"),
    ]


def test_a_stated_size_settles_what_a_block_is():
    assert len(load_map(write("m", "GG.\nGG.\nG: Goblin, small")).creatures) == 4
    assert len(load_map(write("m", "OOOO.\nOOOO.\nO: Ogre, large")).creatures) == 2
    assert "not drawn 3 by 3" in refusal("show", write("m", "OO.\nOO.\nO: Ogre, huge"))


@pytest.mark.parametrize(
    ("meaning", "tile"),
    [
        ("pillar", "#"),
        ("wood floor", "."),
        ("Stone Wall", "#"),
        ("tables", "%"),
        ("low wall", "="),
        ("open door", "/"),
        ("stairs up (to the tower)", "."),
        ("wall of force", '"'),
        ("fog", "?"),
        ("locked door, DC 15 to open", "+"),
        ("Low Stone Wall", "="),
        ("a pillar", "#"),
        ("Marble Pillar", "#"),
        ("wall (half cover)", "="),
    ],
)
def test_a_legend_line_can_make_terrain(meaning, tile):
    assert read(f"A.o.T\no = {meaning}").tiles == (f"..{tile}..",)


@pytest.mark.parametrize(
    "name",
    [
        "Stone Golem",
        "Animated Statue",
        "Tree Blight",
        "Side Kick",
        "O'Brien",
        "No",
        "Swarm of Rats",
        "Goblin behind table",
    ],
)
def test_a_name_is_not_taken_for_terrain_or_a_key(name):
    assert read(f"..o..\no: {name}").creatures[0].name == name


def test_symbol_option_and_the_message_that_offers_it():
    message = refusal("show", write("m.txt", "A...T\n..$.."))
    assert "m.txt:2:3" in message
    assert "`$ = wall`" in message
    assert "--symbol '$=wall'" in message

    path = write("m.txt", "A.o.T")
    assert run_cover("check", path, "A", "T", "-q", "--symbol", "o=wall").out == "total\n"


TIGHT = """\
+-+-+-+
|W  |G|
+ + +-+
|     |
+-+-+-+"""
NUMBERED = """\
    A   B   C
  +---+---+---+
1 | W     | G |
  +   +   +---+
2 |           |
  +---+---+---+"""


@pytest.mark.parametrize("text", [RULED, BOXED, TIGHT, NUMBERED])
def test_ruled_maps(text):
    battlemap = load_map(write("m", text))
    assert (battlemap.width, battlemap.height) == (3, 2)
    assert squares_of(battlemap.creatures) == "A1 C1"
    assert len(battlemap.layout.features) == 12
    assert run_cover("check", "m", "W", "G", "-q").out == "total\n"


@pytest.mark.parametrize("text", ["┌───┐\n│A.T│\n└───┘", "-----\n|A T|\n-----"])
def test_a_box_full_of_floor_is_wall_squares(text):
    assert read(text).tiles == ("#####", "#...#", "#####")


@pytest.mark.parametrize("text", ["A   T", "A|T", "AB", "A;;;T", "ABC..\n....."])
def test_small_maps_are_read_as_they_stand(text):
    first_row = text.splitlines()[0]
    assert load_map(write("m", text)).width == len(first_row)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("#########\n# Hall  #\n#########", 2, "the word 'Hall'"),
        ("####\n#A.#\nUpstairs\n#.T#", 3, "between two maps"),
        ("Dear diary, today we fought an ogre.", 1, "not a grid"),
        ("1 #A.#\n2 #..#\n4 #.T#", 3, "row numbers"),
        ("#####\n#A\t#\n#####\n#####", 2, "tab"),
        ("#####\n#A  #\n\n#  T#\n#####", 3, "may or may not be a row"),
        (". . . A\n . . . .\n. T . .", 2, "hex"),
        ("# # # # #\n# A . . #\n#  . . T #\n# # # # #", 3, "blank between"),
        ("#,#,#\n#,g1x,#", 2, "more than two characters"),
        (RULED.replace("|           |", "|          |"), 4, "out of line"),
        (RULED.replace("| W ", "|       |   |\n| W "), 4, "one line of text"),
        ("#;#;#;#\n#;g1x;.;#\n#;#;#;#", 2, "more than two characters"),
        ("A..T\nA: Anna\nA: Alan", 3, "already has a meaning"),
        ("A..T\nA: Anna, darkvision -5", 2, "negative"),
    ],
)
def test_what_could_mean_two_things_names_its_line_and_cause(text, line, cause):
    with pytest.raises(CoverError) as raised:
        load_map(write("m", text))
    assert raised.value.line == line, raised.value
    assert cause in raised.value.message


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("  CDEF\n1 A..T\n2 ....", "odd-ruler"),
        ("0 A..T\n1 ....", "odd-ruler"),
        ("R1 #W.#\nR2 #..#\nR3 #.g#", "odd-ruler"),
        ("x" * 13 + ".A", "probably-terrain"),
        ("A..T\nrules: gurps", "unclear-text"),
        ("A.oT\no: animated statue", "unclear-text"),
        ("A.oT\no: Animated Statue", "unclear-text"),
        ("+-----+\n|A...T|\n+-----+", "unclear-text"),
        ("A...\n....\n\n...T", "unclear-text"),
    ],
)
def test_warnings(text, warning):
    assert read(text).warning_ids == [warning]


@pytest.mark.parametrize(
    ("text", "tiles", "squares"),
    [
        (";A;B;C;D\n1;W;;;G\n2;;#;;\n3;;;;", ("....", ".#..", "...."), "A1 D1"),
        ("| W |   |   | G |\n|   | # |   |   |", ("....", ".#.."), "A1 D1"),
        ("|   |   |\n|:-:|:-:|\n| W | # |\n| . | G |", (".#", ".."), "A1 B2"),
        ("\t\t\nW\t\tG\n\t#\t", ("...", "...", ".#."), "A2 C2"),
        ("Swamp\n;;;;\n.W.g\n;;;;\nW: Will", (";;;;", "....", ";;;;"), "B2 D2"),
        ("W  #\n    \n#  g", ("...#", "....", "#..."), "A1 D3"),
        ("1...\n2...\n3..g\n1: Ann\n2: Bob\n3: Cat", ("....",) * 3, "A1 A2 A3 D3"),
        ("A ###\nB #W#\nC #.#\nD ###", ("###", "#.#", "#.#", "###"), "B2"),
        ("####  Legend\n#Wo#  ------\n####  o: pillar", ("####", "#.##", "####"), "B2"),
        ('"####",\n"#W.#",', ("####", "#..#"), "B2"),
        ("####   N\n#W.#   ^\n#..#\n####", ("####", "#..#", "#..#", "####"), "B2"),
        ("Crypt\n====\n####\n#W.#", ("####", "#..#"), "B2"),
        ("+   +   +\n  W | G\n+   +---+\n\n+   +   +", ("..", ".."), "A1 B1"),
        ("W.o\nW=William o=pillar", ("..#",), "A1"),
        ("o = pillar\n\n```dungeon\nW.o.\n```", ("..#.",), "A1"),
        (
            "```\nW.o.\n```\n### Symbols\n| Symbol | Means |\n|---|---|\n| `o` | pillar |",
            ("..#.",),
            "A1",
        ),
        ("```\nW.o.\n```\n**Legend:** **o**: pillar", ("..#.",), "A1"),
        ("```####\n#W.#\n```", ("####", "#..#"), "B2"),
        (RULED.replace("|           |", "|    ...    |"), ("...", "..."), "A1 C1"),
        ("+-------+-------+\n|   W   |   G   |\n+-------+-------+", ("..",), "A1 B1"),
    ],
)
def test_awkward_small_maps(text, tiles, squares):
    reading = read(text)
    assert reading.tiles == tiles
    assert squares_of(reading.creatures) == squares


def test_keys_in_brackets_count_and_the_rest_is_a_note():
    (goblin,) = read("..g..\ng: Goblin (small, AC 15, HP 7)").creatures
    assert goblin.name == "Goblin"
    assert goblin.size == "small"
    assert goblin.ac == 15
    assert goblin.notes == "HP 7"


NOTES_WITH_TWO_MAPS = """\
# One
```
A..T
```
```js
x = 1;
```
# Two
```
.A.#T
```
- `A` = Anna
"""


def test_choosing_among_fenced_maps():
    path = write("notes.md", NOTES_WITH_TWO_MAPS)
    assert "notes.md#1 to notes.md#2" in refusal("show", path)
    assert "notes.md#1 to notes.md#2" in refusal("show", f"{path}#3")
    second = load_map(f"{path}#2")
    assert second.name == "Two"
    assert second.creatures[0].name == "Anna"
    assert second.creatures[0].where.line == 10


def test_the_format_is_told_by_content():
    assert load_map(write("m.yaml", "A..T")).width == 4
    assert load_map(write("m.txt", "grid: A..T")).width == 4
    assert ask("show", size=[3, 2])["height"] == 2
