import pytest
import yaml

from cover_cli import CoverError, load_map
from tests.conftest import ROOT, refusal, run_cover, write

EVERYTHING = ROOT / "tests" / "formats" / "map-version-1.yaml"


def loaded(text):
    return load_map(write("m.yaml", text))


def test_a_version_1_map_opens_whole():
    """That file is frozen: a later format must still read it to the same effect."""
    battlemap = load_map(EVERYTHING)
    william, goblin, ogre = (
        next(it for it in battlemap.creatures if it.name == name)
        for name in ("William", "Goblin", "Ogre")
    )
    assert (battlemap.name, battlemap.rules, battlemap.house, battlemap.light) == (
        "The crypt",
        "5e-2024",
        ("proximity",),
        "dark",
    )
    assert (william.at, william.ac, william.light, dict(william.senses)["darkvision"]) == (
        "B2",
        16,
        (20, 20, False),
        60,
    )
    assert (goblin.size, goblin.conditions, goblin.facing, goblin.revealed_to) == (
        "small",
        {"prone", "hidden"},
        "nw",
        {"William"},
    )
    assert (ogre.size, ogre.reach, ogre.true_form) == ("large", 10, "oni")
    assert [it.kind.name for it in battlemap.layout.features] == [
        "wall",
        "door",
        "wall",
        "illusion",
        "thick-tree",
        "furniture",
    ]
    assert (
        run_cover("lint", EVERYTHING, "--strict").out
        == "Checked 1 map and 4 expectations: all sound.\n"
    )


@pytest.mark.parametrize(
    "style",
    [{"default_flow_style": True}, {"default_style": '"'}, {"width": 20}, {"explicit_start": True}],
)
@pytest.mark.parametrize(
    "path", [EVERYTHING, *sorted((ROOT / "maps").glob("[!c]*.yaml"))], ids=lambda path: path.stem
)
def test_a_map_resaved_by_another_program_is_the_same(path, style):
    resaved = loaded(
        yaml.safe_dump(yaml.safe_load(path.read_text(encoding="utf-8")), sort_keys=False, **style)
    )
    original = load_map(path)
    assert (resaved.creatures, resaved.layout.tiles) == (original.creatures, original.layout.tiles)
    assert [it[:5] for it in resaved.layout.features] == [it[:5] for it in original.layout.features]


def test_keys_and_keywords_ignore_case_and_spelling():
    (creature,) = loaded(
        "GRID: A.\nCreatures:\n  A: {Devils Sight: 60 ft, SIZE: Small, true-form: x, traits: [Spell_Sniper]}"
    ).creatures
    assert (creature.senses, creature.size, creature.traits) == (
        (("devils-sight", 60),),
        "small",
        {"spell-sniper"},
    )


def test_names_are_kept_as_written():
    names = ["No", "1e3", "010", "null", "~x"]
    text = "size: [9, 1]\ncreatures:\n" + "".join(
        f"  {name}: {{at: {square}1}}\n" for name, square in zip(names, "ABCDE", strict=True)
    )
    assert [it.name for it in loaded(text).creatures] == names


@pytest.mark.parametrize(
    "text",
    [
        'grid:\n  - "A.#"\n  - "..T"',
        "creatures:\n  A: {ac: 1}\ngrid: [A.#, ..T]",
        "```yaml\ngrid: |\n  A.#\n  ..T\n```",
        "$schema: x\ngrid: [A.#, ..T]",
    ],
)
def test_yaml_is_known_whatever_its_first_key(text):
    assert loaded(text).layout.tiles == ("..#", "...")


def test_aliases_and_merges():
    text = "size: [3, 1]\ncreatures:\n  a: &goblin {at: A1, ac: 15}\n  b: {<<: *goblin, at: B1}\n"
    assert [(it.at, it.ac) for it in loaded(text).creatures] == [("A1", 15), ("B1", 15)]


def test_a_grid_is_literal_but_warns_if_it_looks_otherwise():
    for rows in ("  A . . T\n  . . . .", "  1 A..T\n  2 ...."):
        battlemap = loaded(f"grid: |\n{rows}")
        assert (battlemap.width >= 6, [it.id for it in battlemap.warnings]) == (
            True,
            ["literal-grid"],
        )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("grid:\n  ####\n  #AT#\n  ####", 2, "the | is missing"),
        ("grid:\n  A..T\n  ....", 2, "the | is missing"),
        ("grid:\n  - A..T\n  - ####", 3, "unquoted list item"),
        ("grid:\n  - A..T\n  - &...", 3, "Put it in quotes"),
        ("grid:\n  - A. #.T", 2, "Put it in quotes"),
        ("grid: |\n    A..T\n  ####\nname: x", 3, "indented less than the first row"),
        ("grid: |\n  A..T\n####", 3, "indented less than the first row"),
        ('grid:\n  - "A..T"\n  #..g#\n  - "...."', 3, "List it in quotes"),
        ('grid: "\n  A..T\n  ....\n  "', 1, "run these quoted rows together"),
        ("grid: |\n  ######\n #Wega#", 3, "indented less"),
        ("grid: A#\nlegend:\n  #: statue", 3, "in quotes"),
        ("grid: >\n  A..T\n  ....", 1, "`grid: |`"),
        ("version: 2\nfuture: 1\ngrid: A", 1, "version 2"),
        ("gird: |\n  A..T", 1, "Did you mean 'grid'"),
        ("grid: A\nlight: dim\nLight: dark", 3, "given twice"),
        ("grid: A\ncreatures:\n  A: {darkvison: 60}", 3, "Did you mean 'darkvision'"),
        ("grid: A\ncreatures:\n  A: {darkvision: -5}", 3, "negative"),
        (
            "grid: A\ncreatures:\n  A:\n    conditions:\n      - prone\n      - blnded",
            6,
            "Did you mean 'blinded'",
        ),
        ("grid: A.\ncreatures:\n  B: {at: B1}\n  B: {at: B1}", 4, "already a creature"),
        ("grid: A.\ncreatures:\n  Bob: {symbol: B}", 3, "'B' is not in the grid"),
        ("grid: A.\ncreatures:\n  Bob: {symbol: A, at: B1}", 3, "both `at` and the symbol"),
        ("grid: A.\ncreatures:\n  Bob: {at: C9}", 3, "off the map"),
        ("grid: A.\ncreatures:\n  Bob: {at: B1, size: large}", 3, "off the map"),
        ("grid: A#\ncreatures:\n  Bob: {at: B1}", 3, "inside the wall"),
        ("grid: |\n  A..\n  .$.", 3, "unknown symbol '$'"),
        ("size: [3, 3]\nwalls:\n  - {from: [0, 0]}", 3, "`from` and `to`"),
        ("size: [3, 3]\nwalls:\n  - {from: [0, .nan], to: [1, 1]}", 3, "not a number"),
        ("size: [3, 3]\nwalls:\n  - {at: A1, side: east, open: true}", 3, "cannot be open"),
        ("size: [3, 3]\nwalls:\n  - {at: A1, side: east, kind: fog}", 3, "`terrain`"),
        (
            "size: [3, 3]\nterrain:\n  - {polygon: [[0,0],[2,2],[2,0],[0,2]], kind: wall}",
            3,
            "crosses itself",
        ),
        (
            "size: [3, 3]\nterrain:\n  - {at: A1, kind: illusion, seen_through_by: [Bob]}",
            3,
            "unknown creature",
        ),
        ("size: [3, 3\nname: x", 1, "not valid YAML"),
        ("size: [3, 3]\n---\nsize: [2, 2]", 3, "second YAML document"),
        ("name: x\nlight: dim", 1, "no squares"),
    ],
)
def test_errors_name_the_line_and_cause(text, line, cause):
    with pytest.raises(CoverError) as raised:
        loaded(text)
    assert (raised.value.file, raised.value.line, cause in raised.value.message) == (
        "m.yaml",
        line,
        True,
    ), raised.value


def test_base_adds_to_a_map_of_any_format_by_a_relative_path():
    write("maps/plain.txt", "A.o.g.g\nA: Anna, ac 12")
    write(
        "maps/more/one.yaml",
        "base: ../plain.txt\nlegend: {o: pillar}\ncreatures:\n  Anna: {ac: 15}\n  Goblin: {symbol: g}",
    )
    battlemap = load_map(
        write(
            "two.yaml",
            "base: maps/more/one.yaml\ncreatures:\n  Cat: {at: B1}\nterrain: [{at: D1, kind: fog}]",
        )
    )
    assert {it.name: it.ac for it in battlemap.creatures} == {
        "Anna": 15,
        "Goblin 1": None,
        "Goblin 2": None,
        "Cat": None,
    }
    assert (battlemap.layout.tiles, len(battlemap.layout.features)) == (("..#....",), 1)


def test_base_errors():
    write("b.yaml", "base: a.yaml")
    assert "b.yaml:1:7: `base` leads back to a.yaml" in refusal(
        "show", write("a.yaml", "base: b.yaml")
    )
    assert "a.yaml:1:7: the base map gone.txt" in refusal("show", write("a.yaml", "base: gone.txt"))
    write("b.txt", "A.$")
    assert "b.txt:1:3" in refusal("show", write("a.yaml", "base: b.txt"))
