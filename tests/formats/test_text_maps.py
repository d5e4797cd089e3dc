"""Text maps as people really write them give the same map as the clean form, or a message that names the cause."""

import csv
import io

import pytest

from cover_cli import CoverError, load_map
from cover_cli.model.squares import column_name
from tests.conftest import ROOT, ask, refusal, run_cover, write

ROWS = ["##########", '#W..=..g."', "#..M.;.g.#", "#.....OO.#", "#..&..OO.#", "####+#####"]
WIDE = [
    "#" * 30,
    *("#" + "." * n + "%" + "." * (27 - n) + "#" for n in range(9)),
    "#W" + "." * 26 + "g#",
    "#" * 30,
]
CRYPT = [
    line[4:]
    for line in (ROOT / "maps" / "crypt.txt").read_text(encoding="utf-8").splitlines()[3:13]
]
LEGEND = ["W: William, sharpshooter, darkvision 60", "g = Goblin, small"]


def letters(rows):
    return [column_name(n) for n in range(len(rows[0]))]


def ruler(rows):
    names = letters(rows)
    return ["".join(name.rjust(2)[0] for name in names)] * (len(names) > 26) + [
        "".join(name[-1] for name in names)
    ]


def numbered(rows, form="{n:>2} {row}"):
    return [form.format(n=n, row=row) for n, row in enumerate(rows, 1)]


def as_csv(rows, **more):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **more).writerows(rows)
    return text.getvalue().splitlines()


FORMS = {
    "title": lambda rows: ["The crypt of St. Olaf", "", *rows],
    "title with no gap": lambda rows: ["Level 2: the crypt", *rows],
    "Markdown title": lambda rows: ["# The crypt", *rows],
    "underlined title": lambda rows: ["Crypt", "=====", "", *rows],
    "title in Cyrillic": lambda rows: ["Склеп", *rows],
    "a code for a title": lambda rows: ["## B2", *rows, "1 sq = 5 ft"],
    "underlined to the map's width": lambda rows: ["Crypt", "-" * len(rows[0]), *rows],
    "in a frame": lambda rows: [
        f"  +{'-' * len(rows[0])}+",
        *numbered(rows, "{n:>2}|{row}|"),
        f"  +{'-' * len(rows[0])}+",
    ],
    "every fifth column labelled": lambda rows: [
        "   " + "".join(f"{it:<5}" for it in letters(rows)[::5]),
        *numbered(rows),
    ],
    "every second row numbered": lambda rows: [
        f"{n if n % 2 else '':>2} {row}" for n, row in enumerate(rows, 1)
    ],
    "row numbers and a tab": lambda rows: numbered(rows, "{n}\t{row}"),
    "two characters a square": lambda rows: [
        "".join(it + (" " if it.isalpha() else it) for it in row) for row in rows
    ],
    "pipes with empty floor": lambda rows: [
        "| " + " | ".join(row.replace(".", " ")) + " |" for row in rows
    ],
    "tabs with empty floor": lambda rows: ["\t".join(it.strip(".") for it in row) for row in rows],
    "Excel's semicolons": lambda rows: [
        "sep=;",
        *as_csv([[it.strip(".") for it in row] for row in rows], delimiter=";"),
    ],
    "notes below": lambda rows: [*rows, "", "The ogre sleeps until round 3."],
    "blank lines round it": lambda rows: ["", "", *rows, "", ""],
    "double-spaced": lambda rows: [line for row in rows for line in (row, "")],
    "indented": lambda rows: ["    " + row for row in rows],
    "indented by a tab": lambda rows: ["\t" + row for row in rows],
    "quoted in a reply": lambda rows: ["> " + row for row in rows],
    "trailing blanks": lambda rows: [row + " " * n + "\t" * (n % 2) for n, row in enumerate(rows)],
    "blanks for floor": lambda rows: [row.replace(".", " ") for row in rows],
    "no-break spaces": lambda rows: [row.replace(".", "\u00a0") for row in rows],
    "word processor": lambda rows: [row.replace('"', "”").replace("...", "…") for row in rows],
    "copied from a terminal": lambda rows: [row.replace("#", "\x1b[1;37m#\x1b[0m") for row in rows],
    "in a comment": lambda rows: ["// " + row for row in rows],
    "as a list": lambda rows: ["- " + row for row in rows],
    "from a web page": lambda rows: [row + "<br>" for row in rows],
    "box-drawing pipes": lambda rows: ["│".join(row) for row in rows],
    "pipes before each cell": lambda rows: ["|" + "|".join(row) for row in rows],
    "ruler above": lambda rows: [*ruler(rows), *rows],
    "ruler below": lambda rows: [*rows, *ruler(rows)],
    "row numbers": numbered,
    "unpadded row numbers": lambda rows: numbered(rows, "{n} {row}"),
    "row numbers with a bar": lambda rows: numbered(rows, "{n:>2}|{row}"),
    "row numbers with a colon": lambda rows: numbered(rows, "{n:02}: {row}"),
    "row numbers with a dash": lambda rows: numbered(rows, "{n:>2} - {row}"),
    "row numbers on the right": lambda rows: numbered(rows, "{row} {n}"),
    "rulers all round": lambda rows: [
        *("   " + line for line in ruler(rows)),
        *numbered(rows, "{n:<2} {row} {n}"),
        *("   " + line for line in ruler(rows)),
    ],
    "spaced": lambda rows: [" ".join(row) for row in rows],
    "spaced with rulers": lambda rows: [
        "   " + "".join(f"{it:<3}" for it in letters(rows)),
        *numbered(map("  ".join, rows)),
    ],
    "tabs": lambda rows: ["\t".join(row) for row in rows],
    "pipes": lambda rows: ["|" + "|".join(row) + "|" for row in rows],
    "commas": lambda rows: [", ".join(row) for row in rows],
    "spreadsheet": lambda rows: as_csv(
        [["", *letters(rows)], *([n, *row] for n, row in enumerate(rows, 1))]
    ),
    "spreadsheet with empty floor": lambda rows: as_csv(
        [[it.strip(".") for it in row] for row in rows]
    ),
    "semicolons": lambda rows: as_csv(rows, delimiter=";"),
    "everything quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "Markdown table": lambda rows: [
        f"| | {' | '.join(letters(rows))} |",
        "|---" * (len(rows[0]) + 1) + "|",
        *(f"| {n} | {' | '.join(row)} |" for n, row in enumerate(rows, 1)),
    ],
    "fenced": lambda rows: [
        "# Notes",
        "",
        "Run `make`:",
        "```sh",
        "make",
        "```",
        "",
        "```text",
        *rows,
        "```",
    ],
    "fenced with tildes": lambda rows: ["Some notes", "", "~~~", *rows, "~~~"],
}


def essence(content):
    battlemap = load_map(write("map", content))
    return (
        battlemap.layout.tiles,
        battlemap.creatures,
        [it.id for it in battlemap.warnings if it.id != "unused-legend"],
    )


@pytest.mark.parametrize("rows", [ROWS, WIDE, CRYPT], ids=["small", "wide", "crypt"])
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_clean_map(form, rows):
    assert essence("\n".join([*FORMS[form](rows), "", *LEGEND])) == essence(
        "\n".join([*rows, *LEGEND])
    )


@pytest.mark.parametrize(
    "form", ["title", "row numbers", "spaced", "blanks for floor", "rulers all round", "tabs"]
)
def test_a_legend_may_stand_beside_the_map(form):
    lines = FORMS[form](ROWS)
    for number, text in zip((-4, -3, -2), ["Legend:", *LEGEND], strict=True):
        lines[number] += "    " + text
    assert essence("\n".join(lines)) == essence("\n".join([*ROWS, *LEGEND]))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, end):
    lines = [*ROWS, "W: Zoë"]
    assert essence(end.join(lines).encode(encoding)) == essence("\n".join(lines))


def test_ragged_rows_are_filled_with_floor():
    assert essence("####\n#A\n#..T#")[0] == ("####.", "#....", "#...#")


def test_repeats_are_numbered_and_blocks_of_a_capital_are_one_creature():
    found = load_map(write("m", "gg.OO.HHH\ngg.OO.HHH\nPPP...HHH\n\ng: Goblin")).creatures
    assert [(it.name, it.symbol, it.at, it.size) for it in found if it.symbol[0] != "P"] == [
        ("Goblin 1", "g1", "A1", "medium"),
        ("Goblin 2", "g2", "B1", "medium"),
        ("O", "O", "D1", "large"),
        ("H", "H", "G1", "huge"),
        ("Goblin 3", "g3", "A2", "medium"),
        ("Goblin 4", "g4", "B2", "medium"),
    ]
    assert [it.name for it in found if it.symbol[0] == "P"] == ["P1", "P2", "P3"]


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
    assert essence(f"A.o.T\no = {meaning}")[0] == (f"..{tile}..",)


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
    assert essence(f"..o..\no: {name}")[1][0].name == name


def test_symbol_option_and_the_message_that_offers_it():
    path = write("m.txt", "A...T\n..$..")
    message = refusal("show", path)
    assert "m.txt:2:3" in message and "`$ = wall`" in message and "--symbol '$=wall'" in message
    assert (
        run_cover("check", write("m.txt", "A.o.T"), "A", "T", "-q", "--symbol", "o=wall").out
        == "total\n"
    )


RULED = "+---+---+---+\n| W     | G |\n+   +   +---+\n|           |\n+---+---+---+"
BOXED = "┌───────┬───┐\n│ W     │ G │\n│       └───┤\n│           │\n└───────────┘"


TIGHT = "+-+-+-+\n|W  |G|\n+ + +-+\n|     |\n+-+-+-+"
NUMBERED = "    A   B   C\n" + "\n".join(
    f"{n} {line}" for n, line in zip(" 1 2 ", RULED.split("\n"), strict=True)
)


@pytest.mark.parametrize("text", [RULED, BOXED, TIGHT, NUMBERED])
def test_ruled_maps(text):
    battlemap = load_map(write("m", text))
    assert (battlemap.width, battlemap.height, [it.at for it in battlemap.creatures]) == (
        3,
        2,
        ["A1", "C1"],
    )
    assert len(battlemap.layout.features) == 12
    assert run_cover("check", "m", "W", "G", "-q").out == "total\n"


def test_a_box_full_of_floor_is_wall_squares():
    assert (
        essence("┌───┐\n│A.T│\n└───┘")[0]
        == essence("-----\n|A T|\n-----")[0]
        == ("#####", "#...#", "#####")
    )


@pytest.mark.parametrize("text", ["A   T", "A|T", "AB", "A;;;T", "ABC..\n....."])
def test_small_maps_are_read_as_they_stand(text):
    assert load_map(write("m", text)).width == len(text.split("\n")[0])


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
        ("A..T\nA: Anna, darkvison 60", 2, "darkvision"),
        ("A..T\nA: Anna, darkvision -5", 2, "negative"),
        ("A..T\nA: Anna, invisble", 2, "invisible"),
    ],
)
def test_what_could_mean_two_things_names_its_line_and_cause(text, line, cause):
    with pytest.raises(CoverError) as raised:
        load_map(write("m", text))
    assert (raised.value.line, cause in raised.value.message) == (line, True), raised.value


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
    assert essence(text)[2] == [warning]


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
    found, creatures, _ = essence(text)
    assert (found, " ".join(it.at for it in creatures)) == (tiles, squares)


def test_keys_in_brackets_count_and_the_rest_is_a_note():
    (goblin,) = essence("..g..\ng: Goblin (small, AC 15, HP 7)")[1]
    assert (goblin.name, goblin.size, goblin.ac, goblin.notes) == ("Goblin", "small", 15, "HP 7")


def test_choosing_among_fenced_maps():
    path = write(
        "notes.md",
        "# One\n```\nA..T\n```\n```js\nx = 1;\n```\n# Two\n```\n.A.#T\n```\n- `A` = Anna\n",
    )
    assert "notes.md#1 to notes.md#2" in refusal("show", path)
    assert "notes.md#1 to notes.md#2" in refusal("show", f"{path}#3")
    second = load_map(f"{path}#2")
    assert (second.name, second.creatures[0].name, second.creatures[0].where.line) == (
        "Two",
        "Anna",
        10,
    )


def test_the_format_is_told_by_content():
    assert (
        load_map(write("m.yaml", "A..T")).width == load_map(write("m.txt", "grid: A..T")).width == 4
    )
    assert ask("show", size=[3, 2])["height"] == 2
